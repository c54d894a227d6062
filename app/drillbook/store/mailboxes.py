"""Queries on the addresses that their holders have confirmed."""

from sqlalchemy import bindparam, func, or_, select

from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.mailboxes import mailbox
from drillbook.store.tables.people import account

_CONFIRMED = (
    select(mailbox, account.c.name, account.c.username, account.c.zone)
    .join_from(mailbox, account)
    .where(mailbox.c.address == account.c.email)
)
_OF_ACCOUNT = Query(_CONFIRMED.where(account.c.id == bindparam("id")))
_NAMED = Query(
    _CONFIRMED.where(
        or_(
            account.c.username_key == bindparam("key"),
            func.lower(account.c.email) == func.lower(bindparam("address")),
        )
    ).limit(10)
)
_REMINDED = Query(_CONFIRMED.where(mailbox.c.reminder_hour.is_not(None)))


def of_account(db: Db, account_id: int) -> Row | None:
    return db.one(_OF_ACCOUNT, id=account_id)


def named(db: Db, username_key: str, address: str) -> list[Row]:
    return db.all(_NAMED, key=username_key, address=address)


def with_reminders(db: Db) -> list[Row]:
    return db.all(_REMINDED)
