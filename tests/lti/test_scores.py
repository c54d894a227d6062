"""Marks reach the platform's gradebook, whatever happens on the way."""

import pytest

from drillbook.accounts import outbound
from drillbook.contracts.gradebook import PracticeGoal
from drillbook.lti import upkeep
from drillbook.store import outbox
from tests.classes import member_id, release, set_assignment, set_quiz, try_once, write
from tests.gradebook.steps import practise
from tests.lti.fake_platform import GRADES, HANG, LTI
from tests.school import SUM, right
from tests.web.browsing import text

BOTH = {"Ada": (4, 4), "Bo": (0, 4)}


@pytest.fixture
def homework(campus):
    """Ada has it right and Bo wrong, and nothing has been sent."""
    id = set_assignment(campus.tess, {"item": "sum", "points": 4})
    campus.choose(id)
    campus.catch_up(minutes=2)
    try_once(campus.arrive("Ada"), id, "sum", right)
    try_once(campus.arrive("Bo"), id, "sum", "1")
    return id


def adjust(campus, name, column, **changes):
    campus.tess.adjust_mark("maths", member_id(campus.tess, name), column, **changes)


def test_marks_are_sent_once_and_corrected(campus, platform, homework):
    assert campus.catch_up() == ["token", "scores", "scores"]
    assert platform.marks("Homework") == BOTH
    assert "scores" not in campus.catch_up(minutes=60)
    campus.tess.publish("maths", "sum", SUM.replace("value: a + b", "value: 1"))
    campus.tess.regrade("maths", "sum", apply=True)
    campus.catch_up()
    assert platform.marks("Homework") == {"Ada": (0, 4), "Bo": (4, 4)}
    adjust(campus, "Ada", homework, points=2.5, reason="On appeal")
    adjust(campus, "Bo", homework, excused=True, reason="Ill")
    campus.catch_up()  # within the same second
    assert platform.marks("Homework") == {"Ada": (2.5, 4)}


def test_a_quiz_mark_waits_for_the_release_even_if_it_is_overridden(campus, platform):
    quiz = set_quiz(campus.tess, "sum")
    campus.choose(quiz)
    ada = campus.arrive("Ada")
    campus.arrive("Bo")
    write(ada, quiz, right), ada.hand_in("maths", quiz)
    adjust(campus, "Bo", quiz, points=0.5, reason="Sat on paper")
    campus.status("send", everything="yes")
    assert "scores" not in campus.catch_up(minutes=120)
    release(campus.tess, quiz)
    campus.catch_up()
    assert platform.marks("Quiz") == {"Ada": (1, 1), "Bo": (0.5, 1)}


def test_work_that_was_not_done_becomes_a_zero_when_it_is_due(campus, platform, homework):
    platform.enrol("Cy")
    campus.catch_up(minutes=60)
    assert platform.marks("Homework") == BOTH
    campus.catch_up(days=7)
    assert platform.marks("Homework") == BOTH | {"Cy": (0, 4)}


def test_credit_for_practice_is_sent(campus, platform):
    goal = PracticeGoal(days=2, questions=2, minutes=2, start="2026-03-02", points=10)
    campus.tess.set_practice_goal("maths", goal)
    campus.choose("practice")
    practise(campus.arrive("Ada"), 2)
    campus.catch_up(days=7)
    assert platform.marks("Daily practice") == {"Ada": (5, 10)}


@pytest.mark.parametrize(("product", "maxima"), [("moodle", [1, 100]), ("canvas", [0.4, 150])])
def test_moodle_is_given_maxima_that_it_can_hold(campus, platform, product, maxima):
    platform.people["Tess"][f"{LTI}tool_platform"] = {"product_family_code": product}
    worth = ({"item": "sum", "points": points} for points in (0.4, 150))
    campus.choose(*(set_assignment(campus.tess, item) for item in worth))
    assert sorted(column["scoreMaximum"] for column in platform.columns) == maxima


def test_a_service_that_is_not_allowed_holds_up_no_score(campus, platform, homework):
    platform.tool["scope"] = f"{GRADES}scope/score"
    campus.school.configure()  # a new server, which holds no tokens
    campus.status("send"), campus.catch_up()
    adjust(campus, "Bo", homework, points=1, reason="Effort")
    campus.catch_up()
    assert platform.marks("Homework") == BOTH | {"Bo": (1, 4)}
    assert "check that Drillbook may use this service" in text(campus.status())


def test_work_without_a_link_gets_one_column_when_asked(campus, platform):
    for label in ("Essay", "Exam", "Project"):  # enough for a second page
        platform.add_column({"label": label, "scoreMaximum": 1, "resourceId": None})
    id = set_assignment(campus.tess, "sum")
    try_once(campus.arrive("Ada"), id, "sum", right)
    assert "scores" not in campus.catch_up()
    for _ in range(2):
        campus.status("columns", column=id), campus.catch_up()
    assert len(platform.columns) == 4 and platform.marks("Homework") == {"Ada": (1, 1)}


@pytest.mark.parametrize("trouble", [HANG, (500, {}, {}), (503, "<p>Down</p>", {})])
def test_nothing_is_lost_while_the_platform_is_down(
    school, campus, platform, homework, trouble, monkeypatch
):
    platform.trouble["scores"] = trouble
    with monkeypatch.context() as patch:
        patch.setattr(outbound, "TIMEOUT", 0.1 if trouble == HANG else 10)
        campus.catch_up()
    assert "Ada: Homework Since" in text(campus.status()) and "Waiting" in text(campus.status())
    adjust(campus, "Ada", homework, points=3, reason="Late")
    platform.trouble.clear()
    school.configure()  # a new server
    campus.catch_up(seconds=5)
    assert platform.marks("Homework") == BOTH | {"Ada": (3, 4)}
    assert len(platform.scores["Homework", "Ada"]) == 1
    assert "Nothing is waiting" in text(campus.status())


def test_a_rate_limit_is_kept(campus, platform, homework):
    platform.trouble["scores"] = 429, {}, {"Retry-After": "120"}
    assert campus.catch_up().count("scores") == 1
    platform.trouble.clear()
    assert campus.catch_up(seconds=119) == []
    campus.catch_up(seconds=1)
    assert platform.marks("Homework") == BOTH


def test_a_score_outlives_the_server_that_was_sending_it(school, campus, platform, homework):
    school.http.portal.call(upkeep.queue_all, school.app.state.service)
    school.database.run(outbox.take, ["score"], [], school.clock())
    campus.catch_up()
    assert len(platform.marks("Homework")) == 1
    campus.catch_up(seconds=outbox.LEASE)
    assert platform.marks("Homework") == BOTH


def test_a_mark_is_put_back_if_a_change_may_have_arrived(campus, platform, homework):
    campus.catch_up()
    platform.trouble["scores"] = 504, {}, {}
    adjust(campus, "Ada", homework, points=1, reason="By mistake")
    campus.catch_up()
    platform.trouble.clear()
    adjust(campus, "Ada", homework, points=None, reason="Undone")
    campus.catch_up(seconds=5)
    assert [score["scoreGiven"] for score in platform.scores["Homework", "Ada"]] == [4, 4]


def test_a_token_that_the_platform_forgot_is_replaced(campus, platform, homework):
    campus.catch_up(), platform.tokens.clear()
    adjust(campus, "Bo", homework, points=1, reason="Effort")
    assert campus.catch_up() == ["scores", "token", "scores"]


def test_the_instructor_sees_what_failed_and_sends_it_again(campus, platform, homework):
    del platform.people["Bo"]
    campus.catch_up()
    page = text(campus.status())
    assert "Bo: Homework" in page and "Failed The platform answered 422" in page
    assert not any(token.split()[1] in page for token in platform.tokens)
    platform.enrol("Bo")
    campus.status("send"), campus.catch_up()
    assert platform.marks("Homework") == BOTH and "Homework 2 0 0" in text(campus.status())
    platform.scores.clear()
    campus.status("send", everything="yes"), campus.catch_up()
    assert platform.marks("Homework") == BOTH


def test_a_column_that_was_deleted_there_is_given_up(campus, platform, homework):
    platform.columns.clear()
    campus.catch_up()
    assert "may have been deleted" in text(campus.status())
    campus.catch_up(minutes=60)
    assert "Nothing is waiting" in text(campus.status()) and "Add a column" in text(campus.status())
