"""Who is asking, and whether they belong to a course."""

from typing import NamedTuple

from drillbook.errors import Forbidden, NotFound
from drillbook.store import Db
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.people import Member, active_member
from drillbook.store.tables.courses import course


class Caller(NamedTuple):
    """The account behind a request, and the time of that request."""

    id: int
    name: str
    zone: str
    owner: bool
    now: float


def lock_course(db: Db, course_id: str) -> None:
    """Makes the writes to one course run one at a time, on every database."""
    db.lock(f"course:{course_id}")


def membership(db: Db, caller: Caller, course_id: str) -> Member | None:
    lock_course(db, course_id)
    return active_member(db, caller.id, course_id)


def member(db: Db, caller: Caller, course_id: str) -> Member:
    """The caller in the course, in any role: staff may study too."""
    found = membership(db, caller, course_id)
    if found is None:
        if db.get(course, id=course_id) is None:
            raise NotFound(f"There is no course {course_id!r}.")
        raise Forbidden("You are not enrolled in this course.")
    return found


def staff(db: Db, caller: Caller, course_id: str) -> Member:
    """For marking, granting time and reading reports: an instructor or an assistant."""
    found = member(db, caller, course_id)
    if not found.is_staff:
        raise Forbidden("Only the course's instructors and assistants may do this.")
    return found


def instructor(db: Db, caller: Caller, course_id: str) -> Member:
    """For changing an item, a person or a setting."""
    found = member(db, caller, course_id)
    if found.role != "instructor":
        raise Forbidden("Only the course's instructors may do this.")
    return found


def studied_course(db: Db, caller: Caller, course_id: str) -> tuple[Member, Catalogue]:
    found = member(db, caller, course_id)
    return found, catalogue(db, course_id, found.version)


def staffed_course(db: Db, caller: Caller, course_id: str) -> Catalogue:
    return catalogue(db, course_id, staff(db, caller, course_id).version)


def taught_course(db: Db, caller: Caller, course_id: str) -> Catalogue:
    return catalogue(db, course_id, instructor(db, caller, course_id).version)
