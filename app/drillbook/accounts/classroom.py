"""The people of a course: who is in it, in which role, and the ways in."""

from drillbook.accounts import Caller, access, enrolling, links
from drillbook.accounts.paging import named, paged
from drillbook.accounts.people import in_use
from drillbook.contracts import classroom as wire
from drillbook.contracts.accounts import Role
from drillbook.contracts.base import moment
from drillbook.errors import Conflict, Forbidden, NotFound
from drillbook.store import Db, classroom
from drillbook.store.classroom import Person
from drillbook.store.people import enrolments
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, enrolment


def described(person: Person) -> wire.Person:
    return wire.Person(
        id=person.id,
        name=person.name,
        role=person.role,
        removed=not person.active,
        has_password=person.has_password,
        joined=moment(person.joined_at),
        last_answer=moment(person.answered_at) if person.answered_at else None,
    )


def members(
    db: Db, caller: Caller, course_id: str, page: int = 1, search: str = ""
) -> wire.Members:
    access.instructor(db, caller, course_id)
    people = named(classroom.everyone(db, course_id), search)
    shown, position = paged(sorted(people, key=lambda p: (not p.active, p.role)), page)
    code = db.find(course, id=course_id)[0].join_code
    return wire.Members(join_code=code, people=list(map(described, shown)), **position)


def taught_member(db: Db, caller: Caller, course_id: str, member_id: int) -> Person:
    """A member, past or present, of a course that the caller teaches."""
    access.instructor(db, caller, course_id)
    person = classroom.person(db, course_id, member_id)
    if person is None:
        raise NotFound("The course has no such member.")
    return person


def replace_join_code(db: Db, caller: Caller, course_id: str) -> wire.JoinCode:
    access.instructor(db, caller, course_id)
    code = enrolling.new_join_code()
    db.update(course, {"id": course_id}, join_code=code)
    return wire.JoinCode(join_code=code)


def set_role(db: Db, caller: Caller, course_id: str, member_id: int, role: Role) -> wire.Person:
    """Also takes back someone who was removed."""
    person = taught_member(db, caller, course_id, member_id)
    if role != "instructor":
        _check_may_step_down(db, caller, course_id, person)
    enrolling.enrol(db, person.account_id, course_id, role, caller.now)
    return described(person._replace(role=role, active=True))


def remove(db: Db, caller: Caller, course_id: str, member_id: int) -> None:
    """Their answers are kept, out of every report, in case they come back."""
    _check_may_step_down(db, caller, course_id, taught_member(db, caller, course_id, member_id))
    db.update(enrolment, {"id": member_id}, active=False)


def _check_may_step_down(db: Db, caller: Caller, course_id: str, person: Person) -> None:
    if person.role != "instructor" or not person.active:
        return
    if person.account_id != caller.id and db.find(account, id=person.account_id)[0].owner:
        raise Forbidden("The installation's owner can only step down by themselves.")
    if len(db.find(enrolment, course_id=course_id, role="instructor", active=True)) == 1:
        raise Conflict("The course would have no instructor. Add another first.")


def reset_link(
    db: Db, caller: Caller, course_id: str, member_id: int, address: str
) -> wire.PasswordLink:
    """Whoever holds the link can become its account, so it must open no door to the caller."""
    person = taught_member(db, caller, course_id, member_id)
    db.lock("accounts")
    if not person.active:
        raise Conflict(f"{person.name} was removed from the course.")
    mine = {row.course_id for row in enrolments(db, caller.id) if row.role == "instructor"}
    theirs = db.find(enrolment, account_id=person.account_id)
    teaches = in_use(db, person.account_id) and any(row.role == "instructor" for row in theirs)
    if teaches or db.find(account, id=person.account_id)[0].owner:
        why = "is an instructor or the owner"
    elif any(row.course_id not in mine for row in theirs):
        why = "is also in a course that you do not teach"
    else:
        secret = links.for_password(db, person.account_id, caller.now)
        return wire.PasswordLink(link=links.url(address, secret))
    raise Forbidden(
        f"{person.name} {why}, so only the server's operator can make this link,"
        " with `drillbook user reset`."
    )
