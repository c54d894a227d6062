"""Queries on the stored replies to forms, which a second sending gets again."""

from sqlalchemy import bindparam, delete, select

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.forms import form_reply

ANONYMOUS = 0
KEPT_SECONDS = 7 * 86_400
KEPT_REPLIES = 100
"""For each account."""
ANONYMOUS_SECONDS = 600
"""Strangers cannot be counted one by one, so their replies are bounded by time alone."""

_SENDERS = form_reply.c.sender == bindparam("sender")
_BEFORE = form_reply.c.at < bindparam("before")
_FORGET_OLD = Query(delete(form_reply).where(_BEFORE))
_FORGET_SENDERS = Query(delete(form_reply).where(_SENDERS, _BEFORE))
_OLDEST_KEPT = Query(
    select(form_reply.c.at)
    .where(_SENDERS)
    .order_by(form_reply.c.at.desc())
    .offset(KEPT_REPLIES - 1)
    .limit(1)
)


def claim(db: Db, form: str, sender: int, content: str, now: float) -> Row | None:
    """The earlier sending of the same content. If there is none, this one is noted as begun."""
    db.lock(f"form {form}")
    earlier = db.get(form_reply, form=form)
    if earlier and earlier.content == content:
        return earlier
    db.upsert(form_reply, form=form, sender=sender, content=content, at=now, reply=None)
    return None


def keep(db: Db, form: str, sender: int, content: str, reply: bytes, now: float) -> None:
    db.update(form_reply, {"form": form, "content": content}, reply=reply)
    db.run(_FORGET_OLD, before=now - KEPT_SECONDS)
    if sender == ANONYMOUS:
        db.run(_FORGET_SENDERS, sender=sender, before=now - ANONYMOUS_SECONDS)
    elif oldest := db.scalar(_OLDEST_KEPT, sender=sender):
        db.run(_FORGET_SENDERS, sender=sender, before=oldest)


def release(db: Db, form: str, content: str) -> None:
    """After a refusal or a failure, the same form may be tried again."""
    db.delete(form_reply, form=form, content=content)
