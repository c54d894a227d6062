"""Looking at marks grades the papers that have ended. Nothing that anyone sees may depend on it."""

import pytest

from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import QuizSettings
from tests.classes import member_id, release, set_quiz, write

FIXED = """\
id: fixed
kind: exercise
topic: sums
prompt: How many days has a week?
answer: {type: integer, value: 6}
"""


def look(tess, quiz):
    tess.quiz_results("maths", quiz)
    tess.gradebook("maths")
    tess.marking_queue("maths")


def mend_the_key(tess):
    tess.publish("maths", "fixed", FIXED.replace("value: 6", "value: 7"))


def reopen(tess, quiz):
    now = tess.school.clock()
    times = {"opens": moment(now - 86_400), "closes": moment(now + 600)}
    tess.change_quiz("maths", quiz, QuizSettings(title="Quiz", **times))


@pytest.mark.parametrize("looks", [False, True], ids=["unseen", "seen"])
@pytest.mark.parametrize(
    ("first", "then", "regrade", "points"),
    [
        ("6", None, None, 1),
        ("6", "5", None, 0),
        ("6", "", None, 0),
        ("", "6", None, 1),
        ("7", None, "while closed", 1),
        ("6", "7", "while closed", 1),
        ("7", None, "once reopened", 1),
        ("6", None, "once reopened", 0),
        ("6", "7", "once reopened", 1),
    ],
)
def test_a_reopened_papers_mark_is_the_same(school, clock, looks, first, then, regrade, points):
    school.write({"fixed.yaml": FIXED})
    tess, ada = school.person("Tess", "instructor"), school.person("Ada")
    quiz = set_quiz(tess, "fixed")
    (attempt,) = write(ada, quiz, first)
    clock.advance(minutes=61)
    if looks:
        look(tess, quiz)
    if regrade:
        mend_the_key(tess)
    if regrade == "while closed":
        tess.regrade("maths", "fixed", apply=True)
    reopen(tess, quiz)
    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 0)
    if regrade == "once reopened":
        tess.regrade("maths", "fixed", apply=True)
    paper = ada.paper("maths", quiz)
    assert (paper.state, paper.questions[0].attempt.result) == ("writing", None)
    assert tess.quiz_results("maths", quiz).papers[0].mark is None
    if then is not None:
        ada.save_answers("maths", quiz, {attempt.id: {"answer": then}})
    clock.advance(minutes=1)
    release(tess, quiz)
    assert ada.paper("maths", quiz).mark.points == points
    assert [past.score for past in ada.history("maths").attempts] == [points]
