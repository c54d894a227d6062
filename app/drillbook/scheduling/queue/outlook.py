"""An estimate of what is left of the day, in the order in which the queue will give it."""

from itertools import islice
from typing import NamedTuple

from drillbook.scheduling.queue.choice import Queue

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
    """Supposes that every answer is right."""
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
    unseen = [question.id for question in islice(queue.syllabus.members(queue.unseen), _MOST)]
    new = fit(unseen[: max(queue.exam_quota() - agenda.new, 0)], budget)
    due = fit([row[0] for row in queue.rank("due", _MOST)], budget)
    if next(queue.next_new(pressed=False), None) is not None:
        new += fit(unseen[: max(queue.goals.new_per_day - agenda.new, 0)], budget)
    early = fit([row[0] for row in queue.rank("exam", _MOST)], budget) if queue.final_days else 0
    if not taken:  # a visit to a prerequisite, or a retest in overtime
        return Outlook(retests=1, seconds=60)
    return Outlook(missed + due + early, retests, new, spent - agenda.seconds, due)
