"""Queries on the lessons that are in force."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import bindparam, select

from drillbook.store.connection import Db, Query
from drillbook.store.tables.lessons import lesson

_LIVE = lesson.c.course_id == bindparam("course"), ~lesson.c.retired
_ENTRIES = Query(
    select(lesson.c.topic, lesson.c.title, lesson.c.minutes, lesson.c.headings).where(*_LIVE)
)
_TEXT = Query(select(lesson.c.text).where(*_LIVE, lesson.c.topic == bindparam("topic")))


class LessonEntry(NamedTuple):
    """What is known of a lesson without its text."""

    title: str
    minutes: int
    headings: Mapping[str, str]


def entries(db: Db, course_id: str, titles: Mapping[str, str]) -> dict[str, LessonEntry]:
    """`titles` are those of the course's topics. A topic that has left it has no lesson."""
    rows = {row.topic: row for row in db.all(_ENTRIES, course=course_id)}
    return {
        topic: LessonEntry(row.title or title, row.minutes, json.loads(row.headings))
        for topic, title in titles.items()
        if (row := rows.get(topic))
    }


def text(db: Db, course_id: str, topic: str) -> str:
    return str(db.scalar(_TEXT, course=course_id, topic=topic) or "")
