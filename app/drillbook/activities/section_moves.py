"""Moving people between sections, which changes their dates where a section has its own."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack

from drillbook.accounts import Caller, access, classroom, sections
from drillbook.activities import sittings
from drillbook.contracts.classroom import MemberChange, Person
from drillbook.store import Db
from drillbook.store.catalogue import current_catalogue
from drillbook.store.people import member_by_id
from drillbook.store.tables.people import enrolment


def place(db: Db, course_id: str, wanted: Mapping[int, int | None], now: float) -> None:
    """The one way in which sections change. `wanted` gives each member's new one."""
    moved = {id: new for id, new in wanted.items() if member_by_id(db, id).section_id != new}
    if not moved:
        return
    timetable = current_catalogue(db, course_id).timetable
    with ExitStack() as changes:
        for id in {activity_id for activity_id, _ in timetable.sections}:
            changes.enter_context(sittings.changing(db, timetable.activities[id], now, moved))
        for member_id, section_id in moved.items():
            db.update(enrolment, {"id": member_id}, section_id=section_id)
        for id, section_id in timetable.sections:
            own = timetable.for_section(timetable.activities[id], section_id)
            if now < own.closes:  # the class may have its marks, and this section not have sat yet
                sittings.defer_unstarted(db, own, [m for m in moved if moved[m] == section_id])


def move(
    db: Db, caller: Caller, course_id: str, member_ids: Iterable[int], section_id: int | None
) -> None:
    access.instructor(db, caller, course_id)
    if section_id is not None:
        sections.name_of(db, course_id, section_id)
    wanted = {classroom.find_member(db, course_id, id).id: section_id for id in member_ids}
    place(db, course_id, wanted, caller.now)


def change_member(
    db: Db, caller: Caller, course_id: str, member_id: int, change: MemberChange
) -> Person:
    """`classroom.change_member`, with the section too."""
    if "section_id" in change.model_fields_set:
        move(db, caller, course_id, [member_id], change.section_id)
    return classroom.change_member(db, caller, course_id, member_id, change)
