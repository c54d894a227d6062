"""A learner's notes on the questions that they missed in a revision plan."""

from collections.abc import Mapping

from drillbook.accounts import Caller
from drillbook.attempts import daily_quota
from drillbook.contracts import plans as wire
from drillbook.errors import BadInput, NotFound, some_of
from drillbook.store import Db, Row
from drillbook.store.catalogue import Catalogue
from drillbook.store.tables.lessons import gap_note


def listed(db: Db, course: Catalogue, missed: list[Row]) -> list[wire.Missed]:
    """`missed` are a sitting's attempts, in order. An item that was missed twice is one gap."""
    first: dict[int, int] = {}
    for row in missed:
        first.setdefault(row.item_id, row.attempt_id)
    gaps = []
    for item_id, attempt_id in first.items():
        entry, said = course.by_id[item_id], db.get(gap_note, attempt_id=attempt_id)
        gap = wire.Missed(
            attempt=attempt_id,
            item=entry.name,
            title=entry.title,
            topic_title=course.topic_title(entry),
            category=said.category if said else "",
            note=said.note if said else "",
        )
        gaps.append(gap)
    return gaps


def save(db: Db, caller: Caller, sitting: wire.Sitting, notes: Mapping[int, wire.GapNote]) -> None:
    before = {gap.attempt: gap for gap in sitting.missed}
    for attempt_id, said in notes.items():
        if attempt_id not in before:
            raise NotFound("That attempt is not among this sitting's missed questions.")
        if said.category not in ("", *sitting.categories):
            offered = some_of(sitting.categories) if sitting.categories else "none"
            raise BadInput(f"There is no category {said.category!r}. This plan has: {offered}.")
        daily_quota.charge(db, caller, max(len(said.note) - len(before[attempt_id].note), 0))
        db.upsert(gap_note, attempt_id=attempt_id, category=said.category, note=said.note)
