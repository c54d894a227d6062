"""What a server does between requests: drawing papers ahead, and grading and releasing them.

This only spares people a wait. A start draws what is missing, and whatever shows marks first
grades what is left.
"""

import asyncio
import logging
from collections.abc import Callable

from drillbook.activities import drawing, grading
from drillbook.activities.policy import GRACE
from drillbook.errors import DrillbookError
from drillbook.store import Database, activities

AHEAD = 3600
"""Seconds before an opening at which drawing begins."""
_RUSH = 60
"""Seconds before a close in which nothing is graded, since a whole class is handing in."""
_PAUSE = 2
_LAG = 60
"""Seconds by which a deferred paper's release trails its end. Only a request can wait for the
answers that are still being saved, so this gives them time."""
_PAUSE_AFTER_FAILURE = 600

log = logging.getLogger("drillbook")


async def keep_up(database: Database, clock: Callable[[], float]) -> None:
    """Runs until it is cancelled. Activities take turns, so that a large one holds up no other."""
    resting: dict[int, float] = {}
    next_release = 0.0
    while True:
        now, worked = clock(), False
        try:
            found = await database.peek(activities.unreleased, now + AHEAD)
        except DrillbookError:  # the database is away, which it has logged
            found = []
        for activity in found:
            if now < resting.get(activity.id, now):
                continue
            try:
                if activity.state == "set" and now < activity.closes:
                    worked |= await drawing.draw_ahead(database, activity, now)
                if not -GRACE < activity.closes - now < _RUSH:
                    worked |= await grading.grade_some(database, activity, now)
            except Exception as error:  # the request that needs this work will report it
                log.warning("Work on activity %d failed: %s", activity.id, type(error).__name__)
                resting[activity.id] = now + _PAUSE_AFTER_FAILURE
        if now >= next_release:
            next_release = now + _LAG
            await _release_deferred(database, now - _LAG)
        await asyncio.sleep(0 if worked else _PAUSE)


async def _release_deferred(database: Database, ended_by: float) -> None:
    try:
        for course_id in await database.peek(activities.courses_with_deferred_papers):
            await grading.release_deferred(database, course_id, ended_by)
    except Exception as error:  # the request that needs this work will report it
        log.warning("Releasing deferred papers failed: %s", type(error).__name__)
