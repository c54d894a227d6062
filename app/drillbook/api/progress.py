"""A learner's day, gaps and activity."""

from typing import Annotated

from fastapi import Query

from drillbook.activities import due
from drillbook.api.routing import Bearer, Store, api_router
from drillbook.contracts import progress as wire
from drillbook.study import progress

router = api_router("Progress")

Days = Annotated[int, Query(ge=1, le=3660)]


@router.get("/courses/{course}/today")
async def today(course: str, caller: Bearer, database: Store) -> wire.Today:
    """What is left of your day's work, about how long it will take, and what is due when."""
    return await database.read(due.today, caller, course)


@router.get("/courses/{course}/gaps")
async def gaps(course: str, caller: Bearer, database: Store) -> wire.Gaps:
    """Your predicted recall by topic, your misconceptions, what to retest, and coming reviews."""
    return await database.read(progress.gaps, caller, course)


@router.get("/courses/{course}/coming")
async def coming(
    course: str, caller: Bearer, database: Store, days: Days = progress.COMING_DAYS
) -> list[wire.ComingDay]:
    """The reviews scheduled for today and each of the following days."""
    return await database.read(progress.coming, caller, course, days)


@router.get("/courses/{course}/activity")
async def activity(
    course: str, caller: Bearer, database: Store, days: Days = progress.ACTIVITY_DAYS
) -> wire.Activity:
    """Your answers and minutes on each of the last days."""
    return await database.read(progress.activity, caller, course, days)


@router.put("/courses/{course}/aside/{item}", status_code=204)
async def put_aside(course: str, item: str, caller: Bearer, database: Store) -> None:
    """Keeps an item out of your queue. Its history stays."""
    await database.write(progress.put_aside, caller, course, item, True)


@router.delete("/courses/{course}/aside/{item}", status_code=204)
async def bring_back(course: str, item: str, caller: Bearer, database: Store) -> None:
    """Returns an item that you put aside to your queue."""
    await database.write(progress.put_aside, caller, course, item, False)
