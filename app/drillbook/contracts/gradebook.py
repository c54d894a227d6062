"""The gradebook: columns and totals, changes to marks, and credit for practice."""

from datetime import date, datetime
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from drillbook.contracts.activities import Mark
from drillbook.contracts.base import Form, Model, Paged
from drillbook.contracts.quizzes import Quiz

MAX_CATEGORIES = 20
MAX_WEEKS = 53
MAX_NOTE = 5000

ColumnKind = Literal["quiz", "assignment", "practice"]
CellState = Literal[
    "counted", "missing", "not-due", "unreleased", "unmarked", "excused", "not-enrolled"
]
Layout = Literal["plain", "full", "canvas", "moodle"]

_Note = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NOTE)]


class Column(Model):
    id: str
    """An activity's id, or `practice`."""
    kind: ColumnKind
    title: str
    points: float
    category: str | None
    """If the course has categories, a column in none of them is left out of the total."""


class Cell(Model):
    """One learner's mark in one column. Only `counted` and `missing` are part of the total."""

    state: CellState
    points: float | None = None
    """So far, if the work is not due or waits for marks. None where there are none to show."""
    out_of: float
    """Without the questions that were voided."""
    unmarked: int = 0
    """Questions whose free text waits for marks."""
    overridden: bool = False
    """Whether staff set the whole column's points."""
    comment: str = ""

    @property
    def score(self) -> float | None:
        """From 0 to 1."""
        return self.points / self.out_of if self.points is not None and self.out_of else None

    @property
    def counts(self) -> bool:
        return self.state in ("counted", "missing") and self.out_of > 0


class Category(Form):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
    weight: float = Field(ge=0, le=1000)
    """Relative to the other categories'. With 0, its columns do not count."""
    drop_lowest: int = Field(default=0, ge=0, le=100)
    kinds: list[ColumnKind] = Field(default=[], max_length=3)
    """It takes every column of these kinds, later ones too, that no category names."""
    activities: list[int] = Field(default=[], max_length=1000)


class Categories(Form):
    categories: list[Category] = Field(max_length=MAX_CATEGORIES)
    """With none, the total is the share of all points."""

    @model_validator(mode="after")
    def _unambiguous(self) -> Self:
        found = self.categories
        for values, problem in (
            ([c.name.casefold() for c in found], "Two categories have the same name"),
            ([k for c in found for k in c.kinds], "A kind of work is in two categories"),
            ([id for c in found for id in c.activities], "An activity is in two categories"),
        ):
            if len(set(values)) < len(values):
                raise ValueError(problem)
        if found and not any(category.weight for category in found):
            raise ValueError("At least one category needs a weight above 0")
        return self


class GradebookRow(Model):
    member: int
    name: str
    student_number: str
    section: str | None
    left: bool
    """No longer in the course, whether by choice or removed."""
    marks: list[Mark | None]
    """One for each of `quizzes`, from its questions alone; None where there is no graded paper.
    It is empty in the reply for one learner."""
    cells: list[Cell]
    """One for each of `columns`."""
    dropped: list[str]
    """The columns that were dropped as the lowest."""
    subtotals: list[float | None]
    """One for each of `categories`, from 0 to 1."""
    total: float | None
    """From 0 to 1; None while nothing counts. It is the one that the learner sees."""


class Gradebook(Paged):
    quizzes: list[Quiz]
    columns: list[Column]
    categories: list[Category]
    rows: list[GradebookRow]


class PracticeGoal(Form):
    days: int = Field(ge=1, le=7)
    """In each week."""
    questions: int = Field(default=3, ge=1, le=100)
    minutes: int = Field(default=5, ge=1, le=120)
    """A day counts once it has both of these."""
    start: date | None = Field(default=None, ge=date(2000, 1, 1), le=date(2200, 1, 1))
    """The first day of week 1. By default the course's start."""
    weeks: int = Field(default=12, ge=1, le=MAX_WEEKS)
    breaks: list[int] = Field(default=[], max_length=MAX_WEEKS)
    """The numbers of the weeks that ask for nothing."""
    points: float = Field(default=10, gt=0, le=10_000)

    @model_validator(mode="after")
    def _breaks_fit(self) -> Self:
        if not all(1 <= week <= self.weeks for week in self.breaks):
            raise ValueError(f"A break must be one of the weeks from 1 to {self.weeks}")
        if len(set(self.breaks)) == self.weeks:
            raise ValueError("Every week is a break")
        return self


class GradebookSettings(Model):
    columns: list[Column]
    categories: list[Category]
    practice: PracticeGoal | None
    zone: str
    """The course's, in which days of practice are counted."""
    start: date | None
    """The course's."""


class PracticeWeek(Model):
    number: int
    start: date
    asked: int
    """Fewer than the goal in a week that the learner had only a part of, and 0 in a break."""
    days: list[date]
    """Those that count."""


class PracticeToday(Model):
    day: date
    week: PracticeWeek
    counts: bool
    questions: int
    minutes: int
    """These two are what is still needed."""
    counts_from: datetime | None
    """Set while it is too soon after the last day that counted."""
    ends: datetime


class PracticeCredit(Model):
    goal: PracticeGoal
    weeks: list[PracticeWeek]
    """Those that have begun."""
    today: PracticeToday | None
    """None outside the goal's weeks, and for a learner who is excused or has left."""


class LearnerMarks(Model):
    columns: list[Column]
    categories: list[Category]
    row: GradebookRow
    practice: PracticeCredit | None


class Adjustment(Form):
    """Of one learner's mark in a whole column. What is not named stays as it is."""

    excused: bool | None = None
    points: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    """An override of the column's points. `null` withdraws it."""
    reason: _Note = ""
    """Needed to excuse or to override. Only staff see it."""
    comment: _Note | None = None
    """For the learner."""


class Override(Form):
    score: float = Field(ge=0, le=1)
    """The share of the question's points. Reduced credit for lateness still applies."""
    reason: Annotated[_Note, StringConstraints(min_length=1)]
    """Only staff see it."""
    version: int | None = Field(default=None, ge=0)
    """That of the answer as it was read. If it was overridden or rewritten since, it is 409."""


class Comment(Form):
    text: _Note
    """For the learner. It replaces the one before; empty text removes that."""
    version: int | None = Field(default=None, ge=0)
    """That of the answer as it was read. If it got a comment or was rewritten since, it is 409."""


class MarkChange(Model):
    at: datetime
    author: str
    kind: str
    """`marked`, `regrade`, `void`, `override`, `override-withdrawn`, `comment`, `excused`,
    `excusal-withdrawn`, `extension` or `settings`."""
    member: int | None
    learner: str | None
    title: str
    """Of the column, as it was then."""
    attempt: int | None
    question: str | None
    before: float | None
    after: float | None
    """These two are from 0 to 1: of the question, or without one, of the column."""
    note: str
    """The reason, or the comment."""


class MarkLog(Paged):
    changes: list[MarkChange]
