"""Drawing a learner's variants for a paper, in workers, and where possible before the start."""

import asyncio
import json
import os
import secrets
import time
from collections import defaultdict
from typing import NamedTuple
from weakref import WeakValueDictionary

from drillbook.accounts import access
from drillbook.content import Variant, draw
from drillbook.errors import BadInput
from drillbook.store import Database, Db, activities
from drillbook.store.activities import Activity
from drillbook.store.catalogue import catalogue, parsed
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables.activities import drawn_paper
from drillbook.study.asking import new_seed
from drillbook.workers import in_worker

_DRAWS = 20
"""Tries at a variant that the learner has not met."""
_REMEMBERED = 500
"""Of the learner's latest attempts at an activity's items, so many are not drawn again."""
_PAPERS_AT_ONCE = 4
SLOW_DRAW = 0.005
"""Seconds of processor time."""
SHARED_VARIANTS = 30
"""A crowd that is kept waiting shares so many variants of an item that is slow to draw."""

Drawn = dict[int, tuple[int, str]]
"""By item id: the revision, and the variant as it is stored."""


class Order(NamedTuple):
    """An item that is to be drawn."""

    item_id: int
    revision: int
    source: str
    met: list[str]
    """Stored variants that the learner has seen."""
    spare: str | None = None
    """A stored variant to take instead of drawing, unless the learner has met it."""


def wording(variant: Variant) -> str:
    parts = (part.prompt for part in variant.parts)
    return "\n".join([variant.prompt, *parts, *variant.data.values()])


def _unmet_variant(order: Order) -> Variant:
    """Or one that was met, if the item seems to have no other."""
    item, met = parsed(order.source), {wording(Variant.load(stored)) for stored in order.met}
    if order.spare and wording(spare := Variant.load(order.spare)) not in met:
        return spare
    variant, failure = None, None
    for _ in range(_DRAWS):
        try:
            variant = draw(item, new_seed())
        except BadInput as error:
            failure = error
            continue
        if not item.params or wording(variant) not in met:
            break
    if variant is None:
        raise BadInput(f"The item {item.id} cannot be drawn: {failure}")
    return variant


def draw_papers(papers: list[list[Order]]) -> list[Drawn]:
    """For a worker."""
    return [{o.item_id: (o.revision, _unmet_variant(o).dump()) for o in paper} for paper in papers]


def draw_try(order: Order, earlier: list[str]) -> str:
    """For a worker. If the learner has met every variant, it avoids those of the earlier tries."""
    variant = _unmet_variant(order)
    if wording(variant) in {wording(Variant.load(stored)) for stored in earlier}:
        variant = _unmet_variant(order._replace(met=earlier))
    return variant.dump()


def _draw_timed(paper: list[Order]) -> list[tuple[str, float]]:
    """For a worker: each variant, with the processor time that it took."""
    timed = []
    for order in paper:
        start = time.process_time()
        timed.append((_unmet_variant(order).dump(), time.process_time() - start))
    return timed


class Crowd:
    """Learners who are waiting together for papers of one activity."""

    def __init__(self) -> None:
        self.starting = asyncio.Semaphore(_PAPERS_AT_ONCE)
        """Clocks start a few at a time, or all would be running while the pages queue."""
        self._drawing = asyncio.Semaphore(min(os.cpu_count() or 1, _PAPERS_AT_ONCE))
        self._slow: dict[tuple[int, int], list[str]] = defaultdict(list)

    async def draw(self, paper: list[Order]) -> Drawn:
        async with self._drawing:
            slow = [self._slow[order.item_id, order.revision] for order in paper]
            paper = [
                order._replace(spare=secrets.choice(some))
                if len(some) >= SHARED_VARIANTS
                else order
                for order, some in zip(paper, slow, strict=True)
            ]
            timed = await in_worker(_draw_timed, paper, exam=True)
        drawn = {}
        for order, some, (variant, seconds) in zip(paper, slow, timed, strict=True):
            drawn[order.item_id] = order.revision, variant
            if seconds >= SLOW_DRAW and not order.spare:
                some.append(variant)
        return drawn


CROWDS: WeakValueDictionary[tuple[Database, int], Crowd] = WeakValueDictionary()
"""By activity, for as long as someone is starting it."""


def drawn_ahead(db: Db, member: Member, activity: Activity) -> Drawn:
    """Without the variants whose item has changed since, or that the learner has met since."""
    row = db.get(drawn_paper, activity_id=activity.id, enrolment_id=member.id)
    if row is None:
        return {}
    entries = catalogue(db, member.course_id, member.version).by_id
    drawn = {
        int(id): (revision, variant)
        for id, (revision, variant) in json.loads(row.variants).items()
        if revision == entries[int(id)].revision
    }
    for id, met in activities.variants_met(db, member.id, [*drawn], row.drawn_at, _REMEMBERED):
        if id in drawn and wording(Variant.load(met)) == wording(Variant.load(drawn[id][1])):
            del drawn[id]
    return drawn


def orders(db: Db, member: Member, item_ids: list[int]) -> list[Order]:
    course = catalogue(db, member.course_id, member.version)
    met = activities.variants_met(db, member.id, item_ids, 0, _REMEMBERED) if item_ids else []
    return [
        Order(
            entry.id,
            entry.revision,
            course.source(db, entry.id, entry.revision),
            [row.variant for row in met if row.item_id == entry.id],
        )
        for entry in map(course.by_id.__getitem__, item_ids)
    ]


async def draw_ahead(database: Database, activity: Activity, now: float) -> bool:
    """Draws a few of the papers that the class still lacks, and says whether there were any."""

    def read(db: Db) -> dict[int, list[Order]]:
        lacking = activities.undrawn(db, activity, _PAPERS_AT_ONCE)
        return {id: orders(db, member_by_id(db, id), activity.item_ids) for id in lacking}

    def store(db: Db, papers: dict[int, Drawn]) -> None:
        access.lock_course(db, activity.course_id)
        for id, drawn in papers.items():
            unstarted = activities.latest_sitting(db, activity.id, id).state == "not-started"
            if unstarted and activities.by_id(db, activity.id) == activity:
                key = {"activity_id": activity.id, "enrolment_id": id}
                db.upsert(drawn_paper, **key, drawn_at=now, variants=json.dumps(drawn))

    if (database, activity.id) in CROWDS:  # it would draw the papers that the crowd is drawing
        return False
    if wanted := await database.read(read):
        papers = await in_worker(draw_papers, [*wanted.values()])
        await database.write(store, dict(zip(wanted, papers, strict=True)))
    return bool(wanted)
