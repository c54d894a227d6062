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
    states, in_all = Counter[tuple[str, str]](), 0
    for row in outbox.unsent_by_payload(db, course_id, KINDS):
        in_all += row.messages
        if row.kind == SCORE:
            states[_column_of(row, columns), row.state] += row.messages
    unsent = outbox.most_urgent(db, course_id, KINDS, MAX_LISTED)
    sent = platforms.scores_held(db, course_id)
    theirs = {row.id for row in platforms.members(db, course_id, linked.platform.issuer)}
    return Status(
        linked,
        [_column(each, columns, sent, states) for each in ours.values() if each.points],
        [_described(row, ours.get(_column_of(row, columns)), learners) for row in unsent],
        in_all - len(unsent),
        moment(linked.link.listed_at) if linked.link.listed_at else None,
        json.loads(linked.link.unmatched),
        [name for id, name in learners.items() if id not in theirs],
    )


def _column_of(message: Row, columns: dict[int, str]) -> str:
    payload = json.loads(message.payload) or {}
    return str(payload.get("wanted") or columns.get(payload.get("line_item", 0), ""))


def _column(
    resource: Resource,
    columns: dict[int, str],
    sent: dict[str, int],
    states: Counter[tuple[str, str]],
) -> ColumnStatus:
    line_items = sum(column == resource.id for column in columns.values())
    waiting, failed = (states[resource.id, state] for state in ("waiting", "failed"))
    return ColumnStatus(resource, line_items, sent.get(resource.id, 0), waiting, failed)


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
