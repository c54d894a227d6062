"""What wrong answers have in common.

Learners get different numbers, so one mistake seldom gives the same answer twice. Wrong numbers
are therefore also compared with simple formulas in the right answer and the parameters.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from drillbook.stats.items import Floats

_MAX_PARAMETERS = 8
_TOLERANCE = 0.005
_MIN_ANSWERS, _MIN_SHARE = 3, 0.2
"""For a formula. Among so many, one fits a few answers by chance."""
_LISTED = 5


class WrongResponse(NamedTuple):
    """A wrong answer. `value` and `right` are NaN unless it is a number."""

    learner: int
    text: str
    value: float
    right: float
    params: Mapping[str, float]


class Pattern(NamedTuple):
    text: str
    formula: bool
    """`text` is a formula that gives these answers, rather than the answer itself."""
    answers: int
    learners: int


def wrong_answer_patterns(slips: Sequence[WrongResponse]) -> list[Pattern]:
    """Those that two learners or more share, commonest first. An answer counts for one only."""
    typed = defaultdict(set)
    for row, slip in enumerate(slips):
        typed[slip.text].add(row)
    candidates = {(text, False): rows for text, rows in typed.items() if len(rows) > 1}
    given = np.array([slip.value for slip in slips])
    with np.errstate(all="ignore"):
        for text, values in _formulas(slips):
            fits = np.isfinite(values) & (np.abs(given - values) <= _TOLERANCE * np.abs(values))
            candidates[text, True] = set(np.flatnonzero(fits).tolist())

    found: list[Pattern] = []
    while candidates and len(found) < _LISTED:
        text, formula = max(candidates, key=lambda key: len(candidates[key]))
        rows = candidates.pop((text, formula))
        learners = len({slips[row].learner for row in rows})
        by_chance = formula and len(rows) < max(_MIN_ANSWERS, _MIN_SHARE * len(slips))
        if learners > 1 and not by_chance:
            found.append(Pattern(text, formula, len(rows), learners))
            candidates = {key: left for key, old in candidates.items() if (left := old - rows)}
    return found


def _formulas(slips: Sequence[WrongResponse]) -> Iterator[tuple[str, Floats]]:
    """The simplest first, since the first of equals is reported."""
    right = np.array([slip.right for slip in slips])
    names = list(slips[0].params)[:_MAX_PARAMETERS] if slips else []
    params = [(n, np.array([slip.params.get(n, np.nan) for slip in slips], float)) for n in names]
    yield from params
    yield from (("-answer", -right), ("1 - answer", 1 - right), ("1 / answer", 1 / right))
    yield from (("answer + 1", right + 1), ("answer - 1", right - 1))
    yield from (("answer^2", right**2), ("sqrt(answer)", np.sqrt(right)))
    for factor in (2, 10, 100):
        yield from ((f"answer * {factor}", right * factor), (f"answer / {factor}", right / factor))
    for a, x in params:
        yield from ((f"answer * {a}", right * x), (f"answer / {a}", right / x))
    for (a, x), (b, y) in combinations(params, 2):
        yield from ((f"{a} + {b}", x + y), (f"{a} * {b}", x * y))
    for (a, x), (b, y) in permutations(params, 2):
        yield from ((f"{a} - {b}", x - y), (f"{a} / {b}", x / y))
        yield f"{a} / ({a} + {b})", x / (x + y)
