"""The sections of a course. A member is in one, or in none."""

from collections.abc import Iterable

from drillbook.errors import NotFound
from drillbook.store import Db, classroom
from drillbook.store.classroom import Person
from drillbook.store.tables.people import section


def names(db: Db, course_id: str) -> dict[int, str]:
    """By id, in the order of their names."""
    rows = db.find(section, course_id=course_id)
    return {row.id: row.name for row in sorted(rows, key=lambda row: row.name.casefold())}


def name_of(db: Db, course_id: str, section_id: int) -> str:
    row = db.get(section, id=section_id, course_id=course_id)
    if row is None:
        raise NotFound("The course has no such section.")
    return str(row.name)


def within(
    db: Db, course_id: str, section_id: int | None, people: Iterable[Person]
) -> list[Person]:
    """Those in the section, or all of them if none is given. Every report filters through this."""
    if section_id is None:
        return list(people)
    name_of(db, course_id, section_id)
    return [person for person in people if person.section_id == section_id]


def learners(db: Db, course_id: str, section_id: int | None) -> list[Person]:
    return within(db, course_id, section_id, classroom.learners(db, course_id))


def named(db: Db, course_id: str, name: str) -> int:
    """The id of the section with this name, whatever its case. It is made if there is none."""
    for id, known in names(db, course_id).items():
        if known.casefold() == name.casefold():
            return id
    return db.insert(section, course_id=course_id, name=name)
