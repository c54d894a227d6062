"""How we describe ourselves to a platform, and Dynamic Registration by a one-time link."""

import secrets
from typing import Any
from urllib.parse import urlsplit

from pydantic import AliasPath, Field

from drillbook.accounts import Caller, credentials, identities, outbound
from drillbook.accounts.service import Service
from drillbook.errors import BadInput, Forbidden
from drillbook.lti import platforms
from drillbook.lti.claims import SCOPES, ZONE_PARAMETER, Received, Text
from drillbook.lti.platforms import Registration
from drillbook.store import Db, Row
from drillbook.store.tables.platforms import platform, registration_link

LIFETIME = 7 * 86_400

_TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
_ABOUT = "Spaced practice, homework and quizzes, graded by machine."
_CUSTOM = {ZONE_PARAMETER: "$Person.address.timezone"}


class _Configuration(Received):
    issuer: str
    authorization_endpoint: str
    registration_endpoint: str
    token_endpoint: str
    jwks_uri: str
    authorization_server: Text = ""


class _Registered(Received):
    client_id: str
    deployment: Text = Field("", validation_alias=AliasPath(_TOOL, "deployment_id"))


def new_link(db: Db, caller: Caller, site: str, verifies_email: bool) -> str:
    """It ends the links that were made before."""
    platforms.check_owner(caller)
    secret = secrets.token_hex(24)
    db.update(registration_link, {}, used=True)
    db.insert(
        registration_link,
        digest=credentials.digest(secret),
        verifies_email=verifies_email,
        expires_at=caller.now + LIFETIME,
    )
    return f"{site}/lti/register?key={secret}"


def look_up(db: Db, secret: str) -> Row | None:
    """A link that the owner made, even if it no longer works."""
    return db.get(registration_link, digest=credentials.digest(secret))


def check_link(db: Db, secret: str, now: float) -> Row:
    row = look_up(db, secret)
    if row is None or row.used or row.expires_at <= now:
        raise Forbidden(
            "This link has expired or has been used. Drillbook's owner can make a new one, "
            "under Platforms."
        )
    return row


async def register(service: Service, secret: str, address: str, token: str, site: str) -> Row:
    """`address` is that of the platform's configuration. A failure leaves the link unspent."""
    link = await service.database.write(_spend, secret, service.clock())
    try:
        found, endpoint = await _discover(address)
        await service.database.peek(platforms.check_keys_agree, found)
        if not (token.isascii() and token.isprintable()):
            raise BadInput("The platform's registration token is malformed.")
        reply = await outbound.call(
            "POST",
            endpoint,
            [outbound.origin(endpoint)],
            json=_client_metadata(site),
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        registered = reply.parsed(_Registered, "a registration")
        found = found._replace(
            client_id=registered.client_id,
            deployments=registered.deployment,
            verifies_email=bool(link.verifies_email),
        )
        return await service.database.write(_store, found)
    except Exception:
        await service.database.write(
            Db.update, registration_link, {"digest": link.digest}, used=False
        )
        raise


def _spend(db: Db, secret: str, now: float) -> Row:
    db.lock("platforms")
    row = check_link(db, secret, now)
    db.update(registration_link, {"digest": row.digest}, used=True)
    return row


async def _discover(address: str) -> tuple[Registration, str]:
    """What the platform says of itself, and where to register."""
    reply = await outbound.call("GET", address, [outbound.origin(address)])
    said = reply.parsed(_Configuration, "its configuration")
    if not address.startswith(said.issuer.rstrip("/") + "/"):
        raise BadInput(
            "The platform names an issuer to which its configuration's address does not belong. "
            "Add it by hand."
        )
    endpoints = said.authorization_endpoint, said.token_endpoint, said.jwks_uri
    local = map(outbound.is_loopback, (*endpoints, said.registration_endpoint))
    if any([*local]) and not outbound.is_loopback(address):
        raise BadInput("The platform names an address on Drillbook's own machine.")
    name = identities.tidied(urlsplit(said.issuer).netloc).name
    found = Registration(name, said.issuer, "", "", *endpoints, said.authorization_server)
    return found, said.registration_endpoint


def _store(db: Db, found: Registration) -> Row:
    """A platform that updates its registration keeps its client id, and so its courses."""
    earlier = db.get(platform, issuer=found.issuer, client_id=found.client_id)
    if earlier:
        deployments = sorted({*earlier.deployments.splitlines(), found.deployments})
        found = found._replace(
            name=earlier.name,
            deployments="\n".join(deployments),
            other_origins=earlier.other_origins,
        )
    return platforms.by_id(db, platforms.store(db, found, earlier.id if earlier else None))


def _client_metadata(site: str) -> dict[str, Any]:
    launch = f"{site}/lti/launch"
    return {
        "application_type": "web",
        "client_name": "Drillbook",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "initiate_login_uri": f"{site}/lti/login",
        "redirect_uris": [launch],
        "jwks_uri": f"{site}/lti/jwks",
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join(SCOPES),
        _TOOL: {
            "domain": urlsplit(site).netloc,
            "description": _ABOUT,
            "target_link_uri": launch,
            "custom_parameters": _CUSTOM,
            "claims": ["iss", "sub", "name", "given_name", "family_name", "email"],
            "messages": [{"type": "LtiDeepLinkingRequest", "target_link_uri": launch}],
        },
    }


def canvas_key(site: str) -> dict[str, Any]:
    """The JSON of a developer key."""
    launch = f"{site}/lti/launch"
    placements = [
        {"placement": placement, "message_type": message, "target_link_uri": launch}
        for placement, message in (
            ("course_navigation", "LtiResourceLinkRequest"),
            ("link_selection", "LtiDeepLinkingRequest"),
            ("assignment_selection", "LtiDeepLinkingRequest"),
        )
    ]
    return {
        "title": "Drillbook",
        "description": _ABOUT,
        "oidc_initiation_url": f"{site}/lti/login",
        "target_link_uri": launch,
        "public_jwk_url": f"{site}/lti/jwks",
        "scopes": SCOPES,
        "custom_fields": _CUSTOM,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": urlsplit(site).netloc,
                "privacy_level": "public",
                "settings": {"text": "Drillbook", "placements": placements},
            }
        ],
    }
