"""Trees and terms as exact ratios of FLINT's polynomials, to factorise them or find their roots.

Degrees, terms and digits are bounded, so that no formula can make FLINT work for long.
"""

from collections.abc import Hashable
from fractions import Fraction
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from drillbook.maths.algebra.polynomials import TooLong

MAX_DEGREE = 64
_MAX_JOINT_DEGREE = 12  # in several variables, FLINT takes seconds over `x^30 + y^30 + xy - 1`
_MAX_SYMBOLS = 20
_MAX_TERMS = 300
_MAX_BITS = 4_000

_CONTEXT = fmpq_mpoly_ctx.get(("v", _MAX_SYMBOLS))
_SYMBOLS = _CONTEXT.gens()

Poly = Any  # an `fmpq_mpoly`
Quotient = tuple[Poly, Poly]  # nothing is cancelled


def constant(value: Fraction | int) -> Poly:
    return bounded(_CONTEXT.constant(fmpq(value.numerator, value.denominator)))


def fraction(value: Any) -> Fraction:
    """One of FLINT's rational numbers as Python's."""
    return Fraction(int(value.p), int(value.q))


def bounded(poly: Poly) -> Poly:
    if len(poly) > _MAX_TERMS or poly.total_degree() > MAX_DEGREE:
        raise TooLong
    if any(each.height_bits() > _MAX_BITS for each in poly.coeffs()):
        raise TooLong
    return poly


def irreducible_factors(poly: Poly) -> list[tuple[Poly, int]]:
    """Each with its power. Numbers are left out."""
    rest = poly / poly.term_content() if poly else poly
    degrees = [degree for degree in rest.degrees() if degree > 0]
    if len(degrees) > 1 and max(degrees) > _MAX_JOINT_DEGREE:
        raise TooLong
    return list(poly.factor()[1])


def number_in(quotient: Quotient) -> Fraction | None:
    top, bottom = quotient
    if not (top.is_constant() and bottom.is_constant()) or bottom.is_zero():
        return None
    return fraction(top.leading_coefficient() / bottom.leading_coefficient()) if top else Fraction()


def raised(quotient: Quotient, power: int) -> Quotient:
    if abs(power) > MAX_DEGREE:
        raise TooLong
    top, bottom = quotient if power >= 0 else quotient[::-1]
    result = ONE, ONE
    for _ in range(abs(power)):
        result = bounded(result[0] * top), bounded(result[1] * bottom)
    return result


ONE = constant(1)


class Ring:
    """Its methods raise TooLong. A subclass says what becomes of all that is not arithmetic."""

    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {}  # what each symbol stands for

    def symbol(self, meaning: Hashable) -> Poly:
        if meaning not in self.places and len(self.places) == _MAX_SYMBOLS:
            raise TooLong
        return _SYMBOLS[self.places.setdefault(meaning, len(self.places))]

    def other(self, node: Any) -> Quotient:
        raise NotImplementedError

    def quotient(self, node: Any) -> Quotient:
        """Of a tree or a term."""
        op, args = node.op, node.args
        if op == "number":
            return constant(Fraction(node.text)), ONE
        if op == "name":
            return self.symbol(node.text), ONE
        if op in ("neg", "%") or (op == "list" and len(args) == 1):
            top, bottom = self.quotient(args[0])
            return -top if op == "neg" else top, bottom * (100 if op == "%" else 1)
        if op in ("^", "**"):
            power = number_in(self.quotient(args[1]))
            if power is not None and power.denominator == 1:
                return raised(self.quotient(args[0]), power.numerator)
        if op not in ("+", "-", "*", "·", "beside", "/"):
            return self.other(node)
        (a, b), (c, d) = map(self.quotient, args)
        if op in ("+", "-"):
            c = c if op == "+" else -c
            return (bounded(a + c), b) if b == d else (bounded(a * d + c * b), bounded(b * d))
        c, d = (d, c) if op == "/" else (c, d)
        return bounded(a * c), bounded(b * d)
