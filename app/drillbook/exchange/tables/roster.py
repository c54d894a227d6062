"""A class list, as a learning platform exports it, or as typed or pasted from a spreadsheet."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from drillbook.errors import BadInput, TooLarge
from drillbook.exchange.tables.roster_columns import LABELS, Column, is_heading, recognise
from drillbook.exchange.tables.rows import SEPARATORS, Row, likely_separator, split_rows

MAX_PEOPLE = 10_000
MAX_COLUMNS = 2000
MAX_TEXT = 4 << 20
_HEADER_WITHIN = 30
_Role = Literal["learner", "assistant", "instructor"]
_ROLES: dict[str, _Role] = {
    "learner": "learner",
    "student": "learner",
    "studentenrollment": "learner",
    "assistant": "assistant",
    "teaching assistant": "assistant",
    "ta": "assistant",
    "taenrollment": "assistant",
    "non-editing teacher": "assistant",
    "instructor": "instructor",
    "teacher": "instructor",
    "editingteacher": "instructor",
    "teacherenrollment": "instructor",
}
_MOODLE_SHORT_ROLES: dict[str, _Role] = _ROLES | {"teacher": "assistant"}
"""Under `role1`, in Moodle's upload format, `teacher` is the one who cannot edit."""
_WRAPPING = re.compile(r"^(sep=.|```\w*)$", re.MULTILINE)
"""Excel's note of the separator, and the fence around a pasted list."""
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_MAILBOX = re.compile(r"([^<>@]*)<([^@\s<>]+@[^@\s<>]+)>[,;]?")
"""`Ada Park <ada@example.org>`, as copied from a mail."""
_NAME_LIKE = re.compile(r"[^\W\d_][^\d@]*")
_NOTHING = re.compile(r"[-–—?0]+|#?n/?a|none|null|nan", re.IGNORECASE)
_NO_SECTION = re.compile(r"[-–—?]+|#?n/a|none|null|nan|no groups?", re.IGNORECASE)
_ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_TEST_LOGIN = re.compile(r"[0-9a-f]{40}|.*_previewuser", re.IGNORECASE)
"""Canvas's test student signs in by a SHA-1; Blackboard's is named after its instructor."""


class Roster(NamedTuple):
    headings: list[str]
    """One for each column. They are empty if no row names the columns."""
    columns: list[Column]
    """What the columns seem to hold."""
    rows: list[Row]
    above: list[Row]
    """Rows above the headings, such as a title."""
    doubt: str
    """Why `columns` cannot be trusted, if it cannot."""


class RosterRow(NamedTuple):
    """What one row says. A row with a `fault` cannot be enrolled."""

    line: int
    name: str
    username: str
    email: str
    student_number: str
    role: _Role | None
    section: str
    """As written: several, which a platform joins in one cell, make one section."""
    cells: tuple[str, ...]
    """The whole row, which tells a repeated row from a namesake."""
    fault: str
    not_a_person: bool
    """A platform's own row, such as its test student."""


def parse(text: str) -> Roster:
    if len(text) > MAX_TEXT:
        raise TooLarge(f"A roster holds at most {MAX_TEXT >> 20} MiB of text.")
    text = _WRAPPING.sub("", text)
    separator, (start, headings) = _find_header(text) or (likely_separator(text), (0, []))
    every = split_rows(text, separator)
    if len(every) > MAX_PEOPLE + start or any(len(cells) > MAX_COLUMNS for _, cells in every):
        raise TooLarge(f"A roster has at most {MAX_PEOPLE:,} people and {MAX_COLUMNS:,} columns.")
    rows = [(line, cells) for line, cells in every if line > start and cells != headings]
    if not rows:
        raise BadInput("The roster lists nobody.")
    if not headings:
        return _without_header(rows)
    columns = recognise(headings)
    doubt = _clash(columns) or _missed_names(headings, columns, rows)
    above = [row for row in every if row[0] < start]
    return Roster(headings, columns, rows, above, doubt and f"Line {start}: {doubt}")


def _find_header(text: str) -> tuple[str, Row] | None:
    """The row that names the most columns: a title above it may be "Students"."""
    top = "\n".join(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN])[:100_000]
    best, found = 0, None
    for separator in dict.fromkeys(likely_separator(text) + SEPARATORS):
        rows = split_rows(top, separator, strict=False)
        for line, cells in rows:
            named = {(at, cell) for at, cell in enumerate(cells[:MAX_COLUMNS]) if is_heading(cell)}
            after_title = found and found[0] == separator and sum(map(bool, found[1][1])) == 1
            if len(named) < best + (not after_title) or any(map(_EMAIL.fullmatch, cells)):
                continue
            # "Student" down a column is a role, and no heading.
            others = (other for _, other in rows if other != cells and sum(map(bool, other)) > 1)
            is_value = len(named) == 1 and any(named <= set(enumerate(row)) for row in others)
            if not is_value and set(recognise(cells[:MAX_COLUMNS])) - {"role", "section", "ignore"}:
                best, found = len(named), (separator, (line, cells))
    return found


def _without_header(rows: list[Row]) -> Roster:
    """A name on each line, with or without an email address. Anything else has to be explained."""
    crowded = [line for line, cells in rows if len(_besides_addresses(cells)) > 1]
    if not crowded:
        tidy = [
            (line, ["".join(_besides_addresses(cells)), next(filter(_EMAIL.fullmatch, cells), "")])
            for line, cells in rows
        ]
        return Roster(["", ""], ["name", "email"], tidy, [], "")
    columns: list[Column] = ["ignore"] * max(len(cells) for _, cells in rows)
    if addresses := [at for at, cell in enumerate(rows[-1][1]) if _EMAIL.fullmatch(cell)]:
        columns[addresses[0]] = "email"
    doubt = (
        f"Line {crowded[0]} has several columns, and no row says which is the name. Say what each"
        " holds, or put each whole name in quotes."
    )
    return Roster([""] * len(columns), columns, rows, [], doubt)


def _besides_addresses(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell and not _EMAIL.fullmatch(cell)]


def _clash(columns: Sequence[Column]) -> str:
    twice = next((c for c in LABELS if c != "ignore" and columns.count(c) > 1), None)
    return f"two columns could be the {LABELS[twice].lower()}. Say which it is." if twice else ""


def _missed_names(headings: list[str], columns: list[Column], rows: list[Row]) -> str:
    """Without a whole name, a column of varied words may be the name under an unknown heading."""
    if "name" in columns or {"first", "last"} <= set(columns):
        return ""
    for index, heading in enumerate(headings):
        values = [cells[index] for _, cells in rows[:100] if any(cells[index : index + 1])]
        words = set(filter(_NAME_LIKE.fullmatch, values))
        if columns[index] == "ignore" and 2 * len(words) > len(values):
            return (
                f"no column has the whole name, and the heading {heading[:40]!r} is not known."
                " Say what each column holds."
            )
    return ""


def listed(roster: Roster, columns: Sequence[Column] = ()) -> list[RosterRow]:
    """Each row, read by these columns, or else by those that were recognised."""
    if not columns and roster.doubt:
        raise BadInput(roster.doubt)
    columns = columns or roster.columns
    if clash := _clash(columns):
        raise BadInput(clash.capitalize())
    if not set(columns) & {"name", "first", "last", "username", "email"}:
        raise BadInput("Say which column holds the name.")
    used = {column: index for index, column in enumerate(columns)}
    roles = _MOODLE_SHORT_ROLES if "role1" in roster.headings else _ROLES
    return [_listed(line, cells, used, len(roster.columns), roles) for line, cells in roster.rows]


def _listed(
    line: int, cells: list[str], used: dict[Column, int], width: int, roles: dict[str, _Role]
) -> RosterRow:
    cells = [" ".join(cell.split()) for cell in cells]
    row = dict.fromkeys(LABELS, "") | {c: cells[at] for c, at in used.items() if at < len(cells)}
    both = row["first"] and row["last"]
    name = (not both and row["name"]) or f"{row['first']} {row['last']}".strip()
    email = row["email"] if _EMAIL.fullmatch(row["email"]) else ""
    if mailbox := _MAILBOX.fullmatch(name):
        name, email = mailbox[1].strip(), email or mailbox[2]
    number = row["student_number"].removesuffix(".0")  # as pandas writes a column with gaps
    number = "" if _NOTHING.fullmatch(number) else number
    name, role = name or row["username"] or email, roles.get(row["role"].lower())
    fault = ""
    if any(cells[width:]):
        fault = "It has more cells than the header. Is a comma unquoted?"
    elif not name:
        fault = "It has no name."
    elif row["role"] and not role:
        fault = f"The role {row['role'][:40]!r} is not learner, assistant or instructor."
    elif _ROUNDED.fullmatch(number):
        fault = f"A spreadsheet has rounded the student number to {number}. Export it as text."
    not_a_person = (
        not (name or number or row["email"] or any(cells[width:]))
        or name.lower() == "points possible"
        or (name.lower() in ("student, test", "test student") and not (email or number))
        or _TEST_LOGIN.fullmatch(row["username"]) is not None
    )
    section = "" if _NO_SECTION.fullmatch(row["section"]) else row["section"]
    filled = tuple(filter(None, cells))
    return RosterRow(
        line, name, row["username"], email, number, role, section, filled, fault, not_a_person
    )
