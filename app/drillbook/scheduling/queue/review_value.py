"""What a review is worth: the recall that it adds on a later day, for each minute that it takes."""

from drillbook.scheduling.model import fsrs, recall
from drillbook.scheduling.model.regression import sigmoid
from drillbook.scheduling.records import Card

HORIZON = 30
"""Unless an exam is near, the later day is so many days away."""


def gain(card: Card, today: int, horizon: int) -> float:
    """The recall that a review today adds `horizon` days from now, per answer that it takes."""
    if not card.days:
        return 0.0
    gap, now = today - card.last_day, recall.recall(card, today)
    passed = fsrs.next_memory(card.memory, fsrs.GOOD, gap)
    relearnt = fsrs.next_memory(fsrs.next_memory(card.memory, fsrs.AGAIN, gap), fsrs.GOOD, 0)
    # The low level that a miss leaves ends once the item is passed.
    level = max(card.level, 0) if card.just_missed else card.level
    if_passed, if_missed = (
        sigmoid(recall.fsrs_log_odds(memory.stability, horizon) + level)
        for memory in (passed, relearnt)
    )
    later = now * if_passed + (1 - now) * if_missed
    # A miss is asked once more.
    return (later - recall.recall(card, today + horizon)) / (2 - now)
