"""When a course's topics open."""

from drillbook.api.routing import Bearer, Store, api_router
from drillbook.authoring import calendar
from drillbook.contracts import calendar as wire

router = api_router("Calendar")


@router.get("/courses/{course}/calendar")
async def show_calendar(course: str, caller: Bearer, database: Store) -> wire.Calendar:
    """For an instructor: each topic's date, and the minutes a day that the plan asks."""
    return await database.read(calendar.calendar, caller, course)


@router.patch("/courses/{course}/calendar")
async def change_calendar(
    course: str, body: wire.CalendarChange, caller: Bearer, database: Store
) -> wire.Calendar:
    """Writes these dates into `course.yaml`, as a new revision. The rest of the file stays."""
    return await calendar.change(database, caller, course, body)
