"""A written formula as polynomials, in which each piece such as `sin(x)` is one more variable."""

from fractions import Fraction

from drillbook.grading.formulas.forms.written import POWERS
from drillbook.maths.algebra.outlines import outline
from drillbook.maths.algebra.polynomials import TooLong
from drillbook.maths.algebra.rings import (
    MAX_DEGREE,
    ONE,
    Poly,
    Quotient,
    Ring,
    fraction,
    irreducible_factors,
    number_in,
    raised,
)
from drillbook.maths.syntax.tree import Node

_E = Node("name", (), "e")
_MAX_MULTIPLE = 4  # `e^(2x)` is the square of `e^x`, but nobody would factorise `e^(30x) - 1`


class Pieces(Ring):
    degrees = 0  # of all that has been factorised

    def factors_of(self, poly: Poly) -> list[tuple[Poly, int]]:
        self.degrees += int(poly.total_degree())
        if self.degrees > 2 * MAX_DEGREE:
            raise TooLong
        return irreducible_factors(poly)

    def other(self, node: Node) -> Quotient:
        op, args, text = node
        if op == "call" and text in ("exp", "sqrt") and len(args) == 1:
            if text == "sqrt":
                return self._root(args[0], Fraction(1, 2))
            op, args = "^", (_E, args[0])
        if op in POWERS:
            top, bottom = self.quotient(args[1])
            if (power := number_in((top, bottom))) is not None:
                return self._root(args[0], power)
            if bottom.is_one() and (multiple := abs(fraction(top.leading_coefficient()))):
                times = int(multiple) if multiple in range(_MAX_MULTIPLE + 1) else 1
                # `b^(n+1)` is `b` times `b^n`.
                shift = next((fraction(c) for powers, c in top.terms() if not any(powers)), 0)
                shift = int(shift) if shift in range(1, _MAX_MULTIPLE + 1) else 0
                piece = self.symbol((outline(args[0]), str((top - shift) / times)))
                base = raised(self.quotient(args[0]), shift) if shift else (ONE, ONE)
                return base[0] * piece**times, base[1]
        return self.symbol(outline(node)), ONE

    def _root(self, base: Node, power: Fraction) -> Quotient:
        """`x^(3/2)` as `x` times the root of `x`."""
        whole, rest = divmod(abs(power), 1)
        top, bottom = raised(self.quotient(base), whole) if whole else (ONE, ONE)
        top *= self.symbol((outline(base), rest))
        return (top, bottom) if power > 0 else (bottom, top)
