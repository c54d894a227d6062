"""`partial-fractions`, in the first variable: a polynomial, and fractions that cannot be split.

Each denominator is a power of one irreducible factor, and its numerator is of lower degree than
that factor. A constant may be taken out of several fractions.
"""

from collections.abc import Iterator

from drillbook.grading.formulas.forms.pieces import Pieces
from drillbook.grading.formulas.forms.written import (
    SUMS,
    as_quoted,
    factors,
    first_variable,
    holds,
    terms,
    uncollected,
)
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax.tree import Node


def problem(tree: Node, space: Space) -> str | None:
    x, ring = first_variable(space), Pieces()
    ring.symbol(x)  # the first, so its degree is at place 0
    seen: dict[tuple[str, str], Node] = {}
    for term in _fractions(tree, x):
        top, bottom = ring.quotient(term)
        below = [each for each in ring.factors_of(bottom) if each[0].degrees()[0] > 0]
        if not below or not top:
            continue
        if len(below) > 1:
            return f"{as_quoted(term)} can be split further: its denominator has different factors."
        if top.degrees()[0] >= below[0][0].degrees()[0]:
            return f"{as_quoted(term)} can be split further: its numerator is of too high a degree."
        kind = (str(top / top.leading_coefficient()), str(bottom / bottom.leading_coefficient()))
        if kind in seen:
            return f"{as_quoted(seen[kind])} and {as_quoted(term)} can be collected."
        seen[kind] = term
    return uncollected(terms(tree), space)


def _fractions(tree: Node, x: str) -> Iterator[Node]:
    """The terms, and those of a bracket that only a constant multiplies."""
    for term in terms(tree):
        varying = [each for each in factors(term) if holds(each.base, [x])]
        if len(varying) == 1 and varying[0].power == 1 and varying[0].base.op in SUMS:
            yield from _fractions(varying[0].base, x)
        else:
            yield term
