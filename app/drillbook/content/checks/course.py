"""Checks a whole course: `course.yaml`, and every item."""

import multiprocessing
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from graphlib import CycleError, TopologicalSorter

from drillbook.content.checks.findings import Finding, located
from drillbook.content.checks.item import DRAWS, ItemReport, check_item
from drillbook.content.checks.variant import rendering
from drillbook.content.loading.documents import split
from drillbook.content.loading.loader import LoadedCourse
from drillbook.content.schema.course import Course
from drillbook.content.schema.fields import Where
from drillbook.content.schema.validation import suggestion
from drillbook.errors import Problem

_WORTH_A_POOL = 8
"""Items with parameters, below which starting processes costs more than it saves."""
_MAX_PROCESSES = 8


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
    for document in split(loaded.text, loaded.course_file):
        problems += located(_course_findings(loaded), document)
    return CourseReport(items, sorted(problems, key=lambda problem: (problem.file, problem.line)))


def _item_reports(loaded: LoadedCourse, draws: int, processes: int) -> Iterator[ItemReport]:
    files = frozenset(loaded.files) if loaded.folder else None
    check = partial(check_item, course=loaded.course, draws=draws, files=files)
    drawn = [source for source in loaded.items if source.item.params]
    if processes < 2 or len(drawn) < _WORTH_A_POOL:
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


def _course_findings(loaded: LoadedCourse) -> Iterator[Finding]:
    course = loaded.course
    yield from _prerequisites(course)
    for name, misconception in course.misconceptions.items():
        yield from rendering(misconception.title, ("misconceptions", name, "title"))
        yield from rendering(misconception.correction, ("misconceptions", name, "correction"))
    ids = {source.item.id for source in loaded.items} | loaded.broken
    for name, plan in course.plans.items():
        for position, phase in enumerate(plan.phases):
            where: Where = ("plans", name, "phases", position)
            yield from rendering(phase.text, (*where, "text"))
            for index, rule in enumerate(phase.choose):
                place = (*where, "choose", index)
                yield from _unknown("topic", rule.topics, set(course.topics), (*place, "topics"))
                if loaded.whole:
                    yield from _unknown("item", rule.items, ids, (*place, "items"))


def _prerequisites(course: Course) -> Iterator[Finding]:
    needs = {name: topic.prerequisites for name, topic in course.topics.items()}
    for name, prerequisites in needs.items():
        yield from _unknown("topic", prerequisites, set(needs), ("topics", name, "prerequisites"))
    while True:
        try:
            TopologicalSorter(needs).prepare()
        except CycleError as error:
            loop = error.args[1][::-1]
            message = f"The prerequisites form a loop: {' needs '.join(loop)}. Remove one of them."
            yield Finding(("topics", loop[0], "prerequisites"), message)
            needs[loop[0]] = []
        else:
            return


def _unknown(what: str, names: list[str], known: set[str], where: Where) -> Iterator[Finding]:
    for position, name in enumerate(names):
        if name not in known:
            remedy = suggestion(name, known) or f" Add that {what}, or remove it here."
            yield Finding((*where, position), f"The {what} `{name}` is unknown.{remedy}")
