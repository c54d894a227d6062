"""When a card falls due: the day on which its recall drops to the target, or a quiet one near."""

from collections.abc import Callable
from dataclasses import replace
from math import log
from zlib import crc32

from drillbook.scheduling.model import fsrs, recall
from drillbook.scheduling.model.estimates import Skill
from drillbook.scheduling.records import Card, Records

LEEWAY = 3
"""The model may shorten or stretch FSRS's interval by this factor at most."""
MAX_DAYS = 3650
_SPREAD = 0.15
_MAX_SPREAD = 3
_LEAST_CHANCE = 0.05


def interval(log_odds: Callable[[float], float], stability: float, target: float) -> int:
    """The whole number of days nearest to where `log_odds` falls to the target."""
    plain = fsrs.days_until(stability, max(target, 0.01))
    low = min(max(round(plain / LEEWAY), 1), MAX_DAYS)
    high = min(max(round(plain * LEEWAY), 1), MAX_DAYS)
    wanted = log(target / (1 - target))
    while low < high:
        middle = (low + high) // 2
        if log_odds(middle + 0.5) > wanted:
            low = middle + 1
        else:
            high = middle
    return low


def spread(records: Records, today: int, days: int, seed: str) -> int:
    """The day with the fewest reviews among those about `days` ahead. The seed breaks ties."""
    reach = min(round(days * _SPREAD - 0.2), _MAX_SPREAD)
    if not reach:
        return today + days
    first, last = today + days - reach, today + days + reach
    load = records.load(first, last)
    return min(
        range(first, last + 1), key=lambda day: (load.get(day, 0), crc32(b"%d %a" % (day, seed)))
    )


def schedule(
    records: Records, item: int, topic: str, target: float, if_perfect: Card | None = None
) -> None:
    """Sets the due day of a card that has just been answered.

    `if_perfect` is the card that full marks would have left: a weaker pass never outlasts it,
    whatever the model has learnt.
    """
    card = records.card(item)
    log_odds = recall.forecast(records, item, topic, card)
    days = 1
    if card.last_rating > fsrs.AGAIN:
        days = interval(log_odds, card.stability, target)
        if if_perfect and days > 1:
            best = recall.forecast(records, item, topic, if_perfect)
            days = min(days, interval(best, if_perfect.stability, target))
    expected = log_odds(days)
    if card.just_missed:
        # FSRS supposes that a miss is relearnt. Until a pass shows that, expect no more than of
        # an item that the learner has not met, nor than their last few answers in the topic gave.
        expected = min(expected, recall.first_sight_log_odds(records, item, topic, card.last_day))
        if topic:
            lately = min(max(records.own(Skill, topic).success, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
            expected = min(expected, log(lately / (1 - lately)))
    card.level = expected - recall.fsrs_log_odds(card.stability, days)
    card.due_day = spread(records, card.last_day, days, f"{item} {card.days}")


def after_full_marks(card: Card, day: int) -> Card:
    perfect = replace(card)
    recall.begin_day(perfect, day, fsrs.GOOD)
    return perfect
