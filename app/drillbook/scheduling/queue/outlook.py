"""Estimates of the work ahead: what is left of the day, coming reviews, and the minutes needed."""

from collections.abc import Mapping
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from drillbook.scheduling.model.estimates import Learner
from drillbook.scheduling.queue import exam, workload
from drillbook.scheduling.queue.choice import Queue
from drillbook.scheduling.queue.lectures import FIRST_SHARE
from drillbook.scheduling.queue.workload import NewItems, Scheduled
from drillbook.scheduling.records import Card

_MOST = 2000
"""Items of one kind that are looked at."""


class Outlook(NamedTuple):
    reviews: int = 0
    retests: int = 0
    new: int = 0
    seconds: float = 0.0
    due: int = 0
    """How many of `reviews` were due before the day began."""


def outlook(queue: Queue) -> Outlook:
    """Follows the queue's order, and supposes that every answer is right."""
    if queue.choose() is None:
        return Outlook()
    agenda, budget = queue.agenda, 60 * queue.goals.minutes
    taken = set(queue.missed())
    missed, spent = len(taken), queue.committed_seconds()

    def fit(items: list[int], limit: float) -> int:
        nonlocal spent
        before = len(taken)
        for item in items:
            if item not in taken and spent < limit:
                taken.add(item)
                spent += queue.seconds_for(item)
        return len(taken) - before

    owed = (
        queue.retest_item(name, retest)
        for name, retest in agenda.retests.items()
        if retest.due_day <= queue.today
    )
    retests = fit([item for item in owed if item is not None], budget)
    this_week = queue.unseen & queue.lectures.current
    in_order = chain(*map(queue.syllabus.members, (this_week, queue.unseen & ~this_week)))
    unseen = [question.id for question in islice(in_order, _MOST)]
    if queue.last_days:
        new = fit(unseen, budget)
    else:
        first = max(queue.lectures.quota(queue.unseen, agenda.new) - agenda.new, 0)
        new = fit(unseen[:first], FIRST_SHARE * budget)
    due = fit([row[0] for row in queue.rank("due", _MOST)], budget)
    new += fit(unseen[: max(queue.new_quota() - agenda.new, 0)], budget)
    if next(queue.next_new(pressed=False), None) is not None:
        new += fit(unseen[: max(queue.goals.new_per_day - agenda.new, 0)], budget)
    early = fit([row[0] for row in queue.rank("exam", _MOST)], budget) if queue.final_weeks else 0
    if not taken:  # a visit to a prerequisite, or a retest in overtime
        return Outlook(retests=1, seconds=60)
    return Outlook(missed + due + early, retests, new, spent - agenda.seconds, due)


def review_days(queue: Queue, due_days: Mapping[int, int]) -> dict[int, int]:
    """The day on which to expect each item's review, given the day on which it is due."""

    @cache
    def promised(day: int) -> int:
        return exam.review_day(queue.records, queue.syllabus, queue.goals, day, queue.today)

    return {item: promised(day) for item, day in due_days.items()}


class CoverageGoal(NamedTuple):
    """So many items are to be met before a day, which takes about so many minutes a day."""

    items: int
    day: int
    minutes: int


def for_exam(queue: Queue, cards: Mapping[int, Card]) -> CoverageGoal | None:
    """None without an exam ahead, or with nothing left to meet."""
    if queue.days_to_exam is None:
        return None
    day = queue.today + queue.days_to_exam
    unseen = exam.unseen_before(queue.records, queue.syllabus, day)
    return (
        CoverageGoal(unseen.bit_count(), day, _daily_minutes(queue, cards, unseen, day))
        if unseen
        else None
    )


def to_catch_up(queue: Queue, cards: Mapping[int, Card]) -> CoverageGoal | None:
    """The items of past lectures. The minutes allow for the topics that open meanwhile."""
    behind, day = queue.unseen & queue.lectures.past, queue.lectures.catch_up_day
    if not behind:
        return None
    coming = sum(opening.items for opening in queue.syllabus.openings if opening.end_day <= day)
    unseen = exam.unseen_before(queue.records, queue.syllabus, day) & coming
    return CoverageGoal(behind.bit_count(), day, _daily_minutes(queue, cards, behind | unseen, day))


def _daily_minutes(queue: Queue, cards: Mapping[int, Card], unseen: int, end_day: int) -> int:
    syllabus, shut = queue.syllabus, queue.lectures.shut
    parts = [(queue.today, ~shut), *((o.first_day, o.items & shut) for o in syllabus.openings)]
    batches = [
        NewItems(first, end_day, queue.agenda.seconds_for(syllabus.minutes(unseen & items)) / 60)
        for first, items in parts
    ]
    scheduled = [
        Scheduled(card.due_day, card.memory, queue.seconds_for(item) / 60)
        for item, card in cards.items()
        if card.days and queue.allowed(item)
    ]
    # A day whose minutes are used up is not counted on.
    used_up = queue.agenda.seconds >= 60 * queue.goals.minutes
    first_day, success = queue.today + used_up, queue.records.own(Learner).success
    return workload.daily_minutes(first_day, batches, scheduled, queue.goals.target, success)
