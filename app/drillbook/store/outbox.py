"""The outbox. A message is added in the transaction that causes it, and sent afterwards.

It is sent at least once: a server may stop between sending it and noting that it did.
"""

import json
import secrets
from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import Double, and_, bindparam, delete, exists, func, or_, select, update

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.outbox import outbox, outbox_pause

LEASE = 120
"""Seconds after which a message that a server took, and never settled, goes to another."""
KEPT = 30 * 86_400
"""Seconds for which a sent message is remembered."""


class Message(NamedTuple):
    """What a sender is given."""

    id: int
    kind: str
    key: str
    destination: str
    payload: Any
    enrolment_id: int | None
    created_at: float
    tries: int
    """This one included."""
    lease: str


_now = bindparam("now", type_=Double)
_earlier = outbox.alias("earlier")
_IS_BEHIND = exists().where(
    _earlier.c.kind == outbox.c.kind,
    _earlier.c.key == outbox.c.key,
    _earlier.c.id < outbox.c.id,
    or_(
        _earlier.c.state == "waiting",
        and_(_earlier.c.state == "replaced", _earlier.c.due_at > _now),
    ),
)
_PAUSED = select(outbox_pause.c.destination).where(outbox_pause.c.until > _now)
_DUE = Query(
    select(outbox)
    .where(outbox.c.state == "waiting", outbox.c.due_at <= _now)
    .where(outbox.c.kind.in_(bindparam("kinds", expanding=True)))
    .where(outbox.c.destination.not_in(_PAUSED), ~_IS_BEHIND)
    .where(outbox.c.destination.not_in(bindparam("busy", expanding=True)))
    .order_by(outbox.c.due_at, outbox.c.id)
    .limit(1)
)
_OF_COURSE = (outbox.c.course_id == bindparam("course"), outbox.c.kind == bindparam("of_kind"))
_IS_UNSENT = or_(outbox.c.state == "waiting", outbox.c.state == "failed")
_RESTING = (*_OF_COURSE, _IS_UNSENT, or_(outbox.c.lease.is_(None), outbox.c.due_at <= _now))
_COUNTS = Query(select(outbox.c.state, func.count()).where(*_OF_COURSE).group_by(outbox.c.state))
_UNSENT = Query(select(outbox).where(*_OF_COURSE, _IS_UNSENT).order_by(outbox.c.state, outbox.c.id))
_OF_KINDS = (
    outbox.c.course_id == bindparam("course"),
    outbox.c.kind.in_(bindparam("kinds", expanding=True)),
    _IS_UNSENT,
)
_ALIKE = outbox.c.kind, outbox.c.state, outbox.c.payload
_BY_PAYLOAD = Query(
    select(*_ALIKE, func.count().label("messages")).where(*_OF_KINDS).group_by(*_ALIKE)
)
_MOST_URGENT = Query(
    select(outbox)
    .where(*_OF_KINDS)
    .order_by(outbox.c.state, outbox.c.error == "", outbox.c.kind, outbox.c.id)
    .limit(bindparam("limit"))
)
_SEND_AGAIN = Query(
    update(outbox).where(*_RESTING).values(state="waiting", tries=0, due_at=_now, finished_at=None)
)
_RESUME = Query(
    delete(outbox_pause).where(
        outbox_pause.c.destination.in_(select(outbox.c.destination).where(*_RESTING))
    )
)
_FORGET = Query(
    delete(outbox).where(
        outbox.c.state.in_(["sent", "replaced"]), outbox.c.due_at < bindparam("before")
    )
)


def add(
    db: Db,
    kind: str,
    key: str,
    payload: Any,
    now: float,
    *,
    destination: str,
    course_id: str | None = None,
    enrolment_id: int | None = None,
    replace: bool = False,
    expires_at: float | None = None,
) -> int:
    """With `replace`, earlier messages of this key are dropped, as this one outdates them.

    Without `expires_at`, it is tried until it is sent or refused.
    """
    db.lock("outbox")
    for earlier in db.find(outbox, kind=kind, key=key) if replace else ():
        if earlier.lease and earlier.due_at > now:  # on its way, so this one must wait for it
            db.update(outbox, {"id": earlier.id}, state="replaced")
        else:
            db.delete(outbox, id=earlier.id)
    return db.insert(
        outbox,
        kind=kind,
        key=key,
        destination=destination,
        payload=json.dumps(payload),
        course_id=course_id,
        enrolment_id=enrolment_id,
        created_at=now,
        due_at=now,
        expires_at=expires_at,
    )


def next_due(db: Db, kinds: Collection[str], busy: Collection[str], now: float) -> Row | None:
    """For a destination that is not among the `busy` ones."""
    # An empty list is expanded to a subquery whose type PostgreSQL does not take for text.
    return db.one(_DUE, kinds=["", *kinds], busy=["", *busy], now=now)


def take(db: Db, kinds: Collection[str], busy: Collection[str], now: float) -> Message | None:
    """Leases the next message that is due. The caller then settles it with one of those below."""
    db.lock("outbox")
    while row := next_due(db, kinds, busy, now):
        if row.expires_at is not None and row.expires_at <= now:
            error = row.error or "It could not be sent in time."
            db.update(
                outbox, {"id": row.id}, state="failed", error=error, lease=None, finished_at=now
            )
            continue
        leased = {"tries": row.tries + 1, "lease": secrets.token_hex(8)}
        db.update(outbox, {"id": row.id}, due_at=now + LEASE, **leased)
        values = row._asdict() | leased | {"payload": json.loads(row.payload)}
        return Message(*(values[name] for name in Message._fields))
    return None


def sent(db: Db, message: Message, now: float) -> None:
    _settle(db, message, state="sent", payload="null", error="", due_at=now, finished_at=now)
    db.run(_FORGET, before=now - KEPT)


def failed(db: Db, message: Message, error: str, now: float) -> None:
    _settle(db, message, state="failed", error=error, finished_at=now)


def postpone(db: Db, message: Message, error: str, until: float, *, pause: bool) -> None:
    """With `pause`, nothing else goes to its destination until then."""
    _settle(db, message, error=error, due_at=until)
    if pause:
        paused = db.get(outbox_pause, destination=message.destination)
        until = max(until, paused.until) if paused else until
        db.upsert(outbox_pause, destination=message.destination, until=until)


def _settle(db: Db, message: Message, **values: Any) -> None:
    db.lock("outbox")
    ours = {"id": message.id, "lease": message.lease}
    db.delete(outbox, state="replaced", **ours)
    db.update(outbox, ours, lease=None, **values)


def counts(db: Db, course_id: str, kind: str) -> dict[str, int]:
    """How many of a course's messages are in each state."""
    return dict(db.all(_COUNTS, course=course_id, of_kind=kind))


def unsent(db: Db, course_id: str, kind: str) -> list[Row]:
    """Those that failed, and then those that wait."""
    return db.all(_UNSENT, course=course_id, of_kind=kind)


def unsent_by_payload(db: Db, course_id: str, kinds: Collection[str]) -> list[Row]:
    """How many `messages` there are with each `kind`, `state` and `payload`."""
    return db.all(_BY_PAYLOAD, course=course_id, kinds=[*kinds])


def most_urgent(db: Db, course_id: str, kinds: Collection[str], limit: int) -> list[Row]:
    """Of the unsent: those that failed, then those that wait after an error, then the others."""
    return db.all(_MOST_URGENT, course=course_id, kinds=[*kinds], limit=limit)


def send_again(db: Db, course_id: str, kind: str, now: float) -> int:
    """Makes what has failed or is waiting due now, and counts it."""
    db.lock("outbox")
    db.run(_RESUME, course=course_id, of_kind=kind, now=now)
    return db.run(_SEND_AGAIN, course=course_id, of_kind=kind, now=now)
