"""A course as `course.yaml` describes it."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from drillbook.content.schema.fields import ONE_OR_MORE, FileModel, Id, Kind
from drillbook.content.schema.lesson import LessonPath, LessonReference

MAX_WEEK = 520
_YEARS = range(2000, 2200)


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError(
            f"There is no time zone {name[:60]!r}. Give one like Europe/Berlin."
        ) from None


def _likely(day: date) -> date:
    if day.year not in _YEARS:
        raise ValueError(f"The year of {day} looks wrong. Write it in full, as in 2030-06-01.")
    return day


Day = Annotated[date, AfterValidator(_likely)]


class _Named(FileModel):
    title: str = ""
    implied: SkipJsonSchema[bool] = Field(default=False, exclude=True)
    """Named by an item, but not listed in `course.yaml`."""


class Topic(_Named):
    prerequisites: Annotated[list[Id], ONE_OR_MORE] = Field(default=[])
    """Topics to learn before this one."""
    lesson: LessonPath | None = None
    """A Markdown file, by its path from this one's folder."""
    opens: Day | None = None
    """The topic is shut to learners until this day, and then waits for no prerequisite."""
    week: int | None = None
    """Instead of `opens`. Week 1 begins on the course's `start`."""

    @model_validator(mode="after")
    def _one_date(self) -> Self:
        if self.week is not None and self.opens:
            raise ValueError(f"{self.title} has both a week and a date. Keep one of them.")
        if self.week is not None and not 1 <= self.week <= MAX_WEEK:
            raise ValueError(f"The week of {self.title} must be from 1 to {MAX_WEEK}.")
        return self


class MisconceptionSpec(_Named, title="Misconception"):
    correction: str = ""
    """Markdown, shown to a learner whose answer reveals it."""
    lesson: LessonReference | None = None
    """`TOPIC#SECTION`: where this is explained."""


class Rule(FileModel):
    """Picks items for a phase. Each key that is given narrows the choice."""

    items: Annotated[list[Id], ONE_OR_MORE] = Field(default=[])
    kinds: Annotated[list[Kind], ONE_OR_MORE] = Field(default=[])
    topics: Annotated[list[Id], ONE_OR_MORE] = Field(default=[])
    tags: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    missed: bool = False
    """Only what was missed earlier in this run of the plan."""
    count: int | None = Field(default=None, ge=1, le=1000)


class PhaseSpec(FileModel, title="Phase"):
    title: str
    minutes: float = Field(gt=0, le=1440)
    text: str = ""
    """Markdown, shown as the phase begins."""
    choose: list[Rule] = Field(default=[])
    classify: list[Annotated[str, Field(min_length=1, max_length=200)]] = Field(
        default=[], max_length=20
    )
    """The categories among which a learner sorts each question missed so far."""


class PlanSpec(FileModel, title="Plan"):
    """A timed revision session."""

    title: str = ""
    phases: list[PhaseSpec] = Field(min_length=1, max_length=100)


def _title(name: object) -> str:
    words = str(name).replace("-", " ").replace("_", " ")
    return words[:1].upper() + words[1:]


def _titled(name: object, entry: Any) -> Any:
    """An entry may be just its title, and a title may be left to the entry's id."""
    if isinstance(entry, str):
        entry = {"title": entry}
    if isinstance(entry, dict) and not entry.get("title"):
        return entry | {"title": _title(name)}
    return entry


class Course(FileModel):
    """The topics, misconceptions and plans that a folder's items share."""

    id: Id
    title: str = ""
    target: float | None = Field(default=None, gt=0, lt=1)
    """The chance of success at which an item falls due, such as 0.9."""
    start: Day | None = None
    """The first day of week 1."""
    zone: Annotated[str, AfterValidator(time_zone)] = "UTC"
    """Topics open at midnight in this time zone, such as Europe/Berlin."""
    exam: date | None = None
    new_per_day: int | None = Field(default=None, ge=0, le=10_000)
    topics: dict[Id, Topic] = Field(default={})
    """In teaching order."""
    misconceptions: dict[Id, MisconceptionSpec] = Field(default={})
    plans: dict[Id, PlanSpec] = Field(default={})

    @model_validator(mode="before")
    @classmethod
    def _default_titles(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        course = dict(_titled(given.get("id"), given))
        for key in ("topics", "misconceptions", "plans"):
            entries = course.get(key)
            if isinstance(entries, list) and all(isinstance(name, str) for name in entries):
                entries = dict.fromkeys(entries, "")
            if isinstance(entries, dict):
                course[key] = {name: _titled(name, entry) for name, entry in entries.items()}
        return course

    @model_validator(mode="after")
    def _dates_follow_the_start(self) -> Self:
        for topic in self.topics.values():
            if topic.week and not self.start:
                raise ValueError(
                    f"{topic.title} opens in week {topic.week}, so the course needs a start."
                )
            if topic.opens and self.start and topic.opens < self.start:
                raise ValueError(
                    f"{topic.title} opens on {topic.opens}, before the start on {self.start}."
                )
        if self.exam and self.start and self.exam < self.start:
            raise ValueError(f"The exam on {self.exam} is before the start on {self.start}.")
        return self

    def first_day(self, topic_id: str) -> date | None:
        """The day on which a topic opens, if the calendar gives one."""
        topic = self.topics.get(topic_id)
        if topic and topic.week and self.start:
            return self.start + timedelta(weeks=topic.week - 1)
        return topic.opens if topic else None

    def opens_at(self, topic_id: str) -> float:
        """In Unix seconds, and 0 for a topic without a date."""
        day = self.first_day(topic_id)
        return datetime.combine(day, time(), ZoneInfo(self.zone)).timestamp() if day else 0.0

    def is_shut(self, topic_id: str, now: float) -> bool:
        return now < self.opens_at(topic_id)

    def including(self, topics: Iterable[str], misconceptions: Iterable[str]) -> "Course":
        """This course, with entries added for any of these that it does not list."""
        more_topics = {
            name: Topic(title=_title(name), implied=True)
            for name in dict.fromkeys(topics)
            if name not in self.topics
        }
        more_misconceptions = {
            name: MisconceptionSpec(title=_title(name), implied=True)
            for name in dict.fromkeys(misconceptions)
            if name not in self.misconceptions
        }
        return self.model_copy(
            update={
                "topics": self.topics | more_topics,
                "misconceptions": self.misconceptions | more_misconceptions,
            }
        )
