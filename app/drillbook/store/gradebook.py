"""Queries on the gradebook's settings, on adjustments, and on the log of changes to marks."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import Literal

from sqlalchemy import bindparam, func, or_, select, update

from drillbook.store.attempts import Cause
from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.activities import activity, sitting, sitting_attempt
from drillbook.store.tables.attempts import attempt
from drillbook.store.tables.courses import item
from drillbook.store.tables.gradebook import (
    adjustment,
    category,
    mark_change,
    placement,
    practice_goal,
    score_change,
)
from drillbook.store.tables.people import enrolment

PRACTICE = "practice"
"""The column of credit for practice. Any other is named by its activity's id."""

_OF_COURSE = enrolment.c.course_id == bindparam("course")
_ADJUSTMENTS = Query(select(adjustment).join_from(adjustment, enrolment).where(_OF_COURSE))
_PLACEMENTS = Query(
    select(placement)
    .join_from(placement, category)
    .where(category.c.course_id == bindparam("course"))
)
_BUMP = Query(
    update(score_change)
    .where(score_change.c.enrolment_id == bindparam("member"))
    .where(score_change.c.column == bindparam("named"))
    .values(version=score_change.c.version + 1)
)
_TITLE = Query(
    select(activity.c.title)
    .select_from(sitting_attempt.join(sitting).join(activity))
    .where(sitting_attempt.c.attempt_id == bindparam("attempt"))
)

_LOGGED = mark_change.outerjoin(enrolment, enrolment.c.id == mark_change.c.enrolment_id)
_WANTED = (
    mark_change.c.course_id == bindparam("course"),
    or_(bindparam("member") == 0, mark_change.c.enrolment_id == bindparam("member")),
    or_(bindparam("section") == 0, enrolment.c.section_id == bindparam("section")),
)
_COUNT = Query(select(func.count()).select_from(_LOGGED).where(*_WANTED))
_CHANGES = Query(
    select(mark_change, enrolment.c.name.label("learner"), item.c.title.label("question"))
    .select_from(_LOGGED.outerjoin(attempt, attempt.c.id == mark_change.c.attempt_id))
    .outerjoin(item, item.c.id == attempt.c.item_id)
    .where(*_WANTED)
    .order_by(mark_change.c.id.desc())
    .limit(bindparam("limit"))
    .offset(bindparam("offset"))
)

ChangeKind = Cause | Literal["excused", "excusal-withdrawn", "extension", "settings"]


def note_change(db: Db, column: str, member_ids: Iterable[int]) -> None:
    """Every write that may change what these learners see as their score passes through here.

    The caller holds the course's lock.
    """
    for id in member_ids:
        if not db.run(_BUMP, member=id, named=column):
            db.insert(score_change, enrolment_id=id, column=column, version=1)


def log(
    db: Db,
    course_id: str,
    author_id: int,
    at: float,
    kind: ChangeKind,
    *,
    member_id: int | None = None,
    attempt_id: int | None = None,
    title: str = "",
    before: float | None = None,
    after: float | None = None,
    note: str = "",
) -> None:
    """`author_id` is an account. With an attempt, the title is that of its activity."""
    author = db.get(enrolment, account_id=author_id, course_id=course_id)
    db.insert(
        mark_change,
        course_id=course_id,
        at=at,
        author_id=author_id,
        author=author.name if author else "",
        kind=kind,
        enrolment_id=member_id,
        attempt_id=attempt_id,
        title=title or db.scalar(_TITLE, attempt=attempt_id) or "",
        before=before,
        after=after,
        note=note,
    )


def count_changes(db: Db, course_id: str, member_id: int | None, section_id: int | None) -> int:
    return int(db.scalar(_COUNT, course=course_id, member=member_id or 0, section=section_id or 0))


def changes(
    db: Db, course_id: str, member_id: int | None, section_id: int | None, skip: int, limit: int
) -> list[Row]:
    """The newest first, each with the names of its `learner` and its `question`."""
    wanted = {"course": course_id, "member": member_id or 0, "section": section_id or 0}
    return db.all(_CHANGES, **wanted, limit=limit, offset=skip)


def adjustments(db: Db, course_id: str) -> dict[tuple[int, str], Row]:
    """By member and column."""
    return {(row.enrolment_id, row.column): row for row in db.all(_ADJUSTMENTS, course=course_id)}


def excused(db: Db, member_id: int) -> set[int]:
    """The activities from which the learner is excused."""
    rows = db.find(adjustment, enrolment_id=member_id, excused=True)
    return {row.activity_id for row in rows if row.activity_id}


def placements(db: Db, course_id: str) -> dict[int, int]:
    """Category ids by activity id."""
    return dict(db.all(_PLACEMENTS, course=course_id))


def copy(db: Db, old: str, new: str, activity_ids: Mapping[int, int], shift: timedelta) -> None:
    """Gives a copy of a course the categories and the goal. `activity_ids` maps old to new."""
    placed = placements(db, old)
    for row in db.find(category, course_id=old):
        columns = row._asdict() | {"course_id": new}
        del columns["id"]
        id = db.insert(category, **columns)
        for was, now in activity_ids.items():
            if placed.get(was) == row.id:
                db.insert(placement, activity_id=now, category_id=id)
    if goal := db.get(practice_goal, course_id=old):
        start = (date.fromisoformat(goal.start) + shift).isoformat()
        db.insert(practice_goal, **goal._asdict() | {"course_id": new, "start": start})
