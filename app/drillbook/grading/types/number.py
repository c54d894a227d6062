"""One real number, within a tolerance."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal

from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Export, Expr, Key, Model, Sample, Spec
from drillbook.grading.export import Alternative, Box
from drillbook.grading.precision import rounding_warnings
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response
from drillbook.grading.tolerance import (
    ATOL,
    MORE_DIGITS,
    RTOL,
    allowance,
    is_rounding,
    numeral,
    rounding_caution,
)
from drillbook.grading.traps import MAX_TRAPS, FormulaTrap, Verdict, sprung, trap_flaw, usual_slip
from drillbook.grading.views import IntegerView, NumberView
from drillbook.maths import NumberReading, read_number


def read_quantity(response: Response, unit: str) -> NumberReading:
    """Read a one-number box. Its unit is shown beside it, but typing it too does no harm."""
    text = typed(response)
    if unit:
        text = text.rstrip().removesuffix(unit).removesuffix("\\") or text
    return read_number(text)


def show_quantity(response: Response, unit: str) -> str:
    return f"${read_quantity(response, unit).read_as}$ {unit}".rstrip()


class Target(Model):
    """The numbers that count as `value`."""

    value: float
    rtol: float = RTOL
    atol: float = ATOL

    @property
    def width(self) -> float:
        return allowance(self.value, self.rtol, self.atol)

    def contains(self, number: float) -> bool:
        return abs(number - self.value) <= self.width

    def rounds_to(self, number: float, digits: int | None) -> bool:
        """An author who sets a tolerance has said what precision is enough, so this is off."""
        default = self.rtol == RTOL and self.atol == ATOL
        return default and is_rounding(number, digits, self.value)

    def could_take(self, other: "Target") -> bool:
        """Whether `other`, as a learner would type it, might be taken for this value."""
        reach = self.width + min(other.width, RTOL * abs(other.value))
        return abs(other.value - self.value) <= reach or self.rounds_to(other.value, 2)

    def exported(self, credit: float = 1, feedback: str = "") -> Alternative:
        margin = self.atol + self.rtol * abs(self.value)
        return Alternative(repr(self.value), credit, feedback, atol=margin)


class TrapTarget(Target, Verdict):
    pass


class QuantityKey(Key, ABC):
    """What the two boxes for one number share. A regrade may change one into the other."""

    unit: str = ""

    computed: ClassVar[bool] = True

    @classmethod
    @abstractmethod
    def read(cls, view: Any, response: Response) -> NumberReading:
        """Raises BadInput for a response that is `invalid`, which only the view decides."""

    @classmethod
    def preview(cls, view: NumberView | IntegerView, text: str) -> Reading:
        return Reading(read_as=cls.read(view, text).read_as)

    def replaces(self, old: Key) -> bool:
        return isinstance(old, QuantityKey)


class NumberKey(Target, QuantityKey):
    type: Literal["number"] = "number"
    form: Literal["plain"] | None = None
    traps: tuple[TrapTarget, ...] = ()

    def public(self) -> NumberView:
        return NumberView(unit=self.unit, form=self.form)

    @classmethod
    def read(cls, view: NumberView, response: Response) -> NumberReading:
        reading = read_quantity(response, view.unit)
        if view.form == "plain" and reading.digits is None:
            raise BadInput("Work this out, and give one numeral, such as `12` or `0.375`.")
        return reading

    def judge(self, response: Response) -> Grade:
        reading = self.read(self.public(), response)
        given, read_as = reading.value, reading.read_as
        if self.contains(given):
            return Grade(status="correct", score=1.0, read_as=read_as)
        trap = sprung(self.traps, lambda trap: trap.contains(given))
        if trap and trap.score == 1:
            return trap.grade(read_as)
        if self._needs_digits(given, reading.digits):
            return Grade(status="invalid", feedback=MORE_DIGITS, read_as=read_as)
        trap = trap or sprung(
            self.traps, lambda trap: not trap.score and trap.rounds_to(given, reading.digits)
        )
        if trap:
            return trap.grade(read_as)
        slip = usual_slip(given / self.value, RTOL) if self.value else ""
        return Grade(status="incorrect", feedback=slip, read_as=read_as)

    def _needs_digits(self, given: float, digits: int | None) -> bool:
        right: list[Target] = [self, *(trap for trap in self.traps if trap.score == 1)]
        return any(target.rounds_to(given, digits) for target in right)

    def caution(self, response: Response) -> str | None:
        reading = read_quantity(response, self.unit)
        return rounding_caution([reading.value], [reading.digits])

    def reference(self) -> str:
        return numeral(self.value, self.width)

    def display(self, response: Response) -> str:
        if response == self.reference():
            response = numeral(self.value, self.width, digits=6)
        return show_quantity(response, self.unit)

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample("", "invalid")]
        targets: list[Target] = [self]
        for trap in self.traps:
            if not any(target.contains(trap.value) for target in targets):
                samples.append(trap.sample(f"{trap.value:.16e}"))
            targets.append(trap)
        beyond = 7 * max(abs(target.value) + target.width for target in targets) + 1
        if math.isfinite(beyond):
            samples.append(Sample(f"{beyond:.6e}", "incorrect"))
        return samples

    def export(self, to: Export) -> list[Box]:
        traps = [trap.exported(trap.score or 0, to.why(trap)) for trap in self.traps]
        return [Box("number", [self.exported(), *traps], unit=self.unit)]

    def warnings(self, prompt: str | None) -> Iterable[str]:
        if self.atol == ATOL and 0 < abs(self.value) < ATOL / RTOL:
            yield (
                f"The answer is so small that the default `atol` of {ATOL:g} lets wrong ones pass. "
                "Set `atol: 0`, or round the value if it stands for 0."
            )
        yield from rounding_warnings(self, prompt)

    def mistakes(self) -> Sequence[TrapTarget]:
        return self.traps

    def flaw(self) -> str | None:
        return trap_flaw(self.traps, self.could_take, lambda one, other: one.contains(other.value))

    def expected(self) -> float:
        return self.value

    def value_of(self, response: Response) -> float | None:
        try:
            return read_quantity(response, self.unit).value
        except BadInput:
            return None


class NumberTrap(FormulaTrap):
    """Its tolerances are the answer's unless it has its own."""

    rtol: Expr | None = None
    atol: Expr | None = None


class NumberSpec(Spec):
    type: Literal["number"]
    value: Expr
    rtol: Expr | None = None
    atol: Expr | None = None
    unit: str = ""
    form: Literal["plain"] | None = None
    traps: tuple[NumberTrap, ...] = Field(default=(), max_length=MAX_TRAPS)

    numeric: ClassVar[bool] = True

    def resolve(self, context: Context) -> NumberKey:
        rtol, atol = _tolerance(context, self.rtol, RTOL), _tolerance(context, self.atol, ATOL)
        return NumberKey(
            value=context.number(self.value),
            rtol=rtol,
            atol=atol,
            unit=self.unit and context.fill(self.unit),
            form=self.form,
            traps=tuple(
                TrapTarget(
                    value=context.number(trap.value),
                    rtol=_tolerance(context, trap.rtol, rtol),
                    atol=_tolerance(context, trap.atol, atol),
                    **trap.verdict(context),
                )
                for trap in self.traps
            ),
            remarks=self.remarks(context),
        )

    def expressions(self) -> Iterable[str]:
        own = (self.value, self.rtol, self.atol)
        traps = (source for trap in self.traps for source in (trap.value, trap.rtol, trap.atol))
        return filter(None, (*own, *traps))

    def mistakes(self) -> Sequence[NumberTrap]:
        return self.traps


def _tolerance(context: Context, source: str | None, default: float) -> float:
    if source is None:
        return default
    tolerance = context.number(source)
    if tolerance < 0:
        raise BadInput(f"The tolerance `{source}` is negative.")
    return tolerance
