"""The terms and factors of a formula, as it is written."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.outlines import outline
from drillbook.maths.algebra.points import sample
from drillbook.maths.algebra.printing import to_text
from drillbook.maths.syntax.tree import MathsError, Node, quoted, texts, walk

SUMS = ("+", "-")
POWERS = ("^", "**")
_PRODUCTS = ("*", "·", "beside", "/")


class Factor(NamedTuple):
    """`power` is whole, and negative in a denominator. Any other power stays in `base`."""

    base: Node
    power: int


def as_quoted(tree: Node) -> str:
    return quoted(to_text(tree).replace(" ", "") if _is_arithmetic(tree) else to_text(tree))


def _is_arithmetic(tree: Node) -> bool:
    worded = any(node.op in ("call", "if") for node in walk(tree))
    return not worded and all(len(name) == 1 for name in texts(tree, "name"))


def unsigned(tree: Node) -> Node:
    """Without a minus sign or square brackets round it all."""
    while tree.op == "neg" or (tree.op == "list" and len(tree.args) == 1):
        tree = tree.args[0]
    return tree


def terms(tree: Node) -> list[Node]:
    """Each with its sign. A bracket that is subtracted is one term."""
    if tree.op == "list" and len(tree.args) == 1:
        return terms(tree.args[0])
    if tree.op not in SUMS:
        return [tree]
    left, right = tree.args
    return terms(left) + (terms(right) if tree.op == "+" else [Node("neg", (right,))])


def whole_exponent(tree: Node) -> int | None:
    if tree.op not in POWERS:
        return None
    size = unsigned(exponent := tree.args[1])
    if size.op != "number" or not size.text.isdigit():
        return None
    return int(size.text) * _sign(exponent)


def factors(tree: Node, power: int = 1) -> Iterator[Factor]:
    """Without their signs."""
    tree = unsigned(tree)
    if tree.op in _PRODUCTS:
        yield from factors(tree.args[0], power)
        yield from factors(tree.args[1], -power if tree.op == "/" else power)
    elif (exponent := whole_exponent(tree)) is not None:
        yield from factors(tree.args[0], power * exponent)
    else:
        yield Factor(tree, power)


def arithmetic(tree: Node) -> Iterator[Node]:
    """Every node that is not inside a function or an exponent."""
    yield tree
    if tree.op in (*SUMS, *_PRODUCTS, "neg", "list"):
        for arg in tree.args:
            yield from arithmetic(arg)
    elif whole_exponent(tree) is not None:
        yield from arithmetic(tree.args[0])


def beyond_arithmetic(tree: Node, space: Space) -> Node | None:
    """A piece that keeps a formula from being a ratio of polynomials in the variables."""
    for node in arithmetic(tree):
        plain = node.op in (*SUMS, *_PRODUCTS, "neg", "list", "name")
        if not plain and whole_exponent(node) is None and holds(node, variables(space)):
            return node
    return None


def holds(tree: Node, names: Iterable[str]) -> bool:
    return not texts(tree, "name").isdisjoint(names)


def variables(space: Space) -> frozenset[str]:
    return space.names - space.imaginary


def first_variable(space: Space) -> str:
    return next(iter(space.domains))


def uncollected(parts: list[Node], space: Space) -> str | None:
    """Which of these terms can be added up. `x + sqrt(2) x` cannot, but `x + 2x` can."""
    seen: dict[object, Node] = {}
    by_variables: dict[object, list[Node]] = defaultdict(list)
    for term in parts:
        powers: dict[Node, int] = defaultdict(int)
        for base, power in factors(term):
            if base.op != "number":
                powers[outline(base)] += power
        kind = frozenset((base, power) for base, power in powers.items() if power)
        if kind in seen:
            return f"{as_quoted(seen[kind])} and {as_quoted(term)} can be collected."
        seen[kind] = term
        by_variables[frozenset(each for each in kind if holds(each[0], variables(space)))] += [term]
    return next(
        filter(None, (_not_worked_out(each, space) for each in by_variables.values())), None
    )


def _not_worked_out(like_terms: list[Node], space: Space) -> str | None:
    """Whether their coefficients add up to a plain fraction in disguise, as `sqrt(16)` is."""
    names = variables(space)
    numbers = [[f for f in factors(term) if not holds(f.base, names)] for term in like_terms]
    if all(each.base.op == "number" for found in numbers for each in found):
        return None
    with suppress(MathsError, ArithmeticError, ValueError), np.errstate(all="ignore"):
        floats = sample(space, space.sizings()[0])
        sizes: list[complex] = [
            math.prod(complex(floats.value(lower(b, space)).flat[0]) ** power for b, power in found)
            for found in numbers
        ]
        total = sum(size * _sign(term) for size, term in zip(sizes, like_terms, strict=True))
        simple = Fraction(total.real).limit_denominator(100)
        noise = 1e-13 * float(np.abs(sizes).max())
        if abs(total - float(simple)) < noise < 1e-7:
            return (
                f"The numbers in {' and '.join(map(as_quoted, like_terms[:3]))} can be worked out."
            )
    return None


def _sign(tree: Node) -> int:
    if tree.op in (*_PRODUCTS, "neg", "list"):
        return math.prod(map(_sign, tree.args)) * (-1 if tree.op == "neg" else 1)
    return _sign(tree.args[0]) if (whole_exponent(tree) or 0) % 2 else 1
