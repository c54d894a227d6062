"""Whole terms before an exam. `benchmarks/exam_dates.py` has a wider sweep."""

import pytest

from drillbook.scheduling import Goals, Queue, day_of, start_of
from drillbook.scheduling.queue.outlook import for_exam
from tests.scheduling.pupil import FIRST_DAY, Pupil
from tests.scheduling.terms import (
    ActR,
    HalfLife,
    PowerLaw,
    course_of,
    newcomer,
    recall_after,
    study_day,
)

COURSE = course_of(80)


@pytest.mark.parametrize("minutes", [8, 20, 60])
@pytest.mark.parametrize("days", [3, 10, 21, 50])
def test_an_exam_date_never_lowers_recall_on_that_day(days, minutes):
    def class_recall(exam_day):
        """Of three learners, since luck alone can move one's by a point or two."""
        goals = Goals(minutes=minutes, exam_day=exam_day)
        return sum(
            recall_after(days, COURSE, goals, forgetting, [seed]).of_beginner
            for seed, forgetting in enumerate((HalfLife, ActR, PowerLaw))
        )

    assert class_recall(FIRST_DAY + days) > class_recall(None)


@pytest.mark.parametrize("days", [6, 21])
def test_with_too_few_minutes_reviews_still_come_by_the_promised_day(days):
    pupil = Pupil(course_of(220), minutes=8, exam_day=FIRST_DAY + days)
    promised, reviews = {}, 0
    for number in range(days):
        pupil.go_to(number)
        due, asked = {item for item, day in promised.items() if day <= pupil.day}, []
        while choice := pupil.next():
            asked.append(choice.item)
            pupil.answer(choice.item)
            reviews += choice.item in promised
            promised[choice.item] = day_of(pupil.due, "UTC")
        # A review is late only if other reviews filled the day.
        assert due <= set(asked) or set(asked) <= due
    assert len(promised) < 220 and (reviews > 30 or days == 6)


@pytest.mark.parametrize("days", [4, 21, 50])
def test_the_minutes_that_are_named_cover_the_course_and_a_third_of_them_does_not(days):
    def met(share):
        learner, records = newcomer(COURSE, HalfLife, 1)
        goals = Goals(exam_day=FIRST_DAY + days)
        needed = for_exam(Queue(records, COURSE, goals, start_of(FIRST_DAY, "UTC")), {}).minutes
        for day in range(FIRST_DAY, FIRST_DAY + days):
            study_day(learner, records, COURSE, goals._replace(minutes=share * needed), day)
        return len(learner.memories)

    assert met(1 / 3) < met(1) == 80
