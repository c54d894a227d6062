"""Overrides and comments on one answer, and the log of who changed what."""

import re

import pytest

from drillbook.errors import Conflict, NotFound
from tests.classes import member_id, release, set_assignment, set_quiz, try_once, write
from tests.gradebook.steps import product
from tests.school import SUM, right
from tests.web.browsing import signed_in, text

PRODUCT_KEY = SUM.replace("value: a + b", "value: b * a").replace("{value: a * b", "{value: a + b")


def points(staff):
    return staff.gradebook("maths").rows[0].cells[0].points


@pytest.fixture
def missed(tess, ada):
    """Ada's answer to a released quiz: the product, where the sum was asked for."""
    quiz = set_quiz(tess, "sum")
    (attempt,) = write(ada, quiz, product)
    release(tess, quiz)
    return attempt.id


def test_an_override_stands_through_a_regrade_and_withdrawing_it_gives_the_new_grade(
    school, tess, ada, missed
):
    abe = school.person("Abe", "assistant")
    abe.override_mark("maths", missed, 0.25, "The working is sound.")
    assert points(tess) == 0.25

    tess.publish("maths", "sum", PRODUCT_KEY)
    report = tess.regrade("maths", "sum", apply=True, lower=True)
    assert (report.overridden, report.changes, points(tess)) == (1, [], 0.25)
    result = ada.attempt(missed).result
    assert (result.score, result.status, result.overridden) == (0.25, "partial", True)
    assert tess.answer_to_mark("maths", missed).override.replaces == 1

    assert not tess.withdraw_override("maths", missed).overridden
    assert points(tess) == 1
    assert [
        (c.author, c.kind, c.before, c.after, c.note) for c in abe.mark_log("maths").changes
    ] == [
        ("Tess", "override-withdrawn", 0.25, 1, ""),
        ("Abe", "override", 0, 0.25, "The working is sound."),
    ]


def test_a_regrade_that_voids_leaves_an_overridden_answer(tess, missed):
    tess.override_mark("maths", missed, 1, "Fair.")
    tess.publish("maths", "sum", SUM.replace("  b: randint", "  c: randint(1, 2)\n  b: randint"))
    tess.regrade("maths", "sum", apply=True, void=True)
    assert points(tess) == 1


def test_a_comment_leaves_a_void_answer_void(tess, ada, missed):
    tess.publish("maths", "sum", SUM.replace("  b: randint", "  c: randint(1, 2)\n  b: randint"))
    tess.regrade("maths", "sum", apply=True, void=True)
    assert tess.comment_on_answer("maths", missed, "Our fault.").status == "void"
    assert ada.my_marks("maths").row.total is None
    with pytest.raises(Conflict, match="voided"):
        tess.override_mark("maths", missed, 1, "Fair.")


def test_a_regrade_is_logged_with_its_author(tess, missed):
    tess.publish("maths", "sum", PRODUCT_KEY)
    tess.regrade("maths", "sum", apply=True)
    (change,) = tess.mark_log("maths", member=member_id(tess, "Ada")).changes
    assert (change.author, change.kind, change.title) == ("Tess", "regrade", "Quiz")
    assert (change.learner, change.attempt, change.before, change.after) == ("Ada", missed, 0, 1)


def test_full_marks_by_override_clear_the_misconception(tess, ada, missed):
    assert ada.today("maths").misconceptions
    tess.override_mark("maths", missed, 1, "We did say times.")
    assert not ada.today("maths").misconceptions


def test_the_learner_sees_the_comment_with_the_mark_and_never_the_reason(school, tess, ada):
    quiz = set_quiz(tess, "sum")
    (attempt,) = write(ada, quiz, product)
    ada.hand_in("maths", quiz)
    tess.override_mark("maths", attempt.id, 0.5, "SECRET")
    tess.comment_on_answer("maths", attempt.id, "Add, <b>not</b> times.")
    routes = (f"/attempts/{attempt.id}", f"/courses/maths/quizzes/{quiz}/paper", "/me/data")
    assert not any("times." in ada.raw("GET", route).text for route in routes)

    release(tess, quiz)
    assert not any("SECRET" in ada.raw("GET", route).text for route in routes)
    page = signed_in(school, ada).get(f"/courses/maths/quizzes/{quiz}")
    assert "Add, <b>not</b> times." in text(page)
    assert "A marker set this score to 50%" in text(page)


@pytest.mark.parametrize(("rewrites", "expected"), [(False, 0.5), (True, 1)])
def test_an_override_lapses_only_if_the_answer_is_rewritten(school, tess, ada, rewrites, expected):
    quiz = set_quiz(tess, "sum", minutes=10)
    (attempt,) = write(ada, quiz, product)
    school.clock.advance(minutes=11)
    tess.override_mark("maths", attempt.id, 0.5, "Fair.")
    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 20)
    ada.save_answers("maths", quiz, {attempt.id: (right if rewrites else product)(attempt)})
    ada.hand_in("maths", quiz)
    assert points(tess) == expected


def test_an_overridden_try_is_the_best_and_keeps_its_late_credit(school, tess, ada):
    homework = set_assignment(tess, "sum", days=1, late_days=2, late_credit=0.5)
    school.clock.advance(days=2)
    first = ada.try_question("maths", homework, "sum")
    ada.answer(first.id, product(first))
    tess.override_mark("maths", first.id, 0.8, "One slip.")
    try_once(ada, homework, "sum", "1")
    assert points(tess) == pytest.approx(0.4)


def test_a_second_marker_does_not_replace_an_override_unseen(tess, missed):
    version = tess.answer_to_mark("maths", missed).version
    for _ in range(2):
        tess.override_mark("maths", missed, 0.5, "Half.", version=version)
    with pytest.raises(Conflict, match="meanwhile"):
        tess.override_mark("maths", missed, 1, "All.", version=version)
    assert tess.mark_log("maths").total == 1


def test_practice_has_no_mark_to_override(tess, ada):
    attempt = ada.next("maths", ahead=True, topic="sums")
    ada.give_up(attempt.id)
    with pytest.raises(NotFound):
        tess.override_mark("maths", attempt.id, 1, "Why not?")


def test_the_page_keeps_what_was_typed_and_stores_all_of_it_or_none(school, tess, ada):
    quiz = set_quiz(tess, "essay")
    (attempt,) = write(ada, quiz, "It joins.")
    ada.hand_in("maths", quiz)
    http, here = signed_in(school, tess), f"/courses/maths/teach/marking/{attempt.id}"
    typed = {"marks.answer": "0", "comment": "Nearly there.", "score": "75"}
    refused = http.post(here, data=typed)
    assert refused.status_code == 422
    assert "Give a reason" in text(refused) and "Nearly there." in refused.text
    assert 'value="0" checked' in refused.text
    assert tess.mark_log("maths").total == 0

    http.post(here, data=typed | {"reason": "Implied."})
    assert points(tess) == 0.75
    http.post(here, data={"marks.answer": "0", "old_score": "75", "old_reason": "Implied."})
    assert points(tess) == 0.5
    assert tess.answer_to_mark("maths", attempt.id).attempt.result.comment == "Nearly there."


def test_a_marker_with_an_old_page_undoes_nothing(school, tess, missed):
    http, here = signed_in(school, tess), f"/courses/maths/teach/marking/{missed}"
    tess.override_mark("maths", missed, 0.5, "Half.")
    tess.comment_on_answer("maths", missed, "First & best.")
    old_page = {"version": "1", "score": "", "reason": "", "comment": "Second."}
    refused = http.post(here, data=old_page)
    assert refused.status_code == 409
    assert "The comment that stands: First & best." in text(refused)
    assert "Their answer" in text(refused)
    assert "Second.</textarea>" in refused.text
    assert re.search(r'name="score"[^>]* value="50"', refused.text)
    http.post(here, data=old_page | {"comment": ""})
    result = tess.answer_to_mark("maths", missed).attempt.result
    assert (result.score, result.comment) == (0.5, "First & best.")
