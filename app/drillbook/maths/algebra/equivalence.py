"""Decide whether two terms are the same function on a question's whole domain.

Floats at many points propose where the two might differ; only interval arithmetic can say that
they do. Between its kinks and poles a formula is analytic, so two that agree to many digits at one
random point of such a piece agree on all of it. One point of every piece is therefore checked too,
which finds differences that floats are too coarse to see.
"""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from drillbook.maths.algebra.budget import Budget, work_of
from drillbook.maths.algebra.domains import BINARY, COUNT, Space
from drillbook.maths.algebra.evaluation import Floats
from drillbook.maths.algebra.intervals import (
    MAX_PRECISION,
    Interval,
    Intervals,
    NearZero,
    Undefined,
    Unsettled,
)
from drillbook.maths.algebra.points import GENERIC, TAME, near_kinks, sample, spread
from drillbook.maths.algebra.shapes import inverts_singular
from drillbook.maths.algebra.terms import MathsTerm
from drillbook.maths.syntax.tree import MathsError

PRECISION = 128  # bits
MAX_PIECES = 32
SPARE_WORK = 15_000  # how much of a budget may go on places where floats are blind
SHORT_WORK = 5_000  # to evaluate a short formula once on each piece that it may have

# `hole`: equal but for isolated points or lines of a continuous domain, where one has no value.
# `gap`: the same at one value of a whole number. `void`: nothing to compare at this point.
Kind = Literal["same", "different", "undefined", "hole", "gap", "void", "unsettled"]
Point = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Outcome:
    """What holds, and a point that shows it. The values are those of the entry that differs."""

    kind: Kind
    point: Point = field(default_factory=dict)
    expected: Interval | None = None
    given: Interval | None = None
    entry: int = 0


def compare(
    space: Space,
    expected: MathsTerm,
    given: MathsTerm,
    budget: Budget,
    where: MathsTerm | None = None,
) -> Outcome:
    """`same`, `different`, `undefined`, `hole` or `gap`, on the part of the domain where `where`
    is defined. That is `expected` unless given. Raises MathsError if no point settles it."""
    where = where or expected
    if given is expected is where and is_ordinary(space, given, budget):
        return Outcome("same")
    return _compare(space, expected, given, where, budget)


def _is_short(space: Space, term: MathsTerm) -> bool:
    work = max(work_of((term,), sizes, arrays=bool(space.arrays)) for sizes in space.sizings())
    return work <= SHORT_WORK / (1 << len(term.edges) + len(term.poles))


def is_ordinary(space: Space, term: MathsTerm, budget: Budget) -> bool:
    """Whether a term is short, and floats show clearly that it has a value at some tame point."""
    if not _is_short(space, term):
        return False
    with np.errstate(all="ignore"):
        runs = budget.sample(space, space.sizings()[0]).runs(term)
        plain, noisy = runs[:, 0, :GENERIC], runs[:, 1, :GENERIC]
        return bool((np.abs(noisy - plain) < 1e-9 * np.abs(plain)).all(axis=0).any())


def try_out(space: Space, term: MathsTerm) -> None:
    """Raises MathsError if a term has no value, or is too much work, even against itself."""
    _compare(space, term, term, term, Budget())


def _compare(
    space: Space, expected: MathsTerm, given: MathsTerm, where: MathsTerm, budget: Budget
) -> Outcome:
    with np.errstate(all="ignore"):
        if space.imaginary:
            return _compare_complex(space, expected, given, where)
        return _Comparison(space, expected, given, where, budget).run()


def _compare_complex(
    space: Space, expected: MathsTerm, given: MathsTerm, where: MathsTerm
) -> Outcome:
    """In floats alone, to about ten digits, since the intervals are real."""
    floats = sample(space, space.sizings()[0])
    excess = _excess(floats, expected, given)
    defined: Any = [np.isfinite(floats.runs(t)[:, 0]).all(axis=0) for t in (where, given)]
    wanted, found = defined
    if not found.any():
        raise MathsError("This does not come to a finite number for any values.")
    # Rounding noise hides everything beside a term as large as `1e30*(x - x)`.
    runs = floats.runs(expected), floats.runs(given)
    noise = np.abs(runs[1][:, 1] - runs[1][:, 0]) - 1e3 * np.abs(runs[0][:, 1] - runs[0][:, 0])
    clear = (noise < 1e-6 * (1e-3 + np.abs(runs[0][:, 0]))).all(axis=0) & wanted
    faults: list[tuple[Kind, Any]] = [
        ("different", wanted & found & (excess > 100)),
        ("undefined", (wanted & ~found)[:GENERIC]),
        ("different", wanted & ~clear.any()),
    ]
    for kind, rows in faults:
        if rows.any():
            row = GENERIC + rows[GENERIC:].argmax() if rows[GENERIC:].any() else rows.argmax()
            return Outcome(
                kind, {n: floats.points[n][..., row] for n in expected.free | given.free}
            )
    if not wanted.any():
        raise MathsError("The numbers in this are too large, or it has no value to compare.")
    return Outcome("same")


def plainly_different(floats: Floats, one: MathsTerm, other: MathsTerm) -> bool:
    """A quick test in floats alone, for where a proof is not needed."""
    with np.errstate(all="ignore"):
        return one.shape != other.shape or bool((_excess(floats, one, other)[:GENERIC] > 1e3).any())


def _excess(floats: Floats, one: MathsTerm, other: MathsTerm) -> Any:
    """At each point, the gap between two terms as a multiple of their rounding noise."""
    a, b = floats.runs(one), floats.runs(other)
    gap = a - b
    size = np.abs(gap[:, 0])
    noise = np.fmax(np.abs(gap[:, 1] - gap[:, 0]), np.abs(a[:, 0]) * 1e-12 + 1e-100)
    excess = size / noise
    return excess[0] if len(excess) == 1 else np.fmax.reduce(excess)


def _blind(floats: Floats, edges: tuple[MathsTerm, ...]) -> Any:
    """The points where cancellation or overflow hides which side of an edge they are on."""
    worked = [floats.runs(edge) for edge in edges if edge.op != "name"]
    if not worked:
        return []
    plain, noisy = np.concatenate(worked).swapaxes(0, 1)
    sure = np.isfinite(plain) & (np.abs(noisy - plain) <= np.abs(plain) / 2)
    return np.flatnonzero(~sure.all(axis=0))


class _Comparison:
    def __init__(
        self, space: Space, expected: MathsTerm, given: MathsTerm, where: MathsTerm, budget: Budget
    ):
        self.space, self.budget = space, budget
        self.expected, self.given, self.where = expected, given, where
        self.terms = (expected, given) if where is expected else (expected, given, where)
        self.free = expected.free | given.free | where.free
        self.edges = tuple(dict.fromkeys(expected.edges + given.edges + where.edges))
        self.poles = tuple(dict.fromkeys(expected.poles + given.poles + where.poles))
        self.agreed = False  # at some point, to many digits
        self.strained = False  # some value was too extreme for the highest precision
        self.hole: Outcome | None = None
        self.work = 0.0  # of one evaluation at the present sizes
        self.seen: set[int] = set()  # the pieces that have been checked

    def run(self) -> Outcome:
        for place, sizes in enumerate(self._sizings()):
            base = self.budget.sample(self.space, sizes)
            self.work = work_of(self.terms, sizes, arrays=bool(self.space.arrays))
            if not place and self._is_itself(base):
                return Outcome("same")
            if outcome := self._examine(base) or (not place and self._search(base)):
                return self._checked(outcome, base)
        if self.agreed:
            return self.hole or Outcome("same")
        if self.hole:
            return self._checked(replace(self.hole, kind="undefined"), base)
        raise MathsError("The numbers in this are too large, or it has no value to compare.")

    def _is_itself(self, base: Floats) -> bool:
        """To equal itself, a short term need only have a value somewhere."""
        if self.given is self.expected is self.where and _is_short(self.space, self.given):
            self._at({name: base.points[name][..., 0] for name in self.free}, base.sizes)
        return self.agreed

    def _sizings(self) -> Iterator[Mapping[str, int]]:
        """Two sizes settle a formula, unless it also uses a dimension as a number."""
        for place, sizes in enumerate(self.space.sizings()):
            settled = place == 2 and self.agreed
            if settled and (self.free.isdisjoint(sizes) or inverts_singular(self.given, sizes)):
                return
            if not (sizes and inverts_singular(self.where, sizes)):
                yield sizes

    def _checked(self, outcome: Outcome, base: Floats) -> Outcome:
        if outcome.given is not None and math.isfinite(float(outcome.given)):
            return outcome
        if self.where is self.expected and not np.isfinite(base.value(self.given)).any():
            raise MathsError("This does not come to a finite real number for any values.")
        return outcome

    def _search(self, base: Floats) -> Outcome | None:
        # Nothing changes across a pole, and on one of `where` there is nothing to compare.
        guards = (*self.edges, *(pole for pole in self.poles if pole not in self.where.poles))
        if self.agreed and not self.strained and all(guard.op == "name" for guard in guards):
            return None
        self.budget.spend(4 * len(self.free) * sum(term.size for term in self.terms))
        floats = near_kinks(self.space, base, self.terms)
        return self._examine(floats) if floats else None

    def _examine(self, floats: Floats) -> Outcome | None:
        self.budget.spend(self.work / 4)
        for row in self._rows_to_check(floats):
            point = {name: floats.points[name][..., row] for name in self.free}
            outcome = self._at(point, floats.sizes)
            if outcome.kind == "undefined" and not any(self._nearby(point, floats.sizes)):
                if all(self._nearby(point, floats.sizes, whole=False)):
                    self.hole = replace(outcome, kind="gap")
                self.hole = self.hole or replace(outcome, kind="hole")
            elif outcome.kind in ("different", "undefined"):
                return outcome
        return None

    def _rows_to_check(self, floats: Floats) -> Iterator[int]:
        excess = _excess(floats, self.expected, self.given)
        suspects = ((excess > 30) & (excess < math.inf)).nonzero()[0]
        if len(suspects):
            rounded = suspects[suspects >= GENERIC]  # these make the clearest counter-examples
            worst = suspects[np.argsort(-excess[suspects], kind="stable")]
            yield from dict.fromkeys([*rounded[:2], *worst[:3], *suspects[:1]])
        if self.given.edges:
            given, where = (floats.runs(term)[0, 0] for term in (self.given, self.where))
            lacking: Any = np.isnan(given) & np.isfinite(where)
            yield from GENERIC + lacking[GENERIC:TAME].nonzero()[0][:1]
        again = [] if self.agreed else self._other_counts(floats)
        blind = _blind(floats, self.edges)
        yield from self._piece_rows(floats, blind) + again
        if len(blind) and (names := sorted(self.free - self.space.arrays)):
            for row in spread(floats, blind, names):
                if self.budget.allowed - self.budget.left + 20 * self.work < SPARE_WORK:
                    yield row
        # Pieces may have been tried only where the numbers are too large, or nothing is defined.
        if not self.agreed:
            for row in np.flatnonzero(np.isfinite(excess))[:6]:
                if not self.agreed:
                    yield row

    def _other_counts(self, floats: Floats) -> list[int]:
        """No whole number is generic, as 8 is not for `log(n/8)`, so counts are tried twice."""
        counts = [n for n in self.free if self.space.domains[n] == COUNT and n not in floats.sizes]
        if not counts or floats.count < GENERIC:
            return []
        changed = sum(floats.points[name][1:GENERIC] != floats.points[name][0] for name in counts)
        return [1 + int(np.argmax(changed))]

    def _piece_rows(self, floats: Floats, blind: Any) -> list[int]:
        """The first point with each new pattern of signs in the edges and zeros in the poles."""
        patterns = list(self._patterns(floats))
        if not patterns:
            return [] if self.agreed else [0]
        codes = np.zeros(floats.count, dtype=np.int64)
        codes[blind] = 1  # such a point must not stand for a piece that it may not be in
        for pattern in patterns:
            codes = codes * 1_000_003 + pattern
        pieces, rows = np.unique(codes, return_index=True)
        fresh = {
            r: p for p, r in zip(pieces.tolist(), rows.tolist(), strict=True) if p not in self.seen
        }
        ordered = sorted(fresh)
        if len(ordered) > MAX_PIECES:
            defined = set(np.flatnonzero(np.isfinite(floats.runs(self.given)[:, 0]).all(axis=0)))
            ordered = sorted(ordered, key=lambda row: row in defined)[:MAX_PIECES]
        self.seen.update(fresh[row] for row in ordered)
        return ordered

    def _patterns(self, floats: Floats) -> Iterator[Any]:
        for edge in self.edges:
            values = floats.runs(edge)[:, 0]
            yield (values < 0).any(axis=0) + 2 * (values == 0).any(axis=0)
        for pole in self.poles:
            plain, noisy = floats.runs(pole).swapaxes(0, 1)
            yield (np.abs(plain) <= np.abs(noisy - plain) / 64).any(axis=0)
        for name, domain in self.space.domains.items():
            if domain == BINARY and name in self.free:
                yield floats.points[name] == 0

    def _nearby(self, point: Point, sizes: Mapping[str, int], whole: bool = True) -> Iterator[bool]:
        """Whether each neighbour of a point is undefined. `whole` lets counts change too."""
        for direction in (1e-10, -1e-10):
            moved = dict(point)
            for place, (name, domain) in enumerate(self.space.domains.items()):
                fixed = domain == BINARY or name in sizes or (domain.whole and not whole)
                if name in point and not fixed:
                    value = point[name]
                    step = (np.abs(value) + (value == 0)) * direction * (2 + place) ** 0.5
                    value = value + (1 + place if domain.whole else step)
                    moved[name] = value if np.all(domain.contains(value)) else point[name]
            if any(moved[name] is not point[name] for name in point):
                yield self._at(moved, sizes).kind == "undefined"

    def _at(self, point: Point, sizes: Mapping[str, int]) -> Outcome:
        """Compare at one point, raising the precision until small terms cannot hide."""
        precision = PRECISION
        while True:
            self.budget.spend(self.work * (1 + precision / 256))
            intervals = Intervals(point, sizes, precision)
            needed = 4 * precision
            try:
                outcome = self._with(intervals)
            except Unsettled:
                outcome = Outcome("unsettled")
            if outcome.kind in ("different", "undefined", "void"):
                return outcome
            if outcome.kind == "same":
                needed = int(2 * intervals.span) + 64
            if needed <= precision:
                self.agreed = True
                return outcome
            decisive = outcome.kind == "same" and not self.agreed
            if precision >= 2048 or (intervals.span > MAX_PRECISION and not decisive):
                self.strained = True
                self.agreed |= outcome.kind == "same" and not self._may_hide(intervals)
                return outcome
            precision = min(max(needed + 64, 2 * precision), MAX_PRECISION)

    def _may_hide(self, intervals: Intervals) -> bool:
        """Whether one side adds a term too small for this precision, and the other none like it."""
        ours, theirs = (intervals.lost_terms(side) for side in (self.expected, self.given))
        return any(
            all(abs(bits - other) > 16 for other in others)
            for lost, others in ((ours, theirs), (theirs, ours))
            for bits in lost
        )

    def _with(self, intervals: Intervals) -> Outcome:
        values = []
        for term in (self.where, self.expected, self.given):
            try:
                values.append(intervals.value(term))
            except (Undefined, NearZero) as error:
                # What stays within a few hundred digits of zero, among modest numbers, is zero.
                zero = intervals.precision >= 2048 and intervals.span < 256 and not intervals.rough
                if isinstance(error, NearZero) and not zero:
                    raise
                return Outcome("undefined" if values else "void", intervals.point)
        if not (self.expected.shape or self.given.shape):
            pairs: Any = [values[1:]]
        else:
            pairs = np.broadcast(*(np.asarray(value, dtype=object) for value in values[1:]))
        kind: Kind = "same"
        for entry, (expected, given) in enumerate(pairs):
            gap = expected - given
            if gap.side and gap.bits > gap.width_bits + 2:
                return Outcome("different", intervals.point, expected, given, entry)
            scale = max(expected.bits, given.bits) if expected.side or given.side else 0
            if gap.bits > scale - (16 if intervals.rough else 64):
                kind = "unsettled"
        return Outcome(kind)
