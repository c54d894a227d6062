"""FSRS-6 with its published default parameters, on calendar days.

Ratings are FSRS's own, from 1 (again) to 4 (easy). One between hard and good is allowed too: the
formulas are continuous there, which is how a pass that may have been luck is counted.
"""

from math import exp
from typing import NamedTuple

AGAIN, HARD, GOOD, EASY = 1, 2, 3, 4

# fmt: off
W = (
    0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
    1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
)
# fmt: on
_DECAY = -W[20]
_FACTOR: float = 0.9 ** (1 / _DECAY) - 1
_MIN_STABILITY = 0.001


class Memory(NamedTuple):
    """`stability` is the number of days until recall falls to 90%; `difficulty` is 1 to 10."""

    stability: float
    difficulty: float


def retrievability(stability: float, days: float) -> float:
    """The chance of recall so many days after the last review."""
    recall: float = (1 + _FACTOR * days / stability) ** _DECAY
    return recall


def days_until(stability: float, recall: float) -> float:
    """The inverse of `retrievability`."""
    days: float = stability / _FACTOR * (recall ** (1 / _DECAY) - 1)
    return days


def first_memory(rating: float) -> Memory:
    """The memory left by the first review."""
    if HARD < rating < GOOD:
        stability = W[1] * (W[2] / W[1]) ** (rating - HARD)
    else:
        stability = W[int(rating) - 1]
    return Memory(stability, min(max(_first_difficulty(rating), 1.0), 10.0))


def next_memory(memory: Memory, rating: float, days: int) -> Memory:
    """The memory after a review that comes `days` calendar days after the previous one."""
    stability, difficulty = memory
    if days < 1:
        growth = exp(W[17] * (rating - GOOD + W[18])) * stability ** -W[19]
        stability *= growth if rating == AGAIN else max(growth, 1.0)
    elif rating == AGAIN:
        relearned = (
            W[11]
            * difficulty ** -W[12]
            * ((stability + 1) ** W[13] - 1)
            * exp(W[14] * (1 - retrievability(stability, days)))
        )
        stability = min(relearned, stability / exp(W[17] * W[18]))
    else:
        ease = W[16] if rating == EASY else W[15] ** (GOOD - rating)
        spacing = exp(W[10] * (1 - retrievability(stability, days))) - 1
        stability *= 1 + exp(W[8]) * (11 - difficulty) * stability ** -W[9] * spacing * ease
    difficulty -= W[6] * (rating - GOOD) * (10 - difficulty) / 9
    difficulty += W[7] * (_EASIEST - difficulty)
    return Memory(max(stability, _MIN_STABILITY), min(max(difficulty, 1.0), 10.0))


def _first_difficulty(rating: float) -> float:
    return W[4] - exp(W[5] * (rating - 1)) + 1


_EASIEST = _first_difficulty(EASY)
