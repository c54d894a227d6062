"""Checks a single text, such as one from the editor, against the course that it is meant for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from drillbook.content.checks import lessons
from drillbook.content.checks.course import problems_of_course, references
from drillbook.content.checks.findings import Finding, located
from drillbook.content.checks.item import check_item
from drillbook.content.loading.documents import Document
from drillbook.content.loading.lessons import parse_lesson
from drillbook.content.loading.loader import (
    COURSE_FILES,
    ItemSource,
    LoadedCourse,
    only_document,
    parse_course,
    parse_item,
)
from drillbook.content.schema.course import Course
from drillbook.errors import InvalidFile, Problem, some_of


class Surroundings(NamedTuple):
    course: Course
    files: frozenset[str]
    topics: Mapping[str, str]
    """The topic of each item that is not retired."""
    misconceptions: Mapping[str, Sequence[str]]
    """Those that each of them can reveal."""
    builds_on: Mapping[str, Sequence[str]]
    sections: lessons.Sections
    pointers: Sequence[tuple[str, str]]
    """The items and misconceptions that have a `lesson`, each with it."""


def item_problems(text: str, name: str, around: Surroundings) -> list[Problem]:
    """All that `drillbook check` would find. `name` is the id that the item must have, if any."""
    file = f"{name or 'item'}.yaml"
    try:
        item, document = parse_item(text, file), only_document(text, file)
    except InvalidFile as error:
        return list(error.problems)
    source = ItemSource(item, document.text, file, document.line)
    problems = check_item(source, around.course, files=around.files).problems
    problems += references([source], {**around.builds_on, item.id: item.builds_on}, around.sections)
    return _other_id(item.id, name or item.id, "item", document) + problems


def lesson_problems(text: str, topic: str, around: Surroundings) -> list[Problem]:
    """The same for a lesson, and for the links that lead to it."""
    try:
        lesson = parse_lesson(text, f"{topic}.md")
        drawn = lesson.draw()
    except InvalidFile as error:
        return list(error.problems)
    ids = lessons.section_ids(drawn)
    sections = {**around.sections, topic: ids}
    problems = list(lessons.check_lesson(topic, lesson, drawn, sections, around.files))
    for section in around.sections.get(topic) or ():
        users = [f"`{name}`" for name, to in around.pointers if to == f"{topic}#{section}"]
        if users and section not in ids:
            message = (
                f"The section `{section}` is gone, and is named by {some_of(users)}. "
                f"To keep its id, end its heading with {{#{section}}}."
            )
            problems.append(Problem(lesson.file, 1, "warning", message))
    return problems


def outline_problems(text: str, around: Surroundings) -> list[Problem]:
    """The same for a `course.yaml`."""
    file = COURSE_FILES[0]
    try:
        course, document = parse_course(text, file), only_document(text, file)
    except InvalidFile as error:
        return list(error.problems)
    # The items go by their ids alone, as those of a folder do when they cannot be read.
    loaded = LoadedCourse(
        course.including(around.topics.values(), ()),
        text,
        broken=set(around.topics),
        course_file=file,
    )
    return [
        *_other_id(course.id, around.course.id, "course", document),
        *problems_of_course(loaded, around.files, around.sections),
        *located(_left_out(course, around), document),
    ]


def _left_out(course: Course, around: Surroundings) -> Iterator[Finding]:
    """What the course holds and the new text does not list, or the other way round."""
    for topic in dict.fromkeys(around.topics.values()):
        if course.topics and topic not in course.topics:
            items = some_of([f"`{item}`" for item, its in around.topics.items() if its == topic])
            message = f"The topic `{topic}` of {items} is not listed. Add it."
            yield Finding(("topics",), message, "warning")
    for id, new in course.topics.items():
        where, old = ("topics", id, "lesson"), around.course.topics.get(id)
        if new.lesson and id not in around.sections:
            yield Finding(where, "This topic has no lesson yet. Write it under Lessons.", "warning")
        elif old and old.lesson and not new.lesson and id in around.sections:
            yield Finding(where, "Its lesson stays until you retire it, under Lessons.", "warning")
    for name, entry in around.course.misconceptions.items():
        users = [f"`{item}`" for item, its in around.misconceptions.items() if name in its]
        if users and not entry.implied and name not in course.misconceptions:
            message = (
                f"The misconception `{name}` is gone, so {some_of(users)} would lose its "
                "correction. To rename it, list both names until those items have the new one."
            )
            yield Finding(("misconceptions",), message)


def _other_id(stated: str, due: str, what: str, document: Document) -> list[Problem]:
    message = f"This {what}'s id is `{due}`, and learners' progress follows it. Write `id: {due}`."
    return located([Finding(("id",), message)] if stated != due else [], document)
