"""An `array` for one variant: how a response to it is graded."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, Literal, Self, cast

import numpy as np

from drillbook.errors import BadInput
from drillbook.grading.base import Explained, ExportContext, Key, Sample, paragraphs
from drillbook.grading.export import Alternative, Box
from drillbook.grading.numeric.array_feedback import array_slip, rounding_slip, tally
from drillbook.grading.numeric.array_rules import ArrayRules
from drillbook.grading.numeric.complex_values import (
    Number,
    in_parts,
    is_polar_rounding,
)
from drillbook.grading.numeric.entries import Entries, Floats, read_entries
from drillbook.grading.numeric.properties import (
    NumericProperty,
    PropertyTrial,
    as_typed,
    rounding_of,
)
from drillbook.grading.numeric.rounding_warnings import rounding_warnings
from drillbook.grading.numeric.up_to import difference
from drillbook.grading.properties import grade_of
from drillbook.grading.result import Grade, Reading, Response, status_of
from drillbook.grading.tolerance import (
    MORE_DIGITS,
    ROUNDING_COST,
    TWO_DIGITS,
    numeral,
    rounding_caution,
)
from drillbook.grading.traps import TrapOutcome, sprung, trap_flaw
from drillbook.grading.views import ArrayView, UpTo
from drillbook.maths import NumberReading

MAX_EXPORTED = 25  # entries, each of which becomes a box


Stored = list[Number] | list[list[Number]]


def _write(values: Floats, widths: Floats, write: Callable[[float, float], str]) -> str:
    if values.ndim == 0:
        return in_parts(values.item(), lambda part: write(part, float(widths)))
    return f"[{', '.join(_write(*pair, write) for pair in zip(values, widths, strict=True))}]"


def as_entries(value: Stored) -> Entries:
    values = np.array(value)
    return Entries(values, [as_typed(entry) for entry in values.ravel().tolist()], "")


class ArrayTrap(TrapOutcome):
    value: Stored


class ArrayKey(ArrayRules, Key):
    type: Literal["array"] = "array"
    value: Stored
    asked: str = ""
    prefix: str = ""
    up_to: UpTo | None = None
    complex: bool = False
    satisfies: tuple[NumericProperty, ...] = ()
    traps: tuple[ArrayTrap, ...] = ()

    computed: ClassVar[bool] = True

    @property
    def slow(self) -> bool:  # type: ignore[override]
        return bool(self.satisfies or self.up_to)

    @classmethod
    def preview(cls, view: ArrayView, text: str) -> Reading:
        return Reading(read_as=read_entries(text, view).read_as)

    def caution(self, response: Response) -> str | None:
        entries = read_entries(response, self.public())
        sizes = [each.value or each.imag for each in entries.readings]
        return None if self.precision else rounding_caution(sizes, entries.digits)

    def public(self) -> ArrayView:
        shape, basis = list(np.shape(self.value)), self.up_to == "span"
        return ArrayView(
            asked=self.asked,
            ordered=self.ordered,
            prefix=self.prefix,
            shape=shape if self.ordered and not basis else None,
            of_rows=len(shape) == 2,
            up_to=self.up_to,
            columns=shape[-1] if basis else None,
            decimals=self.decimals,
            significant=self.significant,
            complex=self.complex,
        )

    def judge(self, response: Response) -> Grade:
        return self._judge(self._meant(response), final=False)

    def judge_final(self, response: Response) -> Grade:
        return self._judge(self._meant(response), final=True)

    def _meant(self, response: Response) -> Entries:
        """The entries, with percentages read in whichever fair way does better."""
        entries, reference = read_entries(response, self.public()), self.expected()
        if self.complex and self.by_default:
            entries = entries._replace(values=_unrounded(entries, reference))
        if self.up_to == "span" or not (
            any(each.percent for each in entries.readings) and (np.abs(reference) > 1).any()
        ):
            return entries
        fair = (entries, entries.in_points())
        return max(fair, key=lambda each: self.compare(each.values, reference, each.digits).score)

    def _judge(self, entries: Entries, final: bool) -> Grade:
        given, digits, read_as = entries.values, entries.digits, entries.read_as
        if self.up_to or self.satisfies:
            return self._judge_whole(entries, final)
        reference = self.expected()
        exact = self.compare(given, reference)
        if exact.score == 1:
            return Grade(status="correct", score=1.0, read_as=read_as, marks=exact.marks)
        trap = sprung(self.traps, lambda trap: self.same(given, trap.value))
        if trap and trap.score == 1:
            return trap.grade(read_as)
        marks, score = self.compare(given, reference, digits)
        if score == 1 and not final:
            return Grade(status="invalid", feedback=MORE_DIGITS, read_as=read_as)
        if score == 1:
            # Charged once, and less than a wrong entry is, so that spoiling one never pays.
            score = max(1 - ROUNDING_COST / reference.size, (trap and trap.score) or 0.0)
            return Grade(
                status="partial", score=score, feedback=TWO_DIGITS, read_as=read_as, marks=marks
            )
        trap = trap or sprung(
            self.traps, lambda trap: not trap.score and self.same(given, trap.value, digits)
        )
        if trap and trap.score is not None:
            return trap.grade(read_as)
        # Naming the mistake takes nothing from the entries that are right.
        why = (
            trap.feedback
            if trap
            else array_slip(self, given, reference) or rounding_slip(self, given, reference, marks)
        )
        return Grade(
            status=status_of(score),
            score=score,
            feedback=paragraphs(why, tally(self, marks, score)),
            misconception=trap.misconception if trap else None,
            read_as=read_as,
            marks=marks,
        )

    def _judge_whole(self, entries: Entries, final: bool) -> Grade:
        """Where many arrays are right, no one entry is right or wrong."""
        read_as = entries.read_as
        grade = self._as_whole(entries)
        if grade.status == "correct":
            return grade
        if trap := sprung(self.traps, lambda trap: self._falls_in(entries, trap)):
            return trap.grade(read_as)
        if not self.up_to or difference(self.up_to, self, entries, self.expected(), fewest=2):
            return grade
        if final:
            return Grade(
                status="partial", score=1 - ROUNDING_COST, feedback=TWO_DIGITS, read_as=read_as
            )
        return Grade(status="invalid", feedback=MORE_DIGITS, read_as=read_as)

    def _as_whole(self, entries: Entries) -> Grade:
        if not self.up_to:
            return grade_of(self.trial(entries).unmet(self.satisfies), entries.read_as)
        if why := difference(self.up_to, self, entries, self.expected()):
            return Grade(status="incorrect", feedback=why, read_as=entries.read_as)
        return Grade(status="correct", score=1.0, read_as=entries.read_as)

    def _falls_in(self, entries: Entries, trap: ArrayTrap) -> bool:
        if self.up_to:
            return not difference(self.up_to, self, entries, np.array(trap.value))
        return self.same(entries.values, trap.value)

    def trial(self, entries: Entries) -> PropertyTrial:
        values = entries.values.ravel() if np.ndim(self.value) == 1 else entries.values
        rounding = rounding_of(entries.readings)
        if asked := self.precision:
            rounding = [0.5 * 10.0 ** asked.place(abs(entry)) for entry in values.flat]
        rtol, atol = (float(np.max(each)) if each else None for each in (self.rtol, self.atol))
        exact = self.rtol == 0 and not self.precision
        return PropertyTrial(values, rounding, 0.0 if exact else rtol, atol, self.complex)

    def _written(self, values: Floats, digits: int = 12) -> str:
        asked, exactly = self.precision, bool(self.satisfies) and digits == 12
        widths = self.widths(values) * (not exactly)
        if asked:
            return _write(values, widths, lambda part, _: asked.written(part))
        return _write(values, widths, lambda part, width: numeral(part, width, digits))

    def reference(self) -> str:
        return self._written(self.expected())

    def as_markdown(self, response: Response) -> str:
        if response == self.reference():
            response = self._written(self.expected(), digits=6)
        return f"${read_entries(response, self.public()).read_as}$"

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample("", "invalid")]
        if self.up_to or self.satisfies:
            return [*samples, *self._whole_samples()]
        reference, earlier = self.expected(), [self.value]
        for trap in self.traps:
            value = np.array(trap.value)
            if not any(self.same(value, target) for target in earlier):
                score = self.compare(value, reference).score if trap.score is None else trap.score
                samples.append(Sample(_in_full(value), status_of(score), trap.misconception))
            earlier.append(trap.value)
        targets = [np.array(target) for target in earlier]
        with np.errstate(over="ignore"):
            beyond = 7 * max((np.abs(t) + self.widths(t)).max(initial=0) for t in targets) + 1
        if np.isfinite(beyond):
            wrong = np.full(reference.shape if reference.size else 1, beyond)
            samples.append(Sample(wrong.tolist(), "incorrect"))
        return samples

    def _whole_samples(self) -> Iterable[Sample]:
        if self.up_to:
            factor = -1 if self.up_to == "sign" else -2
            yield Sample(_in_full(factor * self.expected()), "correct")
        if self.up_to and self.expected().any():
            yield Sample(self.zeros(), "incorrect")
        for trap in self.traps:
            entries = as_entries(trap.value)
            first = sprung(self.traps, partial(self._falls_in, entries))
            if first is trap and self._as_whole(entries).status != "correct":
                yield trap.sample(_in_full(entries.values))

    def export(self, to: ExportContext) -> list[Box]:
        values, boxes = self.expected(), []
        if self.up_to:
            raise BadInput(f"the format cannot grade an array up to its {self.up_to}")
        if self.satisfies or self.complex:
            what = "the properties of an array" if self.satisfies else "complex numbers"
            raise BadInput(f"the format cannot grade {what}")
        if not self.ordered:
            raise BadInput("the format cannot grade a set of numbers in any order")
        if values.size > MAX_EXPORTED:
            raise BadInput(f"an array of more than {MAX_EXPORTED} entries needs too many boxes")
        if self.traps:
            to.note("an array is asked entry by entry, without its traps")
        # Whatever else is cut off by the entries' range, three digits pass.
        rounding = np.reshape([abs(float(f"{v:.3g}") - v) for v in values.flat], values.shape)
        margins = np.maximum(self.widths(values), (self.rtol is None) * rounding * (1 + 1e-9))
        if asked := self.precision:
            to.note(f"the question asks for {asked}, but trailing zeros are not required")
            halves = [0.5 * 10.0 ** asked.place(value) for value in values.flat]
            margins = np.maximum(margins, np.reshape(halves, values.shape))
            values = np.reshape([float(asked.rounded(v)) for v in values.flat], values.shape)
        label = "Entry {}:" if values.ndim == 1 else "Row {}, column {}:"
        label = label.replace(":", f", to {asked}:") if asked else label
        for at in np.ndindex(values.shape):
            answer = Alternative(repr(float(values[at])), atol=float(margins[at]))
            boxes.append(Box("number", [answer], label=label.format(*(n + 1 for n in at))))
        return boxes

    def zeros(self) -> Response:
        return cast("Response", np.zeros(np.shape(self.value) if self.value else 1).tolist())

    def warnings(self, prompt: str | None) -> Iterable[str]:
        if self.precision:
            return self.precision.warnings(self.expected().ravel().tolist())
        if self.satisfies or np.iscomplexobj(self.value):
            return ()
        return rounding_warnings(self, prompt, atol_alone=self.rtol == 0)

    def carry(self, old: Key, response: Response) -> Response | None:
        """A learner is not held to a precision that their box did not ask for."""
        changed = isinstance(old, ArrayKey) and old.precision != self.precision
        if changed and self.problem(response) and not old.problem(response):
            raise BadInput("The new revision asks for a precision that was not asked for.")
        return super().carry(old, response)

    def graded_like(self, original: Self) -> Self:
        if original.discounts_repeats or np.shape(self.value) != np.shape(original.value):
            return self
        return original.model_copy(update={"value": self.value, "traps": self.traps})

    def mistakes(self) -> Sequence[Explained]:
        return (*self.traps, *self.satisfies)

    def flaw(self) -> str | None:
        if self.up_to or self.satisfies:
            return trap_flaw(
                self.traps,
                lambda trap: self._as_whole(as_entries(trap.value)).status == "correct",
                lambda one, other: self._falls_in(as_entries(other.value), one),
            )
        return trap_flaw(
            self.traps,
            lambda trap: self.same(np.array(trap.value), self.value, [2] * np.size(trap.value)),
            lambda one, other: self.same(np.array(other.value), one.value),
            lambda trap: (
                self.same(np.array(trap.value), self.value)
                and not np.allclose(np.sort(trap.value, None), np.sort(self.value, None), 1e-9, 0)
            ),
        )

    def expected(self) -> Floats:
        return np.array(self.value, dtype=None if self.complex else float)

    def value_of(self, response: Response) -> Floats | None:
        try:
            values = self._meant(response).values
        except BadInput:
            return None
        return values.ravel() if np.ndim(self.value) == 1 else np.atleast_2d(values)


def _in_full(values: Floats) -> str:
    return _write(values, np.zeros(values.shape), lambda part, _: f"{part:.16e}")


def _unrounded(entries: Entries, reference: Floats) -> Floats:
    """The entries, with each that is a rounded polar form of one in the reference made exact."""
    known = reference.ravel().tolist()

    def meant(reading: NumberReading) -> Any:
        fitting = (value for value in known if is_polar_rounding(reading, value))
        return next(fitting, reading.number) if reading.angle else reading.number

    return np.reshape([meant(each) for each in entries.readings], entries.values.shape)
