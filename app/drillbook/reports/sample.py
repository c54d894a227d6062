"""The answers on which class-wide figures rest, and what they say of each item.

A small class is read whole. Of a large one, evenly spaced learners are taken with their latest
answers, so that a report costs the same however long the log grows.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from drillbook.contracts import insight as wire
from drillbook.scheduling.answers import STUCK
from drillbook.stats import AnswerColumns, ItemStatistics, item_statistics
from drillbook.store import Db, classroom
from drillbook.store.catalogue import Catalogue, Entry
from drillbook.store.classroom import SCORE_UNITS, PersonRow

MAX_LEARNERS = 400
MAX_ANSWERS = 100_000
_ALL_MISS_FROM = 5
"""Learners. In a smaller class it takes all of them, and at least two."""
_STUCK_SHARE = 0.1


class Survey(NamedTuple):
    learners: list[PersonRow]
    graded: AnswerColumns
    self_marked: AnswerColumns
    misconceptions: Counter[str]
    """How many answers showed each misconception."""
    basis: wire.Basis


def take(db: Db, everyone: list[PersonRow]) -> Survey:
    answering = [person for person in everyone if person.reviewed_at is not None]
    size = min(len(answering), MAX_LEARNERS)
    learners = [answering[index * len(answering) // size] for index in range(size)]
    quota = MAX_ANSWERS // max(size, 1)
    rows = [classroom.latest_answers(db, person.id, quota) for person in learners]

    def column(name: str) -> NDArray[np.int64]:
        return np.fromstring(" ".join(getattr(row, name) for row in rows), np.int64, sep=" ")

    counts = [row.items.count(" ") + 1 for row in rows]
    columns = (
        np.repeat(np.arange(size), counts),
        column("items"),
        column("scores") / SCORE_UNITS,
        column("seconds").astype(np.float64),
    )
    own = column("self_marked") == 1
    complete = size == len(answering) and quota not in counts
    return Survey(
        learners,
        AnswerColumns._make(values[~own] for values in columns),
        AnswerColumns._make(values[own] for values in columns),
        Counter(name for row in rows for name in (row.shown or "").split()),
        wire.Basis(learners=size, answers=sum(counts), complete=complete),
    )


def totals(answers: AnswerColumns) -> dict[int, tuple[int, float]]:
    """For each item, its answers and the sum of their scores."""
    items, item_of, counts = np.unique(answers.item, return_inverse=True, return_counts=True)
    sums = np.bincount(item_of, answers.score).tolist()
    return dict(zip(items.tolist(), zip(counts.tolist(), sums, strict=True), strict=True))


def tally(found: list[tuple[int, float]]) -> wire.Tally:
    answers = sum(count for count, _ in found)
    score = sum(total for _, total in found) / answers if answers else None
    return wire.Tally(answers=answers, score=score)


class SurveyedItem(NamedTuple):
    """An item's statistics and flags. `figures` is built only for the items on the page."""

    entry: Entry
    known: ItemStatistics | None
    self_marked: tuple[int, float]
    reports: int
    stuck: int
    flags: list[wire.Flag]

    def figures(self, course: Catalogue) -> wire.ItemFigures:
        measured = self.known._asdict() if self.known else {}
        measured["thirds"] = [third._asdict() for third in measured.get("thirds", ())]
        return wire.ItemFigures(
            item=self.entry.name,
            title=self.entry.title,
            topic_title=course.topic_title(self.entry),
            self_marked=tally([self.self_marked]),
            stuck=self.stuck,
            reports=self.reports,
            flags=self.flags,
            **measured,
        )


def findings(
    db: Db, course_id: str, section: int | None, survey: Survey, entries: Iterable[Entry]
) -> list[SurveyedItem]:
    """Flagged items first, then the hardest."""
    statistics, own = item_statistics(survey.graded), totals(survey.self_marked)
    reports = classroom.reported(db, course_id, section)
    stuck = classroom.stuck(db, [person.id for person in survey.learners], STUCK)
    found = []
    for entry in entries:
        known, counts = statistics.get(entry.id), (reports.get(entry.id, 0), stuck.get(entry.id, 0))
        flags = _flags(known, len(survey.learners), *counts) if known or any(counts) else []
        found.append(SurveyedItem(entry, known, own.get(entry.id, (0, 0.0)), *counts, flags))
    return sorted(found, key=_urgency)


def _flags(known: ItemStatistics | None, size: int, reports: int, stuck: int) -> list[wire.Flag]:
    enough = max(min(size, _ALL_MISS_FROM), 2)
    strong = known is not None and known.missed_by_the_strong
    nobody = known is not None and known.learners >= enough and known.score == 0
    raised: dict[wire.Flag, bool] = {
        "strong-learners-miss": strong,
        "everyone-misses": nobody and not strong,
        "reported": reports > 0,
        "failed-again-and-again": stuck >= max(_STUCK_SHARE * (known.learners if known else 0), 1),
    }
    return [flag for flag, holds in raised.items() if holds]


def _urgency(item: SurveyedItem) -> tuple[bool, bool, float]:
    key_in_doubt, known = item.flags not in ([], ["failed-again-and-again"]), item.known
    # As if three of four more learners had passed, so that one miss does not make the hardest item.
    ease = (known.score * known.learners + 3) / (known.learners + 4) if known else 2
    return not key_in_doubt, not item.flags, ease
