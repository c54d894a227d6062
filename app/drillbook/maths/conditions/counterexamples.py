"""Find a point at which one condition holds and another does not.

Each variable in turn takes every value at which a boundary lies, and one value between each two.
An irrational value is a narrow interval, and a term that may be zero on it counts as zero.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.intervals import Interval, Intervals, Undefined, Unsettled, enclose
from drillbook.maths.algebra.lowering import variable
from drillbook.maths.algebra.terms import MathsTerm, elementwise, numeral, subterms
from drillbook.maths.conditions.boundaries import NEARLY, PRECISION, Boundaries
from drillbook.maths.conditions.logic import Condition, Junction, gaps, holds
from drillbook.maths.conditions.roots import roots_along
from drillbook.maths.syntax.tree import MathsError

ALWAYS, NEVER = Junction(True, ()), Junction(False, ())

_ROUGHLY = Fraction(1, 10**10)  # how well an author's rounded number places a root
_WIDTHS = [Fraction(1, 10**digits) for digits in (14, 12, 9, 6)]  # tried for a root found in floats
# Polynomials do not say where other curves lie, so a variable also takes these values.
_SPREAD = [Fraction(text) for text in ("0", "0.73", "-1.37", "2.9", "-7.3", "41.3")]
_SMALL_COUNTS = range(13)


class Coordinate(NamedTuple):
    value: Fraction
    radius: Fraction = Fraction()


Point = dict[str, Coordinate]


class Difference(NamedTuple):
    point: Point
    first_holds: bool


def difference(space: Space, one: Condition, other: Condition, budget: Budget) -> Difference | None:
    """Raises MathsError if that takes too much work."""
    compared = list(dict.fromkeys([*gaps(one), *gaps(other)]))
    names = [name for name in space.domains if any(name in gap.free for gap in compared)]
    work, settled, found = sum(gap.size for gap in compared), False, []
    with np.errstate(all="ignore"):
        for point in _points(space, names, compared, budget):
            budget.spend(3 * work + 20)
            with suppress(Unsettled):
                truths = _truths(point, PRECISION, one, other)
                if truths[0] != truths[1]:  # `tanh(x) - 1` soon looks like zero
                    budget.spend(8 * work)
                    truths = _truths(point, 8 * PRECISION, one, other)
                settled = True
                if truths[0] != truths[1]:
                    found.append(Difference(point, truths[0]))
                    if len(found) > 2 or not any(each.radius for each in point.values()):
                        break
    if not settled:
        raise MathsError("The numbers in this are too large to compare.")
    return min(found, key=lambda each: sum(c.radius for c in each.point.values()), default=None)


class _Signs(Intervals):
    """Takes a value that cannot be told from zero as zero, so that a root lies on its boundary."""

    def compute(self, term: MathsTerm, args: list[Any]) -> Any:
        if term.op == "name":
            value, radius = self.point[term.text]
            low, high = (enclose(value + way * radius, self.precision) for way in (-1, 1))
            return Interval((low.ends[0], high.ends[1]), self.precision)
        if term.op == "floor" and (whole := args[0].whole_inside()) is not None:
            return enclose(Fraction(whole), self.precision)
        result = super().compute(term, args)
        return result if term.shape or result.side else enclose(Fraction(), self.precision)

    def sign(self, term: MathsTerm) -> int | None:
        try:
            side: int = self.value(term).side
        except Undefined:
            return None
        return side


def _truths(point: Point, precision: int, *conditions: Condition) -> list[bool]:
    sign = cache(_Signs(point, {}, precision).sign)
    return [holds(each, sign) for each in conditions]


def _points(
    space: Space, names: list[str], compared: list[MathsTerm], budget: Budget
) -> Iterator[Point]:
    guards = [each for gap in compared for each in (*gap.edges, *gap.poles, gap) if each.free]
    guards = sorted(dict.fromkeys([*guards, *_domain_ends(space, names)]), key=lambda t: t.size)
    rough = any(part.op == "rough" for part in subterms(*compared))
    cells = _Cells(space, names, guards, budget, _ROUGHLY if rough else NEARLY)
    yield from cells.points({})
    if cells.boundaries.others and len(names) > 1:  # a curve may run along the last variable
        yield from _Cells(space, names[::-1], guards, budget, cells.closeness).points({})


def _domain_ends(space: Space, names: list[str]) -> Iterator[MathsTerm]:
    for name in names:
        domain = space.domains[name]
        for end in filter(math.isfinite, (domain.low, domain.high)):
            yield elementwise("+" if end < 0 else "-", variable(name, domain), numeral(abs(end)))


class _Cells:
    def __init__(
        self,
        space: Space,
        names: list[str],
        guards: list[MathsTerm],
        budget: Budget,
        closeness: Fraction,
    ) -> None:
        self.space, self.names, self.budget, self.closeness = space, names, budget, closeness
        self.boundaries = Boundaries(names, guards, budget)

    def points(self, so_far: Point) -> Iterator[Point]:
        if len(so_far) == len(self.names):
            yield so_far
            return
        name = self.names[len(so_far)]
        for coordinate in self._coordinates(name, so_far):
            yield from self.points(so_far | {name: coordinate})

    def _coordinates(self, name: str, so_far: Point) -> list[Coordinate]:
        domain, others = self.space.domains[name], self.boundaries.others
        roots = self._roots(name, so_far)
        if domain.whole:
            near = {math.floor(root.value) + step for root in roots for step in (-1, 0, 1, 2)}
            near |= {*_SMALL_COUNTS} if others or len(self.names) > 1 else set()
            found = [Coordinate(Fraction(each)) for each in sorted(near)]
        else:
            found = roots + [Coordinate(each) for each in _between(roots)]
            if any(name in each.free for each in others):
                found += map(Coordinate, _SPREAD)
        low, high = (
            Fraction(repr(e)) if math.isfinite(e) else e for e in (domain.low, domain.high)
        )
        inside = {c for c in found if low < c.value - c.radius and c.value + c.radius < high}
        return sorted(inside, key=lambda c: (c.radius, c.value.denominator, abs(c.value), -c.value))

    def _roots(self, name: str, so_far: Point) -> list[Coordinate]:
        """In order, and with those that cannot be told apart as one."""
        blur = max((c.radius / (abs(c.value) or 1) for c in so_far.values()), default=Fraction())
        inexact = self.boundaries.rounded or blur
        width = min(max(blur, self.closeness), _WIDTHS[-1]) if inexact else NEARLY**3
        roots = []
        for value, rational in self.boundaries.roots([c.value for c in so_far.values()]).items():
            if rational and not (inexact and value.denominator + abs(value.numerator) > 10**9):
                roots.append(Coordinate(value))
            elif inexact and abs(value) < NEARLY:  # zero, but for rounding
                roots.append(Coordinate(Fraction()))
            elif not (inexact and abs(value) > 1 / NEARLY**2):  # or infinite, but for rounding
                roots.append(Coordinate(value, abs(value) * width))
        known = {*so_far, name}
        if terms := [t for t in self.boundaries.others if name in t.free and t.free <= known]:
            fixed = {n: _float(c.value) for n, c in so_far.items()}
            along = variable(name, self.space.domains[name])
            marks = [_float(root.value) for root in roots]
            for term, root in roots_along(along, terms, fixed, marks, self.budget):
                roots.append(self._enclosed(term, name, root, so_far))
        self.budget.spend(len(roots) ** 2 / 2)
        return _distinct(roots)

    def _enclosed(
        self, term: MathsTerm, name: str, root: float, so_far: Mapping[str, Any]
    ) -> Coordinate:
        """A root that floats found: exact if it is a short decimal, else where the sign changes."""

        def sign(value: Fraction) -> int | None:
            self.budget.spend(30 + 6 * term.size)
            with suppress(Unsettled):
                return _Signs({**so_far, name: Coordinate(value)}, {}, PRECISION).sign(term)
            return None

        value, short = Fraction(root), Fraction(f"{root:.4f}")
        if abs(value - short) < 1e-6 and not sign(short):
            return Coordinate(short)
        for width in _WIDTHS:
            radius = width * abs(value)
            ends = sign(value - radius), sign(value + radius)
            if ends[0] != ends[1] and 0 not in ends:
                return Coordinate(value, radius)
        return Coordinate(value)


def _float(value: Fraction) -> float:
    return float(max(min(value, Fraction(10**300)), Fraction(-(10**300))))


def _distinct(roots: list[Coordinate]) -> list[Coordinate]:
    """Of roots that overlap, the narrowest stays, unless two that are exact differ."""
    kept: list[Coordinate] = []
    for root in sorted(set(roots), key=lambda each: (each.radius, each.value)):
        if all(abs(root.value - other.value) > root.radius + other.radius for other in kept):
            kept.append(root)
    return sorted(kept)


def _between(roots: Sequence[Coordinate]) -> Iterator[Fraction]:
    """A short decimal in each stretch that the roots leave."""
    if not roots:
        yield Fraction()
        return
    yield Fraction(math.ceil(roots[0].value - 2 * roots[0].radius) - 1)
    yield Fraction(math.floor(roots[-1].value + 2 * roots[-1].radius) + 1)
    for left, right in pairwise(roots):
        low, high = left.value + left.radius, right.value - right.radius
        middle, margin, scale = (low + high) / 2, (high - low) / 4, 1
        while abs(Fraction(round(middle * scale), scale) - middle) > margin:
            scale *= 10
        yield Fraction(round(middle * scale), scale)
