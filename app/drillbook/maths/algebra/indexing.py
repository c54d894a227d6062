"""Sums over an index: through a dimension of some arrays, or between two numerals."""

from functools import reduce

from drillbook.maths.algebra.shapes import describe, fitted
from drillbook.maths.algebra.terms import MathsTerm, subterms, term
from drillbook.maths.syntax.tree import (
    MathsError,
    Node,
    check_size,
    number,
    operation,
    quoted,
    replaced,
)

MAX_NESTED_SUMS = 2
_MAX_WRITTEN_NODES = 1_000


def free_indices(node: Node) -> set[str]:
    """The subscripts of the entries in a tree, but for those that a sum in it runs over."""
    if node.op == "name":
        return set(node.text.partition("[")[2][:-1])
    found = {index for arg in node.args for index in free_indices(arg)}
    return found - {node.text} if node.op == "sum over" else found


def entry(array: MathsTerm, name: str, indices: str, running: frozenset[str]) -> MathsTerm:
    """`X_i` is row `i` of a matrix, as a vector."""
    for index in indices:
        if index not in running:
            raise MathsError(f"{quoted(f'{name}_{indices}')} needs a sum over `{index}` around it.")
        if not array.shape:
            raise MathsError(f"{quoted(f'{name}_{indices}')} has too many subscripts.")
        array = term("entry", (array,), index, array.shape[1:], "")
    return array


def summed(body: MathsTerm, index: str, bounds: list[str]) -> MathsTerm:
    """The sum through the one dimension that `index` picks along."""
    picked = (part.args[0] for part in subterms(body) if (part.op, part.text) == ("entry", index))
    size, *others = sorted({array.shape[0] for array in picked})
    if others:
        raise MathsError(
            f"`{index}` cannot run through both {describe((size,))} and {describe((others[0],))}."
        )
    if bounds != ["1", size][: len(bounds)]:
        raise MathsError(f"The sum over `{index}` must run from 1 to `{size}`.")
    body = fitted(body, ())
    return term("sum over", (body,), f"{index} {size}", body.shape, body.form if body.shape else "")


def written_out(node: Node) -> Node:
    """A sum between two numerals, term by term."""
    body, *bounds = node.args
    ends = [int(end.text) for end in bounds if end.op == "number"]
    if len(ends) != 2 or ends[0] > ends[1]:
        raise MathsError(
            f"A sum over `{node.text}` needs an entry such as `w_{node.text}`, "
            "or numerals for both its bounds."
        )
    terms = (replaced(body, {node.text: number(value)}) for value in range(ends[0], ends[1] + 1))
    total = reduce(lambda one, other: operation("+", one, other), terms)
    check_size(total, _MAX_WRITTEN_NODES)
    return total
