"""The scheduler's events other than new reviews, stored so that a rebuild can replay them."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import bindparam, func, select, update

from drillbook.store.attempts import ReviewRow
from drillbook.store.connection import Db, Query
from drillbook.store.people import Member
from drillbook.store.schedule import IN_COURSE
from drillbook.store.tables.attempts import review
from drillbook.store.tables.courses import course
from drillbook.store.tables.schedule import schedule_event as table

_HIGHEST = select(func.coalesce(func.max(review.c.id), 0)).scalar_subquery()
_SNAPSHOT = select(course.c.snapshot).where(course.c.id == bindparam("course")).scalar_subquery()
_PLACE = Query(
    update(table)
    .where(table.c.id == bindparam("event"))
    .values(after_review=_HIGHEST, snapshot=_SNAPSHOT)
)
_EVENTS = Query(select(table).where(table.c.enrolment_id.in_(IN_COURSE)).order_by(table.c.id))
_REVIEWS = Query(
    select(review.c.id, *(review.c[name] for name in ReviewRow._fields))
    .where(review.c.enrolment_id.in_(IN_COURSE))
    .order_by(review.c.id)
)


class Deferral(NamedTuple):
    """An answer that began to wait for its marks."""

    item_id: int
    at: float


class ReviewChange(NamedTuple):
    """A review that was regraded, or else voided."""

    review_id: int
    before: ReviewRow
    after: ReviewRow | None


class Event(NamedTuple):
    member_id: int
    after_review: int
    what: Deferral | list[ReviewChange]
    snapshot: int | None


def add(db: Db, member: Member, what: Deferral | list[ReviewChange]) -> None:
    """Call it once the reviews have been changed."""
    detail: dict[str, Any]
    if isinstance(what, Deferral):
        detail = {"kind": "deferral", "item_id": what.item_id, "at": what.at}
    else:
        changes = [
            {"id": id, "before": before._asdict(), "after": after and after._asdict()}
            for id, before, after in what
        ]
        detail = {"kind": "regrade", "changes": json.dumps(changes)}
    id = db.insert(table, enrolment_id=member.id, after_review=0, **detail)
    # Looked up once the event has its id, so that it covers the reviews before every earlier event,
    # whoever else is writing.
    db.run(_PLACE, event=id, course=member.course_id)


def of_course(db: Db, course_id: str) -> list[Event]:
    return [
        Event(
            row.enrolment_id,
            row.after_review,
            Deferral(row.item_id, row.at) if row.kind == "deferral" else _changes(row.changes),
            row.snapshot,
        )
        for row in db.all(_EVENTS, course=course_id)
    ]


def _changes(text: str) -> list[ReviewChange]:
    return [
        ReviewChange(
            row["id"],
            ReviewRow(**row["before"]),
            ReviewRow(**row["after"]) if row["after"] else None,
        )
        for row in json.loads(text)
    ]


def reviews_of_course(db: Db, course_id: str) -> Iterator[tuple[int, ReviewRow]]:
    """With their ids, in that order."""
    return ((row[0], ReviewRow(*row[1:])) for row in db.stream(_REVIEWS, course=course_id))
