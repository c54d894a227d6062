"""What `complex: true` adds to numbers and arrays."""

import cmath
import math
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from drillbook.errors import BadInput
from drillbook.grading.base import Context
from drillbook.grading.properties import tree_of
from drillbook.grading.tolerance import ATOL, RTOL
from drillbook.maths import NumberReading
from drillbook.maths.numeric.complex_numbers import complex_formula, complex_scope

Number: TypeAlias = float | complex
"""A stored number. In JSON, a complex one is text."""

_HALF_DEGREE = math.radians(0.5)  # the most that rounding an angle to three digits can cost


def complex_value(context: Context, source: str) -> NDArray[Any]:
    """An author's value, without the parts that are only rounding error. Real if it can be."""
    tree = tree_of(source)
    try:
        value = np.asarray(complex_formula(tree).evaluate(complex_scope(context.scope)), complex)
    except (TypeError, ValueError, OverflowError):
        raise BadInput(f"`{source}` must give numbers, in rows of one length.") from None
    noise = 1e-13 * np.abs(value).max(initial=0)
    if tree.op in ("+", "-"):  # all of `e^(i pi) + 1` is rounding error
        term = complex_formula(tree.args[1]).evaluate(complex_scope(context.scope))
        noise = max(noise, 1e-3 * ATOL * np.abs(np.asarray(term, complex)).max(initial=0))
    real, imag = (np.where(np.abs(part) <= noise, 0.0, part) for part in (value.real, value.imag))
    return real + 1j * imag if imag.any() else real


def is_polar_rounding(reading: NumberReading, value: complex) -> bool:
    """Whether a size and an angle are each as close to the value's as three digits need be."""
    if reading.angle is None or not (value and reading.number):
        return False
    ratio = reading.number / value
    turned = min(RTOL * abs(reading.angle), _HALF_DEGREE)
    return bool(abs(abs(ratio) - 1) <= RTOL and abs(cmath.phase(ratio)) <= turned)


def in_parts(value: complex, write: Callable[[float], str]) -> str:
    """As `3 - 2i`, with `write` for each part."""
    if not value.imag:
        return write(value.real)
    if not value.real:
        return f"{write(value.imag)}i"
    return f"{write(value.real)} {'-' if value.imag < 0 else '+'} {write(abs(value.imag))}i"


def complex_slip(given: complex, value: complex) -> str:
    """What a teacher would say of a wrong complex number, if anything."""

    def close(one: complex, other: complex) -> bool:
        return cmath.isclose(one, other, rel_tol=RTOL)

    said = (
        (given.conjugate(), "That is the conjugate: the imaginary part has the wrong sign."),
        (-given.conjugate(), "The real part has the wrong sign: remember that $i^2 = -1$."),
        (-given, "The size is right, but the sign is not."),
        (complex(given.imag, given.real), "The real and imaginary parts are swapped."),
    )
    for changed, feedback in said:
        if close(changed.real, value.real) and close(changed.imag, value.imag):
            return feedback
    if close(given.real, value.real):
        return "The real part is right, but the imaginary part is not."
    if close(given.imag, value.imag):
        return "The imaginary part is right, but the real part is not."
    return "The modulus is right, but the angle is not." if close(abs(given), abs(value)) else ""
