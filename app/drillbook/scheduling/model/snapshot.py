"""What a course has learnt from its whole class: how easy things are, and its weights.

An answer only reads a snapshot of this, and leaves a contribution. Contributions add up, so many
are folded into the next snapshot at once, and no learner has to wait for another.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from drillbook.scheduling.model.regression import Belief, Measurement

_FOLD_AFTER = 32
"""Contributions. Check any change with `drillbook evaluate`."""

RecordMap = dict[tuple[type, str], Any]
"""Records by their kind and key."""


@dataclass(slots=True)
class Ease:
    """How easy an item or a topic is, as a weighted sum of votes. Or a change to that sum."""

    votes: float = 0.0
    weight: float = 0.0
    voters: int = 0

    def __add__(self, other: "Ease") -> "Ease":
        return Ease(
            self.votes + other.votes, self.weight + other.weight, self.voters + other.voters
        )

    def __neg__(self) -> "Ease":
        return Ease(-self.votes, -self.weight, -self.voters)

    def estimate(self, prior_variance: float, vote: float, weight: float) -> tuple[float, float]:
        """The mean and its variance, leaving out one learner's own vote."""
        variance = 1 / (1 / prior_variance + self.weight - weight)
        return (self.votes - vote) * variance, variance


@dataclass(slots=True)
class Contribution:
    """What one change to a learner's records tells their course."""

    votes: list[tuple[str, Ease]] = field(default_factory=list)
    readings: list[tuple[type[Belief], Measurement]] = field(default_factory=list)


@dataclass(slots=True)
class RecentVotes:
    """A learner's votes since a snapshot was made, and so not yet in it."""

    snapshot: int = 0
    by_name: dict[str, list[Any]] = field(default_factory=dict)
    """The fields of an `Ease`, which is built only for the few that are looked at."""


class Snapshot(NamedTuple):
    id: int
    record: Callable[[type[Any], str], Any]
    """Gives the record of a kind and key, which must not be changed."""


def is_due(unfolded: int, folds: int) -> bool:
    """A new course learns much from each answer, so its first folds come sooner."""
    return unfolded >= min(folds + 1, _FOLD_AFTER)


def fold(snapshot: Snapshot, contributions: Iterable[Contribution]) -> RecordMap:
    """The records in which the next snapshot differs."""
    changed: RecordMap = {}
    readings: dict[type[Belief], list[Measurement]] = defaultdict(list)
    for contribution in contributions:
        for name, vote in contribution.votes:
            changed[Ease, name] = (changed.get((Ease, name)) or snapshot.record(Ease, name)) + vote
        for kind, reading in contribution.readings:
            readings[kind].append(reading)
    for kind, taken in readings.items():
        changed[kind, ""] = snapshot.record(kind, "").after(taken)
    return changed
