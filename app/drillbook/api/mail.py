"""Invitations by mail, and the caller's own address and reminder."""

from fastapi import Depends

from drillbook.accounts import mailbox
from drillbook.api.routing import Bearer, Running, Store, api_router
from drillbook.contracts import mail as wire
from drillbook.contracts.accounts import Confirmation
from drillbook.mail import invitations, recovery, reminders, smtp


async def _available(_: Bearer, service: Running) -> None:
    smtp.check_available(service)


router = api_router("Mail")
router.dependencies.append(Depends(_available))


@router.get("/me/mail")
async def mail_settings(caller: Bearer, database: Store) -> wire.MailSettings:
    """Your address and your reminder. All these routes give 404 where the server sends no mail."""
    return await database.peek(mailbox.settings, caller)


@router.put("/me/mail")
async def set_reminder(
    caller: Bearer, database: Store, body: wire.ReminderChange
) -> wire.MailSettings:
    """Turns the daily reminder on or off. It needs a confirmed address."""
    return await database.write(reminders.change, caller, body)


@router.post("/me/mail/confirmation", status_code=204)
async def confirm_address(caller: Bearer, database: Store, body: Confirmation) -> None:
    """Sends the link that confirms your address."""
    await recovery.ask_to_confirm(database, caller, body.password)


@router.get("/courses/{course}/invitations/mail")
async def mailed_invitations(
    caller: Bearer, database: Store, course: str
) -> wire.MailedInvitations:
    """How many invitations were sent, and those that wait or have failed."""
    return await database.read(invitations.status, caller, course)


@router.post("/courses/{course}/invitations/mail")
async def mail_invitations(caller: Bearer, database: Store, course: str) -> wire.MailedInvitations:
    """Invites every member who has an address and has not come in."""
    return await invitations.send_all(database, caller, course)
