"""How many minutes a day it takes to meet new items in time, and keep up with the reviews."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import NamedTuple

from drillbook.scheduling.model import fsrs
from drillbook.scheduling.model.estimates import Learner
from drillbook.scheduling.model.fsrs import Memory

_FURTHEST = 366
"""Days that are looked ahead. A later deadline is taken to be on the last of them."""
_REVIEWS_FOR_A_MISS = 3
"""A miss costs about so many more answers in the following days."""


class NewItems(NamedTuple):
    """New items to be met from `first_day` on, and before `end_day`."""

    first_day: int
    end_day: int
    minutes: float


class Scheduled(NamedTuple):
    """An item that has been met."""

    due_day: int
    memory: Memory
    minutes: float


def daily_minutes(
    today: int,
    batches: Iterable[NewItems],
    scheduled: Iterable[Scheduled],
    target: float,
    success: float,
) -> int:
    """The fewest that will do, for a learner with this rate of `success`."""
    work = sorted(
        (min(max(end - today, 1), _FURTHEST), max(first - today, 0), minutes)
        for first, end, minutes in batches
        if minutes and first - today < _FURTHEST
    )
    if not work:
        return 0
    days, cost = work[-1][0], _cost(success)
    reviews = [0.0] * days
    for due_day, memory, minutes in scheduled:
        for day in _review_days(memory, max(due_day - today, 0), days, target):
            reviews[day] += cost * minutes
    later = _gaps(days, target)
    enough = ceil(sum(reviews) + cost * (1 + len(later)) * sum(minutes for *_, minutes in work)) + 1
    return bisect_left(
        range(enough), True, key=lambda budget: _fits(budget, work, list(reviews), later, cost)
    )


def at_even_pace(batches: Sequence[NewItems], target: float) -> list[float]:
    """For the days of each batch, a usual learner's daily minutes: its items, and all reviews."""
    gaps, cost = [0, *_gaps(_FURTHEST, target)], _cost(Learner().success)

    def load(batch: NewItems, first: int, end: int) -> float:
        """What a batch asks between two days."""
        overlaps = (min(end, batch.end_day + g) - max(first, batch.first_day + g) for g in gaps)
        days = sum(max(overlap, 0) for overlap in overlaps)
        return cost * batch.minutes * days / (batch.end_day - batch.first_day)

    return [sum(load(b, first, end) for b in batches) / (end - first) for first, end, _ in batches]


def _cost(success: float) -> float:
    return 1 + _REVIEWS_FOR_A_MISS * (1 - success)


def _gaps(days: int, target: float) -> list[int]:
    """The days from meeting an item to each of its reviews."""
    first = fsrs.first_memory(fsrs.GOOD)
    return list(_review_days(first, _interval(first, target), days, target))


def _fits(
    budget: int,
    work: Sequence[tuple[int, int, float]],
    reviews: list[float],
    later: Sequence[int],
    cost: float,
) -> bool:
    """Each day does its reviews, and then the new items with the nearest deadline."""
    left, backlog = [cost * minutes for *_, minutes in work], 0.0
    for day, due in enumerate(reviews):
        spare, backlog = max(budget - backlog - due, 0), max(backlog + due - budget, 0)
        for index, (end, first, _) in enumerate(work):
            if left[index] and first <= day:
                done = min(spare, left[index])
                spare, left[index] = spare - done, left[index] - done
                for gap in later:
                    if day + gap < len(reviews):
                        reviews[day + gap] += done
                if left[index] and day + 1 >= end:
                    return False
    return True


def _interval(memory: Memory, target: float) -> int:
    return max(round(fsrs.days_until(memory.stability, target)), 1)


def _review_days(memory: Memory, day: int, end: int, target: float) -> Iterator[int]:
    """From `day` on, if every review is passed."""
    while day < end:
        yield day
        memory = fsrs.next_memory(memory, fsrs.GOOD, _interval(memory, target))
        day += _interval(memory, target)
