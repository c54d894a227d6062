"""A question bank, previewed or taken into a course. Nobody's edits are overwritten."""

import asyncio
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from drillbook.accounts import Caller, access
from drillbook.authoring import course_zip, publishing
from drillbook.authoring.exporting import remarks
from drillbook.authoring.publishing import Columns, Signature
from drillbook.content import load_texts, parse_course, parse_item
from drillbook.content.loading.loader import FILES
from drillbook.contracts import authoring as wire
from drillbook.errors import Conflict
from drillbook.store import Database, Db, revisions
from drillbook.store.catalogue import touch
from drillbook.store.revisions import LESSON, OUTLINE, Current
from drillbook.store.tables.courses import course_file
from drillbook.workers import in_thread, in_worker
from drillbook.workers.in_flight import until_hang_up

if TYPE_CHECKING:
    from drillbook.exchange.importer import Imported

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


class _Present(NamedTuple):
    """What the course already holds, against which an import is compared."""

    outline: Current
    items: dict[str, Current]
    lessons: dict[str, Current]
    imported: dict[str, str]
    """The text that an import last brought for each item."""
    files: dict[str, bytes]
    """Read only for a course's own zip: a bank's files are named by their content."""


class _Plan(NamedTuple):
    report: wire.Import
    changes: list[_Change]
    media: list[tuple[str, bytes]]


async def import_bank(
    database: Database, caller: Caller, course_id: str, name: str, data: bytes, apply: bool
) -> wire.Import:
    """A large bank is stored in pieces. If that is cut off, importing it again finishes it."""

    await database.read(access.instructor, caller, course_id)
    own_format = await in_thread(course_zip.is_course, data)

    def present(db: Db) -> _Present:
        text = publishing.outline_text(db, course_id)
        files = db.find(course_file, course_id=course_id) if own_format else []
        return _Present(
            revisions.outline(db, course_id)._replace(source=text),
            revisions.items(db, course_id),
            revisions.lessons(db, course_id),
            revisions.last_imported(db, course_id),
            {file.name: bytes(file.content) for file in files},
        )

    planning = in_worker(_plan, name, data, own_format, await database.read(present), apply)
    plan = await (planning if apply else until_hang_up(planning))
    for start in range(0, max(len(plan.changes), len(plan.media)), _AT_ONCE):
        piece = slice(start, start + _AT_ONCE)
        changes, media = plan.changes[piece], plan.media[piece]
        await asyncio.sleep(_PAUSE if start else 0)
        await in_thread(database.run, _store, caller, course_id, changes, media)
    return plan.report


def _plan(name: str, data: bytes, own_format: bool, present: _Present, apply: bool) -> _Plan:
    # These are slow to import, and only a worker needs them.
    from drillbook.authoring import course_as_bank
    from drillbook.exchange import importer

    outline, items = present.outline, present.items
    sources = [item.source for item in items.values()]
    if own_format:
        bank, judge = course_as_bank.read(data, set(sources), present.files), _course_outcome
    else:
        bank, judge = importer.import_bank(name, data, sources), _bank_outcome
    listed = []
    for id, title, path in bank.items:
        text, last = bank.texts[path], present.imported.get(id, "")
        outcome = judge(items[id], last, text) if id in items else "added"
        listed.append(wire.ImportedItem(id=id, name=title, outcome=outcome, text=text))
    texts: list[tuple[str, str, wire.ImportOutcome]] = [
        (i.id, i.text, i.outcome) for i in listed if i.outcome not in ("kept", "unchanged")
    ]
    texts += _lessons(bank, present.lessons)
    if (listed or bank.lessons) and (extended := _outline_for(bank, present)) != outline.source:
        texts.insert(0, (OUTLINE, extended, "changed"))
    report = wire.Import(
        applied=apply,
        format=bank.format,
        items=listed,
        skipped=remarks(bank.skipped),
        notes=remarks(bank.notes) + _remarks_on_present(listed, items, bank.source),
    )
    if not apply:
        return _Plan(report, [], [])
    bases = {name: now.revision for name, now in (items | present.lessons).items()}
    bases[OUTLINE] = outline.revision
    changes = [
        _Change(id, text, publishing.columns_of(id, text), bases.get(id), outcome == "collided")
        for id, text, outcome in texts
    ]
    return _Plan(report, changes, list(bank.media.items()))


def _lessons(
    bank: "Imported", present: Mapping[str, Current]
) -> Iterator[tuple[str, str, wire.ImportOutcome]]:
    """A lesson that is here already stays in force. Adds a note on each to the bank's."""
    from drillbook.exchange.report import Note

    for topic, text in bank.lessons.items():
        name = LESSON + topic
        if name not in present:
            bank.notes.append(Note(name, "the topic gains this lesson"))
            yield name, text, "added"
        elif not publishing.same_text(present[name].source, text):
            bank.notes.append(Note(name, "the topic has another lesson, and both are kept"))
            yield name, text, "collided"


def _outline_for(bank: "Imported", present: _Present) -> str:
    """`course.yaml` with what the bank's items need. Adds its notes to the bank's."""
    from drillbook.exchange.course import outline

    text = present.outline.source
    course = parse_course(text)
    if not course.topics:  # then it has those that its items name
        items = {f"{n:09}.yaml": item.source for n, item in enumerate(present.items.values())}
        course = load_texts(course.id, items | {outline.COURSE_FILE: text}).course
    if not present.items:
        text = outline.with_settings(text, bank.settings)
    else:  # another course's dates do not belong in this one's calendar
        for topic in bank.sections.get("topics", {}).values():
            topic.pop("week", None)
            topic.pop("opens", None)
    text, notes = outline.extend(text, course, bank.sections)
    bank.notes += notes
    return text


def _bank_outcome(current: Current, last_imported: str, text: str) -> wire.ImportOutcome:
    from drillbook.exchange.course.item_yaml import read_stamp

    old, last, new = map(read_stamp, (current.source, last_imported, text))
    if old and new and old.checksum == new.checksum:
        return "kept" if old.edited else "unchanged"
    if last and new and last.checksum == new.checksum:
        return _offered_before(current)
    return "changed" if old and not old.edited else "collided"


def _course_outcome(current: Current, last_imported: str, text: str) -> wire.ImportOutcome:
    """Two courses may use one id for different items, so only a like item is replaced."""
    if publishing.same_text(current.source, text):
        return "unchanged"
    if publishing.same_text(last_imported, text):
        return _offered_before(current)
    old, new = parse_item(current.source), parse_item(text)
    alike = old.prompt == new.prompt or (old.title and old.title == new.title)
    return "changed" if alike and current.origin == "import" else "collided"


def _offered_before(current: Current) -> wire.ImportOutcome:
    """An instructor who has chosen against this very text is not asked again."""
    return "collided" if current.rival else "kept"


def _remarks_on_present(
    listed: list[wire.ImportedItem], items: Mapping[str, Current], source: str
) -> list[wire.Remark]:
    from drillbook.exchange.course.item_yaml import read_stamp

    ids, found = {item.id for item in listed}, []
    for id, item in items.items():
        if id in ids and item.retired:
            found.append((id, "it is retired here, and stays so"))
        elif listed and id not in ids and not item.retired:
            own = read_stamp(item.source)
            if own and own.source == source:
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
