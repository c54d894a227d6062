"""The people of a course, as its staff see them."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from drillbook.contracts.accounts import Role
from drillbook.contracts.base import Form, Model, Paged
from drillbook.contracts.progress import Gaps

RowId = Annotated[int, Field(ge=0, lt=2**63)]


class Section(Model):
    id: int
    name: str
    learners: int


class SectionName(Form):
    name: str


class Identity(Model):
    """The name, email and student number are the course's record, which instructors correct."""

    id: int
    """Names this member of this course in other calls."""
    name: str
    username: str
    """The sign-in name."""
    email: str
    student_number: str
    role: Role
    section: str | None = None
    section_id: int | None = None


class Person(Identity):
    removed: bool
    """They are no longer in the course."""
    deleted: bool
    """They deleted their account, and the course keeps their assessed work."""
    has_password: bool
    joined: datetime
    left: datetime | None
    last_answer: datetime | None


class JoinCode(Model):
    join_code: str
    """Empty for an assistant, and for a limited token."""
    join_open: bool
    """While it is false, the code admits nobody."""


class Members(JoinCode, Paged):
    people: list[Person]
    """Instructors, assistants, learners, then those who have left."""
    not_come_in: list[int] = []
    """The ids of those of them who have not used their account, by any way of signing in."""


class MemberReport(Model):
    person: Person
    gaps: Gaps
    protected: str | None = None
    """For an instructor whom you cannot demote or remove, the reason."""


class JoinCodeChange(Form):
    join_open: bool


class MemberChange(Form):
    """Only the fields that are given change."""

    role: Role | None = None
    """Giving it takes back someone who has left."""
    name: str | None = None
    email: str | None = None
    student_number: str | None = None
    section_id: RowId | None = None
    """Null takes them out of their section."""


class PasswordLink(Model):
    link: str
    """Sets the account's password, once. It cannot be shown again."""


class Invitation(Identity):
    link: str | None
    """Its holder chooses a password, or adds the course to an account that they have."""


Outcome = Literal["created", "readmitted", "unchanged"]


class Enrolled(Invitation):
    outcome: Outcome
    """`unchanged`: they were in the class already. They get no link, nor does an account in use."""
