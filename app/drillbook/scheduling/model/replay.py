"""Replaying a review log through the model, and scoring its predictions beside plain FSRS."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from drillbook.scheduling.days import day_of
from drillbook.scheduling.in_memory import MemoryCourse, MemoryRecords
from drillbook.scheduling.model import fsrs
from drillbook.scheduling.model.recall import Evidence, observe

_EDGES = (0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95)
"""Between the bands of predicted chance in which calibration is measured."""


class Logged(Protocol):
    @property
    def learner(self) -> str: ...
    @property
    def item(self) -> str: ...
    @property
    def topic(self) -> str: ...
    @property
    def at(self) -> float: ...
    @property
    def rating(self) -> int: ...


class Replay(NamedTuple):
    """For each row of the log, the chance of success as predicted before that row."""

    model: list[float | None]
    """None where the row is no review."""
    fsrs_by_item: list[float | None]
    fsrs_by_topic: list[float | None]
    """These two are None except on the first answer of a later day."""


class CalibrationBand(NamedTuple):
    low: float
    high: float
    rows: int
    predicted: float
    observed: float


class PredictionScores(NamedTuple):
    log_loss: float
    auc: float | None
    """None unless there are both successes and failures."""
    calibration_error: float
    """The mean gap between predicted and observed success, over the bands."""
    bands: list[CalibrationBand]


class _PlainFsrs:
    def __init__(self) -> None:
        self._cards: dict[Hashable, tuple[fsrs.Memory, int]] = {}

    def observe(self, card: Hashable, day: int, rating: int) -> float | None:
        if card not in self._cards:
            self._cards[card] = fsrs.first_memory(rating), day
            return None
        memory, last_day = self._cards[card]
        self._cards[card] = fsrs.next_memory(memory, rating, day - last_day), day
        return fsrs.retrievability(memory.stability, day - last_day) if day > last_day else None


def replay(log: Sequence[Logged], zone: str = "UTC") -> Replay:
    """Goes through the log in order of time, as one course, with the service's snapshots."""
    course = MemoryCourse()
    learners: dict[str, MemoryRecords] = defaultdict(lambda: MemoryRecords(course))
    items: dict[str, int] = {}
    by_item, by_topic = _PlainFsrs(), _PlainFsrs()
    result = Replay([None] * len(log), [None] * len(log), [None] * len(log))
    for index, row in sorted(enumerate(log), key=lambda pair: pair[1].at):
        if not row.rating:
            continue
        day, item = day_of(row.at, zone), items.setdefault(row.item, len(items))
        evidence = Evidence.of_rating(row.rating)
        result.model[index] = observe(learners[row.learner], item, row.topic, day, evidence)
        learners[row.learner].save()
        result.fsrs_by_item[index] = by_item.observe((row.learner, item), day, row.rating)
        if row.topic:
            chance = by_topic.observe((row.learner, row.topic), day, row.rating)
            result.fsrs_by_topic[index] = chance
    return result


def score(predictions: Iterable[float | None], successes: Sequence[bool]) -> PredictionScores:
    chances = np.clip(np.array(list(predictions), dtype=float), 1e-6, 1 - 1e-6)
    right = np.array(successes)
    log_loss = -np.log(np.where(right, chances, 1 - chances)).mean()

    # Mann-Whitney: tied predictions share their mean rank.
    _, tie, counts = np.unique(chances, return_inverse=True, return_counts=True)
    ranks = (np.cumsum(counts) - (counts - 1) / 2)[tie]
    hits, misses = int(right.sum()), int((~right).sum())
    pairs = hits * misses
    auc = float(ranks[right].sum() - hits * (hits + 1) / 2) / pairs if pairs else None

    band_of, bands = np.digitize(chances, _EDGES), []
    for number, (low, high) in enumerate(zip((0, *_EDGES), (*_EDGES, 1), strict=True)):
        if (inside := band_of == number).any():
            means = float(chances[inside].mean()), float(right[inside].mean())
            bands.append(CalibrationBand(low, high, int(inside.sum()), *means))
    error = sum(band.rows * abs(band.predicted - band.observed) for band in bands) / len(right)
    return PredictionScores(float(log_loss), auc, error, bands)
