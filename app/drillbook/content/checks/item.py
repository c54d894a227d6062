"""Checks one item by drawing it many times."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from time import thread_time
from urllib.parse import unquote

from drillbook.content.checks import across_variants, add_ons, cues, lazy_answers
from drillbook.content.checks.findings import Finding, first_of_each, located
from drillbook.content.checks.variant import VariantChecks, starter_code, storage
from drillbook.content.loading.documents import Document
from drillbook.content.loading.loader import FILES, ItemSource
from drillbook.content.schema.course import Course, MisconceptionSpec, Topic
from drillbook.content.schema.fields import ItemFault
from drillbook.content.schema.item import Item
from drillbook.content.schema.validation import suggestion
from drillbook.content.variants import stored
from drillbook.content.variants.drawing import Rejection, draw
from drillbook.content.variants.evaluation import OverBudget
from drillbook.content.variants.functions import library
from drillbook.content.variants.program import program_of, strings
from drillbook.content.variants.variant import Variant
from drillbook.errors import Problem

DRAWS = 200
DRAWS_WITH_FITS = 40
"""For an item that runs the engine on a data set, or plots what it gives."""
SLOW_SECONDS = 0.5
"""Processor time for a draw, on average. A lab needs less than a third of it."""
MAX_CHECK_SECONDS = 30

_FILE_LINK = re.compile(rf"\]\(<?{FILES}/([^)\s>]+)")
_HALF_PLACEHOLDER = re.compile(r"(?<![\\<])<<(\w+)>(?!>)|(?<!<)<(\w+)>>")


@dataclass(frozen=True, slots=True)
class ItemReport:
    id: str
    kind: str
    topic: str
    variants: int
    """How many distinct ones were seen."""
    problems: list[Problem]
    variety: cues.Variety


def check_item(
    source: ItemSource, course: Course, draws: int = DRAWS, files: Collection[str] | None = None
) -> ItemReport:
    """Draw the item with the seeds from 0 up, and report all that is wrong with it.

    `files` are the names in the course's `files/`; without them, links are not checked.
    """
    item = source.item
    trial = _Trial(item)
    findings = [*_unknown_names(item, course), *_typing_slips(source, files)]
    findings += first_of_each(trial.run(draws))
    problems = located(findings, Document(source.text, source.file, source.line))
    distinct = (
        len(set(map(cues.appearance, trial.variants))) if item.params else len(trial.variants)
    )
    return ItemReport(
        item.id, item.kind, item.topic, distinct, problems, cues.variety(trial.variants)
    )


def _unknown_names(item: Item, course: Course) -> Iterator[Finding]:
    """A course that lists no topics, or nothing at all, takes whatever its items name."""
    if _unlisted(item.topic, course.topics) and (topics := _listed(course.topics)):
        remedy = suggestion(item.topic, topics) or " Add it under `topics` in course.yaml."
        yield Finding(("topic",), f"The topic `{item.topic}` is unknown.{remedy}")
    for name in sorted(item.misconceptions):
        known = course.misconceptions
        if _unlisted(name, known) and (_listed(known) or _listed(course.topics)):
            places = (
                at for at, text in strings(item) if text == name and at[-1] == "misconception"
            )
            remedy = suggestion(name, _listed(known))
            remedy = remedy or " Add it under `misconceptions` in course.yaml."
            yield Finding(next(places, ()), f"The misconception `{name}` is unknown.{remedy}")


def _listed(entries: Mapping[str, Topic | MisconceptionSpec]) -> list[str]:
    return [name for name, entry in entries.items() if not entry.implied]


def _unlisted(name: str, entries: Mapping[str, Topic | MisconceptionSpec]) -> bool:
    return name not in entries or entries[name].implied


def _typing_slips(source: ItemSource, files: Collection[str] | None) -> Iterator[Finding]:
    item = source.item
    if not (item.params or f"{FILES}/" in source.text):
        return
    for where, text in strings(item):
        for found in _HALF_PLACEHOLDER.finditer(text):
            if (name := found[1] or found[2]) in item.params:
                yield Finding(where, f"`{found[0]}` shows as it is. Write `<<{name}>>`.", "warning")
        for name in _FILE_LINK.findall(text) if files is not None else ():
            if "<<" not in name and unquote(name) not in (files or ()):
                message = f"There is no file {FILES}/{unquote(name)} in the course's folder."
                yield Finding(where, message, "warning")


class _Trial:
    def __init__(self, item: Item) -> None:
        self.item = item
        self.variants: list[Variant] = []
        self.rejections: list[Rejection] = []
        self.seconds = 0.0

    def run(self, draws: int) -> Iterator[Finding]:
        item = self.item
        try:
            random = bool(program_of(item).random)
        except ItemFault as fault:
            yield Finding(fault.where, str(fault))
            return
        checks, started = VariantChecks(item), thread_time()
        for seed in range(draws if random else 1):
            named = seed if random else None
            yield from (finding._replace(seed=named) for finding in self.draw(seed))
            if len(self.variants) == seed:
                return
            variant = self.variants[-1]
            yield from (finding._replace(seed=named) for finding in checks.findings(variant))
            if seed == 0 and item.params:
                yield from storage(variant)
            if seed == 0 and item.data:
                yield from starter_code(variant)
            if (
                self.seconds > SLOW_SECONDS * (seed + 3)
                or thread_time() > started + MAX_CHECK_SECONDS
            ):
                message = "This item is too slow to draw and grade. Use less data, or fewer steps."
                yield Finding(("params",), message, "warning", named)
                return
            if seed + 1 == DRAWS_WITH_FITS and draws <= DRAWS and _fits_models(item, variant):
                break
        if not self.variants:
            return
        yield from add_ons.misbehaviour(item, draws)
        yield from across_variants.waste(self.rejections, len(self.variants))
        yield from lazy_answers.free_credit(item, self.variants)
        if item.params:
            yield from across_variants.idle_parameters(item, self.variants)
            yield from across_variants.rounded_when_shown(item, self.variants)

    def draw(self, seed: int) -> Iterator[Finding]:
        """Adds this seed's variant, if it has one."""
        rejections: list[Rejection] = []
        started = thread_time()
        try:
            self.variants.append(draw(self.item, seed, rejections))
        except ItemFault as fault:
            yield self.failure(fault, rejections)
            return
        self.seconds += thread_time() - started
        self.rejections += rejections
        for cause, where, reason in rejections:
            if cause == "undefined":
                message = f"Undefined on some draws: {reason}. Rule them out under `require`."
                yield Finding(where, message)

    def failure(self, fault: ItemFault, rejections: list[Rejection]) -> Finding:
        if isinstance(fault, OverBudget) or not rejections:
            return Finding(fault.where, str(fault))
        # The try that got furthest tells most.
        for cause in ("undefined", "flaw"):
            for rejection in rejections:
                if rejection.cause == cause:
                    return Finding(rejection.where, f"No variant can be drawn: {rejection.reason}.")
        worst = Counter(rejections).most_common(1)[0][0]
        how = "seldom" if self.variants else "never"
        message = f"The conditions {how} hold, so no variant was found. Most often, {worst.reason}."
        return Finding(worst.where, message)


def _fits_models(item: Item, variant: Variant) -> bool:
    if program_of(item).calls.isdisjoint(library().models):
        return False
    return bool(item.figures or item.data) or stored.count(list(variant.params.values())) > 200
