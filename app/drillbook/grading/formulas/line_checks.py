"""Check the lines of a derivation against the value that it should arrive at."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from drillbook.errors import BadInput
from drillbook.grading.formulas.answer import (
    Typed,
    shaped_like,
)
from drillbook.grading.formulas.working import (
    Line,
    last_run,
)
from drillbook.grading.types.expression import loose_reading, two_readings
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Budget, Finding, compare
from drillbook.maths.algebra.terms import Term, elementwise, numeral, substitute


class Fault(NamedTuple):
    """A claim that `given` equals `expected`, and the values for which it does not."""

    line: int
    finding: Finding
    expected: Term
    given: Term


class LineCheck:
    """Checks lines against one value: the reference, or a trap's."""

    def __init__(self, space: Space, value: Term, unknown: str | None, budget: Budget) -> None:
        self.space, self.value, self.unknown, self.budget = space, value, unknown, budget
        self.where = _within(value, space, unknown) if unknown else value
        self.known: dict[tuple[Term, Term], Finding] = {}

    def first_fault(self, lines: list[Line]) -> Fault | None:
        for number in range(1, len(lines) + 1):
            try:
                for left, right in self._claims(lines, number):
                    fault = self.claim(left.term if left else self.value, right.term)
                    if fault.finding.kind not in ("same", "hole"):
                        self._refuse_loose(left, right)
                        return fault._replace(line=number)
            except BadInput as error:
                raise BadInput(f"Line {number}: {error}") from None
        return None

    def holds(self, lines: list[Line], number: int) -> bool:
        claims = self._claims(lines, number)
        return all(self._is_true(left, right) for left, right in claims)

    def finding(self, result: Typed) -> Finding:
        return self.claim(self.value, result.term).finding

    def _claims(self, lines: list[Line], number: int) -> Iterator[tuple[Typed | None, Typed]]:
        """Pairs that a line says are equal. None stands for the value itself."""
        line = lines[number - 1]
        if self.unknown is None:
            yield from ((None, formula) for formula in line.formulas)
            return
        if line.continues:
            yield last_run(lines[: number - 1])[0], line.runs[0][0]
        for run in line.runs:
            yield from pairwise(run)

    def claim(self, left: Term, right: Term) -> Fault:
        if self.unknown and (left.form == "identity" or len(left.shape) < len(right.shape)):
            left, right = right, left
        right = shaped_like(right, left)
        if self.unknown:
            left, right = (substitute(side, self.unknown, self.value) for side in (left, right))
        if (left, right) not in self.known:
            self.known[left, right] = compare(self.space, left, right, self.budget, self.where)
        return Fault(0, self.known[left, right], left, right)

    def _is_true(self, left: Typed | None, right: Typed) -> bool:
        try:
            finding = self.claim(left.term if left else self.value, right.term).finding
        except BadInput:
            return False
        return finding.kind in ("same", "hole")

    def _refuse_loose(self, left: Typed | None, right: Typed) -> None:
        """Ask for brackets if the line is right as it might be read on paper."""
        new_left, new_right = (
            left and loose_reading(left, self.space),
            loose_reading(right, self.space),
        )
        if (new_left or new_right) and self._is_true(new_left or left, new_right or right):
            if left and new_left:
                raise two_readings(left, new_left)
            raise two_readings(right, new_right or right)


def _within(value: Term, space: Space, unknown: str) -> Term:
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
