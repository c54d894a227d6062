"""A question bank, previewed or taken into a course. Nobody's edits are overwritten."""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.authoring import publishing
from drillbook.authoring.exporting import remarks
from drillbook.authoring.publishing import Columns, Signature
from drillbook.content import parse_course
from drillbook.content.loading.loader import FILES
from drillbook.contracts import authoring as wire
from drillbook.errors import Conflict
from drillbook.store import Database, Db, revisions
from drillbook.store.catalogue import touch
from drillbook.store.revisions import OUTLINE, Current
from drillbook.store.tables.courses import course_file
from drillbook.workers import in_worker

_AT_ONCE = 2000
"""Items or files in one transaction."""
_PAUSE = 0.05
"""Seconds between transactions, in which learners' writes get their turn."""


class _Change(NamedTuple):
    name: str
    text: str
    columns: Columns
    base: int | None
    """The revision that was current when the bank was read; None for a new item."""
    rival: bool = False


class _Plan(NamedTuple):
    report: wire.Import
    changes: list[_Change]
    media: list[tuple[str, bytes]]


async def import_bank(
    database: Database, caller: Caller, course_id: str, name: str, data: bytes, apply: bool
) -> wire.Import:
    """A large bank is stored in pieces. If that is cut off, importing it again finishes it."""

    def present(db: Db) -> tuple[Current, dict[str, Current]]:
        access.instructor(db, caller, course_id)
        text = publishing.outline_text(db, course_id)
        outline = revisions.outline(db, course_id)._replace(source=text)
        return outline, revisions.items(db, course_id)

    plan = await in_worker(_plan, name, data, *await database.read(present), apply)
    for start in range(0, max(len(plan.changes), len(plan.media)), _AT_ONCE):
        piece = slice(start, start + _AT_ONCE)
        changes, media = plan.changes[piece], plan.media[piece]
        await asyncio.sleep(_PAUSE if start else 0)
        await asyncio.to_thread(database.run, _store, caller, course_id, changes, media)
    return plan.report


def _plan(
    name: str, data: bytes, outline: Current, items: Mapping[str, Current], apply: bool
) -> _Plan:
    # These are slow to import, and only a worker needs them.
    from drillbook.exchange import importer
    from drillbook.exchange.folder import declare_topics

    bank = importer.import_bank(name, data, [item.source for item in items.values()])
    listed = [
        wire.ImportedItem(id=id, name=title, outcome=_outcome(items.get(id), text), text=text)
        for id, title, path in bank.items
        for text in [bank.texts[path]]
    ]
    texts = [(i.id, i.text, i.outcome) for i in listed if i.outcome not in ("kept", "unchanged")]
    # Listing topics would make those of the present items unknown, unless they are listed too.
    if listed and (not items or parse_course(outline.source).topics):
        declared = declare_topics(bank, outline.source, "")
        texts[:0] = [(OUTLINE, declared, "changed")] if declared != outline.source else []
    report = wire.Import(
        applied=apply,
        format=bank.format,
        items=listed,
        skipped=remarks(bank.skipped),
        notes=remarks(bank.notes) + _remarks_on_present(listed, items),
    )
    if not apply:
        return _Plan(report, [], [])
    bases = {OUTLINE: outline.revision} | {id: item.revision for id, item in items.items()}
    changes = [
        _Change(id, text, publishing.columns_of(id, text), bases.get(id), outcome == "collided")
        for id, text, outcome in texts
    ]
    return _Plan(report, changes, list(bank.media.items()))


def _outcome(current: Current | None, text: str) -> wire.ImportOutcome:
    from drillbook.exchange.item_yaml import read_stamp

    if current is None:
        return "added"
    old, new = read_stamp(current.source), read_stamp(text)
    if old and new and old.checksum == new.checksum:
        return "kept" if old.edited else "unchanged"
    return "changed" if old and not old.edited else "collided"


def _remarks_on_present(
    listed: list[wire.ImportedItem], items: Mapping[str, Current]
) -> list[wire.Remark]:
    from drillbook.exchange.item_yaml import read_stamp

    stamp = read_stamp(listed[0].text) if listed else None
    ids, found = {item.id for item in listed}, []
    for id, item in items.items():
        if id in ids and item.retired:
            found.append((id, "it is retired here, and stays so"))
        elif stamp and id not in ids and not item.retired:
            own = read_stamp(item.source)
            if own and own.source == stamp.source:
                found.append((id, "it is no longer in the bank, and stays until you retire it"))
    return remarks(found)


def _store(
    db: Db, caller: Caller, course_id: str, changes: list[_Change], media: list[tuple[str, bytes]]
) -> None:
    access.instructor(db, caller, course_id)
    by = Signature("import", caller.id, caller.now)
    position = publishing.next_position(db, course_id)
    present = {row.name for row in revisions.files(db, course_id)}
    for path, content in media:
        if (name := path.removeprefix(f"{FILES}/")) not in present:
            db.insert(course_file, course_id=course_id, name=name, content=content)
    for place, (name, text, columns, base, rival) in enumerate(changes, position):
        current = revisions.current(db, course_id, name)
        if base != (current.revision if current else None):
            raise Conflict(f"{name or 'course.yaml'} changed meanwhile. Import the file again.")
        if current is None:
            publishing.add_item(db, course_id, name, text, by, position=place, **columns)
        elif not rival:
            publishing.revise(db, current, text, by, columns)
        elif not current.rival or revisions.text(db, current, current.rival) != text:
            publishing.add_rival(db, current, text, by)
    touch(db, course_id)
