"""Keeping count of each learner's days of practice, away from the path of a review.

A reader takes the stored tally and counts what has come since, so it is always up to date. Each
server stores the tallies every few minutes, which keeps that remainder short.
"""

import asyncio
import json
import logging
from collections.abc import Callable
from datetime import date

from drillbook.accounts import access
from drillbook.accounts.paging import pieces
from drillbook.contracts.gradebook import PracticeGoal
from drillbook.reports.gradebook import practice_days
from drillbook.reports.gradebook.practice_days import Count
from drillbook.scheduling.days import day_of, start_of
from drillbook.store import Database, Db, gradebook, practice
from drillbook.store.catalogue import current_catalogue
from drillbook.store.practice import PracticeTally
from drillbook.store.tables.gradebook import practice_goal, practice_tally

_PAUSE = 180
_SETTLED = 120
"""Seconds. An answer is stored a little after its time, so the latest are read once more."""
_LEARNERS_AT_ONCE = 20

log = logging.getLogger("drillbook")


def goal_of(db: Db, course_id: str) -> PracticeGoal | None:
    if (row := db.get(practice_goal, course_id=course_id)) is None:
        return None
    columns = row._asdict() | {"breaks": json.loads(row.breaks)}
    del columns["course_id"]
    return PracticeGoal(**columns)


def first_day(goal: PracticeGoal) -> int:
    """A goal is stored with its start."""
    return (goal.start or date.min).toordinal()


def recount(db: Db, tally: PracticeTally, goal: PracticeGoal, zone: str) -> Count:
    """Reads the answers from the start of the last day that the tally has counted."""
    since = start_of(day_of(tally.counted_to, zone), zone) if tally.counted_to else 0.0
    answers = practice.sent_since(db, tally.member_id, since)
    return practice_days.count(dict(json.loads(tally.days)), answers, goal, zone)


def earned(db: Db, tally: PracticeTally, goal: PracticeGoal, zone: str) -> dict[int, float]:
    return recount(db, tally, goal, zone).earned if tally.behind else dict(json.loads(tally.days))


async def catch_up(database: Database, course_id: str, now: float) -> None:
    """Stores the course's tallies, a few learners at a time."""

    def count(
        db: Db, some: list[PracticeTally]
    ) -> tuple[PracticeGoal | None, dict[PracticeTally, Count]]:
        goal, zone = goal_of(db, course_id), current_catalogue(db, course_id).course.zone
        return goal, {tally: recount(db, tally, goal, zone) for tally in some if goal}

    def store(db: Db, goal: PracticeGoal | None, counts: dict[PracticeTally, Count]) -> None:
        access.lock_course(db, course_id)
        if goal != goal_of(db, course_id):
            return
        for tally, found in counts.items():
            stored = practice.tally(db, tally.member_id)
            if stored is None or (stored.counted_to, stored.days) != (tally.counted_to, tally.days):
                continue  # erased or counted meanwhile
            days, to = json.dumps(sorted(found.earned.items())), now - _SETTLED
            db.upsert(
                practice_tally,
                enrolment_id=tally.member_id,
                counted_to=min(tally.answered_at, to),
                days=days,
            )
            if days != tally.days:
                gradebook.note_change(db, gradebook.PRACTICE, [tally.member_id])

    behind = [tally for tally in await database.read(practice.tallies, course_id) if tally.behind]
    for some in pieces(behind, _LEARNERS_AT_ONCE):
        await database.write(store, *await database.read(count, some))


async def keep_counting(database: Database, clock: Callable[[], float]) -> None:
    """Runs until it is cancelled."""
    while True:
        try:
            for goal in await database.peek(lambda db: db.find(practice_goal)):
                await catch_up(database, goal.course_id, clock())
        except Exception as error:  # readers count for themselves meanwhile
            log.warning("Counting days of practice failed: %s", type(error).__name__)
        await asyncio.sleep(_PAUSE)
