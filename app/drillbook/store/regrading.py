"""Queries on all the attempts of one item."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import BindParameter, bindparam, select

from drillbook.store.attempts import ATTEMPTS, AttemptRow, LogEntry
from drillbook.store.connection import Db, Query
from drillbook.store.tables.attempts import answer, attempt
from drillbook.store.tables.people import enrolment

_IDS: BindParameter[Sequence[int]] = bindparam("ids", expanding=True)
_OF_ITEM = Query(
    select(attempt.c.id)
    .where(attempt.c.item_id == bindparam("item"))
    .order_by(attempt.c.enrolment_id, attempt.c.id)
)
_ATTEMPTS = Query(
    ATTEMPTS.where(attempt.c.id.in_(_IDS)).order_by(attempt.c.enrolment_id, attempt.c.id),
    AttemptRow,
)
_LOGS = Query(
    select(answer).where(answer.c.attempt_id.in_(_IDS)).order_by(answer.c.number), LogEntry
)
_NAMES = Query(select(enrolment.c.id, enrolment.c.name).where(enrolment.c.id.in_(_IDS)))


def attempt_ids(db: Db, item_id: int) -> list[int]:
    """Each learner's together."""
    return [row.id for row in db.all(_OF_ITEM, item=item_id)]


def attempts(db: Db, ids: Sequence[int]) -> list[AttemptRow]:
    return db.all(_ATTEMPTS, ids=ids)


def logs(db: Db, ids: Sequence[int]) -> dict[int, list[LogEntry]]:
    found = defaultdict(list)
    for entry in db.all(_LOGS, ids=ids):
        found[entry.attempt_id].append(entry)
    return found


def names(db: Db, enrolment_ids: Sequence[int]) -> dict[int, str]:
    return dict(db.all(_NAMES, ids=enrolment_ids))
