"""Queries for credit for practice."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from drillbook.store.connection import Db, Query
from drillbook.store.tables.attempts import answer, attempt
from drillbook.store.tables.gradebook import practice_tally
from drillbook.store.tables.people import enrolment


class PracticeTally(NamedTuple):
    """A member's row of `practice_tally`, or an empty one, and the time of their last answer."""

    member_id: int
    counted_to: float
    days: str
    answered_at: float

    @property
    def behind(self) -> bool:
        return self.answered_at > self.counted_to


class Sent(NamedTuple):
    """A practice answer as it was sent, which no later grade changes."""

    opened_at: float
    at: float
    cause: str
    status: str


_latest = select(func.max(attempt.c.submitted_at)).where(attempt.c.enrolment_id == enrolment.c.id)
_TALLIES = select(
    enrolment.c.id,
    func.coalesce(practice_tally.c.counted_to, 0.0),
    func.coalesce(practice_tally.c.days, "[]"),
    func.coalesce(_latest.scalar_subquery(), 0.0),
).outerjoin_from(enrolment, practice_tally)
_OF_COURSE = Query(_TALLIES.where(enrolment.c.course_id == bindparam("course")), PracticeTally)
_OF_MEMBER = Query(_TALLIES.where(enrolment.c.id == bindparam("member")), PracticeTally)
_SENT = Query(
    select(attempt.c.opened_at, answer.c.at, answer.c.cause, answer.c.status)
    .join_from(attempt, answer)
    .where(attempt.c.enrolment_id == bindparam("member"), ~attempt.c.assessed)
    .where(attempt.c.submitted_at >= bindparam("since"), answer.c.number == 0)
    .order_by(attempt.c.submitted_at, attempt.c.id),
    Sent,
)


def tallies(db: Db, course_id: str) -> list[PracticeTally]:
    return db.all(_OF_COURSE, course=course_id)


def tally(db: Db, member_id: int) -> PracticeTally | None:
    return db.one(_OF_MEMBER, member=member_id)


def sent_since(db: Db, member_id: int, since: float) -> list[Sent]:
    """The oldest first."""
    return db.all(_SENT, member=member_id, since=since)
