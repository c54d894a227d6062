"""A class list, saved as CSV or pasted from a spreadsheet."""

import re
from typing import Literal, NamedTuple

from drillbook.errors import BadInput, TooLarge
from drillbook.exchange.containers import decode
from drillbook.exchange.tables.rows import SEPARATORS, Row, likely_separator, split_rows

MAX_PEOPLE = 10_000
_HEADER_WITHIN = 30
_COLUMNS = {
    "username": r"user ?(name|id)|(sis )?login( ?(id|name))?",
    "name": r"((full|display|student|learner) ?)?names?|students?|learners?",
    "first": r"(first|given|fore) ?names?|first",
    "last": r"(last|family|sur) ?name|last",
    "email": r"((student|learner) )?e ?mail( ?address)?",
    "role": r"roles?",
}
_ROLES: dict[str, Literal["learner", "instructor"]] = {
    "learner": "learner",
    "student": "learner",
    "instructor": "instructor",
    "teacher": "instructor",
}
_WRAPPING = re.compile(r"^(sep=.|```\w*)$", re.MULTILINE)
"""Excel's note of the separator, and the fence around a pasted list."""
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


class Listed(NamedTuple):
    line: int
    name: str
    email: str
    role: Literal["learner", "instructor"] | None
    cells: tuple[str, ...]
    """The whole row, which tells a repeated row from a namesake."""


def read(content: bytes) -> list[Listed]:
    """Everyone listed. A person's name is the username, else the name, else the email address."""
    text = _WRAPPING.sub("", decode(content))
    columns, rows = _with_header(text) or _without_header(text)
    if len(rows) > MAX_PEOPLE:
        raise TooLarge(f"A roster lists at most {MAX_PEOPLE:,} people.")
    if not rows:
        raise BadInput("The roster lists nobody.")
    return [_listed(line, columns, cells) for line, cells in rows]


def _column(heading: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+", heading.lower()))
    return next((column for column, names in _COLUMNS.items() if re.fullmatch(names, words)), "")


def _with_header(text: str) -> tuple[list[str], list[Row]] | None:
    """The header is the row that names the most columns: a title above it may be "Students"."""
    top = "\n".join(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])[:100_000]
    best, found = 0, None
    for separator in dict.fromkeys(likely_separator(text) + SEPARATORS):
        for line, cells in split_rows(top, separator, strict=False):
            named = set(map(_column, cells)) - {""}
            alone = named - {"role"} and len(named) == 1
            is_title = alone and found and found[0] == separator and not any(found[2][1:])
            if named - {"role"} and (len(named) > best or (len(named) == best and is_title)):
                best, found = len(named), (separator, line, cells)
    if found is None:
        return None
    separator, start, headings = found
    columns = list(map(_column, headings))
    if twice := next((c for c in columns if c and columns.count(c) > 1), None):
        raise BadInput(f"Line {start}: two columns could be the {twice}. Rename or delete one.")
    rows = split_rows(text, separator)
    return columns, [(line, cells) for line, cells in rows if line > start and cells != headings]


def _without_header(text: str) -> tuple[list[str], list[Row]]:
    """A name on each line, with or without an email address."""
    rows = []
    for line, cells in split_rows(text, likely_separator(text)):
        names = [cell for cell in cells if cell and not _EMAIL.fullmatch(cell)]
        if len(names) > 1:
            raise BadInput(
                f"Line {line} has several columns, and no row says which is the name. Add a header"
                ' such as "name" or "first name, last name", or put each whole name in quotes.'
            )
        rows.append((line, ["".join(names), next(filter(_EMAIL.fullmatch, cells), "")]))
    return ["name", "email"], rows


def _listed(line: int, columns: list[str], cells: list[str]) -> Listed:
    if any(cells[len(columns) :]):
        raise BadInput(f"Line {line} has more cells than the header. Is a comma unquoted?")
    cells = [" ".join(cell.split()) for cell in cells]
    row = dict.fromkeys(_COLUMNS, "") | dict(zip(columns, cells, strict=False))
    # Beside only one half of a name, a column called "name" is the other half.
    first = row["first"] or (row["name"] if "first" not in columns else "")
    last = row["last"] or (row["name"] if "last" not in columns else "")
    halves = f"{first} {last}".strip() if row["first"] or row["last"] else ""
    name = row["username"] or halves or row["name"] or row["email"]
    if not name:
        raise BadInput(f"Line {line} has no name.")
    if row["role"] and row["role"].lower() not in _ROLES:
        raise BadInput(f"Line {line}: the role {row['role'][:40]!r} is not learner or instructor.")
    role = _ROLES.get(row["role"].lower())
    return Listed(line, name, row["email"], role, tuple(filter(None, cells)))
