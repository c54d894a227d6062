"""Arithmetic on values, with bounds on size and work.

Whole numbers and fractions stay exact. Arrays follow NumPy, except that truth values count as 0
and 1, and whole-number arrays turn to floats before they could overflow.
"""

import math
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from drillbook.maths.syntax.tree import MathsError

Value: TypeAlias = bool | int | float | complex | str | NDArray[Any] | list[Any] | tuple[Any, ...]

MAX_ENTRIES = 100_000
MAX_BITS = 8_192  # of an exact number; floats end near 1,024
MAX_PRODUCT_WORK = 50_000_000
MAX_STRING = 10_000

IMAGINARY = {"i": 1j, "j": 1j}

SCALARS = (int, float, Fraction, bool)
TOO_LARGE = "A number in this is too large to work with."
NOT_REAL = "A power or root of a negative number in this is not a real number."
_SAFE_INTEGER = 2.0**62


def check_entries(shape: Sequence[int]) -> None:
    if math.prod(max(size, 1) for size in shape) > MAX_ENTRIES:
        raise MathsError(f"An array may hold at most {MAX_ENTRIES:,} numbers.")


def check_broadcast(*arrays: Any) -> None:
    shapes = [np.shape(array) for array in arrays]
    try:
        check_entries(np.broadcast_shapes(*shapes))
    except ValueError:
        raise MathsError(f"The shapes {' and '.join(map(str, shapes))} do not fit.") from None


def numbers(value: Any) -> NDArray[Any]:
    """The value as an array of integers, floats or complex numbers."""
    array = np.asarray(value)
    kind = array.dtype.kind
    if kind in "fic":
        return array
    if kind in "US":
        raise MathsError("Text cannot be used as a number.")
    return array.astype(np.int64 if kind == "b" else float)


def reals(value: Any) -> NDArray[np.float64]:
    """The value as a new array of floats. NumPy's own cast would drop an imaginary part."""
    array = numbers(value)
    if array.dtype.kind == "c" and array.imag.any():
        raise MathsError("it takes real numbers only.")
    return array.real.astype(float)


def plain_value(value: Any) -> Any:
    """NumPy's scalars as Python's, and arrays of text as lists."""
    if isinstance(value, np.ndarray | np.generic) and (not value.ndim or value.dtype.kind == "U"):
        return value.tolist()
    return value


def make_list(items: list[Any]) -> Any:
    """An array if the items are numbers, or arrays of one shape. Otherwise a list."""
    if sum(map(_count, items)) > MAX_ENTRIES:
        check_entries([MAX_ENTRIES + 1])
    if all(isinstance(item, (*SCALARS, complex)) for item in items):
        array = np.array(items)
        return array.astype(float) if array.dtype.kind in "Ou" else array
    if all(isinstance(item, np.ndarray) and item.shape == items[0].shape for item in items):
        return np.array(items)
    return items


def _count(value: Any) -> int:
    if isinstance(value, list | tuple):
        return 1 + sum(map(_count, value))
    return value.size if isinstance(value, np.ndarray) else 1


def _bits(value: int | Fraction) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length())


def _elementwise(scalar: Callable[[Any, Any], Any], ufunc: np.ufunc) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        if type(left) in SCALARS and type(right) in SCALARS:
            result = scalar(left, right)
            return result if type(result) is float or _bits(result) <= MAX_BITS else float(result)
        if ufunc is np.add and isinstance(left, str) and isinstance(right, str):
            return bounded_text(left + right)
        return _on_arrays(ufunc, numbers(left), numbers(right))

    return apply


def _on_arrays(ufunc: np.ufunc, left: NDArray[Any], right: NDArray[Any]) -> Any:
    if left.ndim and right.ndim and left.shape != right.shape and ufunc is not np.matmul:
        check_broadcast(left, right)
    if ufunc is np.divide or left.dtype.kind in "fc" or right.dtype.kind in "fc":
        return plain_value(ufunc(left, right))
    rough = ufunc(left.astype(float), right)
    exact = np.abs(rough).max(initial=0) < _SAFE_INTEGER
    if ufunc is np.power and right.min(initial=0) < 0:
        exact = False
    return plain_value(ufunc(left, right) if exact else rough)


def bounded_text(text: str) -> str:
    if len(text) > MAX_STRING:
        raise MathsError(f"A string may hold at most {MAX_STRING:,} characters.")
    return text


def _power(base: Any, exponent: Any) -> Any:
    exact = type(base) is not float and type(exponent) is not float and exponent.denominator == 1
    if exact and _bits(base) * abs(exponent) <= MAX_BITS:
        return base ** (exponent if type(base) is Fraction else int(exponent))
    result = float(base) ** float(exponent)
    if isinstance(result, complex):
        raise MathsError(NOT_REAL)
    return result


def matrix_product(left: Any, right: Any) -> Any:
    left, right = numbers(left), numbers(right)
    if not (0 < left.ndim < 3 and 0 < right.ndim < 3 and left.shape[-1] == right.shape[0]):
        raise MathsError(f"The shapes {left.shape} and {right.shape} have no matrix product.")
    check_entries(left.shape[:-1] + right.shape[1:])
    if left.size * math.prod(right.shape[1:]) > MAX_PRODUCT_WORK:
        raise MathsError("This matrix product is too large.")
    return _on_arrays(np.matmul, left, right)


def _logical(ufunc: np.ufunc) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        check_broadcast(left, right)
        return plain_value(ufunc(left, right))

    return apply


def _comparison(test: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    ordering = test not in (operator.eq, operator.ne)

    def apply(left: Any, right: Any) -> Any:
        if ordering and (_is_complex(left) or _is_complex(right)):
            raise MathsError("Complex numbers have no order. Compare `abs`, `real` or `imag`.")
        if isinstance(left, np.ndarray | list) or isinstance(right, np.ndarray | list):
            check_broadcast(left, right)
            return test(np.asarray(left), np.asarray(right))
        return test(left, right)

    return apply


def _is_complex(value: Any) -> bool:
    return type(value) is complex or (isinstance(value, np.ndarray) and value.dtype.kind == "c")


def truth(value: Any) -> bool:
    if isinstance(value, np.ndarray) and value.size != 1:
        raise MathsError("A whole array is not true or false. Use `all(…)` or `any(…)`.")
    return bool(value)


def negate(value: Any) -> Any:
    if type(value) in SCALARS:
        return -value
    array = numbers(value)
    # An imaginary part of -0.0 would put a root on the other side of its branch cut.
    return plain_value(0 - array if array.dtype.kind == "c" else -array)


def invert(value: Any) -> Any:
    return np.logical_not(value) if isinstance(value, np.ndarray) else not value


def index(value: Any, *subscripts: Any) -> Any:
    """`value[subscripts]`, where a float that is whole counts as an integer."""
    places = tuple(map(_subscript, subscripts))
    if isinstance(value, np.ndarray):
        picks = [place for place in places if isinstance(place, np.ndarray)]
        if picks and picks[0].dtype.kind != "b":
            check_broadcast(*picks)
            check_entries((max(pick.size for pick in picks), *value.shape[len(picks) :]))
        return plain_value(value[places])
    if not isinstance(value, list | tuple | str):
        raise MathsError("Only a list or an array can be indexed.")
    first, *rest = places
    if isinstance(first, np.ndarray) or (rest and isinstance(first, slice)):
        rows = [value[place] for place in np.arange(len(value))[first].tolist()]
        return make_list([index(row, *rest) for row in rows] if rest else rows)
    return index(plain_value(value[first]), *rest) if rest else plain_value(value[first])


def _subscript(place: Any) -> Any:
    if isinstance(place, np.ndarray) and place.dtype.kind == "f" and (place % 1 == 0).all():
        return place.astype(int)
    return whole(place) if type(place) in SCALARS else place


def whole(value: Any) -> int:
    if type(value) not in SCALARS or value != int(value):
        raise MathsError("A whole number is needed here.")
    return int(value)


multiply = _elementwise(operator.mul, np.multiply)
divide = _elementwise(operator.truediv, np.divide)
power = _elementwise(_power, np.power)

BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "+": _elementwise(operator.add, np.add),
    "-": _elementwise(operator.sub, np.subtract),
    "*": multiply,
    "·": multiply,
    "beside": multiply,
    "/": divide,
    "//": _elementwise(operator.floordiv, np.floor_divide),
    "mod": _elementwise(operator.mod, np.mod),
    "^": power,
    "**": power,
    "@": matrix_product,
    "&": _logical(np.logical_and),
    "|": _logical(np.logical_or),
}
UNARY: dict[str, Callable[[Any], Any]] = {
    "neg": negate,
    "not": invert,
    "T": lambda value: plain_value(np.transpose(value)),
    "%": lambda value: divide(value, 100),
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": _comparison(operator.lt),
    ">": _comparison(operator.gt),
    "<=": _comparison(operator.le),
    ">=": _comparison(operator.ge),
    "==": _comparison(operator.eq),
    "!=": _comparison(operator.ne),
    "in": lambda item, group: item in group,
    "not in": lambda item, group: item not in group,
}
