"""Attempts and their results. All text is Markdown."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field, JsonValue

from drillbook.contracts.accounts import Profile
from drillbook.contracts.activities import Adjusted
from drillbook.contracts.base import Form, Model
from drillbook.contracts.lessons import LessonLink
from drillbook.contracts.mail import MailSettings
from drillbook.grading.result import Grade, Status
from drillbook.grading.views import PublicView

Responses = dict[str, JsonValue]
ResultStatus = Status | Literal["void"]


class Correction(Model):
    title: str
    text: str


class PartResult(Grade):
    correction: Correction | None = None
    given: str | None = None
    """The learner's answer, to show beside `expected`. Neither is set in an invalid result."""
    expected: str | None = None
    reference: Any = None
    """A response that earns full marks."""


class Result(Model):
    status: ResultStatus
    """`invalid` leaves the attempt open, and lists only the parts that could not be read."""
    score: float
    parts: dict[str, PartResult]
    solution: str | None = None
    due: datetime | None = None
    responses: dict[str, Any] = {}
    answered: datetime | None = None
    gave_up: bool = False
    self_marked: bool = False
    regraded: bool = False
    lessons: list[LessonLink] = []
    """After a wrong answer, the sections that explain it."""
    withheld: bool = False
    """A try at an assignment that shows only its scores, until the tries are over."""
    overridden: bool = False
    """Staff set the status and the score. The parts keep their own grades."""
    comment: str | None = None
    """From a marker. It is plain text."""


class Attempt(Model):
    id: int
    course: str
    item: str
    kind: str
    topic: str
    topic_title: str
    reason: str
    """Why this question came now."""
    prompt: str
    parts: list[PublicView]
    hints: list[str]
    """Those taken so far."""
    hints_left: int
    files: list[str]
    """Data to download from `/attempts/{id}/files/{name}`."""
    draft: Responses | None
    """In practice, it goes once the attempt is answered, and stays after "I don't know"."""
    draft_version: int
    opened: datetime
    held: bool
    """Part of a quiz whose results are not released, or hidden while marks depend on its item."""
    assignment: int | None = None
    """Its id, if this is a try at one."""
    result: Result | None
    first_of: Literal["topic", "item"] | None = None
    """What the learner met here for the first time. A worked example may then be on offer."""
    lesson: LessonLink | None = None
    """The topic's, in practice. Offer it before the first question of a topic."""
    saw_example: bool = False


class Example(Model):
    """Another variant of the item, worked in full."""

    prompt: str
    parts: list[PublicView]
    expected: dict[str, str]
    """Each part's right answer."""
    solution: str


class ExampleOffer(Model):
    offered: bool
    example: Example | None
    """Once it has been taken."""


class Next(Model):
    attempt: Attempt | None


class Submission(Form):
    responses: Responses
    """By the id of the part."""


class Draft(Submission):
    version: int | None = None
    """The `draft_version` that this was typed over. If another has been saved since, it is 409."""


class Marks(Form):
    marks: dict[str, list[bool]]
    """For each part that is pending: whether the answer made each key point."""


class Complaint(Form):
    message: str = Field(min_length=1, max_length=2000)


class PastAttempt(Model):
    id: int
    item: str
    title: str
    topic: str
    topic_title: str
    opened: datetime
    answered: datetime
    status: ResultStatus
    score: float
    self_marked: bool


class History(Model):
    attempts: list[PastAttempt]
    before: int | None
    """Pass this back for the page of older attempts, if there is one."""
    unmarked: list[int]
    """Attempts that wait for the learner's own marks."""


class OutsideIdentity(Model):
    """Who you are at a sign-on provider or a learning platform."""

    issuer: str
    subject: str
    last_used: datetime | None


class StaffDecision(Model):
    """What staff have given you for one column of the gradebook."""

    course: str
    title: str
    adjusted: Adjusted | None
    extended_to: datetime | None = None


class PersonalData(Model):
    profile: Profile
    identities: list[OutsideIdentity] = []
    mail: MailSettings | None = None
    decisions: list[StaffDecision] = []
    accommodations: dict[str, float] = {}
    """The time factor, by course."""
    attempts: list[Attempt]
    reports: dict[int, str]
    """What the learner reported, by attempt."""
    gaps: dict[int, dict[str, str]] = {}
    """The `category` and `note` that the learner gave a miss in a revision, by attempt."""
