"""Moodle's rules of partial credit for an order, so that an imported question grades the same."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Literal

Rule = Literal["place", "next", "next-or-end", "neighbours", "pairs", "longest", "run", "distance"]


def credit(rule: Rule, places: Sequence[int]) -> float:
    """The score of an order of all the steps; `places` gives each one's right place, from 0."""
    n = len(places)
    match rule:
        case "place":
            return sum(at == place for at, place in enumerate(places)) / n
        case "next":
            return _links(places) / (n - 1)
        case "next-or-end":
            return _links([*places, n]) / n
        case "neighbours":
            return (_links([-1, *places]) + _links([*places, n])) / (2 * n)
        case "pairs":
            return sum(a < b for a, b in combinations(places, 2)) / (n * (n - 1) / 2)
        case "longest":
            return _longest_rise(places, reach=n) / n
        case "run":
            return _longest_rise(places, reach=1) / n
        case "distance":
            return sum(n - 1 - abs(at - place) for at, place in enumerate(places)) / (n * (n - 1))


def _links(places: Sequence[int]) -> int:
    return sum(b == a + 1 for a, b in pairwise(places))


def _longest_rise(places: Sequence[int], reach: int) -> int:
    """The most steps that rise by at most `reach` at a time. One alone counts for nothing."""
    ending: dict[int, int] = {}
    for place in places:
        before = (length for end, length in ending.items() if 0 < place - end <= reach)
        ending[place] = 1 + max(before, default=0)
    longest = max(ending.values())
    return longest if longest > 1 else 0
