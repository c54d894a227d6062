"""Combine terms as paper and NumPy do, and say so when their shapes do not fit."""

from collections.abc import Mapping
from functools import reduce

from drillbook.maths.algebra.terms import (
    Form,
    MathsTerm,
    Shape,
    elementwise,
    numeral,
    subterms,
    term,
    whole_value,
    with_form,
)
from drillbook.maths.syntax.tree import MathsError

IDENTITY = with_form(numeral(1), "identity")
MAX_MATRIX_POWER = 16
_VERBS = {"+": "add", "-": "subtract", "/": "divide", "*": "multiply, entry by entry,"}


def describe(shape: Shape) -> str:
    if len(shape) == 2:
        return f"a matrix of size `{shape[0]} × {shape[1]}`"
    return f"a vector of length `{shape[0]}`" if shape else "one number"


def size_of(dimension: str) -> MathsTerm:
    """A dimension, used as a number."""
    return (
        numeral(dimension) if dimension.isdigit() else term("name", (), dimension, (), "positive")
    )


def eye(dimension: str) -> MathsTerm:
    return term("eye", (), "", (dimension, dimension), "")


def ones(shape: Shape) -> MathsTerm:
    return term("ones", (), "", shape, "")


def fitted(of: MathsTerm, shape: Shape) -> MathsTerm:
    """A multiple of `I` as a full matrix of this shape. Other terms stay as they are."""
    if of.form != "identity":
        return of
    if len(shape) != 2 or shape[0] != shape[1]:
        raise MathsError("The size of `I` is not clear here. Write `eye(n)` for the size you mean.")
    if whole_value(of) == 1:
        return eye(shape[0])
    return elementwise("*", with_form(of, ""), eye(shape[0]))


def entrywise(op: str, *args: MathsTerm) -> MathsTerm:
    first, last = args[0], args[-1]
    if first.form == "identity" or last.form == "identity":
        return _with_identity(op, args)
    if not (first.shape or last.shape):
        return term(op, args, "", (), "")
    short, long = sorted((first.shape, last.shape), key=len)
    if short and long[-len(short) :] != short:
        hint = " For a matrix product, write `@`." if op == "*" else ""
        verb = _VERBS.get(op, "combine")
        raise MathsError(f"You cannot {verb} {describe(short)} and {describe(long)}.{hint}")
    form: Form = "row" if all(arg.form == "row" for arg in args if arg.shape) else ""
    return term(op, args, "", long, form)


def _with_identity(op: str, args: tuple[MathsTerm, ...]) -> MathsTerm:
    first, last = args[0], args[-1]
    scales = op == "*" or (op in ("/", "^") and last.form != "identity" and not last.shape)
    if scales or (op in ("+", "-", "neg") and first.form == last.form):
        bare = [with_form(arg, "") if arg.form == "identity" else arg for arg in args]
        result = entrywise(op, *bare)
        return result if result.shape else with_form(result, "identity")
    return entrywise(op, *(fitted(arg, first.shape or last.shape) for arg in args))


def transpose(of: MathsTerm) -> MathsTerm:
    if len(of.shape) == 2:
        return of.args[0] if of.op == "T" else term("T", (of,), "", of.shape[::-1], "")
    return with_form(of, "" if of.form == "row" else "row") if of.shape else of


def matrix_product(left: MathsTerm, right: MathsTerm) -> MathsTerm:
    """NumPy's `@`, where two vectors give their inner product."""
    if not (left.shape and right.shape):
        return entrywise("*", left, right)
    if left.shape[-1] != right.shape[0]:
        raise MathsError(
            f"You cannot multiply {describe(left.shape)} by {describe(right.shape)}. "
            "Check the order and the transposes."
        )
    shape = left.shape[:-1] + right.shape[1:]
    return term("@", (left, right), "", shape, "row" if len(left.shape) < len(right.shape) else "")


def outer(left: MathsTerm, right: MathsTerm) -> MathsTerm:
    if not len(left.shape) == len(right.shape) == 1:
        raise MathsError("`outer` takes two vectors.")
    return term("outer", (left, right), "", left.shape + right.shape, "")


def side_by_side(left: MathsTerm, right: MathsTerm) -> MathsTerm:
    """A product on paper, where a vector is a column until it is transposed."""
    if len(left.shape) == 1 and left.form != "row" and right.shape:
        if right.form == "row":
            return outer(left, right)
        raise MathsError(
            "A column vector cannot stand before a vector or matrix. Transpose it with `^T`, "
            "or write `*` to multiply entry by entry."
        )
    if left.shape and right.form == "row":
        raise MathsError("A row vector cannot follow a row vector or a matrix.")
    return matrix_product(left, right)


def inverse(of: MathsTerm) -> MathsTerm:
    if not of.shape:
        result = elementwise("/", numeral(1), with_form(of, "") if of.form == "identity" else of)
        return with_form(result, "identity") if of.form == "identity" else result
    return term("inv", (square(of),), "", of.shape, "")


def inverts_singular(of: MathsTerm, sizes: Mapping[str, int]) -> bool:
    """Whether it inverts a matrix that these sizes make singular, as a tall `X` does `X X^T`."""
    inverted = (part.args[0] for part in subterms(of) if part.op == "inv")
    return any(_rank(each, sizes) < _length(each.shape[0], sizes) for each in inverted)


def _rank(of: MathsTerm, sizes: Mapping[str, int]) -> int:
    """The greatest rank that a matrix of this structure can have."""
    full = min(_length(size, sizes) for size in of.shape)
    ranks = [_rank(arg, sizes) for arg in of.args if len(arg.shape) == 2]
    scaled = len(ranks) == 1 and (of.op == "*" or (of.op == "/" and len(of.args[0].shape) == 2))
    if of.op in ("@", "T", "neg") or scaled:
        return min(full, *ranks)
    return 1 if of.op == "outer" else full


def _length(dimension: str, sizes: Mapping[str, int]) -> int:
    return sizes.get(dimension) or int(dimension)


def square(of: MathsTerm) -> MathsTerm:
    if len(of.shape) != 2 or of.shape[0] != of.shape[1]:
        raise MathsError(f"This needs a square matrix, not {describe(of.shape)}.")
    return of


def power(base: MathsTerm, exponent: MathsTerm) -> MathsTerm:
    """`^` on paper: a square matrix is multiplied by itself, and to the power -1 is inverted."""
    count = whole_value(exponent)
    if len(base.shape) < 2 or count is None or (count >= 0 and base.shape[0] != base.shape[1]):
        return entrywise("^", base, exponent)
    if abs(count) > MAX_MATRIX_POWER:
        raise MathsError(f"A matrix can be raised to a power of at most {MAX_MATRIX_POWER}.")
    factors = [inverse(base) if count < 0 else base] * abs(count)
    return reduce(matrix_product, factors) if factors else eye(base.shape[0])


def reduction(op: str, of: MathsTerm, axis: int | None = None) -> MathsTerm:
    """`sum` or `largest` along one axis, or over all entries."""
    of = fitted(of, ())
    if axis is None:
        return reduction(op, reduction(op, of, 0)) if of.shape else of
    if not -len(of.shape) <= axis < len(of.shape):
        raise MathsError(f"There is no axis {axis} in {describe(of.shape)}.")
    axis %= len(of.shape)
    return term(op, (of,), str(axis), of.shape[:axis] + of.shape[axis + 1 :], "")


def stack(entries: list[MathsTerm]) -> MathsTerm:
    if len(entries) == 1:  # square brackets that only group
        return entries[0]
    shapes = {fitted(entry, ()).shape for entry in entries}
    if len(shapes) != 1 or len(entries[0].shape) > 1:
        raise MathsError("A list must hold numbers, or rows of one length.")
    return term("stack", tuple(entries), "", (str(len(entries)), *entries[0].shape), "")


def pick(of: MathsTerm, place: MathsTerm) -> MathsTerm:
    index = whole_value(place)
    if not (of.shape and of.shape[0].isdigit()):
        raise MathsError("Only an array of a fixed size can be indexed. For a product, write `*`.")
    if index is None or not -int(of.shape[0]) <= index < int(of.shape[0]):
        raise MathsError(f"An index must be a whole number from 0 to {int(of.shape[0]) - 1}.")
    return term("pick", (of,), str(index % int(of.shape[0])), of.shape[1:], "")
