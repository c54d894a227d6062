"""Variants for practice. Those of a costly item are drawn and stored once, and learners share them.

A learner is given one whose wording they have not met. When the pool has none, one is drawn for
them and joins it. Beside that, a server has workers grow the pools that are in demand.
"""

import asyncio
import logging
import math
import random
from collections import Counter
from collections.abc import Collection
from weakref import WeakKeyDictionary

from drillbook.content.variants.unseen import draw_unmet
from drillbook.store import Database, Db, pools
from drillbook.store.catalogue import parsed
from drillbook.store.pools import NewVariant, Pool
from drillbook.workers import in_worker

_LEAST, _MOST = 3, 64
"""Bounds on the size that demand alone gives a pool."""
_PAUSE = 0.5
_POOLS_AT_ONCE = 32

log = logging.getLogger("drillbook")


class Demand:
    """How often this server has been asked for a variant from each pool."""

    def __init__(self) -> None:
        self._asked = Counter[Pool]()
        self.short: dict[Pool, tuple[str, int]] = {}
        """The pools that are too small: each with its item's YAML, and the size that it needs."""

    def note(self, pool: Pool, item_text: str, size: int) -> None:
        """A pool grows as the root of its use, so that ever fewer answers cost a draw."""
        self._asked[pool] += 1
        wanted = min(_MOST, max(_LEAST, math.isqrt(self._asked[pool])))
        if size < wanted and self._asked[pool] > 1:
            self.short[pool] = item_text, wanted


_DEMANDS: WeakKeyDictionary[Database, Demand] = WeakKeyDictionary()


def demand(database: Database) -> Demand:
    return _DEMANDS.get(database) or _DEMANDS.setdefault(database, Demand())


class Stock:
    """The variants in a pool, as seen for one learner."""

    def __init__(self, db: Db, pool: Pool, member_id: int) -> None:
        self.rows = pools.rows(db, pool)
        self._met = pools.met(db, member_id, pool.item_id) if self.rows else set()
        self.wordings_met = {row.wording for row in self.rows if row.id in self._met}
        self.exhausted = any(row.exhausted for row in self.rows)

    def choose(self) -> int | None:
        """Once the item has no new wording, one with its options in another order will do."""
        fit = [row.id for row in self.rows if row.wording not in self.wordings_met]
        if not fit and self.exhausted:
            fit = [row.id for row in self.rows if row.id not in self._met]
        return random.choice(fit) if fit else None


def draw_one(item_text: str, met: Collection[str] = ()) -> NewVariant:
    variant, exhausted = draw_unmet(parsed(item_text), met)
    return NewVariant(variant.wording(), exhausted, variant.dump())


def _draw_some(orders: list[tuple[str, int]]) -> list[list[NewVariant]]:
    """For a worker: so many variants of each item. One that fails is left to those who ask."""
    batches: list[list[NewVariant]] = []
    for item_text, count in orders:
        try:
            batches.append([draw_one(item_text) for _ in range(count)])
        except Exception:
            batches.append([])
    return batches


async def grow(database: Database) -> bool:
    """Draws for some of the pools that are too small, and says whether there were any."""
    short = demand(database).short
    taken = {pool: short[pool] for pool in [*short][:_POOLS_AT_ONCE]}

    def read(db: Db) -> list[tuple[str, int]]:
        return [(text, size - pools.size(db, pool)) for pool, (text, size) in taken.items()]

    def store(db: Db, batches: list[list[NewVariant]]) -> None:
        for pool, batch in zip(taken, batches, strict=True):
            for drawn in batch:
                pools.add(db, pool, drawn)

    try:
        if taken:
            await database.write(store, await in_worker(_draw_some, await database.peek(read)))
    finally:
        for pool in taken:
            del short[pool]
    return bool(taken)


async def keep_growing(database: Database) -> None:
    """Runs until it is cancelled. It only adds variety and spares a wait."""
    while True:
        try:
            await grow(database)
        except Exception as error:
            log.warning("Drawing variants ahead failed: %s", type(error).__name__)
        await asyncio.sleep(_PAUSE)
