"""Assistants, and who may demote an instructor."""

import re
import sqlite3
from contextlib import closing

import pytest

from drillbook.errors import Conflict, Forbidden
from drillbook.store import Db, open_database
from drillbook.store.tables.courses import course
from tests.classes import make_owner, member_id, release, set_assignment, set_quiz, try_once, write
from tests.school import ESSAY, SUM, right
from tests.store.test_formats import load
from tests.web.browsing import signed_in, text


@pytest.fixture
def asha(school):
    return school.person("Asha", "assistant")


def test_an_assistant_grants_time_marks_and_stays_out_of_the_figures(school, tess, asha):
    school.write({"essay.yaml": ESSAY})
    ada, quiz = school.person("Ada"), set_quiz(tess, "sum", "essay", minutes=10)
    asha.grant_time("maths", quiz, member_id(asha, "Ada"), 5)
    total, essay = write(ada, quiz, right, "It joins.")
    write(asha, quiz, "1", "Mine.")
    asha.hand_in("maths", quiz)
    school.clock.advance(minutes=14)
    ada.hand_in("maths", quiz)
    assert [entry.attempt.id for entry in asha.marking_queue("maths").first] == [essay.id]
    asha.mark_quiz_answer("maths", essay.id, {"answer": [True, False]})
    assert asha.raw("GET", f"/attempts/{total.id}").json()["result"]["status"] == "correct"
    assert ada.raw("GET", f"/attempts/{total.id}").json()["result"] is None
    release(tess, quiz)
    (paper,) = asha.quiz_results("maths", quiz).papers
    assert (paper.name, paper.extra_minutes, paper.mark.points) == ("Ada", 5, 1.5)
    assert asha.overview("maths").learners == 1
    assert asha.item_analysis("maths", "sum").figures.score == 1


def test_an_assistants_pages_lead_to_nothing_that_is_refused(school, tess, asha):
    school.write({"essay.yaml": ESSAY})
    ada = school.person("Ada")
    tess.add_section("maths", "Lab")
    ada.report(ada.next("maths").id, "A typo.")
    try_once(ada, set_assignment(tess, "sum"), "sum", right)
    quiz = set_quiz(tess, "essay")
    write(ada, quiz, "It joins.")
    ada.hand_in("maths", quiz)
    code, http = tess.members("maths").join_code, signed_in(school, asha)
    waiting, seen, posts = (
        ["/courses/maths/teach", "/courses/maths/teach/assignments"],
        set(),
        set(),
    )
    while waiting:
        if (address := waiting.pop()) not in seen:
            seen.add(address)
            reply = http.get(address)
            assert reply.status_code == 200, address
            assert code[:5] not in reply.text
            waiting += re.findall(r'href="(/courses/maths/teach[^"?#]*)', reply.text)
            forms = re.findall(r'(?s)method="post" action="([^"?]*)(.*?)</form>', reply.text)
            posts.update(to for to, inside in forms if "<button" in inside)
    assert len(seen) > 10
    allowed = "/marking/|/extra-time|/extensions|/gradebook/members/|/accommodations"
    assert posts
    assert [to for to in posts if not re.search(allowed, to)] == []
    assert "Create a course" not in text(http.get("/courses"))


def test_only_the_creator_or_the_owner_demotes_an_instructor(school, tess):
    tess.create_course("Own")
    ian, _, olga = (school.person(name, "instructor", "own") for name in ("Ian", "Jo", "Olga"))
    ids = {name: member_id(tess, name, "own") for name in ("Tess", "Ian", "Jo", "Olga")}
    for name in ("Tess", "Jo"):
        for role in ("assistant", "learner"):
            with pytest.raises(Forbidden, match="creator"):
                ian.set_role("own", ids[name], role)
        with pytest.raises(Forbidden, match="creator"):
            ian.remove_member("own", ids[name])
    shown = text(signed_in(school, ian).get(f"/courses/own/teach/class/{ids['Tess']}"))
    assert "creator" in shown
    assert "Remove from the course" not in shown
    assert tess.set_role("own", ids["Jo"], "assistant").role == "assistant"
    assert ian.set_role("own", ids["Jo"], "learner").role == "learner"
    make_owner(olga)
    assert olga.set_role("own", ids["Tess"], "learner").role == "learner"
    with pytest.raises(Forbidden, match="operator"):  # or Ian could become the creator
        ian.reset_link("own", ids["Tess"])
    assert ian.set_role("own", ids["Ian"], "assistant").role == "assistant"


def test_a_class_is_not_left_with_only_an_assistant(school, tess, asha):
    school.person("Ada")
    with pytest.raises(Conflict, match="no instructor"):
        tess.delete_account()
    with pytest.raises(Conflict, match="no instructor"):
        tess.set_role("maths", member_id(tess, "Tess"), "assistant")
    with pytest.raises(Forbidden):
        asha.publish("maths", "sum", SUM)


@pytest.mark.parametrize(("joined_after", "creator"), [(0, 1), (60, None)])
def test_a_released_courses_creator_is_who_joined_as_it_was_made(tmp_path, joined_after, creator):
    load("0001", tmp_path / "kept.db")
    with closing(sqlite3.connect(tmp_path / "kept.db")) as connection, connection:
        connection.execute("UPDATE enrolment SET joined_at = joined_at + ?", [joined_after])
    with closing(open_database(f"sqlite:///{tmp_path / 'kept.db'}")) as database:
        assert database.run(Db.get, course, id="maths").creator_id == creator
