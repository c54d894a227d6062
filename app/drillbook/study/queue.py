"""Choosing a learner's next item."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from drillbook.attempts.reservations import reserved
from drillbook.attempts.schedule import goals_of, syllabus_of
from drillbook.scheduling import Agenda, Queue, day_of, recall
from drillbook.scheduling.queue.syllabus import Coverage
from drillbook.store import Db
from drillbook.store.attempts import FirstOf
from drillbook.store.catalogue import Catalogue, Entry
from drillbook.store.people import Member
from drillbook.store.schedule import StoredRecords

_UNSEEN = 0.7
"""Among the weakest, an item not yet met ranks as if this were its chance of recall."""


class Pick(NamedTuple):
    entry: Entry
    reason: str
    """Why it comes now. It gives nothing of the answer away."""
    early: bool
    first_of: FirstOf | None = None


def first_of(course: Catalogue, entry: Entry, coverage: Coverage) -> FirstOf | None:
    """What the learner would meet for the first time in this item."""
    syllabus = syllabus_of(course)
    if not coverage.seen & syllabus.masks[entry.topic]:
        return "topic"
    return None if coverage.seen & syllabus.mask([entry.id]) else "item"


def queue_of(
    records: StoredRecords,
    member: Member,
    course: Catalogue,
    now: float,
    topic: str | None = None,
    skip: Collection[int] = (),
) -> Queue:
    skip = reserved(course, member, now).union(skip)
    return Queue(records, syllabus_of(course), goals_of(member, course), now, topic, skip)


def choose(
    db: Db,
    member: Member,
    course: Catalogue,
    now: float,
    *,
    ahead: bool = False,
    topic: str | None = None,
    skip: Collection[int] = (),
) -> Pick | None:
    """The next of the day's work. `ahead` goes on past it, as long as any item can be asked."""
    records = StoredRecords(db, member)
    queue = queue_of(records, member, course, now, topic, skip)
    pick = None
    if choice := queue.choose(ahead=ahead):
        entry = course.by_id[choice.item]
        pick = Pick(entry, choice.reason, choice.early, first_of(course, entry, queue.coverage))
    if queue.searched:
        records.save()
    elif not queue.new_day:
        records.leave_unchanged()
    return pick


def weakest(
    db: Db, member: Member, course: Catalogue, now: float, item_ids: Iterable[int]
) -> list[int]:
    """These items, the most worth asking first.

    Those that can reveal an open misconception lead, and those put aside or passed today close.
    Before those come the unseen ones that build on an unseen item.
    """
    records, today = StoredRecords(db, member), day_of(now, member.zone)
    cards, aside, held = records.cards(), set(records.aside()), records.own(Agenda).retests

    syllabus = syllabus_of(course)
    coverage = syllabus.coverage(records)
    unmet = ~(coverage.seen | coverage.passed | coverage.aside)

    def rank(id: int) -> tuple[bool, bool, bool, bool, float]:
        card = cards.get(id)
        missed = card is not None and card.just_missed
        done = card is not None and card.asked_day == today and not missed
        chance = 0 if missed else recall(card, today) if card and card.days else _UNSEEN
        too_soon = card is None and bool(syllabus.foundations.get(id, 0) & unmet)
        no_retest = held.keys().isdisjoint(course.by_id[id].misconceptions)
        return id in aside, done, too_soon, no_retest, chance

    return sorted(item_ids, key=rank)
