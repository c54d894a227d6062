"""An author's formula for a key, followed back through the parameters that it is computed from.

Its value alone cannot tell whether 1e-17 is the charge of a speck or what is left of 0.
"""

from functools import lru_cache
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drillbook.errors import BadInput
from drillbook.grading.base import Context
from drillbook.grading.tolerance import ATOL
from drillbook.maths import ARRAY_FUNCTIONS, Formula, Scope
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import Node, call, texts, walk
from drillbook.maths.syntax.vocabulary import Vocabulary

SMALL = 1e-4
"""Only a key below this is suspected of being rounding error: that of sums up to about 1e11."""

_MAX_EXPANDED = 24  # parameters that are replaced by their formulas
_MAX_NODES = 40  # in each of those formulas
_NUDGE = 1e-12  # some thousands of times float64's own error
_ARITHMETIC = frozenset({"+", "-", "*", "·", "beside", "/", "@", "neg"})

Floats = NDArray[np.float64]


@lru_cache(maxsize=1024)
def _tree(source: str) -> Node:
    return parse(source, Vocabulary(author=True))


def is_plain(tree: Node) -> bool:
    """Whether it calls no model of the engine and no add-on, which may be slow."""
    return texts(tree, "call") <= ARRAY_FUNCTIONS.keys()


def expanded(source: str, context: Context) -> Node:
    """The formula, with each computed parameter that is plain replaced by its own formula."""
    used = count()

    def expand(node: Node) -> Node:
        if node.op == "name" and node.text in context.definitions:
            inner = _tree(context.definitions[node.text])
            small = sum(1 for _ in walk(inner)) <= _MAX_NODES
            if small and is_plain(inner) and next(used) < _MAX_EXPANDED:
                return expand(inner)
        return node._replace(args=tuple(map(expand, node.args)))

    return expand(_tree(source))


def zero_room(source: str, context: Context, value: Floats) -> Floats:
    """For each entry that is 0 but for rounding error, how large that error may be; else 0.

    The formula is worked out again with every operand nudged. A true value barely moves. What is
    left of a cancellation moves by many times its size, and further for a larger nudge.
    """
    size = np.abs(value)
    tree = expanded(source, context)
    unseen = np.where(size < ATOL, ATOL, 0.0)  # all that can be said of what a model gives
    if not is_plain(tree):
        return unseen
    try:
        slight, strong = (_moved(tree, context, value, by) for by in (_NUDGE, 100 * _NUDGE))
    except (BadInput, TypeError, ValueError):
        return unseen
    from_model = texts(tree, "field") or texts(tree, "name") & context.definitions.keys()
    fallback = unseen if from_model else np.where(size == 0, ATOL, 0.0)
    cancelled = (size < SMALL) & (slight > 50 * size) & (strong > 5 * slight)
    return np.where(cancelled, np.maximum(ATOL, slight / 50), fallback)


def _moved(tree: Node, context: Context, value: Floats, by: float) -> Floats:
    random = np.random.default_rng(0)

    def nudge(operand: Any) -> Any:
        kind, shape = np.asarray(operand).dtype.kind, np.shape(operand)
        # Whole numbers may be counts or places, unless they fill a matrix.
        if kind == "f" or (kind == "i" and len(shape) > 1):
            return operand * (1 + by * (random.uniform(-1, 1, shape) if shape else random.normal()))
        return operand

    scope = Scope(context.scope.values, {**ARRAY_FUNCTIONS, "nudge": nudge})
    nudged = _compiled(tree)
    trials = [np.asarray(nudged.evaluate(scope), dtype=float) - value for _ in range(2)]
    return np.asarray(np.abs(trials).max(axis=0))


@lru_cache(maxsize=256)
def _compiled(tree: Node) -> Formula:
    def with_nudges(node: Node) -> Node:
        operands = [with_nudges(operand) for operand in node.args]
        if node.op in _ARITHMETIC or node.op == "call":
            operands = [each if each.op == "keyword" else call("nudge", each) for each in operands]
        return node._replace(args=tuple(operands))

    return Formula(with_nudges(tree))
