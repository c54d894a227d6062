"""Queries for finding the account of someone who comes from outside."""

from sqlalchemy import bindparam, func, select

from drillbook.store.connection import Db, Query
from drillbook.store.tables.people import account

_WITH_ADDRESS = Query(
    select(account.c.id)
    .where(account.c.password_hash.is_(None), ~account.c.owner)
    .where(func.lower(account.c.email) == func.lower(bindparam("email")))
    .order_by(account.c.id)
)


def without_password(db: Db, email: str) -> list[int]:
    """The accounts that have this address, in any case, and no password. Never the owner's."""
    return [row.id for row in db.all(_WITH_ADDRESS, email=email)]
