"""The scheduler's records in the database, and the queries on reviews that it needs."""

import random
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, case, delete, exists, func, select

from drillbook.scheduling.model.snapshot import Contribution
from drillbook.scheduling.records import Card, R
from drillbook.store import snapshots
from drillbook.store.attempts import ReviewRow
from drillbook.store.catalogue import touch
from drillbook.store.connection import Db, Query, Row
from drillbook.store.people import Member
from drillbook.store.record_formats import FORMATS, STATE, record_name
from drillbook.store.tables.attempts import review
from drillbook.store.tables.courses import course, item
from drillbook.store.tables.lessons import known_topic
from drillbook.store.tables.people import enrolment
from drillbook.store.tables.schedule import aside, card, learner_state

CACHED_STATES = 2048
"""Places in the cache, of about 15 kB each. Learners whose ids share one take turns in it."""

_STATE = Query(
    select(
        learner_state.c.version,
        case((learner_state.c.version != bindparam("cached"), learner_state.c.packed)),
        course.c.version,
        course.c.snapshot,
    )
    .select_from(enrolment.join(course).outerjoin(learner_state))
    .where(enrolment.c.id == bindparam("member"))
)
_CARD_FORMAT = FORMATS[Card]
_BLANK = {kind: format.pack(kind()) for kind, format in FORMATS.items()}
_MINE = card.c.enrolment_id == bindparam("member")
_CARD = Query(select(card.c.packed).where(_MINE, card.c.item_id == bindparam("item")))
_CARDS = Query(select(card.c.item_id, card.c.packed).where(_MINE))
_MET = Query(select(card.c.item_id, card.c.passed).where(_MINE))
_LOAD = Query(
    select(card.c.due_day, func.count())
    .where(_MINE, card.c.due_day.between(bindparam("first"), bindparam("last")))
    .group_by(card.c.due_day)
)
_ACTIVE = (
    ~item.c.retired,
    ~exists().where(aside.c.enrolment_id == card.c.enrolment_id, aside.c.item_id == card.c.item_id),
)
IN_COURSE = select(enrolment.c.id).where(enrolment.c.course_id == bindparam("course"))
_FORGET = [
    Query(delete(table).where(table.c.enrolment_id.in_(IN_COURSE)))
    for table in (card, learner_state)
]

_REVIEWS = select(*(review.c[name] for name in ReviewRow._fields)).order_by(review.c.id)
_MY_REVIEWS = review.c.enrolment_id == bindparam("member")
_OF_MEMBER = Query(_REVIEWS.where(_MY_REVIEWS), ReviewRow)
# The sum keeps SQLite off the item's index, which would take it through the whole class's reviews.
_OF_ITEM = Query(_REVIEWS.where(_MY_REVIEWS, review.c.item_id + 0 == bindparam("item")), ReviewRow)
_WITH_MISCONCEPTIONS = Query(_REVIEWS.where(_MY_REVIEWS, review.c.shown != ""), ReviewRow)
_MISCONCEPTION_TIMES = Query(
    select(review.c.shown, review.c.at)
    .where(_MY_REVIEWS, review.c.shown != "")
    .order_by(review.c.id)
)
_PROBING = Query(
    _REVIEWS.where(
        _MY_REVIEWS,
        review.c.at >= bindparam("since"),
        (review.c.shown != "") | (review.c.probed != ""),
    ),
    ReviewRow,
)
_SINCE = Query(
    select(review.c.day, review.c.item_id, review.c.seconds, review.c.score).where(
        _MY_REVIEWS, review.c.at >= bindparam("since")
    )
)


@cache
def _waiting(one_topic: bool, latest: bool) -> Query[Row]:
    order = (card.c.due_day, card.c.asked_day, card.c.item_id)
    statement: Select[Any] = (
        select(card.c.item_id, card.c.packed)
        .join_from(card, item)
        .where(_MINE, card.c.due_day <= bindparam("due_by"), card.c.asked_day < bindparam("today"))
        .where(*_ACTIVE, *([item.c.topic == bindparam("topic")] if one_topic else []))
        .order_by(*(column.desc() if latest else column for column in order))
        .limit(bindparam("limit"))
    )
    return Query(statement)


class _State(NamedTuple):
    """A learner's row of `learner_state`, as it is cached."""

    member: int
    version: int
    packed: dict[str, bytes]
    spare: dict[tuple[type, str], Any]
    """Records that are unpacked already. Whoever needs one takes it out, and may then change it."""


_NO_STATE = _State(0, 0, {}, {})
_STAMPS = random.Random()


class StoredRecords:
    """`scheduling.Records`, each unpacked when first asked for, and written on `save`."""

    def __init__(self, db: Db, member: Member) -> None:
        self._db, self._member, self._course = db, member.id, member.course_id
        self._cache_key = STATE.name, member.id % CACHED_STATES
        state: _State = db.cache.get(self._cache_key, _NO_STATE)
        cached = state.version if state.member == member.id else -1
        version, packed, *current = db.all(_STATE, member=member.id, cached=cached)[0]
        if version != cached:
            state = _State(member.id, version or 0, STATE.unpack(packed) if packed else {}, {})
            db.cache[self._cache_key] = state
        self._state = state
        self.snapshot = snapshots.snapshot(db, member.course_id, *current)
        self.contribution = Contribution()
        self._records: dict[tuple[type, str], Any] = {}
        self._cards: dict[int, tuple[Card, bytes | None]] = {}

    def own(self, kind: type[R], key: str = "") -> R:
        record: R | None = self._records.get((kind, key))
        if record is None:
            record = self._state.spare.pop((kind, key), None)
            if record is None:
                packed = self._state.packed.get(record_name(kind, key)) or _BLANK[kind]
                record = FORMATS[kind].unpack(packed)
            self._records[kind, key] = record
        return record

    def card(self, item: int) -> Card:
        held = self._cards.get(item)
        if held is None:
            packed = self._db.scalar(_CARD, member=self._member, item=item)
            held = self._cards[item] = _CARD_FORMAT.unpack(packed) if packed else Card(), packed
        return held[0]

    def cards(self) -> dict[int, Card]:
        """All of them, to read."""
        return {
            id: _CARD_FORMAT.unpack(packed)
            for id, packed in self._db.all(_CARDS, member=self._member)
        }

    def met(self) -> list[tuple[int, bool]]:
        return self._db.all(_MET, member=self._member)

    def aside(self) -> list[int]:
        return [row.item_id for row in self._db.find(aside, enrolment_id=self._member)]

    def known_topics(self) -> list[str]:
        return [row.topic for row in self._db.find(known_topic, enrolment_id=self._member)]

    def waiting(
        self, today: int, due_by: int, limit: int, topic: str | None = None, latest: bool = False
    ) -> list[tuple[int, Card]]:
        query = _waiting(topic is not None, latest)
        rows = self._db.all(
            query, member=self._member, today=today, due_by=due_by, limit=limit, topic=topic
        )
        return [(id, _CARD_FORMAT.unpack(packed)) for id, packed in rows]

    def load(self, first: int, last: int) -> dict[int, int]:
        return dict(self._db.all(_LOAD, member=self._member, first=first, last=last))

    def save(self) -> None:
        """Writes the records that have changed. Make a new instance for any further work."""
        db, member = self._db, self._member
        self._save_state()
        snapshots.contribute(db, self._course, member, self.contribution)
        for id, (held, before) in self._cards.items():
            if not held.asked_day:
                db.delete(card, enrolment_id=member, item_id=id)
            elif (packed := _CARD_FORMAT.pack(held)) != before:
                db.upsert(
                    card,
                    enrolment_id=member,
                    item_id=id,
                    due_day=held.due_day,
                    asked_day=held.asked_day,
                    passed=bool(held.passed),
                    trouble=held.trouble,
                    packed=packed,
                )

    def leave_unchanged(self) -> None:
        """In place of `save`, if no record was changed. It spares the next reader unpacking."""
        self._state.spare.update(self._records)

    def _save_state(self) -> None:
        state = self._state.packed.copy()
        for (kind, key), record in self._records.items():
            if (packed := FORMATS[kind].pack(record)) == _BLANK[kind]:
                state.pop(record_name(kind, key), None)
            else:
                state[record_name(kind, key)] = packed
        if state != self._state.packed:
            version, packed = _STAMPS.getrandbits(63), STATE.pack(state)
            self._db.upsert(
                learner_state, enrolment_id=self._member, version=version, packed=packed
            )
            self._db.cache[self._cache_key] = _State(self._member, version, state, self._records)


def forget(db: Db, course_id: str) -> None:
    """Deletes all that is derived from the course's reviews."""
    for query in _FORGET:
        db.run(query, course=course_id)
    snapshots.forget(db, course_id)
    touch(db, course_id)


def reviews_of_member(db: Db, member_id: int, item_ids: Collection[int] | None) -> list[ReviewRow]:
    """Of these items, one after the other, or else of all."""
    if item_ids is None:
        return db.all(_OF_MEMBER, member=member_id)
    return [row for id in item_ids for row in db.all(_OF_ITEM, member=member_id, item=id)]


def reviews_with_misconceptions(db: Db, member_id: int) -> list[ReviewRow]:
    """Those that showed a misconception."""
    return db.all(_WITH_MISCONCEPTIONS, member=member_id)


def last_misconception_times(db: Db, member_id: int) -> dict[str, float]:
    """For each misconception that the learner has shown, the time of its last review to do so."""
    rows = db.all(_MISCONCEPTION_TIMES, member=member_id)
    return {name: at for shown, at in rows for name in shown.split()}


def reviews_probing(db: Db, member_id: int, since: float) -> Iterator[ReviewRow]:
    """Those that showed a misconception, or could have."""
    return db.stream(_PROBING, member=member_id, since=since)


def reviews_since(db: Db, member_id: int, since: float) -> Iterator[Row]:
    """`day`, `item_id`, `seconds` and `score`."""
    return db.stream(_SINCE, member=member_id, since=since)
