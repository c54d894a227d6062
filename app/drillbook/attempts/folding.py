"""Merges the contributions of recent reviews into the course's model, in the background."""

import asyncio
import logging

from drillbook.accounts.access import lock_course
from drillbook.errors import Unavailable
from drillbook.store import Database, Db, snapshots

_LOOK_SECONDS = 1.0

log = logging.getLogger("drillbook")


async def keep_folding(database: Database) -> None:
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        try:
            await fold_due(database)
        except Unavailable:
            pass  # already logged, and the contributions keep
        except Exception:
            log.exception("Reviews could not be folded into their course's snapshot")


async def fold_due(database: Database) -> None:
    for course_id in await database.peek(snapshots.due):
        await database.write(fold, course_id)


def fold(db: Db, course_id: str) -> None:
    lock_course(db, course_id)
    snapshots.fold(db, course_id, snapshots.new_id())
