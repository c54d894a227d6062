"""Assignments: setting them, working on them, and the class's results."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from drillbook.contracts.activities import MAX_QUESTIONS, ItemPoints, SetItem, Title, When
from drillbook.contracts.base import Form, Model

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
