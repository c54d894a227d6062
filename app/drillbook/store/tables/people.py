"""Accounts, their credentials, and the courses that they belong to."""

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field, SQLModel

from drillbook.store.tables.columns import double, reference, serial, table


class AccountTable(SQLModel, table=True):
    __tablename__ = "account"

    id: int = serial()
    name: str
    username: str
    """The sign-in name."""
    username_key: str = Field(unique=True)
    """The sign-in name, folded so that those which look the same are the same."""
    email: str = ""
    """As given by the holder or a roster. It has not been confirmed."""
    student_number: str = ""
    password_hash: str | None = None
    owner: bool = False
    zone: str = "UTC"
    created_at: float = double()
    deleted_at: float | None = double(optional=True)
    """Set in the empty account that holds a deleted one's assessed work."""


class CredentialTable(SQLModel, table=True):
    """A secret, kept as its hash."""

    __tablename__ = "credential"

    id: int = serial()
    digest: str = Field(unique=True)
    kind: str
    """`token`, `session`, `link` (sets a password, once) or `setup` (makes the first account)."""
    account_id: int | None = reference("account.id", optional=True)
    label: str = ""
    created_at: float = double()
    expires_at: float | None = double(optional=True)
    issued_by: int | None = reference("enrolment.id", optional=True)
    """The instructor who made a link. None if the operator did."""
    scope: str = "all"
    """What a token may do: `all`, `grading` or `reports`."""
    course_id: str | None = Field(default=None, foreign_key="course.id")
    """The one course in which a token works, if it is limited to one."""

    __table_args__ = (Index(None, "account_id"), Index(None, "issued_by"))


class ThrottleTable(SQLModel, table=True):
    """Recent guesses at a secret. It lives here so that every server counts together."""

    __tablename__ = "throttle"

    key: str = Field(primary_key=True)
    tries: int
    until: float = double()


class SectionTable(SQLModel, table=True):
    """A group within a course."""

    __tablename__ = "section"

    id: int = serial()
    course_id: str = Field(foreign_key="course.id")
    name: str

    __table_args__ = (UniqueConstraint("course_id", "name"),)


class EnrolmentTable(SQLModel, table=True):
    """A person in a course. Its name, email and number are the course's own record of them."""

    __tablename__ = "enrolment"

    id: int = serial()
    account_id: int = reference("account.id")
    course_id: str = Field(foreign_key="course.id", index=True)
    role: str
    active: bool = True
    """False once they are removed, or have deleted their account."""
    daily_minutes: int = 20
    exam_date: str | None = None
    paused: bool = False
    joined_at: float = double()
    left_at: float | None = double(optional=True)
    name: str = ""
    email: str = ""
    student_number: str = ""
    roster_username: str = ""
    """The username by which a roster listed them. They may sign in with another."""
    tries_over: str = ""
    """Questions of assignments whose solutions they have earned, as `activity:item` with spaces."""
    section_id: int | None = reference("section.id", optional=True)

    __table_args__ = (UniqueConstraint("account_id", "course_id"),)


account = table(AccountTable)
credential = table(CredentialTable)
throttle = table(ThrottleTable)
section = table(SectionTable)
enrolment = table(EnrolmentTable)
