"""An author's formula for a key, followed back through the parameters that it is computed from.

Its value alone cannot tell whether 1e-17 is a real, tiny quantity or a rounding error around 0.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drillbook.errors import BadInput
from drillbook.grading.base import Context
from drillbook.grading.tolerance import ATOL
from drillbook.maths import ARRAY_FUNCTIONS, CompiledFormula, Scope
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import MAX_TEXT, Node, call, check_size, texts, walk
from drillbook.maths.syntax.vocabulary import Vocabulary

SMALL = 1e-4
"""Only a key below this is suspected of being rounding error: that of sums up to about 1e11."""

_MAX_ADDED = 300  # nodes that the formulas of parameters may add to a key's
_NUDGE = 1e-12  # some thousands of times float64's own error
_NUDGED = "~"  # a function that no author can name
_ARITHMETIC = frozenset({"+", "-", "*", "·", "beside", "/", "@", "neg"})

Floats = NDArray[np.float64]


@lru_cache(maxsize=1024)
def _tree(source: str) -> Node:
    return parse(source, Vocabulary(author=True))


def is_plain(tree: Node) -> bool:
    """Whether it calls no model of the engine and no add-on, which may be slow."""
    return texts(tree, "call") <= ARRAY_FUNCTIONS.keys()


def expanded(source: str, context: Context, models: bool = False) -> Node:
    """The formula, with plain parameters replaced by theirs; with `models`, any computed one."""
    room = _MAX_ADDED

    def expand(node: Node) -> Node:
        nonlocal room
        if node.op == "name" and node.text in context.definitions:
            inner = _tree(context.definitions[node.text])
            if (models or is_plain(inner)) and (room := room - sum(1 for _ in walk(inner))) >= 0:
                return expand(inner)
        return node._replace(args=tuple(map(expand, node.args)))

    try:
        tree = expand(_tree(source))
        check_size(tree, MAX_TEXT)
    except (BadInput, RecursionError):
        return _tree(source)
    return tree


def zero_room(source: str, context: Context, value: Floats) -> Floats:
    """For each entry that is 0 but for rounding error, how large that error may be; else 0.

    The formula is worked out again with every operand nudged. A true value barely moves. What is
    left of a cancellation moves by many times its size, and further for a larger nudge.
    """
    size = np.abs(value)
    zero, tiny = size == 0, size < ATOL
    # A model is slow, so it is run again only for a value that looks like rounding error.
    models = bool((tiny & ~zero).any())
    tree = expanded(source, context, models)
    if tree.op == "number" or not (models or is_plain(tree)):
        return np.where(zero, ATOL, 0.0)
    try:
        slight, strong = (_moved(tree, context, value, by) for by in (_NUDGE, 100 * _NUDGE))
    except (BadInput, TypeError, ValueError, RecursionError):
        return np.where(tiny, ATOL, 0.0)
    if texts(tree, "field") or texts(tree, "name") & context.definitions.keys():
        zero = tiny  # some of its working was out of reach
    elif not is_plain(tree):
        zero = zero | (
            tiny & (slight > 1e-3 * size)
        )  # inside a model, error only changes at random
    cancelled = (size < SMALL) & (slight > 50 * size) & (strong > 5 * slight)
    return np.where(cancelled, np.maximum(ATOL, slight / 50), zero * ATOL)


def _moved(tree: Node, context: Context, value: Floats, by: float) -> Floats:
    random = np.random.default_rng(0)
    # Whole numbers may be counts or places, unless they fill a matrix or are a model's data.
    data = 2 if is_plain(tree) else 1

    def nudge(operand: Any) -> Any:
        kind, shape = np.asarray(operand).dtype.kind, np.shape(operand)
        if isinstance(operand, tuple) or not (kind == "f" or (kind == "i" and len(shape) >= data)):
            return operand
        return operand * (1 + by * (random.uniform(-1, 1, shape) if shape else random.normal()))

    scope = Scope(context.scope.values, {**context.scope.functions, _NUDGED: nudge})
    nudged = _compiled(tree)
    trials = [np.asarray(nudged.evaluate(scope), dtype=float) - value for _ in range(2)]
    return np.asarray(np.abs(trials).max(axis=0))


@lru_cache(maxsize=256)
def _compiled(tree: Node) -> CompiledFormula:
    def with_nudges(node: Node) -> Node:
        operands = [with_nudges(operand) for operand in node.args]
        if node.op in _ARITHMETIC or node.op == "call":
            operands = [each if each.op == "keyword" else call(_NUDGED, each) for each in operands]
        return node._replace(args=tuple(operands))

    return CompiledFormula(with_nudges(tree))
