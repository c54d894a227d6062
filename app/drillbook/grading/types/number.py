"""One real number, within a tolerance."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Export, Expr, Model, Sample, Spec
from drillbook.grading.export import Alternative, Box
from drillbook.grading.numeric.key_formula import SMALL, zero_room
from drillbook.grading.numeric.near_misses import near_miss
from drillbook.grading.numeric.precision import rounding_warnings
from drillbook.grading.numeric.quantity import QuantityKey, read_links
from drillbook.grading.result import Grade, Response
from drillbook.grading.tolerance import (
    ATOL,
    CLOSE,
    MORE_DIGITS,
    NEAR,
    ROUNDING_COST,
    RTOL,
    TWO_DIGITS,
    allowance,
    default_atol,
    is_rounding,
    numeral,
    rounding_caution,
)
from drillbook.grading.traps import MAX_TRAPS, FormulaTrap, Verdict, sprung, trap_flaw, usual_slip
from drillbook.grading.views import NumberView
from drillbook.maths import NumberReading
from drillbook.maths.numeric.chains import most_exact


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
        """Whether a numeral is this value to two digits. Calculators show 0.504 as 0.5.

        An author who sets a tolerance has said what precision is enough, so then it is not.
        """
        default = self.rtol == RTOL and self.atol <= ATOL and abs(self.value) > self.atol
        return default and digits in (1, 2) and is_rounding(number, 2, self.value)

    def could_take(self, other: "Target") -> bool:
        """Whether `other`, as a learner would type it, might be taken for this value."""
        reach = self.width + min(other.width, RTOL * abs(other.value))
        return abs(other.value - self.value) <= reach or self.rounds_to(other.value, 2)

    def exported(self, credit: float = 1, feedback: str = "") -> Alternative:
        margin = self.atol + self.rtol * abs(self.value)
        return Alternative(repr(self.value), credit, feedback, atol=margin)


class TrapTarget(Target, Verdict):
    pass


class NumberKey(Target, QuantityKey):
    type: Literal["number"] = "number"
    form: Literal["plain"] | None = None
    traps: tuple[TrapTarget, ...] = ()

    def public(self) -> NumberView:
        return NumberView(unit=self.unit, form=self.form)

    @classmethod
    def read(cls, view: NumberView, response: Response) -> NumberReading:
        links = read_links(response, view.unit)
        if view.form is None:
            return most_exact(links)
        if links[-1].digits is None:
            raise BadInput("Work this out, and give one numeral, such as `12` or `0.375`.")
        return links[-1]

    def judge(self, response: Response) -> Grade:
        return self._judge(self.meant(response), final=False)

    def judge_final(self, response: Response) -> Grade:
        return self._judge(self.meant(response), final=True)

    def _judge(self, reading: NumberReading, final: bool) -> Grade:
        given, digits, read_as = reading.value, reading.digits, reading.read_as
        if self.contains(given):
            return Grade(status="correct", score=1.0, read_as=read_as)
        trap = sprung(self.traps, lambda trap: trap.contains(given))
        if trap and trap.score == 1:
            return trap.grade(read_as)
        right: list[Target] = [self, *(trap for trap in self.traps if trap.score == 1)]
        if any(target.rounds_to(given, digits) for target in right):
            if not final:
                return Grade(status="invalid", feedback=MORE_DIGITS, read_as=read_as)
            score = max(1 - ROUNDING_COST, (trap and trap.score) or 0.0)
            return Grade(status="partial", score=score, feedback=TWO_DIGITS, read_as=read_as)
        trap = trap or sprung(
            self.traps, lambda trap: not trap.score and trap.rounds_to(given, digits)
        )
        if trap:
            return trap.grade(read_as)
        slip = usual_slip(given / self.value, RTOL) if self.value else ""
        close = CLOSE if abs(given - self.value) <= NEAR * abs(self.value) else ""
        return Grade(status="incorrect", feedback=slip or close, read_as=read_as)

    def caution(self, response: Response) -> str | None:
        reading = self.read(self.public(), response)
        return rounding_caution([reading.value], [reading.digits])

    def reference(self) -> str:
        return numeral(self.value, self.width)

    def display(self, response: Response) -> str:
        if response == self.reference():
            response = numeral(self.value, self.width, digits=6)
        return super().display(response)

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
        return rounding_warnings(self, prompt, atol_alone=self.rtol == 0)

    def graded_like(self, shown: Self) -> Self:
        return self if self.rtol else self.model_copy(update={"rtol": shown.rtol})

    def mistakes(self) -> Sequence[TrapTarget]:
        return self.traps

    def flaw(self) -> str | None:
        return trap_flaw(
            self.traps,
            self.could_take,
            lambda one, other: one.contains(other.value),
            lambda trap: self.contains(trap.value) and not math.isclose(trap.value, self.value),
        )

    def expected(self) -> float:
        return self.value

    def value_of(self, response: Response) -> float | None:
        try:
            return self.meant(response).value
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
        return NumberKey(
            **_target(context, self.value, self.rtol, self.atol),
            unit=self.unit and context.fill(self.unit),
            form=self.form,
            traps=tuple(
                TrapTarget(
                    **_target(context, trap.value, trap.rtol or self.rtol, trap.atol or self.atol),
                    **trap.verdict(context),
                )
                for trap in self.traps
            ),
            remarks=self.remarks(context),
        )

    def explain(self, context: Context, key: NumberKey, response: Response) -> str:
        return near_miss(self.value, context, key.value, key.meant(response))

    def expressions(self) -> Iterable[str]:
        own = (self.value, self.rtol, self.atol)
        traps = (source for trap in self.traps for source in (trap.value, trap.rtol, trap.atol))
        return filter(None, (*own, *traps))

    def mistakes(self) -> Sequence[NumberTrap]:
        return self.traps


def _target(context: Context, source: str, rtol: str | None, atol: str | None) -> dict[str, Any]:
    """The fields of a `Target`. An `atol` without an `rtol` is the whole tolerance."""
    value, room = context.number(source), 0.0
    if abs(value) < SMALL and (room := float(zero_room(source, context, np.array(value)))):
        value = 0.0
    return {
        "value": value,
        "rtol": _tolerance(context, rtol, RTOL if atol is None else 0.0),
        "atol": _tolerance(context, atol, default_atol(value, room)),
    }


def _tolerance(context: Context, source: str | None, default: float) -> float:
    if source is None:
        return default
    tolerance = context.number(source)
    if tolerance < 0:
        raise BadInput(f"The tolerance `{source}` is negative.")
    return tolerance
