"""Signing in by password. Hashing is slow by design, so it runs in threads, outside writes."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import BoundedSemaphore

from pwdlib.hashers.argon2 import Argon2Hasher

from drillbook.accounts import credentials, people, throttle
from drillbook.accounts.access import Caller
from drillbook.accounts.names import name_key
from drillbook.contracts.accounts import PasswordChange
from drillbook.errors import BadInput, Forbidden, NotSignedIn, Throttled
from drillbook.store import Database, Db, Row
from drillbook.store.tables.people import account, credential

MIN_LENGTH, MAX_LENGTH = 8, 1024
MAX_WAITING = 1000
"""Passwords in line to be hashed, on one server."""

# OWASP's setting for Argon2id: 19 MiB, two passes, one lane.
_ARGON2 = Argon2Hasher(time_cost=2, memory_cost=19_456, parallelism=1)
# One at a time, so that a burst of sign-ins leaves memory and a core to those who are studying.
_HASHING = ThreadPoolExecutor(1, "passwords")
_PLACES = BoundedSemaphore(MAX_WAITING)
_NOT_CURRENT = "That is not your current password."


@contextmanager
def _place_in_line() -> Iterator[None]:
    if not _PLACES.acquire(blocking=False):
        raise Throttled("Many people are signing in just now. Try again in half a minute.", 30)
    try:
        yield
    finally:
        _PLACES.release()


async def hashed(password: str) -> str:
    if not MIN_LENGTH <= len(password) <= MAX_LENGTH:
        raise BadInput(f"A password has {MIN_LENGTH} to {MAX_LENGTH} characters.")
    with _place_in_line():
        return await asyncio.get_running_loop().run_in_executor(
            _HASHING, _ARGON2.hash, password.encode(errors="replace")
        )


def _matches(password: bytes, password_hash: str | None) -> bool:
    if password_hash is None:
        _ARGON2.hash(password)  # an unknown name takes as long as a wrong password
        return False
    return _ARGON2.verify(password, password_hash)


async def _guess(
    database: Database, name: str, password: str, address: str, now: float
) -> Row | None:
    """The account, if this is its password."""
    if max(len(name), len(password)) > MAX_LENGTH:  # too long to be right, so skip the hashing
        return None
    limits = throttle.on_guesses(credentials.digest(name_key(name)), address)
    with _place_in_line():
        await database.write(throttle.count, limits, now)
        row = await database.peek(people.by_username, name)
        stored = row.password_hash if row else None
        right = await asyncio.get_running_loop().run_in_executor(
            _HASHING, _matches, password.encode(errors="replace"), stored
        )
    if not right:
        return None
    await database.write(throttle.give_back, limits)
    return row


async def sign_in(database: Database, name: str, password: str, address: str, now: float) -> str:
    """Gives the secret of a new session."""
    row = await _guess(database, name, password, address, now)

    def store(db: Db) -> str:
        if row is None or not _unchanged(db, row):
            raise NotSignedIn("The sign-in name or the password is wrong.")
        return credentials.issue(db, row.id, "session", now)

    return await database.write(store)


def _unchanged(db: Db, checked: Row) -> bool:
    """A password can wait seconds to be checked, and may be reset meanwhile."""
    db.lock("accounts")
    row = db.get(account, id=checked.id)
    return row is not None and row.password_hash == checked.password_hash


async def confirm(database: Database, caller: Caller, password: str) -> Row:
    """Asks for the password again, in case someone else is at the browser. Gives the account."""
    row = await database.peek(people.stored, caller)
    place = f"account {caller.id}"
    if row.password_hash and not await _guess(database, row.username, password, place, caller.now):
        raise Forbidden(_NOT_CURRENT)
    return row


def reset(db: Db, account_id: int, password_hash: str, now: float) -> str:
    """Sets a password, revokes all tokens and sessions, and gives a new session's secret."""
    db.update(account, {"id": account_id}, password_hash=password_hash)
    credentials.revoke_all(db, account_id)
    return credentials.issue(db, account_id, "session", now)


async def change(
    database: Database, caller: Caller, wanted: PasswordChange, token: str = ""
) -> str:
    """Gives the secret of a new session, since all others end. The caller's `token` is kept."""
    confirmed = await confirm(database, caller, wanted.current)
    password_hash = await hashed(wanted.new)

    def store(db: Db) -> str:
        if not _unchanged(db, confirmed):
            raise Forbidden(_NOT_CURRENT)
        db.update(account, {"id": caller.id}, password_hash=password_hash)
        for row in db.find(credential, account_id=caller.id):
            kept = row.digest == credentials.digest(token) or wanted.keep_tokens
            if not (row.kind == "token" and kept):
                db.delete(credential, id=row.id)
        return credentials.issue(db, caller.id, "session", caller.now)

    return await database.write(store)
