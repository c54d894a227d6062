"""Background work that queues messages for linked courses. Any number of servers may run it."""

import asyncio
import logging

from drillbook.accounts.paging import pieces
from drillbook.accounts.service import Service
from drillbook.errors import Unavailable
from drillbook.lti import class_list, course_links, line_items, scores, services
from drillbook.lti.course_links import CLASS_LIST, LINE_ITEMS, SCORE, Linked
from drillbook.store import Db, outbox, platforms
from drillbook.store.tables.platforms import course_link

SENDERS = {CLASS_LIST: class_list.fetch, LINE_ITEMS: line_items.fetch, SCORE: scores.send}
INTERVAL = 3600
"""Seconds between two looks at a platform's class list and line items, and at every score."""
_PAUSE = 2

log = logging.getLogger("drillbook")


async def keep_in_step(service: Service) -> None:
    """Runs until it is cancelled."""
    while True:
        try:
            await queue_all(service)
        except Unavailable:  # the database has logged it
            pass
        except Exception:
            log.exception("Keeping up with learning platforms failed")
        await asyncio.sleep(_PAUSE)


async def queue_all(service: Service) -> None:
    database, now = service.database, service.clock()
    while changed := await database.peek(platforms.courses_with_score_changes):
        for course_id in changed:
            await database.write(scores.queue_changes, course_id, now)
    for link in await database.peek(platforms.due_links, now):
        if linked := await database.write(_begin_round, link.course_id, now):
            for piece in pieces(await database.read(scores.outdated, linked, now), scores.A_WRITE):
                await database.write(scores.queue, linked, piece, now)


def _begin_round(db: Db, course_id: str, now: float) -> Linked | None:
    """None if another server has begun it."""
    linked = course_links.of_course(db, course_id)
    if linked is None or linked.link.due_at > now:
        return None
    unchanged = {"course_id": course_id, "due_at": linked.link.due_at}
    if not db.update(course_link, unchanged, due_at=now + INTERVAL):
        return None
    if linked.link.members_url:
        where = services.destination(linked.platform)
        outbox.add(
            db,
            CLASS_LIST,
            course_id,
            None,
            now,
            destination=where,
            course_id=course_id,
            replace=True,
        )
    if linked.link.line_items_url:
        line_items.queue(db, linked, now)
    return linked
