"""The calendar: the course's start, and the week or day on which each topic opens."""

from datetime import date

from fastapi import Response

from drillbook.accounts.people import zones
from drillbook.authoring import calendar
from drillbook.contracts.calendar import Calendar, CalendarChange, TopicDate
from drillbook.errors import BadInput, Conflict
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Posted, page_router, validated

router = page_router("/courses/{course_id}/teach/calendar")


@router.get("")
async def show_calendar(here: InCourse) -> Response:
    current = await here.read(calendar.calendar)
    if current.zone == "UTC" and not (current.start or any(t.first_day for t in current.topics)):
        current = current.model_copy(update={"zone": here.caller.zone})  # nothing has used UTC yet
    return await _page(here, current)


async def _page(here: InCourse, current: Calendar) -> Response:
    return await here.page("teach/calendar.html", calendar=current, zones=[(z, z) for z in zones()])


@router.post("")
async def change_calendar(here: InCourse, form: Fields) -> Response:
    current = await here.read(calendar.calendar)
    try:
        await here.call(calendar.change, _changes(form, current))
    except (BadInput, Conflict) as error:
        return await _page(here.refusing(error), current)
    return here.see_other(here.url("teach", "calendar"), "The calendar is saved.")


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
