"""Special functions, divisors, and statistics of samples."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from drillbook.maths.numeric import operators
from drillbook.maths.numeric.distributions import special
from drillbook.maths.numeric.operators import (
    SCALARS,
    check_broadcast,
    check_entries,
    numbers,
    reals,
)
from drillbook.maths.syntax.tree import MathsError


def _special(name: str) -> Callable[[Any], Any]:
    return lambda x: getattr(special(), name)(reals(x))


def _of_whole_numbers(pair: Callable[[int, int], int]) -> Callable[..., Any]:
    """As with `max`: of one array's entries, or of several arguments entry by entry."""

    def bounded(a: Any, b: Any) -> int:
        result = pair(operators.whole(a), operators.whole(b))
        if result.bit_length() > operators.MAX_BITS:
            raise MathsError(operators.TOO_LARGE)
        return result

    def two(a: Any, b: Any) -> Any:
        if type(a) in SCALARS and type(b) in SCALARS:
            return bounded(a, b)
        check_broadcast(a, b)
        return np.frompyfunc(bounded, 2, 1)(a, b).astype(np.int64)

    def apply(first: Any, *others: Any) -> Any:
        values = [first, *others] if others else numbers(first).ravel().tolist()
        return reduce(two, values, values[0])

    return apply


def _covariances(x: Any, y: Any, ddof: Any) -> Any:
    """The matrix for the columns of `x`, or for `x` and `y` as two columns."""
    if (np.ndim(x) != 2) if y is None else (np.ndim(x) != 1 or np.shape(x) != np.shape(y)):
        raise MathsError("it takes two lists of one length, or a matrix with a row for each case.")
    table = reals(x if y is None else np.column_stack([x, y]))
    if len(table) <= ddof:
        raise MathsError("it needs more entries than `ddof`.")
    check_entries((table.shape[1], table.shape[1]))
    # Taking away the first row leaves a constant column exactly 0, which its mean might not.
    shifted = table - table[0]
    centred = shifted - shifted.mean(axis=0)
    return centred.T @ centred / (len(table) - ddof)


def _cov(x: Any, y: Any = None, ddof: Any = 1) -> Any:
    matrix = _covariances(x, y, ddof)
    return matrix if y is None else matrix[0, 1]


def _corr(x: Any, y: Any = None) -> Any:
    matrix = _covariances(x, y, 0)
    spread = np.sqrt(np.diag(matrix))
    if not spread.all():
        raise MathsError("a constant has no correlation.")
    matrix = np.clip(matrix / np.outer(spread, spread), -1, 1)
    return matrix if y is None else matrix[0, 1]


def _quantile(x: Any, q: Any, axis: Any = None, method: Any = "linear") -> Any:
    if not np.size(x) or np.size(q) > 1_000:
        raise MathsError("it takes an array that is not empty, and up to 1,000 probabilities.")
    check_entries((np.size(q), np.size(x) // np.size(x, axis)))
    return np.quantile(reals(x), reals(q), axis=axis, method=method)


STATISTICS: dict[str, Callable[..., Any]] = {
    "erf": _special("erf"),
    "erfc": _special("erfc"),
    "gamma": _special("gamma"),
    "lgamma": _special("gammaln"),
    "gcd": _of_whole_numbers(math.gcd),
    "lcm": _of_whole_numbers(math.lcm),
    "softmax": lambda x, axis=-1: special().softmax(reals(x), axis),
    "logsumexp": lambda x, axis=None: special().logsumexp(reals(x), axis),
    "cov": _cov,
    "corr": _corr,
    "quantile": _quantile,
}
