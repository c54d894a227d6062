"""The pages of a server that sends mail: invitations, a forgotten password, and reminders."""

from fastapi import Depends, Request, Response

from drillbook.accounts import mailbox
from drillbook.contracts.mail import ReminderChange
from drillbook.errors import BadInput, Conflict, Forbidden, Throttled
from drillbook.mail import invitations, recovery, reminders, smtp
from drillbook.web import sessions
from drillbook.web.course_request import InCourse
from drillbook.web.rendering import page, refused
from drillbook.web.routing import Fields, SignedIn, Store, page_router, see_other, validated


async def _available(request: Request) -> None:
    smtp.check_available(sessions.service(request))


router = page_router()
router.dependencies.append(Depends(_available))


@router.get("/forgot")
async def forgot_form(request: Request) -> Response:
    sessions.check_passwords_are_on(request)
    return await page(request, "mail/forgot.html")


@router.post("/forgot")
async def forgot(request: Request, database: Store, form: Fields) -> Response:
    sessions.check_passwords_are_on(request)
    client, now = sessions.client_address(request), sessions.service(request).clock()
    try:
        await database.write(recovery.forgot, form.get("name", "")[:300], client, now)
    except Throttled as error:
        return await refused(request, "mail/forgot.html", error)
    return await page(request, "mail/forgot.html", asked=True)


@router.get("/settings/mail")
async def show_settings(request: Request, caller: SignedIn, database: Store) -> Response:
    mail = await database.peek(mailbox.settings, caller)
    return await page(request, "mail/settings.html", mail=mail)


@router.post("/settings/mail")
async def change_settings(
    request: Request, caller: SignedIn, database: Store, form: Fields
) -> Response:
    try:
        if "reminder_hour" in form:
            wanted = validated(ReminderChange, reminder_hour=form["reminder_hour"] or None)
            await database.write(reminders.change, caller, wanted)
            return see_other(request, "/settings/mail", "Your reminder is saved.")
        address = await recovery.ask_to_confirm(database, caller, form.get("password", ""))
        return see_other(request, "/settings/mail", f"A link is on its way to {address}.")
    except (BadInput, Conflict, Forbidden, Throttled) as error:
        mail = await database.peek(mailbox.settings, caller)
        return await refused(request, "mail/settings.html", error, mail=mail)


# Mail scanners follow links, so opening one only shows a button.
@router.get("/confirm-address/{secret}")
async def confirm_form(request: Request, database: Store, secret: str) -> Response:
    now = sessions.service(request).clock()
    _, address = await database.peek(recovery.address_to_confirm, secret, now)
    return await page(request, "mail/confirm.html", address=address)


@router.post("/confirm-address/{secret}")
async def confirm(request: Request, database: Store, secret: str) -> Response:
    await database.write(recovery.confirm, secret, sessions.service(request).clock())
    return await page(request, "mail/confirm.html", done=True)


@router.get("/unsubscribe/{secret}")
async def unsubscribe_form(request: Request, secret: str) -> Response:
    return await page(request, "mail/unsubscribe.html")


@router.post("/unsubscribe/{secret}")
async def unsubscribe(request: Request, database: Store, secret: str) -> Response:
    await database.write(reminders.unsubscribe, secret)
    return await page(request, "mail/unsubscribe.html", done=True)


@router.get("/courses/{course_id}/teach/mail")
async def show_invitations(here: InCourse) -> Response:
    mailed = await here.read(invitations.status)
    return await here.page("mail/invitations.html", mailed=mailed)


@router.post("/courses/{course_id}/teach/mail")
async def send_invitations(here: InCourse) -> Response:
    await here.call(invitations.send_all)
    return here.see_other(here.url("teach", "mail"))
