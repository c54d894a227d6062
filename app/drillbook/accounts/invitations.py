"""The links that instructors make: invitations, and password resets."""

from collections.abc import Sequence

from drillbook.accounts import Caller, access, links, people
from drillbook.accounts.classroom import taught_member
from drillbook.accounts.paging import pieces
from drillbook.contracts.classroom import Invitation, PasswordLink
from drillbook.errors import Conflict, Forbidden
from drillbook.exchange.tables.writer import as_csv
from drillbook.store import Database, Db, classroom
from drillbook.store.classroom import PersonRow
from drillbook.store.people import enrolments
from drillbook.store.tables.courses import course
from drillbook.store.tables.identities import identity
from drillbook.store.tables.people import account, enrolment

PEOPLE_A_WRITE = 50
"""Few enough that those who are studying do not wait for the write."""


def reset_link(
    db: Db, caller: Caller, course_id: str, member_id: int, address: str
) -> PasswordLink:
    person = taught_member(db, caller, course_id, member_id)
    db.lock("accounts")
    if not person.active:
        raise Conflict(f"{person.name} is no longer in the course.")
    if why := why_no_link(db, caller.id, person):
        raise Forbidden(
            f"{person.name} {why}, so only the server's operator can make this link,"
            " with `drillbook user reset`."
        )
    issuer = access.instructor(db, caller, course_id).id
    secret = links.for_password(db, person.account_id, caller.now, issuer)
    return PasswordLink(link=links.url(address, secret))


def why_no_link(db: Db, issuing_account: int, person: PersonRow) -> str | None:
    """A link signs its holder in, so refuse it for anyone with rights that its maker lacks."""
    taught = {row.course_id for row in enrolments(db, issuing_account) if row.role == "instructor"}
    theirs = db.find(enrolment, account_id=person.account_id)
    teaches = any(row.role == "instructor" for row in theirs)
    teaches |= bool(db.find(course, creator_id=person.account_id))  # even after stepping down
    if db.find(account, id=person.account_id)[0].owner or (
        teaches and people.in_use(db, person.account_id)
    ):
        return "is an instructor or the owner"
    if any(row.course_id not in taught for row in theirs):
        return "is also in a course that you do not teach"
    if db.find(identity, account_id=person.account_id):  # they would not notice a new password
        return "signs in through a learning platform or single sign-on"
    return None


async def renew(
    database: Database, caller: Caller, course_id: str, address: str
) -> list[Invitation]:
    """New links, in place of the old, for all who have not come in. None where one is refused."""

    def waiting(db: Db) -> list[int]:
        access.instructor(db, caller, course_id)
        return [p.id for p in classroom.everyone(db, course_id) if p.active and not p.has_password]

    def store(db: Db, member_ids: list[int]) -> list[Invitation]:
        issuer = access.instructor(db, caller, course_id).id
        db.lock("accounts")
        found = filter(None, (classroom.person(db, course_id, id) for id in member_ids))
        return [
            invite(db, caller, issuer, person, address)
            for person in found
            if person.active and not people.in_use(db, person.account_id)
        ]

    renewed = []
    for piece in pieces(await database.read(waiting), PEOPLE_A_WRITE):
        renewed += await database.write(store, piece)
    return renewed


def invite(db: Db, caller: Caller, issuer: int, person: PersonRow, address: str) -> Invitation:
    """For someone whose account is not in use. `issuer` is the caller's id in the course."""
    link = None
    if not why_no_link(db, caller.id, person):
        link = links.url(address, links.for_password(db, person.account_id, caller.now, issuer))
    return Invitation.model_validate(person._asdict() | {"link": link})


def links_as_csv(invitations: Sequence[Invitation]) -> bytes:
    """For a mail merge."""
    rows = [(p.name, p.email, p.link, p.username) for p in invitations if p.link]
    return as_csv([("name", "email", "link", "username"), *rows])
