"""Accounts and their settings."""

import secrets
from functools import cache
from itertools import chain, count
from zoneinfo import available_timezones

from drillbook.accounts import access
from drillbook.accounts.access import Caller
from drillbook.accounts.names import MAX_NAME, Details, clean_details, clean_username, name_key
from drillbook.contracts.accounts import (
    Membership,
    Profile,
    ProfileChange,
    StudySettings,
    StudySettingsChange,
)
from drillbook.errors import BadInput, Conflict, NotSignedIn
from drillbook.store import Db, Row, people
from drillbook.store.tables.identities import identity
from drillbook.store.tables.people import account, credential, enrolment


def by_username(db: Db, username: str) -> Row | None:
    return db.get(account, username_key=name_key(username))


def free_username(db: Db, *wanted: str) -> str:
    """The first of these that nobody has, or else the first with a number after it."""
    stem = wanted[0][: MAX_NAME - 10]
    # Counting on would take quadratic time for a roster with one name on every line.
    numbers = chain(range(2, 10), (secrets.randbelow(10**6) for _ in count()))
    numbered = (f"{stem}{' ' if ' ' in stem else '-'}{number}" for number in numbers)
    choices = chain((name for name in wanted if 0 < len(name) <= MAX_NAME), numbered)
    return next(name for name in choices if not by_username(db, name))


def details_of(row: Row) -> Details:
    """Of an account or an enrolment."""
    return Details(row.name, row.email, row.student_number)


def stored(db: Db, caller: Caller) -> Row:
    row = db.get(account, id=caller.id)
    if row is None:
        raise NotSignedIn("This account has been deleted.")
    return row


def in_use(db: Db, account_id: int) -> bool:
    """Whether anyone has come in to the account. Until then, its link is an invitation."""
    return (
        db.find(account, id=account_id)[0].password_hash is not None
        or bool(db.find(credential, account_id=account_id, kind="token"))
        or any(row.used_at is not None for row in db.find(identity, account_id=account_id))
    )


def create(
    db: Db,
    name: str,
    now: float,
    *,
    username: str = "",
    email: str = "",
    student_number: str = "",
    password_hash: str | None = None,
    zone: str = "UTC",
    owner: bool = False,
) -> int:
    """The sign-in name defaults to the name. `zone` is a browser's guess: UTC if unknown here."""
    details = clean_details(Details(name, email, student_number))
    return db.insert(
        account,
        **details._asdict(),
        **_username_columns(db, username.strip() or details.name),
        password_hash=password_hash,
        owner=owner,
        zone=zone if zone == "UTC" or zone in zones() else "UTC",
        created_at=now,
    )


def set_username(db: Db, account_id: int, username: str) -> None:
    db.update(account, {"id": account_id}, **_username_columns(db, username, account_id))


def _username_columns(db: Db, username: str, account_id: int | None = None) -> dict[str, str]:
    username = clean_username(username)
    db.lock("accounts")
    if (holder := by_username(db, username)) and holder.id != account_id:
        raise Conflict(f"Someone already signs in as {username}. Choose another sign-in name.")
    return {"username": username, "username_key": name_key(username)}


@cache
def zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def profile(db: Db, caller: Caller) -> Profile:
    row = stored(db, caller)
    return Profile(
        name=row.name,
        username=row.username,
        email=row.email,
        student_number=row.student_number,
        zone=row.zone,
        owner=row.owner,
        has_password=row.password_hash is not None,
        courses=[
            as_membership(row)
            for row in people.enrolments(db, caller.id)
            if caller.only_course in (None, row.course_id)
        ],
    )


def as_membership(row: Row) -> Membership:
    settings = StudySettings.model_validate(row, from_attributes=True)
    return Membership(
        course=row.course_id,
        title=row.title,
        role=row.role,
        settings=settings,
        archived=row.archived_at is not None,
        **details_of(row)._asdict(),
    )


def change_profile(db: Db, caller: Caller, change: ProfileChange) -> Profile:
    """The name and the student number are left to instructors, since marks go by them."""
    if change.zone is not None:
        if change.zone not in zones():
            raise BadInput(f"{change.zone!r} is not a time zone. Use a name such as Europe/Berlin.")
        db.update(account, {"id": caller.id}, zone=change.zone)
    if change.username is not None:
        set_username(db, caller.id, change.username)
    if change.email is not None:
        email = clean_details(Details(caller.name, change.email)).email
        db.update(account, {"id": caller.id}, email=email)
    return profile(db, caller)


def change_study_settings(
    db: Db, caller: Caller, course_id: str, change: StudySettingsChange
) -> StudySettings:
    member = access.member(db, caller, course_id)
    if values := change.model_dump(mode="json", exclude_unset=True):
        db.update(enrolment, {"id": member.id}, **values)
    return StudySettings.model_validate(member._asdict() | values)
