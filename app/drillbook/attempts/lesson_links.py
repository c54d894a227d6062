"""The lessons, and sections of them, that an attempt points to."""

from collections.abc import Iterable

from drillbook.content.schema.lesson import split_reference
from drillbook.contracts.lessons import LessonLink
from drillbook.grading.result import Grade
from drillbook.store.catalogue import Catalogue, Entry


def link(course: Catalogue, reference: str | None, now: float) -> LessonLink | None:
    """None if there is no such lesson to read. A section that has gone leads to the top."""
    topic, section = split_reference(reference or "")
    lesson = course.lessons.get(topic)
    if lesson is None or course.course.is_shut(topic, now):
        return None
    return LessonLink(
        topic=topic,
        title=lesson.headings.get(section, lesson.title),
        section=section if section in lesson.headings else None,
        minutes=lesson.minutes,
    )


def after_miss(
    course: Catalogue, entry: Entry, grades: Iterable[Grade], now: float
) -> list[LessonLink]:
    """The sections on the misconceptions shown and on the item, or else the topic's lesson."""
    misconceptions = (
        course.course.misconceptions.get(grade.misconception or "") for grade in grades
    )
    references = [*(each.lesson for each in misconceptions if each), entry.lesson]
    found = filter(None, (link(course, reference, now) for reference in references))
    links = {(each.topic, each.section): each for each in found}
    return list(links.values()) or list(filter(None, [link(course, entry.topic, now)]))
