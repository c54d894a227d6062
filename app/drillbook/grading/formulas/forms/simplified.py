"""`simplified`: nothing is left to collect or cancel.

Factorised and multiplied-out forms both pass, as do `1 - (1-p)^3` and `1 - 1/(1+r)`, which
collecting would not make clearly shorter.
"""

import math
from contextlib import suppress
from itertools import product

from drillbook.grading.formulas.forms.written import as_quoted, factors, unsigned, whole_exponent
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import (
    INVERSES,
    ONE,
    ZERO,
    coefficient,
    length,
    outline,
)
from drillbook.maths.algebra.polynomials import (
    Polynomial,
    TooLong,
    like_terms,
    multiplied,
    ratio,
    share_a_factor,
    written_length,
)
from drillbook.maths.syntax.tree import Node, call, replaced, texts, walk

_COLLECT = "Simplify the result: it has terms that can be collected."
_COMBINE = "Simplify the result: it has factors that can be combined."
_CANCEL = "Simplify the result: something in it can be cancelled."
_E = Node("name", (), "e")


def longest_allowed(answer: Node) -> int:
    """Room for any sensible form of the answer, rounded so as not to give its length away."""
    return 10 * math.ceil((2 * length(answer) + 8) / 10)


def problem(tree: Node, space: Space) -> str | None:
    arrays = space.arrays | {"I"} if space.arrays else space.arrays
    found = left_to_do(outline(tree, arrays)) or _not_worked_out(tree, space)
    # Beside its own variables, a defined name can hide what cancels: `r/beta`, if beta = r/(1-r).
    names = texts(tree, "name")
    for name in sorted(names & space.definitions.keys()):
        meaning = space.meanings[name]
        if not (found or (names & space.domains.keys()).isdisjoint(texts(meaning, "name"))):
            inlined = outline(replaced(tree, {name: meaning}), arrays)
            found = _CANCEL if left_to_do(inlined) == _CANCEL else None
    return found


def _not_worked_out(tree: Node, space: Space) -> str | None:
    """Powers and fractions that an outline hides or lets be, as in `(x^2)^3` and `1/(1/x)`."""
    for node in walk(tree):
        if node.op == "/" and node.args[1].op == "/":
            top, bottom = node.args[1].args
            if top == ONE or top.op == bottom.op == "number":
                return f"Simplify the result: {as_quoted(node)} divides by a fraction."
        if (power := whole_exponent(node) or 0) < 2:
            continue
        base = unsigned(node.args[0])
        small = base.op == "number" and base.text.isdigit() and int(base.text) < 10 and power < 5
        # The square of a variance, `(sigma^2)^2`, is usually left as it is.
        nested = any(each.power > 1 and each.power * power > 4 for each in factors(base))
        if small or nested or (base.op == "name" and base.text in space.imaginary):
            return f"Simplify the result: {as_quoted(node)} can be worked out."
    return None


def left_to_do(whole: Node) -> str | None:
    """What can still be done to an outline."""
    for node in reversed(list(walk(whole))):
        with suppress(TooLong):
            check = {"sum": _in_sum, "product": _in_product}.get(node.op, _in_function)
            if found := check(node):
                return found
    return None


def _in_function(node: Node) -> str | None:
    op, args, text = node
    if op == "^":
        return _CANCEL if args[1] in (ZERO, ONE) or args[0] == ONE else None
    undone = op == "call" and args and args[0].op == "call" and (text, args[0].text) in INVERSES
    return (
        _CANCEL
        if undone or node in (call("log", ONE), call("exp", ZERO), call("log", _E))
        else None
    )


def _in_sum(node: Node) -> str | None:
    kinds = [coefficient(term)[1] for term in node.args]
    if (ZERO,) in kinds or len(set(kinds)) < len(kinds):
        return _COLLECT
    brackets = [[each for each in kind if each.op == "sum"] for kind in kinds]
    if not any(part.op == "sum" for term in node.args for part in walk(term)):
        return None
    if len(kinds) == 2 and ONE in node.args and max(map(len, brackets)) > 1:  # 1 - (1-a)(1-b)
        return None
    collected = ratio(node)
    fractions = [factor for factor, _ in collected.bottom if len(factor) > 1]
    if any(share_a_factor(collected.top, factor) for factor in fractions):
        return _CANCEL
    if not like_terms(node):
        return None
    room = length(node) * 2 / 3 if fractions else length(node) - (not any(brackets))
    return _COLLECT if written_length(collected) <= room else None


def _in_product(node: Node) -> str | None:
    above = [each for each in node.args if each.op != "over"]
    below = [each.args[0] for each in node.args if each.op == "over"]
    if {ZERO, ONE} & {*above, *below}:
        return _CANCEL
    ours, theirs = ([_base(each) for each in side] for side in (above, below))
    if set(ours) & set(theirs):
        return _CANCEL
    numerals = [[each.text for each in side if each.op == "number"] for side in (above, below)]
    if max(map(len, numerals)) > 1 or len({*ours, *theirs}) < len(node.args):
        return _COMBINE
    if all(numerals) and not all(text.isdigit() for (text,) in numerals):
        return _COMBINE
    if not below:
        return None
    tops, bottoms = ([ratio(_unraised(each)) for each in side] for side in (above, below))
    if math.gcd(*(math.prod(_content(r.top) for r in side) for side in (tops, bottoms))) > 1:
        return _CANCEL
    for one, other in product(tops, bottoms):
        denominators = multiplied(one.bottom), multiplied(other.bottom)
        if share_a_factor(one.top, other.top) or share_a_factor(*denominators):
            return _CANCEL
    return None


def _base(factor: Node) -> Node:
    if factor.op == "call" and factor.text == "exp":
        return _E
    return factor.args[0] if factor.op == "^" else factor


def _unraised(factor: Node) -> Node:
    """A whole power has the factors of its base."""
    return factor.args[0] if factor.op == "^" and factor.args[1].text.isdigit() else factor


def _content(of: Polynomial) -> int:
    """The whole number that divides every coefficient."""
    whole = all(value.denominator == 1 for _, value in of)
    return math.gcd(*(value.numerator for _, value in of)) if whole else 1
