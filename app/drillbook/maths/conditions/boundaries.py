"""Where terms can change sign, as polynomials for each variable in turn.

This is the projection of a cylindrical algebraic decomposition: the roots of one variable's
polynomials cut its line into stretches, over each of which the later variables' boundaries neither
meet nor turn back. Roots and absolute values are first eliminated, as further variables.
"""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import Any

from flint import acb_poly, ctx, fmpq, fmpq_poly
from mpmath.libmp import libmpf

from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.intervals import Intervals
from drillbook.maths.algebra.polynomials import TooLong
from drillbook.maths.algebra.rings import (
    ONE,
    Poly,
    Quotient,
    Ring,
    constant,
    fraction,
    irreducible_factors,
    number_in,
    raised,
)
from drillbook.maths.algebra.terms import MathsTerm, elementwise
from drillbook.maths.syntax.tree import MathsError

PRECISION = 256  # bits
ctx.prec = PRECISION  # FLINT has one precision for all threads, so it is set once
# A root that rounding has pushed this far off the real line, as it may a double one, still counts.
NEARLY = Fraction(1, 2**60)
_MAX_ROOT = 6
_MAX_DEGREE = 12  # roots of a higher one are sought in floats


class Boundaries(Ring):
    """`levels[n]` has polynomials in the first n + 1 names. `others` are no polynomials."""

    def __init__(self, names: Sequence[str], terms: Iterable[MathsTerm], budget: Budget) -> None:
        super().__init__()
        self.budget = budget
        self.levels: list[list[Poly]] = [[] for _ in names]
        self.others: list[MathsTerm] = []
        self.rounded = False  # whether a coefficient is an irrational number, rounded
        self.radicals: dict[int, Poly] = {}  # a symbol's place -> what is zero by its definition
        for name in names:
            self.symbol(name)
        for term in terms:
            try:
                found = self._without_radicals(self.quotient(term)[0])
            except ArithmeticError:
                self.others.append(term)
            else:
                self._add(found)
        try:
            for place in reversed(range(1, len(names))):
                self._project(place)
        except TooLong:
            raise MathsError("This has too high powers to check. Write it more simply.") from None

    def other(self, node: MathsTerm) -> Quotient:
        if not node.free:
            self.rounded = True
            low = Intervals({}, {}, PRECISION).value(node)
            if abs(low.bits) > 1_000 and low.side:
                raise OverflowError
            return constant(Fraction(*libmpf.to_rational(low.ends[0])) if low.side else 0), ONE
        if node.op == "max":
            size = elementwise("abs", elementwise("-", *node.args))
            top, bottom = self.quotient(elementwise("+", elementwise("+", *node.args), size))
            return top, 2 * bottom
        if node.op == "abs":
            return self._radical(node, raised(self.quotient(node.args[0]), 2), 2)
        if node.op == "sqrt":
            return self._radical(node, self.quotient(node.args[0]), 2)
        power = number_in(self.quotient(node.args[1])) if node.op == "^" else None
        if power is None or power.denominator > _MAX_ROOT:
            raise ArithmeticError
        inside = raised(self.quotient(node.args[0]), power.numerator)
        return self._radical(node, inside, power.denominator)

    def _radical(self, node: MathsTerm, inside: Quotient, degree: int) -> Quotient:
        symbol = self.symbol(node)
        self.radicals[self.places[node]] = symbol**degree * inside[1] - inside[0]
        return symbol, ONE

    def _without_radicals(self, poly: Poly) -> list[Poly]:
        found = self._factors([poly])
        if any(each.total_degree() > _MAX_DEGREE for each in found):
            raise OverflowError
        for place, definition in sorted(self.radicals.items(), reverse=True):
            holding = [each for each in found if each.degrees()[place] > 0]
            branches = self._factors([definition]) if holding else []
            met = [self._resultant(each, branch, place) for each in holding for branch in branches]
            found = [each for each in found if each not in holding] + self._factors(met)
        return found

    def _resultant(self, one: Poly, other: Poly, place: int) -> Poly:
        degrees = int(one.total_degree()), int(other.total_degree())
        bits = max(each.height_bits() for each in (*one.coeffs(), *other.coeffs()))
        size = (degrees[0] * degrees[1]) ** 2 + len(one) * len(other) * sum(degrees) ** 2
        self.budget.spend(10 + size * (1 + bits / 256))
        return one.resultant(other, place)

    def _factors(self, polys: Iterable[Poly]) -> list[Poly]:
        found: dict[str, Poly] = {}
        for poly in polys:
            degree = max(int(poly.total_degree()), 0)
            self.budget.spend(5 + len(poly) * degree + min(degree, 12) ** 3)
            found |= {str(factor): factor for factor, _ in irreducible_factors(poly)}
        return list(found.values())

    def _add(self, factors: Iterable[Poly]) -> None:
        for factor in factors:
            level = self.levels[max(n for n, degree in enumerate(factor.degrees()) if degree > 0)]
            if factor not in level:
                level.append(factor)

    def _project(self, place: int) -> None:
        level = self.levels[place]
        met = [self._resultant(one, other, place) for one, other in combinations(level, 2)]
        for poly in level:
            met.append(self._resultant(poly, poly.derivative(place), place))
            while poly.degrees()[place] > 0:  # its coefficients, but for the constant one
                poly = poly.derivative(place)
                met.append(poly.subs({place: 0}))
        self._add(self._factors(met))

    def roots(self, earlier: Sequence[Fraction]) -> dict[Fraction, bool]:
        """Of the next variable, given values of the earlier ones. True marks a rational one."""
        place, found = len(earlier), {}
        values: Mapping[int, fmpq] = {n: fmpq(*v.as_integer_ratio()) for n, v in enumerate(earlier)}
        for poly in self.levels[place]:
            coefficients = [fmpq()] * (int(poly.degrees()[place]) + 1)
            for powers, value in (poly.subs(values) if values else poly).terms():
                coefficients[powers[place]] = value
            self.budget.spend(len(coefficients) ** 3 / 16 + 4 * len(coefficients))
            for factor, _ in fmpq_poly(coefficients).factor()[1]:
                if factor.degree() == 1:
                    found[fraction(-factor[0] / factor[1])] = True
                    continue
                found = dict.fromkeys(self._real_roots(factor), False) | found
        return found

    def _real_roots(self, poly: Any) -> list[Fraction]:
        """Perhaps with other points. Digits are capped: close roots could take FLINT minutes."""
        self.budget.spend(poly.degree() ** 3 * 8)
        try:
            balls = acb_poly(poly.numer()).roots(tol=2.0 ** (32 - PRECISION), maxprec=4 * PRECISION)
        except ValueError:
            return self._between_turns(poly)
        roots = [(_middle(ball.real), _middle(ball.imag)) for ball in balls]
        return [real for real, imaginary in roots if abs(imaginary) <= NEARLY * (1 + abs(real))]

    def _between_turns(self, poly: Any) -> list[Fraction]:
        """The turning points, which stand for roots that nearly meet, and the roots in between."""
        slope = poly.derivative()
        linear = slope.degree() == 1
        turns = [fraction(-slope[0] / slope[1])] if linear else self._real_roots(slope)
        reach = 1 + max(abs(each / poly.coeffs()[-1]) for each in poly.coeffs()).ceil()
        ends = [-fmpq(reach), *(fmpq(*t.as_integer_ratio()) for t in sorted(turns)), fmpq(reach)]
        for low, high in pairwise(ends):
            if poly(low) * (above := poly(high)) < 0:
                while (high - low) * 2 ** (PRECISION - 32) > abs(high):
                    self.budget.spend(poly.degree())
                    middle = (low + high) / 2
                    low, high = (low, middle) if poly(middle) * above > 0 else (middle, high)
                turns.append(fraction(high))
        return turns


def _middle(ball: Any) -> Fraction:
    mantissa, exponent = ball.mid().man_exp()
    return Fraction(int(mantissa)) * Fraction(2) ** int(exponent)
