"""A course's and its learners' records without a database, for replays and simulations."""

from collections import Counter
from collections.abc import Iterable, Mapping

from drillbook.scheduling.model.snapshot import Contribution, RecordMap, Snapshot, fold, is_due
from drillbook.scheduling.records import Card, R


class MemoryCourse:
    """It folds as soon as a fold is due, which a server does within a second."""

    def __init__(self) -> None:
        self._records: RecordMap = {}
        self._unfolded: list[Contribution] = []
        self.snapshot = Snapshot(0, self._record)

    def _record(self, kind: type[R], key: str) -> R:
        return _fetch(self._records, kind, key)

    def take(self, contribution: Contribution) -> None:
        self._unfolded.append(contribution)
        if is_due(len(self._unfolded), folds=self.snapshot.id):
            self._records |= fold(self.snapshot, self._unfolded)
            self.snapshot, self._unfolded = Snapshot(self.snapshot.id + 1, self._record), []


class MemoryRecords:
    """One learner's. Learners of one course are given the same `course`."""

    def __init__(self, course: MemoryCourse, topics: Mapping[int, str] | None = None) -> None:
        self.course, self.topics = course, topics or {}
        self.learner: RecordMap = {}
        self.by_item: dict[int, Card] = {}
        self.contribution = Contribution()

    @property
    def snapshot(self) -> Snapshot:
        return self.course.snapshot

    def save(self) -> None:
        """Hands the course what has been contributed since the last call."""
        if self.contribution.votes or self.contribution.readings:
            self.course.take(self.contribution)
            self.contribution = Contribution()

    def own(self, kind: type[R], key: str = "") -> R:
        return _fetch(self.learner, kind, key)

    def card(self, item: int) -> Card:
        return self.by_item.get(item) or self.by_item.setdefault(item, Card())

    def met(self) -> list[tuple[int, bool]]:
        return [(item, bool(card.passed)) for item, card in self.by_item.items() if card.asked_day]

    def aside(self) -> Iterable[int]:
        return ()

    def known_topics(self) -> Iterable[str]:
        return ()

    def waiting(
        self, today: int, due_by: int, limit: int, topic: str | None = None, latest: bool = False
    ) -> list[tuple[int, Card]]:
        found = [
            (card.due_day, card.asked_day, item)
            for item, card in self.by_item.items()
            if 0 < card.asked_day < today and card.due_day <= due_by
            if topic is None or self.topics[item] == topic
        ]
        return [(item, self.by_item[item]) for *_, item in sorted(found, reverse=latest)[:limit]]

    def load(self, first: int, last: int) -> Mapping[int, int]:
        return Counter([c.due_day for c in self.by_item.values() if first <= c.due_day <= last])


def _fetch(records: RecordMap, kind: type[R], key: str) -> R:
    record: R | None = records.get((kind, key))
    if record is None:
        record = records[kind, key] = kind()
    return record
