"""Reading and searching a course's lessons. A shut topic's is for staff alone."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from drillbook.accounts import Caller, access
from drillbook.attempts.schedule import syllabus_of
from drillbook.contracts import lessons as wire
from drillbook.errors import Conflict, NotFound
from drillbook.markup.sections import MarkdownHeading, article
from drillbook.store import Db, lessons
from drillbook.store.catalogue import Catalogue
from drillbook.store.people import Member
from drillbook.store.schedule import StoredRecords

MAX_SEARCH = 200
"""Characters."""
_MAX_HITS = 30
_EXCERPT, _LEAD = 220, 60
"""Characters in an excerpt, and of those the most before the word that was found."""
_IN_TITLE = 10
"""A word in a section's title counts as so many in its text."""


def _may_read(member: Member, course: Catalogue, topic: str, now: float) -> bool:
    return member.is_staff or not course.course.is_shut(topic, now)


def get(db: Db, caller: Caller, course_id: str, topic: str) -> wire.Lesson:
    member, course = access.studied_course(db, caller, course_id)
    if topic not in course.course.topics:
        raise NotFound(f"The course has no topic {topic!r}.")
    if not _may_read(member, course, topic, caller.now):
        raise Conflict(f"This topic is shut until {course.course.first_day(topic)}.")
    if (lesson := course.lessons.get(topic)) is None:
        raise NotFound("This topic has no lesson.")
    return wire.Lesson(
        topic=topic,
        topic_title=course.course.topics[topic].title,
        title=lesson.title,
        minutes=lesson.minutes,
        text=lessons.text(db, course_id, topic),
        sections=[wire.Heading(id=id, title=title) for id, title in lesson.headings.items()],
    )


def listed(db: Db, caller: Caller, course_id: str, search: str = "") -> wire.Lessons:
    member, course = access.studied_course(db, caller, course_id)
    records, syllabus = StoredRecords(db, member), syllabus_of(course)
    seen, known = syllabus.coverage(records).seen, records.known_topics()
    readable = {
        topic: lesson
        for topic, lesson in course.lessons.items()
        if _may_read(member, course, topic, caller.now)
    }
    outline = course.course
    topics = [
        wire.TopicLesson(
            topic=id,
            topic_title=topic.title,
            title=readable[id].title if id in readable else None,
            minutes=readable[id].minutes if id in readable else None,
            shut_until=outline.first_day(id) if outline.is_shut(id, caller.now) else None,
            items=len(syllabus.in_topic[id]),
            seen=(seen & syllabus.masks[id]).bit_count(),
            known=id in known,
        )
        for id, topic in outline.topics.items()
    ]
    words = _folded(search[:MAX_SEARCH]).split()
    ranked = [
        hit
        for topic, lesson in (readable.items() if words else ())
        for hit in _hits(topic, lesson, lessons.text(db, course_id, topic), words)
    ]
    ranked.sort(key=lambda pair: -pair[0])
    return wire.Lessons(topics=topics, hits=[hit for _, hit in ranked[:_MAX_HITS]])


def _folded(text: str) -> str:
    """Without case, accents or punctuation, and of the same length, so that places carry over."""
    return re.sub(r"\W", " ", "".join(unicodedata.normalize("NFKD", c)[0].lower() for c in text))


@lru_cache(maxsize=128)
def _sections(title: str, text: str) -> list[tuple[MarkdownHeading, str, str]]:
    """Each with its title and its words folded. The first is the lesson's opening."""
    read = article(text)
    headings = [MarkdownHeading("", title, 1, read.opening), *read.headings]
    return [(heading, _folded(heading.title), _folded(heading.words)) for heading in headings]


def _hits(
    topic: str, lesson: lessons.LessonEntry, text: str, words: list[str]
) -> Iterator[tuple[int, wire.Hit]]:
    for heading, title, body in _sections(lesson.title, text):
        counts = [_IN_TITLE * title.count(word) + body.count(word) for word in words]
        if all(counts):
            hit = wire.Hit(
                topic=topic,
                title=heading.title,
                section=heading.id or None,
                minutes=lesson.minutes,
                lesson_title=lesson.title,
                excerpt=_excerpt(heading.words, body.find(max(words, key=len))),
            )
            yield min(counts), hit


def _excerpt(words: str, place: int) -> str:
    start = words.rfind(" ", 0, max(place - _LEAD, 0)) + 1
    rest = words[start : start + 2 * _EXCERPT]
    return "… " * (start > 0) + textwrap.shorten(rest, _EXCERPT, placeholder=" …")
