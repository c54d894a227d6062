"""The scheduler's records in the database, and the queries on reviews that it needs."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from sqlalchemy import Select, Table, bindparam, delete, exists, func, insert, select, update

from drillbook.scheduling.records import Card, R
from drillbook.store.attempts import Review
from drillbook.store.connection import Db, Query, Row
from drillbook.store.people import Member
from drillbook.store.record_formats import FORMATS
from drillbook.store.tables.attempts import review
from drillbook.store.tables.courses import item
from drillbook.store.tables.lessons import known_topic
from drillbook.store.tables.people import enrolment
from drillbook.store.tables.schedule import aside, card, course_record, learner_record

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
    for table in (card, learner_record)
]

_REVIEWS = select(*(review.c[name] for name in Review._fields)).order_by(review.c.id)
_MY_REVIEWS = review.c.enrolment_id == bindparam("member")
_OF_MEMBER = Query(_REVIEWS.where(_MY_REVIEWS), Review)
# The sum keeps SQLite off the item's index, which would take it through the whole class's reviews.
_OF_ITEM = Query(_REVIEWS.where(_MY_REVIEWS, review.c.item_id + 0 == bindparam("item")), Review)
_SHOWING = Query(_REVIEWS.where(_MY_REVIEWS, review.c.shown != ""), Review)
_SHOWN = Query(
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
    Review,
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


class _RecordTable:
    """A table of packed records, each with an owner and a name."""

    def __init__(self, table: Table) -> None:
        owner, name = table.primary_key
        row = (owner == bindparam("owner"), name == bindparam("key"))
        self.read = Query(select(table.c.packed).where(*row))
        self.change = Query(update(table).where(*row).values(packed=bindparam("value")))
        self.add = Query(insert(table).values(tuple(map(bindparam, ("owner", "key", "value")))))


_OWN, _SHARED = _RecordTable(learner_record), _RecordTable(course_record)


class StoredRecords:
    """`scheduling.Records`, each read when first asked for, and written on `save`."""

    def __init__(self, db: Db, member: Member) -> None:
        self._db, self._member, self._course = db, member.id, member.course_id
        self._records: dict[tuple[type, str], Any] = {}
        self._read: list[tuple[Any, bytes | None, _RecordTable, int | str, str]] = []
        self._cards: dict[int, tuple[Card, bytes | None]] = {}

    def own(self, kind: type[R], key: str = "") -> R:
        return self._records.get((kind, key)) or self._fetch(_OWN, self._member, kind, key)

    def shared(self, kind: type[R], key: str = "") -> R:
        return self._records.get((kind, key)) or self._fetch(_SHARED, self._course, kind, key)

    def _fetch(self, table: _RecordTable, owner: int | str, kind: type[R], key: str) -> R:
        name = f"{FORMATS[kind].name} {key}"
        packed = self._db.scalar(table.read, owner=owner, key=name)
        record: R = FORMATS[kind].unpack(packed or _BLANK[kind])
        self._records[kind, key] = record
        self._read.append((record, packed, table, owner, name))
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
        for record, before, table, owner, name in self._read:
            if (value := FORMATS[type(record)].pack(record)) != (before or _BLANK[type(record)]):
                db.run(table.change if before else table.add, owner=owner, key=name, value=value)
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


def forget(db: Db, course_id: str) -> None:
    """Deletes all that is derived from the course's reviews."""
    for query in _FORGET:
        db.run(query, course=course_id)
    db.delete(course_record, course_id=course_id)


def reviews_of_member(db: Db, member_id: int, item_ids: Collection[int] | None) -> list[Review]:
    """Of these items, one after the other, or else of all."""
    if item_ids is None:
        return db.all(_OF_MEMBER, member=member_id)
    return [row for id in item_ids for row in db.all(_OF_ITEM, member=member_id, item=id)]


def reviews_showing(db: Db, member_id: int) -> list[Review]:
    """Those that showed a misconception."""
    return db.all(_SHOWING, member=member_id)


def last_shown(db: Db, member_id: int) -> dict[str, float]:
    """For each misconception that the learner has shown, the time of its last review to do so."""
    rows = db.all(_SHOWN, member=member_id)
    return {name: at for shown, at in rows for name in shown.split()}


def reviews_probing(db: Db, member_id: int, since: float) -> Iterator[Review]:
    """Those that showed a misconception, or could have."""
    return db.stream(_PROBING, member=member_id, since=since)


def reviews_since(db: Db, member_id: int, since: float) -> Iterator[Row]:
    """`day`, `item_id`, `seconds` and `score`."""
    return db.stream(_SINCE, member=member_id, since=since)
