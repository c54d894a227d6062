"""Which member of a course a platform's user is. A launch and the class list agree on this.

Nobody who may be a member already is enrolled anew, since that would give them a second paper.
"""

from drillbook.accounts import Caller, access, enrolling, identities, leaving, links, people
from drillbook.accounts.identities import ExternalIdentity
from drillbook.contracts.accounts import Role
from drillbook.errors import Conflict, Forbidden
from drillbook.store import Db, Row, platforms
from drillbook.store.gradebook import note_change
from drillbook.store.people import with_assessed_work
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, enrolment
from drillbook.store.tables.platforms import line_item, platform_member

_RANKS = {"learner": 0, "assistant": 1, "instructor": 2}


class Unmatched(Conflict):
    """The course has a member who seems to be this person, under an account that is not theirs."""


def place(db: Db, course_id: str, who: ExternalIdentity, role: Role, now: float) -> Row:
    """Gives their enrolment, made if need be. It is inactive if an instructor removed them."""
    access.lock_course(db, course_id)
    db.lock("accounts")
    row = _known(db, course_id, who, now)
    if access.is_archived(db, course_id):
        if row is None:
            raise Forbidden("This course is archived. Its instructor can open it again.")
        return row
    if row is None:
        member_id = enrolling.enrol(db, identities.expect(db, who, now), course_id, role, now)
        db.update(enrolment, {"id": member_id}, **who.details._asdict())
    else:
        member_id = row.id
        _follow(db, row, who, role, now)
    db.upsert(
        platform_member,
        enrolment_id=member_id,
        issuer=who.issuer,
        subject=who.subject,
        role=role,
        seen_at=now,
    )
    return db.find(enrolment, id=member_id)[0]


def _known(db: Db, course_id: str, who: ExternalIdentity, now: float) -> Row | None:
    if row := platforms.member(db, course_id, who.issuer, who.subject):
        if row.active and row.account_id != identities.account_of(db, who):
            _reunite(db, row, who, now)
        return db.get(enrolment, id=row.id)
    for account_id in filter(
        None, [identities.account_of(db, who), *identities.claimable(db, who)]
    ):
        if db.get(enrolment, account_id=account_id, course_id=course_id):
            own = identities.expect(db, who, now)
            if row := db.get(enrolment, account_id=own, course_id=course_id):
                return row
    details = who.details
    if platforms.has_lookalike(db, course_id, who.issuer, details.email, details.student_number):
        raise Unmatched
    return None


def _reunite(db: Db, row: Row, who: ExternalIdentity, now: float) -> None:
    """A member who deleted their account, and was taken back, has a new one that is unused."""
    own = identities.expect(db, who, now)
    if own == row.account_id or db.get(account, id=row.account_id) is None:  # claimed by address
        return
    if (
        people.in_use(db, row.account_id)
        or len(db.find(enrolment, account_id=row.account_id)) > 1
        or db.get(enrolment, account_id=own, course_id=row.course_id)
    ):
        raise Unmatched
    links.absorb(db, own, row.account_id)


def _follow(db: Db, row: Row, who: ExternalIdentity, role: Role, now: float) -> None:
    """Takes over what has changed on the platform, and leaves what an instructor chose here."""
    last = db.get(platform_member, enrolment_id=row.id, issuer=who.issuer)
    changed = last.role != role if last else _RANKS[role] > _RANKS[row.role]
    wanted = role if changed and not _must_stay(db, row) else row.role
    if row.active:
        if wanted != row.role:
            enrolling.enrol(db, row.account_id, row.course_id, wanted, now)
    elif last and last.dropped_at is not None and last.dropped_at == row.left_at:
        enrolling.take_back(db, row.id, wanted, now)
        _known(db, row.course_id, who, now)
    if last is None:  # they may have marks from before
        for column in {item.column for item in db.find(line_item, course_id=row.course_id)}:
            note_change(db, column, [row.id])
    details = people.details_of(row)
    filled = details._replace(
        email=details.email or who.details.email,
        student_number=details.student_number or who.details.student_number,
    )
    if filled != details:
        db.update(enrolment, {"id": row.id}, **filled._asdict())


def _must_stay(db: Db, row: Row) -> bool:
    """A platform neither demotes nor removes the owner, the creator or the last instructor."""
    return bool(row.active and row.role == "instructor") and (
        bool(db.find(account, id=row.account_id)[0].owner)
        or db.find(course, id=row.course_id)[0].creator_id == row.account_id
        or len(db.find(enrolment, course_id=row.course_id, role="instructor", active=True)) == 1
    )


def drop(db: Db, row: Row, now: float) -> None:
    """Removes someone whom the platform no longer lists, until it lists them again."""
    if not _must_stay(db, row):
        leaving.leave(db, row.id, now)
        db.update(platform_member, {"enrolment_id": row.id}, dropped_at=now)


def connect(db: Db, caller: Caller, who: ExternalIdentity, course_id: str | None) -> None:
    """Gives the identity to the caller, who may be in the course already.

    The class list may have enrolled them once more, under an account that nobody has used.
    """
    if course_id:
        access.lock_course(db, course_id)
    db.lock("accounts")
    listed = identities.account_of(db, who)
    if (
        listed
        and listed != caller.id
        and db.get(enrolment, account_id=caller.id, course_id=course_id)
        and not (people.in_use(db, listed) or with_assessed_work(db, listed))
    ):
        db.delete(enrolment, account_id=listed, course_id=course_id, active=True)
    identities.connect(db, caller, who)
