"""A course as `course.yaml` describes it."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, Any

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from drillbook.content.schema.fields import ONE_OR_MORE, Id, Kind, Section


class _Named(Section):
    title: str = ""
    implied: SkipJsonSchema[bool] = Field(default=False, exclude=True)
    """Named by an item, but not listed in `course.yaml`."""


class Topic(_Named):
    prerequisites: Annotated[list[Id], ONE_OR_MORE] = Field(default=[])
    """Topics to learn before this one."""


class Misconception(_Named):
    correction: str = ""
    """Markdown, shown to a learner whose answer reveals it."""


class Rule(Section):
    """Picks items for a phase. Each key that is given narrows the choice."""

    items: Annotated[list[Id], ONE_OR_MORE] = Field(default=[])
    kinds: Annotated[list[Kind], ONE_OR_MORE] = Field(default=[])
    topics: Annotated[list[Id], ONE_OR_MORE] = Field(default=[])
    tags: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    missed: bool = False
    """Only what was missed earlier in this run of the plan."""
    count: int | None = Field(default=None, ge=1, le=1000)


class Phase(Section):
    title: str
    minutes: float = Field(gt=0, le=1440)
    text: str = ""
    """Markdown, shown as the phase begins."""
    choose: list[Rule] = Field(default=[])


class Plan(Section):
    """A timed revision session."""

    title: str = ""
    phases: list[Phase] = Field(min_length=1, max_length=100)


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


class Course(Section):
    """The topics, misconceptions and plans that a folder's items share."""

    id: Id
    title: str = ""
    target: float | None = Field(default=None, gt=0, lt=1)
    """The chance of success at which an item falls due, such as 0.9."""
    exam: date | None = None
    new_per_day: int | None = Field(default=None, ge=0, le=10_000)
    topics: dict[Id, Topic] = Field(default={})
    """In teaching order."""
    misconceptions: dict[Id, Misconception] = Field(default={})
    plans: dict[Id, Plan] = Field(default={})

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

    def including(self, topics: Iterable[str], misconceptions: Iterable[str]) -> "Course":
        """This course, with entries added for any of these that it does not list."""
        more_topics = {
            name: Topic(title=_title(name), implied=True)
            for name in dict.fromkeys(topics)
            if name not in self.topics
        }
        more_misconceptions = {
            name: Misconception(title=_title(name), implied=True)
            for name in dict.fromkeys(misconceptions)
            if name not in self.misconceptions
        }
        return self.model_copy(
            update={
                "topics": self.topics | more_topics,
                "misconceptions": self.misconceptions | more_misconceptions,
            }
        )
