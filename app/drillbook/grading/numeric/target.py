"""The numbers that count as one value: a `number`'s answer, or a trap."""

import cmath
from typing import Any, NamedTuple

from drillbook.grading.base import StrictModel
from drillbook.grading.export import Alternative
from drillbook.grading.numeric.complex_values import Number, is_polar_rounding
from drillbook.grading.numeric.precision import Precision, rounded_at
from drillbook.grading.tolerance import ATOL, RTOL, allowance, is_rounding
from drillbook.grading.traps import TrapOutcome
from drillbook.maths import NumberReading
from drillbook.maths.units.conversion import SAME, Conversion


class Given(NamedTuple):
    """A number as it was typed, and how it comes to be in the item's unit."""

    reading: NumberReading
    conversion: Conversion = SAME
    precision: Precision | None = None  # that which was asked for
    exact: bool = False  # whether its form claims that it is not rounded

    @property
    def number(self) -> Any:
        return self.conversion.apply(self.reading.number)


class Target(StrictModel):
    value: Number
    rtol: float = RTOL
    atol: float = ATOL

    @property
    def width(self) -> float:
        return allowance(abs(self.value), self.rtol, self.atol)

    @property
    def by_default(self) -> bool:
        """An author who sets a tolerance has said what precision is enough."""
        return self.rtol == RTOL and self.atol <= ATOL

    def contains(self, number: complex) -> bool:
        if (self.value.imag or number.imag) and self.by_default:
            return all(self._part_is(*pair) for pair in self._parts(number, self.value))
        return abs(number - self.value) <= self.width

    def _parts(self, number: complex, value: complex) -> list[tuple[float, float]]:
        return [(number.real, value.real), (number.imag, value.imag)]

    def _part_is(self, given: float, part: float) -> bool:
        """Each part is judged by its own size, or 1000 + i would pass for 1000 - i."""
        return abs(given - part) <= allowance(part, RTOL, self.atol + 1e-12 * abs(self.value))

    def takes(self, given: Given) -> bool:
        reading, number = given.reading, given.number
        if given.exact and self.by_default:
            return cmath.isclose(number, self.value, rel_tol=1e-12, abs_tol=self.atol)
        if given.precision:
            place = reading.place if given.conversion == SAME else None
            if given.precision.accepts(number, self.value, place):
                return True
        if self.contains(number) or (self.by_default and is_polar_rounding(reading, self.value)):
            return True
        if given.conversion == SAME or reading.place is None or self.value.imag:
            return False
        # 298 K is 25 °C rightly rounded, though it is not within the tolerance of 25.
        enough = given.precision or (self.by_default and (reading.digits or 0) >= 3)
        theirs = rounded_at(given.conversion.undo(self.value.real), reading.place)
        return bool(enough) and float(theirs) == reading.value

    def rounds_to(self, given: Given) -> bool:
        """Whether a numeral is this value to two digits. Calculators show 0.504 as 0.5."""
        if given.reading.digits not in (1, 2) or given.exact or not self.by_default:
            return False
        return abs(self.value) > self.atol and all(
            is_rounding(ours, 2, part) or self._part_is(ours, part)
            for ours, part in self._parts(given.reading.number, given.conversion.undo(self.value))
        )

    def could_take(self, other: "Target", precision: Precision | None) -> bool:
        """Whether `other`, as a learner would type it, might be taken for this value."""
        reach = self.width + min(other.width, RTOL * abs(other.value))
        distance, (real, imag) = abs(other.value - self.value), (other.value.real, other.value.imag)
        near = distance <= reach + abs(self.value) / 10  # rounding to two digits moves it less
        return (
            distance <= reach
            or (near and self.rounds_to(Given(NumberReading(real, None, 2, "", imag=imag))))
            or bool(precision and precision.accepts(other.value, self.value))
        )

    def exported(
        self, precision: Precision | None, credit: float = 1, feedback: str = ""
    ) -> Alternative:
        value = self.value.real
        margin = self.atol + self.rtol * abs(value)
        if precision and margin <= ATOL:
            value, margin = float(precision.rounded(value)), 0.5 * 10.0 ** precision.place(value)
        return Alternative(repr(value), credit, feedback, atol=margin)


class TrapTarget(Target, TrapOutcome):
    pass
