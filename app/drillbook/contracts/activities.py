"""What quizzes and assignments have in common: points, marks, and dates of one's own."""

from datetime import UTC, datetime
from typing import Annotated

from pydantic import AwareDatetime, Field, StringConstraints

from drillbook.contracts.base import Form, Model

MAX_QUESTIONS = 100

Title = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
When = Annotated[
    AwareDatetime,
    Field(ge=datetime(2000, 1, 1, tzinfo=UTC), le=datetime(2200, 1, 1, tzinfo=UTC)),
]
Points = Annotated[float, Field(ge=0, le=1000)]


class ItemPoints(Form):
    item: str
    points: Points = 1


class SetItem(Model):
    item: str
    title: str
    points: float


class Mark(Model):
    """A question that was voided is left out of both numbers."""

    points: float
    out_of: float
    unmarked: int
    """Questions whose free text waits for an instructor. It has no points yet."""
