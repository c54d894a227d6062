"""Queries on attempts, the answer log and reviews."""

import math
from typing import Literal, NamedTuple

from sqlalchemy import and_, bindparam, func, literal_column, select, tuple_

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.attempts import answer, attempt, pooled_variant, review
from drillbook.store.tables.courses import item

PRACTICE = "practice"
"""The slot of the attempt that `next` gives."""

State = Literal["open", "submitted", "waiting", "graded", "void"]
Cause = Literal[
    "answer",
    "gave-up",
    "self-marked",
    "marked",
    "regrade",
    "void",
    "override",
    "override-withdrawn",
    "comment",
]
FirstOf = Literal["topic", "item"]
_ANSWERED = ("waiting", "graded", "void")


class AttemptRow(NamedTuple):
    """A row of `attempt`, with its item's course."""

    id: int
    course_id: str
    enrolment_id: int
    item_id: int
    revision: int
    reason: str
    opened_at: float
    variant: str
    state: State = "open"
    version: int = 0
    slot: str | None = None
    early: bool = False
    held: bool = False
    assessed: bool = False
    opened_together: int = 1
    submitted_at: float | None = None
    first_of: FirstOf | None = None
    hints: int = 0
    saw_example: bool = False
    draft_version: int = 0
    draft: str | None = None
    assignment_id: int | None = None

    @property
    def answered(self) -> bool:
        """Whether the newest entry of its log stands."""
        return self.state in _ANSWERED

    @property
    def to_self_mark(self) -> bool:
        return self.state == "waiting" and not self.assessed


class LogEntry(NamedTuple):
    """A row of `answer`."""

    attempt_id: int
    number: int
    cause: Cause
    at: float
    responses: str
    status: str
    score: float
    grades: str
    due_at: float | None = None
    revision: int | None = None
    variant: str | None = None
    author_id: int | None = None
    note: str | None = None


class ReviewRow(NamedTuple):
    """A row of `review`, without its id."""

    attempt_id: int
    enrolment_id: int
    item_id: int
    at: float
    day: int
    seconds: float
    score: float
    guess: float
    hints: int
    gave_up: bool
    early: bool
    self_marked: bool
    shown: str
    probed: str
    saw_example: bool = False
    snapshot: int | None = None


_MINE = attempt.c.enrolment_id == bindparam("member")
VARIANT = func.coalesce(
    func.nullif(attempt.c.variant, literal_column("''")),
    select(pooled_variant.c.variant)
    .where(pooled_variant.c.id == attempt.c.pooled_id)
    .correlate(attempt)
    .scalar_subquery(),
).label("variant")
"""An attempt's variant, wherever it is stored."""
_JOINED = {"course_id": item.c.course_id, "variant": VARIANT}
ATTEMPTS = select(
    *(_JOINED[name] if name in _JOINED else attempt.c[name] for name in AttemptRow._fields)
).join_from(attempt, item)
"""Rows that fit `AttemptRow`."""
_BY_ID = Query(ATTEMPTS.where(attempt.c.id == bindparam("id")), AttemptRow)
_IN_SLOT = Query(ATTEMPTS.where(_MINE, attempt.c.slot == bindparam("slot")), AttemptRow)
_IDS = Query(select(attempt.c.id).where(_MINE).order_by(attempt.c.id))
_LOG = Query(
    select(answer).where(answer.c.attempt_id == bindparam("id")).order_by(answer.c.number), LogEntry
)
WAITING = attempt.c.state == literal_column("'waiting'")
"""Written out, since a partial index is not used for a bound value."""
_UNMARKED = Query(
    select(attempt.c.id).where(_MINE, WAITING, ~attempt.c.assessed).order_by(attempt.c.id)
)

_later = answer.alias()
NEWEST_ANSWER = and_(
    attempt.c.state != "open",
    attempt.c.state != "submitted",
    answer.c.attempt_id == attempt.c.id,
    answer.c.number
    == select(func.max(_later.c.number))
    .where(_later.c.attempt_id == attempt.c.id)
    .correlate(attempt)
    .scalar_subquery(),
)
"""Joins an attempt to the log entry that stands."""

_ANSWERING_ORDER = (attempt.c.submitted_at, attempt.c.id)
_HISTORY = Query(
    select(
        attempt.c.id,
        attempt.c.item_id,
        attempt.c.opened_at,
        attempt.c.submitted_at,
        answer.c.status,
        answer.c.score,
        review.c.self_marked,
    )
    .join_from(attempt, answer, NEWEST_ANSWER)
    .outerjoin(review, review.c.attempt_id == attempt.c.id)
    .where(
        _MINE, ~attempt.c.held, tuple_(*_ANSWERING_ORDER) < tuple_(bindparam("at"), bindparam("id"))
    )
    .order_by(*(column.desc() for column in _ANSWERING_ORDER))
    .limit(bindparam("limit"))
)


def topic_slot(topic: str) -> str:
    """Where practice of one topic goes on while `PRACTICE` holds a question from another."""
    return f"topic:{topic}"


def by_id(db: Db, attempt_id: int) -> AttemptRow | None:
    return db.one(_BY_ID, id=attempt_id)


def in_slot(db: Db, enrolment_id: int, slot: str) -> AttemptRow | None:
    return db.one(_IN_SLOT, member=enrolment_id, slot=slot)


def ids_of(db: Db, enrolment_id: int) -> list[int]:
    return [row.id for row in db.all(_IDS, member=enrolment_id)]


def log(db: Db, attempt_id: int) -> list[LogEntry]:
    """The attempt's entries, oldest first."""
    return db.all(_LOG, id=attempt_id)


def unmarked(db: Db, enrolment_id: int) -> list[int]:
    """The attempts that wait for this learner's own marks."""
    return [row.id for row in db.all(_UNMARKED, member=enrolment_id)]


def history(db: Db, enrolment_id: int, before: AttemptRow | None, limit: int) -> list[Row]:
    """Attempts whose results may be seen, the last answered first."""
    at, id = (before.submitted_at, before.id) if before else (math.inf, 0)
    return db.all(_HISTORY, member=enrolment_id, at=at, id=id, limit=limit)
