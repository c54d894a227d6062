"""People whom a sign-on provider or a learning platform vouches for.

An identity is its issuer and subject. It joins an account that is in use only when the holder is
signed in. An unused account is claimed by its invitation or by a verified address, never by a name.
"""

from contextlib import suppress
from typing import NamedTuple

from drillbook.accounts import enrolling, links, people
from drillbook.accounts.access import Caller
from drillbook.accounts.names import MAX_NAME, Details, clean_details
from drillbook.errors import BadInput, Conflict
from drillbook.store import Db
from drillbook.store.catalogue import current_catalogue
from drillbook.store.identities import without_password
from drillbook.store.people import end_links_from_instructors, enrolments
from drillbook.store.tables.identities import identity
from drillbook.store.tables.people import account, enrolment


class ExternalIdentity(NamedTuple):
    issuer: str
    subject: str
    details: Details
    """From `tidied`. They fill in a new account, and never change one that exists."""
    email_verified: bool = False


def tidied(name: str, email: str = "", student_number: str = "") -> Details:
    """A provider's details, cleaned rather than refused, since the person cannot edit them."""
    name, number = (_one_line(text) for text in (name, student_number))
    details = Details(name or _one_line(email) or "Unnamed", "", number)
    with suppress(BadInput):
        return clean_details(details._replace(email=email))
    return details


def _one_line(text: str) -> str:
    storable = (" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in text[: 10 * MAX_NAME])
    return " ".join("".join(storable).encode(errors="replace").decode().split())[:MAX_NAME].strip()


def account_of(db: Db, who: ExternalIdentity) -> int | None:
    row = db.get(identity, issuer=who.issuer, subject=who.subject)
    return int(row.account_id) if row else None


def issuers(db: Db, account_id: int) -> list[str]:
    return [row.issuer for row in db.find(identity, account_id=account_id)]


def sign_in(db: Db, who: ExternalIdentity, now: float, invitation: str = "", zone: str = "") -> int:
    """Gives the account: the one that has this identity, or one that it claims, or a new one.

    `invitation` is the secret of a link, which is spent. Someone who comes for the first time gets
    `zone` if it is one, or else their course's.
    """
    db.lock("accounts")
    if invitation:
        _take_invitation(db, who, invitation, now)
    account_id = expect(db, who, now)
    if not people.in_use(db, account_id):
        db.update(account, {"id": account_id}, zone=_first_zone(db, account_id, zone))
    db.update(identity, {"issuer": who.issuer, "subject": who.subject}, used_at=now)
    return account_id


def _first_zone(db: Db, account_id: int, given: str) -> str:
    if given in people.zones():
        return given
    zones = (current_catalogue(db, row.course_id).course.zone for row in enrolments(db, account_id))
    return next((zone for zone in zones if zone != "UTC"), "UTC")


def expect(db: Db, who: ExternalIdentity, now: float) -> int:
    """The account that `sign_in` would give, for someone who has not come yet. It stays unused."""
    db.lock("accounts")
    account_id = account_of(db, who)
    if account_id is None:
        unused = claimable(db, who)
        account_id = unused[0] if unused else enrolling.create_invited(db, who.details, "", now)
        _attach(db, who, account_id, now)
    _claim_the_rest(db, who, account_id)
    return account_id


def connect(db: Db, caller: Caller, who: ExternalIdentity) -> None:
    """Lets this identity sign in to the caller's account."""
    db.lock("accounts")
    holder = account_of(db, who)
    if holder is None:
        _attach(db, who, caller.id, caller.now)
    elif holder != caller.id:
        if people.in_use(db, holder) or _share_a_course(db, holder, caller.id):
            raise Conflict("That sign-in already belongs to another account here.")
        links.absorb(db, caller.id, holder)
    sign_in(db, who, caller.now)


def claimable(db: Db, who: ExternalIdentity) -> list[int]:
    """The unused accounts with this identity's verified address, such as each roster makes.

    One that waits for another subject of the same issuer is someone else's.
    """
    if not (who.email_verified and who.details.email):
        return []
    return [
        account_id
        for account_id in without_password(db, who.details.email)
        if not people.in_use(db, account_id)
        and not db.find(identity, account_id=account_id, issuer=who.issuer)
    ]


def _claim_the_rest(db: Db, who: ExternalIdentity, account_id: int) -> None:
    for other in claimable(db, who):
        if not _share_a_course(db, other, account_id):
            links.absorb(db, account_id, other)


def _take_invitation(db: Db, who: ExternalIdentity, secret: str, now: float) -> None:
    if (holder := account_of(db, who)) is not None:
        row = db.find(account, id=holder)[0]
        links.accept(db, Caller(row.id, row.name, row.zone, bool(row.owner), now), secret)
        return
    link = links.look_up(db, secret, now)
    if link.account_id is None or not link.invites_to:
        raise Conflict("This link is not an invitation to a course.")
    links.end(db, link.account_id)
    _attach(db, who, link.account_id, now)


def _attach(db: Db, who: ExternalIdentity, account_id: int, now: float) -> None:
    # An instructor has seen the links that they made, and could come in by one unnoticed.
    end_links_from_instructors(db, account_id)
    db.insert(
        identity, issuer=who.issuer, subject=who.subject, account_id=account_id, created_at=now
    )


def _share_a_course(db: Db, *account_ids: int) -> bool:
    one, other = ({r.course_id for r in db.find(enrolment, account_id=id)} for id in account_ids)
    return bool(one & other)
