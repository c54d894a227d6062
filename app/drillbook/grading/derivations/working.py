"""A learner's working as chains of formulas that are said to be equal. No key is involved."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from drillbook.grading.formulas.typed import Readings, Typed
from drillbook.grading.result import LineRole
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import plainly_different
from drillbook.maths.algebra.points import GENERIC, sample
from drillbook.maths.algebra.terms import MathsTerm, whole_value

MAX_WORKING = 8_000  # characters
MAX_FORMULAS = 80


class Formula(NamedTuple):
    """One side of an equals sign. Without readings it is not checked, and `problem` says why."""

    line: int
    text: str
    readings: Readings = ()
    problem: str = ""

    @property
    def first(self) -> Typed:
        return self.readings[0]


class Case(NamedTuple):
    """The condition `y = 1`."""

    variable: str
    value: MathsTerm


@dataclass(eq=False)
class Chain:
    """Formulas joined by `=`, over one line or several.

    Those of a main chain must equal the answer, or with an unknown be an equation for it. Those
    of a side calculation must only equal each other. An aside is not checked.
    """

    label: str = ""
    formulas: list[Formula] = field(default_factory=list)
    main: bool = False
    aside: bool = False
    remarked: bool = False  # its first line has a remark
    case: Case | None = None

    @property
    def readable(self) -> list[Formula]:
        return [] if self.aside else [formula for formula in self.formulas if formula.readings]


class Equation(NamedTuple):
    left: Formula
    right: Formula

    @property
    def line(self) -> int:
        return max(self.left.line, self.right.line)


def is_constant(ratios: Any) -> bool:
    ratios = ratios[np.isfinite(ratios)]
    return bool(len(ratios) > 2 and np.ptp(ratios) < 1e-9 * abs(ratios[0]))


class Working:
    """`rows` has each line as it is shown: LaTeX, with its formulas in their places."""

    def __init__(self, space: Space, unknown: str | None) -> None:
        self.space, self.unknown = space, unknown
        self.floats = sample(space, space.sizings()[0])
        self.chains: list[Chain] = []
        self.typed: list[str] = []  # each line, in plain spelling
        self.rows: list[list[str | Formula]] = []
        self.last: Chain | None = None  # the chain that the working ends on

    def agree(self, one: MathsTerm, other: MathsTerm) -> bool:
        """A quick test in floats. It sorts lines into kinds, and never decides that one is true."""
        if one.shape != other.shape or "identity" in (one.form, other.form):
            zero = [each for each, bare in ((one, other), (other, one)) if whole_value(bare) == 0]
            return one is other or any(self.vanishes(each) for each in zero)
        return not plainly_different(self.floats, one, other)

    def vanishes(self, term: MathsTerm) -> bool:
        with np.errstate(all="ignore"):
            return bool(np.abs(self.floats.runs(term)[:, 0, :GENERIC]).max() < 1e-9)

    def sampled(self, term: MathsTerm) -> Any:
        """Its values at the ordinary points, which run along the first axis."""
        return self.floats.runs(term)[0, 0, :GENERIC]

    def proportional(self, one: MathsTerm, other: MathsTerm) -> bool:
        with np.errstate(all="ignore"):
            return one.shape == other.shape and is_constant(self.sampled(one) / self.sampled(other))

    def same(self, one: Formula, other: Formula) -> bool:
        return any(self.agree(a.term, b.term) for a in one.readings for b in other.readings)

    def holds_unknown(self, formula: Formula) -> bool:
        return self.unknown in formula.first.term.free

    def equations(self) -> list[Equation]:
        """Each claim about the unknown, in order. One that holds for any value of it is none."""
        found = []
        for chain in self.chains:
            formulas = chain.readable
            left = next(filter(self.holds_unknown, formulas), None)
            for formula in formulas:
                if left and formula is not left and not self.same(left, formula):
                    found.append(Equation(left, formula))
        return sorted(found, key=lambda equation: equation.line)

    def result(self) -> Formula | None:
        """The formula that the working arrives at. None if there is none, or no unknown alone."""
        if self.unknown is None:
            return self.last.formulas[-1] if self.last else None
        alone = ("name", (), self.unknown)
        for chain in reversed(self.chains):
            if any(formula.first.tree == alone for formula in chain.readable):
                others = [f for f in chain.formulas if not (f.readings and self.holds_unknown(f))]
                if others:
                    return others[-1]
        return None

    def roles(self) -> list[LineRole]:
        roles: list[LineRole] = ["unchecked"] * len(self.rows)
        for chain in sorted(self.chains, key=lambda chain: chain.main):
            for formula in chain.readable:
                roles[formula.line - 1] = "checked" if chain.main else "side"
        return roles
