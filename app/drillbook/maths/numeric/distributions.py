"""Probability distributions: `normal_pdf`, `t_cdf`, `chi2_sf`, `poisson_quantile` and so on."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from drillbook.maths.numeric.operators import check_broadcast, reals
from drillbook.maths.numeric.solvers import not_counted
from drillbook.maths.syntax.tree import MathsError

MAX_PARAMETER = 1e7
"""Of a count, a shape or degrees of freedom. Beyond it, densities lose digits."""
MAX_POINTS = 10_000
MAX_COUNT_QUANTILES = 500  # each takes a search

Function = Callable[..., Any]


def special() -> Any:
    """scipy.special, which costs time and memory that most courses need not spend."""
    with not_counted():
        import scipy.special

    return scipy.special


class Distribution(NamedTuple):
    """Each takes an array. `sf` is 1 - `cdf`, without the rounding that ruins a small tail."""

    density: Function
    cdf: Function
    sf: Function
    quantile: Function


def _require(holds: Any, what: str) -> None:
    if not np.all(holds):
        raise MathsError(f"{what}.")


def _positive(**parameters: Any) -> None:
    for name, value in parameters.items():
        within = (value > 0) & (value <= MAX_PARAMETER)
        _require(within, f"`{name}` must be above 0, and at most {MAX_PARAMETER:,.0f}")


def _normal(mean: Any = 0, sd: Any = 1) -> Distribution:
    _require(sd > 0, "`sd` must be above 0")
    return Distribution(
        lambda x: np.exp(-(((x - mean) / sd) ** 2) / 2) / (sd * np.sqrt(2 * np.pi)),
        lambda x: special().ndtr((x - mean) / sd),
        lambda x: special().ndtr((mean - x) / sd),
        lambda q: mean + sd * special().ndtri(q),
    )


def _t(df: Any) -> Distribution:
    _positive(df=df)
    sp = special()
    return Distribution(
        lambda x: np.exp(-(df + 1) / 2 * np.log1p(x * x / df) - sp.betaln(df / 2, 0.5)) / df**0.5,
        lambda x: sp.stdtr(df, x),
        lambda x: sp.stdtr(df, -x),
        lambda q: np.where((q == 0) | (q == 1), np.nan, np.where(q == 0.5, 0, sp.stdtrit(df, q))),
    )


def _gamma(shape: Any, rate: Any = 1) -> Distribution:
    _positive(shape=shape)
    _require(rate > 0, "`rate` must be above 0")
    sp = special()

    def density(x: Any) -> Any:
        log = sp.xlogy(shape - 1, rate * x) - rate * x - sp.gammaln(shape)
        return np.where(x < 0, 0, rate * np.exp(log))

    return Distribution(
        density,
        lambda x: sp.gammainc(shape, rate * np.maximum(x, 0)),
        lambda x: sp.gammaincc(shape, rate * np.maximum(x, 0)),
        lambda q: sp.gammaincinv(shape, q) / rate,
    )


def _chi2(df: Any) -> Distribution:
    _positive(df=df)
    return _gamma(df / 2, 0.5)


def _exponential(rate: Any = 1) -> Distribution:
    return _gamma(1.0, rate)


def _beta(a: Any, b: Any) -> Distribution:
    _positive(a=a, b=b)
    sp = special()

    def density(x: Any) -> Any:
        log = sp.xlogy(a - 1, x) + sp.xlog1py(b - 1, -x) - sp.betaln(a, b)
        return np.where((x < 0) | (x > 1), 0, np.exp(log))

    return Distribution(
        density,
        lambda x: sp.betainc(a, b, np.clip(x, 0, 1)),
        lambda x: sp.betainc(b, a, 1 - np.clip(x, 0, 1)),
        lambda q: sp.betaincinv(a, b, q),
    )


def _f(df1: Any, df2: Any) -> Distribution:
    _positive(df1=df1, df2=df2)
    sp, ratio, a, b = special(), df1 / df2, df1 / 2, df2 / 2

    def density(x: Any) -> Any:
        log = sp.xlogy(a - 1, ratio * x) - (a + b) * np.log1p(ratio * x) - sp.betaln(a, b)
        return np.where(x < 0, 0, ratio * np.exp(log))

    return Distribution(
        density,
        lambda x: sp.fdtr(df1, df2, np.maximum(x, 0)),
        lambda x: sp.fdtrc(df1, df2, np.maximum(x, 0)),
        lambda q: sp.fdtri(df1, df2, q),
    )


def _counts(log_mass: Function, cdf: Function, sf: Function, most: Any, bound: Any) -> Distribution:
    """A distribution on 0 to `most`. Its quantiles below 1 are at most `bound`."""

    def within(function: Function, below: float, above: float) -> Function:
        return lambda x: np.where(x < 0, below, np.where(x >= most, above, function(np.floor(x))))

    def quantile(q: Any) -> Any:
        low, high = np.broadcast_arrays(-1.0, bound + 0 * q)
        _require(high.size <= MAX_COUNT_QUANTILES, f"it takes {MAX_COUNT_QUANTILES} values at most")
        _require((q < 1) | np.isfinite(most), "the probability must be below 1")
        while (high - low > 1).any():
            middle = np.ceil((low + high) / 2)
            # A probability that is exactly a step of the cdf must not miss it by rounding.
            reached = (q < 1) & (within(cdf, 0, 1)(middle) >= q * (1 - 1e-14)) | (middle == high)
            low, high = np.where(reached, low, middle), np.where(reached, middle, high)
        return high.astype(np.int64)

    return Distribution(
        lambda k: np.where((k < 0) | (k > most) | (k % 1 != 0), 0, np.exp(log_mass(k))),
        within(cdf, 0, 1),
        within(sf, 1, 0),
        quantile,
    )


def _binomial(n: Any, p: Any) -> Distribution:
    whole = (n >= 0) & (n <= MAX_PARAMETER) & (n % 1 == 0)
    _require(whole, f"`n` must be a whole number from 0 to {MAX_PARAMETER:,.0f}")
    _require((p >= 0) & (p <= 1), "`p` must be from 0 to 1")
    sp = special()

    def log_mass(k: Any) -> Any:
        ways = -np.log1p(n) - sp.betaln(k + 1, n - k + 1)
        return ways + sp.xlogy(k, p) + sp.xlog1py(n - k, -p)

    return _counts(
        log_mass,
        lambda k: sp.betainc(n - k, k + 1, 1 - p),
        lambda k: sp.betainc(k + 1, n - k, p),
        most=n,
        bound=n + 0 * p,
    )


def _poisson(mean: Any) -> Distribution:
    _require((mean >= 0) & (mean <= MAX_PARAMETER), f"`mean` must be 0 to {MAX_PARAMETER:,.0f}")
    sp = special()
    return _counts(
        lambda k: sp.xlogy(k, mean) - mean - sp.gammaln(k + 1),
        lambda k: sp.pdtr(k, mean),
        lambda k: sp.pdtrc(k, mean),
        most=np.inf,
        bound=np.ceil(mean + 10 * np.sqrt(mean) + 40),  # the tail beyond is below 1e-20
    )


def _function(family: Callable[..., Distribution], field: str) -> Function:
    def apply(x: Any, /, *args: Any, **named: Any) -> Any:
        given = [reals(value) for value in (x, *args, *named.values())]
        check_broadcast(*given)
        _require(np.broadcast(*given).size <= MAX_POINTS, f"it takes {MAX_POINTS:,} values at most")
        at, *parameters = given
        if field == "quantile":
            _require((at >= 0) & (at <= 1), "the probability must be from 0 to 1")
        try:
            by_name = dict(zip(named, parameters[len(args) :], strict=True))
            distribution = family(*parameters[: len(args)], **by_name)
        except TypeError:
            wanted = ", ".join(f"`{name}`" for name in inspect.signature(family).parameters)
            raise MathsError(f"it takes a value, then {wanted}.") from None
        return getattr(distribution, field)(at)

    return apply


_CONTINUOUS: dict[str, Function] = {
    "normal": _normal,
    "t": _t,
    "chi2": _chi2,
    "f": _f,
    "exponential": _exponential,
    "beta": _beta,
    "gamma": _gamma,
}
_DISCRETE: dict[str, Function] = {"binomial": _binomial, "poisson": _poisson}

DISTRIBUTIONS: dict[str, Function] = {
    f"{name}_{density if field == 'density' else field}": _function(family, field)
    for families, density in ((_CONTINUOUS, "pdf"), (_DISCRETE, "pmf"))
    for name, family in families.items()
    for field in Distribution._fields
}
