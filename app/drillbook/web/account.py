"""Settings: the pace of each course, the time zone, the password, tokens, and one's own data."""

from datetime import date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from fastapi import Request, Response

from drillbook.accounts import Caller, credentials, identities, passwords, people
from drillbook.attempts import account_deletion
from drillbook.contracts.accounts import (
    PasswordChange,
    ProfileChange,
    StudySettingsChange,
    TokenRequest,
)
from drillbook.errors import BadInput, Conflict, DrillbookError, Forbidden, Throttled
from drillbook.store import Database
from drillbook.study.personal_data import export
from drillbook.web import sessions
from drillbook.web.rendering import download, page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)

router = page_router()

_REFUSALS = (BadInput, Conflict, Forbidden, Throttled)


async def _context(request: Request, database: Database, caller: Caller) -> dict[str, Any]:
    return {
        "tokens": await database.peek(credentials.tokens, caller),
        "kept": (await database.read(account_deletion.preview, caller)).kept,
        "issuers": await database.peek(identities.issuers, caller.id),
        "zones": people.zones(),
        "address": sessions.site_address(request),
    }


async def _refused(
    request: Request, database: Database, caller: Caller, error: DrillbookError
) -> Response:
    context = await _context(request, database, caller)
    return await refused(request, "settings.html", error, **context)


@router.get("/settings")
async def settings(request: Request, caller: SignedIn, database: Store) -> Response:
    return await page(request, "settings.html", **await _context(request, database, caller))


@router.post("/courses/{course_id}/settings")
async def set_pace(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    try:
        wanted = validated(
            StudySettingsChange,
            daily_minutes=form.get("daily_minutes"),
            exam_date=form.get("exam_date") or None,
            paused="paused" in form,
        )
        await database.write(people.change_study_settings, caller, course_id, wanted)
        return see_other(request, "/settings", "Your pace is saved.")
    except _REFUSALS as error:
        return await _refused(request, database, caller, error)


@router.post("/courses/{course_id}/resume")
async def end_pause(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    wanted = StudySettingsChange(paused=False)
    await database.write(people.change_study_settings, caller, course_id, wanted)
    return see_other(request, url("courses", course_id))


@router.post("/settings/zone")
async def set_zone(request: Request, caller: SignedIn, database: Store, form: Fields) -> Response:
    wanted = validated(ProfileChange, zone=form.get("zone", ""))
    await database.write(people.change_profile, caller, wanted)
    return see_other(request, "/settings", "Your time zone is saved.")


@router.post("/settings/details")
async def set_details(
    request: Request, caller: SignedIn, database: Store, form: Fields
) -> Response:
    try:
        wanted = ProfileChange(username=form.get("username"), email=form.get("email"))
        await database.write(people.change_profile, caller, wanted)
        return see_other(request, "/settings", "Your details are saved.")
    except _REFUSALS as error:
        return await _refused(request, database, caller, error)


@router.post("/settings/password")
async def set_password(
    request: Request, caller: SignedIn, database: Store, form: Fields
) -> Response:
    try:
        wanted = PasswordChange(
            current=form.get("password", ""),
            new=form.get("new_password", ""),
            keep_tokens="keep_tokens" in form,
        )
        session = await passwords.change(database, caller, wanted)
        notice = "Your password is changed, and other browsers are signed out."
        return sessions.begin(request, see_other(request, "/settings", notice), session)
    except _REFUSALS as error:
        return await _refused(request, database, caller, error)


def _end_of(day: str, zone: str) -> datetime | None:
    try:
        last = time(23, 59, 59)
        return datetime.combine(date.fromisoformat(day), last, ZoneInfo(zone)) if day else None
    except ValueError:
        raise BadInput("Give the token's last day as a date, such as 2027-06-30.") from None


@router.post("/settings/tokens")
async def create_token(
    request: Request, caller: SignedIn, database: Store, form: Fields
) -> Response:
    try:
        wanted = validated(
            TokenRequest,
            label=form.get("label", "").strip(),
            scope=form.get("scope", "all"),
            course=form.get("course") or None,
            expires=_end_of(form.get("last_day", ""), caller.zone),
        )
        token = await database.write(credentials.create_token, caller, wanted)
        context = await _context(request, database, caller)
        return await page(request, "settings.html", new_token=token, **context)
    except _REFUSALS as error:
        return await _refused(request, database, caller, error)


@router.post("/settings/tokens/{id}/revoke")
async def revoke_token(request: Request, caller: SignedIn, database: Store, id: Id) -> Response:
    await database.write(credentials.revoke_token, caller, id)
    return see_other(request, "/settings", "The token is revoked.")


@router.get("/settings/data")
async def personal_data(caller: SignedIn, database: Store) -> Response:
    return download("drillbook-data.json", await export(database, caller))


@router.post("/settings/delete")
async def delete_account(
    request: Request, caller: SignedIn, database: Store, form: Fields
) -> Response:
    try:
        deletion = await account_deletion.delete(database, caller, form.get("password", ""))
        notice = "Your account and all your answers are deleted."
        if deletion.kept:
            notice = "Your account and your practice are deleted. Your courses keep your marks."
        return sessions.end(request, see_other(request, "/sign-in", notice))
    except _REFUSALS as error:
        return await _refused(request, database, caller, error)
