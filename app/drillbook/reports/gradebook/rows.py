"""Reading the gradebook: the class's rows for staff, and a learner's own."""

from collections.abc import Sequence

from drillbook.accounts import Caller, access
from drillbook.accounts.classroom import find_member
from drillbook.accounts.paging import ClassFilter, named, paged
from drillbook.activities import quizzes
from drillbook.activities.grading import catch_up
from drillbook.activities.sittings import marks
from drillbook.contracts import gradebook as wire
from drillbook.contracts.activities import Mark
from drillbook.reports.gradebook.book import Book, as_released
from drillbook.reports.gradebook.practice_credit import credit_of
from drillbook.reports.gradebook.totals import add_up
from drillbook.reports.learners import learners_in
from drillbook.store import Database, Db
from drillbook.store.classroom import PersonRow


def _row(
    book: Book, person: PersonRow, cells: list[wire.Cell], quiz_marks: Sequence[Mark | None] = ()
) -> wire.GradebookRow:
    return wire.GradebookRow(
        member=person.id,
        name=person.name,
        student_number=person.student_number,
        section=person.section,
        left=not person.active,
        marks=list(quiz_marks),
        cells=cells,
        **add_up(book.categories, book.columns, cells)._asdict(),
    )


async def of_class(
    database: Database, caller: Caller, course_id: str, shown: ClassFilter
) -> wire.Gradebook:
    def read(db: Db) -> wire.Gradebook:
        book = Book(db, course_id, caller.now)
        learners = learners_in(db, course_id, book.activities, shown.section)
        on_page, position = paged(named(learners, shown.search), shown.page)
        held = [activity for activity in book.activities if activity.kind == "quiz"]
        marked = [marks(db, quiz, [person.id for person in on_page]) for quiz in held]
        return wire.Gradebook(
            quizzes=[quizzes.described(quiz, caller.now) for quiz in held],
            columns=book.columns,
            categories=book.categories,
            rows=[
                _row(book, person, cells, [column.get(person.id) for column in marked])
                for person, cells in zip(on_page, book.cells(on_page, book.columns), strict=True)
            ],
            **position,
        )

    await catch_up(database, caller, course_id)
    return await database.read(read)


async def of_member(
    database: Database, caller: Caller, course_id: str, member_id: int
) -> wire.LearnerMarks:
    """For staff."""
    await catch_up(database, caller, course_id)
    return await database.read(_learner, course_id, member_id, caller.now, as_staff=True)


def mine(db: Db, caller: Caller, course_id: str) -> wire.LearnerMarks:
    member = access.member(db, caller, course_id)
    return _learner(db, course_id, member.id, caller.now, as_staff=False)


def _learner(
    db: Db, course_id: str, member_id: int, now: float, *, as_staff: bool
) -> wire.LearnerMarks:
    book, person = Book(db, course_id, now), find_member(db, course_id, member_id)
    (cells,) = book.cells([person], book.columns)
    if not as_staff:
        cells = list(map(as_released, book.columns, cells))
    return wire.LearnerMarks(
        columns=book.columns,
        categories=book.categories,
        row=_row(book, person, cells),
        practice=credit_of(db, course_id, person, now),
    )
