"""Checks a whole course: `course.yaml`, and every item."""

import multiprocessing
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from graphlib import CycleError, TopologicalSorter
from pathlib import PurePosixPath

from drillbook.content.checks import cues, lessons
from drillbook.content.checks.findings import Finding, located
from drillbook.content.checks.item import DRAWS, ItemReport, check_item
from drillbook.content.checks.variant import rendering
from drillbook.content.loading.documents import Document, split
from drillbook.content.loading.loader import ItemSource, LoadedCourse
from drillbook.content.schema.course import Course
from drillbook.content.schema.fields import Where
from drillbook.content.schema.validation import suggestion
from drillbook.errors import InvalidFile, Problem

_MIN_ITEMS_FOR_POOL = 8
"""Items with parameters, below which starting processes costs more than it saves."""
_MAX_PROCESSES = 8
_ENOUGH_DRAWS = 10
"""With fewer, an answer that seems never to change may just not have."""


@dataclass(frozen=True, slots=True)
class CourseReport:
    items: list[ItemReport]
    problems: list[Problem]
    """All of them: those of loading, of `course.yaml` and of each item."""


def check_course(
    loaded: LoadedCourse,
    draws: int = DRAWS,
    *,
    processes: int = 1,
    progress: Callable[[ItemReport], object] | None = None,
) -> CourseReport:
    """Check everything. Ask for more processes only from a program that has no other threads."""
    reports = {}
    for report in _item_reports(loaded, draws, processes):
        reports[report.id] = report
        if progress:
            progress(report)
    items = [reports[source.item.id] for source in loaded.items]
    problems = [*loaded.problems, *(problem for item in items for problem in item.problems)]
    problems += problems_of_course(loaded, loaded.files if loaded.folder else None)
    problems += _cues(loaded, items) if draws >= _ENOUGH_DRAWS else ()
    return CourseReport(items, sorted(problems, key=lambda problem: (problem.file, problem.line)))


def _cues(loaded: LoadedCourse, items: list[ItemReport]) -> Iterator[Problem]:
    picks = [each for item in items for each in item.variety.picks]
    checks = {item.id: item.variety.picks for item in items if item.kind == "misconception"}
    for message in (*cues.tells(picks), *cues.unchanging(checks)):
        yield Problem(loaded.part or loaded.course_file, 1, "warning", message)


def problems_of_course(
    loaded: LoadedCourse, files: Collection[str] | None, stored: lessons.Sections | None = None
) -> list[Problem]:
    """Those of `course.yaml`, of lessons, and of what items say of lessons and of each other.

    `stored` stands in for the lessons of a course that is not in a folder.
    """
    problems: list[Problem] = []
    sections = _check_lessons(loaded, files, problems) if stored is None else stored
    for document in split(loaded.text, loaded.course_file):
        problems += located(_course_findings(loaded, sections), document)
    needs: dict[str, Sequence[str]] = dict.fromkeys(loaded.broken, ())
    needs |= {source.item.id: source.item.builds_on for source in loaded.items}
    return problems + list(references(loaded.items, needs, sections, whole=not loaded.part))


def _item_reports(loaded: LoadedCourse, draws: int, processes: int) -> Iterator[ItemReport]:
    files = frozenset(loaded.files) if loaded.folder else None
    check = partial(check_item, course=loaded.course, draws=draws, files=files)
    drawn = [source for source in loaded.items if source.item.params]
    if processes < 2 or len(drawn) < _MIN_ITEMS_FOR_POOL:
        yield from map(check, loaded.items)
        return
    # Forked processes start with everything imported. Only Linux forks safely.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    with ProcessPoolExecutor(min(processes, _MAX_PROCESSES), context) as pool:
        try:
            reports = pool.map(check, drawn, chunksize=1 + len(drawn) // 500)
            yield from (check(source) for source in loaded.items if not source.item.params)
            yield from reports
        finally:
            pool.shutdown(cancel_futures=True)


def _check_lessons(
    loaded: LoadedCourse, files: Collection[str] | None, problems: list[Problem]
) -> lessons.Sections:
    """Adds to `problems`. A lesson outside the part that was asked for only gives its sections."""
    drawn = {}
    for topic, lesson in loaded.lessons.items():
        if PurePosixPath(lesson.file).is_relative_to(loaded.part):
            try:
                drawn[topic] = lesson.draw()
            except InvalidFile as error:
                problems += error.problems
    named = (id for id, topic in loaded.course.topics.items() if topic.lesson)
    sections: dict[str, list[str] | None] = dict.fromkeys(named)
    for topic, lesson in loaded.lessons.items():
        sections[topic] = lessons.section_ids(drawn.get(topic, lesson.body))
    for topic, text in drawn.items():
        problems += lessons.check_lesson(topic, loaded.lessons[topic], text, sections, files)
    return sections


def references(
    sources: Sequence[ItemSource],
    needs: Mapping[str, Sequence[str]],
    sections: lessons.Sections,
    *,
    whole: bool = True,
) -> Iterator[Problem]:
    """What these items say of lessons and of other items. `needs` is every item's `builds_on`."""
    ids, own = set(needs), {source.item.id for source in sources}
    loops = {next((id for id in loop if id in own), ""): loop for loop in _loops(needs)}
    for source in sources:
        item = source.item
        findings = list(lessons.pointer(item.lesson, ("lesson",), sections))
        if whole:  # only a warning, since an export leaves retired items out
            unknown = _unknown("item", item.builds_on, ids, ("builds_on",))
            findings += (finding._replace(severity="warning") for finding in unknown)
        if loop := loops.get(item.id):
            message = f"The items form a loop: {' builds on '.join(loop)}. Remove one of them."
            findings.append(Finding(("builds_on",), message))
        yield from located(findings, Document(source.text, source.file, source.line))


def _course_findings(loaded: LoadedCourse, sections: lessons.Sections) -> Iterator[Finding]:
    course = loaded.course
    yield from _prerequisites(course)
    for name, misconception in course.misconceptions.items():
        yield from rendering(misconception.title, ("misconceptions", name, "title"))
        yield from rendering(misconception.correction, ("misconceptions", name, "correction"))
        where: Where = ("misconceptions", name, "lesson")
        yield from lessons.pointer(misconception.lesson, where, sections)
    ids = {source.item.id for source in loaded.items} | loaded.broken
    for name, plan in course.plans.items():
        for position, phase in enumerate(plan.phases):
            where = ("plans", name, "phases", position)
            yield from rendering(phase.text, (*where, "text"))
            for index, rule in enumerate(phase.choose):
                place = (*where, "choose", index)
                yield from _unknown("topic", rule.topics, set(course.topics), (*place, "topics"))
                if not loaded.part:
                    yield from _unknown("item", rule.items, ids, (*place, "items"))


def _prerequisites(course: Course) -> Iterator[Finding]:
    needs = {name: topic.prerequisites for name, topic in course.topics.items()}
    for name, prerequisites in needs.items():
        yield from _unknown("topic", prerequisites, set(needs), ("topics", name, "prerequisites"))
    for loop in _loops(needs):
        message = f"The prerequisites form a loop: {' needs '.join(loop)}. Remove one of them."
        yield Finding(("topics", loop[0], "prerequisites"), message)


def _loops(needs: Mapping[str, Sequence[str]]) -> Iterator[list[str]]:
    rest = {name: others for name, others in needs.items() if others}
    while True:
        try:
            TopologicalSorter(rest).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            yield loop
            rest[loop[0]] = []
        else:
            return


def _unknown(what: str, names: list[str], known: set[str], where: Where) -> Iterator[Finding]:
    for position, name in enumerate(names):
        if name not in known:
            remedy = suggestion(name, known) or f" Add that {what}, or remove it here."
            yield Finding((*where, position), f"The {what} `{name}` is unknown.{remedy}")
