"""Where the scheduler keeps what it knows: small records, fetched by key and changed in place."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from drillbook.scheduling.model.fsrs import AGAIN, Memory
from drillbook.scheduling.model.snapshot import Contribution, Snapshot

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
    """The records of one learner, with a snapshot of what their course has learnt."""

    contribution: Contribution
    """What the changes to these records have to tell the course."""

    @property
    def snapshot(self) -> Snapshot: ...

    def own(self, kind: type[R], key: str = "") -> R: ...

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
