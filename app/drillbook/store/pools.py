"""Queries on pools of variants."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from drillbook.store.connection import Db, Query
from drillbook.store.tables.attempts import attempt, pooled_variant

PRACTICE = "practice"
"""The name of the pools that practice shares. Nothing that is assessed uses them."""


class Pool(NamedTuple):
    item_id: int
    revision: int
    name: str


class NewVariant(NamedTuple):
    """A variant that is ready to be stored."""

    wording: str
    exhausted: bool
    variant: str


class Pooled(NamedTuple):
    """A row of `pooled_variant`, without the variant itself."""

    id: int
    wording: str
    exhausted: bool
    dealt: bool


_row = pooled_variant.c
_IN_POOL = (
    _row.item_id == bindparam("item_id"),
    _row.revision == bindparam("revision"),
    _row.pool == bindparam("name"),
)
_ALL = Query(select(*(_row[name] for name in Pooled._fields)).where(*_IN_POOL), Pooled)
_SIZE = Query(select(func.count()).where(*_IN_POOL))
_UNDEALT = Query(select(func.count()).where(*_IN_POOL, ~_row.dealt))
_VARIANT = Query(select(_row.variant).where(_row.id == bindparam("id")))
_MET = Query(
    select(attempt.c.pooled_id).where(
        attempt.c.item_id == bindparam("item"), attempt.c.enrolment_id == bindparam("member")
    )
)


def rows(db: Db, pool: Pool) -> list[Pooled]:
    return db.all(_ALL, **pool._asdict())


def size(db: Db, pool: Pool) -> int:
    return int(db.scalar(_SIZE, **pool._asdict()))


def undealt(db: Db, pool: Pool) -> int:
    return int(db.scalar(_UNDEALT, **pool._asdict()))


def variant(db: Db, id: int) -> str:
    return str(db.scalar(_VARIANT, id=id))


def met(db: Db, member_id: int, item_id: int) -> set[int | None]:
    """The ids of the item's pooled variants that the member has been asked."""
    return {id for (id,) in db.all(_MET, member=member_id, item=item_id)}


def add(db: Db, pool: Pool, drawn: NewVariant) -> int:
    where = {"item_id": pool.item_id, "revision": pool.revision, "pool": pool.name}
    return db.insert(pooled_variant, **where, **drawn._asdict(), dealt=False)


def mark_dealt(db: Db, id: int) -> None:
    db.update(pooled_variant, {"id": id}, dealt=True)
