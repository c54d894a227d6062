"""When a course's topics open, and what that asks of its learners."""

from datetime import date

from pydantic import Field

from drillbook.contracts.base import Form, Model


class TopicDate(Form):
    """One of the two, or neither for a topic that waits only for its prerequisites."""

    week: int | None = None
    """Week 1 begins on the course's `start`."""
    opens: date | None = None


class CalendarChange(Form):
    """What is left out stays as it is, and null removes a date."""

    start: date | None = None
    zone: str | None = None
    exam: date | None = None
    topics: dict[str, TopicDate] = Field(default={})
    revision: int | None = None
    """That of the calendar which was edited. The change is refused if it is no longer current."""


class CalendarTopic(Model):
    id: str
    title: str
    week: int | None
    opens: date | None
    """As written in `course.yaml`, like `week`."""
    first_day: date | None
    """The day on which it opens, at midnight in the course's zone."""
    shut: bool
    items: int
    minutes: int | None
    """About how many minutes a day the plan asks, with reviews, until the next topic opens."""


class Calendar(Model):
    start: date | None
    zone: str
    exam: date | None
    topics: list[CalendarTopic]
    """In teaching order."""
    minutes: int
    """The minutes a day in the busiest stretch. Topics without a date are left out."""
    usual_minutes: int
    """The median of the learners' daily minutes."""
    fits: bool
    """Whether those are enough."""
    clashes: list[str] = []
    """Quizzes and assignments that cannot start on time, since a served folder shut a topic."""
    revision: int
    """Of `course.yaml`."""
