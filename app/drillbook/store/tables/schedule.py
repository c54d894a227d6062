"""The scheduler's state. All but `aside` is derived from `review`, and can be rebuilt."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import reference, table


class CardRow(SQLModel, table=True):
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


class LearnerRecord(SQLModel, table=True):
    __tablename__ = "learner_record"

    enrolment_id: int = reference("enrolment.id", key=True)
    name: str = Field(primary_key=True)
    packed: bytes


class CourseRecord(SQLModel, table=True):
    __tablename__ = "course_record"

    course_id: str = Field(foreign_key="course.id", primary_key=True)
    name: str = Field(primary_key=True)
    packed: bytes


class Aside(SQLModel, table=True):
    """An item that a learner does not want to be asked."""

    enrolment_id: int = reference("enrolment.id", key=True)
    item_id: int = reference("item.id", key=True)


card = table(CardRow)
learner_record = table(LearnerRecord)
course_record = table(CourseRecord)
aside = table(Aside)
