"""Queries on the revisions of items, lessons and `course.yaml`, and on a course's files."""

from typing import Any, NamedTuple

from sqlalchemy import Table, and_, bindparam, func, select

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.attempts import attempt
from drillbook.store.tables.courses import course, course_file, item, outline_revision, revision
from drillbook.store.tables.lessons import lesson, lesson_revision
from drillbook.store.tables.people import account

OUTLINE = ""
"""The name under which `course.yaml` goes among the items, and which no item can have."""
LESSON = "lesson:"
"""Before a topic's id, the name under which its lesson goes among the items."""


def lesson_topic(name: str) -> str | None:
    """The topic, if this is the name of a lesson."""
    return name.removeprefix(LESSON) if name.startswith(LESSON) else None


class Current(NamedTuple):
    """An item, a lesson or `course.yaml`, with the revision in force."""

    id: int | str
    """The row's, in `item`, `lesson` or `course`."""
    name: str
    revision: int
    rival: int | None
    source: str
    origin: str
    retired: bool = False
    file: str | None = None
    position: int = 0

    @property
    def label(self) -> str:
        return self.name or "course.yaml"


_IN_FORCE = and_(revision.c.item_id == item.c.id, revision.c.number == item.c.revision)
_IN_COURSE = item.c.course_id == bindparam("course")
_CURRENT = (
    select(
        item.c.id,
        item.c.name,
        item.c.revision,
        item.c.rival,
        revision.c.source,
        revision.c.origin,
        item.c.retired,
        item.c.file,
        item.c.position,
    )
    .join_from(item, revision, _IN_FORCE)
    .where(_IN_COURSE)
)
_ALL = Query(_CURRENT.order_by(item.c.position), Current)
_ONE = Query(_CURRENT.where(item.c.name == bindparam("name")), Current)
_LESSONS = Query(
    select(
        lesson.c.id,
        lesson.c.topic,
        lesson.c.revision,
        lesson.c.rival,
        lesson_revision.c.source,
        lesson_revision.c.origin,
        lesson.c.retired,
        lesson.c.file,
    )
    .join_from(lesson, lesson_revision)
    .where(lesson.c.course_id == bindparam("course"), lesson_revision.c.number == lesson.c.revision)
    .order_by(lesson.c.id)
)
_TEXTS = Query(select(revision.c.source, item.c.name).join_from(item, revision, _IN_FORCE))
_IMPORTED = Query(
    select(item.c.name, revision.c.source)
    .join_from(item, revision, revision.c.item_id == item.c.id)
    .where(_IN_COURSE, revision.c.origin == "import")
    .order_by(revision.c.number)
)
_COLLIDED = Query(select(item.c.name).where(_IN_COURSE, item.c.rival.is_not(None)))
_LAST_POSITION = Query(select(func.max(item.c.position)).where(_IN_COURSE))
_ALIKE = Query(select(item.c.name).where(_IN_COURSE, func.lower(item.c.name) == bindparam("name")))
_EARLIER = Query(
    select(func.count()).where(
        attempt.c.item_id == bindparam("id"), attempt.c.revision != bindparam("number")
    )
)
_FILES = Query(
    select(course_file.c.name, func.length(course_file.c.content).label("size"))
    .where(course_file.c.course_id == bindparam("course"))
    .order_by(course_file.c.name)
)


class _History:
    """A table of revisions, and the table of what they are revisions of."""

    def __init__(self, table: Table, of: Table) -> None:
        owner, number = table.primary_key
        mine = owner == bindparam("id")
        self.table, self.of, self.owner = table, of, owner.name
        self.newest = Query(select(func.max(number)).where(mine))
        self.listed = Query(
            select(number, table.c.origin, table.c.created_at, account.c.name.label("author"))
            .outerjoin_from(table, account)
            .where(mine)
            .order_by(number.desc())
        )


_OF_ITEMS, _OF_OUTLINES = _History(revision, item), _History(outline_revision, course)
_OF_LESSONS = _History(lesson_revision, lesson)


def _history(of: Current) -> _History:
    if of.name.startswith(LESSON):
        return _OF_LESSONS
    return _OF_OUTLINES if of.name == OUTLINE else _OF_ITEMS


def items(db: Db, course_id: str) -> dict[str, Current]:
    """By name, in the author's order, retired ones included."""
    return {row.name: row for row in db.all(_ALL, course=course_id)}


def lessons(db: Db, course_id: str) -> dict[str, Current]:
    """By name, retired ones included."""
    rows = db.all(_LESSONS, course=course_id)
    return {LESSON + row.topic: Current(row.id, LESSON + row.topic, *row[2:]) for row in rows}


def outline(db: Db, course_id: str) -> Current:
    """Its revision is 0, and its text empty, until the course has a `course.yaml`."""
    (row,) = db.find(course, id=course_id)
    newest = db.get(outline_revision, course_id=course_id, number=row.revision)
    origin = newest.origin if newest else "folder"
    return Current(course_id, OUTLINE, row.revision, row.rival, row.source, origin)


def current(db: Db, course_id: str, name: str) -> Current | None:
    if name.startswith(LESSON):
        return lessons(db, course_id).get(name)
    return outline(db, course_id) if name == OUTLINE else db.one(_ONE, course=course_id, name=name)


def known_texts(db: Db) -> dict[str, str]:
    """The ids of all courses' items, by their current YAML."""
    return dict(db.all(_TEXTS))


def last_imported(db: Db, course_id: str) -> dict[str, str]:
    """The text that an import last brought for each item, whether or not it came into force."""
    return dict(db.all(_IMPORTED, course=course_id))


def collided(db: Db, course_id: str) -> list[str]:
    names = sorted(row.name for row in db.all(_COLLIDED, course=course_id))
    return names + [name for name, each in lessons(db, course_id).items() if each.rival]


def spelling(db: Db, course_id: str, name: str) -> str | None:
    """The id of the item that has this one in any case."""
    found: str | None = db.scalar(_ALIKE, course=course_id, name=name.lower())
    return found


def earlier_attempts(db: Db, of: Current) -> int:
    is_item = _history(of) is _OF_ITEMS
    return int(db.scalar(_EARLIER, id=of.id, number=of.revision)) if is_item else 0


def last_position(db: Db, course_id: str) -> int:
    return int(db.scalar(_LAST_POSITION, course=course_id) or 0)


def listed(db: Db, of: Current) -> list[Row]:
    """`number`, `origin`, `created_at` and `author` of each revision, newest first."""
    return db.all(_history(of).listed, id=of.id)


def text(db: Db, of: Current, number: int) -> str | None:
    history = _history(of)
    row = db.get(history.table, **{history.owner: of.id}, number=number)
    return row.source if row else None


def add(db: Db, course_id: str, name: str, position: int, **columns: Any) -> int:
    """The row of a new item or lesson. Its first revision must follow."""
    if topic := lesson_topic(name):
        return db.insert(lesson, course_id=course_id, topic=topic, revision=1, **columns)
    return db.insert(item, course_id=course_id, name=name, revision=1, position=position, **columns)


def append(db: Db, of: Current, **values: Any) -> int:
    """Stores a revision without putting it in force, and gives its number."""
    history = _history(of)
    number = 1 + int(db.scalar(history.newest, id=of.id) or 0)
    db.insert(history.table, **{history.owner: of.id}, number=number, **values)
    return number


def update(db: Db, of: Current, **values: Any) -> None:
    db.update(_history(of).of, {"id": of.id}, **values)


def files(db: Db, course_id: str) -> list[Row]:
    """`name` and `size`."""
    return db.all(_FILES, course=course_id)
