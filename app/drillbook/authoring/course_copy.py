"""Copying a course for another term, with its dates moved and without its people."""

import json
from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Table

from drillbook.accounts import Caller
from drillbook.authoring import editing, publishing, terms
from drillbook.authoring.publishing import Signature
from drillbook.content import Course, parse_course
from drillbook.contracts.authoring import CreatedCourse, NewCourse
from drillbook.contracts.terms import NewCopy, Term
from drillbook.errors import BadInput
from drillbook.store import Database, Db, Row, gradebook, revisions
from drillbook.store.catalogue import current_catalogue, touch
from drillbook.store.revisions import OUTLINE
from drillbook.store.tables.activities import activity, section_dates
from drillbook.store.tables.courses import course_file, filing, item, revision
from drillbook.store.tables.lessons import lesson, lesson_revision
from drillbook.store.tables.people import section
from drillbook.store.timetable import later_by
from drillbook.workers import in_thread

Ids = Mapping[int, int]
"""The id of each row's copy, by the id of the row."""


async def copy(database: Database, caller: Caller, course_id: str, new: NewCopy) -> CreatedCourse:
    return await in_thread(database.run, _copy, caller, course_id, new)


def _copy(db: Db, caller: Caller, old: str, new: NewCopy) -> CreatedCourse:
    term = terms.term(db, caller, old)
    shift = _shift(term, new.start)
    made = editing.create_course(db, caller, NewCourse(title=new.title, id=new.id))
    text = publishing.outline_text(db, old)
    text = _moved_outline(text, made, new.start, shift if term.start else None)
    by, columns = Signature("browser", caller.id, caller.now), publishing.columns_of(OUTLINE, text)
    publishing.revise(db, revisions.outline(db, made.id), text, by, columns)
    _copy_files(db, old, made.id)
    items = _copy_items(db, old, made.id)
    sections = {
        row.id: db.insert(section, course_id=made.id, name=row.name)
        for row in db.find(section, course_id=old)
    }
    activities = _copy_activities(db, old, made.id, items, sections, shift, term.zone)
    gradebook.copy(db, old, made.id, activities, shift)
    touch(db, made.id)
    for each in current_catalogue(db, made.id).timetable.activities.values():
        if each.closes <= caller.now:
            raise BadInput(f"With that start, {each.title} would be over. Choose a later one.")
    return made


def _shift(term: Term, start: date | None) -> timedelta:
    """Whole weeks, so that everything keeps its weekday and its place in the course."""
    if start and not 2000 <= start.year < 2199:
        raise BadInput(f"The year of {start} looks wrong. Write it in full, as in 2030-06-01.")
    if term.start is None:
        return timedelta()
    if start is None:
        raise BadInput("The course has dates, so give its copy a start.")
    if past := (start - term.start).days % 7:
        before, after = start - timedelta(past), start + timedelta(7 - past)
        raise BadInput(
            f"The course's weeks begin on a {term.start:%A}, and {start} is a {start:%A}."
            f" To keep every weekday, start on {before} or {after}."
        )
    return start - term.start


def _moved_outline(
    text: str, made: CreatedCourse, start: date | None, shift: timedelta | None
) -> str:
    """Without a `shift` nothing says when the next exam is, so the old date is dropped."""
    old: Course = parse_course(text)
    keys: dict[str, str | None] = {
        "id": json.dumps(made.id),
        "title": json.dumps(made.title, ensure_ascii=False),
        "start": str(start) if start else None,
        "exam": str(old.exam + shift) if old.exam and shift is not None else None,
    }
    topics = {
        id: {"opens": str(topic.opens + shift)}
        for id, topic in old.topics.items()
        if topic.opens and shift
    }
    return editing.outline_with(text, keys, topics)


def _like(row: Row, **changes: Any) -> dict[str, Any]:
    """A row's values with these changes, and without its own id."""
    return {name: value for name, value in row._asdict().items() if name != "id"} | changes


def _copy_files(db: Db, old: str, new: str) -> None:
    for listed in revisions.files(db, old):  # one at a time, since they may be large
        row = db.get(course_file, course_id=old, name=listed.name)
        db.insert(course_file, **_like(row, course_id=new))


def _copy_items(db: Db, old: str, new: str) -> Ids:
    """Copies items and lessons with their history, by which a later push recognises edits."""

    def with_history(table: Table, history: Table, owner: str) -> Ids:
        ids = {}
        for row in db.find(table, course_id=old):
            ids[row.id] = id = db.insert(table, **_like(row, course_id=new))
            past = db.find(history, **{owner: row.id})
            db.insert_many(history, [_like(each, **{owner: id}) for each in past])
        return ids

    ids = with_history(item, revision, "item_id")
    with_history(lesson, lesson_revision, "lesson_id")
    filings = db.find(filing, course_id=old)
    db.insert_many(filing, [_like(row, course_id=new) for row in filings if row.name != OUTLINE])
    return ids


def _copy_activities(
    db: Db, old: str, new: str, items: Ids, sections: Ids, shift: timedelta, zone: str
) -> Ids:
    """A revision plan is defined in `course.yaml`, and extensions were for last term's class."""

    def moved(row: Row, *names: str) -> dict[str, float | None]:
        times = {name: getattr(row, name) for name in names}
        return {name: time and later_by(time, shift, zone) for name, time in times.items()}

    ids = {}
    for row in db.find(activity, course_id=old):
        if row.kind == "plan":
            continue
        row = row._replace(closes_at=row.planned_closes_at or row.closes_at)
        varieties = {items[int(id)]: known for id, known in json.loads(row.variety).items()}
        columns = _like(
            row,
            course_id=new,
            state="set",
            items=json.dumps([items[id] for id in json.loads(row.items)]),
            variety=json.dumps(varieties),
            **moved(row, "opens_at", "closes_at", "late_until", "planned_closes_at"),
        )
        ids[row.id] = id = db.insert(activity, **columns)
        for own in db.find(section_dates, activity_id=row.id):
            if own.opens_at or own.closes_at:
                times = moved(own, "opens_at", "closes_at")
                db.insert(
                    section_dates, activity_id=id, section_id=sections[own.section_id], **times
                )
    return ids
