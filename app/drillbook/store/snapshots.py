"""Each course's snapshot, cached, and the contributions that wait to be folded into the next.

Learners read a snapshot and contribute under a shared lock on the course, and a fold holds that
lock alone. So a fold takes in exactly the contributions that were made against the last snapshot.
"""

import secrets
from typing import Any

from sqlalchemy import bindparam, func, select, update

from drillbook.scheduling.model import snapshot as model
from drillbook.scheduling.model.snapshot import Contribution, RecordMap, Snapshot
from drillbook.store.connection import Db, Query
from drillbook.store.record_formats import CONTRIBUTION, FORMATS, record_name
from drillbook.store.tables.courses import course
from drillbook.store.tables.schedule import contribution, course_record

_CURRENT = Query(select(course.c.version, course.c.snapshot).where(course.c.id == bindparam("id")))
_RECORDS = Query(
    select(course_record.c.name, course_record.c.packed).where(
        course_record.c.course_id == bindparam("course"),
        course_record.c.name.in_(bindparam("names", expanding=True)),
    )
)
# By learner, since sums of floats depend on their order, and a rebuild can repeat only this one.
_UNFOLDED = Query(
    select(contribution.c.packed)
    .where(contribution.c.course_id == bindparam("course"))
    .order_by(contribution.c.enrolment_id, contribution.c.id)
)
_WAITING = Query(
    select(course.c.id, func.count(), course.c.folds)
    .join_from(contribution, course, course.c.id == contribution.c.course_id)
    .group_by(course.c.id)
)
_ADVANCE = Query(
    update(course)
    .where(course.c.id == bindparam("course"))
    .values(snapshot=bindparam("next"), folds=course.c.folds + 1)
)
_NAMES_A_QUERY = 500


class _Cached:
    """The records of one snapshot that have been read so far."""

    def __init__(self, course_id: str, version: str, id: int) -> None:
        self.course_id, self.version, self.id = course_id, version, id
        self.records: RecordMap = {}

    def read(self, db: Db, keys: list[tuple[type, str]]) -> None:
        for start in range(0, len(keys), _NAMES_A_QUERY):
            some = {record_name(*key): key for key in keys[start : start + _NAMES_A_QUERY]}
            stored = dict(db.all(_RECORDS, course=self.course_id, names=list(some)))
            for name, (kind, key) in some.items():
                packed = stored.get(name)
                self.records[kind, key] = FORMATS[kind].unpack(packed) if packed else kind()

    def snapshot(self, db: Db) -> Snapshot:
        def record(kind: type, key: str) -> Any:
            if (kind, key) not in self.records:
                self.read(db, [(kind, key)])
            return self.records[kind, key]

        return Snapshot(self.id, record)


def _cached(db: Db, course_id: str, version: str, id: int) -> _Cached:
    found: _Cached | None = db.cache.get((Snapshot, course_id))
    if found is None or found.id != id or found.version != version:
        found = db.cache[Snapshot, course_id] = _Cached(course_id, version, id)
    return found


def snapshot(db: Db, course_id: str, version: str, id: int) -> Snapshot:
    """`version` and `id` are the course's `version` and `snapshot`, read in this transaction."""
    return _cached(db, course_id, version, id).snapshot(db)


def contribute(db: Db, course_id: str, member_id: int, made: Contribution) -> None:
    if made.votes or made.readings:
        packed = CONTRIBUTION.pack(made)
        db.insert(contribution, course_id=course_id, enrolment_id=member_id, packed=packed)


def due(db: Db) -> list[str]:
    """The courses that have enough contributions for a fold."""
    return [id for id, count, folds in db.all(_WAITING) if model.is_due(count, folds)]


def new_id() -> int:
    """Random, so that a fold that was rolled back cannot be mistaken for a later one."""
    return secrets.randbits(47)


def fold(db: Db, course_id: str, id: int) -> None:
    """Makes the next snapshot, with this id. The caller holds the course's lock."""
    last = _cached(db, course_id, *db.all(_CURRENT, id=course_id)[0])
    made = [CONTRIBUTION.unpack(row.packed) for row in db.all(_UNFOLDED, course=course_id)]
    voted = {(model.Ease, name) for each in made for name, _ in each.votes}
    last.read(db, [key for key in voted if key not in last.records])
    changed = model.fold(last.snapshot(db), made)
    rows = [
        {"course_id": course_id, "name": record_name(kind, key), "packed": FORMATS[kind].pack(new)}
        for (kind, key), new in changed.items()
    ]
    db.upsert_many(course_record, rows)
    db.delete(contribution, course_id=course_id)
    db.run(_ADVANCE, course=course_id, next=id)
    _cached(db, course_id, last.version, id).records = last.records | changed


def forget(db: Db, course_id: str) -> None:
    """The caller must also touch the course, which ends every server's cache."""
    db.update(course, {"id": course_id}, folds=0)
    db.delete(course_record, course_id=course_id)
    db.delete(contribution, course_id=course_id)
