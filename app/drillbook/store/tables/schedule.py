"""The scheduler's state. Cards and records can be rebuilt from `review` and `schedule_event`."""

from sqlalchemy import BigInteger, Index
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class CardTable(SQLModel, table=True):
    """A packed `scheduling.records.Card`, beside the fields that are searched."""

    __tablename__ = "card"

    enrolment_id: int = reference("enrolment.id", key=True)
    item_id: int = reference("item.id", key=True)
    due_day: int
    asked_day: int
    passed: bool
    trouble: int
    packed: bytes

    __table_args__ = (
        Index(None, "enrolment_id", "due_day", "asked_day", "item_id"),
        {"sqlite_with_rowid": False},
    )


class LearnerStateTable(SQLModel, table=True):
    """All of a learner's records but the cards."""

    __tablename__ = "learner_state"

    enrolment_id: int = reference("enrolment.id", key=True)
    version: int = Field(sa_type=BigInteger)
    """A random stamp, replaced by any change: caches go by it."""
    packed: bytes


class CourseRecordTable(SQLModel, table=True):
    """A record of the course's current snapshot."""

    __tablename__ = "course_record"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    name: str = Field(primary_key=True)
    packed: bytes


class ContributionTable(SQLModel, table=True):
    """What a review or a regrade tells the course, until it is folded into a snapshot."""

    __tablename__ = "contribution"

    id: int = serial()
    course_id: str
    enrolment_id: int = reference("enrolment.id")
    packed: bytes


class ScheduleEventTable(SQLModel, table=True):
    """Something that the scheduler was told, other than a new review. Ids give the order."""

    __tablename__ = "schedule_event"

    id: int = serial()
    enrolment_id: int = reference("enrolment.id")
    after_review: int = Field(sa_type=BigInteger)
    """The highest id in `review` just after it."""
    kind: str
    """`deferral` or `regrade`."""
    item_id: int | None = Field(default=None, sa_type=BigInteger)
    at: float | None = double(optional=True)
    """These two are of a deferral: an answer that began to wait for its marks."""
    changes: str | None = None
    """JSON, of a regrade: each review's `id`, and its columns `before` and `after`."""
    snapshot: int | None = Field(default=None, sa_type=BigInteger)
    """As for a review."""

    __table_args__ = (Index(None, "enrolment_id"),)


class AsideTable(SQLModel, table=True):
    """An item that a learner does not want to be asked."""

    __tablename__ = "aside"

    enrolment_id: int = reference("enrolment.id", key=True)
    item_id: int = reference("item.id", key=True)


card = table(CardTable)
learner_state = table(LearnerStateTable)
course_record = table(CourseRecordTable)
contribution = table(ContributionTable)
schedule_event = table(ScheduleEventTable)
aside = table(AsideTable)
