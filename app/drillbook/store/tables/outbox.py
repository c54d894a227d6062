"""The outbox: scores and mail that wait to be sent to other servers."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class OutboxTable(SQLModel, table=True):
    __tablename__ = "outbox"

    id: int = serial()
    kind: str
    """Names the sender."""
    key: str
    """Messages of one kind and key leave in order."""
    destination: str
    """The server that takes it. Messages for one destination are paused together."""
    payload: str
    """JSON. It is emptied once it has been sent."""
    course_id: str | None = Field(default=None, foreign_key="course.id")
    """The course whose instructors may see it."""
    enrolment_id: int | None = reference("enrolment.id", optional=True)
    """The member whom it is about."""
    state: str = "waiting"
    """`waiting`, `sent`, `failed`, or `replaced` by a later message while it was being sent."""
    tries: int = 0
    error: str = ""
    """Why the last try failed, in words that a page may show."""
    lease: str | None = None
    """Random, and known to the one server that is sending it."""
    created_at: float = double()
    due_at: float = double()
    """When to try next. During a try, that is when the lease ends."""
    expires_at: float | None = double(optional=True)
    finished_at: float | None = double(optional=True)

    __table_args__ = (
        Index(None, "state", "due_at"),
        Index(None, "kind", "key"),
        Index(None, "course_id"),
        Index(None, "enrolment_id"),
    )


class OutboxPauseTable(SQLModel, table=True):
    """A destination that is down, or has asked us to wait."""

    __tablename__ = "outbox_pause"

    destination: str = Field(primary_key=True)
    until: float = double()


outbox = table(OutboxTable)
outbox_pause = table(OutboxPauseTable)
