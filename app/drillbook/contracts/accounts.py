"""A person's account, courses and tokens."""

from datetime import date, datetime
from typing import Literal

from pydantic import AwareDatetime, Field

from drillbook.contracts.base import Form, Model

Role = Literal["learner", "assistant", "instructor"]
Scope = Literal["all", "grading", "reports"]


class StudySettings(Model):
    daily_minutes: int
    exam_date: date | None
    """The learner's own date, which goes before the course's."""
    paused: bool


class StudySettingsChange(Form):
    """Only the fields that are given change."""

    daily_minutes: int = Field(default=20, ge=1, le=1440)
    exam_date: date | None = None
    paused: bool = False


class Membership(Model):
    course: str
    title: str
    role: Role
    name: str
    """With the email and the student number, the course's record of you."""
    email: str
    student_number: str
    settings: StudySettings
    archived: bool = False
    """The course can be read, and takes no change."""


class Profile(Model):
    name: str
    username: str
    """The sign-in name."""
    email: str
    student_number: str
    zone: str
    owner: bool
    has_password: bool
    courses: list[Membership]


class ProfileChange(Form):
    """Only the fields that are given change."""

    zone: str | None = Field(default=None, max_length=64)
    """An IANA time zone, such as `Europe/Berlin`."""
    username: str | None = None
    email: str | None = None


class PasswordChange(Form):
    current: str = ""
    """Not needed by an account that has no password yet."""
    new: str
    keep_tokens: bool = False
    """Otherwise all your tokens are revoked, except the one that makes this call."""


class Confirmation(Form):
    password: str = ""
    """Not needed by an account that has none."""


class KeptWork(Model):
    course: str
    title: str


class Deletion(Model):
    kept: list[KeptWork]
    """These courses keep your papers and marks, with your name, email and student number."""


class Joining(Form):
    code: str = Field(max_length=64)


class Acceptance(Form):
    link: str = Field(max_length=2000)
    """An invitation's link."""


class TokenRequest(Form):
    label: str = Field(default="", max_length=100)
    scope: Scope = "all"
    """`grading`: only `/grade`, `/render` and `/preview`. `reports`: only reading reports."""
    course: str | None = None
    """The one course in which it works."""
    expires: AwareDatetime | None = None


class Token(Model):
    id: int
    label: str
    created: datetime
    scope: Scope = "all"
    course: str | None = None
    expires: datetime | None = None


class NewToken(Token):
    token: str
    """Shown this once: only its hash is kept."""
