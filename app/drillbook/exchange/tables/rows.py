"""Reads the rows of a table, as spreadsheets and Anki write them."""

import csv
import io
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from drillbook.errors import BadInput
from drillbook.exchange.containers import decode
from drillbook.exchange.tables.workbook import is_workbook, sheet_text

Row = tuple[int, list[str]]
"""The line on which a row starts, and its cells."""

SEPARATORS = "\t;,|"
_HEADER_WITHIN = 100


def table_text(content: bytes) -> str:
    """A text file's text, or a workbook's first sheet with tabs between its cells."""
    return sheet_text(content) if is_workbook(content) else decode(content)


def split_rows(text: str, separator: str, first_line: int = 1, *, strict: bool = True) -> list[Row]:
    """The rows that hold anything, with their cells trimmed."""
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        skipinitialspace=separator not in " \t",
        strict=strict,
    )
    rows, line = [], first_line
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append((line, [cell.strip() for cell in cells]))
            line = first_line + reader.line_num
    except csv.Error as error:
        raise BadInput(f"line {line}: {error}; check its quotation marks and separator") from None
    return rows


def find_header(text: str, is_header: Callable[[list[str]], bool]) -> tuple[str, Row] | None:
    """The separator, and the row that names the columns. A title may stand above it."""
    top = "\n".join(text[:100_000].split("\n")[:_HEADER_WITHIN])
    for separator in SEPARATORS:
        for row in split_rows(top, separator, strict=False):
            if is_header(row[1]):
                return separator, row
    return None


def likely_separator(text: str) -> str:
    """The separator that splits the most rows into the same number of cells."""

    def agreement(separator: str) -> int:
        with suppress(BadInput):
            widths = Counter(
                len(cells) for _, cells in split_rows(text[:100_000], separator, strict=False)
            )
            return max((rows for width, rows in widths.items() if width > 1), default=0)
        return 0

    return max(SEPARATORS, key=agreement)
