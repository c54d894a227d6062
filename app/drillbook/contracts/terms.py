"""The end of a course's term: copying the course for the next, and archiving it."""

from datetime import date, datetime

from pydantic import Field

from drillbook.contracts.base import Form, Model


class Term(Model):
    start: date | None
    """The course's, or else the Monday before its first date. None if it has no dates."""
    zone: str
    """Where clock times are kept: the course's zone, or yours if it names none."""
    archived: datetime | None


class NewCopy(Form):
    title: str = Field(max_length=200)
    id: str = Field(default="", max_length=100)
    """By default it is made from the title."""
    start: date | None = None
    """On the same weekday as the term's `start`. Needed if the course has any dates."""
