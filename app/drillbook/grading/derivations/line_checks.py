"""Check the lines of a derivation against the value that it should arrive at."""

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from drillbook.errors import BadInput
from drillbook.grading.derivations.working import Formula, Working
from drillbook.grading.formulas.typed import shaped_like
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Outcome, compare
from drillbook.maths.algebra.terms import MathsTerm, elementwise, numeral, substitute
from drillbook.maths.syntax.tree import Node


class Claim(NamedTuple):
    """That `right` equals `left`, or the answer if there is no `left`."""

    left: Formula | None
    right: Formula
    main: bool
    final: bool = False


class Checked(NamedTuple):
    """What came of comparing two terms."""

    outcome: Outcome
    expected: MathsTerm
    given: MathsTerm


class Fault(NamedTuple):
    claim: Claim
    checked: Checked

    @property
    def line(self) -> int:
        return self.claim.right.line


def claims(working: Working, result: Formula | None) -> list[Claim]:
    """All that the working says, in order, and last of all that `result` is the answer."""
    found: list[Claim] = []
    for chain in working.chains:
        if chain.main and working.unknown is None:
            found += (Claim(None, formula, True) for formula in chain.readable)
        else:
            found += (Claim(*pair, chain.main) for pair in pairwise(chain.readable))
    found.sort(key=lambda claim: claim.right.line)
    return [*found, Claim(None, result, True, final=True)] if result else found


class LineCheck:
    """Checks claims against one value: the reference, or a trap's."""

    def __init__(self, space: Space, value: MathsTerm, unknown: str | None, budget: Budget) -> None:
        self.space, self.value, self.unknown, self.budget = space, value, unknown, budget
        self.where = _within(value, space, unknown) if unknown else value
        self.known: dict[tuple[MathsTerm, MathsTerm], Outcome] = {}
        self.counted: dict[tuple[int, str], Node] = {}  # the reading that made a formula true

    def check_shapes(self, all_claims: list[Claim]) -> None:
        """Refuse a line whose sides cannot be compared, wherever the first false line is."""
        for claim in all_claims:
            try:
                next(self._pairs(claim))
            except BadInput as error:
                raise BadInput(f"Line {claim.right.line}: {error}") from None

    def first_fault(self, all_claims: list[Claim]) -> Fault | None:
        for claim in all_claims:
            try:
                if fault := self.fault(claim):
                    return fault
            except BadInput as error:
                raise BadInput(f"Line {claim.right.line}: {error}") from None
        return None

    def holds(self, claim: Claim) -> bool:
        try:
            return self.fault(claim) is None
        except BadInput:
            return False

    def fault(self, claim: Claim) -> Fault | None:
        """None if any reading makes the claim true. On the way, a line may lack isolated values."""
        faults = []
        for left, right, trees in self._pairs(claim):
            checked = self.compare(left, right, side=not claim.main)
            kind = checked.outcome.kind
            if kind in ("same", "hole") or (kind == "gap" and not claim.final):
                for formula, tree in zip(claim[:2], trees, strict=True):
                    if isinstance(formula, Formula) and tree:
                        self.counted.setdefault((formula.line, formula.text), tree)
                return None
            faults.append(Fault(claim, checked))
        return faults[0]

    def _pairs(
        self, claim: Claim
    ) -> Iterator[tuple[MathsTerm, MathsTerm, tuple[Node | None, Node]]]:
        """The readings of the two sides whose shapes fit. Raises BadInput if there are none."""
        lefts = [(r.term, r.written) for r in claim.left.readings] if claim.left else None
        errors, fitted = [], False
        for (left, tree), right in product(lefts or [(self.value, None)], claim.right.readings):
            try:
                pair = (
                    aligned(left, right.term)
                    if claim.left
                    else (left, shaped_like(right.term, left))
                )
            except BadInput as error:
                errors.append(error)
                continue
            fitted = True
            yield pair[0], pair[1], (tree, right.written)
        if not fitted:
            raise errors[0]

    def compare(self, left: MathsTerm, right: MathsTerm, *, side: bool = False) -> Checked:
        """A side calculation need hold only where its own first side has a value."""
        if self.unknown:
            left, right = (substitute(each, self.unknown, self.value) for each in (left, right))
        if (left, right) not in self.known:
            where = None if side and not self.unknown else self.where
            self.known[left, right] = compare(self.space, left, right, self.budget, where)
        return Checked(self.known[left, right], left, right)


def aligned(left: MathsTerm, right: MathsTerm) -> tuple[MathsTerm, MathsTerm]:
    """Two sides of an equation in one shape, where either may be a bare `0` or `I`."""
    if left.form == "identity" or len(left.shape) < len(right.shape):
        left, right = right, left
    return left, shaped_like(right, left)


def _within(value: MathsTerm, space: Space, unknown: str) -> MathsTerm:
    """A term that is defined just where `value` is, and lies in the unknown's domain."""
    domain, where = space.domains[unknown], value
    for end, op in ((domain.low, "low"), (domain.high, "high")):
        if math.isfinite(end):
            bound = numeral(f"{abs(end):.15g}")
            bound = elementwise("neg", bound) if end < 0 else bound
            room = elementwise("-", *((value, bound) if op == "low" else (bound, value)))
            where = elementwise(
                "+", where, elementwise("log", value if end == 0 and op == "low" else room)
            )
    return where
