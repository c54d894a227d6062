"""Tables written as CSV, for a spreadsheet to open."""

import csv
import io
from collections.abc import Iterable

Cell = str | float | None

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def as_csv(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Text that would run as a formula gets an apostrophe. The BOM tells Excel the encoding."""
    text = io.StringIO()
    # Quoted, so that a semicolon in a name cannot start a cell where that is the separator.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell
