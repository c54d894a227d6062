"""A daily reminder, at the learner's own hour, on days when work is due."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from urllib.parse import quote
from zoneinfo import ZoneInfo

from drillbook.accounts import Caller
from drillbook.accounts.mailbox import settings
from drillbook.accounts.paging import pieces
from drillbook.accounts.service import Service
from drillbook.activities import due
from drillbook.contracts.mail import MailSettings, ReminderChange
from drillbook.contracts.progress import Today
from drillbook.errors import Conflict, NotFound, Unavailable
from drillbook.mail import smtp
from drillbook.store import Db, Row, mailboxes
from drillbook.store.outbox import Message
from drillbook.store.people import enrolments
from drillbook.store.tables.mailboxes import mailbox

KIND = "reminder"
LATE_HOURS = 4
"""After a server was down, a reminder later than this is dropped."""
DUE_WITHIN = 2 * 86_400
_PAUSE = 30


def change(db: Db, caller: Caller, wanted: ReminderChange) -> MailSettings:
    own, hour = mailboxes.of_account(db, caller.id), wanted.reminder_hour
    if own is None and hour is not None:
        raise Conflict("Confirm your email address first.")
    db.update(mailbox, {"account_id": caller.id}, reminder_hour=hour)
    local = datetime.fromtimestamp(caller.now, ZoneInfo(caller.zone))
    if hour is not None and local.hour >= hour:  # the first one comes tomorrow
        db.update(mailbox, {"account_id": caller.id}, reminded_day=local.toordinal())
    return settings(db, caller)


def unsubscribe(db: Db, secret: str) -> None:
    if not db.update(mailbox, {"unsubscribe": secret}, reminder_hour=None):
        raise NotFound("This link belongs to no account. Reminders are set under Settings.")


async def keep_reminding(service: Service) -> None:
    """Runs until it is cancelled."""
    while service.settings.smtp_url:
        with suppress(Unavailable):  # the database has logged it
            await queue_all(service)
        await asyncio.sleep(_PAUSE)


async def queue_all(service: Service) -> None:
    now = service.clock()
    for piece in pieces(await service.database.read(_whose_hour_has_come, now), 50):
        await service.database.write(_queue, piece, now)


def _whose_hour_has_come(db: Db, now: float) -> list[tuple[Row, int]]:
    return [
        (row, local.toordinal())
        for row in mailboxes.with_reminders(db)
        for local in [datetime.fromtimestamp(now, ZoneInfo(row.zone))]
        if 0 <= local.hour - row.reminder_hour < LATE_HOURS
        and local.toordinal() != row.reminded_day
    ]


def _queue(db: Db, wanted: list[tuple[Row, int]], now: float) -> None:
    for row, day in wanted:
        # Of several servers, only one finds the day unchanged.
        unchanged = {"account_id": row.account_id, "reminded_day": row.reminded_day}
        if db.update(mailbox, unchanged, reminded_day=day):
            smtp.post(db, KIND, row.account_id, now, seconds=LATE_HOURS * 3600, replace=True)


def write(db: Db, message: Message, site: str, now: float) -> smtp.Letter | None:
    holder = mailboxes.of_account(db, int(message.key))
    if holder is None or holder.reminder_hour is None:
        return None
    caller, blocks = Caller(holder.account_id, holder.name, holder.zone, False, now), []
    for own in enrolments(db, caller.id):
        if own.archived_at is None:
            lines = list(_work(due.today(db, caller, own.course_id), caller))
            address = f"{site}/courses/{quote(own.course_id)}"
            blocks += ["\n".join([own.title, *lines, address])] if lines else []
    if not blocks:
        return None
    stop = f"{site}/unsubscribe/{holder.unsubscribe}"
    text = "\n\n".join([f"Hello {holder.name},", *blocks, f"To stop these reminders: {stop}\n"])
    return smtp.Letter(holder.address, "Work is due on Drillbook", text, stop)


def _work(today: Today, caller: Caller) -> Iterator[str]:
    for entry in today.due:
        if entry.kind == "reviews":
            yield f"- Reviews today: {entry.left}"
        elif entry.at.timestamp() <= caller.now + DUE_WITHIN:
            local = entry.at.astimezone(ZoneInfo(caller.zone))
            yield f"- {entry.title}, by {local:%a %d %b, %H:%M %Z}"
