"""Enrolling someone in a course: by its join code, by an instructor or by the operator."""

import secrets

from drillbook.accounts import access, credentials, passwords, people, throttle
from drillbook.accounts.access import Caller
from drillbook.accounts.names import Details
from drillbook.contracts.accounts import Membership, Role
from drillbook.errors import Forbidden, NotFound
from drillbook.store import Database, Db
from drillbook.store.people import end_links_from_instructors, enrolments
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, enrolment

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that can be read as another


def new_join_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))


def create_course(
    db: Db, course_id: str, title: str, now: float, creator_id: int | None = None
) -> None:
    db.insert(
        course,
        id=course_id,
        title=title,
        version=secrets.token_hex(8),
        join_code=new_join_code(),
        created_at=now,
        creator_id=creator_id,
    )


def enrol(db: Db, account_id: int, course_id: str, role: Role, now: float) -> int:
    """Gives the enrolment's id. Someone who was enrolled before keeps their history."""
    db.lock("accounts")
    # An instructor can sign in by a link that they made, so it ends when its account gains a
    # course or a role. An invitation to this course alone is kept: it is the only way in.
    elsewhere = any(row.course_id != course_id for row in enrolments(db, account_id))
    if elsewhere or people.in_use(db, account_id):
        end_links_from_instructors(db, account_id)
    if row := db.get(enrolment, account_id=account_id, course_id=course_id):
        if role != "instructor":
            credentials.end_links_issued_by(db, row.id)
        db.update(enrolment, {"id": row.id}, role=role, active=True, left_at=None)
        return int(row.id)
    details = people.details_of(db.get(account, id=account_id))._asdict()
    return db.insert(
        enrolment, account_id=account_id, course_id=course_id, role=role, joined_at=now, **details
    )


def create_invited(db: Db, details: Details, username: str, now: float) -> int:
    """Makes an account that has no password yet, under a sign-in name that is free."""
    db.lock("accounts")
    username = people.free_username(db, username or details.name, details.email)
    return people.create(db, now=now, username=username, **details._asdict())


def take_back(db: Db, member_id: int, role: Role, now: float) -> int:
    """Gives the account's id, which is a new account's if the member had deleted theirs."""
    row = db.find(enrolment, id=member_id)[0]
    account_id: int = row.account_id
    if db.find(account, id=account_id)[0].deleted_at is not None:
        account_id = create_invited(db, people.details_of(row), row.roster_username, now)
        db.update(enrolment, {"id": member_id}, account_id=account_id)
        if not db.find(enrolment, account_id=row.account_id):
            db.delete(account, id=row.account_id)
    enrol(db, account_id, row.course_id, role, now)
    return account_id


async def join(database: Database, caller: Caller, code: str) -> Membership:
    course_id = await _course_of(database, code, f"account {caller.id}", caller.now)
    return await database.write(_join, caller.id, course_id, caller.now)


async def register(
    database: Database,
    code: str,
    details: Details,
    username: str,
    password: str,
    zone: str,
    address: str,
    now: float,
) -> str:
    """Makes an account for someone with a join code, and gives the secret of a session."""
    course_id = await _course_of(database, code, address, now)
    password_hash = await passwords.hashed(password)

    def store(db: Db) -> str:
        account_id = people.create(
            db,
            now=now,
            username=username,
            password_hash=password_hash,
            zone=zone,
            **details._asdict(),
        )
        _join(db, account_id, course_id, now)
        return credentials.issue(db, account_id, "session", now)

    return await database.write(store)


async def _course_of(database: Database, code: str, address: str, now: float) -> str:
    limits = throttle.on_address(address)
    await database.write(throttle.count, limits, now)
    plain = "".join(filter(str.isalnum, code)).upper()
    row = await database.peek(Db.get, course, join_code=plain)
    if row is None:
        raise NotFound("No course has this code. Check it with your instructor.")
    await database.write(throttle.give_back, limits)
    return str(row.id)


def _join(db: Db, account_id: int, course_id: str, now: float) -> Membership:
    row = db.get(enrolment, account_id=account_id, course_id=course_id)
    if row is None:
        if access.is_archived(db, course_id):
            raise Forbidden("This course has ended, and is archived. Ask for this term's code.")
        if not db.find(course, id=course_id)[0].join_open:
            raise Forbidden("This course's code is closed. Ask an instructor to add you.")
        enrol(db, account_id, course_id, "learner", now)
    elif not row.active:
        raise Forbidden("You were removed from this course. Ask an instructor to add you again.")
    joined = next(row for row in enrolments(db, account_id) if row.course_id == course_id)
    return people.as_membership(joined)
