"""Find the roots of non-polynomial terms along one variable, in floats."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

import numpy as np

from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.calculus import derivative
from drillbook.maths.algebra.evaluation import Array, Floats
from drillbook.maths.algebra.terms import MathsTerm
from drillbook.maths.syntax.tree import MathsError

_SIZES = np.r_[np.arange(0.03, 12, 0.11), 12 * 1.25 ** np.arange(40), 10.0 ** np.arange(-30, 31)]
_GRID = np.r_[_SIZES, -_SIZES, 0, 1e100, -1e100, 1e-100, -1e-100]
_OFFSETS = np.outer([1, -1], 10.0 ** np.arange(-13, 0)).ravel()
_ZOOM, _ZOOMS = np.linspace(0, 1, 513), 7
_MAX_ROOTS = 10  # of one term, nearest to 0 first: a wave has no end of them


def roots_along(
    variable: MathsTerm,
    terms: Sequence[MathsTerm],
    fixed: Mapping[str, float],
    known: Iterable[float],
    budget: Budget,
) -> list[tuple[MathsTerm, float]]:
    """Where each term or its slope changes sign. A term may only touch zero where its slope does.

    Each root refines the grid for the next term, so inner terms must come first.
    """

    def heights(term: MathsTerm, values: Array) -> Array:
        points = {name: np.full(values.size, value) for name, value in fixed.items()}
        floats = Floats(points | {variable.text: values.ravel()}, {}, values.size)
        budget.spend(term.size * (4 + values.size / 200))
        return np.reshape(floats.runs(term), (2, *values.shape))

    found: list[tuple[MathsTerm, float]] = []
    for term in (each for whole in terms for each in _with_slope(whole, variable)):
        marks = np.array([*known, *(root for _, root in found)])[:, None]
        grid = np.unique(np.r_[_GRID, (marks + _OFFSETS * np.fmax(np.abs(marks), 1)).ravel()])
        plain, noisy = heights(term, grid)
        clear = np.isinf(plain) | (np.abs(noisy - plain) < 64 * np.abs(plain))
        grid, signs = grid[clear], np.sign(plain[clear])
        changes = np.flatnonzero(signs[1:] != signs[:-1])
        changes = changes[np.argsort(np.abs(grid[changes]), kind="stable")[:_MAX_ROOTS]]
        low, high, rows = grid[changes], grid[changes + 1], np.arange(len(changes))
        for _ in range(_ZOOMS if len(rows) else 0):
            values = low[:, None] + (high - low)[:, None] * _ZOOM
            crossed = np.sign(heights(term, values)[0]) != signs[changes, None]
            crossed[:, 0], crossed[:, -1] = False, True
            after = crossed.argmax(axis=1)
            low, high = values[rows, after - 1], values[rows, after]
        found += [(term, root) for root in high.tolist()]
    return found


def _with_slope(term: MathsTerm, variable: MathsTerm) -> list[MathsTerm]:
    with suppress(MathsError):
        if variable.text in (slope := derivative(term, variable)).free:
            return [slope, term]
    return [term]
