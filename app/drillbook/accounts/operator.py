"""Account changes made from the command line. They check nobody's rights."""

from collections import defaultdict
from typing import NamedTuple

from drillbook.accounts import credentials, enrolling, leaving, links, people
from drillbook.accounts.names import clean_name, name_key
from drillbook.contracts.accounts import Role
from drillbook.errors import BadInput, Conflict, NotFound
from drillbook.store import Db, Row
from drillbook.store.tables.courses import course
from drillbook.store.tables.people import account, credential, enrolment


class AccountLine(NamedTuple):
    username: str
    name: str
    email: str
    student_number: str
    courses: str


def add(
    db: Db, names: list[str], course_id: str | None, role: Role, tokens: bool, now: float
) -> list[tuple[str, str]]:
    """Makes and enrols all the accounts or none. Gives each sign-in name with its secret."""
    course_id = _course(db, course_id, now)
    added = []
    for name in {name_key(name): clean_name(name) for name in names}.values():
        row = people.by_username(db, name)
        account_id = _usable(row).id if row else people.create(db, name, now)
        enrolling.enrol(db, account_id, course_id, role, now)
        secret = (
            credentials.issue(db, account_id, "token", now, "command line")
            if tokens
            else links.for_password(db, account_id, now)
        )
        added.append((name, secret))
    return added


def _course(db: Db, course_id: str | None, now: float) -> str:
    known: list[str] = [row.id for row in db.find(course)]
    if course_id is None:
        if len(known) != 1:
            raise BadInput(f"Name a course with --course. Loaded: {', '.join(known) or 'none'}.")
        return known[0]
    if not known:  # before the first start, which will bring the course's items
        enrolling.create_course(db, course_id, course_id, now)
    elif course_id not in known:
        raise NotFound(f"There is no course {course_id!r}. Loaded: {', '.join(known)}.")
    return course_id


def reset(db: Db, username: str, now: float) -> str:
    return links.for_password(db, _usable(_account(db, username)).id, now)


def revoke(db: Db, usernames: list[str]) -> list[tuple[str, int]]:
    """Ends the accounts' tokens, sessions and links. Gives each with the number of its tokens."""
    revoked = []
    for username in usernames:
        row = _account(db, username)
        revoked.append((row.username, len(db.find(credential, account_id=row.id, kind="token"))))
        credentials.revoke_all(db, row.id)
    return revoked


def erase(db: Db, username: str, now: float) -> None:
    """Deletes an account with everything of its own, assessed work included."""
    leaving.delete(db, _account(db, username).id, (), now)


def describe(db: Db, username: str) -> AccountLine:
    row = _account(db, username)
    return _line(row, db.find(enrolment, account_id=row.id))


def search(db: Db, text: str) -> list[AccountLine]:
    """The accounts in whose details, or a course's record of them, the text occurs."""
    joined = defaultdict(list)
    for row in db.find(enrolment):
        joined[row.account_id].append(row)
    found = []
    for row in db.find(account):
        records = (" ".join(people.details_of(record)) for record in (row, *joined[row.id]))
        if name_key(text) in name_key(" ".join((row.username, *records))):
            found.append(_line(row, joined[row.id]))
    return found


def _line(row: Row, joined: list[Row]) -> AccountLine:
    details = people.details_of(joined[0] if row.deleted_at is not None else row)
    return AccountLine(row.username, *details, " ".join(own.course_id for own in joined))


def _account(db: Db, username: str) -> Row:
    row = people.by_username(db, username)
    if row is None:
        raise NotFound(
            f"There is no account named {username}. `drillbook user list TEXT` finds sign-in"
            " names, and the work that deleted accounts left."
        )
    return row


def _usable(row: Row) -> Row:
    if row.deleted_at is not None:
        raise Conflict(f"{row.username} was deleted. An instructor can take its member back.")
    return row
