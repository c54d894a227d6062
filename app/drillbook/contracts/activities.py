"""What quizzes and assignments have in common: points, marks, and dates of one's own."""

from datetime import UTC, datetime
from typing import Annotated, Self

from pydantic import AliasChoices, AwareDatetime, Field, StringConstraints, model_validator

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


class Adjusted(Model):
    """What staff have set in the gradebook. It counts in place of what the questions earned."""

    excused: bool
    points: float | None
    """None if they have set none, or the learner is excused."""
    out_of: float
    comment: str


class QuestionPoints(Form):
    points: dict[str, Points] = Field(max_length=MAX_QUESTIONS)
    """By item. Those that are not named keep theirs."""


class Extension(Form):
    """For a `member` or a `section`, by `days` or `until` a time. It replaces any earlier one."""

    member: int | None = Field(default=None, ge=0, lt=2**63)
    section: int | None = Field(default=None, ge=0, lt=2**63)
    days: int | None = Field(default=None, ge=0, le=366)
    """The time of day stays the same in the course's zone. 0 takes the extension back."""
    until: When | None = None

    @model_validator(mode="after")
    def _one_of_each(self) -> Self:
        if (self.member is None) == (self.section is None):
            raise ValueError("Give the extension to either one learner or one section")
        if (self.days is None) == (self.until is None):
            raise ValueError("Give either a number of days or a new date, but not both")
        return self


class SectionDates(Form):
    opens: When
    closes: When = Field(validation_alias=AliasChoices("closes", "due"))
    """For an assignment, the due date, which may also be sent as `due`."""


class OwnDates(Model):
    """The times that hold for a section or a learner."""

    member: int | None = None
    section: int | None = None
    name: str
    opens: datetime
    closes: datetime
    """For an assignment, the due date."""
    late_until: datetime | None
    extended: bool = False
    own_dates: bool = False
    """A section that has dates of its own, apart from any extension."""


class NewAccommodation(Form):
    time_factor: float = Field(ge=1, le=10)
    """1.5 is time and a half in every quiz. 1 ends the accommodation."""


class Accommodation(Model):
    member: int
    name: str
    time_factor: float
