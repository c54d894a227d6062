"""A small installation that has been through everything, so that every table has rows.

At a release that changes the format, `python -m tests.installation` keeps it in
`tests/store/formats/`, as SQL, with some of its replies. Later releases must open those files.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from drillbook.accounts import credentials, mailbox, sections
from drillbook.activities import drawing
from drillbook.attempts import folding
from drillbook.contracts.activities import Extension
from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.base import moment
from drillbook.contracts.gradebook import Category, PracticeGoal
from drillbook.contracts.quizzes import NewQuiz
from drillbook.store import activities, migrate, open_database
from drillbook.store.tables.outbox import outbox_pause
from drillbook.store.tables.people import credential
from drillbook.store.tables.platforms import tool_key
from tests.classes import member_id, try_once
from tests.lti.campus import Campus
from tests.lti.fake_platform import Platform
from tests.school import ESSAY, SUM, Clock, School, right
from tests.web.questions import FILES, TOPICS

FORMATS = Path(__file__).parent / "store" / "formats"
PASSWORD = "correct horse"
PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg"/>'
NAMES = ("Tess", "Zoë O'Brien", "Bo")
TYPED = {
    "number": "4",
    "integer": "369",
    "array": "[1.25, 0, 3]",
    "matrix": "[1 2; 3 5]",
    "expression": "e^z / (1 + e^z)",
    "steps": "2x = 4y - 6\nx = 2y - 3",
    "text": "sigmoid",
    "parts": "7",
}


def token_of(name):
    return f"token-{NAMES.index(name)}"


def populate(school):
    school.write(FILES | {"essay.yaml": ESSAY.replace("topic: sums", "topic: rubric")})
    tess, zoe, bo = (
        school.person(name, "instructor" if name == "Tess" else "learner") for name in NAMES
    )
    zoe.change_password("", PASSWORD)
    zoe.set_zone("Europe/Berlin")
    school.http.post("/sign-in", data={"name": "Bo", "password": "a wrong guess"})
    school.http.post("/sign-out", data={"form_id": "a form that was sent"})
    school.database.run(mailbox.confirm, zoe.caller.id, "zoe@uni.example")
    school.database.run(sections.named, "maths", "Monday")
    tess.upload("maths", "dot.svg", PICTURE)
    _practise(school, zoe, bo)
    school.database.run(folding.fold, "maths")
    _regrade(tess)
    _lessons(tess, bo)
    _quiz(school, tess, zoe, bo)
    _assignment(school, tess, zoe)
    _gradebook(tess, zoe)
    _platform(school, tess)
    zoe.advance(zoe.start_plan("maths", "weekly").id)
    zoe.put_aside("maths", "text")
    zoe.save_draft(zoe.next("maths", ahead=True, topic="sums").id, {"answer": "12"})
    with school.database.transaction() as db:  # tokens that a test can know
        for person in (tess, zoe, bo):
            drawn, known = map(credentials.digest, (person.token, token_of(person.name)))
            db.update(credential, {"digest": drawn}, digest=known)


def _platform(school, tess):
    """One mark has reached a learning platform, which is too busy for the next."""
    with closing(Platform(school.clock, lambda: school.http.get("/lti/jwks").json())) as platform:
        campus = Campus(school, platform, tess)
        campus.register(), campus.link()
        homework = tess.assignments("maths")[0].id
        campus.choose(homework), platform.enrol("Cy")
        campus.launch("Cy", platform.links[0]["title"])
        for points in (1, 0):
            tess.adjust_mark("maths", member_id(tess, "Cy"), homework, points=points, reason="Oral")
            campus.catch_up()
            platform.trouble["scores"] = 429, {}, {}
        tess.adjust_mark("maths", member_id(tess, "Cy"), homework, points=1, reason="Appeal")
    school.http.cookies.clear()
    with school.database.transaction() as db:
        db.update(tool_key, {}, private="{}")  # no private key belongs in the repository
        # The platform is gone, so a server that is started on this database must not call its port.
        db.update(outbox_pause, {}, until=1e10)


def _practise(school, zoe, bo):
    """Zoë answers an item of every type, and Bo gives up on them."""
    for topic in TOPICS:
        school.clock.advance(minutes=1)
        theirs, hers = (person.next("maths", ahead=True, topic=topic) for person in (bo, zoe))
        bo.give_up(theirs.id)
        if topic == "rubric":
            zoe.answer(hers.id, {"answer": "It joins amounts."})
            zoe.mark(hers.id, {"answer": [True, False]})
        elif topic == "sums":
            zoe.hint(hers.id)
            zoe.answer(hers.id, right(hers))
            zoe.report(hers.id, "The numbers are\nrather large.")
        else:
            answered = zoe.answer(hers.id, {part.id: _guess(topic, part) for part in hers.parts})
            assert answered.status != "invalid", answered
    school.clock.advance(days=2)


def _guess(topic, part):
    if part.type == "choice":
        return [part.options[0].id]
    if part.type == "order":
        return [step.id for step in part.steps]
    if part.type == "match":
        return {left.id: other.id for left, other in zip(part.left, part.right, strict=False)}
    return TYPED[topic]


def _lessons(tess, bo):
    """Tess takes a worked example. Bo skips a topic, and notes a gap."""
    tess.publish_lesson("maths", "sums", "# Adding\n\n## Carrying\n\nTen is <<4 + 6>>.")
    tess.publish("maths", "more", SUM.replace("id: sum", "id: more") + "builds_on: sum")
    tess.take_example(tess.next("maths", topic="sums").id)
    check = bo.start_placement("maths", "integer")
    bo.answer(check.attempt.id, {"answer": TYPED["integer"]})
    bo.advance(check.id)
    sitting = bo.start_plan("maths", "weekly")
    bo.give_up(sitting.attempt.id)
    bo.skip_phase(sitting.id, 1)
    bo.classify_gap(sitting.id, sitting.attempt.id, note="I had not read it.")


def _regrade(tess):
    tess.publish("maths", "integer", FILES["integer.yaml"].replace("368", "369"))
    tess.regrade("maths", "integer", apply=True)


def _quiz(school, tess, zoe, bo):
    """One quiz is marked and released. Another is still open."""
    times = {"opens": moment(school.clock()), "closes": moment(school.clock() + 3600)}
    quiz = tess.set_quiz("maths", NewQuiz(title="First", items=["sum", "essay"], **times)).id
    by_item = {q.attempt.item: q.attempt for q in zoe.start_quiz("maths", quiz).questions}
    essay, total = by_item["essay"], by_item["sum"]
    zoe.save_answers("maths", quiz, {total.id: right(total), essay.id: {"answer": "Joining."}})
    zoe.hand_in("maths", quiz)
    school.clock.advance(minutes=61)
    tess.mark_quiz_answer("maths", essay.id, {"answer": [True, False]})
    tess.release_quiz("maths", quiz)
    times = {"opens": moment(school.clock()), "closes": moment(school.clock() + 3600)}
    quiz = tess.set_quiz("maths", NewQuiz(title="Next", items=["parts"], **times)).id
    bo.start_quiz("maths", quiz)
    activity = school.database.run(activities.by_id, quiz)
    school.http.portal.call(drawing.draw_ahead, school.database, activity, school.clock())


def _assignment(school, tess, zoe):
    times = {"opens": moment(school.clock()), "due": moment(school.clock() + 3600)}
    id = tess.set_assignment("maths", NewAssignment(title="Week 1", items=["sum"], **times)).id
    monday = school.database.run(sections.named, "maths", "Monday")
    member = member_id(tess, zoe.name)
    tess.extend_assignment("maths", id, Extension(section=monday, days=1))
    tess.extend_assignment("maths", id, Extension(member=member, days=7))
    tess.accommodate("maths", member, 1.5)
    try_once(zoe, id, "sum", right)


def _gradebook(tess, zoe):
    quiz = tess.gradebook("maths").quizzes[0].id
    tess.set_practice_goal("maths", PracticeGoal(days=3, start="2026-03-02"))
    tess.set_categories("maths", Category(name="Exam", weight=1, activities=[quiz]))
    tess.adjust_mark("maths", member_id(tess, "Bo"), quiz, excused=True, reason="Ill.")
    attempt = zoe.paper("maths", quiz).questions[1].attempt.id
    tess.override_mark("maths", attempt, 0.5, "No working.")
    tess.comment_on_answer("maths", attempt, "Show your working.")


RECORDED = {
    "Tess": ["/courses/maths/gradebook", "/courses/maths/items/integer", "/courses/maths/files"],
    "Zoë O'Brien": ["/me/data", "/courses/maths/quizzes", "/sittings/{revision}"],
    "Bo": ["/courses/maths/quizzes/{quiz}/paper"],
}


def replies(http):
    def get(name, route):
        headers = {"Authorization": f"Bearer {token_of(name)}"}
        return http.get(f"/api/v1{route}", headers=headers).raise_for_status().json()

    revision = get("Zoë O'Brien", "/courses/maths/plans")[0]["sitting"]
    quiz = max(own["quiz"]["id"] for own in get("Bo", "/courses/maths/quizzes"))
    return {
        route: get(name, route)
        for name, routes in RECORDED.items()
        for route in (route.format(revision=revision, quiz=quiz) for route in routes)
    }


def main():
    with tempfile.TemporaryDirectory() as folder:
        path, clock = Path(folder) / "drillbook.db", Clock()
        with (
            closing(open_database(f"sqlite:///{path}")) as database,
            School(database, clock, Path(folder)) as school,
        ):
            populate(school)
            record = {"now": clock(), "replies": replies(school.http)}
        with closing(sqlite3.connect(path)) as connection:
            (FORMATS / f"{migrate.HEAD}.sql").write_text(
                "\n".join(connection.iterdump()) + "\n", "utf-8"
            )
        (FORMATS / f"{migrate.HEAD}.json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    main()
