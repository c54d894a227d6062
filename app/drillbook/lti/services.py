"""Calls to a platform's services, with the access tokens that they need."""

import secrets
from collections.abc import AsyncIterator
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import Field

from drillbook.accounts import outbound
from drillbook.accounts.delivery import Refused, TryLater, Unreachable
from drillbook.accounts.outbound import Reply
from drillbook.accounts.service import Service
from drillbook.lti import platforms, signing
from drillbook.lti.claims import SCORES_SCOPE, Received
from drillbook.store import Row

MAX_PAGES = 1000
_MARGIN = 60
"""Seconds before a token's end at which it is no longer used."""

_tokens: WeakKeyDictionary[Service, dict[tuple[Row, str], tuple[str, float]]] = WeakKeyDictionary()


class _Grant(Received):
    access_token: str = Field(pattern=r"^[!-~]+$", repr=False)
    expires_in: float = 300


def destination(registered: Row) -> str:
    """For the outbox, so that all calls to one platform keep to its rate limit together."""
    return f"platform {registered.id}"


async def call(
    service: Service,
    registered: Row,
    scope: str,
    address: str,
    media_type: str,
    body: dict[str, Any] | None = None,
) -> Reply:
    """A POST of the body, or else a GET."""
    origins = platforms.origins(registered)
    try:
        outbound.check_within(address, origins)
    except Refused as error:
        raise Refused(f"{error} {platforms.ASK_OWNER}") from None

    async def send(token: str) -> Reply:
        method, header = ("POST", "Content-Type") if body else ("GET", "Accept")
        headers = {"Authorization": f"Bearer {token}", header: media_type}
        return await outbound.call(method, address, origins, headers=headers, json=body)

    held = _tokens.setdefault(service, {})
    token, until = held.get((registered, scope), ("", 0))
    # A platform may end a token early, as when it is restored from a backup.
    if service.clock() < until and (reply := await send(token)).status != 401:
        return reply
    grant = await _grant(service, registered, scope)
    held[registered, scope] = grant.access_token, service.clock() + grant.expires_in - _MARGIN
    return await send(grant.access_token)


async def pages(
    service: Service, registered: Row, scope: str, address: str, media_type: str
) -> AsyncIterator[Reply]:
    seen: set[str] = set()
    while address not in seen and len(seen) < MAX_PAGES:
        seen.add(address)
        reply = await call(service, registered, scope, address, media_type)
        yield reply
        if reply.next_page is None:
            return
        address = reply.next_page
    raise Refused("The platform's list has no last page.")


async def _grant(service: Service, registered: Row, scope: str) -> _Grant:
    assertion = {
        "iss": registered.client_id,
        "sub": registered.client_id,
        "aud": registered.token_audience or registered.token_url,
        "jti": secrets.token_hex(16),
    }
    form = {
        "grant_type": "client_credentials",
        "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
        "client_assertion": await signing.signed(service.database, assertion, service.clock()),
        "scope": scope,
    }
    origins = platforms.origins(registered)
    reply = await outbound.call("POST", registered.token_url, origins, data=form)
    try:
        return reply.parsed(_Grant, "an access token")
    except Refused as error:
        # This is mended there without our knowing. It stops every score alike, but a service that
        # is not allowed must not hold the scores up.
        failure = Unreachable if scope == SCORES_SCOPE else TryLater
        raise failure(
            f"{error} The platform's administrator should check that Drillbook may use this "
            "service, and that the platform can fetch Drillbook's keys."
        ) from None
