"""Converts between a lesson's Markdown file and its database row."""

import json
from functools import lru_cache
from typing import Any

from drillbook.content import LoadedCourse, parse_course
from drillbook.content.loading import yaml_edits
from drillbook.content.loading.lessons import parse_lesson
from drillbook.content.schema.course import Course
from drillbook.errors import Conflict, InvalidFile

_WORDS_A_MINUTE = 130
"""For text with formulas, each of which counts as a word."""


@lru_cache(maxsize=64)  # a served folder is loaded again whenever any of its files is saved
def columns(source: str, file: str = "") -> dict[str, Any]:
    """The columns of `lesson` that follow its current revision. Slow. Raises InvalidFile."""
    from drillbook.markup.sections import article  # slow to import

    lesson = parse_lesson(source, file)
    text = lesson.draw()
    read = article(text)
    words = sum(len(each.split()) for each in (read.opening, *(h.words for h in read.headings)))
    return {
        "title": read.title or lesson.front.title,
        "minutes": max(round(words / _WORDS_A_MINUTE), 1),
        "headings": json.dumps({heading.id: heading.title for heading in read.headings}),
        "text": text,
    }


def draw_all(loaded: LoadedCourse) -> dict[str, dict[str, Any]]:
    """The columns by topic. A lesson that cannot be drawn is added to the course's problems."""
    drawn = {}
    for topic, lesson in loaded.lessons.items():
        try:
            drawn[topic] = columns(lesson.source, lesson.file)
        except InvalidFile as error:
            loaded.problems += error.problems
    return drawn


def laid_out(outline: str, course: Course, sources: dict[str, str]) -> tuple[str, dict[str, str]]:
    """A `course.yaml` that names just these lessons, and their texts by path.

    A lesson that was written or retired in the browser has left `course.yaml` as it was.
    """
    from drillbook.exchange.course import item_yaml
    from drillbook.exchange.course.outline import extend

    files: dict[str, str] = {}
    changes: dict[str, yaml_edits.Keys] = {}
    named = {topic.lesson for topic in course.topics.values()}
    for id, topic in course.topics.items():
        path = topic.lesson if id in sources else None
        while id in sources and (not path or files.setdefault(path, sources[id]) != sources[id]):
            path = _free_path(id, named | files.keys())
        if path != topic.lesson:
            changes[id] = {"lesson": path}
    if not changes:
        return outline, files
    if changes.keys() - parse_course(outline).topics.keys():
        unlisted = {id: {"title": t.title} for id, t in course.topics.items() if t.implied}
        outline, _ = extend(outline, course, {"topics": unlisted})
    try:
        return yaml_edits.with_keys(outline, {}, changes), files
    except Conflict:  # it has aliases, say: it is written anew, without its comments
        topics = {id: t.model_copy(update=changes.get(id)) for id, t in course.topics.items()}
        changed = course.model_copy(update={"topics": topics})
        return item_yaml.dump(changed.model_dump(mode="json", exclude_defaults=True)), files


def _free_path(topic: str, taken: set[str | None]) -> str:
    paths = (f"lessons/{topic}{f'-{n}' * (n > 1)}.md" for n in range(1, len(taken) + 2))
    return next(path for path in paths if path not in taken)
