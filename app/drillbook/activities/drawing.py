"""Drawing the variants of assessed work, in workers, and where possible before the start.

A quiz has a pool for each item, apart from practice's. Each variant in it is dealt once until the
pool is full, and only then again. Those who sit at other times have other pools, so that what one
sitting has seen tells nothing of the next.
"""

import asyncio
import os
import random
from collections import Counter
from typing import NamedTuple
from weakref import WeakValueDictionary

from drillbook.content import Variant
from drillbook.store import Database, Db, activities, pools
from drillbook.store.activities import ActivityRow
from drillbook.store.catalogue import Catalogue, catalogue, current_catalogue
from drillbook.store.people import Member
from drillbook.store.pools import NewVariant, Pool, Pooled
from drillbook.study.pools import draw_one
from drillbook.workers import in_worker

POOL_SIZE = 64
"""In a larger class, two learners share a question's variant with a chance of 1 in this."""
_REMEMBERED = 100
"""Of the learner's latest attempts at an item, so many are not drawn again."""
_AHEAD_AT_ONCE = 8
"""Variants of each item that are drawn ahead in one go."""
_WORKERS = min(os.cpu_count() or 1, 4)
_STARTS_AT_ONCE = 8


class Order(NamedTuple):
    """An item that is to be drawn for one learner."""

    item_id: int
    revision: int
    source: str
    met: set[str]
    """The wordings that they have seen."""


class PoolBatch(NamedTuple):
    """Variants that are to be added to a pool."""

    pool: Pool
    source: str
    wanted: int


def _wordings_met(db: Db, member: Member, item_id: int) -> set[str]:
    rows = activities.variants_met(db, member.id, item_id, _REMEMBERED)
    return {wording or Variant.load(own).wording() for wording, own in rows}


def orders(db: Db, member: Member, item_ids: list[int]) -> list[Order]:
    course = catalogue(db, member.course_id, member.version)
    return [
        Order(id, revision, course.source(db, id, revision), _wordings_met(db, member, id))
        for id, revision in ((id, course.by_id[id].revision) for id in item_ids)
    ]


def draw_orders(wanted: list[Order]) -> dict[tuple[int, int], str]:
    """For a worker. By item and revision."""
    return {(o.item_id, o.revision): draw_one(o.source, o.met).variant for o in wanted}


def draw_try(order: Order, earlier: list[str]) -> str:
    """For a worker. If the learner has met every variant, it avoids those of the earlier tries."""
    drawn, tried = draw_one(order.source, order.met), {Variant.load(v).wording() for v in earlier}
    return (draw_one(order.source, tried) if drawn.wording in tried else drawn).variant


def pools_of(course: Catalogue, quiz: ActivityRow) -> list[Pool]:
    """`quiz` has a learner's own times."""
    name = f"quiz {quiz.id} {quiz.opens:.0f} {quiz.closes:.0f}"
    return [Pool(id, course.by_id[id].revision, name) for id in quiz.item_ids]


Full = dict[Pool, list[Pooled]]
"""Pools in which every variant has been dealt and no more will be drawn, with all their rows."""


class PoolPick(NamedTuple):
    """The pooled variants that are picked for one learner's paper."""

    found: dict[int, Pooled]
    """By item."""
    empty: list[Pool]
    """Those with room that have nothing left to deal."""
    all_met: list[int]
    """The items to draw for this learner alone."""
    full: Full
    """Those that were not yet known to be full."""


def choose(db: Db, member: Member, quiz: ActivityRow, full: Full) -> PoolPick:
    choice = _choose(db, member, quiz, full)
    if db.locks and not all(row.dealt for row in choice.found.values()):
        db.lock(f"deal {quiz.id}")  # or two who start together could be dealt the same
        return _choose(db, member, quiz, full)
    return choice


def _choose(db: Db, member: Member, quiz: ActivityRow, full: Full) -> PoolPick:
    course, choice = catalogue(db, member.course_id, member.version), PoolPick({}, [], [], {})
    # After a release, one learner's solutions may show while another is still to start.
    if course.timetable.activities[quiz.id].state != "set":
        return choice._replace(all_met=quiz.item_ids)
    for pool in pools_of(course, quiz):
        rows = full.get(pool) or pools.rows(db, pool)
        left = [] if pool in full else [row for row in rows if not row.dealt]
        if not left and len(rows) < POOL_SIZE:
            choice.empty.append(pool)
            continue
        if not left and pool not in full:
            choice.full[pool] = rows
        met = _wordings_met(db, member, pool.item_id)
        unmet = [row for row in left or rows if row.wording not in met] if met else left or rows
        # One who has met every variant of a full pool has met all that the item has.
        if unmet or not left or left[0].exhausted:
            choice.found[pool.item_id] = random.choice(unmet or left or rows)
        else:
            choice.all_met.append(pool.item_id)
    return choice


def _batches(db: Db, course: Catalogue, of: list[Pool], learners: int) -> list[PoolBatch]:
    """What the pools lack, for so many more learners."""
    counts = (min(learners - pools.undealt(db, p), POOL_SIZE - pools.size(db, p)) for p in of)
    return [
        PoolBatch(pool, course.source(db, pool.item_id, pool.revision), count)
        for pool, count in zip(of, counts, strict=True)
        if count > 0
    ]


def _draw_batches(batches: list[PoolBatch]) -> list[tuple[Pool, NewVariant]]:
    """For a worker."""
    return [(each.pool, draw_one(each.source)) for each in batches for _ in range(each.wanted)]


def _store(db: Db, drawn: list[tuple[Pool, NewVariant]]) -> None:
    for pool, variant in drawn:
        pools.add(db, pool, variant)


class Crowd:
    """Learners who are starting one quiz together."""

    def __init__(self) -> None:
        self.starting = asyncio.Semaphore(_STARTS_AT_ONCE)
        """Clocks start a few at a time, or all would be running while the pages queue."""
        self.full: Full = {}
        self._filling = asyncio.Lock()
        self._waiting = Counter[str]()

    async def fill(self, database: Database, course_id: str, empty: list[Pool]) -> None:
        """Draws for all who are waiting for these pools, unless one of them has done so."""
        name = empty[0].name

        def read(db: Db) -> list[PoolBatch]:
            still = [pool for pool in empty if not pools.undealt(db, pool)]
            return _batches(db, current_catalogue(db, course_id), still, self._waiting[name])

        self._waiting[name] += 1
        try:
            async with self._filling:
                if batches := await database.peek(read):
                    jobs = (in_worker(_draw_batches, part, exam=True) for part in _split(batches))
                    drawn = await asyncio.gather(*jobs)
                    await database.write(_store, [each for part in drawn for each in part])
        finally:
            self._waiting[name] -= 1


def _split(batches: list[PoolBatch]) -> list[list[PoolBatch]]:
    """Each worker gets a share of every item, since items differ in cost."""
    shares = (
        [each._replace(wanted=n) for each in batches if (n := len(range(i, each.wanted, _WORKERS)))]
        for i in range(_WORKERS)
    )
    return [share for share in shares if share]


CROWDS: WeakValueDictionary[tuple[Database, int], Crowd] = WeakValueDictionary()
"""By quiz, for as long as someone is starting it."""


async def draw_ahead(database: Database, quiz: ActivityRow, now: float) -> bool:
    """Draws a few of the variants that the class still lacks, and says whether there were any."""

    def read(db: Db) -> list[PoolBatch]:
        course = current_catalogue(db, quiz.course_id)
        unstarted = activities.unstarted(db, quiz)
        sittings = Counter(course.timetable.for_member(quiz, *each) for each in unstarted)
        for own, learners in sittings.items():
            lacking = _batches(db, course, pools_of(course, own), learners)
            if lacking and now < own.closes:
                return [each._replace(wanted=min(each.wanted, _AHEAD_AT_ONCE)) for each in lacking]
        return []

    if (database, quiz.id) in CROWDS:  # it would draw what the crowd is drawing
        return False
    if batches := await database.read(read):
        await database.write(_store, await in_worker(_draw_batches, batches))
    return bool(batches)
