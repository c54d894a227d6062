"""The functions on numbers and arrays that authors may call. Learners have a subset."""

import math
from collections.abc import Callable, Mapping
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import reduce
from types import MappingProxyType
from typing import Any

import numpy as np

from drillbook.maths.numeric import operators
from drillbook.maths.numeric.distributions import DISTRIBUTIONS
from drillbook.maths.numeric.matrices import MATRICES
from drillbook.maths.numeric.operators import (
    SCALARS,
    Value,
    check_broadcast,
    check_entries,
    numbers,
    whole,
)
from drillbook.maths.numeric.solvers import roots
from drillbook.maths.numeric.statistics import STATISTICS
from drillbook.maths.syntax.tree import MathsError
from drillbook.maths.syntax.vocabulary import SPELLINGS

MAX_FACTORIAL = 900  # keeps the result within the limit for exact numbers
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)

Function = Callable[..., Any]


def _each(scalar: Function, ufunc: Function) -> Function:
    """`math` is several times faster than NumPy on one number, and raises outside its domain."""

    def apply(x: Any) -> Any:
        if type(x) not in SCALARS:
            return ufunc(numbers(x))
        try:
            return scalar(x)
        except ValueError:
            raise MathsError(f"it is not defined at {float(x):.6g}.") from None

    return apply


_ELEMENTARY = {
    name: _each(getattr(math, name), getattr(np, name))
    for name in (
        *("sin", "cos", "tan", "sinh", "cosh", "tanh", "asin", "acos", "atan", "asinh", "acosh"),
        *("atanh", "exp", "expm1", "log", "log2", "log10", "log1p", "sqrt", "cbrt"),
    )
}


def _reciprocals() -> dict[str, Function]:
    def pair(base: str) -> tuple[Function, Function]:
        forward, inverse = _ELEMENTARY[base], _ELEMENTARY[f"a{base}"]
        return (
            lambda x: operators.divide(1, forward(x)),
            lambda x: inverse(operators.divide(1, x)),
        )

    found = {}
    for name, base in {"sec": "cos", "csc": "sin", "cot": "tan"}.items():
        for kind in ("", "h"):
            found[name + kind], found[f"a{name}{kind}"] = pair(base + kind)
    return found


def _log(x: Any, base: Any = None) -> Any:
    natural = _ELEMENTARY["log"]
    return natural(x) if base is None else operators.divide(natural(x), natural(base))


def _root(x: Any, degree: Any) -> Any:
    if degree % 2 == 1:
        return _sign(x) * operators.power(abs(x), 1 / degree)
    return operators.power(x, 1 / degree)


def _sigmoid(x: Any) -> Any:
    if type(x) in SCALARS:
        return 1 / (1 + math.exp(-x)) if x >= 0 else math.exp(x) / (1 + math.exp(x))
    return np.exp(-np.logaddexp(0, -numbers(x)))


_sign = _each(lambda x: (x > 0) - (x < 0), np.sign)


def _factorial(n: Any) -> Any:
    if type(n) not in SCALARS:
        return np.vectorize(lambda each: float(_factorial(float(each))), otypes=[float])(n)
    if n != int(n) or not 0 <= n <= MAX_FACTORIAL:
        raise MathsError(f"it needs a whole number from 0 to {MAX_FACTORIAL}.")
    return math.factorial(int(n))


def _comb(n: Any, k: Any) -> Any:
    if type(n) not in SCALARS or type(k) not in SCALARS:
        check_broadcast(n, k)
        check_entries((np.broadcast(n, k).size, 50))
        return np.vectorize(lambda a, b: float(_comb(float(a), float(b))), otypes=[float])(n, k)
    n, k = whole(n), whole(k)
    if min(k, n - k) * n.bit_length() > 2 * operators.MAX_BITS:
        raise MathsError(operators.TOO_LARGE)
    return math.comb(n, k)


def _round(x: Any, digits: Any = None) -> Any:
    """Halves go away from zero, as on paper. Without `digits` the result is a whole number."""
    places = 0 if digits is None else whole(digits)
    if abs(places) > 50:
        raise MathsError("it keeps at most 50 digits.")
    if type(x) in SCALARS:
        if type(x) is int and places >= 0:
            return x
        rounded = _ROUNDING.quantize(Decimal(repr(float(x))), Decimal(1).scaleb(-places))
        return int(rounded) if digits is None or type(x) is int else float(rounded) + 0.0
    array = numbers(x)
    if array.dtype.kind == "i" and places >= 0:
        return array
    # The nudge makes 2.675, which is stored a little low, round as it is written.
    nudged = np.round(array * (1 + 2.0**-51), places) + 0.0
    return _integers(nudged) if digits is None else nudged


def _integers(x: Any) -> Any:
    if type(x) in SCALARS:
        return int(x)
    if not (np.abs(numbers(x)) < 2.0**62).all():
        raise MathsError(operators.TOO_LARGE)
    return numbers(x).astype(np.int64)


def _extreme(scalar: Function, pairwise: Function, reduction: Function) -> Function:
    """`max(x)` is the largest entry; `max(a, b, …)` compares entry by entry."""

    def apply(*args: Any, axis: Any = None) -> Any:
        if len(args) == 1:
            return reduction(numbers(args[0]), axis=axis)
        if all(type(arg) in SCALARS for arg in args):
            return scalar(args)
        check_broadcast(*args)
        return reduce(pairwise, map(numbers, args))

    return apply


def _reduction(function: Function) -> Function:
    def apply(x: Any, axis: Any = None) -> Any:
        return function(numbers(x), axis=axis)

    return apply


def _average(function: Function) -> Function:
    def apply(x: Any, axis: Any = None, **options: Any) -> Any:
        if set(options) - {"ddof"} or np.size(x) == 0:
            raise MathsError("it takes an array that is not empty, and `axis`.")
        if np.size(x, axis) <= options.get("ddof", 0):
            raise MathsError("it needs more entries than `ddof`.")
        return function(numbers(x), axis=axis, **options)

    return apply


def _prod(x: Any, axis: Any = None) -> Any:
    if np.iscomplexobj(x):
        return np.prod(x, axis=axis)
    rough = np.prod(numbers(x), axis=axis, dtype=float)
    return np.prod(numbers(x), axis=axis) if (np.abs(rough) < 2.0**62).all() else rough


def _norm(x: Any, ord: Any = None, axis: Any = None) -> Any:
    return np.linalg.norm(np.atleast_1d(numbers(x)), None if ord is None else float(ord), axis)


def _filled(value: float) -> Function:
    def apply(shape: Any, *more: Any) -> Any:
        sizes = [whole(size) for size in (*np.ravel(shape).tolist(), *more)]
        check_entries(sizes)
        return np.full(sizes, value)

    return apply


def _eye(n: Any) -> Any:
    check_entries((whole(n), whole(n)))
    return np.eye(whole(n))


def _arange(start: Any, stop: Any = None, step: Any = 1) -> Any:
    start, stop = (0, start) if stop is None else (start, stop)
    check_entries([math.ceil((stop - start) / step)])
    return numbers(np.arange(start, stop, step))


def _linspace(start: Any, stop: Any, num: Any = 50) -> Any:
    check_entries([whole(num)])
    return np.linspace(float(start), float(stop), whole(num))


def _joining(join: Function) -> Function:
    """Takes its arrays either in one list, as NumPy does, or one by one."""

    def apply(*arrays: Any, axis: Any = None) -> Any:
        parts = [np.atleast_1d(part) for part in (arrays[0] if len(arrays) == 1 else arrays)]
        check_entries([sum(part.size for part in parts)])
        return join(parts) if axis is None else join(parts, axis=axis)

    return apply


def _repeat(x: Any, repeats: Any, axis: Any = None) -> Any:
    counts = _integers(repeats)
    entries = np.size(x) // (np.size(x, axis) or 1)
    total = np.sum(np.broadcast_to(counts, np.size(x, axis)), dtype=float)
    check_entries((int(total), entries))
    return np.repeat(x, counts, axis)


def _broadcasting(function: Function, count: int) -> Function:
    def apply(*args: Any) -> Any:
        if len(args) != count:
            raise MathsError(f"it takes {count} arguments.")
        check_broadcast(*args)
        return function(*args)

    return apply


def _dot(a: Any, b: Any) -> Any:
    return operators.matrix_product(a, b) if np.ndim(a) and np.ndim(b) else operators.multiply(a, b)


def _outer(a: Any, b: Any) -> Any:
    check_entries((np.size(a), np.size(b)))
    return operators.multiply(np.reshape(a, (-1, 1)), np.ravel(b))


def _diag(x: Any) -> Any:
    if np.ndim(x) == 1:
        check_entries((len(x), len(x)))
    return np.diag(numbers(x))


def _join(items: Any, sep: str = ", ") -> str:
    texts = [f"{item:.10g}" if isinstance(item, float) else str(item) for item in items]
    check_entries([len(texts) * len(sep)])
    return operators.bounded_text(sep.join(texts))


_max = _extreme(max, np.maximum, np.max)
_min = _extreme(min, np.minimum, np.min)
_REDUCTIONS = ("sum", "cumsum", "argmin", "argmax", "any", "all")

_FUNCTIONS: dict[str, Function] = {
    **_ELEMENTARY,
    **_reciprocals(),
    **{name: _reduction(getattr(np, name)) for name in _REDUCTIONS},
    **{name: _average(getattr(np, name)) for name in ("mean", "var", "std", "median")},
    "log": _log,
    "root": _root,
    "sigmoid": _sigmoid,
    "square": lambda x: operators.multiply(x, x),
    "power": operators.power,
    "abs": _each(abs, np.abs),
    "sign": _sign,
    "floor": _each(math.floor, np.floor),
    "ceil": _each(math.ceil, np.ceil),
    "factorial": _factorial,
    "comb": _comb,
    "round": _round,
    "int": _integers,
    "len": len,
    "max": _max,
    "min": _min,
    "maximum": lambda a, b: _max(a, b),
    "minimum": lambda a, b: _min(a, b),
    "prod": _prod,
    "norm": _norm,
    "sort": lambda x, axis=-1: np.sort(x, axis),
    "argsort": lambda x, axis=-1: np.argsort(x, axis, kind="stable"),
    "unique": lambda x: np.unique(x),
    "nonzero": np.flatnonzero,
    "isin": lambda x, group: np.isin(x, group),
    "where": _broadcasting(np.where, 3),
    "clip": _broadcasting(np.clip, 3),
    "arange": _arange,
    "linspace": _linspace,
    "zeros": _filled(0.0),
    "ones": _filled(1.0),
    "eye": _eye,
    "concat": _joining(np.concatenate),
    "stack": _joining(np.stack),
    "column_stack": _joining(np.column_stack),
    "repeat": _repeat,
    "transpose": operators.UNARY["T"],
    "dot": _dot,
    "outer": _outer,
    "diag": _diag,
    "trace": lambda x: np.trace(numbers(x)),
    "det": lambda x: np.linalg.det(numbers(x)),
    "inv": lambda x: np.linalg.inv(numbers(x)) if np.ndim(x) else 1 / x,
    "solve": lambda a, b: np.linalg.solve(numbers(a), numbers(b)),
    "join": _join,
}

SCIENTIFIC: Mapping[str, Function] = {
    **DISTRIBUTIONS,
    **STATISTICS,
    **MATRICES,
    "roots": roots,
    "real": lambda z: np.real(numbers(z)),
    "imag": lambda z: np.imag(numbers(z)),
    "conj": lambda z: np.conj(numbers(z)),
    "arg": lambda z: np.angle(numbers(z) + 0),
}
"""An operator's add-on may have one of these names, and then stands in its place in items."""

ARRAY_FUNCTIONS: Mapping[str, Callable[..., Value]] = MappingProxyType(
    {**_FUNCTIONS, **SCIENTIFIC}
    | {spelling: _FUNCTIONS[name] for spelling, name in SPELLINGS.items()}
)
