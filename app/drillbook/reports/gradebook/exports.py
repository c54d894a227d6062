"""The gradebook as CSV: for a spreadsheet, and in the layouts that Canvas and Moodle import.

A platform shows what it imports to the learners, so its layouts hold only the marks that count.
"""

import codecs
import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import NamedTuple

from drillbook.accounts import Caller
from drillbook.accounts.names import name_key
from drillbook.activities.grading import catch_up
from drillbook.contracts.gradebook import Cell, Layout
from drillbook.exchange.tables import writer
from drillbook.reports.gradebook.book import Book
from drillbook.reports.gradebook.totals import Totals, add_up
from drillbook.reports.learners import learners_in
from drillbook.store import Database, Db
from drillbook.store.classroom import PersonRow

# Canvas skips a column whose header holds one of these, and takes a name with the last for the
# row of points. It matches them in this case only.
_CANVAS_WORDS = re.compile(r"(?:Current|Final|Override) (?:Score|Points|Grade)|Points Possible")
_CANVAS_ID = re.compile(r"\((\d+)\)$")
"""At the end of a header, Canvas takes this for the id of one of its assignments."""
_CANVAS_HEADERS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


class _ExportRow(NamedTuple):
    person: PersonRow
    name: str
    cells: list[Cell]
    totals: Totals


async def export(
    database: Database,
    caller: Caller,
    course_id: str,
    layout: Layout = "plain",
    section: int | None = None,
) -> bytes:
    def read(db: Db) -> bytes:
        book = Book(db, course_id, caller.now)
        people = learners_in(db, course_id, book.activities, None)
        # Namesakes in other sections count too: a platform matches names in the whole course.
        bearers = Counter(name_key(person.name) for person in people)
        if section is not None:
            people = learners_in(db, course_id, book.activities, section)
        # Moodle refuses a whole file for one person whom it cannot find.
        if layout in ("canvas", "moodle"):
            people = [person for person in people if person.active]
        lines = [
            _ExportRow(p, _name(p, bearers), cells, add_up(book.categories, book.columns, cells))
            for p, cells in zip(people, book.cells(people, book.columns), strict=True)
        ]
        return _LAYOUTS[layout](book, lines)

    await catch_up(database, caller, course_id)
    return await database.read(read)


def _name(person: PersonRow, bearers: Counter[str]) -> str:
    name = person.name
    if bearers[name_key(name)] > 1:
        name += f" ({person.student_number or _username(person) or f'member {person.id}'})"
    return name if person.active else f"{name} (left)"


def _username(person: PersonRow) -> str:
    return person.roster_username or ("" if person.deleted else person.username)


def _percent(share: float | None) -> float | None:
    return None if share is None else round(100 * share, 2)


def _distinct(titles: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """Importers and spreadsheets find a column by its header, so a repeated one gets a number."""
    seen, found = set(taken), []
    for title in titles:
        header, number = title, 1
        while header in seen:
            number += 1
            header = f"{title} #{number}"
        seen.add(header)
        found.append(header)
    return found


def _percent_headers(book: Book) -> list[str]:
    titles = [column.title for column in book.columns]
    titles += [f"{category.name} subtotal" for category in book.categories]
    return [f"{title} (%)" for title in (*_distinct(titles, ["Total"]), "Total")]


def _sums(totals: Totals) -> list[float | None]:
    return [*map(_percent, totals.subtotals), _percent(totals.total)]


def _mark(cell: Cell) -> writer.Cell:
    if cell.state == "excused":
        return "excused"
    if cell.unmarked:
        return "to be marked"
    return None if cell.state == "missing" else _percent(cell.score)


def _plain(book: Book, lines: list[_ExportRow]) -> bytes:
    header = ["Name", *_percent_headers(book)[: len(book.columns)]]
    return writer.as_csv([header, *([line.name, *map(_mark, line.cells)] for line in lines)])


def _full(book: Book, lines: list[_ExportRow]) -> bytes:
    header = ["Name", "Student number", "Username", "Email", "Section", *_percent_headers(book)]
    rows = (
        [name, p.student_number, _username(p), p.email, p.section, *map(_mark, cells), *_sums(sums)]
        for p, name, cells, sums in lines
    )
    return writer.as_csv([header, *rows])


def _canvas(book: Book, lines: list[_ExportRow]) -> bytes:
    """`ID` is Canvas's own number for a person, so it is empty, and the SIS columns match."""

    def inert(text: str) -> str:
        return _CANVAS_WORDS.sub(lambda words: words[0].capitalize(), text)

    def points(cell: Cell, possible: float) -> writer.Cell:
        if cell.state == "excused":
            return "EX"
        return round((cell.score or 0) * possible, 2) if cell.counts else None

    possible = [column.points for column in book.columns]
    titles = (_CANVAS_ID.sub(r"[\1]", inert(column.title)) for column in book.columns)
    rows: list[list[writer.Cell]] = [
        [*_CANVAS_HEADERS, *_distinct(titles, _CANVAS_HEADERS), "Current Score"],
        ["Points Possible", None, None, None, None, *possible, "(read only)"],
    ]
    for person, name, cells, totals in lines:
        who = [inert(name), None, person.student_number, _username(person), person.section]
        rows.append([*who, *map(points, cells, possible), _percent(totals.total)])
    # Its reader keeps a byte order mark, and would then refuse the quote that follows.
    return writer.as_csv(rows).removeprefix(codecs.BOM_UTF8)


def _moodle(book: Book, lines: list[_ExportRow]) -> bytes:
    """Percentages: a new grade item is out of 100. Any word among the marks stops the import."""
    header = ["ID number", "Email address", "Username", "Full name", *_percent_headers(book)]
    rows = (
        [
            *(p.student_number, p.email, _username(p), name),
            *(_percent(cell.score) if cell.counts else None for cell in cells),
            *_sums(totals),
        ]
        for p, name, cells, totals in lines
    )
    return writer.as_csv([header, *rows])


_LAYOUTS: dict[Layout, Callable[[Book, list[_ExportRow]], bytes]] = {
    "plain": _plain,
    "full": _full,
    "canvas": _canvas,
    "moodle": _moodle,
}
