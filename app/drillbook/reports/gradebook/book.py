"""The columns of a course's gradebook, and each learner's cells in them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from drillbook.activities.policy import ASSESSED
from drillbook.activities.scores import Score, scores
from drillbook.contracts.gradebook import Category, Cell, CellState, Column, ColumnKind
from drillbook.reports.gradebook import tallies
from drillbook.reports.gradebook.practice_credit import GoalOnDay
from drillbook.store import Db, Row, activities, classroom, gradebook, practice
from drillbook.store.catalogue import current_catalogue
from drillbook.store.classroom import PersonRow
from drillbook.store.gradebook import PRACTICE
from drillbook.store.tables.gradebook import category


class Book:
    """A course's gradebook within one transaction. The caller must check permissions."""

    def __init__(self, db: Db, course_id: str, now: float) -> None:
        self._db, self._course_id, self._now = db, course_id, now
        self.activities = activities.of_course(db, course_id, *ASSESSED)
        self.goal = tallies.goal_of(db, course_id)
        self.categories = _categories(db, course_id)
        self.columns = [
            self._column(str(a.id), a.kind, a.title, sum(a.points_by_item.values()))
            for a in self.activities
        ]
        if self.goal:
            self.columns.append(self._column(PRACTICE, "practice", "Practice", self.goal.points))

    def _column(self, id: str, kind: Any, title: str, points: float) -> Column:
        name = _category_of(self.categories, id, kind)
        return Column(id=id, kind=kind, title=title, points=points, category=name)

    def column(self, id: str) -> Column | None:
        return next((column for column in self.columns if column.id == id), None)

    def cells(self, people: Sequence[PersonRow], columns: Sequence[Column]) -> list[list[Cell]]:
        """For each person, as staff see them: an unreleased cell holds its points."""
        wanted = {column.id for column in columns}
        assessed = [activity for activity in self.activities if str(activity.id) in wanted]
        ids = [person.id for person in people]
        scored = scores(self._db, self._course_id, assessed, ids, self._now)
        adjusted = gradebook.adjustments(self._db, self._course_id)
        rows: list[list[Cell]] = [[] for _ in people]
        for column in columns:
            if column.id == PRACTICE:
                cells = self._practice(column, people)
            else:
                found = scored[int(column.id)]
                cells = (_cell(column, found[person.id], person, self._now) for person in people)
            for row, id, cell in zip(rows, ids, cells, strict=True):
                adjustment = adjusted.get((id, column.id))
                row.append(_adjusted(column, cell, adjustment) if adjustment else cell)
        return rows

    def _practice(self, column: Column, people: Sequence[PersonRow]) -> Iterator[Cell]:
        assert self.goal is not None
        db = self._db
        term = GoalOnDay(self.goal, current_catalogue(db, self._course_id).course, self._now)
        one = practice.tally(db, people[0].id) if len(people) == 1 else None
        stored = {t.member_id: t for t in ([one] if one else practice.tallies(db, self._course_id))}
        for person in people:
            score = term.score(person, tallies.earned(db, stored[person.id], self.goal, term.zone))
            if score is None:
                yield Cell(state="not-due", out_of=column.points)
            else:
                yield Cell(state="counted", points=score * column.points, out_of=column.points)


def _categories(db: Db, course_id: str) -> list[Category]:
    placed = gradebook.placements(db, course_id)
    return [
        Category(
            name=row.name,
            weight=row.weight,
            drop_lowest=row.drop_lowest,
            kinds=row.kinds.split(),
            activities=sorted(id for id, category_id in placed.items() if category_id == row.id),
        )
        for row in db.find(category, course_id=course_id)
    ]


def _category_of(categories: list[Category], column_id: str, kind: ColumnKind) -> str | None:
    named = [c.name for c in categories if column_id in map(str, c.activities)]
    return next(iter(named or [c.name for c in categories if kind in c.kinds]), None)


def _cell(column: Column, score: Score, person: PersonRow, now: float) -> Cell:
    begun = score.state in ("working", "ended")
    state: CellState
    if not score.visible:
        state = "unreleased"
        begun = score.state == "ended"
    elif not begun and not _enrolled_at(person, score.due):
        state = "not-enrolled"
    elif column.kind == "assignment" and now < score.due:
        state = "not-due"
    elif not begun:
        return _shared_cell("missing", 0, score.out_of, 0)
    else:
        state = "unmarked" if score.unmarked else "counted"
    return _shared_cell(state, score.points if begun else None, score.out_of, score.unmarked)


@lru_cache(maxsize=4096)
def _shared_cell(state: CellState, points: float | None, out_of: float, unmarked: int) -> Cell:
    """A class has few different marks, and making a model for each cell is slow."""
    return Cell(state=state, points=points, out_of=out_of, unmarked=unmarked)


def _enrolled_at(person: PersonRow, moment: float) -> bool:
    return person.joined_at <= moment and (person.active or moment < (person.left_at or 0))


def _adjusted(column: Column, cell: Cell, by: Row) -> Cell:
    if by.excused:
        return Cell(state="excused", out_of=column.points, comment=by.comment)
    if by.score is None:
        return cell.model_copy(update={"comment": by.comment})
    return Cell(
        state="unreleased" if cell.state == "unreleased" else "counted",
        points=by.score * column.points,
        out_of=column.points,
        overridden=True,
        comment=by.comment,
    )


def as_released(column: Column, cell: Cell) -> Cell:
    """What the learner may see of a cell."""
    return Cell(state="unreleased", out_of=column.points) if cell.state == "unreleased" else cell


def visible_cells(
    db: Db, course_id: str, people: Sequence[PersonRow], column_id: str, now: float
) -> list[Cell] | None:
    """What each of these learners sees in a column. None if the course has no such column."""
    book = Book(db, course_id, now)
    if (column := book.column(column_id)) is None:
        return None
    return [as_released(column, cell) for (cell,) in book.cells(people, [column])]


def visible_cell(db: Db, course_id: str, member_id: int, column_id: str, now: float) -> Cell | None:
    person = classroom.person(db, course_id, member_id)
    cells = visible_cells(db, course_id, [person], column_id, now) if person else None
    return cells[0] if cells else None
