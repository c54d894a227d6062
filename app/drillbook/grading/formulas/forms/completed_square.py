"""`completed-square`: `a(bx + c)^2 + d`, where the first variable stands only once."""

from drillbook.grading.formulas.forms.written import (
    factors,
    first_variable,
    holds,
    terms,
    uncollected,
)
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax.tree import Node, walk


def problem(tree: Node, space: Space) -> str | None:
    x = first_variable(space)
    wanted = f"Complete the square: write it as `a({x} + b)^2 + c`"
    if sum(node == Node("name", (), x) for node in walk(tree)) != 1:
        return f"{wanted}, with `{x}` in one place only."
    (square,) = (each for term in terms(tree) for each in factors(term) if holds(each.base, [x]))
    if square.power <= 0 or square.power % 2:
        return f"{wanted}."
    return uncollected(terms(square.base), space) or uncollected(terms(tree), space)
