"""How a course's marks add up, what staff changed in them, and credit for practice.

A column of the gradebook is named by its activity's id, as text, or is `practice`.
"""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class CategoryTable(SQLModel, table=True):
    __tablename__ = "category"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id", index=True)
    name: str
    weight: float = double()
    drop_lowest: int
    kinds: str
    """The kinds of column that it takes unless they are placed elsewhere, separated by spaces."""


class PlacementTable(SQLModel, table=True):
    """An activity that was put in a category, whatever its kind."""

    __tablename__ = "placement"

    activity_id: int = reference("activity.id", key=True)
    category_id: int = reference("category.id")

    __table_args__ = (Index(None, "category_id"),)


class AdjustmentTable(SQLModel, table=True):
    """What staff decided about one learner's mark in a whole column."""

    __tablename__ = "adjustment"

    enrolment_id: int = reference("enrolment.id", key=True)
    column: str = Field(primary_key=True)
    activity_id: int | None = Field(
        sa_column=Column(
            BigInteger().with_variant(Integer, "sqlite"),
            ForeignKey("activity.id", ondelete="CASCADE"),
        )
    )
    """The column's, so that the row goes with it."""
    excused: bool
    score: float | None = double(optional=True)
    """An override, as a share of the column's points."""
    comment: str

    __table_args__ = (Index(None, "activity_id"),)


class MarkChangeTable(SQLModel, table=True):
    """The append-only log of what staff did to marks, and to the rules that add them up."""

    __tablename__ = "mark_change"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id")
    at: float = double()
    author_id: int | None = reference("account.id", optional=True)
    author: str
    """Their name in the course, which outlives their account."""
    kind: str
    enrolment_id: int | None = reference("enrolment.id", optional=True)
    attempt_id: int | None = reference("attempt.id", optional=True)
    title: str
    """Of the column, as it was then."""
    before: float | None = double(optional=True)
    after: float | None = double(optional=True)
    """These two are shares of the question, or without an attempt, of the column."""
    note: str

    __table_args__ = (
        Index(None, "course_id", "id"),
        Index(None, "enrolment_id"),
        Index(None, "attempt_id"),
        Index(None, "author_id"),
    )


class ScoreChangeTable(SQLModel, table=True):
    """A learner's score in a column may have changed. Whoever passes scores on deletes the row."""

    __tablename__ = "score_change"

    enrolment_id: int = reference("enrolment.id", key=True)
    column: str = Field(primary_key=True)
    version: int
    """Goes up with each change, so that one made while the row is dealt with is not lost."""


class PracticeGoalTable(SQLModel, table=True):
    __tablename__ = "practice_goal"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    days: int
    questions: int
    minutes: int
    start: str
    """The first day of week 1, as an ISO date."""
    weeks: int
    breaks: str
    """A JSON list of the weeks that ask for nothing."""
    points: float = double()


class PracticeTallyTable(SQLModel, table=True):
    """The days that a learner has earned, so that their answers need not be read again."""

    __tablename__ = "practice_tally"

    enrolment_id: int = reference("enrolment.id", key=True)
    counted_to: float = double()
    """Every answer up to this time is counted."""
    days: str
    """JSON: pairs of a day, as a date ordinal, and the time at which it was earned."""


category = table(CategoryTable)
placement = table(PlacementTable)
adjustment = table(AdjustmentTable)
mark_change = table(MarkChangeTable)
score_change = table(ScoreChangeTable)
practice_goal = table(PracticeGoalTable)
practice_tally = table(PracticeTallyTable)
