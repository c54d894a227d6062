"""Revision plans, and a learner's way through one."""

from datetime import datetime

from drillbook.contracts.base import Model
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
    attempt: Attempt | None
    """The open question, if there is one."""
    attempt_seconds: float
    """Time spent on it since it was opened or the plan was resumed."""
