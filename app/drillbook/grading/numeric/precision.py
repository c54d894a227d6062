"""`decimals` and `significant`: a number that is asked for to so many places or digits."""

import math
from collections.abc import Iterable, Iterator, Sequence
from decimal import ROUND_HALF_UP, Decimal
from decimal import Context as Arithmetic
from typing import Any, NamedTuple

from drillbook.errors import BadInput
from drillbook.grading.base import Context
from drillbook.maths import NumberReading
from drillbook.maths.numeric.complex_reading import written_parts

MAX_DIGITS = 12  # float64 has three more, which hide its own rounding error

_HALF_UP = Arithmetic(prec=700, rounding=ROUND_HALF_UP)


def _decimal(value: float) -> Decimal:
    """Without binary's error, so that 2.675 is a half to round up, as it is on paper."""
    return Decimal(f"{value:.15g}")


def rounded_at(value: float, place: int) -> Decimal:
    """To the nearest multiple of 10^place. Halves go away from zero."""
    return _HALF_UP.quantize(_decimal(value), Decimal(1).scaleb(max(min(place, 320), -340)))


class Precision(NamedTuple):
    """One of the two is set."""

    decimals: int | None
    significant: int | None

    def __str__(self) -> str:
        count = self.significant or self.decimals
        noun = "significant digit" if self.significant else "decimal place"
        return f"{count} {noun}{'s' * (count != 1)}"

    def place(self, value: float) -> int:
        """The power of ten of the last digit that is asked for."""
        if self.significant:
            return _decimal(value).adjusted() - self.significant + 1
        return -(self.decimals or 0)

    def rounded(self, value: float) -> Decimal:
        return rounded_at(value, self.place(value))

    def written(self, value: float) -> str:
        """The value as it should be typed, with its trailing zeros."""
        rounded = self.rounded(float(self.rounded(value)) + 0.0)  # 9.996 is 10.0, not 10.00
        long = self.significant and not -5 < rounded.adjusted() < self.significant
        return format(rounded, "e" if long else "f").replace("e+", "e")

    def accepts(self, given: complex, value: complex, place: int | None = None) -> bool:
        """Whether `given` rounds as `value` does, or is it rightly rounded to a later `place`."""
        parts = ((given.real, value.real), (given.imag, value.imag))
        return all(self._accepts(ours, theirs, place) for ours, theirs in parts)

    def _accepts(self, given: float, value: float, place: int | None) -> bool:
        if not math.isfinite(given):
            return False
        if self.rounded(given) == self.rounded(value):
            return True
        typed = _decimal(given)
        place = int(typed.normalize().as_tuple().exponent) if place is None else place
        return place <= self.place(value) and typed == rounded_at(value, place)

    def require(self, readings: Iterable[NumberReading], unit_size: float = 1.0) -> None:
        """Raises BadInput for a numeral with too few digits. A calculation has them all.

        `unit_size` is that of the unit typed, in the unit whose decimal places are counted.
        """
        if any(self._is_short(reading, unit_size) for reading in readings):
            raise BadInput(f"Give at least {self}, trailing zeros included.")

    def slip(self, given: float, value: float) -> str:
        """Feedback on a number whose last digit is out by one."""
        step = Decimal(1).scaleb(self.place(value))
        if not math.isfinite(given) or abs(self.rounded(given) - self.rounded(value)) != step:
            return ""
        if abs(_decimal(given)) < abs(_decimal(value)) < abs(self.rounded(value)):
            return "The last digit is cut off, not rounded: from a half upwards, round up."
        return "The last digit is out by one. Keep more digits until the last step."

    def warnings(self, values: Sequence[complex]) -> Iterator[str]:
        if any(values) and all(self.accepts(0.0, value) for value in values):
            yield f"To {self}, the answer is 0. Ask for more, or for `significant` digits."

    def _is_short(self, reading: NumberReading, unit_size: float) -> bool:
        parts = written_parts(reading)
        if self.significant is None:
            return any(place + math.log10(unit_size) > 1e-9 + self.place(0) for _, place in parts)
        if len(parts) == 1 and (size := abs(reading.number)):
            # The zeros that end a whole number may count: 1200 has up to four digits.
            return parts[0][1] > self.place(size)
        return bool(reading.number) and any(digits < self.significant for digits, _ in parts)


def precision_of(decimals: int | None, significant: int | None) -> Precision | None:
    return None if decimals is significant is None else Precision(decimals, significant)


def resolved(context: Context, decimals: str | None, significant: str | None) -> dict[str, Any]:
    """A key's fields, from a spec's."""
    if decimals is not None and significant is not None:
        raise BadInput("Give `decimals` or `significant`, but not both.")
    name, source, least = ("decimals", decimals, 0) if decimals else ("significant", significant, 1)
    if source is None:
        return {}
    count = context.number(source)
    if count % 1 or not least <= count <= MAX_DIGITS:
        raise BadInput(f"`{name}` must be a whole number from {least} to {MAX_DIGITS}.")
    return {name: int(count)}
