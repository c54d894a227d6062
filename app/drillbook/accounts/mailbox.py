"""Confirming an email address: its owner follows a link that was sent there."""

import secrets

from drillbook.accounts import people
from drillbook.accounts.access import Caller
from drillbook.contracts.mail import MailSettings
from drillbook.store import Db, mailboxes
from drillbook.store.tables.mailboxes import mailbox


def confirm(db: Db, account_id: int, address: str) -> None:
    if not db.update(mailbox, {"account_id": account_id}, address=address):
        secret = secrets.token_hex(24)
        db.insert(mailbox, account_id=account_id, address=address, unsubscribe=secret)


def forget(db: Db, account_id: int) -> None:
    """Forgets the verified address, so that an earlier holder cannot get a reset by mail."""
    db.update(mailbox, {"account_id": account_id}, address=None)


def settings(db: Db, caller: Caller) -> MailSettings:
    own = mailboxes.of_account(db, caller.id)
    return MailSettings(
        address=people.stored(db, caller).email,
        confirmed=own is not None,
        reminder_hour=own.reminder_hour if own else None,
    )
