from datetime import UTC, datetime, timedelta

import pytest

from drillbook.attempts import answering
from drillbook.authoring import regrading
from drillbook.contracts.quizzes import NewQuiz
from drillbook.errors import Conflict
from drillbook.store import Db
from drillbook.store.tables.attempts import answer, review
from tests.school import ESSAY, SUM, right, terms
from tests.web.browsing import signed_in, text

WRONG = SUM.replace("value: a + b", "value: a * b").replace("{value: a * b", "{value: a + b")
HEAD = "id: sum\nkind: exercise\ntopic: sums\nprompt: Which one?\n"


def product(attempt):
    a, b = terms(attempt)
    return {"answer": str(a * b)}


@pytest.fixture
def tess(school):
    school.write({"sum.yaml": WRONG})
    return school.person("Tess", "instructor")


def answered(school, name, respond, course="maths"):
    learner = school.person(name, course=course)
    attempt = learner.next(course)
    learner.answer(attempt.id, respond(attempt))
    return learner, attempt.id


def moves(changes):
    return [(c.learner, c.before.status, c.after.status) for c in changes]


def rows(school, table):
    return school.database.run(Db.find, table)


def test_a_fixed_key_changes_grades_schedules_and_misconceptions(school, tess):
    (ada, adas), (bob, bobs) = answered(school, "Ada", right), answered(school, "Bob", product)
    assert [len(p.gaps("maths").misconceptions) for p in (ada, bob)] == [1, 0]
    assert tess.publish("maths", "sum", SUM).earlier_attempts == 2
    preview = tess.regrade("maths", "sum")
    assert moves(preview.changes) == [
        ("Ada", "incorrect", "correct"),
        ("Bob", "correct", "incorrect"),
    ]
    assert ada.attempt(adas).result.status == "incorrect"

    assert tess.regrade("maths", "sum", apply=True).changes == preview.changes
    assert [len(p.gaps("maths").misconceptions) for p in (ada, bob)] == [0, 1]
    assert [(row.cause, row.score) for row in rows(school, answer)] == [
        ("answer", 0), ("regrade", 1), ("answer", 1), ("regrade", 0)
    ]  # fmt: skip
    now = datetime.fromtimestamp(school.clock(), UTC)
    assert bob.attempt(bobs).result.due < now + timedelta(hours=1)
    assert ada.attempt(adas).result.due > now + timedelta(hours=12)

    before = rows(school, answer), rows(school, review)
    again = tess.regrade("maths", "sum", apply=True)
    assert (again.changes, again.unchanged) == ([], 2)
    assert (rows(school, answer), rows(school, review)) == before


def test_the_schedule_is_the_one_that_a_right_key_would_have_given(school, tess):
    school.write({"sum.yaml": SUM}, course="twin")
    pair = {"maths": school.person("Ada"), "twin": school.person("Twin", course="twin")}
    last = {}
    for days, respond in [(2, right), (3, product), (0, right)]:
        for course, learner in pair.items():
            last[course] = learner.next(course, ahead=True)
            learner.answer(last[course].id, respond(last[course]))
        school.clock.advance(days=days)
    tess.publish("maths", "sum", SUM)
    tess.regrade("maths", "sum", apply=True)
    mended, twin = (learner.gaps(course) for course, learner in pair.items())
    assert mended.topics[0].recall == pytest.approx(twin.topics[0].recall, abs=0.01)
    assert [(m.id, m.passes) for m in mended.misconceptions] == [
        (m.id, m.passes) for m in twin.misconceptions
    ]


def test_scores_need_not_fall_and_going_back_undoes_a_regrade(school, tess):
    (ada, adas), (bob, bobs) = answered(school, "Ada", right), answered(school, "Bob", product)
    tess.publish("maths", "sum", SUM)
    done = tess.regrade("maths", "sum", apply=True, lower=False)
    assert moves(done.spared) == [("Bob", "correct", "incorrect")]
    assert ada.attempt(adas).result.score == bob.attempt(bobs).result.score == 1
    tess.restore("maths", "sum", 2)
    with pytest.raises(Conflict):
        tess.regrade("maths", "sum", apply=True, revision=3)
    assert moves(tess.regrade("maths", "sum", apply=True).changes) == [
        ("Ada", "correct", "incorrect")
    ]


def option(attempt, text):
    return next(o.id for o in attempt.parts[0].options if o.text == text)


def test_a_chosen_option_stays_itself_when_options_are_moved_and_added(school, tess):
    def choice(*options):
        return f"{HEAD}answer: {{type: choice, options: [{', '.join(options)}]}}"

    school.write({"sum.yaml": choice("{text: Red, correct: true}", "Green", "Blue", "Pinc")})
    picks = {
        text: answered(school, text, lambda a, text=text: {"answer": option(a, text)})
        for text in ("Red", "Green", "Blue", "Pinc")
    }
    tess.publish(
        "maths", "sum", choice("Pink", "Grey", "Blue", "{text: Green, correct: yes}", "Red")
    )
    done = tess.regrade("maths", "sum", apply=True)
    assert moves(done.changes) == [
        ("Green", "incorrect", "correct"),
        ("Red", "correct", "incorrect"),
    ]
    assert [change.learner for change in done.ungradable] == ["Pinc"]
    for colour in ("Red", "Green", "Blue"):
        attempt = picks[colour][0].attempt(picks[colour][1])
        part = attempt.result.parts["answer"]
        assert (part.given, part.reference) == (colour, option(attempt, "Green"))


def test_pairs_and_steps_are_followed_through_a_new_shuffle(school, tess):
    def item(pairs, steps):
        pairs = ", ".join(f"{{left: {left}, right: {right}}}" for left, right in pairs)
        return (
            f"{HEAD}parts:\n- {{id: m, answer: {{type: match, pairs: [{pairs}]}}}}\n"
            f"- {{id: o, answer: {{type: order, steps: [{', '.join(steps)}]}}}}"
        )

    def respond(attempt):
        match, order = attempt.parts
        ids = {label.text: label.id for label in (*match.left, *match.right, *order.steps)}
        return {"m": {ids[a]: ids[b] for a, b in sounds}, "o": [ids[step] for step in "xyz"]}

    sounds = [("cow", "moo"), ("dog", "woof"), ("cat", "miaow")]
    school.write({"sum.yaml": item([("cow", "woof"), ("dog", "miaow"), ("cat", "moo")], "zyx")})
    ada, id = answered(school, "Ada", respond)
    tess.publish("maths", "sum", item(sounds, "xyz"))
    assert moves(tess.regrade("maths", "sum", apply=True).changes) == [
        ("Ada", "incorrect", "correct")
    ]
    result = ada.attempt(id).result
    assert {name: part.reference for name, part in result.parts.items()} == result.responses


def test_what_cannot_be_graded_is_named_and_can_be_voided(school, tess):
    ada, id = answered(school, "Ada", right)
    tess.publish(
        "maths", "sum", SUM.replace("<<a>> +", "<<2 * a>> +").replace("e: a +", "e: 2*a +")
    )
    for options in ({}, {"same_question": True}):
        (stuck,) = tess.regrade("maths", "sum", apply=True, **options).ungradable
        assert "other numbers" in stuck.reason and ada.attempt(id).result.status == "incorrect"
    tess.regrade("maths", "sum", apply=True, void=True)
    assert ada.attempt(id).result.status == "void" and rows(school, review) == []
    gaps = ada.gaps("maths")
    assert (gaps.misconceptions, gaps.topics[0].seen) == ([], 0)
    assert tess.regrade("maths", "sum", apply=True, void=True).unchanged == 1


def test_a_typing_slip_does_not_stand_in_the_way(school, tess):
    school.write({"sum.yaml": WRONG.replace("What is", "As in chapter 3, waht is")})
    answered(school, "Ada", right)
    tess.publish("maths", "sum", SUM.replace("What is", "As in chapter 3, what is"))
    preview = tess.regrade("maths", "sum")
    assert (len(preview.changes), preview.reworded) == (1, 1)
    tess.publish("maths", "sum", SUM.replace("What is", "As in chapter 4, what is"))
    assert tess.regrade("maths", "sum").retyped == 1
    assert len(tess.regrade("maths", "sum", same_question=True).changes) == 1


def test_an_answer_that_would_have_been_sent_back_is_not_called_wrong(school, tess):
    school.write({"sum.yaml": HEAD + "answer: {type: number, value: 1/2}"})
    answered(school, "Ada", lambda _: {"answer": "0.33"})
    tess.publish("maths", "sum", HEAD + "answer: {type: number, value: 1/3}")
    (stuck,) = tess.regrade("maths", "sum").ungradable
    assert "another try" in stuck.reason


def test_giving_up_stays_so_and_an_open_attempt_takes_the_new_key(school, tess):
    ada, bob = school.person("Ada"), school.person("Bob")
    given_up, still_open = ada.next("maths"), bob.next("maths")
    ada.give_up(given_up.id)
    tess.publish("maths", "sum", SUM)
    done = tess.regrade("maths", "sum", apply=True)
    assert (done.changes, done.refreshed, done.rekeyed) == ([], 1, 1)
    result = ada.attempt(given_up.id).result
    assert (result.gave_up, result.score) == (True, 0)
    assert result.parts["answer"].reference == right(given_up)["answer"]
    assert bob.answer(still_open.id, right(still_open)).status == "correct"


def test_marks_for_free_text_follow_their_points(school, tess):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    (ada, adas), (bob, bobs) = (answered(school, n, lambda _: {"answer": "Joins."}) for n in "AB")
    ada.mark(adas, {"answer": [True, False]})
    points = "[The order is free., {text: It joins amounts., weight: 3}]"
    tess.publish("maths", "essay", ESSAY.replace("[It joins amounts., The order is free.]", points))
    tess.regrade("maths", "essay", apply=True)
    result = ada.attempt(adas).result
    assert (result.score, result.self_marked) == (0.75, True)
    assert bob.mark(bobs, {"answer": [True, False]}).score == 0.25
    tess.publish("maths", "essay", ESSAY.replace("is free.]", "is free., It has a zero.]"))
    assert len(tess.regrade("maths", "essay").ungradable) == 2


@pytest.mark.parametrize("released", [False, True])
def test_the_gradebook_follows_and_a_held_result_stays_hidden(school, tess, released):
    now = datetime.fromtimestamp(school.clock(), UTC)
    new = NewQuiz(title="Quiz", opens=now, closes=now + timedelta(hours=1), items=["sum"])
    ada, quiz = school.person("Ada"), tess.set_quiz("maths", new).id
    attempt = ada.start_quiz("maths", quiz).questions[0].attempt
    ada.save_answers("maths", quiz, {attempt.id: right(attempt)})
    ada.hand_in("maths", quiz)
    if released:
        tess.release_quiz("maths", quiz)
    assert tess.gradebook("maths").rows[0].marks[0].points == 0
    tess.publish("maths", "sum", SUM)
    tess.regrade("maths", "sum", apply=True)
    assert tess.gradebook("maths").rows[0].marks[0].points == 1
    if not released:
        assert ada.attempt(attempt.id).result is None and rows(school, review) == []
        tess.release_quiz("maths", quiz)
    assert ada.attempt(attempt.id).result.score == rows(school, review)[0].score == 1


def test_an_answer_that_arrives_during_a_regrade_is_regraded_too(school, tess, monkeypatch):
    ada = school.person("Ada")
    attempt, caller, judge = ada.next("maths"), ada.caller, regrading.in_worker

    async def overtaken(*arguments):
        findings = await judge(*arguments)
        await answering.answer(school.database, caller, attempt.id, right(attempt))
        return findings

    tess.publish("maths", "sum", SUM)
    monkeypatch.setattr(regrading, "in_worker", overtaken)
    done = tess.regrade("maths", "sum", apply=True)
    assert (moves(done.changes), done.rekeyed) == ([("Ada", "incorrect", "correct")], 0)
    assert ada.attempt(attempt.id).result.score == 1


def test_the_page_rekeys_a_reworded_open_attempt_as_its_preview_says(school, tess):
    ada, address = school.person("Ada"), "/courses/maths/teach/items/sum/regrade"
    attempt = ada.next("maths")
    tess.publish("maths", "sum", SUM.replace("What is", "Work out"))
    preview = text(signed_in(school, tess).get(address))
    assert "would take the new key" in preview and "worded differently for 1 attempt" in preview
    assert "took the new key" in text(school.http.post(address, data={"revision": 3}))
    assert ada.answer(attempt.id, right(attempt)).status == "correct"


def test_the_page_asks_before_it_lowers_part_of_an_answer_that_waits_for_marks(school, tess):
    item = """\
id: sum
kind: exercise
topic: sums
prompt: Two things.
parts:
  - {id: total, prompt: Add one and one., answer: {type: integer, value: 3}}
  - {id: why, prompt: Explain., answer: {type: rubric, points: [It joins.], model: It joins.}}
"""
    school.write({"sum.yaml": item})
    answered(school, "Ada", lambda _: {"total": "3", "why": "Because."})
    tess.publish("maths", "sum", item.replace("value: 3", "value: 2"))
    preview = signed_in(school, tess).get("/courses/maths/teach/items/sum/regrade")
    assert "1 score would fall" in text(preview) and "Let scores fall" in text(preview)
