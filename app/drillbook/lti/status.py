"""For an instructor: what has reached the platform, and what is waiting or has failed."""

import json
from collections import Counter
from datetime import datetime
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.contracts.base import moment
from drillbook.lti import course_links, resources
from drillbook.lti.course_links import CLASS_LIST, KINDS, SCORE, Linked
from drillbook.lti.resources import Resource
from drillbook.store import Db, Row, classroom, outbox, platforms
from drillbook.store.tables.platforms import course_link, line_item, sent_score

MAX_LISTED = 100
"""Of the messages that have not been sent."""


class ColumnStatus(NamedTuple):
    resource: Resource
    line_items: int
    sent: int
    """Learners whose score the platform holds."""
    waiting: int
    failed: int


class Unsent(NamedTuple):
    what: str
    failed: bool
    error: str
    since: datetime


class Status(NamedTuple):
    linked: Linked
    columns: list[ColumnStatus]
    unsent: list[Unsent]
    """The failed ones first."""
    more_unsent: int
    listed: datetime | None
    unmatched: list[str]
    unknown: list[str]
    """Learners of ours whom the platform does not know, and whose marks stay here."""


def of_course(db: Db, caller: Caller, course_id: str) -> Status | None:
    access.instructor(db, caller, course_id)
    linked = course_links.of_course(db, course_id)
    if linked is None:
        return None
    ours = resources.of_course(db, course_id, caller.now)
    columns = {row.id: row.column for row in db.find(line_item, course_id=course_id)}
    learners = {person.id: person.name for person in classroom.learners(db, course_id)}
    unsent = [
        (row, _column_of(row, columns))
        for kind in KINDS
        for row in outbox.unsent(db, course_id, kind)
    ]
    unsent.sort(key=lambda pair: (pair[0].state, not pair[0].error))
    states = Counter((column, row.state) for row, column in unsent if row.kind == SCORE)
    theirs = {row.id for row in platforms.members(db, course_id, linked.platform.issuer)}
    return Status(
        linked,
        [_column(db, resource, columns, states) for resource in ours.values() if resource.points],
        [_described(row, ours.get(column), learners) for row, column in unsent[:MAX_LISTED]],
        len(unsent[MAX_LISTED:]),
        moment(linked.link.listed_at) if linked.link.listed_at else None,
        json.loads(linked.link.unmatched),
        [name for id, name in learners.items() if id not in theirs],
    )


def _column_of(message: Row, columns: dict[int, str]) -> str:
    payload = json.loads(message.payload) or {}
    return str(payload.get("wanted") or columns.get(payload.get("line_item", 0), ""))


def _column(
    db: Db, resource: Resource, columns: dict[int, str], states: Counter[tuple[str, str]]
) -> ColumnStatus:
    ids = [id for id, column in columns.items() if column == resource.id]
    rows = (row for id in ids for row in db.find(sent_score, line_item_id=id))
    sent = {row.enrolment_id for row in rows if "scoreGiven" in (row.score or "")}
    waiting, failed = (states[resource.id, state] for state in ("waiting", "failed"))
    return ColumnStatus(resource, len(ids), len(sent), waiting, failed)


def _described(row: Row, resource: Resource | None, learners: dict[int, str]) -> Unsent:
    title = resource.title if resource else "a column that is gone"
    if row.kind == SCORE:
        what = f"{learners.get(row.enrolment_id, 'A former learner')}: {title}"
    elif row.kind == CLASS_LIST:
        what = "Fetching the class list"
    else:
        what = f"Adding a column for {title}" if resource else "Looking for columns"
    return Unsent(what, row.state == "failed", row.error, moment(row.created_at))


def send_again(db: Db, caller: Caller, course_id: str, everything: bool) -> None:
    """Tries now what is waiting or failed. With `everything`, what was sent goes once more."""
    access.instructor(db, caller, course_id)
    if everything:
        for item in db.find(line_item, course_id=course_id):
            db.update(sent_score, {"line_item_id": item.id}, score=None)
    db.update(course_link, {"course_id": course_id}, due_at=caller.now)
    for kind in KINDS:
        outbox.send_again(db, course_id, kind, caller.now)
