"""Checks of one text that is not in a folder, against the course that it is meant for."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from drillbook.content.checks import check_course, check_item
from drillbook.content.checks.findings import Finding, located
from drillbook.content.loading.documents import Document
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


def item_problems(text: str, name: str, around: Surroundings) -> list[Problem]:
    """All that `drillbook check` would find. `name` is the id that the item must have, if any."""
    file = f"{name or 'item'}.yaml"
    try:
        item, document = parse_item(text, file), only_document(text, file)
    except InvalidFile as error:
        return list(error.problems)
    source = ItemSource(item, document.text, file, document.line)
    problems = check_item(source, around.course, files=around.files).problems
    return _other_id(item.id, name or item.id, "item", document) + problems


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
        *check_course(loaded).problems,
        *located(_left_out(course, around), document),
    ]


def _left_out(course: Course, around: Surroundings) -> Iterator[Finding]:
    """Topics and misconceptions that live items name, and that the new text does not list."""
    for topic in dict.fromkeys(around.topics.values()):
        if course.topics and topic not in course.topics:
            items = some_of([f"`{item}`" for item, its in around.topics.items() if its == topic])
            message = f"The topic `{topic}` of {items} is not listed. Add it."
            yield Finding(("topics",), message, "warning")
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
