"""Assignments: setting them, working on them, and the class's results."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from drillbook.contracts.activities import (
    MAX_QUESTIONS,
    Adjusted,
    ItemPoints,
    Mark,
    SetItem,
    Title,
    When,
)
from drillbook.contracts.base import Form, Model, Paged
from drillbook.contracts.study import Attempt, ResultStatus

MAX_TRIES = 20

AssignmentState = Literal["scheduled", "open", "late", "closed"]


class NewAssignment(Form):
    title: Title
    opens: When
    due: When
    items: list[str | ItemPoints] = Field(min_length=1, max_length=MAX_QUESTIONS)
    """An item's id alone is worth one point."""
    tries: int = Field(default=3, ge=1, le=MAX_TRIES)
    """At each question."""
    late_until: When | None = None
    """The end of the late period, if there is one."""
    late_credit: float = Field(default=0.5, ge=0, le=1)
    """The share of its points that a late answer earns."""


class Assignment(Model):
    id: int
    title: str
    opens: datetime
    due: datetime
    late_until: datetime | None
    late_credit: float
    tries: int
    questions: int
    points: float
    state: AssignmentState


class AssignedItem(SetItem):
    few_variants: bool
    """Its solution shows only once a learner's tries are over."""


class SetAssignment(Assignment):
    """As staff see it."""

    items: list[AssignedItem]


class MyAssignment(Assignment):
    """With your own dates."""

    extended: bool
    mark: Mark
    adjusted: Adjusted | None = None
    answered: int
    """Questions at which you have used a try."""
    to_do: int
    """Questions at which a further try could still earn more, if there is time."""


class Try(Model):
    attempt: int
    answered: datetime
    status: ResultStatus
    score: float
    """From 0 to 1, before any late credit."""
    late: bool
    counts: bool
    """It is the best."""


class SheetQuestion(Model):
    item: str
    topic_title: str
    points: float
    earned: float
    few_variants: bool
    """Its solution shows only once your tries are over."""
    tries_left: int
    """With any that is open."""
    open: int | None
    """The attempt that waits for your answer."""
    tries: list[Try]


class Sheet(MyAssignment):
    items: list[SheetQuestion]
    """Empty until it opens."""


class NextTry(Model):
    attempt: Attempt


class QuestionResult(Model):
    earned: float
    tries: list[Try]


class LearnerResult(Model):
    member: int
    name: str
    student_number: str
    left: bool
    """No longer in the course, whether by choice or removed."""
    due: datetime
    """Their own."""
    mark: Mark | None
    """None until they have answered something."""
    adjusted: Adjusted | None = None
    questions: list[QuestionResult]


class AssignmentResults(Paged):
    assignment: SetAssignment
    started: int
    unmarked: int
    """Tries whose free text waits for marks."""
    learners: list[LearnerResult]
