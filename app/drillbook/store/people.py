"""Queries on accounts and enrolments."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, exists, or_, select

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.attempts import attempt
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, credential, enrolment, throttle

ISSUER_UNKNOWN = "issuer unknown"
"""The label of a link that was made before issuers were stored."""


class Member(NamedTuple):
    """A person in a course."""

    id: int
    """The enrolment's."""
    account_id: int
    course_id: str
    role: str
    zone: str
    daily_minutes: int
    exam_date: str | None
    paused: bool
    version: str
    """The course's, for `catalogue`."""
    section_id: int | None
    archived: bool
    """The course is, and so takes no change."""
    tries_over: str
    """The questions of assignments whose solutions they may see, as `activity:item` with spaces."""

    @property
    def is_staff(self) -> bool:
        """An instructor or an assistant."""
        return self.role != "learner"


_MEMBERS = (
    select(
        enrolment.c.id,
        enrolment.c.account_id,
        enrolment.c.course_id,
        enrolment.c.role,
        account.c.zone,
        enrolment.c.daily_minutes,
        enrolment.c.exam_date,
        enrolment.c.paused,
        course.c.version,
        enrolment.c.section_id,
        course.c.archived_at.is_not(None),
        enrolment.c.tries_over,
    )
    .join_from(enrolment, account)
    .join(course, course.c.id == enrolment.c.course_id)
)
_IN_COURSE = _MEMBERS.where(enrolment.c.course_id == bindparam("course_id"))
_BY_COURSE = Query(_IN_COURSE.order_by(enrolment.c.id), Member)
_BY_ID = Query(_MEMBERS.where(enrolment.c.id == bindparam("id")), Member)
_BY_IDS = Query(_MEMBERS.where(enrolment.c.id.in_(bindparam("ids", expanding=True))), Member)
_ACTIVE = Query(
    _IN_COURSE.where(enrolment.c.account_id == bindparam("account_id"), enrolment.c.active), Member
)
_COURSES = Query(
    select(enrolment, course.c.title, course.c.archived_at)
    .join_from(enrolment, course)
    .where(enrolment.c.account_id == bindparam("account_id"), enrolment.c.active)
    .order_by(enrolment.c.id)
)
_ASSESSED = Query(
    select(enrolment.c.id, enrolment.c.course_id, course.c.title)
    .join_from(enrolment, course)
    .where(enrolment.c.account_id == bindparam("account_id"))
    .where(exists().where(attempt.c.enrolment_id == enrolment.c.id, attempt.c.assessed))
    .order_by(enrolment.c.id)
)
_HOLDER = Query(
    select(account.c.id, account.c.name, account.c.zone, account.c.owner)
    .add_columns(credential.c.expires_at, credential.c.scope, credential.c.course_id)
    .join_from(credential, account)
    .where(credential.c.digest == bindparam("digest"), credential.c.kind == bindparam("kind"))
)
_EXPIRED_THROTTLES = Query(delete(throttle).where(throttle.c.until <= bindparam("now")))
_EXPIRED_CREDENTIALS = Query(
    delete(credential).where(
        credential.c.account_id == bindparam("account_id"),
        credential.c.expires_at <= bindparam("now"),
    )
)
_LINK, _OLD_LINK = credential.c.kind == "link", credential.c.label == ISSUER_UNKNOWN
_LINKS_FROM_INSTRUCTORS = Query(
    delete(credential).where(
        _LINK,
        credential.c.account_id == bindparam("account_id"),
        or_(credential.c.issued_by.is_not(None), _OLD_LINK),
    )
)
_classmates = select(enrolment.c.account_id).where(enrolment.c.course_id == bindparam("course_id"))
_OLD_LINKS_IN_COURSE = Query(
    delete(credential).where(_LINK, _OLD_LINK, credential.c.account_id.in_(_classmates))
)


def active_member(db: Db, account_id: int, course_id: str) -> Member | None:
    return db.cached(_ACTIVE, account_id=account_id, course_id=course_id)


def member_by_id(db: Db, enrolment_id: int) -> Member:
    return db.all(_BY_ID, id=enrolment_id)[0]


def members_by_id(db: Db, enrolment_ids: Sequence[int]) -> dict[int, Member]:
    return {member.id: member for member in db.among(_BY_IDS, enrolment_ids)}


def members(db: Db, course_id: str) -> list[Member]:
    """Everyone who was ever enrolled, those since removed included."""
    return db.all(_BY_COURSE, course_id=course_id)


def enrolments(db: Db, account_id: int) -> list[Row]:
    """An account's active enrolments, each with its course's `title` and `archived_at`."""
    return db.all(_COURSES, account_id=account_id)


def with_assessed_work(db: Db, account_id: int) -> list[Row]:
    """`id`, `course_id` and `title` of the enrolments, past ones too, that have begun any."""
    return db.all(_ASSESSED, account_id=account_id)


def holder(db: Db, digest: str, kind: str) -> Row | None:
    """Whose credential this is, and its limits."""
    return db.cached(_HOLDER, digest=digest, kind=kind)


def forget_old_throttles(db: Db, now: float) -> None:
    db.run(_EXPIRED_THROTTLES, now=now)


def forget_expired_credentials(db: Db, account_id: int, now: float) -> None:
    db.run(_EXPIRED_CREDENTIALS, account_id=account_id, now=now)


def end_links_from_instructors(db: Db, account_id: int) -> None:
    """Ends an account's links, except one that the operator made."""
    db.run(_LINKS_FROM_INSTRUCTORS, account_id=account_id)


def end_links_of_unknown_issuer(db: Db, course_id: str) -> None:
    db.run(_OLD_LINKS_IN_COURSE, course_id=course_id)
