"""A vector, a matrix or a set, with a tolerance and credit for each entry."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context, Export, Expr, Key, Sample, Spec, paragraphs
from drillbook.grading.export import Alternative, Box
from drillbook.grading.options.pairing import pair_off
from drillbook.grading.precision import rounding_warnings
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response, status_of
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
from drillbook.grading.views import ArrayView
from drillbook.maths import read_array, read_number

MAX_ENTRIES = 400
MAX_EXPORTED = 25  # entries, each of which becomes a box
MAX_SET = 100  # entries; pairing members off takes cubic time at worst

Floats = NDArray[np.float64]


class Entries(NamedTuple):
    """An array as a learner gave it. `digits` has each entry's significant digits, row by row."""

    values: Floats
    digits: Sequence[int | None]
    read_as: str


def read_entries(response: Response, view: ArrayView) -> Entries:
    """Read a response and give it the view's shape. Only what is public can make it invalid."""
    if isinstance(response, list):
        values, digits, read_as = _read_json(response)
    else:
        reading = read_array(typed(response))
        values = np.asarray(reading.value, dtype=float)
        digits, read_as = reading.digits, reading.read_as
    if values.size > MAX_ENTRIES:
        raise TooLarge(f"That is too long: the limit is {MAX_ENTRIES} entries.")
    if view.shape is not None:
        # A row, a column and a flat list are the same vector.
        if [n for n in values.shape if n != 1] != [n for n in view.shape if n != 1]:
            raise BadInput(f"Give {_describe(view.shape)}; that is {_describe(values.shape)}.")
        values = values.reshape(view.shape)
    return Entries(values, digits, read_as)


def _read_json(response: list[Response]) -> Entries:
    rows = [row for row in response[: MAX_ENTRIES + 1] if isinstance(row, list)]
    if len(response) > MAX_ENTRIES or sum(map(len, rows)) > MAX_ENTRIES:
        raise TooLarge(f"That is too long: the limit is {MAX_ENTRIES} entries.")
    if rows and (len(rows) < len(response) or len({len(row) for row in rows}) > 1):
        raise BadInput("Every row must have the same number of entries.")
    readings = [[read_number(typed(entry, 100)) for entry in row] for row in rows or [response]]
    values = np.array([[entry.value for entry in row] for row in readings], dtype=float)
    body = r" \\ ".join(" & ".join(entry.read_as for entry in row) for row in readings)
    return Entries(
        values if rows else values[0],
        [entry.digits for row in readings for entry in row],
        rf"\begin{{bmatrix}} {body} \end{{bmatrix}}",
    )


def _describe(shape: Sequence[int]) -> str:
    if len(shape) == 2:
        return f"a {shape[0]} × {shape[1]} matrix"
    count = int(np.prod(shape))
    return "one number" if count == 1 else f"a list of {count} numbers"


def _write(values: Floats, widths: Floats, digits: int = 12) -> str:
    if values.ndim == 0:
        return numeral(float(values), float(widths), digits)
    return f"[{', '.join(_write(*pair, digits) for pair in zip(values, widths, strict=True))}]"


class ArrayTrap(Verdict):
    value: list[float] | list[list[float]]


class _Comparison(NamedTuple):
    marks: list[bool]
    score: float


class ArrayKey(Key):
    type: Literal["array"] = "array"
    value: list[float] | list[list[float]]
    rtol: float | list[float] | list[list[float]] = RTOL
    atol: float | list[float] | list[list[float]] = ATOL
    ordered: bool = True
    traps: tuple[ArrayTrap, ...] = ()

    computed: ClassVar[bool] = True

    @classmethod
    def preview(cls, view: ArrayView, text: str) -> Reading:
        return Reading(read_as=read_entries(text, view).read_as)

    def problem(self, response: Response) -> str | None:
        try:
            read_entries(response, self.public())
        except BadInput as error:
            return str(error)
        return None

    def caution(self, response: Response) -> str | None:
        values, digits, _ = read_entries(response, self.public())
        return rounding_caution(values.ravel().tolist(), digits)

    def public(self) -> ArrayView:
        shape = list(np.shape(self.value)) if self.ordered else None
        return ArrayView(ordered=self.ordered, shape=shape)

    def judge(self, response: Response) -> Grade:
        given, digits, read_as = read_entries(response, self.public())
        reference = self.expected()
        if reference.ndim == 1 and given.size != max(given.shape):
            raise BadInput("Give one list, with commas between entries and points in decimals.")
        exact = self._compare(given, reference)
        if exact.score == 1:
            return Grade(status="correct", score=1.0, read_as=read_as, marks=exact.marks)
        trap = sprung(self.traps, lambda trap: self._same(given, trap.value))
        if trap and trap.score == 1:
            return trap.grade(read_as)
        marks, score = self._compare(given, reference, digits)
        if score == 1:
            return Grade(status="invalid", feedback=MORE_DIGITS, read_as=read_as)
        trap = trap or sprung(
            self.traps, lambda trap: not trap.score and self._same(given, trap.value, digits)
        )
        if trap and trap.score is not None:
            return trap.grade(read_as)
        # Naming the mistake takes nothing from the entries that are right.
        why = trap.grade().feedback if trap else self._slip(given, reference)
        return Grade(
            status=status_of(score),
            score=score,
            feedback=paragraphs(why, self._tally(marks)),
            misconception=trap.misconception if trap else None,
            read_as=read_as,
            marks=marks,
        )

    def _widths(self, target: Floats) -> Floats:
        """Each entry's allowance comes from its own size, not from the largest entry's."""
        rtols, atols = (_spread(tolerance, target) for tolerance in (self.rtol, self.atol))
        widths = map(allowance, target.ravel().tolist(), rtols, atols)
        return np.fromiter(widths, float).reshape(target.shape)

    def _close(self, given: Floats, target: Floats, digits: Floats | None) -> NDArray[np.bool_]:
        with np.errstate(over="ignore"):
            gaps = np.abs(given - target)
        close = gaps <= self._widths(target)
        if digits is not None:
            given, target, digits = np.broadcast_arrays(given, target, digits)
            near = ~close & (digits <= 2) & (gaps <= 0.051 * np.abs(target))
            pairs = zip(given[near].tolist(), target[near].tolist(), strict=True)
            close[near] = [is_rounding(entry, 2, value) for entry, value in pairs]
        return close

    def _compare(
        self, given: Floats, target: Floats, digits: Sequence[int | None] | None = None
    ) -> _Comparison:
        """Mark `given` against `target`. With `digits`, entries rounded to two pass as well."""
        counts = None
        if digits is not None and (self.rtol, self.atol) == (RTOL, ATOL):
            counts = np.array(digits, dtype=float).reshape(given.shape)
        if self.ordered:
            marks = self._close(given, target, counts).ravel().tolist()
            return _Comparison(marks, sum(marks) / len(marks))
        return self._compare_sets(given, target, counts)

    def _compare_sets(self, given: Floats, target: Floats, digits: Floats | None) -> _Comparison:
        """The members of a set are a vector's entries, or a matrix's rows."""
        if not (given.size and target.size):
            return _Comparison([False] * given.size, float(given.size == target.size))
        member = target.shape[1:]
        if given.shape[-1:] != member if member else given.size != max(given.shape, default=1):
            return _Comparison([False] * given.size, 0.0)
        given = given.reshape(-1, 1, *member)
        close = self._close(given, target, None if digits is None else digits.reshape(given.shape))
        fits = np.atleast_2d(close.all(axis=2)) if member else close
        placed = pair_off([np.flatnonzero(row).tolist() for row in fits])
        marks = [row in placed for row in range(len(given)) for _ in range(target[0].size)]
        # Each member beyond the set's size cancels a right one, so listing everything fails.
        surplus = max(0, len(given) - len(target))
        return _Comparison(marks, max(0, len(placed) - surplus) / len(target))

    def _same(
        self,
        given: Floats,
        target: list[float] | list[list[float]],
        digits: Sequence[int | None] | None = None,
    ) -> bool:
        wanted = np.array(target)
        return given.size == wanted.size and self._compare(given, wanted, digits).score == 1

    def _slip(self, given: Floats, reference: Floats) -> str:
        if not self.ordered:
            return ""
        if given.ndim == 2 and given.T.shape == given.shape and self._same(given.T, self.value):
            return "That is the transpose: rows and columns are swapped."
        with np.errstate(all="ignore"):
            if np.allclose(np.sort(given, None), np.sort(reference, None), RTOL, ATOL):
                in_place = np.allclose(given, reference, RTOL, ATOL)
                return "" if in_place else "The entries are right, but not in the right places."
            largest = np.abs(reference).argmax()
            ratio = float(given.flat[largest] / reference.flat[largest])
            if not np.allclose(given, ratio * reference, 2 * RTOL, ATOL):
                return ""
        return usual_slip(ratio, RTOL, any_factor=len(set(reference.flat) - {0}) > 1)

    def _tally(self, marks: list[bool]) -> str:
        if self.ordered:
            return f"Right entries: {sum(marks)} of {len(marks)}."
        return "Something is missing." if all(marks) else "Not all of those belong."

    def reference(self) -> str:
        return _write(self.expected(), self._widths(self.expected()))

    def display(self, response: Response) -> str:
        if response == self.reference():
            response = _write(self.expected(), self._widths(self.expected()), digits=6)
        return f"${read_entries(response, self.public()).read_as}$"

    def samples(self) -> list[Sample]:
        samples = [Sample(self.reference(), "correct"), Sample("", "invalid")]
        reference, earlier = self.expected(), [self.value]
        for trap in self.traps:
            value = np.array(trap.value)
            if not any(self._same(value, target) for target in earlier):
                score = self._compare(value, reference).score if trap.score is None else trap.score
                padded = np.array2string(
                    value, 10**6, separator=", ", formatter={"all": "{:.16e}".format}
                )
                samples.append(Sample(padded, status_of(score), trap.misconception))
            earlier.append(trap.value)
        targets = [np.array(target) for target in earlier]
        with np.errstate(over="ignore"):
            beyond = 7 * max((np.abs(t) + self._widths(t)).max(initial=0) for t in targets) + 1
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
        margins = np.asarray(self.atol) + np.asarray(self.rtol) * np.abs(values)
        label = "Entry {}:" if values.ndim == 1 else "Row {}, column {}:"
        for at in np.ndindex(values.shape):
            answer = Alternative(repr(float(values[at])), atol=float(margins[at]))
            boxes.append(Box("number", [answer], label=label.format(*(n + 1 for n in at))))
        return boxes

    def warnings(self, prompt: str | None) -> Iterable[str]:
        return rounding_warnings(self, prompt)

    def mistakes(self) -> Sequence[ArrayTrap]:
        return self.traps

    def flaw(self) -> str | None:
        return trap_flaw(
            self.traps,
            lambda trap: self._same(np.array(trap.value), self.value, [2] * np.size(trap.value)),
            lambda one, other: self._same(np.array(other.value), one.value),
        )

    def expected(self) -> Floats:
        return np.array(self.value, dtype=float)

    def value_of(self, response: Response) -> Floats | None:
        try:
            values = read_entries(response, self.public()).values
        except BadInput:
            return None
        return values.ravel() if np.ndim(self.value) == 1 else np.atleast_2d(values)


def _spread(tolerance: float | list[float] | list[list[float]], target: Floats) -> list[float]:
    if isinstance(tolerance, float):
        return [tolerance] * target.size
    return list(np.broadcast_to(tolerance, target.shape).ravel().tolist())


class ArraySpec(Spec):
    type: Literal["array"]
    value: Expr
    rtol: Expr | None = None
    atol: Expr | None = None
    ordered: bool = True
    traps: tuple[FormulaTrap, ...] = Field(default=(), max_length=MAX_TRAPS)

    numeric: ClassVar[bool] = True

    def resolve(self, context: Context) -> ArrayKey:
        value = self._array(context, self.value)
        rtol, atol = (
            np.array(default) if source is None else _tolerance(context, source, value)
            for source, default in ((self.rtol, RTOL), (self.atol, ATOL))
        )
        traps = []
        for trap in self.traps:
            wrong = self._array(context, trap.value)
            # A trap of another shape could not be handed in, or would have no tolerances.
            if wrong.shape == value.shape or not (self.ordered or rtol.ndim or atol.ndim):
                traps.append(ArrayTrap(value=wrong.tolist(), **trap.verdict(context)))
        return ArrayKey(
            value=value.tolist(),
            rtol=rtol.tolist(),
            atol=atol.tolist(),
            ordered=self.ordered,
            traps=tuple(traps),
            remarks=self.remarks(context),
        )

    def _array(self, context: Context, source: str) -> Floats:
        array = _floats(context, source)
        if array.ndim not in (1, 2) or (array.size == 0 and (self.ordered or array.ndim == 2)):
            raise BadInput(f"`{source}` must give a vector or a matrix.")
        limit = MAX_ENTRIES if self.ordered else MAX_SET
        if array.size > limit:
            raise TooLarge(f"`{source}` has {array.size:,} entries; the limit is {limit}.")
        return array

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


def _tolerance(context: Context, source: str, value: Floats) -> Floats:
    tolerance = _floats(context, source)
    if tolerance.shape not in ((), value.shape) or (tolerance < 0).any():
        raise BadInput(
            f"The tolerance `{source}` must be one number, or one for each entry, and not negative."
        )
    return tolerance
