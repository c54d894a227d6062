"""Revision plans, and a learner's way through one."""

from datetime import datetime

from pydantic import Field

from drillbook.contracts.base import Form, Model
from drillbook.contracts.study import Attempt


class FinishedSitting(Model):
    id: int
    at: datetime


class Plan(Model):
    id: str
    title: str
    minutes: float
    phases: list[str]
    sitting: int | None
    """The learner's unfinished sitting, which starting the plan resumes."""
    finished: list[FinishedSitting]
    """The latest first."""


class PhaseQuestion(Model):
    item: str
    topic: str
    attempt: int | None
    status: str | None
    """Null until it is answered."""


class Phase(Model):
    title: str
    text: str
    minutes: float
    """The pace. Nobody is cut off."""
    seconds: float
    """Time spent on the questions answered so far."""
    questions: list[PhaseQuestion]
    """Chosen when the phase begins."""


class Gap(Model):
    """A topic in which a question of this sitting was missed."""

    topic: str
    title: str
    answered: int
    missed: int
    """Not fully right."""


class GapNote(Form):
    category: str = Field(default="", max_length=200)
    """One of the sitting's `categories`, or empty."""
    note: str = Field(default="", max_length=2000)


class Missed(Model):
    """A question that was not fully right, and what the learner has said of it."""

    attempt: int
    """The first that missed it."""
    item: str
    title: str
    topic_title: str
    category: str
    note: str


class Placement(Model):
    """How a topic's placement check stands."""

    topic: str
    needed: int
    right: int
    """Fully, and without a hint."""
    passed: bool
    failed: bool
    """Once either holds, the next call to go on finishes the check."""


class Sitting(Model):
    id: int
    course: str
    plan: str
    title: str
    phases: list[Phase]
    phase: int | None
    """The index of the phase under way; null once the plan is finished."""
    gaps: list[Gap]
    """The largest share missed comes first."""
    missed: list[Missed] = []
    """Listed from the last phase on, or from one that has categories."""
    categories: list[str] = []
    placement: Placement | None = None
    attempt: Attempt | None
    """The open question, if there is one."""
    attempt_seconds: float
    """Time spent on it since it was opened or the plan was resumed."""
