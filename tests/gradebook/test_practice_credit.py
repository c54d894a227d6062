"""The clock starts on Monday 2 March 2026, at 10:00 UTC."""

import pytest

from drillbook.contracts.gradebook import PracticeGoal
from drillbook.errors import BadInput
from drillbook.reports.gradebook import tallies
from tests.classes import set_assignment
from tests.gradebook.steps import practise, product
from tests.school import COURSE, ESSAY, SUM, right
from tests.web.browsing import signed_in, text


def set_goal(tess, **changes):
    goal = {"days": 2, "questions": 2, "minutes": 2, "start": "2026-03-02"} | changes
    return tess.set_practice_goal("maths", PracticeGoal(**goal))


@pytest.fixture
def tess(school):
    instructor = school.person("Tess", "instructor")
    set_goal(instructor)
    return instructor


def days(learner):
    return [day.day for week in learner.my_practice_credit("maths").weeks for day in week.days]


def score(learner):
    return learner.my_marks("maths").row.cells[-1].score


@pytest.mark.parametrize("respond", [right, product])
def test_a_day_counts_whether_or_not_the_answers_are_right(school, tess, ada, respond):
    practise(ada, 1, respond=respond)
    page = text(signed_in(school, ada).get("/courses/maths"))
    assert "0 of 2 days" in page and "after 1 more answer and 1 more minute" in page
    practise(ada, 1, respond=respond)
    assert "1 of 2 days : Mon. Today counts." in text(school.http.get("/courses/maths"))


@pytest.mark.parametrize("how", [{"respond": None}, {"seconds": 4, "answers": 31}])
def test_giving_up_and_instant_guesses_earn_nothing(tess, ada, how):
    practise(ada, **how)
    today = ada.my_practice_credit("maths").today
    assert (today.counts, today.questions, today.minutes) == (False, 2, 2)


def test_ticking_ones_own_marks_earns_nothing(school, tess, ada):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    for _ in range(3):
        attempt = ada.next("maths", ahead=True)
        school.clock.advance(minutes=2)
        ada.answer(attempt.id, {"answer": "It joins."})
        ada.mark(attempt.id, {"answer": [True, True]})
    assert days(ada) == []


def test_homework_is_not_practice(school, tess, ada):
    homework = set_assignment(tess, "sum")
    for _ in range(2):
        attempt = ada.try_question("maths", homework, "sum")
        school.clock.advance(minutes=2)
        ada.answer(attempt.id, product(attempt))
    assert days(ada) == []


def test_questions_left_open_together_share_their_time(school, tess, ada):
    practise(ada, 1, seconds=1)
    past = ada.history("maths").attempts[0].id
    opened = [ada.another(past), ada.next("maths", ahead=True)]
    school.clock.advance(minutes=30)
    for attempt in opened:
        ada.answer(attempt.id, right(attempt))
    assert days(ada) == []


def test_one_sitting_is_one_day_whatever_the_hour_or_the_learners_settings(school, tess, ada):
    school.clock.advance(minutes=17 * 60 + 50)  # 03:50, ten minutes before the day turns
    practise(ada, 4)
    ada.set_zone("Pacific/Kiritimati")
    ada.change_study_settings("maths", daily_minutes=5)
    practise(ada, 12)
    assert days(ada) == [2]
    assert ada.my_practice_credit("maths").today.counts_from.hour == 9
    school.clock.advance(minutes=6 * 60)
    practise(ada)
    assert days(ada) == [2, 3]


def test_with_nothing_due_practising_ahead_counts_and_today_says_so(school, tess, ada):
    practise(ada)
    school.clock.advance(days=1)
    while attempt := ada.next("maths"):
        ada.answer(attempt.id, right(attempt))
    assert "Practising ahead counts" in text(signed_in(school, ada).get("/courses/maths"))
    practise(ada)
    assert days(ada) == [2, 3]


def test_the_score_is_by_week_and_asks_only_for_the_days_that_one_had(school, tess, ada):
    set_goal(tess, weeks=4, breaks=[2])
    for _ in range(3):  # one day more than the goal, which no later week gets
        practise(ada)
        school.clock.advance(days=1)
    assert score(ada) == 1
    bo = school.person("Bo")  # on Thursday
    school.clock.advance(days=11)
    practise(ada)
    assert score(ada) == 1  # the week is not over
    school.clock.advance(days=30)
    assert [week.asked for week in ada.my_practice_credit("maths").weeks] == [2, 0, 2, 2]
    assert [week.asked for week in bo.my_practice_credit("maths").weeks] == [1, 0, 2, 2]
    assert (score(ada), score(bo)) == (0.5, 0)
    assert ada.my_practice_credit("maths").today is None


def test_a_week_before_any_topic_opens_asks_for_nothing(school, tess, ada):
    school.write({"course.yaml": COURSE.replace("title: Sums", "title: Sums, opens: 2026-03-09")})
    school.clock.advance(days=8)
    assert [week.asked for week in ada.my_practice_credit("maths").weeks] == [0, 2]


def test_earned_days_outlive_a_stricter_goal_and_a_void_and_an_easier_goal_adds(school, tess, ada):
    practise(ada)
    school.clock.advance(days=1)
    practise(ada, 1)
    set_goal(tess, questions=9)
    tess.publish("maths", "sum", SUM.replace("  b: randint", "  c: randint(1, 2)\n  b: randint"))
    tess.regrade("maths", "sum", apply=True, void=True)
    assert days(ada) == [2]
    set_goal(tess, questions=1, minutes=1)
    assert days(ada) == [2, 3]


def test_storing_the_tallies_in_mid_sitting_changes_nothing(school, tess, ada):
    for _ in range(2):
        for _ in range(2):
            practise(ada, 1)
            school.clock.advance(minutes=5)
            school.http.portal.call(tallies.catch_up, school.database, "maths", school.clock())
        school.clock.advance(days=1)
    assert (days(ada), score(ada)) == ([2, 3], 1)


def test_a_goal_needs_a_start_and_its_form_keeps_what_was_typed(school, tess):
    with pytest.raises(BadInput, match="first day"):
        set_goal(tess, start=None)
    form = {"days": "3", "start": "2026-03-02", "weeks": "10", "breaks": "6, 11"}
    refused = signed_in(school, tess).post("/courses/maths/teach/gradebook/practice", data=form)
    assert "from 1 to 10" in text(refused) and 'value="6, 11"' in refused.text
