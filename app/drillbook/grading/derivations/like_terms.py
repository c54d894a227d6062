"""Like terms in a line: collect them, and tell those that the start gives from those made up.

Any formula can be split into like terms, as `x` is into `3x - 2x`. So collecting is working only
where the terms came from the question.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from drillbook.maths.algebra.outlines import (
    ONE,
    ZERO,
    factors,
    negated,
    product_of,
    sum_of,
    terms,
    unpadded,
)
from drillbook.maths.algebra.polynomials import (
    Coefficient,
    Monomial,
    Ratio,
    TooLong,
    over_one_denominator,
    ratio,
    whole_power,
)
from drillbook.maths.syntax.tree import Node, call, number, operation, walk

_MAX_BITS = 200  # of a coefficient
_ROOTS = {"sqrt": 2, "cbrt": 3}

_Kind = tuple[tuple[Node, int], ...]  # the factors of a term, each with its power
_Sum = dict[_Kind, Fraction]


@lru_cache(maxsize=1024)
def collected(node: Node) -> Node:
    """An outline with numerals worked out, like terms collected and like factors combined.

    No bracket is multiplied out, except by a numeral.
    """
    try:
        return _outline(_sum(unpadded(node)))
    except (TooLong, ZeroDivisionError, OverflowError):
        return node


def _sum(node: Node) -> _Sum:
    op, args, text = node
    if op == "number":
        return _total([((), Fraction(text))])
    if op == "sum":
        return _total(each for arg in args for each in _sum(arg).items())
    if op == "neg":
        return {kind: -value for kind, value in _sum(args[0]).items()}
    if op == "product":
        return _product((each, 1) for each in args)
    if op == "over":
        return _product([(args[0], -1)])
    if _undoes_itself(node):
        return _sum(args[0].args[0])
    if root := _whole_root(node):
        return root
    node = Node(op, tuple(map(collected, args)), text)
    if (raised := whole_power(node))[1] != 1:
        return _product([raised])
    if node in (call("log", ONE), call("exp", ZERO)):
        return {} if text == "log" else {(): Fraction(1)}
    return {((node, 1),): Fraction(1)} if unpadded(node) == node else _sum(unpadded(node))


def _undoes_itself(node: Node) -> bool:
    """`sqrt(u^2)` or `sqrt(u)^2`."""
    pair = [node, *node.args[:1]]
    squares = [each for each in pair if whole_power(each)[1] == 2]
    return bool(squares) and any(each.op == "call" and each.text == "sqrt" for each in pair)


def _whole_root(node: Node) -> _Sum | None:
    """The root of a product of powers, if it comes out whole: `sqrt(4u^2)`, `(8u^3)^(1/3)`."""
    degree = _ROOTS.get(node.text) if node.op == "call" else None
    if node.op == "^":
        degree = next(
            (n for n in _ROOTS.values() if _sum(node.args[1]) == {(): Fraction(1, n)}), None
        )
    if not degree or node.args[0].op == "sum" or len(inside := _sum(node.args[0])) != 1:
        return None
    ((kind, value),) = inside.items()
    root = Fraction(*(round(abs(each) ** (1 / degree)) for each in value.as_integer_ratio()))
    if not kind or root**degree != value or any(power % degree for _, power in kind):
        return None
    return _product([(_term(tuple((base, power // degree) for base, power in kind), root), 1)])


def _total(parts: Iterable[tuple[_Kind, Fraction]]) -> _Sum:
    total: _Sum = {}
    for kind, value in parts:
        total[kind] = total.get(kind, 0) + value
    return {kind: value for kind, value in total.items() if value}


def _product(raised: Iterable[tuple[Node, int]]) -> _Sum:
    scale, powers = Fraction(1), Counter[Node]()
    for base, power in raised:
        parts = _sum(base)
        kind, lead = min(parts.items(), default=((), Fraction(0)))
        if len(parts) > 1:  # brackets are scaled alike, so that `2 - 2r` meets `r - 1`
            kind = ((_outline({each: value / lead for each, value in parts.items()}), 1),)
        scale *= lead**power
        if scale.numerator.bit_length() + scale.denominator.bit_length() > _MAX_BITS:
            raise TooLong
        powers.update({factor: times * power for factor, times in kind})
    kind = tuple(sorted(each for each in powers.items() if each[1]))
    if [(factor.op, power) for factor, power in kind] == [("sum", 1)]:
        return _total((each, scale * value) for each, value in _sum(kind[0][0]).items())
    return _total([(kind, scale)])


def _outline(parts: Mapping[_Kind, Coefficient]) -> Node:
    return sum_of(_term(kind, value) for kind, value in parts.items())


def expanded(node: Node) -> Node:
    """An outline with its numerator multiplied out and collected, if that is not too long."""
    try:
        return quotient(ratio(node))
    except TooLong:
        return node


def quotient(of: Ratio) -> Node:
    below = (_outline(dict(each)) for each, power in of.bottom for _ in range(power))
    return product_of([_outline(dict(of.top)), *(operation("over", each) for each in below)])


def _term(kind: _Kind, value: Coefficient) -> Node:
    """The outline of a coefficient times powers."""
    numerals = (number(abs(value.numerator)), 1), (number(value.denominator), -1)
    found = []
    for base, power in (*numerals, *kind):
        if base != ONE:
            factor = base if abs(power) == 1 else operation("^", base, number(abs(power)))
            found.append(factor if power > 0 else operation("over", factor))
    return product_of(found) if value > 0 else negated(product_of(found))


def has_like_terms(sides: Iterable[Node]) -> bool:
    """Whether any sum holds like terms, once its brackets are multiplied out."""
    return any(_alike_within(side) for side in sides)


def come_from(sides: Iterable[Node], start: Node) -> bool:
    """Whether a line's like terms are of kinds that multiplying the start out leaves to collect.

    One of them must also be the start's own. That all are is not asked, as a slip would then make
    the line no working, and the request for working would give the slip away.
    """
    ours = {each for side in sides for each in _alike_within(side)}
    theirs = _alike_within(start, brackets=True)
    alike = {kind for kind, _ in ours} <= {kind for kind, _ in theirs}
    return alike and bool(ours & theirs) and len(ours) <= len(theirs)


@lru_cache(maxsize=1024)
def _alike_within(
    whole: Node, *, brackets: bool = False
) -> frozenset[tuple[Monomial, Coefficient]]:
    """The terms, without their signs, that have a like term beside them in some sum."""
    found: set[tuple[Monomial, Coefficient]] = set()
    for node in walk(whole):
        if node.op == "sum" or (brackets and node.op == "product"):
            with suppress(TooLong):
                ratios = over_one_denominator(spread(node))
                # A denominator is scaled to begin with 1. On paper it has whole coefficients.
                scale = math.prod(
                    math.lcm(*(value.denominator for _, value in factor)) ** power
                    for factor, power in ratios[0].bottom
                )
                parts = [(kind, max(v, -v) * scale) for each in ratios for kind, v in each.top]
                counts = Counter(kind for kind, _ in parts)
                found |= {part for part in parts if counts[part[0]] > 1}
    return frozenset(found)


def spread(node: Node) -> Iterator[Node]:
    """The terms of a sum, or those of a product with its first bracket multiplied out."""
    bracket = next((each for each in factors(node) if each.op == "sum"), None)
    if node.op != "product" or bracket is None:
        yield from terms(node)
        return
    others = list((Counter(node.args) - Counter([bracket])).elements())
    yield from (product_of([term, *others]) for term in bracket.args)
