"""Lessons with their revisions, worked examples, known topics, and learners' notes on gaps."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class LessonTable(SQLModel, table=True):
    """A topic's lesson. `revision`, `rival`, `retired` and `file` are as for an item."""

    __tablename__ = "lesson"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id")
    topic: str
    revision: int
    rival: int | None = None
    retired: bool = False
    file: str | None = None
    title: str
    """Empty if the lesson goes by its topic's."""
    minutes: int
    """To read it."""
    headings: str
    """JSON: the title of each section, by its id."""
    text: str
    """The current revision as it was drawn: Markdown, with its values and plots."""

    __table_args__ = (UniqueConstraint("course_id", "topic"),)


class LessonRevisionTable(SQLModel, table=True):
    __tablename__ = "lesson_revision"

    lesson_id: int = reference("lesson.id", key=True)
    number: int = Field(primary_key=True)
    source: str
    origin: str
    author_id: int | None = reference("account.id", optional=True)
    created_at: float = double()


class WorkedExampleTable(SQLModel, table=True):
    """The other variant that a learner was shown before answering an attempt."""

    __tablename__ = "worked_example"

    attempt_id: int = reference("attempt.id", key=True)
    variant: str


class KnownTopicTable(SQLModel, table=True):
    """A topic whose placement check a learner has passed."""

    __tablename__ = "known_topic"

    enrolment_id: int = reference("enrolment.id", key=True)
    topic: str = Field(primary_key=True)


class GapNoteTable(SQLModel, table=True):
    """What a learner says of a question that they missed in a revision."""

    __tablename__ = "gap_note"

    attempt_id: int = reference("attempt.id", key=True)
    category: str
    """One of those that the plan offered, or empty."""
    note: str


lesson = table(LessonTable)
lesson_revision = table(LessonRevisionTable)
worked_example = table(WorkedExampleTable)
known_topic = table(KnownTopicTable)
gap_note = table(GapNoteTable)
