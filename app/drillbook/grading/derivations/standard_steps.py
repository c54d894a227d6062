"""Recognises steps that apply a standard rule, so that they are not taken for padding."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, pairwise

from drillbook.grading.derivations.like_terms import collected, has_like_terms
from drillbook.grading.derivations.restatements import (
    Step,
    is_bare_derivative,
    is_final,
    restates,
    step_of,
)
from drillbook.grading.derivations.working import Formula, Working
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.outlines import (
    ONE,
    ZERO,
    as_tree,
    coefficient,
    contains,
    factors,
    length,
    outline,
    terms,
    unpadded,
    written_factors,
)
from drillbook.maths.syntax.statements import masked
from drillbook.maths.syntax.tree import MathsError, Node, call, number, operation, texts, walk

_SIGN = re.compile(r"(?<=.)[-+]")


def is_derivative(start: Step) -> bool:
    return len(start) == 1 and "diff" in texts(start[0], "call")


def applies_rule(
    working: Working, formula: Formula, start: Step, result: Formula, *, stated: bool
) -> bool:
    """A common denominator, a rule of differentiation before it is tidied, or a usual first line.

    `stated` says that the result stands above this line, which then sets nothing up.
    """
    tree = formula.first.tree
    step, end = outline(tree), outline(result.first.tree)
    if working.space.definitions and _cancels_inner_derivative(working, step):
        return True
    if not is_derivative(start):
        if start and _has_common_denominator(step, start[0]):
            return True
        held = any(contains(term, end) for term in terms(step))
        held |= bool(start) and restates(step_of(tree), start, None)
        return not (stated or held) and (
            _sets_up(working, tree) or _fills_in(working, formula) or _averages(step, end)
        )
    if len(texts(formula.first.written, "name") - texts(tree, "name")) > 1:  # u'v + uv'
        return True
    if "diff" in texts(step, "call"):  # the chain rule, with the inner derivative still to take
        inner = {node for side in start[0].args[:1] for arg in side.args for node in walk(arg)}
        slopes = (node.args[0] for node in walk(step) if (node.op, node.text) == ("call", "diff"))
        chained = any(each.args and each in inner for each in slopes)
        return chained and not is_bare_derivative((step,), working.space)
    if not stated and len(terms(step)) == 1 and _multiplies_shares(tree):
        return True
    divisors = _numerals_below(start)
    if any(each in divisors for t in terms(step) for each in _cancelled(t)):
        return True  # the power rule on `x^2/2`
    if _cancelled(step) and unpadded(step) == unpadded(end):
        return False
    if not Counter(_traces(tree)) - Counter(_traces(result.first.tree)):
        return False
    return end not in map(outline, (node for arg in tree.args for node in walk(arg)))


def _sets_up(working: Working, tree: Node) -> bool:
    """Whether a line is one of the usual ways to begin that leave only tidying to do."""
    step = outline(tree)
    parts = [coefficient(term) for term in terms(step)]
    meanings = working.space.meanings.values()
    written_out = [outline(each) for m in meanings for each in (m, operation("/", ONE, m))]
    if len(parts) > 1 and any(
        contains(term, each) and len(kind) > len(coefficient(each)[1])
        for each in written_out
        for term, (_, kind) in zip(terms(step), parts, strict=True)
    ):
        return True  # a defined name has been put in, as in `r(1-r)/r + 1 - r`
    if tree.op == "+" and _adds_two_cases(*tree.args):
        return True
    if len(parts) == 3:  # the variance of a difference, `u + v - 2c`, where `c` is `u` or `v`
        (cross, kind), *others = sorted(parts)
        shared = frozenset.intersection(*(texts(term, "name") for term in step.args))
        return bool(shared) and (-cross / 2, kind) in others and others[0][0] > 0
    return len(parts) == 1 and _multiplies_shares(tree)


def _fills_in(working: Working, formula: Formula) -> bool:
    """Whether a sum fills in, term by term, a rule in undeclared names: `P(A) + P(B)`."""
    links = (pair for chain in working.chains for pair in pairwise(chain.formulas))
    rule = next((one for one, other in links if other is formula and not one.readings), None)
    count = len(_SIGN.findall(masked(formula.text)))
    return rule is not None and 0 < count == len(_SIGN.findall(masked(rule.text)))


def _averages(step: Node, end: Node) -> bool:
    """Whether `n` equal sums are divided by `n^2`, and cancelling `n` still leaves work to do."""
    found = factors(step)
    squares = (operation("over", operation("^", f, number(2))) for f in found if f.op == "name")
    summed = any(each.op == "sum" for each in found)
    return summed and any(each in found for each in squares) and collected(step) != collected(end)


def _adds_two_cases(one: Node, other: Node) -> bool:
    """The same factors in two orders, `p(1-p) + (1-p)p`; or two blocks, `2(1-r) + (1-r)`."""
    both = [unpadded(outline(each)) for each in (one, other)]
    orders = [[f for f in written_factors(each) if texts(f, "name")] for each in (one, other)]
    swapped = orders[0] != orders[1]
    if both[0] == both[1] and (swapped or _multiplies_shares(one)):
        return True
    (a, ours), (b, theirs) = map(coefficient, both)
    return ours == theirs and min(a, b) == 1 and [ONE in each.args for each in ours] == [True]


def _multiplies_shares(tree: Node) -> bool:
    """Whether two fractions of one whole are multiplied, as in `x/(x+1) * 1/(x+1)`."""
    below = Counter(outline(node.args[1]) for node in walk(tree) if node.op == "/")
    fractions = [
        {node for node in walk(each) if node.op == "over"} for each in factors(outline(tree))
    ]
    apart = any(one & other for one, other in combinations(fractions, 2))
    return apart and max(below.values(), default=0) > 1 and not _cancelled(outline(tree))


def is_scaled_result(step: Step, start: Step, ends: Sequence[Step]) -> bool:
    """Whether a derivative has only been multiplied, above and below, by a numeral from nowhere."""
    if not is_derivative(start):
        return False
    below = {each.args[0] for each in factors(step[0]) if each.op == "over"}
    stray = any(each.op == "number" for each in below - _numerals_below(start))
    return stray and any(coefficient(step[0]) == coefficient(end[0]) for end in ends)


def is_tidied_derivative(formula: Node, derivative: Node, result: Node) -> bool:
    """Whether a line is only another finished form of the result.

    What the sum or the product rule gives is not, nor a line in other functions than the result's.
    """
    below = _denominators(formula)
    by_terms = 1 < len(terms(formula)) <= len(terms(derivative))
    if by_terms and (len(below) > 1 or not any(f.args[0].args for each in below for f in each)):
        return False
    alike = texts(formula, "call") == texts(result, "call")
    return alike and is_final((formula,), None) and not has_like_terms([formula])


def leaves_numerals(step: Step, start: Step, end: Step) -> bool:
    """Whether a line has numerals to multiply, as `2a * 2b` has, or one of the start to cancel."""
    own = {node for side in start for node in walk(side)} - set(walk(end[-1]))
    for term in (term for side in step for term in terms(side)):
        above = [each for each in factors(term) if each.op == "number" and each not in (ZERO, ONE)]
        below = [f.args[0] for f in factors(term) if f.op == "over" and f.args[0].op == "number"]
        if (len(above) > 1 and not below) or (
            len(step) == 2 and len(below) == 1 and below[0] in own
        ):
            return True
    return False


def _numerals_below(start: Step) -> set[Node]:
    """The numerals that a derivative of the start is divided by before it is tidied."""
    found = {node.args[0] for node in walk(unpadded(start[0])) if node.op == "over"}
    roots = {number(2)} if "sqrt" in texts(start[0], "call") else set()
    return {each for each in found if each.op == "number"} | roots


def _has_common_denominator(step: Node, start: Node) -> bool:
    return step.op == "sum" and len(_denominators(step)) == 1 < len(_denominators(start))


def _denominators(formula: Node) -> set[frozenset[Node]]:
    return {frozenset(f for f in factors(term) if f.op == "over") for term in terms(formula)}


def _traces(tree: Node) -> Iterator[str]:
    """What the chain and quotient rules leave to tidy: `1/u^2`, `0 - v'`, `u/n * v`, `(-5)`."""
    for node in walk(tree):
        if node.op == "/" and node.args[0] in (ONE, operation("neg", ONE)):
            yield from ["reciprocal"] if length(node.args[1]) > 1 else []
        if node.op == "-" and unpadded(outline(node.args[0])) == ZERO:
            yield "constant numerator"
        if node.op in ("*", "·") and node.args[0].op == "/":
            varying = texts(node.args[0].args[0], "name") and texts(node.args[1], "name")
            yield from ["two derivatives"] if varying else []
        if node.op in ("*", "·", "beside", "neg"):
            inner = node.args[-1]
            while inner.op in ("*", "·", "beside"):
                inner = inner.args[0]
            twice = (
                node.op == inner.op == "neg" and node.args[0] is inner and not inner.args[0].args
            )
            yield from ["negative factor"] if inner.op == "neg" and not twice else []
            outer = node.args[0].op in ("call", "^", "**") and "/" not in (tree.op, inner.op)
            yield from ["inner derivative"] if outer and inner.op == "number" else []


def _cancelled(term: Node) -> list[Node]:
    """The factors that stand both above and below the line."""
    found = [part for each in factors(term) for part in factors(unpadded(each))]
    below = Counter(each.args[0] for each in found if each.op == "over")
    return list((Counter(found) & below).elements())


def _cancels_inner_derivative(working: Working, step: Node) -> bool:
    """As `p(1-p)` does in `(y-p)/(p(1-p)) * p(1-p)`, where the item defines `p` as a sigmoid."""
    space = working.space
    if not (cancelled := [each for each in _cancelled(step) if each.op != "number"]):
        return False
    with suppress(MathsError):
        inner = lower(as_tree(Node("product", tuple(cancelled))), space)
        for meaning in space.meanings.values():
            for variable in texts(meaning, "name") & space.domains.keys():
                slope = lower(call("diff", meaning, Node("name", (), variable)), space)
                if slope.free and working.proportional(inner, slope):
                    return True
    return False
