"""Outlines multiplied out, as ratios of polynomials. Any other part counts as one more variable."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache, reduce
from random import Random
from typing import NamedTuple

from drillbook.maths.algebra.outlines import length, numeral_value, terms
from drillbook.maths.syntax.tree import Node

Monomial = tuple[tuple[Node, int], ...]
Coefficient = int | Fraction  # most are whole, and those are far quicker
Polynomial = tuple[tuple[Monomial, Coefficient], ...]  # sorted, and without zeros

_MAX_POWER = 12  # a higher one is left as it is
_MAX_PRODUCTS = 600  # of two terms, in one multiplication
_MAX_DEGREE = 60
_MAX_BITS = 4_000
_PRIME = 2**61 - 1
_UNIT: Polynomial = (((), 1),)


class TooLong(ArithmeticError):
    """Multiplied out, this would be too large to be a simpler form."""


class Ratio(NamedTuple):
    """Nothing is cancelled. The denominator stays in its factors, each with its power."""

    top: Polynomial
    bottom: tuple[tuple[Polynomial, int], ...] = ()


def _collected(parts: Iterable[tuple[Monomial, Coefficient]]) -> Polynomial:
    total: dict[Monomial, Coefficient] = {}
    for monomial, value in parts:
        total[monomial] = total[monomial] + value if monomial in total else value
    return tuple(sorted(each for each in total.items() if each[1]))


def _joined(one: Monomial, other: Monomial) -> Monomial:
    if not other:
        return one
    powers = dict(one)
    for atom, power in other:
        powers[atom] = powers.get(atom, 0) + power
        if powers[atom] > _MAX_DEGREE:
            raise TooLong
    return tuple(sorted(powers.items()))


def _times(one: Polynomial, other: Polynomial) -> Polynomial:
    if one == _UNIT or other == _UNIT:
        return other if one == _UNIT else one
    bits = (v.numerator.bit_length() + v.denominator.bit_length() for _, v in (*one, *other))
    if len(one) * len(other) > _MAX_PRODUCTS or max(bits, default=0) > _MAX_BITS:
        raise TooLong
    return _collected((_joined(m, n), a * b) for m, a in one for n, b in other)


def multiplied(factors: Iterable[tuple[Polynomial, int]]) -> Polynomial:
    return reduce(_times, (each for each, power in factors for _ in range(power)), _UNIT)


def _product(parts: list[Ratio]) -> Ratio:
    bottom: dict[Polynomial, int] = {}
    for part in parts:
        for factor, power in part.bottom:
            bottom[factor] = bottom.get(factor, 0) + power
    if sum(bottom.values()) > _MAX_DEGREE:
        raise TooLong
    return Ratio(multiplied((part.top, 1) for part in parts), tuple(sorted(bottom.items())))


def _reciprocal(of: Ratio) -> Ratio:
    if not of.top:
        raise TooLong
    monomial, lead = of.top[0]
    scale: Polynomial = (((), lead if abs(lead) == 1 else Fraction(1, lead)),)
    top = _times(multiplied(of.bottom), scale)
    if len(of.top) == 1:
        return Ratio(top, tuple((_variable(atom), power) for atom, power in monomial))
    return Ratio(top, ((_times(of.top, scale), 1),))


def _variable(atom: Node) -> Polynomial:
    return ((((atom, 1),), 1),)


def over_one_denominator(parts: Iterable[Node]) -> list[Ratio]:
    ratios = list(map(ratio, parts))
    if not any(each.bottom for each in ratios):
        return ratios
    common: Counter[Polynomial] = Counter()
    for each in ratios:
        common |= Counter(dict(each.bottom))
    bottom = tuple(sorted(common.items()))
    return [
        Ratio(multiplied([(each.top, 1), *(common - Counter(dict(each.bottom))).items()]), bottom)
        for each in ratios
    ]


@lru_cache(maxsize=1024)
def ratio(node: Node) -> Ratio:
    """Raises TooLong."""
    op, args, text = node
    if op == "number":
        return Ratio(_collected([((), numeral_value(text))]))
    if op == "neg":
        top, bottom = ratio(args[0])
        return Ratio(tuple((monomial, -value) for monomial, value in top), bottom)
    if op == "sum":
        parts = over_one_denominator(args)
        return Ratio(_collected(each for part in parts for each in part.top), parts[0].bottom)
    if op == "product":
        return _product(list(map(ratio, args)))
    inverted = op == "over"
    base, power = whole_power(args[0] if inverted else node)
    if power == 1 and not inverted:
        return Ratio(_variable(node))
    each = _reciprocal(ratio(base)) if (power < 0) != inverted else ratio(base)
    return _product([each] * abs(power))


def whole_power(node: Node) -> tuple[Node, int]:
    """A small whole power as its base and exponent. Anything else is its own first power."""
    if node.op == "^":
        base, exponent = node.args
        size = exponent.args[0] if exponent.op == "neg" else exponent
        if size.op == "number" and size.text.isdigit() and len(size.text) < 3:
            power = int(size.text) * (1 if size is exponent else -1)
            if 0 < abs(power) <= _MAX_POWER and power != 1:
                return base, power
    return node, 1


def like_terms(node: Node) -> set[Monomial]:
    """What occurs in several terms of a sum, once they are multiplied out over one denominator."""
    counts = Counter(m for part in over_one_denominator(terms(node)) for m, _ in part.top)
    return {monomial for monomial, count in counts.items() if count > 1}


def written_length(of: Ratio) -> int:
    """The length of a ratio, written with its numerator multiplied out."""
    return sum(
        (power > 1)
        + sum(
            (abs(value) != 1 or not monomial) + sum(length(a) + (n > 1) for a, n in monomial)
            for monomial, value in polynomial
        )
        for polynomial, power in ((of.top, 1), *of.bottom)
    )


def share_a_factor(one: Polynomial, other: Polynomial) -> bool:
    """Whether they have a common factor that holds a variable.

    Such a factor survives giving numbers to all variables but one of its own. The numbers are
    drawn modulo a large prime, where a common factor arises by chance once in about 10^15 times.
    """
    ours, theirs = ({atom for monomial, _ in each for atom, _ in monomial} for each in (one, other))
    if ours.isdisjoint(theirs):
        return False
    random = Random(0)
    values = {atom: random.randrange(_PRIME) for atom in sorted(ours | theirs)}
    for variable in ours & theirs:
        left, right = (_in_one_variable(each, variable, values) for each in (one, other))
        while right:
            left, right = right, _remainder(left, right)
        if len(left) > 1:
            return True
    return False


def _in_one_variable(of: Polynomial, variable: Node, values: dict[Node, int]) -> list[int]:
    """The coefficients modulo the prime, from the constant one up."""
    coefficients = [0] * (_MAX_DEGREE + 1)
    for monomial, value in of:
        residue = value.numerator
        if value.denominator > 1:
            residue *= pow(value.denominator, _PRIME - 2, _PRIME)
        for atom, power in monomial:
            residue *= 1 if atom == variable else pow(values[atom], power, _PRIME)
        coefficients[dict(monomial).get(variable, 0)] += residue
    return _trimmed([each % _PRIME for each in coefficients])


def _remainder(top: list[int], bottom: list[int]) -> list[int]:
    inverse = pow(bottom[-1], -1, _PRIME)
    while (shift := len(top) - len(bottom)) >= 0:
        scale = top[-1] * inverse
        rest = [(a - scale * b) % _PRIME for a, b in zip(top[shift:], bottom, strict=True)]
        top = _trimmed(top[:shift] + rest)
    return top


def _trimmed(coefficients: list[int]) -> list[int]:
    while coefficients and not coefficients[-1]:
        coefficients.pop()
    return coefficients
