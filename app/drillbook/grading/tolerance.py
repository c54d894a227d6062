"""How close is close enough, for numbers and for the entries of arrays."""

import math
from collections.abc import Iterable

RTOL = 0.005  # any value rounded to three significant digits passes
ATOL = 1e-12

MORE_DIGITS = "Give at least three significant digits, trailing zeros included."


def allowance(value: float, rtol: float, atol: float) -> float:
    """The greatest distance from `value` that passes.

    It is widened by float64's own error, so that a response on the edge is inside: in binary,
    0.8 - 0.7 is a little over 0.1.
    """
    width = atol + rtol * abs(value)
    return width * (1 + 1e-12) + 2 * math.ulp(abs(value) + width)


def is_rounding(given: float, digits: int | None, value: float) -> bool:
    """Whether a numeral with `digits` significant digits is `value` rounded to two.

    0.5 counts for 0.504, as calculators drop the last zero, and a tie may go either way.
    """
    if digits is None or digits > 2 or abs(value) < ATOL:
        return False
    half_unit = 0.05 * 10.0 ** math.floor(math.log10(abs(value)))
    return abs(given - value) <= half_unit * (1 + 1e-9) and float(f"{given:.2g}") == given


def rounding_caution(values: Iterable[float], digits: Iterable[int | None]) -> str | None:
    """A word on numerals with so few digits that they may have been rounded too far."""
    pairs = zip(values, digits, strict=True)
    short = any(count == 2 or (count == 1 and value % 1) for value, count in pairs)
    return "If this is rounded, give at least three significant digits." if short else None


def numeral(value: float, within: float, digits: int = 12) -> str:
    """`value` to that many significant digits, or in full where so few would not pass."""
    short = f"{value + 0.0:.{digits}g}"
    return short if abs(float(short) - value) <= within else repr(value)
