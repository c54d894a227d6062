"""Our own key, made when a platform first needs it, and the tokens that it signs."""

import json
import secrets
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from drillbook.accounts import Caller
from drillbook.lti.platforms import check_owner
from drillbook.store import Database, Db
from drillbook.store.tables.platforms import tool_key
from drillbook.workers import in_thread

if TYPE_CHECKING:
    from joserfc.jwk import RSAKey

LIFETIME = 300
_BACKDATED = 30
"""Moodle refuses a token that was issued ahead of its own clock, even by a second."""


async def public_keys(database: Database) -> dict[str, Any]:
    return {"keys": [(await _key(database)).as_dict(private=False)]}


async def signed(database: Database, claims: dict[str, Any], now: float) -> str:
    from joserfc import jwt

    key = await _key(database)
    times = {"iat": int(now) - _BACKDATED, "exp": int(now) + LIFETIME}
    return jwt.encode({"alg": "RS256", "kid": key.kid}, claims | times, key)


def replace_key(db: Db, caller: Caller) -> None:
    """Platforms fetch our keys again when they meet one that they do not know."""
    check_owner(caller)
    db.delete(tool_key)


async def _key(database: Database) -> "RSAKey":
    rows = await database.peek(Db.find, tool_key)
    private = rows[0].private if rows else await database.write(_keep, await in_thread(_new_key))
    return _imported(private)


def _new_key() -> dict[str, Any]:
    from joserfc.jwk import RSAKey

    key = RSAKey.generate_key(2048, {"kid": secrets.token_hex(8), "alg": "RS256", "use": "sig"})
    return key.as_dict(private=True)


def _keep(db: Db, key: dict[str, Any]) -> str:
    """Another request may have made one meanwhile."""
    db.lock("platforms")
    if not db.find(tool_key):
        db.insert(tool_key, id=key["kid"], private=json.dumps(key))
    return str(db.find(tool_key)[0].private)


@lru_cache(maxsize=1)
def _imported(private: str) -> "RSAKey":
    from joserfc.jwk import RSAKey

    return RSAKey.import_key(json.loads(private))
