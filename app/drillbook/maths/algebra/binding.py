"""Put one variant's parameters into an author's formula, so that it stands on its own."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.printing import to_text
from drillbook.maths.algebra.terms import MathsTerm, intended
from drillbook.maths.numeric.formulas import CompiledFormula, Scope
from drillbook.maths.numeric.functions import ARRAY_FUNCTIONS
from drillbook.maths.numeric.operators import truth
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import MathsError, Node, number, operation, texts
from drillbook.maths.syntax.vocabulary import LEARNER_FUNCTIONS, SPELLINGS

_WORD = re.compile(r"[A-Za-z_]\w*")
_ARITHMETIC = frozenset({"+", "-", "*", "/", "^", "**", "neg", "beside", "·", "list"})
_NOBODY: frozenset[str] = frozenset()
MAX_CONSTANT_ENTRIES = 100


def words(text: str) -> set[str]:
    """Everything in a formula that could be a parameter's name."""
    return set(_WORD.findall(plain(text)))


@lru_cache(maxsize=2048)
def author_tree(text: str, space: Space, parameters: frozenset[str]) -> Node:
    return parse(text, space.author_vocabulary(parameters))


@lru_cache(maxsize=2048)
def author_term(text: str, space: Space) -> MathsTerm:
    """A formula that `bind` has returned."""
    return lower(author_tree(text, space, _NOBODY), space, author=True)


def bind(text: str, space: Space, scope: Scope) -> str:
    """The formula with numbers for its parameters. A variable hides a parameter of its name."""
    parameters = frozenset(words(text).intersection(scope.values)) if scope.values else _NOBODY
    parameters -= space.names
    if not parameters:
        return text
    scope = Scope(scope.values, _functions(scope))
    return to_text(_fold(author_tree(text, space, parameters), space, parameters, scope))


def _functions(scope: Scope) -> Mapping[str, Any]:
    return {**ARRAY_FUNCTIONS, **scope.functions}


@lru_cache(maxsize=4096)
def _survey(node: Node) -> tuple[frozenset[str], bool]:
    """A node's names, and whether it is anything but plain arithmetic."""
    plain_call = node.op == "call" and SPELLINGS.get(node.text, node.text) in LEARNER_FUNCTIONS
    return texts(node, "name"), not (plain_call or node.op in _ARITHMETIC)


_compiled = lru_cache(maxsize=4096)(CompiledFormula)


def _fold(node: Node, space: Space, parameters: frozenset[str], scope: Scope) -> Node:
    names, special = _survey(node)
    if names.isdisjoint(parameters):
        return node
    if node.op == "if" and _survey(node.args[0])[0].isdisjoint(space.names):
        chosen = node.args[1 if truth(_compiled(node.args[0]).evaluate(scope)) else 2]
        return _fold(chosen, space, parameters, scope)
    if node.op != "keyword" and names <= parameters | {"e", "pi"} and names.isdisjoint(space.names):
        value = _compiled(node).evaluate(scope) if special else _scalar(node, scope)
        if isinstance(value, complex) and space.imaginary:
            unit = operation("*", _constant(value.imag), Node("name", (), min(space.imaginary)))
            return operation("+", _constant(value.real), unit)
        if value is not None:
            return _constant(value)
    args = tuple(_fold(arg, space, parameters, scope) for arg in node.args)
    if node.op in ("+", "-") and (magnitude := _negated(args[1])):
        return operation("-" if node.op == "+" else "+", args[0], magnitude)
    if node.op in ("*", "beside") and args[0] == number(1):
        return args[1]
    return Node(node.op, args, node.text)


def _scalar(node: Node, scope: Scope) -> Any:
    """The value of plain arithmetic if it is a tidy number. `sqrt(2)` is better left exact."""
    try:
        value = _compiled(node).evaluate(scope)
    except MathsError:  # it may be a product of matrices, which only paper rules can read
        return None
    tidy = isinstance(value, int | complex) or (
        isinstance(value, float) and intended(value) is not None
    )
    # A float can land on a tidy number by rounding, as sigmoid(40) does on 1.
    return value if tidy and not texts(node, "call") and "e" not in texts(node, "name") else None


def _negated(node: Node) -> Node | None:
    """The positive part of `-3` or `-3*x`."""
    if node.op == "neg":
        return node.args[0]
    if node.op in ("*", "/", "beside") and (first := _negated(node.args[0])):
        return Node(node.op, (first, node.args[1]))
    return None


def _constant(value: Any) -> Node:
    if isinstance(value, np.ndarray) and 1 < value.size <= MAX_CONSTANT_ENTRIES:
        return Node("list", tuple(_constant(entry) for entry in value))
    if isinstance(value, np.ndarray | np.generic) and value.size == 1:
        value = value.item()
    if not isinstance(value, int | float):
        raise MathsError(
            f"A parameter in a formula must be a number, or at most {MAX_CONSTANT_ENTRIES} of them."
        )
    if value < 0:
        return operation("neg", _constant(-value))
    if isinstance(value, int):
        return number(int(value))
    exact = intended(value)
    if exact is None:
        return number(repr(value))
    if exact == Fraction(decimal := f"{value + 0.0:.10g}"):
        return number(decimal)
    return operation("/", number(exact.numerator), number(exact.denominator))
