"""`up_to`: a formula that may differ from the reference by a constant, or by a factor.

The constant or factor is read off at one point, and must then fit everywhere. So a jump, or a
region without a value, is wrong, though the derivatives would agree.
"""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from drillbook.maths.algebra import shapes
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Outcome, compare
from drillbook.maths.algebra.evaluation import Floats
from drillbook.maths.algebra.points import near_kinks, sample
from drillbook.maths.algebra.shapes import entrywise
from drillbook.maths.algebra.terms import MathsTerm, numeral, substitute

UpTo = Literal["constant", "scale"]
CONSTANTS = ("c", "C", "k", "K")


def with_constants(variables: dict[str, str], defined: Iterable[str]) -> dict[str, str]:
    """They are positive, so that `ln(Cx)` has a value wherever `ln(x)` has."""
    return variables | {n: "positive" for n in CONSTANTS if n not in {*variables, *defined}}


def compare_up_to(
    up_to: UpTo,
    space: Space,
    declared: Iterable[str],
    expected: MathsTerm,
    given: MathsTerm,
    budget: Budget,
) -> Outcome:
    """As `compare`. The outcome's values are those after the adjustment."""
    names = list(declared)[: 1 if up_to == "constant" else None]
    point = _shared_point(space, expected, given, nonzero=up_to == "scale")
    if point is None:
        return compare(space, expected, given, budget)
    ours, theirs = expected, given
    for name in names:
        size = numeral(repr(abs(point[name])))
        value = entrywise("neg", size) if point[name] < 0 else size
        ours, theirs = substitute(ours, name, value), substitute(theirs, name, value)
    if up_to == "constant":
        moved = entrywise("+", entrywise("-", given, theirs), ours)
        return compare(space, expected, moved, budget, entrywise("+", expected, ours))
    if expected.shape:
        ours, theirs = (_total(entrywise("*", each, ours)) for each in (ours, theirs))
    return compare(space, expected, entrywise("*", given, entrywise("/", ours, theirs)), budget)


def _total(of: MathsTerm) -> MathsTerm:
    return shapes.reduction("sum", of, None)


def _shared_point(
    space: Space, expected: MathsTerm, given: MathsTerm, *, nonzero: bool
) -> dict[str, float] | None:
    """The tamest point at which both clearly have a value."""

    def among(floats: Floats | None) -> dict[str, float] | None:
        if floats is None:
            return None
        usable = np.ones(floats.count, dtype=bool)
        for term in (expected, given):
            plain, noisy = floats.runs(term).swapaxes(0, 1)
            usable &= np.isfinite(plain).all(axis=0)
            if nonzero:
                usable &= (np.abs(noisy - plain) < 1e-6 * np.abs(plain)).any(axis=0)
        row = usable.argmax()
        return {n: float(v[row]) for n, v in floats.points.items()} if usable[row] else None

    base = sample(space, {})
    with np.errstate(all="ignore"):
        return among(base) or among(near_kinks(space, base, (expected, given)))
