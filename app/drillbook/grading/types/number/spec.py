"""A `number` as its author writes it."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Explained, Expr, Spec
from drillbook.grading.numeric import precision, units
from drillbook.grading.numeric.complex_values import complex_value
from drillbook.grading.numeric.key_formula import SMALL, zero_room
from drillbook.grading.numeric.near_misses import near_miss
from drillbook.grading.numeric.properties import (
    as_typed,
    own_names,
    resolve_properties,
)
from drillbook.grading.numeric.target import Given, TrapTarget
from drillbook.grading.properties import Properties, check_example
from drillbook.grading.result import Response
from drillbook.grading.tolerance import (
    ATOL,
    RTOL,
    default_atol,
)
from drillbook.grading.traps import MAX_TRAPS, FormulaTrap
from drillbook.grading.types.number.key import NumberKey
from drillbook.grading.views import NumberForm
from drillbook.maths.units.conversion import SAME


class NumberTrap(FormulaTrap):
    """Its tolerances are the answer's unless it has its own."""

    rtol: Expr | None = None
    atol: Expr | None = None


class NumberSpec(Spec):
    type: Literal["number"]
    value: Expr
    rtol: Expr | None = None
    atol: Expr | None = None
    decimals: Expr | None = None
    significant: Expr | None = None
    unit: str = ""
    ask_unit: bool = False
    form: NumberForm | None = None
    complex: bool = False
    satisfies: Properties = ()
    traps: tuple[NumberTrap, ...] = Field(default=(), max_length=MAX_TRAPS)

    numeric: ClassVar[bool] = True

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.ask_unit and self.decimals:
            raise ValueError(
                "Decimal places depend on the unit. With `ask_unit`, use `significant`."
            )
        return self

    def resolve(self, context: Context) -> NumberKey:
        key = NumberKey(
            **self._target(context, self.value, self.rtol, self.atol),
            **precision.resolved(context, self.decimals, self.significant),
            unit=self.unit and context.fill(self.unit),
            asked=context.asked,
            ask_unit=self.ask_unit,
            form=self.form,
            complex=self.complex,
            satisfies=resolve_properties(self.satisfies, context),
            traps=tuple(
                TrapTarget(
                    **self._target(
                        context, trap.value, trap.rtol or self.rtol, trap.atol or self.atol
                    ),
                    **trap.verdict(context),
                )
                for trap in self.traps
            ),
            remarks=self.remarks(context),
        )
        if key.ask_unit and not units.declared(key.unit):
            raise BadInput(f"`ask_unit` needs a physical `unit`, such as `m/s`, not `{key.unit}`.")
        if key.satisfies:
            check_example(key.satisfies, key.trial(Given(as_typed(key.value))).holds)
        if key.form not in (None, "plain"):
            return key.model_copy(update={"written": self._written(context, key)})
        return key

    def _written(self, context: Context, key: NumberKey) -> str:
        """The value in the key's form: worked out, or else as the author wrote it."""

        def filled(name: re.Match[str]) -> str:
            value = context.scope.values.get(name[0])
            return f"({value})" if isinstance(value, int | float) else name[0]

        own = re.sub(r"\b[A-Za-z_]\w*\b(?!\()", filled, self.value)
        own = f"{own} {key.unit}" if key.ask_unit else own
        ways = [*key.spellings(key.value), *filter(key.can_read, [own])]
        if not ways:
            raise BadInput(f"`{self.value}` cannot be written in the form `{self.form}`.")
        return min(ways, key=lambda way: "." in way)

    def _target(
        self, context: Context, source: str, rtol: str | None, atol: str | None
    ) -> dict[str, Any]:
        """The fields of a `Target`. An `atol` or a precision turns the default `rtol` off."""
        if self.complex:
            array, room = complex_value(context, source), ATOL
            if array.size != 1:
                raise BadInput(f"`{source}` must give one number.")
            value = array.item()
        else:
            value, room = context.number(source), 0.0
            if abs(value) < SMALL and (room := float(zero_room(source, context, np.array(value)))):
                value = 0.0
        alone = atol or self.decimals or self.significant
        return {
            "value": value,
            "rtol": _tolerance(context, rtol, 0.0 if alone else RTOL),
            "atol": _tolerance(context, atol, default_atol(abs(value), room)),
        }

    def explain(self, context: Context, key: NumberKey, response: Response) -> str:
        reading = key.read(key.public(), response)
        if key.complex or key.satisfies or units.to_declared(reading.noun, key.unit) != SAME:
            return ""
        return near_miss(self.value, context, key.value.real, key.meant(response))

    def expressions(self) -> Iterable[str]:
        own = (self.value, self.rtol, self.atol, self.decimals, self.significant)
        traps = (source for trap in self.traps for source in (trap.value, trap.rtol, trap.atol))
        return filter(None, (*own, *traps, *(each.that for each in self.satisfies)))

    def own_names(self) -> Iterable[str]:
        return own_names(self.satisfies, self.complex)

    def mistakes(self) -> Sequence[Explained]:
        return (*self.traps, *self.satisfies)


def _tolerance(context: Context, source: str | None, default: float) -> float:
    if source is None:
        return default
    tolerance = context.number(source)
    if tolerance < 0:
        raise BadInput(f"The tolerance `{source}` is negative.")
    return tolerance
