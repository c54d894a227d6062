"""One whole number, exactly."""

import math
from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal

from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Explained, ExportContext, Expr, Key, Sample, Spec
from drillbook.grading.export import Alternative, Box
from drillbook.grading.numeric.forms import form_problem, spellings
from drillbook.grading.numeric.near_misses import near_miss
from drillbook.grading.numeric.properties import (
    NumericProperty,
    PropertyTrial,
    own_names,
    resolve_properties,
)
from drillbook.grading.numeric.quantity import QuantityKey, in_points, read_links
from drillbook.grading.properties import Properties, check_example, grade_of
from drillbook.grading.result import Grade, Response
from drillbook.grading.tolerance import CLOSE, NEAR
from drillbook.grading.traps import (
    MAX_TRAPS,
    FormulaTrap,
    TrapOutcome,
    sprung,
    trap_flaw,
    usual_slip,
)
from drillbook.grading.views import IntegerView, NumberForm
from drillbook.maths import NumberReading
from drillbook.maths.numeric.chains import most_exact


def _nearest(number: float) -> int | None:
    """The whole number that a float stands for, give or take its rounding error."""
    whole = round(number)
    return whole if math.isclose(number, whole, rel_tol=1e-14, abs_tol=1e-14) else None


def _whole(reading: NumberReading) -> int | None:
    exact = reading.exact
    return exact.numerator if exact is not None and exact.denominator == 1 else None


def _authored(context: Context, source: str) -> int | None:
    # Checked as a float first, then taken exactly: float64 has no room for 2^53 + 1.
    number, value = context.number(source), context.value(source)
    return int(value) if isinstance(value, int) else _nearest(number)


class WholeTrap(TrapOutcome):
    value: int


class IntegerKey(QuantityKey):
    type: Literal["integer"] = "integer"
    value: int
    form: NumberForm | None = None
    satisfies: tuple[NumericProperty, ...] = ()
    traps: tuple[WholeTrap, ...] = ()

    @property
    def slow(self) -> bool:  # type: ignore[override]
        return bool(self.satisfies)

    def public(self) -> IntegerView:
        return IntegerView(asked=self.asked, unit=self.unit, form=self.form)

    @classmethod
    def read(cls, view: IntegerView, response: Response) -> NumberReading:
        """The most exact link that is whole, or is a whole percentage: 33 in `32.6 ≈ 33`.

        Where a form is asked for, it is the last link.
        """
        links = read_links(response, view.unit, whole=True, asked=view.asked)
        if view.form and (problem := form_problem(view.form, links[-1])):
            raise BadInput(problem)
        whole = [
            link
            for link in (links[-1:] if view.form else links)
            if _whole(in_points(link) if link.percent else link) is not None
        ]
        if not whole:
            raise BadInput("The answer is a whole number.")
        return most_exact(whole)

    def judge(self, response: Response) -> Grade:
        reading = self.meant(response)
        given = _whole(reading)
        if given is None:
            return Grade(status="incorrect", read_as=reading.read_as)
        unmet = PropertyTrial(given).unmet(self.satisfies) if self.satisfies else None
        if not unmet and (self.satisfies or given == self.value):
            return Grade(status="correct", score=1.0, read_as=reading.read_as)
        if trap := sprung(self.traps, lambda trap: trap.value == given):
            return trap.grade(reading.read_as)
        if unmet:
            return grade_of(unmet, reading.read_as)
        # Small counts are double or triple each other by chance.
        telling = given == -self.value or abs(self.value) >= 10
        slip = usual_slip(given / self.value, 1e-12) if telling else ""
        if telling and abs(given - self.value) <= max(1, NEAR * abs(self.value)):
            slip = "That is out by one." if abs(given - self.value) == 1 else CLOSE
        return Grade(status="incorrect", feedback=slip, read_as=reading.read_as)

    def reference(self) -> str:
        return self._written(self.value)

    def _written(self, whole: int) -> str:
        if self.form not in ("factored", "scientific") or abs(whole) > 2**53:
            return str(whole)
        return next(spellings(self.form, whole), str(whole))

    def samples(self) -> list[Sample]:
        samples = {self.value: Sample(self.reference(), "correct")}
        for trap in self.traps:
            if not self._is_right(trap.value):
                samples.setdefault(trap.value, trap.sample(self._written(trap.value)))
        beyond = (
            []
            if self.satisfies
            else [Sample(self._written(abs(max(samples, key=abs)) + 1), "incorrect")]
        )
        return [*samples.values(), *beyond, Sample("0.5", "invalid")]

    def _is_right(self, whole: int) -> bool:
        return (
            not PropertyTrial(whole).unmet(self.satisfies)
            if self.satisfies
            else whole == self.value
        )

    def export(self, to: ExportContext) -> list[Box]:
        if self.form in ("factored", "scientific"):
            raise BadInput(f"the format cannot ask for a number in the form `{self.form}`")
        if self.satisfies:
            raise BadInput("the format cannot grade the properties of a number")
        traps = [Alternative(str(trap.value), trap.score or 0, to.why(trap)) for trap in self.traps]
        return [Box("number", [Alternative(str(self.value)), *traps], unit=self.unit)]

    def mistakes(self) -> Sequence[Explained]:
        return (*self.traps, *self.satisfies)

    def carry(self, old: Key, response: Response) -> Response | None:
        """A learner is not held to a form that their box did not ask for."""
        changed = isinstance(old, IntegerKey) and old.form != self.form
        if changed and self.problem(response) and not old.problem(response):
            raise BadInput("The new revision wants a form that was not asked for.")
        return super().carry(old, response)

    def flaw(self) -> str | None:
        return trap_flaw(
            self.traps,
            lambda trap: self._is_right(trap.value),
            lambda one, other: one.value == other.value,
        )

    def expected(self) -> int:
        return self.value

    def value_of(self, response: Response) -> int | None:
        try:
            return _whole(self.meant(response))
        except BadInput:
            return None

    def is_empty_guess(self, response: Response) -> bool:
        """A count of 1 that is out by one is an honest slip."""
        given = self.value_of(response)
        miscounted = given in (1, -1) and abs(given - self.value) <= 1
        return super().is_empty_guess(response) and not miscounted


class IntegerSpec(Spec):
    type: Literal["integer"]
    value: Expr
    unit: str = ""
    form: NumberForm | None = None
    satisfies: Properties = ()
    traps: tuple[FormulaTrap, ...] = Field(default=(), max_length=MAX_TRAPS)

    numeric: ClassVar[bool] = True

    def resolve(self, context: Context) -> IntegerKey:
        value = _authored(context, self.value)
        if value is None:
            raise BadInput(
                f"`{self.value}` gives {context.number(self.value)}, which is not whole: "
                "round it, or use the type `number`."
            )
        satisfies = resolve_properties(self.satisfies, context)
        if satisfies:
            check_example(satisfies, PropertyTrial(value).holds)
        return IntegerKey(
            value=value,
            asked=context.asked,
            form=self.form,
            satisfies=satisfies,
            unit=self.unit and context.fill(self.unit),
            # A mistake that gives a fraction cannot be handed in, so it needs no trap.
            traps=tuple(
                WholeTrap(value=whole, **trap.verdict(context))
                for trap in self.traps
                if (whole := _authored(context, trap.value)) is not None
            ),
            remarks=self.remarks(context),
        )

    def explain(self, context: Context, key: IntegerKey, response: Response) -> str:
        if self.satisfies:
            return ""
        return near_miss(self.value, context, key.value, key.meant(response))

    def expressions(self) -> Iterable[str]:
        traps = (trap.value for trap in self.traps)
        return (self.value, *traps, *(each.that for each in self.satisfies))

    def own_names(self) -> Iterable[str]:
        return own_names(self.satisfies)

    def mistakes(self) -> Sequence[Explained]:
        return (*self.traps, *self.satisfies)
