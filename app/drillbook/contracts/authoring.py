"""Courses and items as their authors see them, answers included."""

from collections.abc import Iterator
from datetime import datetime
from typing import Literal

from pydantic import Field, JsonValue

from drillbook.contracts.base import Form, Model, Paged, QueryForm
from drillbook.contracts.study import Responses, Result
from drillbook.errors import Problem
from drillbook.grading.views import PublicView

COURSE_FILE = "course.yaml"
"""In place of an item's id, this names the course's own YAML."""

ExportFormat = Literal["folder", "moodle-xml", "qti"]
ImportOutcome = Literal["added", "changed", "collided", "kept", "unchanged"]

_NAMED = 10


class NewCourse(Form):
    title: str = Field(min_length=1, max_length=200)
    id: str = Field(default="", max_length=100)
    """For addresses and folders. By default it is made from the title."""


class CreatedCourse(Model):
    id: str
    title: str
    join_code: str


class Template(Model):
    """An item of the cookbook."""

    name: str
    subject: str
    title: str
    shows: str
    """The feature that it is an example of, in Markdown."""


class Search(QueryForm):
    search: str = ""
    """Words that must all stand in the item's YAML, in any case."""
    topic: str = ""
    kind: str = ""
    retired: bool = False
    """List the retired items instead."""
    page: int = 1


class ItemSummary(Model):
    id: str
    title: str
    kind: str
    topic: str
    topic_title: str
    revision: int
    retired: bool


class Items(Paged):
    items: list[ItemSummary]
    topics: dict[str, str]
    """The titles of the course's topics, by id."""
    collided: list[str]
    """Items, files and perhaps `course.yaml`, whose two versions wait for a choice."""


class Revision(Model):
    number: int
    origin: Literal["browser", "folder", "push", "import"]
    author: str | None
    created: datetime


class Source(Model):
    """The YAML of an item, or of `course.yaml`."""

    id: str
    text: str
    revision: int
    """The current one."""
    rival: int | None
    """A revision from a file that collided with an edit here. Restore either one to choose."""
    retired: bool
    revisions: list[Revision]
    """Newest first."""


class Published(Model):
    id: str
    revision: int
    changed: bool
    """False if this was the current text already."""
    retired: bool
    earlier_attempts: int = 0
    """How many were drawn from other revisions. A regrade shows what this one changes in them."""
    warnings: list[Problem] = []


class Trial(Form):
    text: str
    """An item's YAML, published or not."""
    seed: int = Field(default=0, ge=0, lt=2**63)
    responses: Responses | None = None
    """Answers to try, by part."""
    check: bool = False
    """Also run the checks that publishing runs."""


class Drawn(Model):
    params: dict[str, JsonValue]
    prompt: str
    parts: list[PublicView]
    expected: dict[str, str]
    """Each part's right answer."""
    hints: list[str]
    solution: str
    data: list[str]
    """The names of a lab's downloads."""


class Preview(Model):
    problems: list[Problem]
    variant: Drawn | None = None
    """None if a problem prevents drawing one."""
    result: Result | None = None


class File(Model):
    name: str
    size: int


class Loading(Model):
    """What a folder or a question bank changed, by item id or by the name of a file."""

    added: list[str] = []
    changed: list[str] = []
    retired: list[str] = []
    collided: list[str] = []
    """Changed both there and in the browser. Both are kept, and the browser's stays current."""
    kept: list[str] = []
    """Edited in the browser alone. That edit stays."""
    warnings: list[Problem] = []

    def told(self) -> Iterator[str]:
        """The changes and collisions, in lines for a terminal."""
        for what in ("added", "changed", "retired"):
            if names := getattr(self, what):
                yield f"{what} {', '.join(names) if len(names) <= _NAMED else len(names)}"
        for name in self.collided:
            yield f"{name} changed in its file and in the browser. Both are kept: choose there."


class Remark(Model):
    name: str
    message: str


class ImportedItem(Model):
    id: str
    name: str
    """What the bank calls it."""
    outcome: ImportOutcome
    """`kept`: edited here, and the bank's is as before. `collided`: both changed; both are kept."""
    text: str


class Import(Model):
    applied: bool
    format: str
    items: list[ImportedItem]
    skipped: list[Remark]
    notes: list[Remark]


class ExportOptions(QueryForm):
    format: ExportFormat = "folder"
    variants: int = Field(default=5, ge=1, le=100)
    """Of each item, in a platform's format."""


class Export(Model):
    """What a download in this format holds, and what it cannot carry."""

    questions: int
    skipped: list[Remark]
    notes: list[Remark]
