"""A learner's day, gaps, activity and coming reviews."""

from datetime import date, datetime
from typing import Literal

from drillbook.contracts.base import Model


class Showing(Model):
    """An answer that showed a misconception."""

    attempt: int
    item: str
    at: datetime


class Misconception(Model):
    id: str
    title: str
    correction: str
    """Markdown."""
    cleared: bool
    passes: int
    """Since it was last shown. Two, on different days, clear it."""
    retest_on: date | None
    """None once it is cleared."""
    times_shown: int
    shown_by: list[Showing]
    """The latest ten answers that showed it, newest first."""


class CatchUp(Model):
    """A plan for a learner who is behind the calendar."""

    items: int
    """Those of earlier weeks that they have not met."""
    by: date
    minutes: int
    """About how many a day bring them into step by then, with reviews and the coming topics."""


class Due(Model):
    """Something that the learner has to do."""

    kind: Literal["reviews", "assignment", "quiz"]
    id: int | None
    """The assignment's or the quiz's."""
    title: str
    at: datetime
    """When it is due. For an assignment that is `late`, the end of the late period."""
    opens: datetime | None = None
    """If that is still to come."""
    state: Literal["scheduled", "open", "started", "late"]
    left: int
    """The questions that are still to be done."""


class Today(Model):
    """What is left of the day's work. The counts are of what fits into the daily minutes."""

    course: str
    title: str
    day: date
    done: bool
    """Whether nothing more is due today."""
    paused: bool
    reviews: int
    """With today's misses, and reviews brought forward for the exam."""
    retests: int
    new: int
    minutes: int
    """About how long all that will take."""
    postponed: int
    """Reviews that are due, but do not fit into today."""
    answered: int
    minutes_spent: int
    daily_minutes: int
    exam: date | None
    days_to_exam: int | None
    unseen: int
    """The items that are still to be met: of the open topics, and any that open before an exam."""
    minutes_needed: int | None
    """About how many minutes a day would meet them all before the exam, and keep up with the
    reviews. More than `daily_minutes` means that those cannot cover the course. None without an
    exam ahead, or with nothing left to meet."""
    this_week: list[str]
    """The titles of the topics that the calendar has opened last."""
    next_opening: date | None
    catch_up: CatchUp | None
    next_due: date | None
    """The next later day with a review, if there is one."""
    misconceptions: list[Misconception]
    """The open ones."""
    due: list[Due] = []
    """The soonest first. What opens within a week is listed too."""


class TopicProgress(Model):
    id: str
    title: str
    prerequisites: list[str]
    opens: date | None
    """Its first day in the calendar."""
    shut: bool
    """Whether that day is still to come."""
    ready: bool
    """Whether its new items can come: by the calendar, or else by its prerequisites."""
    items: int
    seen: int
    due: int
    recall: float | None
    """The mean predicted chance of a right answer today, over the items seen."""
    recall_at_exam: float | None
    """The same on the day of the exam, if there were no further review."""


class ItemProgress(Model):
    item: str
    title: str
    """Empty until the item has been answered."""
    topic: str
    recall: float | None


class Retest(ItemProgress):
    reason: str


class ComingDay(Model):
    day: date
    reviews: int
    """Today's include those that are overdue."""
    minutes: int


class Gaps(Model):
    """Where a learner stands, and what to do about it."""

    topics: list[TopicProgress]
    misconceptions: list[Misconception]
    """The open ones first."""
    retest: list[Retest]
    """Up to ten items that are most in need of another try."""
    coming: list[ComingDay]
    """Fourteen days, from today."""
    aside: list[ItemProgress]


class ActiveDay(Model):
    day: date
    answers: int
    correct: int
    minutes: int


class Activity(Model):
    first: date
    last: date
    """Today."""
    days: list[ActiveDay]
    """Those from `first` to `last` that have answers, in order."""
    streak: int
    """Days in a row with an answer, up to today or yesterday, among these."""
