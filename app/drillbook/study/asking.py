"""Opening attempts: choosing an item, drawing a variant, and storing what is shown."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from typing import Any, NamedTuple

from drillbook.accounts import Caller, access
from drillbook.attempts.views import Shown, load, own, view
from drillbook.content import Variant, draw
from drillbook.contracts import study as wire
from drillbook.errors import Conflict, NotFound
from drillbook.store import Database, Db, attempts
from drillbook.store.attempts import PRACTICE, Attempt
from drillbook.store.catalogue import Catalogue, Entry, catalogue, parsed
from drillbook.store.people import Member
from drillbook.store.tables.attempts import attempt as attempt_table
from drillbook.study import queue
from drillbook.study.queue import Pick

QUICK = 0.002
"""An item whose last draw took fewer seconds than this is drawn inside the transaction."""
REST = 600
"""Seconds for which an item that could not be drawn is left out."""

log = logging.getLogger("drillbook")

Chooser = Callable[[Db, Member, Catalogue], Pick | None]


class _Draw(NamedTuple):
    """A draw still to be made."""

    course: Catalogue
    pick: Pick
    text: str

    def make(self, now: float) -> Variant | None:
        entry, start = self.pick.entry, time.thread_time()
        try:
            variant = draw(parsed(self.text), new_seed())
        except Exception as error:  # whatever is wrong with one item, the others go on
            log.warning("The item %s cannot be drawn, and is left out: %s", entry.name, error)
            _failures(self.course)[entry.id] = now
            return None
        _quick(self.course)[entry.id] = time.thread_time() - start < QUICK
        return variant


def _quick(course: Catalogue) -> dict[int, bool]:
    return course.derived.setdefault("quick to draw", {})  # type: ignore[no-any-return]


def _failures(course: Catalogue) -> dict[int, float]:
    return course.derived.setdefault("failed to draw", {})  # type: ignore[no-any-return]


def new_seed() -> int:
    return secrets.randbits(63)


def undrawable(course: Catalogue, now: float) -> list[int]:
    return [id for id, failed in list(_failures(course).items()) if now < failed + REST]


def askable(course: Catalogue, entry: Entry, now: float) -> bool:
    return not (
        entry.retired or entry.id in course.reserved(now) or entry.id in undrawable(course, now)
    )


def open_attempt(
    db: Db,
    member: Member,
    pick: Pick,
    variant: Variant,
    now: float,
    *,
    slot: str | None,
    held: bool = False,
) -> Attempt:
    values: dict[str, Any] = {
        "enrolment_id": member.id,
        "item_id": pick.entry.id,
        "revision": pick.entry.revision,
        "slot": slot,
        "reason": pick.reason,
        "early": pick.early,
        "held": held,
        "opened_at": now,
        "hints": 0,
        "draft": None,
        "variant": variant.dump(),
    }
    id = db.insert(attempt_table, **values)
    return Attempt(id=id, course_id=member.course_id, **values)


async def ask(
    database: Database,
    caller: Caller,
    course_id: str,
    slot: str,
    choose: Chooser,
    note: Callable[[Db, Attempt], None] | None = None,
) -> wire.Attempt | None:
    """The attempt that waits in the slot, or else a new one of the item that `choose` picks.

    `note` is told of a new attempt in the transaction that stores it.
    """
    drawn: tuple[Pick, Variant] | None = None
    while True:
        step = await database.write(_ask, caller, course_id, slot, choose, note, drawn)
        if not isinstance(step, _Draw):
            return view(step) if step else None
        variant = await asyncio.to_thread(step.make, caller.now)
        drawn = (step.pick, variant) if variant else None


def _ask(
    db: Db,
    caller: Caller,
    course_id: str,
    slot: str,
    choose: Chooser,
    note: Callable[[Db, Attempt], None] | None,
    drawn: tuple[Pick, Variant] | None,
) -> Shown | _Draw | None:
    member = access.member(db, caller, course_id)
    course = catalogue(db, course_id, member.version)
    if waiting := attempts.in_slot(db, member.id, slot):
        if waiting.item_id not in course.reserved(caller.now):
            return load(db, waiting, member.version)
        db.update(attempt_table, {"id": waiting.id}, slot=None)
    while drawn is None:
        pick = choose(db, member, course)
        if pick is None:
            return None
        pending = _Draw(course, pick, course.source(db, pick.entry.id, pick.entry.revision))
        if not _quick(course).get(pick.entry.id):
            return pending
        if variant := pending.make(caller.now):
            drawn = pick, variant
    opened = open_attempt(db, member, *drawn, caller.now, slot=slot)
    if note:
        note(db, opened)
    return Shown(opened, drawn[1], [], course)


async def next_attempt(
    database: Database,
    caller: Caller,
    course_id: str,
    ahead: bool = False,
    topic: str | None = None,
) -> wire.Next:
    def choose(db: Db, member: Member, course: Catalogue) -> Pick | None:
        if topic is not None and topic not in course.course.topics:
            raise NotFound(f"The course has no topic {topic!r}.")
        skip = undrawable(course, caller.now)
        return queue.choose(db, member, course, caller.now, ahead=ahead, topic=topic, skip=skip)

    return wire.Next(attempt=await ask(database, caller, course_id, PRACTICE, choose))


async def another(database: Database, caller: Caller, attempt_id: int) -> wire.Attempt:
    """A new variant of the item of an answered attempt. Asking twice gives the same one."""
    _, (attempt, _, answers, _) = await database.peek(own, caller, attempt_id)
    if not answers or attempt.held:
        raise Conflict("Answer this question first.")

    def choose(db: Db, member: Member, course: Catalogue) -> Pick | None:
        entry = course.by_id[attempt.item_id]
        if not askable(course, entry, caller.now):
            return None
        return Pick(entry, "You asked for another like the last.", early=True)

    opened = await ask(database, caller, attempt.course_id, f"again:{attempt.item_id}", choose)
    if opened is None:
        raise Conflict("This item is not open for practice just now.")
    return opened
