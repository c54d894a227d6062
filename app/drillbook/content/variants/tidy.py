"""A formula with one variant's numbers in it, as a person would write it; and exact fractions.

Only what the numbers made untidy is tidied. Terms keep their order and are not collected or
multiplied out, since that may be the very thing that the question asks for.
"""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import groupby
from typing import Any

import numpy as np

from drillbook.content.variants.formatting import show
from drillbook.errors import BadInput
from drillbook.grading.properties import tree_of
from drillbook.maths import CompiledFormula, Scope
from drillbook.maths.numeric import operators
from drillbook.maths.syntax.latex import RELATIONS, to_latex
from drillbook.maths.syntax.tree import Node, number, operation, quoted, texts
from drillbook.maths.syntax.vocabulary import SPELLINGS, TRIGONOMETRIC

Number = Fraction | float
"""A float is shown as a decimal."""

_PRODUCTS = ("*", "·", "beside")
_POWERS = ("^", "**")
_ARITHMETIC = ("+", "-", "/", "neg", *_PRODUCTS, *_POWERS)
_KEPT_EXACT = frozenset(
    {*TRIGONOMETRIC, *(f"a{name}" for name in TRIGONOMETRIC)}
    | {"exp", "log", "log2", "log10", "sqrt", "cbrt", "root", "factorial", "comb"}
)
_ZERO, _ONE = number(0), number(1)
_compiled = lru_cache(maxsize=1024)(CompiledFormula)


def _recovered(value: Any) -> Fraction | None:
    """The fraction that a float stands for. With more digits, any float is near one by chance."""
    if isinstance(value, int | Fraction):
        return Fraction(value)
    if not math.isfinite(value):
        return None
    most = max(1, int(math.sqrt(1e10 / max(abs(value), 1e-10))))
    for guess in (Fraction(value).limit_denominator(most), Fraction(f"{value:.10g}")):
        if math.isclose(guess, value, rel_tol=4e-15):
            return guess
    return None


def exact_fraction(source: str, scope: Scope, definitions: Mapping[str, str]) -> Any:
    """A Fraction, or nested lists of them. Arithmetic is redone exactly, through parameters."""
    known: dict[Node, Fraction | None] = {}

    def exact(node: Node, depth: int) -> Fraction | None:
        if node not in known:
            known[node] = worked_out(node, depth + 1) if depth < 100 else None
        if known[node] is None:
            value = _compiled(node).evaluate(scope)
            known[node] = _recovered(value) if isinstance(value, int | float) else None
        return known[node]

    def worked_out(node: Node, depth: int) -> Fraction | None:
        if node.op == "name" and node.text in definitions:
            return exact(tree_of(definitions[node.text]), depth)
        if node.op not in _ARITHMETIC:
            return None
        operands = [exact(arg, depth) for arg in node.args]
        result = None if None in operands else _apply(node.op, operands)
        if isinstance(result, float) and operands[-1] and operands[-1].denominator == 1:
            raise BadInput(operators.TOO_LARGE)  # exact arithmetic gave up
        return result if isinstance(result, Fraction) else None

    def entries(value: Any) -> Any:
        if isinstance(value, list):
            return [entries(entry) for entry in value]
        if not isinstance(value, int | float | Fraction) or (found := _recovered(value)) is None:
            raise BadInput("It is not a fraction of whole numbers. Try `:formula`.")
        return found

    value = _compiled(tree_of(source)).evaluate(scope)
    if isinstance(value, np.ndarray):
        return entries(value.tolist())
    return entries(exact(tree_of(source), 0) if isinstance(value, float) else value)


def _apply(op: str, operands: list[Any]) -> Any:
    try:
        return (operators.UNARY.get(op) or operators.BINARY[op])(*operands)
    except ZeroDivisionError:
        raise BadInput("This divides by zero.") from None
    except OverflowError:
        raise BadInput(operators.TOO_LARGE) from None


def tidy_latex(source: str, scope: Scope) -> str:
    """The formula as LaTeX. A name that has no value in the scope stays a letter."""
    tree = tree_of(source)
    if tree.op == "compare" and RELATIONS.keys() >= set(signs := tree.text.split(",")):
        first, *others = (to_latex(_rounded(_tidy(side, scope))) for side in tree.args)
        rest = (f" {RELATIONS[sign]} {side}" for sign, side in zip(signs, others, strict=True))
        latex = first + "".join(rest)
    else:
        latex = to_latex(_rounded(_tidy(tree, scope)))
    # Factors stand side by side. Only a command, as in `\pi x`, needs a space after it.
    return re.sub(r"(\\[A-Za-z]+)?\\,", lambda gap: f"{gap[1]} " if gap[1] else "", latex)


def _rounded(node: Node) -> Node:
    """With decimals as a placeholder shows them. Done last, so that no rounding is multiplied."""
    if node.op == "number" and not node.text.isdigit():
        return number(show(float(node.text)))
    return node._replace(args=tuple(map(_rounded, node.args)))


def _tidy(node: Node, scope: Scope) -> Node:
    op, args, text = node
    if op == "number":
        return number(int(text)) if text.isdigit() else _written(float(text))
    if op == "if" and texts(args[0], "name") <= scope.values.keys():
        return _tidy(args[1 if operators.truth(_compiled(args[0]).evaluate(scope)) else 2], scope)
    name = SPELLINGS.get(text, text)
    symbolic = op in (*_ARITHMETIC, "list", "keyword") or (op == "call" and name in _KEPT_EXACT)
    if not symbolic and texts(node, "name") <= scope.values.keys():
        return _parameter(node, _compiled(node).evaluate(scope))
    args = tuple(_tidy(arg, scope) for arg in args)
    values = [_value(arg) for arg in args]
    is_root = op in _POWERS and values[1] is not None and values[1] % 1
    if op in _ARITHMETIC and None not in values and not is_root:
        return _written(_apply(op, values))
    if op in ("+", "-"):
        return _sum(args[0], args[1] if op == "+" else _negative(args[1]))
    if op == "neg":
        return _negative(args[0])
    if op in _PRODUCTS:
        return _product(*args)
    if op == "/":
        return _quotient(*args)
    if op in _POWERS and (values[1] in (0, 1) or values[0] == 1):
        return args[0] if values[1] == 1 else _ONE
    if op == "call" and name == "sqrt" and isinstance(square := values[0], Fraction):
        root = Fraction(math.isqrt(abs(square.numerator)), math.isqrt(square.denominator))
        if root * root == square:
            return _written(root)
    if op == "call" and name == "exp" and len(args) == 1:
        return _ONE if values[0] == 0 else _power(Node("name", (), "e"), args[0])
    return Node(op, args, name if op == "call" else text)


def _power(base: Node, exponent: Node) -> Node:
    return base if exponent == _ONE else operation("^", base, exponent)


def _parameter(node: Node, value: Any) -> Node:
    if isinstance(value, str) and value.isidentifier():
        return Node("name", (), value)
    if not isinstance(value, int | float):
        raise BadInput(f"In a formula, {quoted(node.text or node.op)} must be one number.")
    return _written(value if isinstance(value, float) else Fraction(value))


def _written(value: Number) -> Node:
    """A numeral or a fraction, with any sign outermost."""
    if value < 0:
        return operation("neg", _written(-value))
    if isinstance(value, float):
        decimal, exact = show(value), _recovered(value)
        if exact is None or value >= 1e15 or (exact == Fraction(decimal) and exact % 1):
            return number(repr(value))
        value = exact
    top = number(value.numerator)
    return top if value.denominator == 1 else operation("/", top, number(value.denominator))


def _value(node: Node) -> Number | None:
    """The number that `_written` wrote."""
    if node.op == "number":
        return Fraction(node.text) if node.text.isdigit() else float(node.text)
    if node.op in ("neg", "/") and None not in (values := [_value(arg) for arg in node.args]):
        result: Number = _apply(node.op, values)
        return result
    return None


def _negative(node: Node) -> Node:
    return node if node == _ZERO else node.args[0] if node.op == "neg" else operation("neg", node)


def _sum(left: Node, right: Node) -> Node:
    if _ZERO in (left, right):
        return right if left == _ZERO else left
    return operation("-", left, *right.args) if right.op == "neg" else operation("+", left, right)


def _factors(node: Node) -> tuple[Number, list[Node]]:
    """A product's coefficient, and its other factors."""
    if (value := _value(node)) is not None:
        return value, []
    if node.op not in ("neg", "beside"):
        return Fraction(1), [node]
    first, rest = (_factors(arg) for arg in [_written(Fraction(-1)), *node.args][-2:])
    return _apply("*", [first[0], rest[0]]), first[1] + rest[1]


def _scaled(coefficient: Number, factors: list[Node]) -> Node:
    if coefficient < 0:
        return _negative(_scaled(-coefficient, factors))
    if not (coefficient and factors):
        return _written(coefficient)
    powers = [_power(factor, number(len(list(run)))) for factor, run in groupby(factors)]
    leading = [] if coefficient == 1 else [_written(coefficient)]
    return reduce(lambda a, b: operation("beside", a, b), leading + powers)


def _product(left: Node, right: Node) -> Node:
    return _scaled(*_factors(operation("beside", left, right)))


def _quotient(top: Node, bottom: Node) -> Node:
    (above, over), (below, under) = _factors(top), _factors(bottom)
    ratio = _apply("/", [above, below])
    if isinstance(ratio, Fraction):
        above, below = Fraction(ratio.numerator), Fraction(ratio.denominator)
    top, bottom = _scaled(max(above, -above), over), _scaled(max(below, -below), under)
    quotient = top if bottom == _ONE or top == _ZERO else operation("/", top, bottom)
    return _negative(quotient) if ratio < 0 else quotient
