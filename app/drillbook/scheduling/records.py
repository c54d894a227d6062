"""Where the scheduler keeps what it knows: small records, fetched by key and changed in place."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from drillbook.scheduling.model.fsrs import AGAIN, Memory

R = TypeVar("R")
"""A record. Called without arguments, its class gives the state before any answer."""


@dataclass(slots=True)
class Card:
    """One learner's history with one item."""

    days: int = 0
    """On how many days it was answered. 0 while the only answer waits for its marks."""
    first_day: int = 0
    last_day: int = 0
    asked_day: int = 0
    """The day of the last answer, marked or not."""
    due_day: int = 0
    stability: float = 0.0
    difficulty: float = 0.0
    plain_stability: float = 0.0
    plain_difficulty: float = 0.0
    """These two are FSRS on each day's first answer alone."""
    first_rating: float = 0.0
    last_rating: float = 0.0
    """These two are of the last day's answers."""
    retries: int = 0
    """The last day's answers after its first."""
    misses: int = 0
    longest_gap: int = 0
    """In days, of those that ended in a pass."""
    surprise: float = 0.0
    """Recent results less their predictions."""
    vote: float = 0.0
    vote_weight: float = 0.0
    """These two are the learner's share in the item's `Ease`."""
    level: float = 0.0
    """The model's log-odds of recall less FSRS's, at the time that the card falls due."""
    trouble: int = 0
    """Misses since the last day that began with a pass."""
    passed: int = 0
    """1 once it has been passed."""

    @property
    def memory(self) -> Memory:
        return Memory(self.stability, self.difficulty)

    @property
    def just_missed(self) -> bool:
        return self.last_rating == AGAIN


class Records(Protocol):
    """The records of one learner, and those that their course shares."""

    def own(self, kind: type[R], key: str = "") -> R: ...

    def shared(self, kind: type[R], key: str = "") -> R: ...

    def card(self, item: int) -> Card:
        """A blank one, if the item has not been answered."""

    def met(self) -> Iterable[tuple[int, bool]]:
        """Every item that has a card, and whether it has been passed."""

    def aside(self) -> Iterable[int]:
        """The items that the learner has put aside."""

    def known_topics(self) -> Iterable[str]:
        """Those whose placement check the learner has passed."""

    def waiting(
        self, today: int, due_by: int, limit: int, topic: str | None = None, latest: bool = False
    ) -> list[tuple[int, Card]]:
        """Cards due by a day, without those that are aside or were answered today.

        The earliest due come first, or else the latest.
        """

    def load(self, first: int, last: int) -> Mapping[int, int]:
        """How many cards fall due on each of these days."""


RecordMap = dict[tuple[type, str], Any]


class MemoryRecords:
    """Records for replays and simulations. Learners of one course are given the same `course`."""

    def __init__(self, course: RecordMap, topics: Mapping[int, str] | None = None) -> None:
        self.course, self.topics = course, topics or {}
        self.learner: RecordMap = {}
        self.by_item: dict[int, Card] = {}

    def own(self, kind: type[R], key: str = "") -> R:
        return _fetch(self.learner, kind, key)

    def shared(self, kind: type[R], key: str = "") -> R:
        return _fetch(self.course, kind, key)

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
