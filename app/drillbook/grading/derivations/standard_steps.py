"""Recognises steps that apply a standard rule, so that they are not taken for padding."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial, reduce

from drillbook.grading.derivations.restatements import Step
from drillbook.grading.derivations.working import Formula, Working
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.outlines import (
    ONE,
    ZERO,
    coefficient,
    factors,
    length,
    outline,
    terms,
    unpadded,
)
from drillbook.maths.syntax.tree import MathsError, Node, call, number, operation, texts, walk


def is_derivative(start: Step) -> bool:
    return len(start) == 1 and "diff" in texts(start[0], "call")


def applies_rule(working: Working, formula: Formula, start: Step, result: Formula) -> bool:
    """A common denominator, or a rule of differentiation before it is tidied."""
    tree = formula.first.tree
    step = outline(tree)
    if working.space.definitions and _cancels_inner_derivative(working, step):
        return True
    if not is_derivative(start):
        return bool(start) and _has_common_denominator(step, start[0])
    if len(texts(formula.first.written, "name") - texts(tree, "name")) > 1:  # u'v + uv'
        return True
    if "diff" in texts(step, "call"):
        return False
    divisors = _numerals_below(start)
    if any(each in divisors for t in terms(step) for each in _cancelled(t)):
        return True  # the power rule on `x^2/2`
    end = result.first.tree
    if not Counter(_traces(tree)) - Counter(_traces(end)):
        return False
    return outline(end) not in map(outline, (node for arg in tree.args for node in walk(arg)))


def is_scaled_result(step: Step, start: Step, ends: Sequence[Step]) -> bool:
    """Whether a derivative has only been multiplied, above and below, by a numeral from nowhere."""
    if not is_derivative(start):
        return False
    below = {each.args[0] for each in factors(step[0]) if each.op == "over"}
    stray = any(each.op == "number" for each in below - _numerals_below(start))
    return stray and any(coefficient(step[0]) == coefficient(end[0]) for end in ends)


def _numerals_below(start: Step) -> set[Node]:
    """The numerals that a derivative of the start is divided by before it is tidied."""
    found = {node.args[0] for node in walk(unpadded(start[0])) if node.op == "over"}
    roots = {number(2)} if "sqrt" in texts(start[0], "call") else set()
    return {each for each in found if each.op == "number"} | roots


def _has_common_denominator(step: Node, start: Node) -> bool:
    ours, theirs = (
        {frozenset(f for f in factors(term) if f.op == "over") for term in terms(each)}
        for each in (step, start)
    )
    return step.op == "sum" and len(ours) == 1 < len(theirs)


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
            yield from ["negative factor"] if inner.op == "neg" else []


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
        inner = lower(_as_tree(Node("product", tuple(cancelled))), space)
        for meaning in space.meanings.values():
            for variable in texts(meaning, "name") & space.domains.keys():
                slope = lower(call("diff", meaning, Node("name", (), variable)), space)
                if slope.free and working.proportional(inner, slope):
                    return True
    return False


def _as_tree(node: Node) -> Node:
    """An outline as a formula that can be evaluated."""
    args = tuple(map(_as_tree, node.args))
    if node.op in ("sum", "product"):
        return reduce(partial(operation, "+" if node.op == "sum" else "*"), args)
    return operation("/", ONE, *args) if node.op == "over" else Node(node.op, args, node.text)
