"""`factored`: a product or quotient of factors that whole numbers cannot break up further.

A sign may stand anywhere, and a repeated factor may be written out.
"""

import math

from flint import fmpz

from drillbook.grading.formulas.forms.pieces import Pieces
from drillbook.grading.formulas.forms.simplified import left_to_do
from drillbook.grading.formulas.forms.written import (
    SUMS,
    as_quoted,
    factors,
    terms,
    uncollected,
    unsigned,
)
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import outline
from drillbook.maths.algebra.rings import Poly, fraction
from drillbook.maths.syntax.tree import Node


def problem(tree: Node, space: Space) -> str | None:
    ring, found = Pieces(), list(factors(tree))
    sides: tuple[list[Poly], list[Poly]] = ([], [])
    for base, power in found:
        if base.op in SUMS and (fault := _in_sum(base, ring, space, whole=base is unsigned(tree))):
            return fault
        if not space.domains and _is_composite(base):
            return f"{as_quoted(base)} can be factorised into primes."
        if base.op in (*SUMS, "name") and (top := ring.quotient(base)[0]):
            sides[power < 0].append(top / top.leading_coefficient())
    if any(each in sides[1] for each in sides[0]):
        return "A factor can be cancelled from the top and the bottom."
    return None


def _is_composite(tree: Node) -> bool:
    whole = tree.op == "number" and tree.text.isdigit() and int(tree.text) > 1
    return whole and not fmpz(int(tree.text)).is_probable_prime()


def _in_sum(tree: Node, ring: Pieces, space: Space, *, whole: bool) -> str | None:
    top, bottom = ring.quotient(tree)
    if not bottom.is_constant() or bottom.is_zero():
        return f"Write {as_quoted(tree)} as one fraction, and factorise its top and bottom."
    if sum(power for _, power in ring.factors_of(top)) > 1 and len(top) > 1:
        return f"{as_quoted(tree)} can be factorised{'' if whole else ' further'}."
    if fault := uncollected(terms(tree), space):
        return fault
    if len(top) < 2 or _collects(tree):
        return f"{as_quoted(tree)} has terms that can be collected."
    coefficients = [fraction(each / bottom.leading_coefficient()) for each in top.coeffs()]
    for side in zip(*(each.as_integer_ratio() for each in coefficients), strict=True):
        if math.gcd(*side) > 1:
            return f"{as_quoted(tree)} has a common factor that can be taken out."
    return None


def _collects(tree: Node) -> bool:
    """Whether brackets inside a factor hide like terms, as in `2(x + 1) + 3`."""
    nested = any(each.base.op in SUMS for term in terms(tree) for each in factors(term))
    return nested and left_to_do(outline(tree)) is not None
