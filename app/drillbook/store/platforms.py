"""Queries on launches, and on the members and scores of courses that serve a platform."""

from sqlalchemy import and_, bindparam, delete, func, or_, select

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.courses import course
from drillbook.store.tables.gradebook import score_change
from drillbook.store.tables.people import enrolment
from drillbook.store.tables.platforms import (
    course_link,
    launch,
    line_item,
    platform_member,
    sent_score,
)

_IN_COURSE = enrolment.c.course_id == bindparam("course")
_FROM_ISSUER = platform_member.c.issuer == bindparam("issuer")
_MEMBERS = (
    select(enrolment, platform_member.c.subject, platform_member.c.seen_at)
    .join_from(platform_member, enrolment)
    .where(_IN_COURSE, _FROM_ISSUER)
)
_ACTIVE = Query(_MEMBERS.where(enrolment.c.active))
_BY_SUBJECT = Query(_MEMBERS.where(platform_member.c.subject == bindparam("subject")))
_LOOKALIKES = Query(
    select(enrolment.c.id)
    .outerjoin(
        platform_member, and_(platform_member.c.enrolment_id == enrolment.c.id, _FROM_ISSUER)
    )
    .where(_IN_COURSE, platform_member.c.subject.is_(None))
    .where(
        or_(
            func.lower(func.nullif(enrolment.c.email, "")) == func.lower(bindparam("email")),
            func.nullif(enrolment.c.student_number, "") == bindparam("number"),
        )
    )
    .limit(1)
)
_FORGET_LAUNCHES = Query(delete(launch).where(launch.c.at < bindparam("before")))
_DUE = Query(
    select(course_link)
    .join_from(course_link, course)
    .where(course_link.c.due_at <= bindparam("now"), course.c.archived_at.is_(None))
)
_CHANGES = (
    select(score_change.c.enrolment_id, score_change.c.column, enrolment.c.course_id)
    .join_from(course_link, enrolment, enrolment.c.course_id == course_link.c.course_id)
    .join(score_change, score_change.c.enrolment_id == enrolment.c.id)
)
_ANY_LINE_ITEM = Query(select(line_item.c.id).limit(1))
_CHANGED_COURSES = Query(_CHANGES.with_only_columns(enrolment.c.course_id).distinct())
_CHANGES_IN_COURSE = Query(_CHANGES.where(_IN_COURSE).limit(bindparam("limit")))
_HELD = Query(
    select(line_item.c.column, func.count(sent_score.c.enrolment_id.distinct()))
    .join_from(line_item, sent_score)
    .where(line_item.c.course_id == bindparam("course"), sent_score.c.score.like("%scoreGiven%"))
    .group_by(line_item.c.column)
)


def members(db: Db, course_id: str, issuer: str) -> list[Row]:
    """The active enrolments that came from this issuer, each with `subject` and `seen_at`."""
    return db.all(_ACTIVE, course=course_id, issuer=issuer)


def member(db: Db, course_id: str, issuer: str, subject: str) -> Row | None:
    """Their enrolment, active or not."""
    return db.one(_BY_SUBJECT, course=course_id, issuer=issuer, subject=subject)


def has_lookalike(db: Db, course_id: str, issuer: str, email: str, student_number: str) -> bool:
    """Whether a member who came another way, past or present, has this address or number."""
    asked = {"course": course_id, "issuer": issuer, "email": email, "number": student_number}
    return db.one(_LOOKALIKES, **asked) is not None


def forget_launches(db: Db, before: float) -> None:
    db.run(_FORGET_LAUNCHES, before=before)


def due_links(db: Db, now: float) -> list[Row]:
    return db.all(_DUE, now=now)


def courses_with_score_changes(db: Db) -> list[str]:
    """Of those that serve a platform."""
    return [row.course_id for row in db.all(_CHANGED_COURSES)] if db.one(_ANY_LINE_ITEM) else []


def scores_held(db: Db, course_id: str) -> dict[str, int]:
    """By column, the number of learners whose score the platform holds."""
    return dict(db.all(_HELD, course=course_id))


def score_changes(db: Db, course_id: str, limit: int) -> list[Row]:
    return db.all(_CHANGES_IN_COURSE, course=course_id, limit=limit)
