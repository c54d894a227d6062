"""Enrolling a list of people at once."""

import asyncio

from drillbook.accounts import Caller, access, enrolling, links, people
from drillbook.accounts.paging import pieces
from drillbook.contracts.accounts import Role
from drillbook.contracts.classroom import Enrolled
from drillbook.errors import BadInput
from drillbook.exchange.tables import roster
from drillbook.exchange.tables.roster import Listed
from drillbook.exchange.tables.writer import as_csv
from drillbook.store import Database, Db
from drillbook.store.tables.people import enrolment

_AT_ONCE = 50


async def enrol(
    database: Database, caller: Caller, course_id: str, content: bytes, role: Role, address: str
) -> list[Enrolled]:
    """`role` is for rows that name none. If any row is at fault, nobody is enrolled."""
    await database.peek(access.instructor, caller, course_id)
    listed = await asyncio.to_thread(_distinct_people, content)

    def store(db: Db, rows: list[Listed]) -> list[Enrolled]:
        access.instructor(db, caller, course_id)
        db.lock("accounts")
        return [_enrol(db, course_id, row, row.role or role, address, caller.now) for row in rows]

    enrolled = []
    for piece in pieces(listed, _AT_ONCE):
        enrolled += await database.write(store, piece)
    return enrolled


def _distinct_people(content: bytes) -> list[Listed]:
    """A repeated row counts once. Two people of one name cannot share an account."""
    found: dict[str, Listed] = {}
    for row in roster.read(content):
        try:
            key = people.name_key(people.clean_name(row.name))
        except BadInput as error:
            raise BadInput(f"Line {row.line}: {error}") from None
        first = found.setdefault(key, row)
        if people.name_key(" ".join(first.cells)) != people.name_key(" ".join(row.cells)):
            raise BadInput(
                f"Lines {first.line} and {row.line} are both named {row.name}. People sign in by"
                " name: change one, or add a username column."
            )
    return list(found.values())


def _enrol(db: Db, course_id: str, row: Listed, role: Role, address: str, now: float) -> Enrolled:
    """An account that exists gets no link, and no new role: its name may be all that matches."""
    account, link = people.by_name(db, row.name), None
    before = account and db.get(enrolment, account_id=account.id, course_id=course_id)
    if account is None:
        account_id = people.create(db, row.name, now)
        enrolling.enrol(db, account_id, course_id, role, now)
        outcome, link = "created", links.url(address, links.for_password(db, account_id, now))
    elif before and before.active:
        outcome, role = "unchanged", before.role
    else:
        outcome, role = "readmitted" if before else "enrolled", "learner"
        enrolling.enrol(db, account.id, course_id, role, now)
    return Enrolled(name=row.name, email=row.email, role=role, outcome=outcome, link=link)


def links_as_csv(enrolled: list[Enrolled]) -> bytes:
    rows = [(person.name, person.email, person.link) for person in enrolled if person.link]
    return as_csv([("name", "email", "link"), *rows])
