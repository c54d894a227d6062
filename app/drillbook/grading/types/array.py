"""A vector, a matrix or a set, with a tolerance and credit for each entry."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, Self, cast

import numpy as np
from pydantic import Field

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context, Export, Expr, Key, Sample, Spec, paragraphs
from drillbook.grading.export import Alternative, Box
from drillbook.grading.numeric.array_rules import ArrayRules, Tolerance
from drillbook.grading.numeric.entries import MAX_ENTRIES, Entries, Floats, read_entries
from drillbook.grading.numeric.key_formula import SMALL, zero_room
from drillbook.grading.numeric.precision import rounding_warnings
from drillbook.grading.result import Grade, Reading, Response, status_of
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
from drillbook.grading.traps import MAX_TRAPS, FormulaTrap, Verdict, sprung, trap_flaw, usual_slip
from drillbook.grading.views import ArrayView

MAX_EXPORTED = 25  # entries, each of which becomes a box
MAX_SET = 100  # entries; pairing members off takes cubic time at worst


def _write(values: Floats, widths: Floats, digits: int = 12) -> str:
    if values.ndim == 0:
        return numeral(float(values), float(widths), digits)
    return f"[{', '.join(_write(*pair, digits) for pair in zip(values, widths, strict=True))}]"


class ArrayTrap(Verdict):
    value: list[float] | list[list[float]]


class ArrayKey(ArrayRules, Key):
    type: Literal["array"] = "array"
    value: list[float] | list[list[float]]
    traps: tuple[ArrayTrap, ...] = ()

    computed: ClassVar[bool] = True

    @classmethod
    def preview(cls, view: ArrayView, text: str) -> Reading:
        return Reading(read_as=read_entries(text, view).read_as)

    def caution(self, response: Response) -> str | None:
        entries = read_entries(response, self.public())
        return rounding_caution(entries.values.ravel().tolist(), entries.digits)

    def public(self) -> ArrayView:
        shape = list(np.shape(self.value)) if self.ordered else None
        return ArrayView(ordered=self.ordered, shape=shape)

    def judge(self, response: Response) -> Grade:
        return self._judge(self._meant(response), final=False)

    def judge_final(self, response: Response) -> Grade:
        return self._judge(self._meant(response), final=True)

    def _meant(self, response: Response) -> Entries:
        """The entries, with percentages read in whichever fair way does better."""
        entries, reference = read_entries(response, self.public()), self.expected()
        if reference.ndim == 1 and entries.values.size != max(entries.values.shape):
            raise BadInput("Give one list, with commas between entries and points in decimals.")
        if not (any(each.percent for each in entries.readings) and (np.abs(reference) > 1).any()):
            return entries
        fair = (entries, entries.in_points())
        return max(fair, key=lambda each: self.compare(each.values, reference, each.digits).score)

    def _judge(self, entries: Entries, final: bool) -> Grade:
        given, digits, read_as = entries.values, entries.digits, entries.read_as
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
        why = trap.feedback if trap else self._slip(given, reference) or self._near(given, marks)
        return Grade(
            status=status_of(score),
            score=score,
            feedback=paragraphs(why, self._tally(marks, score)),
            misconception=trap.misconception if trap else None,
            read_as=read_as,
            marks=marks,
        )

    def _slip(self, given: Floats, reference: Floats) -> str:
        if not self.ordered:
            return ""
        if given.ndim == 2 and given.T.shape == given.shape and self.same(given.T, self.value):
            return "That is the transpose: rows and columns are swapped."
        with np.errstate(all="ignore"):
            if np.allclose(np.sort(given, None), np.sort(reference, None), RTOL, self.zero):
                in_place = np.allclose(given, reference, RTOL, self.zero)
                return "" if in_place else "The entries are right, but not in the right places."
            largest = np.abs(reference).argmax()
            ratio = float(given.flat[largest] / reference.flat[largest])
            if not np.allclose(given, ratio * reference, 2 * RTOL, self.zero):
                return ""
        telling = len(set(reference.flat) - {0}) > 1 and abs(ratio - 1) > NEAR
        return usual_slip(ratio, RTOL, any_factor=telling)

    def _near(self, given: Floats, marks: list[bool]) -> str:
        """A word on rounding, if every wrong entry is close to one that is right."""
        wrong, reference = ~np.array(marks, dtype=bool), self.expected().ravel()
        labels = not (self.ordered or (np.append(given, reference) % 1).any())  # as rows' numbers
        if given.size != reference.size or labels:
            return ""
        with np.errstate(over="ignore"):
            near = np.abs(given.reshape(-1, 1) - reference) <= NEAR * np.abs(reference)
        close = np.asarray(near.diagonal() if self.ordered else near.any(axis=1))
        return CLOSE if close[wrong].all() else ""

    def _tally(self, marks: list[bool], score: float) -> str:
        if self.ordered:
            discounted = score < sum(marks) / len(marks) - 1e-9
            why = " One value fills half of the answer or more, so the others count most."
            return f"Right entries: {sum(marks)} of {len(marks)}.{why if discounted else ''}"
        return "Something is missing." if all(marks) else "Not all of those belong."

    def reference(self) -> str:
        return _write(self.expected(), self.widths(self.expected()))

    def display(self, response: Response) -> str:
        if response == self.reference():
            response = _write(self.expected(), self.widths(self.expected()), digits=6)
        return f"${read_entries(response, self.public()).read_as}$"

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample("", "invalid")]
        reference, earlier = self.expected(), [self.value]
        for trap in self.traps:
            value = np.array(trap.value)
            if not any(self.same(value, target) for target in earlier):
                score = self.compare(value, reference).score if trap.score is None else trap.score
                padded = np.array2string(
                    value, 10**6, separator=", ", formatter={"all": "{:.16e}".format}
                )
                samples.append(Sample(padded, status_of(score), trap.misconception))
            earlier.append(trap.value)
        targets = [np.array(target) for target in earlier]
        with np.errstate(over="ignore"):
            beyond = 7 * max((np.abs(t) + self.widths(t)).max(initial=0) for t in targets) + 1
        if np.isfinite(beyond):
            wrong = np.full(reference.shape if reference.size else 1, beyond)
            samples.append(Sample(wrong.tolist(), "incorrect"))
        return samples

    def export(self, to: Export) -> list[Box]:
        values, boxes = self.expected(), []
        if not self.ordered:
            raise BadInput("the format cannot grade a set of numbers in any order")
        if values.size > MAX_EXPORTED:
            raise BadInput(f"an array of more than {MAX_EXPORTED} entries needs too many boxes")
        if self.traps:
            to.note("an array is asked entry by entry, without its traps")
        # Whatever else is cut off by the entries' range, three digits pass.
        rounding = np.reshape([abs(float(f"{v:.3g}") - v) for v in values.flat], values.shape)
        margins = np.maximum(self.widths(values), (self.rtol is None) * rounding * (1 + 1e-9))
        label = "Entry {}:" if values.ndim == 1 else "Row {}, column {}:"
        for at in np.ndindex(values.shape):
            answer = Alternative(repr(float(values[at])), atol=float(margins[at]))
            boxes.append(Box("number", [answer], label=label.format(*(n + 1 for n in at))))
        return boxes

    def zeros(self) -> Response:
        return cast("Response", np.zeros(np.shape(self.value) if self.value else 1).tolist())

    def warnings(self, prompt: str | None) -> Iterable[str]:
        return rounding_warnings(self, prompt, atol_alone=self.rtol == 0)

    def graded_like(self, shown: Self) -> Self:
        if shown.discounts_repeats or np.shape(self.value) != np.shape(shown.value):
            return self
        return shown.model_copy(update={"value": self.value, "traps": self.traps})

    def mistakes(self) -> Sequence[ArrayTrap]:
        return self.traps

    def flaw(self) -> str | None:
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
        return np.array(self.value, dtype=float)

    def value_of(self, response: Response) -> Floats | None:
        try:
            values = self._meant(response).values
        except BadInput:
            return None
        return values.ravel() if np.ndim(self.value) == 1 else np.atleast_2d(values)


class ArraySpec(Spec):
    type: Literal["array"]
    value: Expr
    rtol: Expr | None = None
    atol: Expr | None = None
    ordered: bool = True
    traps: tuple[FormulaTrap, ...] = Field(default=(), max_length=MAX_TRAPS)

    numeric: ClassVar[bool] = True

    def resolve(self, context: Context) -> ArrayKey:
        value, zero = self._array(context, self.value)
        rtol, atol = (_tolerance(context, source, value) for source in (self.rtol, self.atol))
        by_entry = isinstance(rtol, list) or isinstance(atol, list)
        traps = []
        for trap in self.traps:
            wrong, _ = self._array(context, trap.value)
            # A trap of another shape could not be handed in, or would have no tolerances.
            if wrong.shape == value.shape or not (self.ordered or by_entry):
                traps.append(ArrayTrap(value=wrong.tolist(), **trap.verdict(context)))
        return ArrayKey(
            value=value.tolist(),
            rtol=0.0 if rtol is None and atol is not None else rtol,
            atol=atol,
            zero=zero,
            discounts_repeats=True,
            ordered=self.ordered,
            traps=tuple(traps),
            remarks=self.remarks(context),
        )

    def _array(self, context: Context, source: str) -> tuple[Floats, float]:
        """The entries, with 0 for those that are only rounding error; and the room around 0."""
        array = _floats(context, source)
        if array.ndim not in (1, 2) or (array.size == 0 and (self.ordered or array.ndim == 2)):
            raise BadInput(f"`{source}` must give a vector or a matrix.")
        limit = MAX_ENTRIES if self.ordered else MAX_SET
        if array.size > limit:
            raise TooLarge(f"`{source}` has {array.size:,} entries; the limit is {limit}.")
        sizes, room = np.abs(array), np.zeros(array.shape)
        if ((sizes > 0) & (sizes < SMALL)).any():
            room = zero_room(source, context, array) * (sizes > 0)
        array = np.where(room > 0, 0.0, array)
        # A learner's own rounding error grows with the other entries, and must not swallow them.
        largest = float(np.abs(array).max(initial=0)) or 1.0
        usual = min(ATOL * max(1.0, largest), 1e-6 * largest)
        return array, max(usual, float(room[room > ATOL].max(initial=0)))

    def expressions(self) -> Iterable[str]:
        return filter(None, (self.value, self.rtol, self.atol, *(t.value for t in self.traps)))

    def mistakes(self) -> Sequence[FormulaTrap]:
        return self.traps


def _floats(context: Context, source: str) -> Floats:
    value = context.value(source)
    try:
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
