"""A course and its items, held in memory until the course's version changes."""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar, cast

from sqlalchemy import bindparam, select

from drillbook.content import Course, Item, parse_course, parse_item
from drillbook.errors import NotFound
from drillbook.store import lessons, timetable
from drillbook.store.connection import Db, Query, Row
from drillbook.store.lessons import LessonEntry
from drillbook.store.tables.courses import course, item, revision
from drillbook.store.timetable import Timetable

T = TypeVar("T")

_VERSION = Query(select(course.c.version).where(course.c.id == bindparam("id")))
_SOURCE = Query(
    select(revision.c.source).where(
        revision.c.item_id == bindparam("item_id"), revision.c.number == bindparam("number")
    )
)


class Entry(NamedTuple):
    """What is known of an item without parsing it."""

    id: int
    name: str
    revision: int
    retired: bool
    kind: str
    topic: str
    title: str
    minutes: float
    tags: tuple[str, ...]
    misconceptions: tuple[str, ...]
    builds_on: tuple[str, ...]
    lesson: str | None


@dataclass(frozen=True)
class Catalogue:
    version: str
    course: Course
    """With every topic and misconception that its items name, declared or not."""
    live: tuple[Entry, ...]
    """The items that are not retired, in the author's order."""
    by_id: Mapping[int, Entry]
    by_name: Mapping[str, Entry]
    timetable: Timetable
    lessons: Mapping[str, LessonEntry]
    """By topic, in teaching order."""
    sources: dict[tuple[int, int], str] = field(default_factory=dict)
    _derived: dict[object, Any] = field(default_factory=dict)

    def derive(self, build: Callable[["Catalogue"], T]) -> T:
        """What `build` makes of this catalogue. It is made once, and ends with the catalogue."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast(T, self._derived[build])

    def topic_title(self, entry: Entry) -> str:
        """A retired item's topic may have left the course."""
        topic = self.course.topics.get(entry.topic)
        return topic.title if topic else entry.topic

    def source(self, db: Db, item_id: int, number: int) -> str:
        """The YAML of a revision, read only once."""
        key = item_id, number
        return self.sources.get(key) or self.sources.setdefault(key, source(db, *key))

    def entry(self, name: str) -> Entry:
        if name not in self.by_name:
            raise NotFound(f"The course has no item {name!r}.")
        return self.by_name[name]


def catalogue(db: Db, course_id: str, version: str) -> Catalogue:
    """`version` is the course's, as read in this transaction."""
    cached: Catalogue | None = db.cache.get((Catalogue, course_id))
    if cached is None or cached.version != version:
        cached = db.cache[Catalogue, course_id] = _load(db, course_id)
    return cached


def current_catalogue(db: Db, course_id: str) -> Catalogue:
    """For a caller who has not read the course's version, or has changed it since."""
    return catalogue(db, course_id, db.scalar(_VERSION, id=course_id))


def touch(db: Db, course_id: str) -> None:
    """Tells every server that the course, one of its items or its timetable has changed."""
    db.update(course, {"id": course_id}, version=secrets.token_hex(8))


def source(db: Db, item_id: int, number: int) -> str:
    """The YAML of one revision."""
    return str(db.scalar(_SOURCE, item_id=item_id, number=number))


@lru_cache(maxsize=4096)
def parsed(text: str) -> Item:
    return parse_item(text)


def _load(db: Db, course_id: str) -> Catalogue:
    stored = db.get(course, id=course_id)
    if stored is None:
        raise NotFound(f"There is no course {course_id!r}.")
    rows = sorted(db.find(item, course_id=course_id), key=lambda row: row.position)
    entries = [_entry(row) for row in rows]
    live = tuple(entry for entry in entries if not entry.retired)
    outline = _outline(stored, live)
    return Catalogue(
        version=stored.version,
        course=outline,
        live=live,
        by_id={entry.id: entry for entry in entries},
        by_name={entry.name: entry for entry in entries},
        timetable=timetable.load(db, course_id, outline.zone),
        lessons=lessons.entries(db, course_id, {id: t.title for id, t in outline.topics.items()}),
    )


def _entry(row: Row) -> Entry:
    return Entry(
        row.id,
        row.name,
        row.revision,
        bool(row.retired),
        row.kind,
        row.topic,
        row.title,
        row.minutes,
        tuple(json.loads(row.tags)),
        tuple(json.loads(row.misconceptions)),
        tuple(json.loads(row.builds_on)),
        row.lesson,
    )


def _outline(stored: Row, live: tuple[Entry, ...]) -> Course:
    declared = (
        parse_course(stored.source) if stored.source else Course(id=stored.id, title=stored.title)
    )
    topics = dict.fromkeys(entry.topic for entry in live)
    return declared.including(topics, {name for entry in live for name in entry.misconceptions})
