"""An item as its author writes it."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field, field_validator, model_validator

from drillbook.content.schema.fields import (
    ONE_OR_MORE,
    Expression,
    FileModel,
    Id,
    Kind,
    Name,
    is_id,
)
from drillbook.content.schema.figures import Figure
from drillbook.content.schema.lesson import LessonReference
from drillbook.grading import AnswerSpec

SOLE_PART = "answer"
"""The id of the part of a one-answer item."""

MAX_PARAMS = 200
MAX_PARTS = 100

_USUAL_MINUTES = {"exercise": 3, "derivation": 5, "diagnosis": 2, "misconception": 1, "recall": 5}


class Part(FileModel):
    """One question of an item that asks several."""

    id: Id
    """Later parts can use this part's value under this name."""
    prompt: str = ""
    answer: AnswerSpec
    weight: float = Field(default=1, gt=0, le=1e6)
    """This part's share of the item's score."""


def _check_file_name(name: str) -> str:
    if is_id(name) and re.search(r"\.csv$", name, re.IGNORECASE):
        return name
    raise ValueError(f"{name!r} cannot name a download. Use a plain name such as `train.csv`.")


_Columns = Annotated[dict[str, Expression], Field(min_length=1)]


class Item(FileModel):
    """A problem from which variants are drawn."""

    id: Id
    """Progress follows this id through edits and moves."""
    kind: Kind
    topic: Id
    title: str = Field(default="", max_length=500)
    """For lists and reports. Never shown before answering."""
    tags: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    builds_on: Annotated[list[Id], ONE_OR_MORE] = Field(default=[], max_length=50)
    """Items that a learner meets before this one."""
    lesson: LessonReference | None = None
    """`TOPIC#SECTION`: where this is explained. A wrong answer links there."""
    minutes: float = Field(default=3, gt=0, le=600)
    """The expected time. The default depends on the kind."""
    params: dict[Name, Expression] = Field(default={}, max_length=MAX_PARAMS)
    """Drawn or computed in order; later ones may use earlier ones."""
    require: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    """The parameters are drawn again until all of these hold."""
    incidental: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    """Parameters that are not meant to change the answer."""
    prompt: str
    """Markdown, with `$maths$` and `<<placeholders>>`."""
    answer: AnswerSpec | None = None
    parts: list[Part] = Field(default=[], max_length=MAX_PARTS)
    hints: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    solution: str = ""
    """The worked solution, shown after answering."""
    figures: dict[Name, Figure] = Field(default={}, max_length=20)
    data: dict[Annotated[str, AfterValidator(_check_file_name)], _Columns] = Field(
        default={}, max_length=20
    )
    """CSV downloads: file name, then column name, then expression."""

    @model_validator(mode="before")
    @classmethod
    def _by_kind(cls, given: Any) -> Any:
        """Takes the kind in any letter case, and fills in its usual minutes."""
        kind = str(given.get("kind")).lower() if isinstance(given, dict) else None
        if kind not in _USUAL_MINUTES:
            return given
        minutes = given.get("minutes", "")
        return given | {"kind": kind, "minutes": _USUAL_MINUTES[kind] if minutes == "" else minutes}

    @field_validator("parts")
    @classmethod
    def _distinct_ids(cls, parts: list[Part]) -> list[Part]:
        ids = [part.id for part in parts]
        for name in ids:
            if ids.count(name) > 1:
                raise ValueError(f"Two parts have the id `{name}`. Give each its own.")
        return parts

    @model_validator(mode="after")
    def _asks_one_way(self) -> "Item":
        if self.answer and self.parts:
            raise ValueError("This item has both `answer` and `parts`. Keep one of them.")
        if not (self.answer or self.parts):
            raise ValueError("This item has nothing to grade. Add `answer`, or `parts`.")
        if not (self.prompt.strip() or self.parts):
            raise ValueError("The `prompt` is empty. Write the question there.")
        return self

    @property
    def all_parts(self) -> list[Part]:
        """The parts, however they were written."""
        return [Part(id=SOLE_PART, answer=self.answer)] if self.answer else self.parts

    @property
    def misconceptions(self) -> set[str]:
        """Those that its traps, options and decoys name."""
        specs = [self.answer] if self.answer else [part.answer for part in self.parts]
        return {name for spec in specs for name in spec.misconceptions()}
