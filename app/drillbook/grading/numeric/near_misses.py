"""Why a number is wrong when no trap says: early rounding, or one slip in the key's own formula."""

import math
import operator
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from drillbook.errors import BadInput
from drillbook.grading.base import Context
from drillbook.grading.numeric.key_formula import expanded, is_plain
from drillbook.grading.tolerance import CLOSE, RTOL
from drillbook.maths import CONSTANTS, CompiledFormula, NumberReading
from drillbook.maths.syntax.tree import Node, number, operation, walk

MAX_NODES = 60
MAX_CHANCE = 0.1
"""The greatest chance that an unrelated number of the same size would meet some slip."""

_TIMES = ("*", "·", "beside")
_OPERATIONS: dict[str, Callable[..., float]] = {
    **dict.fromkeys(_TIMES, operator.mul),
    **dict.fromkeys(("^", "**"), math.pow),
    "+": operator.add,
    "-": operator.sub,
    "/": operator.truediv,
    "neg": operator.neg,
}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in ("exp", "log", "log2", "log10", "sqrt")},
    "abs": abs,
    "sigmoid": lambda z: 1 / (1 + math.exp(-z)),
}
_ONE = number(1)


class Slip(NamedTuple):
    tree: Node
    feedback: str


def near_miss(source: str, context: Context, right: float, given: NumberReading) -> str:
    """Feedback on a wrong number, or "" if nothing but chance might explain it."""
    inputs: dict[Node, float] = {}
    try:
        tree = _over_inputs(expanded(source, context), context, inputs)
    except BadInput:
        tree = number(right)
    # After an earlier part's slip, the parameters may no longer be what their formulas give.
    if sum(1 for _ in walk(tree)) > MAX_NODES or not math.isclose(_value(tree, inputs), right):
        tree = number(right)
    if named := _sole_slip(tree, inputs, given.value):
        return named
    return CLOSE if abs(given.value - right) <= _rounding_reach(tree, inputs, given) else ""


def _over_inputs(node: Node, context: Context, inputs: dict[Node, float]) -> Node:
    """The scalar arithmetic at the top of a formula. What lies below it is added to `inputs`."""
    if node.op in _OPERATIONS or (node.op == "call" and node.text in _FUNCTIONS):
        return node._replace(args=tuple(_over_inputs(arg, context, inputs) for arg in node.args))
    value = CompiledFormula(node).evaluate(context.scope) if is_plain(node) else None
    if not isinstance(value, int | float | np.number) or abs(value) > 1e300:
        raise BadInput("This is not arithmetic on single numbers.")
    if node.op == "number" or (node.text in CONSTANTS and node.text not in context.scope.values):
        return number(value)
    name = Node("name", (), repr(node))
    inputs[name] = float(value)
    return name


def _value(node: Node, inputs: dict[Node, float]) -> float:
    if not node.args:
        return inputs[node] if node.op == "name" else float(node.text)
    function = _FUNCTIONS[node.text] if node.op == "call" else _OPERATIONS[node.op]
    try:
        return function(*(_value(arg, inputs) for arg in node.args))
    except (ArithmeticError, ValueError, TypeError):
        return math.nan


def _sole_slip(tree: Node, inputs: dict[Node, float], given: float) -> str:
    """The feedback of the one slip that gives this number."""
    if any(math.isclose(given, plain) for plain in (0, 1, -1, 0.5, *inputs.values())):
        return ""  # too easy a guess
    slips = [(slip, _value(slip.tree, inputs)) for slip in _slips(tree, inputs)]
    fitting = [slip for slip, value in slips if abs(value - given) <= RTOL * abs(value)]
    rivals = {f"{value:.3g}" for _, value in slips if 0.5 < value / given < 2}
    # The share of numbers from half of it to twice it that one slip takes in.
    share = max(2 * RTOL, 0 if given % 1 else 0.5 / abs(given)) / math.log(4)
    if not fitting or len(rivals) * share > MAX_CHANCE:
        return ""
    # Two slips that agree whatever the parameters are one slip, described in two ways.
    others = {name: value * (1 - 0.013 * n) for n, (name, value) in enumerate(inputs.items(), 1)}
    first, *rest = (_value(slip.tree, others) for slip in fitting)
    return fitting[0].feedback if all(math.isclose(first, other) for other in rest) else ""


def _slips(tree: Node, inputs: dict[Node, float]) -> Iterator[Slip]:
    """The formula with one thing changed, in the order in which to prefer their descriptions."""

    def label(node: Node) -> str:
        return f"{_value(node, inputs):.4g}"

    if not tree.args:
        return
    numerals = dict.fromkeys(n for n in walk(tree) if n.op == "number" and n != _ONE)
    for one, other in combinations(inputs or numerals, 2):
        feedback = f"That is what comes out with {label(one)} and {label(other)} swapped."
        yield Slip(_replaced(tree, {one: other, other: one}), feedback)
    if 0 < _value(tree, inputs) < 1:
        yield Slip(operation("-", _ONE, tree), "That is the complement: 1 minus the right answer.")
    yield Slip(operation("/", _ONE, tree), "That is the inverse: 1 over the right answer.")
    for node in dict.fromkeys(walk(tree)):
        for changed, how in _changes(node, label):
            yield Slip(_replaced(tree, {node: changed}), f"That is what comes out {how}.")


def _changes(node: Node, label: Callable[[Node], str]) -> Iterator[tuple[Node, str]]:
    if len(node.args) == 1 and node.text == "sqrt":
        yield node.args[0], "without the square root"
    if len(node.args) != 2:
        return
    left, right = node.args
    if node.op == "-" and left == _ONE:
        yield right, f"with {label(right)} where its complement, 1 − {label(right)}, is needed"
    elif node.op in ("+", "-"):
        yield left, f"when a term of {label(right)} is left out"
        rest = right if node.op == "+" else operation("neg", right)
        yield rest, f"when a term of {label(left)} is left out"
    elif node.op == "/":
        yield operation("/", right, left), f"with {label(left)} / {label(right)} upside down"
        yield operation("*", left, right), f"of multiplying by {label(right)} instead of dividing"
        yield left, f"without dividing by {label(right)}"
    elif node.op in _TIMES:
        for kept, factor in ((left, right), (right, left)):
            yield operation("/", kept, factor), f"of dividing by {label(factor)}, not multiplying"
            yield kept, f"without the factor of {label(factor)}"


def _replaced(node: Node, changes: dict[Node, Node]) -> Node:
    if node in changes:
        return changes[node]
    return node._replace(args=tuple(_replaced(arg, changes) for arg in node.args))


def _rounding_reach(tree: Node, inputs: dict[Node, float], given: NumberReading) -> float:
    """How far off a result can be whose terms were rounded to two decimals, or to its own."""
    rounded = [term for term in _terms(tree) if _is_long(_value(term, inputs))]
    decimals = len(given.read_as.partition(".")[2])
    # Nobody rounds a term to two decimals if that leaves next to nothing of it.
    if len(_terms(tree)) > 1 and any(abs(_value(term, inputs)) > 0.1 for term in rounded):
        return 0.005 * len(rounded) + (0.005 if decimals > 1 else 0)
    plain = given.digits and given.digits > 1 and given.read_as[-decimals:].isdigit()
    return 0.1**decimals if plain and decimals > 1 else 0.0


def _terms(node: Node) -> Sequence[Node]:
    if node.op in ("+", "-", "neg"):
        return [term for arg in node.args for term in _terms(arg)]
    return [node]


def _is_long(value: float) -> bool:
    return not math.isclose(value, round(value, 2))
