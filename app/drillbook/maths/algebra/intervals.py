"""Evaluate terms at one point in interval arithmetic, at any precision.

The true value lies inside the result, so two results that do not overlap prove a difference.
mpmath's low-level functions take the precision as an argument, which makes this thread-safe.
"""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any

import numpy as np
from mpmath.libmp import libelefun, libmpf, libmpi
from numpy.typing import NDArray

from drillbook.maths.algebra.evaluation import ARITHMETIC, Evaluator
from drillbook.maths.algebra.terms import MathsTerm, intended, subterms

MAX_PRECISION = 4096  # bits

_ZERO, _ONE = libmpf.fzero, libmpf.fone
_MAX_ARGUMENT_BITS = 40  # of an exponential; past this, even its exponent is unwieldy
_ROUGHNESS = Fraction(1, 10**11)


class Undefined(ArithmeticError):
    """The term has no real value at this point."""


class Unsettled(ArithmeticError):
    """This precision cannot tell whether the term has a value, or it is too large to hold."""


class NearZero(Unsettled):
    """A divisor or the argument of a logarithm cannot be told from zero."""


def _bits(x: Any) -> float:
    """About log2 |x|, for mpmath's (sign, mantissa, exponent, bit count)."""
    return x[2] + x[3] if x[1] else -math.inf


class Interval:
    __slots__ = ("ends", "precision")

    def __init__(self, ends: tuple[Any, Any], precision: int) -> None:
        self.ends, self.precision = ends, precision

    def __add__(self, other: "Interval") -> "Interval":
        if not isinstance(other, Interval):
            return NotImplemented  # an array, which then broadcasts
        return Interval(libmpi.mpi_add(self.ends, other.ends, self.precision), self.precision)

    def __sub__(self, other: "Interval") -> "Interval":
        if not isinstance(other, Interval):
            return NotImplemented
        return Interval(libmpi.mpi_sub(self.ends, other.ends, self.precision), self.precision)

    def __mul__(self, other: "Interval") -> "Interval":
        if not isinstance(other, Interval):
            return NotImplemented
        return Interval(libmpi.mpi_mul(self.ends, other.ends, self.precision), self.precision)

    def __truediv__(self, other: "Interval") -> "Interval":
        if not isinstance(other, Interval):
            return NotImplemented
        other.require_nonzero()
        return Interval(libmpi.mpi_div(self.ends, other.ends, self.precision), self.precision)

    def __neg__(self) -> "Interval":
        return Interval(libmpi.mpi_neg(self.ends), self.precision)

    def __pow__(self, other: "Interval") -> "Interval":
        if not isinstance(other, Interval):
            return NotImplemented
        count = other.integer()
        if count is not None and (other.ends[0] == other.ends[1] or self.side <= 0):
            if count < 0:
                self.require_nonzero()
            if abs(count * self.bits) > 2**_MAX_ARGUMENT_BITS and self.bits > -math.inf:
                raise Unsettled
            return Interval(libmpi.mpi_pow_int(self.ends, count, self.precision), self.precision)
        if self.ends == (_ZERO, _ZERO) and other.side > 0:
            return self
        if self.side < 0 and other.bits > 30:  # perhaps a whole number, but too large to tell
            raise Unsettled
        if self.side == 0 and other.side > 0:
            raise Unsettled
        return (self.log() * other).exp()

    @property
    def side(self) -> int:
        """1 or -1 if the sign is certain; 0 if the interval holds zero."""
        low, high = self.ends
        return -1 if high[0] else 1 if low[1] and not low[0] else 0

    @property
    def bits(self) -> float:
        return max(_bits(self.ends[0]), _bits(self.ends[1]))

    @property
    def width_bits(self) -> float:
        return _bits(libmpf.mpf_sub(self.ends[1], self.ends[0], 20))

    def integer(self) -> int | None:
        """The whole number that a narrow interval holds, if it holds one below a billion."""
        low, high = self.ends
        if self.bits > 30:
            return None
        if low == high:
            return int(libmpf.to_int(low)) if low[2] >= 0 else None
        if self.width_bits > -24:
            raise Unsettled
        return self.whole_inside()

    def whole_inside(self) -> int | None:
        """The greatest whole number inside, if the interval is too narrow to hold one by chance."""
        low, high = self.ends
        if self.bits > 1024 or self.width_bits > -24:
            return None
        below = libmpf.mpf_floor(high)
        return int(libmpf.to_int(below)) if libmpf.mpf_le(low, below) else None

    def require_nonzero(self) -> None:
        if not self.side:
            raise Undefined if self.ends == (_ZERO, _ZERO) else NearZero

    def _increasing(self, function: Callable[..., Any]) -> "Interval":
        # mpmath rounds these from a few spare digits, so on rare inputs the last bit is off.
        # Working more finely and then rounding outward covers that.
        low, high = self.ends
        fine = self.precision + 20
        ends = (function(low, fine, libmpf.round_floor), function(high, fine, libmpf.round_ceiling))
        return Interval(libmpi.mpi_pos(ends, self.precision), self.precision)

    def exp(self) -> "Interval":
        if self.bits > _MAX_ARGUMENT_BITS:
            raise Unsettled
        return self._increasing(libelefun.mpf_exp)

    def log(self) -> "Interval":
        self.require_nonzero()
        if self.side < 0:
            raise Undefined
        return self._increasing(libelefun.mpf_log)

    def sqrt(self) -> "Interval":
        low, high = self.ends
        if high[0]:
            raise Undefined
        return Interval(
            libmpi.mpi_sqrt((_ZERO if low[0] else low, high), self.precision), self.precision
        )

    def atan(self) -> "Interval":
        if abs(self.bits) > 10_000 and self.bits > -math.inf:
            raise Unsettled
        return self._increasing(libelefun.mpf_atan)

    def _wave(self, which: int) -> "Interval":
        if self.bits > self.precision:
            raise Unsettled
        return Interval(libmpi.mpi_cos_sin(self.ends, self.precision)[which], self.precision)

    def cos(self) -> "Interval":
        return self._wave(0)

    def sin(self) -> "Interval":
        return self._wave(1)

    def abs(self) -> "Interval":
        return Interval(libmpi.mpi_abs(self.ends), self.precision)

    def sign(self) -> "Interval":
        low, high = (libmpf.from_int(libmpf.mpf_sign(end)) for end in self.ends)
        return Interval((low, high), self.precision)

    def floor(self) -> "Interval":
        low, high = map(libmpf.mpf_floor, self.ends)
        return Interval((low, high), self.precision)

    def max(self, other: "Interval") -> "Interval":
        low, high = map(libmpi.MAX, self.ends, other.ends)
        return Interval((low, high), self.precision)

    def factorial(self) -> "Interval":
        n = self.integer()
        if self.side > 0 and self.bits > 11:
            raise Unsettled
        if n is None or n < 0:
            raise Undefined
        return enclose(Fraction(math.factorial(n)), self.precision)

    def __float__(self) -> float:
        return float(libmpf.to_float(self.ends[0], rnd="n")) if self.side else 0.0

    def digits(self, count: int) -> str:
        return str(libmpf.to_str(self.ends[0], count)).removesuffix(".0") if self.side else "0"


def enclose(value: Fraction, precision: int) -> Interval:
    top, bottom = value.numerator, value.denominator
    low = libmpf.from_rational(top, bottom, precision, libmpf.round_floor)
    high = libmpf.from_rational(top, bottom, precision, libmpf.round_ceiling)
    return Interval((low, high), precision)


@lru_cache(maxsize=2048)
def _coordinate(value: float, precision: int) -> Interval:
    """A point's 0.1 means a tenth, so that it lands exactly on a kink or a pole there."""
    return enclose(intended(value) or Fraction(value), precision)


@lru_cache(maxsize=2048)
def _leaf(op: str, text: str, precision: int) -> Interval:
    if op == "constant" and text == "pi":
        return Interval(libmpi.mpi_pi(precision), precision)
    if op == "constant":
        return Interval((_ONE, _ONE), precision).exp()
    value = Fraction(text)
    if op == "number":
        return enclose(value, precision)
    low, high = (enclose(value * (1 + side * _ROUGHNESS), precision).ends[0] for side in (-1, 1))
    return Interval((low, high), precision)


def _inverse(matrix: NDArray[Any], identity: NDArray[Any]) -> NDArray[Any]:
    """Gauss-Jordan elimination, with the largest pivot that is certainly not zero."""
    size = len(matrix)
    rows = np.concatenate([matrix, identity], axis=1)
    for column in range(size):
        weights = [entry.bits if entry.side else -math.inf for entry in rows[column:, column]]
        best = column + weights.index(max(weights))
        rows[[column, best]] = rows[[best, column]]
        pivot = rows[column, column + 1 :] / rows[column, column]
        for row in range(size):
            rows[row, column + 1 :] = (
                pivot if row == column else rows[row, column + 1 :] - pivot * rows[row, column]
            )
    return rows[:, size:]


class Intervals(Evaluator):
    """Values at one point. `span` is the furthest, in bits, that any of them has been from 1."""

    def __init__(self, point: Mapping[str, Any], sizes: Mapping[str, int], precision: int) -> None:
        super().__init__(sizes)
        self.point, self.precision = point, precision
        self.span = 0.0
        self.rough = False

    def compute(self, term: MathsTerm, args: list[Any]) -> Any:
        op = term.op
        result: Any
        if function := ARITHMETIC.get(op):
            result = function(*args)
        elif op == "name":
            result = self._lift(self.point[term.text])
        elif op in ("number", "rough", "constant"):
            self.rough |= op == "rough"
            result = _leaf(op, term.text, self.precision)
        elif function := getattr(Interval, op, None):
            result = (np.frompyfunc(function, len(args), 1) if term.shape else function)(*args)
        else:
            result = self._array(term, args)
        low, high = (result.flat[0] if term.shape else result).ends
        if low[0] == high[0] and low[1] and abs(low[2] + low[3]) > self.span:
            self.span = abs(low[2] + low[3])
        return result

    def choose(self, condition: MathsTerm, value: MathsTerm, otherwise: MathsTerm) -> Any:
        holds = self.value(condition)
        if not holds.side and holds.ends != (_ZERO, _ZERO):
            raise Unsettled
        return self.value(value if holds.side else otherwise)

    def lost_terms(self, term: MathsTerm) -> set[float]:
        """For each sum whose smaller term no precision could show: how many bits smaller it is."""
        sums = (part for part in subterms(term) if part.op in ("+", "-") and not part.shape)
        pairs = (map(self.value, part.args) for part in sums if part in self.known)
        gaps = {abs(one.bits - other.bits) for one, other in pairs if one.side and other.side}
        return {gap for gap in gaps if gap > MAX_PRECISION - 64}

    def _array(self, term: MathsTerm, args: list[Any]) -> Any:
        if term.op == "stack":
            return np.array(args, dtype=object)
        if term.op == "inv":
            return _inverse(args[0], self.whole_numbers(np.eye(len(args[0]), dtype=int)))
        if term.op == "largest":
            larger = np.frompyfunc(Interval.max, 2, 1)
            return reduce(larger, np.moveaxis(args[0], int(term.text), 0))
        return self.rearrange(term, args)

    def _lift(self, value: Any) -> Any:
        if not value.ndim:
            return _coordinate(float(value), self.precision)
        entries = [_coordinate(entry, self.precision) for entry in value.ravel().tolist()]
        return np.array(entries, dtype=object).reshape(value.shape)

    def whole_numbers(self, array: NDArray[np.int_]) -> Any:
        return self._lift(array.astype(float))
