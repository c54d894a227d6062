"""A condition as signs that terms must have. A comparison is false where a side has no value."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.terms import MathsTerm, elementwise
from drillbook.maths.syntax.tree import MathsError, Node

_SIGNS = {"<": (-1,), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">=": (0, 1), ">": (1,)}
_OPPOSITE = {"<": ">=", "<=": ">", "==": "!=", "!=": "==", ">=": "<", ">": "<="}


class Comparison(NamedTuple):
    gap: MathsTerm  # the left side less the right
    signs: tuple[int, ...]


class Junction(NamedTuple):
    needs_all: bool
    parts: tuple["Comparison | Junction", ...]


Condition = Comparison | Junction


def comparison(sign: str, left: MathsTerm, right: MathsTerm) -> Comparison:
    if left.shape or right.shape:
        raise MathsError("Each side of a comparison must be one number.")
    return Comparison(elementwise("-", left, right), _SIGNS[sign])


def lowered(tree: Node, space: Space, *, author: bool = False, negated: bool = False) -> Condition:
    if tree.op == "not":
        return lowered(tree.args[0], space, author=author, negated=not negated)
    if tree.op == "compare":
        left, right = (lower(side, space, author=author) for side in tree.args)
        return comparison(_OPPOSITE[tree.text] if negated else tree.text, left, right)
    parts = tuple(lowered(arg, space, author=author, negated=negated) for arg in tree.args)
    return Junction((tree.op == "and") != negated, parts)


def gaps(condition: Condition) -> Iterator[MathsTerm]:
    if isinstance(condition, Comparison):
        yield condition.gap
    else:
        for part in condition.parts:
            yield from gaps(part)


def holds(condition: Condition, sign_of: Callable[[MathsTerm], Any]) -> bool:
    if isinstance(condition, Comparison):
        return sign_of(condition.gap) in condition.signs
    return (all if condition.needs_all else any)(holds(part, sign_of) for part in condition.parts)
