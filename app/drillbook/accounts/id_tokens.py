"""Checks the ID token of an OpenID Connect sign-in, which an LTI launch also is."""

import asyncio
import math
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from pydantic import BaseModel

from drillbook.accounts import outbound
from drillbook.accounts.delivery import Refused, TryLater
from drillbook.accounts.service import Service
from drillbook.errors import Forbidden

if TYPE_CHECKING:
    from joserfc.jwk import Key

ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "ES256", "ES384", "ES512")
"""None with a shared secret, for which a published key could be passed off."""
LEEWAY = 60
"""Seconds by which two servers' clocks may differ."""
MAX_AGE = 600
MAX_SUBJECT = 255
KEYS_FRESH, KEYS_USABLE = 3600, 86_400
"""Seconds until keys are fetched again, and for which they serve while that fails."""
_BETWEEN_FETCHES = 5
"""Anyone can send a token with an unknown key, and must not make us flood its issuer."""


class BadToken(Forbidden):
    """The token failed a check. The message says which; the caller adds who can fix it."""


class _Published(BaseModel, defer_build=True):
    keys: list[dict[str, Any]]


class _KeySet:
    """The public keys at one URL, cached so that many sign-ins at once cause one fetch."""

    def __init__(self, address: str) -> None:
        self.address = address
        self.keys: list[Key] = []
        self.fetched = self.tried = -math.inf
        self.failure = ""
        self._lock = asyncio.Lock()

    async def refresh(self, service: Service) -> None:
        async with self._lock:
            wait = self.tried + _BETWEEN_FETCHES - service.clock()
            if 0 < wait <= _BETWEEN_FETCHES:
                return
            try:
                reply = await outbound.call("GET", self.address, [outbound.origin(self.address)])
                self.keys = _imported(reply.parsed(_Published, "its keys").keys)
                self.fetched, self.failure = service.clock(), ""
            except (Refused, TryLater) as error:
                self.failure = str(error)
                if service.clock() > self.fetched + KEYS_USABLE:
                    self.keys = []
            self.tried = service.clock()


_key_sets: WeakKeyDictionary[Service, dict[str, _KeySet]] = WeakKeyDictionary()


async def verify(
    service: Service, token: str, *, issuer: str, client_id: str, nonce: str, keys_url: str
) -> dict[str, Any]:
    """Gives the token's claims. The caller sees to it that a nonce is used once."""
    arrived = service.clock()  # fetching keys may take a while
    published = _key_sets.setdefault(service, {}).setdefault(keys_url, _KeySet(keys_url))
    fresh = arrived < published.fetched + KEYS_FRESH
    claims = _signed_claims(token, published.keys if fresh else [])
    if claims is None:  # the issuer may have a new key
        await published.refresh(service)
        claims = _signed_claims(token, published.keys)
    if claims is None:
        raise BadToken(
            f"Its signature cannot be checked. {published.failure}"
            if published.failure
            else "Its signature was made by none of the issuer's published keys."
        )
    _check_addressing(claims, issuer, client_id, nonce)
    _check_times(claims, arrived)
    return claims


def _imported(published: list[dict[str, Any]]) -> "list[Key]":
    from joserfc import errors, jwk

    keys: list[Key] = []
    for entry in published:
        with suppress(errors.JoseError, ValueError, TypeError):  # RFC 7517: ignore such a key
            keys.append(jwk.import_key(entry))
    return keys


def _signed_claims(token: str, keys: "list[Key]") -> dict[str, Any] | None:
    from joserfc import errors, jws, jwt

    malformed = errors.JoseError, ValueError, TypeError, RecursionError
    try:
        header = dict(jws.extract_compact(token.encode()).headers())
    except malformed:
        raise BadToken("It is not a signed token.") from None
    if header.get("alg") not in ALGORITHMS:
        raise BadToken("It is signed with an algorithm that is not accepted. Use RS256.")
    registry = jws.JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
    for key in keys:
        if header.get("kid") in (None, key.kid):
            with suppress(*malformed):
                return jwt.decode(token, key, registry=registry).claims
    return None


def _check_addressing(claims: dict[str, Any], issuer: str, client_id: str, nonce: str) -> None:
    if claims.get("iss") != issuer:
        raise BadToken(f"Its issuer is not {issuer}.")
    audience = claims.get("aud")
    audiences = audience if isinstance(audience, list) else [audience]
    authorised = claims.get("azp", client_id if len(audiences) == 1 else None)
    if client_id not in audiences or authorised != client_id:
        raise BadToken("Its audience is another client than this one.")
    if claims.get("nonce") != nonce:
        raise BadToken("Its nonce belongs to another sign-in.")
    subject = claims.get("sub")
    if not (isinstance(subject, str) and 0 < len(subject) <= MAX_SUBJECT and subject.isprintable()):
        raise BadToken("It does not say who you are.")


def _check_times(claims: dict[str, Any], now: float) -> None:
    issued, expires, begins = claims.get("iat"), claims.get("exp"), claims.get("nbf", 0)
    match issued, expires, begins:
        case (int() | float(), int() | float(), int() | float()):
            if not (now - LEEWAY < expires and now - MAX_AGE < issued):
                raise BadToken("It has expired, or the two servers' clocks differ.")
            if max(issued, begins) > now + LEEWAY:
                raise BadToken("It is not valid yet: the two servers' clocks differ.")
        case _:
            raise BadToken("It does not say when it was issued and when it expires.")
