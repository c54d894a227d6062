"""What a learner's next questions depend on: the day so far, and the mistakes to go back to."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

PASSES_TO_CLEAR = 2
_RETESTS_A_DAY = 3
"""Of one misconception. More would only wear the learner down."""


class Goals(NamedTuple):
    """The settings that a schedule goes by."""

    zone: str = "UTC"
    target: float = 0.9
    minutes: float = 20
    new_per_day: int = 20
    exam_day: int | None = None
    paused: bool = False

    def days_to_exam(self, today: int) -> int | None:
        """None without an exam, or once it is over."""
        return None if self.exam_day is None or self.exam_day < today else self.exam_day - today


class OpenRetest(NamedTuple):
    """A misconception that the learner has shown and not yet cleared, and when to retest it."""

    source: int
    shown_day: int
    """These two are of the answer that last showed it."""
    passes: int
    due_day: int
    after: int
    """On `due_day`, it waits until the learner has given this many answers in all."""
    tries: int
    """How often it has been called for on one day."""
    passed_day: int = 0


@dataclass(slots=True)
class Agenda:
    day: int = 0
    seconds: float = 0.0
    new: int = 0
    """These two are of `day`."""
    answers: int = 0
    latest_at: float = 0.0
    pace: float = 1.0
    """Time taken over time expected."""
    recent: list[int] = field(default_factory=list)
    """The last items, the latest first."""
    missed: list[list[int]] = field(default_factory=list)
    """Today's misses: the item, when it returns, and how often it has been missed today."""
    unmarked: list[int] = field(default_factory=list)
    """Items whose answers of today wait for their marks."""
    retests: dict[str, OpenRetest] = field(default_factory=dict)
    stuck_on: str | None = None
    """A topic in which an item keeps going wrong: a question of its prerequisite comes next."""
    lineup: list[list[int]] = field(default_factory=list)
    """The next reviews, best first: the item, days since its answer, recall in %, days till due."""
    lineup_of: str = ""
    exhausted: list[str] = field(default_factory=list)
    """The searches that gave the lineup, and that gave nothing."""

    def seconds_for(self, minutes: float) -> float:
        """How long this learner takes over work that is expected to take so many minutes."""
        return 60 * minutes * max(self.pace, 0.1)

    def turn_to(self, day: int) -> None:
        """Starts another day, if this is one. After a move westwards it may be an earlier one."""
        if day != self.day:
            self.day, self.seconds, self.new, self.missed, self.unmarked = day, 0.0, 0, [], []
            self.forget_searches()

    def catch_up(self, at: float, day: int) -> bool:
        """Turns to an answer's day, unless a later answer has been taken in. Says if it did."""
        if at < self.latest_at:
            return False
        self.latest_at = at
        self.turn_to(day)
        return True

    def forget_searches(self) -> None:
        self.lineup, self.lineup_of, self.exhausted = [], "", []

    def strike(self, item: int) -> None:
        """Takes an item that has just been answered off the day's lists."""
        self.unmarked = [other for other in self.unmarked if other != item]
        self.missed = [row for row in self.missed if row[0] != item]
        self.lineup = [row for row in self.lineup if row[0] != item]


def update_retests(
    retests: dict[str, OpenRetest],
    item: int,
    day: int,
    answers: int,
    *,
    shown: Collection[str] = (),
    passed: Collection[str] = (),
    asked: Collection[str] = (),
) -> None:
    """Applies an answer that showed some misconceptions, passed others, and was asked for more.

    A pass counts on another item than the one that showed it, or on a later day. The second
    counts only on a later day than the first.
    """
    for name in sorted({*shown, *passed, *asked}) if retests else shown:
        old = retests.get(name)
        if name in shown:
            tries = old.tries if old and day <= old.shown_day else 0
            retests[name] = _soon(OpenRetest(item, day, 0, day, 0, tries), day, answers)
        elif old is None or day < old.shown_day or (item, day) == (old.source, old.shown_day):
            continue
        elif name in passed and (not old.passes or day > old.passed_day):
            retests[name] = old._replace(
                passes=old.passes + 1, passed_day=day, due_day=day + 1, after=0, tries=0
            )
            if old.passes + 1 == PASSES_TO_CLEAR:
                del retests[name]
        elif old.due_day <= day:
            # A retest that was put off till tomorrow has `after` 0, and starts its count anew.
            tries = old.tries if old.after and old.due_day == day else 0
            retests[name] = _soon(old._replace(tries=tries), day, answers)


def _soon(retest: OpenRetest, day: int, answers: int) -> OpenRetest:
    """After one other question, or tomorrow if today has had enough."""
    if retest.tries >= _RETESTS_A_DAY:
        return retest._replace(due_day=day + 1, after=0)
    return retest._replace(due_day=day, after=answers + 1, tries=retest.tries + 1)
