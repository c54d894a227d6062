"""One-time links: the one that makes the first account, invitations, and password resets."""

from typing import NamedTuple

from drillbook.accounts import access, credentials, enrolling, mailbox, passwords, people
from drillbook.accounts.access import Caller
from drillbook.contracts.accounts import Membership
from drillbook.errors import Conflict, NotFound
from drillbook.store import Database, Db
from drillbook.store.people import end_links_from_instructors, enrolments
from drillbook.store.tables.courses import course
from drillbook.store.tables.identities import identity
from drillbook.store.tables.people import account, credential, enrolment

_SPENT = "This link has expired or has been used. Sign in, or ask for a new one."


class LinkHolder(NamedTuple):
    account_id: int | None = None
    """None in the link that makes the first account."""
    name: str = ""
    username: str = ""
    invites_to: tuple[str, ...] = ()
    """The titles of the account's courses, if nobody has used the account yet."""
    mailed_to: str = ""


def url(address: str, secret: str) -> str:
    return f"{address}/welcome/{secret}"


def for_first_account(db: Db, now: float) -> str | None:
    """The secret of a link, while the installation has no owner."""
    return None if db.find(account, owner=True) else credentials.issue(db, None, "setup", now)


def for_password(db: Db, account_id: int, now: float, issued_by: int | None = None) -> str:
    """The secret of a link that replaces any earlier one. `issued_by` is an instructor's id."""
    end(db, account_id)
    return credentials.issue(db, account_id, "link", now, issued_by=issued_by)


def end(db: Db, account_id: int) -> None:
    db.delete(credential, account_id=account_id, kind="link")


def look_up(db: Db, secret: str, now: float) -> LinkHolder:
    """Says what a link is for, without spending it."""
    row = db.get(credential, digest=credentials.digest(secret))
    if row is not None and row.kind in ("setup", "link") and now < row.expires_at:
        if row.kind == "setup":
            return LinkHolder()
        if holder := db.get(account, id=row.account_id):
            unused = not (holder.owner or people.in_use(db, holder.id))
            titles = tuple(own.title for own in enrolments(db, holder.id)) if unused else ()
            return LinkHolder(holder.id, holder.name, holder.username, titles, row.label)
    raise NotFound(_SPENT)


async def redeem(
    database: Database,
    secret: str,
    name: str,
    password: str,
    zone: str,
    now: float,
    username: str = "",
) -> str:
    """Spends a link, and gives the secret of a session.

    `name` counts for the first account, and `username` for an invitation.
    """
    await database.peek(look_up, secret, now)
    password_hash = await passwords.hashed(password)

    def store(db: Db) -> str:
        db.lock("accounts")
        link = look_up(db, secret, now)
        account_id = link.account_id
        if account_id is None:
            account_id = people.create(db, name, now, zone=zone)
            make_owner(db, account_id, now)
        elif zone in people.zones() and db.find(account, id=account_id)[0].password_hash is None:
            db.update(account, {"id": account_id, "zone": "UTC"}, zone=zone)
        if link.invites_to and username.strip():
            people.set_username(db, account_id, username)
        session = passwords.reset(db, account_id, password_hash, now)
        if link.mailed_to:  # whoever has the link has read that address's mail
            db.update(account, {"id": account_id}, email=link.mailed_to)
            mailbox.confirm(db, account_id, link.mailed_to)
        return session

    return await database.write(store)


def make_owner(db: Db, account_id: int, now: float) -> None:
    db.delete(credential, kind="setup")
    db.update(account, {"id": account_id}, owner=True)
    for row in db.find(course):
        enrolling.enrol(db, account_id, row.id, "instructor", now)


def accept(db: Db, caller: Caller, secret: str) -> list[Membership]:
    """Spends an invitation on the caller's account, which takes the invited account's place."""
    db.lock("accounts")
    link = look_up(db, secret, caller.now)
    if link.account_id is None or not link.invites_to:
        raise Conflict("This link is not an invitation to a course.")
    offered = {row.course_id for row in db.find(enrolment, account_id=link.account_id)}
    if all(access.is_archived(db, course_id) for course_id in offered):
        raise Conflict(access.ARCHIVED)
    for own in db.find(enrolment, account_id=caller.id):
        if own.course_id in offered:
            raise Conflict(
                "You are already in this course. The link was not used."
                if own.active
                else "You were removed from this course. Ask an instructor to take you back."
            )
    absorb(db, caller.id, link.account_id)
    return [people.as_membership(r) for r in enrolments(db, caller.id) if r.course_id in offered]


def absorb(db: Db, account_id: int, unused_id: int) -> None:
    """An account takes the place of an unused one, with which it has no course in common."""
    end_links_from_instructors(db, account_id)
    db.update(enrolment, {"account_id": unused_id}, account_id=account_id)
    db.update(identity, {"account_id": unused_id}, account_id=account_id)
    db.delete(credential, account_id=unused_id)
    db.delete(account, id=unused_id)
