"""Opening attempts: choosing an item, drawing a variant, and storing what is shown."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from typing import NamedTuple
from weakref import WeakValueDictionary

from drillbook.accounts import Caller, access
from drillbook.attempts import daily_quota, lifecycle
from drillbook.attempts.reservations import embargoed, reserved
from drillbook.attempts.views import view
from drillbook.attempts.work import Work, load, own
from drillbook.content import Variant
from drillbook.content.variants.unseen import draw_unmet
from drillbook.content.variants.variant import is_json
from drillbook.contracts import study as wire
from drillbook.errors import Conflict, NotFound
from drillbook.store import Database, Db, attempts, pools
from drillbook.store.attempts import PRACTICE, AttemptRow, topic_slot
from drillbook.store.catalogue import Catalogue, Entry, parsed
from drillbook.store.people import Member
from drillbook.store.pools import NewVariant, Pool
from drillbook.study import queue
from drillbook.study.pools import Stock, demand
from drillbook.study.queue import Pick
from drillbook.workers import in_thread

QUICK = 0.002
"""An item whose last draw took fewer seconds than this is drawn on the event loop."""
REST = 600
"""Seconds for which an item that could not be drawn is left out."""

log = logging.getLogger("drillbook")

Chooser = Callable[[Db, Member, Catalogue], Pick | None]


class _Draws:
    """What this server has seen of drawing a course's items, by their ids."""

    def __init__(self, _course: Catalogue) -> None:
        self.quick: dict[int, bool] = {}
        self.costly: dict[int, bool] = {}
        """Large or slow, so that learners share its variants."""
        self.failed_at: dict[int, float] = {}


class _Chosen(NamedTuple):
    course: Catalogue
    pick: Pick
    item_text: str
    quick: bool
    costly: bool
    met: Collection[str] = ()
    """The wordings to avoid."""

    @property
    def pool(self) -> Pool:
        return Pool(self.pick.entry.id, self.pick.entry.revision, pools.PRACTICE)


def _chosen(course: Catalogue, pick: Pick, item_text: str) -> _Chosen:
    """An item is taken to be slow and costly until it has been drawn."""
    draws, id = course.derive(_Draws), pick.entry.id
    return _Chosen(course, pick, item_text, draws.quick.get(id, False), draws.costly.get(id, True))


class _Fresh(NamedTuple):
    variant: Variant
    text: str
    exhausted: bool
    costly: bool


_DRAWING: WeakValueDictionary[tuple[Database, Pool], asyncio.Lock] = WeakValueDictionary()
"""Held by whoever draws for a pool, since one variant may do for all who are waiting."""


def _draw(chosen: _Chosen, now: float) -> _Fresh | None:
    entry, draws = chosen.pick.entry, chosen.course.derive(_Draws)
    try:
        item, start = parsed(chosen.item_text), time.thread_time()
        variant, exhausted = draw_unmet(item, chosen.met)
    except Exception as error:  # whatever is wrong with one item, the others go on
        log.warning("The item %s cannot be drawn, and is left out: %s", entry.name, error)
        draws.failed_at[entry.id] = now
        return None
    quick = time.thread_time() - start < QUICK
    text = variant.dump()
    # One slow draw proves nothing: the first also compiles the item.
    costly = not is_json(text) or not (quick or draws.quick.get(entry.id, True))
    draws.quick[entry.id], draws.costly[entry.id] = quick, costly
    return _Fresh(variant, text, exhausted, costly)


def undrawable(course: Catalogue, now: float) -> list[int]:
    return [id for id, at in list(course.derive(_Draws).failed_at.items()) if now < at + REST]


def _in_practice(member: Member, course: Catalogue, entry: Entry, now: float) -> bool:
    shut = course.course.is_shut(entry.topic, now)
    return not (shut or entry.retired or entry.id in reserved(course, member, now))


def askable(member: Member, course: Catalogue, entry: Entry, now: float) -> bool:
    return _in_practice(member, course, entry, now) and entry.id not in undrawable(course, now)


async def ask(
    database: Database,
    caller: Caller,
    course_id: str,
    slot: str,
    choose: Chooser,
    note: Callable[[Db, AttemptRow], None] | None = None,
    *,
    in_pause: bool = True,
) -> wire.Attempt | None:
    """The attempt that waits in the slot, or else a new one of the item that `choose` picks.

    `note` is told of a new attempt in the transaction that stores it. Without `in_pause`, a learner
    who has paused is asked nothing, and the open attempt waits until they resume.
    """

    def find(db: Db) -> wire.Attempt | _Chosen | None:
        member, course = access.studied_course(db, caller, course_id)
        if member.paused and not in_pause:
            return None
        if waiting := attempts.in_slot(db, member.id, slot):
            if _in_practice(member, course, course.by_id[waiting.item_id], caller.now):
                return view(member, course, load(db, waiting), caller.now)
            lifecycle.vacate(db, member.id, slot)
        pick = choose(db, member, course)
        if pick is None:
            return None
        chosen = _chosen(course, pick, course.source(db, pick.entry.id, pick.entry.revision))
        return from_pool(db, member, chosen)

    def from_pool(db: Db, member: Member, chosen: _Chosen) -> wire.Attempt | _Chosen:
        if chosen.costly:
            stock = Stock(db, chosen.pool, member.id)
            if stock.rows:
                demand(database).note(chosen.pool, chosen.item_text, len(stock.rows))
            if id := stock.choose():
                daily_quota.charge(db, caller, 0)
                text = pools.variant(db, id)
                return store(db, member, chosen, Variant.load(text), text, id)
            chosen = chosen._replace(met=() if stock.exhausted else stock.wordings_met)
        # On a database server, a second transaction would cost more than a quick draw.
        if db.locks and chosen.quick and (fresh := _draw(chosen, caller.now)):
            return store_fresh(db, member, chosen, fresh)
        return chosen

    def store_if_unchanged(db: Db, chosen: _Chosen, fresh: _Fresh) -> wire.Attempt | None:
        member, entry = access.member(db, caller, course_id), chosen.pick.entry
        if member.version != chosen.course.version:
            # Only a change to this item counts, or a run of edits would keep everyone waiting.
            member, course = access.studied_course(db, caller, course_id)
            if course.by_id[entry.id] != entry or not askable(member, course, entry, caller.now):
                return None
            chosen = chosen._replace(course=course)
        if attempts.in_slot(db, member.id, slot):
            return None
        return store_fresh(db, member, chosen, fresh)

    def store_fresh(db: Db, member: Member, chosen: _Chosen, fresh: _Fresh) -> wire.Attempt:
        variant, text, exhausted, costly = fresh
        daily_quota.charge(db, caller, len(text))
        id = None
        if costly:
            id = pools.add(db, chosen.pool, NewVariant(variant.wording(), exhausted, text))
        return store(db, member, chosen, variant, text, id)

    def store(
        db: Db, member: Member, chosen: _Chosen, variant: Variant, text: str, pooled_id: int | None
    ) -> wire.Attempt:
        entry, reason, early, first_of = chosen.pick
        opened = lifecycle.open_attempt(
            *(db, member, entry, text, caller.now, reason, pooled_id),
            slot=slot,
            early=early,
            first_of=first_of,
        )
        if note:
            note(db, opened)
        return view(member, chosen.course, Work(opened, variant, []), caller.now)

    async def draw_and_store(chosen: _Chosen) -> wire.Attempt | None:
        now = caller.now
        fresh = _draw(chosen, now) if chosen.quick else await in_thread(_draw, chosen, now)
        return fresh and await database.write(store_if_unchanged, chosen, fresh)

    async def in_turn(chosen: _Chosen) -> wire.Attempt | None:
        turn = _DRAWING.setdefault((database, chosen.pool), asyncio.Lock())
        waited = turn.locked()
        async with turn:
            if not waited:
                return await draw_and_store(chosen)
        chosen = _chosen(chosen.course, chosen.pick, chosen.item_text)
        return None if chosen.costly else await draw_and_store(chosen)

    while isinstance(found := await database.write(find), _Chosen):
        if opened := await (in_turn(found) if found.costly else draw_and_store(found)):
            return opened
    return found


async def next_attempt(
    database: Database,
    caller: Caller,
    course_id: str,
    ahead: bool = False,
    topic: str | None = None,
) -> wire.Next:
    def choose(db: Db, member: Member, course: Catalogue) -> Pick | None:
        skip = undrawable(course, caller.now)
        return queue.choose(db, member, course, caller.now, ahead=ahead, topic=topic, skip=skip)

    slot = PRACTICE if topic is None else await database.peek(_slot_for, caller, course_id, topic)
    return wire.Next(attempt=await ask(database, caller, course_id, slot, choose, in_pause=ahead))


def _slot_for(db: Db, caller: Caller, course_id: str, topic: str) -> str:
    """A question left open in another topic keeps its place, and its draft."""
    member, course = access.studied_course(db, caller, course_id)
    if topic not in course.course.topics:
        raise NotFound(f"The course has no topic {topic!r}.")
    waiting = attempts.in_slot(db, member.id, PRACTICE)
    if waiting is None:
        taken = attempts.in_slot(db, member.id, topic_slot(topic)) is not None
    else:
        taken = course.by_id[waiting.item_id].topic != topic
    return topic_slot(topic) if taken else PRACTICE


async def another(database: Database, caller: Caller, attempt_id: int) -> wire.Attempt:
    """A new variant of the item of an answered attempt. Asking twice gives the same one."""
    member, course, (attempt, _, _) = await database.peek(own, caller, attempt_id)
    if not attempt.answered or attempt.held or embargoed(attempt, member, course, caller.now):
        raise Conflict("Answer this question first.")

    def choose(db: Db, member: Member, course: Catalogue) -> Pick | None:
        entry = course.by_id[attempt.item_id]
        if not askable(member, course, entry, caller.now):
            return None
        return Pick(entry, "You asked for another like the last.", early=True)

    opened = await ask(database, caller, attempt.course_id, f"again:{attempt.item_id}", choose)
    if opened is None:
        raise Conflict("This item is not open for practice just now.")
    return opened
