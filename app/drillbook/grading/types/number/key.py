"""A `number` for one variant: how a response to it is graded."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, Self

from drillbook.errors import BadInput
from drillbook.grading.base import Explained, ExportContext, Key, Sample
from drillbook.grading.export import Box
from drillbook.grading.numeric import forms, units
from drillbook.grading.numeric.complex_values import complex_slip, in_parts
from drillbook.grading.numeric.number_reading import read_number_box
from drillbook.grading.numeric.precision import Precision, precision_of
from drillbook.grading.numeric.properties import (
    NumericProperty,
    PropertyTrial,
    as_typed,
    rounding_of,
)
from drillbook.grading.numeric.quantity import QuantityKey, fair_readings
from drillbook.grading.numeric.rounding_warnings import rounding_warnings
from drillbook.grading.numeric.target import Given, Target, TrapTarget
from drillbook.grading.properties import grade_of
from drillbook.grading.result import Grade, Response
from drillbook.grading.tolerance import (
    ATOL,
    CLOSE,
    MORE_DIGITS,
    NEAR,
    ROUNDING_COST,
    RTOL,
    TWO_DIGITS,
    numeral,
    rounding_caution,
)
from drillbook.grading.traps import sprung, trap_flaw, usual_slip
from drillbook.grading.views import NumberForm, NumberView
from drillbook.maths import NumberReading
from drillbook.maths.units.conversion import SAME

_view = lru_cache(maxsize=1024)(NumberView)  # every reading needs one, and they are frozen
_UNCONVERTED = "The number would be right in another unit, but not in this one."
_NOT_EXACT = "That is close, but it is not exactly the number that is asked for."


class NumberKey(Target, QuantityKey):
    type: Literal["number"] = "number"
    form: NumberForm | None = None
    written: str = ""  # the value in that form
    decimals: int | None = None
    significant: int | None = None
    ask_unit: bool = False
    complex: bool = False
    satisfies: tuple[NumericProperty, ...] = ()
    traps: tuple[TrapTarget, ...] = ()

    @property
    def slow(self) -> bool:  # type: ignore[override]
        """The first conversion of a unit loads pint."""
        return bool(self.satisfies or units.declared(self.unit))

    @property
    def precision(self) -> Precision | None:
        return precision_of(self.decimals, self.significant)

    def public(self) -> NumberView:
        return _view(
            asked=self.asked,
            unit="" if self.ask_unit else self.unit,
            ask_unit=self.ask_unit,
            form=self.form,
            decimals=self.decimals,
            significant=self.significant,
            complex=self.complex,
        )

    @classmethod
    def read(cls, view: NumberView, response: Response) -> NumberReading:
        return read_number_box(view, response)

    def _given(self, reading: NumberReading) -> Given | None:
        """The fair reading that does best. None if its unit measures something else."""
        conversion = units.to_declared(reading.noun, self.unit)
        if conversion is None:
            return None
        exact = self.form in forms.EXACT and not (self.precision or forms.is_decimal(reading))
        fair = [
            Given(each, conversion, self.precision, exact)
            for each in fair_readings(reading, abs(self.value))
        ]
        if len(fair) == 1:
            return fair[0]
        return min(fair, key=lambda each: (not self._is_right(each), abs(each.number - self.value)))

    def _is_right(self, given: Given) -> bool:
        return not self.trial(given).unmet(self.satisfies) if self.satisfies else self.takes(given)

    def trial(self, given: Given) -> PropertyTrial:
        rounding = [half * given.conversion.factor for half in rounding_of([given.reading])]
        if self.precision:
            rounding = [0.5 * 10.0 ** self.precision.place(abs(given.number))]
        own = not (self.by_default or (self.precision and not self.rtol and self.atol <= ATOL))
        rtol, atol = (self.rtol, self.atol) if own else (None, None)
        return PropertyTrial(given.number, rounding, rtol, atol, self.complex)

    def judge(self, response: Response) -> Grade:
        return self._judge(self.read(self.public(), response), final=False)

    def judge_final(self, response: Response) -> Grade:
        return self._judge(self.read(self.public(), response), final=True)

    def _judge(self, reading: NumberReading, final: bool) -> Grade:
        given = self._given(reading)
        if given is None:  # `invalid` would give away, for free, what kind of unit is wanted
            feedback = units.mismatch(reading.noun, self.unit)
            return Grade(status="incorrect", feedback=feedback, read_as=reading.read_as)
        read_as = given.reading.read_as
        unmet = self.trial(given).unmet(self.satisfies) if self.satisfies else None
        if not unmet and (self.satisfies or self.takes(given)):
            return Grade(status="correct", score=1.0, read_as=read_as)
        trap = sprung(self.traps, lambda trap: trap.takes(given))
        if trap and (trap.score == 1 or unmet):
            return trap.grade(read_as)
        if unmet:
            return grade_of(unmet, read_as)
        right: list[Target] = [self, *(trap for trap in self.traps if trap.score == 1)]
        if any(target.rounds_to(given) for target in right):
            if not final:
                return Grade(status="invalid", feedback=MORE_DIGITS, read_as=read_as)
            score = max(1 - ROUNDING_COST, (trap and trap.score) or 0.0)
            return Grade(status="partial", score=score, feedback=TWO_DIGITS, read_as=read_as)
        trap = trap or sprung(self.traps, lambda trap: not trap.score and trap.rounds_to(given))
        if trap:
            return trap.grade(read_as)
        return Grade(status="incorrect", feedback=self._slip(given), read_as=read_as)

    def _slip(self, given: Given) -> str:
        number, value = given.number, self.value
        if given.conversion != SAME and self.takes(given._replace(conversion=SAME)):
            return _UNCONVERTED
        if value.imag or number.imag:
            return complex_slip(number, value)
        if self.precision and (slip := self.precision.slip(number, value.real)):
            return slip
        close = abs(number - value) <= NEAR * abs(value)
        slip = usual_slip(number / value.real, RTOL) if value else ""
        return slip or ((_NOT_EXACT if given.exact else CLOSE) if close else "")

    def caution(self, response: Response) -> str | None:
        reading = self.read(self.public(), response)
        if self.precision or (self.form in forms.EXACT and not forms.is_decimal(reading)):
            return None
        return rounding_caution([reading.value or reading.imag], [reading.digits])

    def _typed(self, number: str) -> str:
        return f"{number} {self.unit}" if self.ask_unit else number

    def _numeral(self, value: Any, digits: int = 12) -> str:
        if self.precision:
            return in_parts(value, self.precision.written)
        within = 0.0 if self.satisfies and digits == 12 else self.width
        return in_parts(value, lambda part: numeral(part, within, digits))

    def spellings(self, value: Any) -> Iterator[str]:
        """Responses that give this value and can be read, the best first."""
        exact = forms.spellings(self.form, value) if self.form and not self.precision else ()
        scientific = in_parts(value, f"{{:.{(self.significant or 17) - 1}e}}".format)
        decimals = [self._numeral(value), scientific]
        return filter(self.can_read, map(self._typed, [*exact, *decimals]))

    def can_read(self, response: str) -> bool:
        try:
            return bool(self.read(self.public(), response))
        except BadInput:
            return False

    def reference(self) -> str:
        return self.written or self._typed(self._numeral(self.value))

    def as_markdown(self, response: Response) -> str:
        if response == self.reference() and not self.written:
            response = self._typed(self._numeral(self.value, digits=6))
        reading = self.read(self.public(), response)
        reading = given.reading if (given := self._given(reading)) else reading
        return f"${reading.read_as}$ {'' if reading.noun else self.unit}".rstrip()

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample("", "invalid")]
        if self.ask_unit:
            samples.append(Sample(self._numeral(self.value), "invalid"))
        targets: list[Target] = [self]
        for trap in self.traps:
            apart = not any(
                target.contains(trap.value)
                or (self.precision and self.precision.accepts(trap.value, target.value))
                for target in targets
            )
            if apart and not (self.satisfies and trap.score is not None):
                samples += map(trap.sample, self._in_full(trap.value))
            targets.append(trap)
        beyond = 7 * max(abs(target.value) + target.width for target in targets) + 1
        if math.isfinite(beyond) and not self.satisfies:
            samples += (Sample(each, "incorrect") for each in self._in_full(float(round(beyond))))
        return samples

    def _in_full(self, value: Any) -> list[str]:
        """One response that gives this value, if the form allows any."""
        padded = self._typed(in_parts(value, "{:.16e}".format))
        return [padded] if self.can_read(padded) else list(self.spellings(value))[:1]

    def zeros(self) -> Response:
        return self._typed(self._numeral(0.0))

    def export(self, to: ExportContext) -> list[Box]:
        if self.satisfies or self.complex:
            what = "the properties of a number" if self.satisfies else "a complex number"
            raise BadInput(f"the format cannot grade {what}")
        if self.form not in (None, "plain"):
            raise BadInput(f"the format cannot ask for a number in the form `{self.form}`")
        if self.precision:
            to.note(f"the question asks for {self.precision}, but trailing zeros are not required")
        traps = [
            trap.exported(self.precision, trap.score or 0, to.why(trap)) for trap in self.traps
        ]
        answers = [self.exported(self.precision), *traps]
        label = f"Give {self.precision}." if self.precision else ""
        return [Box("number", answers, label=label, unit=self.unit, ask_unit=self.ask_unit)]

    def warnings(self, prompt: str | None) -> Iterable[str]:
        if self.precision:
            return self.precision.warnings([self.value])
        if self.written or self.satisfies or self.value.imag:
            return ()
        return rounding_warnings(self, prompt, atol_alone=self.rtol == 0, typed=self._typed)

    def carry(self, old: Key, response: Response) -> Response | None:
        """A learner is not held to a form, a precision or a unit that their box did not ask for."""
        if not isinstance(old, NumberKey) or not self.problem(response) or old.problem(response):
            return super().carry(old, response)
        if self.ask_unit and self.can_read(with_unit := f"{response} {old.unit}"):
            return with_unit
        raise BadInput("The new revision wants a form, precision or unit that was not asked for.")

    def graded_like(self, original: Self) -> Self:
        return self if self.rtol else self.model_copy(update={"rtol": original.rtol})

    def mistakes(self) -> Sequence[Explained]:
        return (*self.traps, *self.satisfies)

    def flaw(self) -> str | None:
        return trap_flaw(
            self.traps,
            lambda trap: (
                self._is_right(Given(as_typed(trap.value)))
                if self.satisfies
                else self.could_take(trap, self.precision)
            ),
            lambda one, other: one.contains(other.value),
            lambda trap: self.contains(trap.value) and not cmath.isclose(trap.value, self.value),
        )

    def expected(self) -> Any:
        return self.value

    def value_of(self, response: Response) -> Any:
        try:
            given = self._given(self.read(self.public(), response))
        except BadInput:
            return None
        return given and given.number
