"""The calendar: the course's start, and the week or day on which each topic opens."""

from datetime import date

from fastapi import Request, Response

from drillbook.accounts.people import zones
from drillbook.authoring import calendar
from drillbook.contracts.calendar import Calendar, CalendarChange, TopicDate
from drillbook.errors import BadInput, Conflict
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Posted,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)

router = page_router("/courses/{course_id}/teach/calendar")


@router.get("")
async def show_calendar(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    current = await database.read(calendar.calendar, caller, course_id)
    if current.zone == "UTC" and not (current.start or any(t.first_day for t in current.topics)):
        current = current.model_copy(update={"zone": caller.zone})  # nothing has used UTC yet
    return await page(request, "teach/calendar.html", calendar=current, zones=_zones())


@router.post("")
async def change_calendar(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    current = await database.read(calendar.calendar, caller, course_id)
    try:
        await calendar.change(database, caller, course_id, _changes(form, current))
    except (BadInput, Conflict) as error:
        return await refused(
            request, "teach/calendar.html", error, calendar=current, zones=_zones()
        )
    here = url("courses", course_id, "teach", "calendar")
    return see_other(request, here, "The calendar is saved.")


def _zones() -> list[tuple[str, str]]:
    return [(zone, zone) for zone in zones()]


def _changes(form: Posted, current: Calendar) -> CalendarChange:
    topics = {
        topic.id: TopicDate(
            week=_week(form[f"week.{topic.id}"], topic.title),
            opens=_date(form.get(f"opens.{topic.id}", ""), topic.title),
        )
        for topic in current.topics
        if f"week.{topic.id}" in form
    }
    return validated(
        CalendarChange,
        start=_date(form.get("start", ""), "The start"),
        exam=_date(form.get("exam", ""), "The exam"),
        zone=form.get("zone", current.zone),
        topics=topics,
        revision=form.get("revision"),
    )


def _date(text: str, label: str) -> date | None:
    try:
        return date.fromisoformat(text.strip()) if text.strip() else None
    except ValueError:
        raise BadInput(f"{label}: {text[:40]!r} is no date. Write one like 2030-06-01.") from None


def _week(text: str, label: str) -> int | None:
    try:
        return int(text) if text.strip() else None
    except ValueError:
        raise BadInput(f"{label}: the week must be a whole number, not {text[:40]!r}.") from None
