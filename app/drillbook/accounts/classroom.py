"""A course's members: listing them, changing their roles, and the join code."""

from drillbook.accounts import Caller, access, enrolling, leaving, sections
from drillbook.accounts.names import Details, clean_details
from drillbook.accounts.paging import ClassFilter, named, paged
from drillbook.accounts.people import details_of, in_use
from drillbook.contracts import classroom as wire
from drillbook.contracts.base import moment
from drillbook.errors import Conflict, Forbidden, NotFound
from drillbook.store import Db, classroom
from drillbook.store.classroom import PersonRow
from drillbook.store.people import end_links_from_instructors
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, enrolment

_RANKS = ("instructor", "assistant", "learner")


def described(person: PersonRow) -> wire.Person:
    return wire.Person(
        id=person.id,
        name=person.name,
        username="" if person.deleted else person.username,
        email=person.email,
        student_number=person.student_number,
        role=person.role,
        section=person.section,
        section_id=person.section_id,
        removed=not person.active,
        deleted=person.deleted,
        has_password=person.has_password,
        joined=moment(person.joined_at),
        left=moment(person.left_at) if person.left_at else None,
        last_answer=moment(person.answered_at) if person.answered_at else None,
    )


def members(db: Db, caller: Caller, course_id: str, shown: ClassFilter) -> wire.Members:
    """The join code admits people, so neither an assistant nor a limited token is given it."""
    reader = access.staff(db, caller, course_id)
    within = sections.within(db, course_id, shown.section, classroom.everyone(db, course_id))
    people = sorted(named(within, shown.search), key=lambda p: (not p.active, _RANKS.index(p.role)))
    on_page, position = paged(people, shown.page)
    code = dict(_join_code(db, course_id))
    if reader.role != "instructor" or caller.scope:
        code["join_code"] = ""
    unused = [p.id for p in on_page if p.active and not in_use(db, p.account_id)]
    return wire.Members(
        people=list(map(described, on_page)), not_come_in=unused, **code, **position
    )


def taught_member(db: Db, caller: Caller, course_id: str, member_id: int) -> PersonRow:
    """A member, past or present, of a course that the caller teaches."""
    access.instructor(db, caller, course_id)
    return find_member(db, course_id, member_id)


def find_member(db: Db, course_id: str, member_id: int) -> PersonRow:
    """Past or present. Whoever calls this has checked who is asking."""
    person = classroom.person(db, course_id, member_id)
    if person is None:
        raise NotFound("The course has no such member.")
    return person


def replace_join_code(db: Db, caller: Caller, course_id: str) -> wire.JoinCode:
    access.instructor(db, caller, course_id)
    db.update(course, {"id": course_id}, join_code=enrolling.new_join_code())
    return _join_code(db, course_id)


def set_join_open(db: Db, caller: Caller, course_id: str, is_open: bool) -> wire.JoinCode:
    access.instructor(db, caller, course_id)
    db.update(course, {"id": course_id}, join_open=is_open)
    return _join_code(db, course_id)


def _join_code(db: Db, course_id: str) -> wire.JoinCode:
    return wire.JoinCode.model_validate(db.get(course, id=course_id), from_attributes=True)


def change_member(
    db: Db, caller: Caller, course_id: str, member_id: int, change: wire.MemberChange
) -> wire.Person:
    """Giving a role to someone who has left takes them back."""
    person = taught_member(db, caller, course_id, member_id)
    if corrections := change.model_dump(exclude_none=True, include=set(Details._fields)):
        correct(db, person, clean_details(details_of(person)._replace(**corrections)))
    if change.role:
        if change.role != "instructor":
            _check_may_step_down(db, caller, course_id, person)
        enrolling.take_back(db, member_id, change.role, caller.now)
    return described(classroom.person(db, course_id, member_id) or person)


def correct(db: Db, person: PersonRow, details: Details) -> None:
    """Changes the course's record of a person, and their account's if it is in no other course.

    The address of an account that is in use is its holder's to change.
    """
    db.update(enrolment, {"id": person.id}, **details._asdict())
    if not person.deleted and len(db.find(enrolment, account_id=person.account_id)) == 1:
        values = details._asdict()
        if in_use(db, person.account_id):
            del values["email"]
        db.update(account, {"id": person.account_id}, **values)


def remove(db: Db, caller: Caller, course_id: str, member_id: int) -> None:
    """Their work is kept: their marks stay in the gradebook, and they can be taken back."""
    person = taught_member(db, caller, course_id, member_id)
    _check_may_step_down(db, caller, course_id, person)
    if person.active:
        db.lock("accounts")
        end_links_from_instructors(db, person.account_id)
        leaving.leave(db, member_id, caller.now)


def why_not_demote(db: Db, caller: Caller, course_id: str, person: PersonRow) -> str | None:
    """Why the caller cannot demote or remove this person. Anyone may step down."""
    if person.role != "instructor" or not person.active or person.account_id == caller.id:
        return None
    if db.find(account, id=person.account_id)[0].owner:
        return "The installation's owner can only step down by themselves."
    if not (caller.owner or db.get(course, id=course_id, creator_id=caller.id)):
        return "Only the course's creator or the installation's owner can demote an instructor."
    return None


def _check_may_step_down(db: Db, caller: Caller, course_id: str, person: PersonRow) -> None:
    if why := why_not_demote(db, caller, course_id, person):
        raise Forbidden(why)
    if person.role != "instructor" or not person.active:
        return
    if len(db.find(enrolment, course_id=course_id, role="instructor", active=True)) == 1:
        raise Conflict("The course would have no instructor. Add another first.")
