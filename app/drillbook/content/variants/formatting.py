"""How values are written into Markdown and CSV."""

import csv
import io
import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import numpy as np

from drillbook.errors import BadInput, TooLarge
from drillbook.maths import Value

MAX_WRITTEN_VALUES = 5_000
"""Entries in one table or list."""

Setting = Literal["inline", "maths", "line"]
"""Where a placeholder stands: in a sentence, between dollars, or on a line of its own."""


class Table(NamedTuple):
    headings: list[str]
    columns: list[Any]


def table(*arguments: Any) -> Table:
    """Named columns: `table("Score", s, "Label", y)`."""
    headings, columns = list(arguments[::2]), list(arguments[1::2])
    if not columns or len(headings) != len(columns) or not all(map(is_list, columns)):
        raise BadInput('table needs a heading, then a list, for each column: table("x", xs).')
    if len({len(column) for column in columns}) > 1:
        raise BadInput("The columns of a table must be equally long.")
    return Table([show(heading) for heading in headings], columns)


def show(value: Value, spec: str = "", setting: Setting = "inline") -> str:
    """A value as Markdown, or as LaTeX between dollars. `spec` is a Python format."""
    if type(value) is int and not spec:
        return str(value)
    if isinstance(value, Table):
        _check_count(sum(map(len, value.columns)))
        return _table(value.headings, zip(*value.columns, strict=True), spec)
    if isinstance(value, tuple):
        fields = ", ".join(getattr(value, "_fields", ()))
        raise BadInput(f"This result has several fields. Show one of them: {fields}.")
    if not is_list(value):
        return _scalar(value, spec, setting == "maths")
    entries: Any = value
    nested = len(entries) > 0 and all(map(is_list, entries))
    _check_count(entries.size if isinstance(entries, np.ndarray) else len(entries))
    if setting == "inline" or not len(entries):
        return f"[{', '.join(show(entry, spec) for entry in entries)}]"
    if setting == "line":
        rows = entries if nested else [entries]
        return _table([""] * max(map(len, rows)), rows, spec)
    rows = entries if nested else [[entry] for entry in entries]
    body = r" \\ ".join(" & ".join(show(entry, spec, "maths") for entry in row) for row in rows)
    return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"


def to_csv(columns: Mapping[str, Any]) -> str:
    """Columns as CSV, with every digit. A matrix `X` gives the columns X0, X1 and so on."""
    named: dict[str, list[Any]] = {}
    for name, column in columns.items():
        array: Any = np.asarray(column) if is_list(column) else np.zeros(())
        if array.ndim not in (1, 2):
            raise BadInput(f"The column `{name}` must be a list or a matrix.")
        if array.dtype.kind == "f" and not np.isfinite(array).all():
            raise BadInput(f"The column `{name}` holds a number that is not finite.")
        array = array.astype(np.int64) if array.dtype == bool else array
        if array.ndim == 1:
            named[name] = array.tolist()
        else:
            named |= {f"{name}{j}": entries for j, entries in enumerate(array.T.tolist())}
    if len({len(entries) for entries in named.values()}) > 1:
        raise BadInput("The columns of a download must be equally long.")
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([named, *zip(*named.values(), strict=True)])
    return text.getvalue()


def is_list(value: object) -> bool:
    return isinstance(value, list) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _check_count(entries: int) -> None:
    if entries > MAX_WRITTEN_VALUES:
        raise TooLarge(
            f"This shows over {MAX_WRITTEN_VALUES:,} values. Offer them under `data` instead."
        )


def _table(headings: Sequence[str], rows: Iterable[Iterable[Any]], spec: str) -> str:
    lines = [headings, ["---"] * len(headings), *([show(v, spec) for v in row] for row in rows)]
    escaped = ((cell.replace("|", r"\|").replace("\n", " ") for cell in line) for line in lines)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in escaped)


def _scalar(value: Any, spec: str, in_maths: bool) -> str:
    if isinstance(value, np.generic | np.ndarray):
        value = value.item()
    if isinstance(value, str):
        return value
    if isinstance(value, complex):
        return _complex(value, spec, in_maths)
    if isinstance(value, Fraction):
        top, bottom = abs(value).as_integer_ratio()
        if in_maths and bottom > 1:
            return "-" * (value < 0) + rf"\frac{{{top}}}{{{bottom}}}"
        return str(value)
    if isinstance(value, bool) and not spec:
        return "true" if value else "false"
    if isinstance(value, float) and not math.isfinite(value):
        raise BadInput("This is not a finite number.")
    text = _number(value, spec)
    if "e" in text:
        digits, power = text.split("e")
        text = rf"{digits} \times 10^{{{int(power)}}}" if in_maths else f"{digits}e{int(power)}"
    return text.replace("%", r"\%").replace(",", "{,}") if in_maths and spec else text


def _complex(value: complex, spec: str, in_maths: bool) -> str:
    """As `3 - 2i`, without a part that is 0 but for rounding error."""
    real, imag = (0.0 if abs(x) < 1e-14 * abs(value) else x for x in (value.real, value.imag))
    if not imag:
        return _scalar(real, spec, in_maths)
    size = _scalar(abs(imag), spec.lstrip("+"), in_maths)
    term = "i" if size == "1" else f"{size}i"
    if not real:
        return ("-" if imag < 0 else "+" * spec.startswith("+")) + term
    return f"{_scalar(real, spec, in_maths)} {'-' if imag < 0 else '+'} {term}"


def _number(value: float, spec: str) -> str:
    if spec in ("", "+"):
        sign = "-" if value < 0 else spec
        return sign + (_bare(abs(value)) if isinstance(value, float) else str(abs(value)))
    if spec.endswith("d") or (spec.endswith(",") and not value % 1):
        if value % 1:
            raise BadInput(f"The format `{spec}` needs a whole number. Use `.0f` to round.")
        return format(int(value), spec)
    try:
        text = format(float(value), spec)
    except (ValueError, OverflowError):
        raise BadInput(f"`{spec}` cannot format this number. Try `.2f` or `.3g`.") from None
    rounds_to_zero = value <= 0 and not text.strip("-0.%")
    return format(0.0, spec) if rounds_to_zero else text


def _bare(size: float) -> str:
    """All of a short number, allowing for the noise of binary arithmetic; else four digits."""
    if size.is_integer() and size < 1e15:
        return str(int(size))
    text = f"{size:.10g}"
    if not math.isclose(float(text), size, rel_tol=1e-14):
        text = f"{size:.0f}" if 1e3 <= size < 1e15 else f"{size:#.4g}".replace(".e", "e")
    if "e" in text and 1e-6 <= size < 1e15:
        return np.format_float_positional(float(text), trim="-")
    return text.removesuffix(".")
