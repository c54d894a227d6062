"""Who is asking, and whether they belong to a course."""

from typing import NamedTuple

from drillbook.contracts.accounts import Scope
from drillbook.errors import Conflict, Forbidden, NotFound
from drillbook.store import Db
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.people import Member, active_member
from drillbook.store.tables.courses import course

ARCHIVED = "This course is archived, so nothing in it can change. An instructor can unarchive it."


class Caller(NamedTuple):
    """The account behind a request, and the time of that request."""

    id: int
    name: str
    zone: str
    owner: bool
    now: float
    scope: Scope | None = None
    """Of a limited token: one with a scope, a course or an expiry."""
    only_course: str | None = None


def lock_course(db: Db, course_id: str) -> None:
    """Excludes every other write to the course, those of its learners included."""
    db.lock(f"course:{course_id}")


def membership(db: Db, caller: Caller, course_id: str) -> Member | None:
    """Every request about a course passes here, so here an archived one refuses every write.

    A write may then change only the caller's own work. It runs beside those of other members.
    """
    found = _membership(db, caller, course_id)
    if found and found.archived and db.writing:
        raise Conflict(ARCHIVED)
    return found


def _membership(db: Db, caller: Caller, course_id: str) -> Member | None:
    db.lock_part(f"course:{course_id}", str(caller.id))
    within_reach = caller.only_course in (None, course_id)
    return active_member(db, caller.id, course_id) if within_reach else None


def is_archived(db: Db, course_id: str) -> bool:
    """For the writes of those who are not members: joining, and loading a served folder."""
    return any(row.archived_at is not None for row in db.find(course, id=course_id))


def member(db: Db, caller: Caller, course_id: str) -> Member:
    """The caller in the course, in any role: staff may study too."""
    return _enrolled(db, caller, course_id, membership(db, caller, course_id))


def _enrolled(db: Db, caller: Caller, course_id: str, found: Member | None) -> Member:
    if found is None:
        if caller.only_course not in (None, course_id):
            raise Forbidden(f"This token works only in the course {caller.only_course!r}.")
        if db.get(course, id=course_id) is None:
            raise NotFound(f"There is no course {course_id!r}.")
        raise Forbidden("You are not enrolled in this course.")
    return found


def staff(db: Db, caller: Caller, course_id: str) -> Member:
    """For marking, granting time and reading reports: an instructor or an assistant."""
    lock_course(db, course_id)
    found = member(db, caller, course_id)
    if not found.is_staff:
        raise Forbidden("Only the course's instructors and assistants may do this.")
    return found


def instructor(db: Db, caller: Caller, course_id: str) -> Member:
    """For changing an item, a person or a setting."""
    lock_course(db, course_id)
    return _instructing(member(db, caller, course_id))


def instructor_even_if_archived(db: Db, caller: Caller, course_id: str) -> Member:
    """For the writes that an archived course allows: unarchiving it, and copying it."""
    lock_course(db, course_id)
    return _instructing(_enrolled(db, caller, course_id, _membership(db, caller, course_id)))


def _instructing(found: Member) -> Member:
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
