"""API tokens, sign-in sessions and one-time links. Only their hashes are stored."""

import hashlib
import secrets
from typing import Literal

from drillbook.accounts import mailbox
from drillbook.accounts.access import Caller
from drillbook.contracts.accounts import NewToken, Token, TokenRequest
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict, NotFound, NotSignedIn
from drillbook.store import Db, people
from drillbook.store.tables.people import credential, enrolment

Kind = Literal["token", "session", "link", "setup", "visit", "confirm"]

_DAY = 86_400
LIFETIMES: dict[Kind, int] = {
    "session": 30 * _DAY,
    "link": 14 * _DAY,
    "setup": 14 * _DAY,
    "confirm": _DAY,
}
MAX_TOKENS = 100
_MAX_TOKEN_LIFE = 36_525 * _DAY


def digest(secret: str) -> str:
    """A secret has 192 random bits, so a fast hash keeps it as safe as a slow one would."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(
    db: Db,
    account_id: int | None,
    kind: Kind,
    now: float,
    label: str = "",
    issued_by: int | None = None,
) -> str:
    """Makes a credential and gives its secret, which cannot be had again."""
    if account_id is not None:
        people.forget_expired_credentials(db, account_id, now)
    secret = secrets.token_hex(24)
    db.insert(
        credential,
        digest=digest(secret),
        kind=kind,
        account_id=account_id,
        label=label,
        issued_by=issued_by,
        created_at=now,
        expires_at=now + LIFETIMES[kind] if kind in LIFETIMES else None,
    )
    return secret


def identify(db: Db, secret: str, kind: Kind, now: float) -> Caller:
    found = people.holder(db, digest(secret), kind)
    expired = found is not None and found.expires_at is not None and found.expires_at <= now
    if expired and kind == "token":
        raise NotSignedIn("This token has expired. Make a new one under Settings.")
    if found is None or expired:
        raise NotSignedIn(
            "Send a valid token, as `Authorization: Bearer TOKEN`."
            if kind == "token"
            else "Please sign in."
        )
    limited = kind == "token" and (found.scope != "all" or found.course_id or found.expires_at)
    scope = found.scope if limited else None
    return Caller(found.id, found.name, found.zone, bool(found.owner), now, scope, found.course_id)


def sign_out(db: Db, session: str) -> None:
    db.delete(credential, digest=digest(session), kind="session")


def tokens(db: Db, caller: Caller) -> list[Token]:
    rows = db.find(credential, account_id=caller.id, kind="token")
    return [
        Token(
            id=row.id,
            label=row.label,
            created=moment(row.created_at),
            scope=row.scope,
            course=row.course_id,
            expires=row.expires_at and moment(row.expires_at),
        )
        for row in rows
    ]


def create_token(db: Db, caller: Caller, wanted: TokenRequest) -> NewToken:
    expires_at = wanted.expires.timestamp() if wanted.expires else None
    if expires_at is not None and not caller.now < expires_at <= caller.now + _MAX_TOKEN_LIFE:
        raise BadInput("A token's expiry must be in the future, and within 100 years.")
    if wanted.course is not None and not people.active_member(db, caller.id, wanted.course):
        raise BadInput(f"You are in no course {wanted.course[:100]!r}.")
    people.forget_expired_credentials(db, caller.id, caller.now)
    if len(tokens(db, caller)) >= MAX_TOKENS:
        raise Conflict(f"An account may have {MAX_TOKENS} tokens. Revoke one first.")
    secret = issue(db, caller.id, "token", caller.now, wanted.label)
    limits = {"scope": wanted.scope, "course_id": wanted.course, "expires_at": expires_at}
    db.update(credential, {"digest": digest(secret)}, **limits)
    return NewToken(**dict(tokens(db, caller)[-1]), token=secret)


def revoke_token(db: Db, caller: Caller, token_id: int) -> None:
    if not db.delete(credential, id=token_id, account_id=caller.id, kind="token"):
        raise NotFound("You have no such token.")


def revoke_all(db: Db, account_id: int) -> None:
    """Ends the account's tokens, sessions and links, and the links that it made for others."""
    db.delete(credential, account_id=account_id)
    mailbox.forget(db, account_id)
    for row in db.find(enrolment, account_id=account_id):
        end_links_issued_by(db, row.id)


def end_links_issued_by(db: Db, member_id: int) -> None:
    """An instructor has seen the links that they made, and could use them after stepping down."""
    for row in db.find(enrolment, id=member_id, role="instructor", active=True):
        db.delete(credential, issued_by=member_id)
        people.end_links_of_unknown_issuer(db, row.course_id)
