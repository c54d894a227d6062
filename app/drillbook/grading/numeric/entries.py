"""The entries of a response to an `array`, typed or sent as JSON, in the shape that was asked."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.numeric.precision import precision_of
from drillbook.grading.responses import typed
from drillbook.grading.result import Response
from drillbook.grading.views import ArrayView
from drillbook.maths import NumberReading, read_array
from drillbook.maths.numeric.chains import most_exact, read_chain, read_complex_chain

MAX_ENTRIES = 400

Floats = NDArray[Any]  # or complex numbers

_EITHER_SIGN = re.compile(r"^\s*(?:±|\+/-|\\pm)\s*(?=[(\[][^][()]*[)\]]\s*$)")
_SPAN = re.compile(r"(?:\\(?:text|mathrm|operatorname)\{)?\\?(?:[sS]pan|[bB]asis)\b\}?:?")


class Entries(NamedTuple):
    """An array as a learner gave it. `readings` go row by row."""

    values: Floats
    readings: Sequence[NumberReading]
    read_as: str

    @property
    def digits(self) -> list[int | None]:
        return [reading.digits for reading in self.readings]

    def in_points(self) -> "Entries":
        """With each `36.8%` as 36.8."""
        scale = [100 if reading.percent else 1 for reading in self.readings]
        with np.errstate(over="ignore"):
            return self._replace(values=self.values * np.reshape(scale, self.values.shape))


def read_entries(response: Response, view: ArrayView) -> Entries:
    """Read a response and give it the view's shape. Only what is public can make it invalid."""
    if isinstance(response, list):
        values, readings, read_as = _read_json(response, view.complex)
    else:
        text = typed(response)
        if view.ordered and re.search(r"\bor\b", text):
            raise BadInput("Give one answer, without alternatives.")
        text = _without_prefix(text, view.prefix) if view.prefix else text
        text = _SPAN.sub("", text) if view.columns or view.up_to == "scale" else text
        if view.up_to in ("sign", "scale"):
            text = _EITHER_SIGN.sub("", text)
        vector = not (view.columns or view.of_rows)
        values, read_as, readings = read_array(
            text, view.complex, not view.ordered, view.asked, vector
        )
        if precision := precision_of(view.decimals, view.significant):
            precision.require(readings)
    if values.size > MAX_ENTRIES:
        raise TooLarge(f"That is too long: the limit is {MAX_ENTRIES} entries.")
    if view.shape is not None:
        # A row, a column and a flat list are the same vector.
        if [n for n in values.shape if n != 1] != [n for n in view.shape if n != 1]:
            raise BadInput(f"Give {_describe(view.shape)}; that is {_describe(values.shape)}.")
        values = values.reshape(view.shape)
    elif not (view.columns or view.of_rows) and values.size != max(values.shape):
        raise BadInput("Give one list, with commas between entries and points in decimals.")
    if view.columns:
        if values.shape[-1] != view.columns and values.shape != (view.columns, 1):
            raise BadInput(f"Give vectors of {view.columns} entries, one on each line.")
        values = values.reshape(-1, view.columns)
    return Entries(values, readings, read_as)


def _without_prefix(text: str, prefix: str) -> str:
    """Names such as `x4`, `X_4` or `'x4'`, as Python prints them, become their numbers."""
    name = rf"""['"`]?(?<![a-z]){re.escape(prefix)}_?(\d+)['"`]?"""
    return re.sub(name, r"\1", text, flags=re.IGNORECASE)


def _read_json(response: list[Response], complex_entries: bool) -> Entries:
    rows = [row for row in response[: MAX_ENTRIES + 1] if isinstance(row, list)]
    if len(response) > MAX_ENTRIES or sum(map(len, rows)) > MAX_ENTRIES:
        raise TooLarge(f"That is too long: the limit is {MAX_ENTRIES} entries.")
    if rows and (len(rows) < len(response) or len({len(row) for row in rows}) > 1):
        raise BadInput("Every row must have the same number of entries.")
    read = read_complex_chain if complex_entries else read_chain
    readings = [
        [most_exact(read(typed(entry, 100))) for entry in row] for row in rows or [response]
    ]
    values = np.array([[entry.number for entry in row] for row in readings])
    body = r" \\ ".join(" & ".join(entry.read_as for entry in row) for row in readings)
    return Entries(
        values if rows else values[0],
        [entry for row in readings for entry in row],
        rf"\begin{{bmatrix}} {body} \end{{bmatrix}}",
    )


def _describe(shape: Sequence[int]) -> str:
    if len(shape) == 2:
        return f"a {shape[0]} × {shape[1]} matrix"
    count = int(np.prod(shape))
    return "one number" if count == 1 else f"a list of {count} numbers"
