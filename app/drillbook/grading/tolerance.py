"""Tolerances for numbers and for the entries of arrays."""

import math
from collections.abc import Iterable

RTOL = 0.005  # any value rounded to three significant digits passes
ATOL = 1e-12  # the room around zero, for a learner's own rounding error
NEAR = 0.05
"""A wrong answer within this share of the right one is told that it is close."""
ROUNDING_COST = 0.5
"""Of one entry's credit: the price of giving two digits where no third can be asked for."""

MORE_DIGITS = "Give at least three significant digits, trailing zeros included."
TWO_DIGITS = "That is right to two significant digits, but full marks need three."
CLOSE = (
    "That is close, but not close enough. The likely cause is rounding too early: "
    "keep more digits until the last step."
)


def default_atol(value: float, zero: float = ATOL) -> float:
    """Room for float64's error alone, so that any number but 0 is judged by its own size."""
    return min(ATOL, 1e-9 * abs(value)) if value else zero


def allowance(value: float, rtol: float, atol: float) -> float:
    """The greatest distance from `value` that passes.

    It is widened by float64's own error, so that a response on the edge is inside: in binary,
    0.8 - 0.7 is a little over 0.1.
    """
    width = atol + rtol * abs(value)
    return width * (1 + 1e-12) + 2 * math.ulp(abs(value) + width)


def is_rounding(given: float, digits: int, value: float) -> bool:
    """Whether `given` is `value` rounded to so many significant digits. A tie may go either way."""
    if value == 0:
        return False
    half_unit = 5 * 10.0 ** (math.floor(math.log10(abs(value))) - digits)
    return abs(given - value) <= half_unit * (1 + 1e-9) and float(f"{given:.{digits}g}") == given


def rounding_caution(values: Iterable[float], digits: Iterable[int | None]) -> str | None:
    """A word on numerals with so few digits that they may have been rounded too far."""
    pairs = zip(values, digits, strict=True)
    short = any(count == 2 or (count == 1 and value % 1) for value, count in pairs)
    return "If this is rounded, give at least three significant digits." if short else None


def numeral(value: float, within: float, digits: int = 12) -> str:
    """`value` to that many significant digits, or in full where so few would not pass."""
    short = f"{value + 0.0:.{digits}g}"
    return short if abs(float(short) - value) <= within else repr(value)
