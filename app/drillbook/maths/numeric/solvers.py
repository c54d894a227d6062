"""Definite integrals and roots of an author's formula in one variable."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from itertools import pairwise
from time import thread_time
from typing import Any

import numpy as np

from drillbook.maths.numeric.operators import SCALARS, reals
from drillbook.maths.syntax.tree import MathsError

MAX_SECONDS = 2
"""Processor time for all the integrals and roots of an expression, nested ones included."""
MAX_DEGREE = 20
_PIECES = 16  # of a finite range, so that a narrow peak is not missed
_DOUBLINGS = 20  # pieces of an infinite range, each twice as long as the last

Curve = Callable[[float], Any]

_deadline: ContextVar[float | None] = ContextVar("deadline", default=None)


@contextmanager
def time_limit() -> Iterator[None]:
    """All integrals and roots inside share `MAX_SECONDS`, unless an outer limit is running."""
    if _deadline.get():
        yield
        return
    token = _deadline.set(thread_time() + MAX_SECONDS)
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    if thread_time() > (_deadline.get() or math.inf):
        raise MathsError(f"This takes over {MAX_SECONDS} seconds to work out.")


@contextmanager
def not_counted() -> Iterator[None]:
    """For imports: whether an item works must not depend on its being the first to need one."""
    started = thread_time()
    yield
    if deadline := _deadline.get():
        _deadline.set(deadline + thread_time() - started)


def _checked(curve: Curve) -> Callable[[float], float]:
    def at(x: float) -> float:
        check_time()
        value = curve(x)
        if type(value) not in SCALARS or math.isnan(value):
            raise MathsError(f"The formula must give one number, and at {x:.6g} it does not.")
        return float(value)

    return at


def integral(curve: Curve, start: float, end: float) -> float:
    with not_counted():
        from scipy.integrate import quad

    if start >= end:
        return -integral(curve, end, start) if start > end else 0.0
    at = _checked(curve)
    total = error = size = 0.0
    for edges in _ranges(start, end):
        part = math.inf
        for a, b in pairwise(edges):
            try:
                part, doubt, _, *trouble = quad(at, a, b, epsabs=0, epsrel=1e-10, full_output=1)
            except OverflowError:
                # Far out in a tail that has died away, as that of 1/(1 + exp(x)).
                if math.isinf(edges[-1]) and abs(part) < 1e-20 * size:
                    break
                raise
            if "divergent" in str(trouble) and abs(part) > 1e-10 * size:
                doubt = math.inf
            # A piece may cancel to 0, so its size is also judged by a value inside it.
            inside = at(a + 0.382 * (b - a)) * (b - a) if math.isfinite(b - a) else 0
            total += part if a < b else -part
            error, size = error + doubt, size + max(abs(part), abs(inside))
    if not error <= 1e-7 * size:
        raise MathsError("This integral diverges, or cannot be found accurately.")
    return total if abs(total) > 1e-14 * size else 0.0


def _ranges(start: float, end: float) -> Iterator[list[float]]:
    """The edges of pieces that cover the range. Those of an infinite one run outwards."""
    if math.isfinite(end - start):
        yield np.linspace(start, end, _PIECES + 1).tolist()
        return
    centre = start if math.isfinite(start) else end if math.isfinite(end) else 0.0
    steps = [0.0, *(2.0**n for n in range(-4, _DOUBLINGS)), math.inf]
    for limit in filter(math.isinf, (start, end)):
        yield [centre + math.copysign(step, limit) for step in steps]


def find_root(curve: Curve, start: float, end: float) -> float:
    with not_counted():
        from scipy.optimize import brentq

    if not math.isfinite(end - start):
        raise MathsError("`find_root` needs two finite ends.")
    at = _checked(curve)
    ends = at(start), at(end)
    if min(ends) > 0 or max(ends) < 0:
        raise MathsError("`find_root` needs a formula with opposite signs at the two ends.")
    root, search = brentq(at, start, end, xtol=1e-300, maxiter=2_000, full_output=True, disp=False)
    # A pole or a jump changes sign too.
    if not search.converged or abs(at(root)) > 1e-6 * max(map(abs, ends)):
        raise MathsError(f"The formula jumps over 0 near {root:.6g}, and has no root there.")
    is_zero = abs(root) < 1e-15 * abs(end - start) and abs(at(0.0)) <= abs(at(root))
    return 0.0 if is_zero else float(root)


def roots(coefficients: Any) -> Any:
    """A polynomial's real roots, in rising order, each as often as it is repeated.

    They are isolated in exact arithmetic, since rounding turns a double root into a complex pair.
    """
    with not_counted():
        import sympy

    check_time()
    given = np.trim_zeros(reals(coefficients).ravel(), "f")
    sizes = np.abs(given[given != 0])
    if np.ndim(coefficients) != 1 or not 0 < len(given) <= MAX_DEGREE + 1:
        raise MathsError(f"it takes the coefficients of a polynomial of degree up to {MAX_DEGREE}.")
    if not sizes.max() <= 1e30 * sizes.min():
        raise MathsError("its coefficients differ too much in size.")
    exact = [Fraction(c if c.is_integer() else f"{c:.14g}") for c in given.tolist()]
    found: list[float] = []
    for factor, times in sympy.Poly(exact, sympy.Dummy()).sqf_list()[1]:
        for low, high in factor.intervals(sqf=True, fast=True):
            while high - low > abs(high + low) / 10**17:
                low, high = factor.refine_root(low, high, eps=(high - low) / 10**9, fast=True)
            found += [float((low + high) / 2)] * times
    return np.sort(found)


SOLVERS: dict[str, Callable[[Curve, float, float], float]] = {
    "integral": integral,
    "find_root": find_root,
}
"""Called as `integral(formula, variable, start, end)`: the variable is the formula's own."""
