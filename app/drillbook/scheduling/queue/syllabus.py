"""A course as the queue sees it, and how far a learner has come through it.

Sets of items are bit masks over the teaching order, so that finding the next new item takes no
search through what has been seen.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from hashlib import blake2b
from operator import or_
from typing import NamedTuple

from drillbook.scheduling.queue.agenda import Agenda
from drillbook.scheduling.records import Records

WEEK = 7
STAMP_BYTES = 8
_ALIKE = (4, 2, 1)
"""How much a likeness to each of the last questions counts, the latest first."""


class SyllabusItem(NamedTuple):
    id: int
    name: str
    topic: str
    minutes: float
    misconceptions: tuple[str, ...] = ()


class SyllabusTopic(NamedTuple):
    title: str
    prerequisites: Sequence[str] = ()
    first_day: int | None = None
    opens_at: float = 0.0
    """These two are of a topic that has a date in the calendar."""


class Opening(NamedTuple):
    """The items of the topics that open on one day."""

    opens_at: float
    first_day: int
    end_day: int
    """When the next topic opens, or a week later for the last."""
    items: int


@dataclass(slots=True)
class Coverage:
    """A learner's masks. They hold for the teaching order that `stamp` names."""

    stamp: bytes = bytes(STAMP_BYTES)
    seen: int = 0
    passed: int = 0
    """Includes every item of a topic that the learner has shown to know, seen or not."""
    aside: int = 0

    @property
    def skipped(self) -> int:
        return self.passed & ~self.seen

    def expire(self) -> None:
        self.stamp = bytes(STAMP_BYTES)


class Syllabus:
    """`questions` and `topics` are both in teaching order. `builds_on` may have retired items."""

    def __init__(
        self,
        questions: Sequence[SyllabusItem],
        topics: Mapping[str, SyllabusTopic],
        builds_on: Mapping[int, Sequence[int]] | None = None,
    ) -> None:
        self.questions = questions
        self.topics = topics
        self.by_id = {question.id: question for question in questions}
        self.position = {question.id: index for index, question in enumerate(questions)}
        self.in_topic: dict[str, list[SyllabusItem]] = {name: [] for name in topics}
        self.revealing: dict[str, list[SyllabusItem]] = defaultdict(list)
        for question in questions:
            self.in_topic[question.topic].append(question)
            for name in question.misconceptions:
                self.revealing[name].append(question)
        self.everything = (1 << len(questions)) - 1
        self.masks = {name: self.mask(q.id for q in own) for name, own in self.in_topic.items()}
        by_minutes: dict[float, list[int]] = defaultdict(list)
        for question in questions:
            by_minutes[question.minutes].append(question.id)
        self._by_minutes = {minutes: self.mask(ids) for minutes, ids in by_minutes.items()}
        self.prerequisites = {name: self._taught_prerequisites(name) for name in topics}
        self.foundations = self._foundations(builds_on or {})
        """The mask of all that an item builds on, directly or through others."""
        self.openings = self._openings()
        # Items such as `verbs-12` and `verbs-13`, or the cards of one note, are of a kind.
        self._kin = {
            q.id: frozenset((q.name.rstrip("0123456789"), *q.misconceptions)) for q in questions
        }
        self.stamp = blake2b(repr(list(self.by_id)).encode(), digest_size=STAMP_BYTES).digest()

    def _foundations(self, builds_on: Mapping[int, Sequence[int]]) -> dict[int, int]:
        """A depth-first search. The link that closes a loop is left out, so nothing deadlocks."""
        found: dict[int, int] = {}
        for start in builds_on:
            path = {} if start in found else {start: None}
            while path:
                item = next(reversed(path))
                needed = [other for other in builds_on.get(item, ()) if other not in path]
                if unvisited := [other for other in needed if other not in found]:
                    path[unvisited[0]] = None
                else:
                    found[item] = reduce(or_, map(found.__getitem__, needed), self.mask(needed))
                    del path[item]
        return found

    def _openings(self) -> list[Opening]:
        masks: dict[tuple[float, int], int] = defaultdict(int)
        for name, topic in self.topics.items():
            if topic.first_day is not None:
                masks[topic.opens_at, topic.first_day] |= self.masks[name]
        starts = sorted(start for start, mask in masks.items() if mask)
        ends = [day for _, day in starts[1:]] + [day + WEEK for _, day in starts[-1:]]
        return [Opening(*start, end, masks[start]) for start, end in zip(starts, ends, strict=True)]

    def _taught_prerequisites(self, name: str) -> list[str]:
        """A prerequisite without items stands for its own prerequisites."""
        found = [name]
        for topic in found:
            if topic == name or not self.in_topic[topic]:
                needed = self.topics[topic].prerequisites
                found += [other for other in needed if other in self.topics and other not in found]
        return [topic for topic in found[1:] if self.in_topic[topic]]

    def mask(self, items: Iterable[int]) -> int:
        mask = 0
        for item in items:
            if item in self.position:
                mask |= 1 << self.position[item]
        return mask

    def minutes(self, mask: int) -> float:
        """What these items are expected to take."""
        return sum([each * (mask & own).bit_count() for each, own in self._by_minutes.items()])

    def members(self, mask: int) -> Iterator[SyllabusItem]:
        while mask:
            lowest = mask & -mask
            yield self.questions[lowest.bit_length() - 1]
            mask ^= lowest

    def coverage(self, records: Records) -> Coverage:
        """The learner's, worked out afresh if items have been added, moved or retired."""
        coverage = records.own(Coverage)
        if coverage.stamp != self.stamp:
            met = dict(records.met())
            coverage.stamp = self.stamp
            coverage.seen = self.mask(met)
            coverage.passed = self.mask(item for item, passed in met.items() if passed)
            for topic in records.known_topics():
                coverage.passed |= self.masks.get(topic, 0)
            coverage.aside = self.mask(records.aside())
            records.own(Agenda).forget_searches()
        return coverage

    def ready(self, topic: str, lacking: int) -> bool:
        """Whether no more than half of each prerequisite is `lacking`. A dated topic needs none."""
        return self.topics[topic].first_day is not None or all(
            2 * (self.masks[needed] & lacking).bit_count() <= len(self.in_topic[needed])
            for needed in self.prerequisites[topic]
        )

    def least_alike(self, items: Iterable[int], recent: Sequence[int]) -> int | None:
        """The first of these that is least like the last questions."""
        others = [
            (weight, other, self.by_id[other].topic, self._kin[other])
            for weight, other in zip(_ALIKE, recent, strict=False)
            if other in self.by_id
        ]
        best, least = None, 1000
        for item in items:
            topic, kin, likeness = self.by_id[item].topic, self._kin[item], 0
            for weight, other, other_topic, other_kin in others:
                if item == other:
                    likeness += 20 * weight
                elif topic == other_topic:
                    likeness += weight if kin.isdisjoint(other_kin) else 2 * weight
            if not likeness:
                return item
            if likeness < least:
                best, least = item, likeness
        return best
