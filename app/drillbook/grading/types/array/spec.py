"""An `array` as its author writes it."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, Self, cast

import numpy as np
from pydantic import Field, model_validator

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context, Explained, Expr, Spec
from drillbook.grading.numeric import precision
from drillbook.grading.numeric.array_rules import Tolerance
from drillbook.grading.numeric.complex_values import (
    complex_value,
)
from drillbook.grading.numeric.entries import MAX_ENTRIES, Floats
from drillbook.grading.numeric.key_formula import SMALL, zero_room
from drillbook.grading.numeric.properties import (
    own_names,
    resolve_properties,
)
from drillbook.grading.numeric.spans import basis_among
from drillbook.grading.properties import Properties, check_example
from drillbook.grading.tolerance import (
    ATOL,
)
from drillbook.grading.traps import MAX_TRAPS, FormulaTrap
from drillbook.grading.types.array.key import ArrayKey, ArrayTrap, as_entries
from drillbook.grading.views import UpTo

MAX_SET = 100  # entries; pairing members off takes cubic time at worst


class ArraySpec(Spec):
    type: Literal["array"]
    value: Expr
    rtol: Expr | None = None
    atol: Expr | None = None
    decimals: Expr | None = None
    significant: Expr | None = None
    ordered: bool = True
    prefix: str = Field(default="", pattern="^[A-Za-z]{0,20}$")
    up_to: UpTo | None = None
    complex: bool = False
    satisfies: Properties = ()
    traps: tuple[FormulaTrap, ...] = Field(default=(), max_length=MAX_TRAPS)

    numeric: ClassVar[bool] = True

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.up_to and (self.satisfies or not self.ordered):
            raise ValueError("`up_to` cannot be used with `satisfies` or with `ordered: false`.")
        return self

    def resolve(self, context: Context) -> ArrayKey:
        value, zero = self._array(context, self.value)
        rtol, atol = (_tolerance(context, source, value) for source in (self.rtol, self.atol))
        by_entry = isinstance(rtol, list) or isinstance(atol, list)
        traps = []
        for trap in self.traps:
            wrong, _ = self._array(context, trap.value)
            # A trap of another shape could not be handed in, or would have no tolerances.
            basis = self.up_to == "span" and wrong.shape[1:] == value.shape[1:]
            if basis or wrong.shape == value.shape or not (self.ordered or by_entry):
                traps.append(ArrayTrap(value=wrong.tolist(), **trap.verdict(context)))
        asked = precision.resolved(context, self.decimals, self.significant)
        key = ArrayKey(
            **asked,
            value=value.tolist(),
            rtol=0.0 if rtol is None and (asked or atol is not None) else rtol,
            atol=atol,
            zero=zero,
            discounts_repeats=True,
            ordered=self.ordered,
            asked=context.asked,
            prefix=self.prefix,
            up_to=self.up_to,
            complex=self.complex,
            satisfies=resolve_properties(self.satisfies, context),
            traps=tuple(traps),
            remarks=self.remarks(context),
        )
        if self.up_to in ("scale", "span") and not value.any():
            raise BadInput(f"`{self.value}` is all zeros, so it has no direction.")
        if self.up_to == "span" and by_entry:
            raise BadInput("With `up_to: span`, a tolerance must be one number.")
        if key.satisfies:
            check_example(key.satisfies, key.trial(as_entries(key.value)).holds)
        return key

    def _array(self, context: Context, source: str) -> tuple[Floats, float]:
        """The entries, with 0 for those that are only rounding error; and the room around 0."""
        array = complex_value(context, source) if self.complex else _floats(context, source)
        if array.ndim not in (1, 2) or (array.size == 0 and (self.ordered or array.ndim == 2)):
            raise BadInput(f"`{source}` must give a vector or a matrix.")
        limit = MAX_ENTRIES if self.ordered else MAX_SET
        if array.size > limit:
            raise TooLarge(f"`{source}` has {array.size:,} entries; the limit is {limit}.")
        sizes, room = np.abs(array), np.zeros(array.shape)
        if not self.complex and ((sizes > 0) & (sizes < SMALL)).any():
            room = zero_room(source, context, array) * (sizes > 0)
        array = np.where(room > 0, 0.0, array)
        if self.up_to == "span":
            array = basis_among(np.atleast_2d(array))
        # A learner's own rounding error grows with the other entries, and must not swallow them.
        largest = float(np.abs(array).max(initial=0)) or 1.0
        usual = min(ATOL * max(1.0, largest), 1e-6 * largest)
        return array, max(usual, float(room[room > ATOL].max(initial=0)))

    def expressions(self) -> Iterable[str]:
        own = (self.value, self.rtol, self.atol, self.decimals, self.significant)
        traps = (trap.value for trap in self.traps)
        return filter(None, (*own, *traps, *(each.that for each in self.satisfies)))

    def own_names(self) -> Iterable[str]:
        return own_names(self.satisfies, self.complex)

    def mistakes(self) -> Sequence[Explained]:
        return (*self.traps, *self.satisfies)


def _floats(context: Context, source: str) -> Floats:
    value = context.value(source)
    try:
        if np.iscomplexobj(value):
            if np.any(np.imag(value)):
                raise BadInput(f"`{source}` is not real. A complex answer needs `complex: true`.")
            value = np.real(value)
        array = np.asarray(value, dtype=float)
    except (TypeError, ValueError, OverflowError):
        raise BadInput(f"`{source}` must give numbers, in rows of one length.") from None
    if not np.isfinite(array).all():
        raise BadInput(f"`{source}` has an entry that is not finite.")
    return array


def _tolerance(context: Context, source: str | None, value: Floats) -> Tolerance | None:
    if source is None:
        return None
    tolerance = _floats(context, source)
    if tolerance.shape not in ((), value.shape) or (tolerance < 0).any():
        raise BadInput(
            f"The tolerance `{source}` must be one number, or one for each entry, and not negative."
        )
    return cast("Tolerance", tolerance.tolist())
