"""How an exam date changes the order of new items and reviews.

An item met once is largely forgotten within weeks, so due reviews go first for most of a term. Met
in the last few days, it lasts until the exam, and adds more than a review of what is known already.
`benchmarks/exam_dates.py` measures the effect.
"""

from math import ceil

from drillbook.scheduling.model.estimates import Learner
from drillbook.scheduling.queue.agenda import Agenda, Goals
from drillbook.scheduling.queue.syllabus import Syllabus
from drillbook.scheduling.records import Records

FINAL_WEEKS = 42
"""In so many days before an exam, spare minutes go to what would be forgotten on the day."""
LAST_DAYS = 4
"""In so many days before an exam, items not yet met go before reviews."""
_SPARE_DAYS = 7
"""New items should all be met so long before the exam, to leave time for their reviews."""


def new_quota(unseen: int, days_to_exam: int) -> int:
    """The new items a day that meet all of them in time."""
    return ceil(unseen / max(days_to_exam - _SPARE_DAYS, ceil(days_to_exam / 4), 1))


def unseen_before(records: Records, syllabus: Syllabus, day: int) -> int:
    """The items still to be met, without topics that open on that day or later."""
    coverage = syllabus.coverage(records)
    later = sum(opening.items for opening in syllabus.openings if opening.first_day >= day)
    return syllabus.everything & ~(coverage.seen | coverage.aside | later)


def review_day(records: Records, syllabus: Syllabus, goals: Goals, due_day: int, today: int) -> int:
    """The day to promise for a review. It is later than `due_day` if new items may go first."""
    if goals.exam_day is None or not 0 <= goals.exam_day - due_day <= LAST_DAYS:
        return due_day
    unseen = unseen_before(records, syllabus, goals.exam_day)
    tries = 2 - records.own(Learner).success  # a miss is asked once more
    seconds = records.own(Agenda).seconds_for(tries * syllabus.minutes(unseen))
    first = max(goals.exam_day - LAST_DAYS, today + 1)
    return max(due_day, min(first + round(seconds / (60 * goals.minutes)), goals.exam_day + 1))
