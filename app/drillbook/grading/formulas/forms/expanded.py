"""`expanded`: no brackets are left to multiply out, and like terms are collected.

What stands inside a function, an exponent or a denominator may keep its brackets.
"""

import math

from drillbook.grading.formulas.forms.written import (
    SUMS,
    arithmetic,
    as_quoted,
    factors,
    terms,
    uncollected,
    unsigned,
    whole_exponent,
)
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import ONE, outline
from drillbook.maths.syntax.tree import Node


def problem(tree: Node, space: Space) -> str | None:
    for term in terms(tree):
        if any(base.op in SUMS and power > 0 for base, power in factors(term)):
            return f"{as_quoted(term)} can be multiplied out."
    return next(filter(None, map(_in_term, terms(tree))), None) or uncollected(terms(tree), space)


def _in_term(term: Node) -> str | None:
    found = [each for each in factors(term) if each.base != ONE]
    numerals = [power for base, power in found if base.op == "number"]
    others = [outline(base) for base, _ in found if base.op != "number"]
    raised = (
        unsigned(node.args[0]) for node in arithmetic(term) if (whole_exponent(node) or 0) > 1
    )
    whole = [int(base.text) for base, _ in found if base.op == "number" and base.text.isdigit()]
    if (len(whole) == 2 and sorted(numerals) == [-1, 1] and math.gcd(*whole) > 1) or any(
        power == 0 for _, power in found
    ):
        return f"{as_quoted(term)} can be simplified."
    if (
        sorted(numerals) not in ([], [1], [-1], [-1, 1])
        or len(set(others)) < len(others)
        or any(len(list(factors(base))) > 1 or whole_exponent(base) for base in raised)
    ):
        return f"The factors of {as_quoted(term)} can be multiplied together."
    return None
