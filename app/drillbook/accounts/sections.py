"""The sections of a course. A member is in one, or in none."""

import re
from collections import Counter
from collections.abc import Iterable

from drillbook.accounts import Caller, access
from drillbook.accounts.names import clean_section, name_key
from drillbook.contracts.classroom import Section
from drillbook.errors import BadInput, Conflict, NotFound
from drillbook.store import Db, classroom
from drillbook.store.classroom import PersonRow
from drillbook.store.tables.people import enrolment, section

MAX_SECTIONS = 500


def names(db: Db, course_id: str) -> dict[int, str]:
    """By id, in the order of their names."""
    rows = db.find(section, course_id=course_id)
    return {row.id: row.name for row in sorted(rows, key=lambda row: _in_order(row.name))}


def _in_order(name: str) -> str:
    """Puts Lab 2 before Lab 10."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), name_key(name))


def name_of(db: Db, course_id: str, section_id: int) -> str:
    row = db.get(section, id=section_id, course_id=course_id)
    if row is None:
        raise NotFound("The course has no such section.")
    return str(row.name)


def within(
    db: Db, course_id: str, section_id: int | None, people: Iterable[PersonRow]
) -> list[PersonRow]:
    """Those in the section, or all of them if none is given. Every report filters through this."""
    if section_id is None:
        return list(people)
    name_of(db, course_id, section_id)
    return [person for person in people if person.section_id == section_id]


def learners(db: Db, course_id: str, section_id: int | None) -> list[PersonRow]:
    return within(db, course_id, section_id, classroom.learners(db, course_id))


def named(db: Db, course_id: str, name: str) -> int:
    """The id of the section with this name, whatever its case. It is made if there is none."""
    name = clean_section(name)
    if (id := _find(db, course_id, name)) is not None:
        return id
    check_count(len(db.find(section, course_id=course_id)) + 1)
    return db.insert(section, course_id=course_id, name=name)


def _find(db: Db, course_id: str, name: str) -> int | None:
    rows, key = db.find(section, course_id=course_id), name_key(name)
    return next((row.id for row in rows if name_key(row.name) == key), None)


def check_count(count: int) -> None:
    if count > MAX_SECTIONS:
        raise BadInput(f"A course has at most {MAX_SECTIONS} sections.")


def listed(db: Db, caller: Caller, course_id: str) -> list[Section]:
    access.staff(db, caller, course_id)
    sizes = _sizes(db, course_id)
    return [Section(id=id, name=n, learners=sizes[id]) for id, n in names(db, course_id).items()]


def _sizes(db: Db, course_id: str) -> Counter[int]:
    rows = db.find(enrolment, course_id=course_id, role="learner", active=True)
    return Counter(row.section_id for row in rows)


def add(db: Db, caller: Caller, course_id: str, name: str) -> Section:
    access.instructor(db, caller, course_id)
    name = _free_name(db, course_id, name)
    return Section(id=named(db, course_id, name), name=name, learners=0)


def rename(db: Db, caller: Caller, course_id: str, section_id: int, name: str) -> Section:
    access.instructor(db, caller, course_id)
    name_of(db, course_id, section_id)
    name = _free_name(db, course_id, name, section_id)
    db.update(section, {"id": section_id}, name=name)
    return Section(id=section_id, name=name, learners=_sizes(db, course_id)[section_id])


def _free_name(db: Db, course_id: str, name: str, own_id: int | None = None) -> str:
    name = clean_section(name)
    if _find(db, course_id, name) not in (None, own_id):
        raise Conflict(f"There is a section called {name} already.")
    return name


def delete(db: Db, caller: Caller, course_id: str, section_id: int) -> None:
    """Refused while the section has learners, whose due dates would change unnoticed."""
    access.instructor(db, caller, course_id)
    name = name_of(db, course_id, section_id)
    if _sizes(db, course_id)[section_id]:
        raise Conflict(f"{name} has learners. Move them to another section, or to none, first.")
    db.delete(section, id=section_id)
