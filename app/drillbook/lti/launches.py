"""From a platform's login request to a launch that has passed every check.

The browser keeps a secret in a cookie. The state holds that secret's hash, and the nonce is the
state's hash, so a token serves only the browser that asked for it, and a login stores nothing.
"""

import json
import re
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple
from urllib.parse import urlencode

from pydantic import ValidationError

from drillbook.accounts import id_tokens, outbound
from drillbook.accounts.credentials import digest
from drillbook.accounts.delivery import Refused
from drillbook.accounts.identities import ExternalIdentity
from drillbook.accounts.service import Service
from drillbook.contracts.accounts import Role
from drillbook.errors import Forbidden
from drillbook.lti import platforms
from drillbook.lti.claims import Claims
from drillbook.lti.platforms import ASK_ADMINISTRATOR, ASK_OWNER
from drillbook.store import Db, Row
from drillbook.store.platforms import forget_launches
from drillbook.store.tables.platforms import launch, platform

LIFETIME = 3600
"""Seconds for choosing an account, a course and content. No token is accepted for as long."""
AGAIN = "Go back to your course, and click the link again."

_STATE = re.compile(r"([0-9]{1,18})\.[0-9a-f]{64}")


class Login(NamedTuple):
    address: str
    """Where the browser goes to be authenticated."""
    id: str
    """Of the launch that will follow. It is the nonce."""
    secret: str


class Launch(NamedTuple):
    id: str
    platform: Row
    claims: Claims
    role: Role

    @property
    def who(self) -> ExternalIdentity:
        return self.claims.identity(self.platform)


def platform_of(db: Db, asked: Mapping[str, str]) -> Row:
    """The one that a login request names."""
    if not (asked.get("iss") and asked.get("login_hint")):
        raise Forbidden(f"This address is for a learning platform to call. {AGAIN}")
    rows = db.find(platform, issuer=asked["iss"])
    if client_id := asked.get("client_id"):
        rows = [row for row in rows if row.client_id == client_id]
    if len(rows) > 1:
        rows = [r for r in rows if asked.get("lti_deployment_id") in r.deployments.splitlines()]
    if len(rows) != 1:
        raise Forbidden(f"No platform is registered with this issuer and client id. {ASK_OWNER}")
    return rows[0]


def log_in(registered: Row, asked: Mapping[str, str], site: str) -> Login:
    secret = secrets.token_hex(24)
    state = _state(registered.id, secret)
    query = {
        "scope": "openid",
        "response_type": "id_token",
        "response_mode": "form_post",
        "prompt": "none",
        "client_id": registered.client_id,
        "redirect_uri": f"{site}/lti/launch",
        "state": state,
        "nonce": digest(state),
    } | {name: asked[name] for name in ("login_hint", "lti_message_hint") if name in asked}
    joint = "&" if "?" in registered.login_url else "?"
    return Login(registered.login_url + joint + urlencode(query), query["nonce"], secret)


def _state(platform_id: int, secret: str) -> str:
    return f"{platform_id}.{digest(secret)}"


async def accept(service: Service, posted: Mapping[str, str]) -> str:
    """Checks the platform's reply, and gives the id of a launch, which `resume` opens.

    The reply comes from another site, and so without the cookie.
    """
    if "error" in posted:
        code = re.sub(r"[^a-z_]", "", posted["error"])[:40]
        raise Forbidden(
            f"The platform would not say who you are ({code}). Sign in there, and click the link "
            "again. If this goes on, tell the platform's administrator."
        )
    state = _STATE.fullmatch(posted.get("state", ""))
    if not state:
        raise Forbidden(f"This launch's state is not one that Drillbook gave out. {AGAIN}")
    registered, nonce = (
        await service.database.peek(platforms.by_id, int(state[1])),
        digest(state[0]),
    )
    try:
        received = await id_tokens.verify(
            service,
            posted.get("id_token", ""),
            issuer=registered.issuer,
            client_id=registered.client_id,
            nonce=nonce,
            keys_url=registered.keys_url,
        )
    except id_tokens.BadToken as error:
        raise Forbidden(
            f"The platform's token was refused. {error} {AGAIN} If this goes on, the platform's "
            "administrator can mend it, with Drillbook's owner."
        ) from None
    _checked(nonce, registered, received)
    await service.database.write(_keep, nonce, registered.id, state[0], received, service.clock())
    return nonce


def _checked(id: str, registered: Row, received: dict[str, Any]) -> Launch:
    try:
        claims = Claims.model_validate(received)
    except ValidationError as error:
        claim = str(error.errors()[0]["loc"][0]).rpartition("/")[2]
        raise Forbidden(
            f"The launch's {claim} is missing, or not one of LTI 1.3 that Drillbook supports. "
            + ASK_ADMINISTRATOR
        ) from None
    if claims.deployment not in registered.deployments.splitlines():
        raise Forbidden(f"The deployment {claims.deployment!r} is not registered. {ASK_OWNER}")
    if not (0 < len(claims.context) <= 255 and claims.context.isprintable()):
        raise Forbidden("This link belongs to no course. Open Drillbook from inside a course.")
    if claims.message_type == "LtiDeepLinkingRequest":
        _check_deep_linking(claims, registered)
    elif not claims.resource_link:
        raise Forbidden(f"The launch names no resource link. {ASK_ADMINISTRATOR}")
    else:
        claims.deep_linking = None
    if claims.role is None:
        raise Forbidden(
            "The platform lists you as no learner, assistant or instructor of this course. "
            "Its instructor can give you one of these roles there."
        )
    return Launch(id, registered, claims, claims.role)


def _check_deep_linking(claims: Claims, registered: Row) -> None:
    if claims.deep_linking is None or "ltiResourceLink" not in claims.deep_linking.accept_types:
        raise Forbidden(f"The platform takes no links in this place. {ASK_ADMINISTRATOR}")
    try:
        outbound.check_within(claims.deep_linking.return_url, platforms.origins(registered))
    except Refused as error:
        raise Forbidden(f"{error} {ASK_OWNER}") from None
    if claims.role != "instructor":
        raise Forbidden("Only the course's instructors may choose what it links to.")


def _keep(db: Db, nonce: str, platform_id: int, state: str, claims: Any, now: float) -> None:
    db.lock("launches")
    forget_launches(db, now - LIFETIME)
    if db.get(launch, nonce=nonce):
        raise Forbidden(f"This launch has been used already. {AGAIN}")
    db.insert(
        launch, nonce=nonce, platform_id=platform_id, state=state, claims=json.dumps(claims), at=now
    )


def resume(db: Db, id: str, secret: str, now: float) -> Launch:
    """`secret` is what the browser's cookie holds."""
    db.lock(f"launch {id}")
    row = db.get(launch, nonce=id)
    if row is None or row.claims is None or row.at < now - LIFETIME:
        raise Forbidden(f"This launch is over. {AGAIN}")
    if row.state != _state(row.platform_id, secret):
        raise Forbidden(
            "This launch was begun in another browser, or yours did not keep Drillbook's cookie. "
            f"{AGAIN} If this goes on, allow cookies for Drillbook, or ask your instructor to "
            "have the link open in a new window."
        )
    return _checked(id, platforms.by_id(db, row.platform_id), json.loads(row.claims))


def finish(db: Db, launched: Launch) -> None:
    db.update(launch, {"nonce": launched.id}, claims=None)
