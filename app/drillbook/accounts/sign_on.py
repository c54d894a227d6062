"""Single sign-on by OpenID Connect: the authorization code flow, with PKCE."""

import base64
import hashlib
import hmac
from typing import Any
from urllib.parse import quote_plus, urlencode
from weakref import WeakKeyDictionary

from pydantic import BaseModel, RootModel

from drillbook.accounts import credentials, id_tokens, identities, links, mailbox, outbound
from drillbook.accounts.access import Caller
from drillbook.accounts.delivery import Refused
from drillbook.accounts.identities import ExternalIdentity
from drillbook.accounts.service import Service
from drillbook.errors import Forbidden
from drillbook.store import Db
from drillbook.store.tables.people import account

_DISCOVERY_SECONDS = 3600


class _Provider(BaseModel, defer_build=True):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    userinfo_endpoint: str = ""
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _Tokens(BaseModel, defer_build=True):
    id_token: str
    access_token: str


_discovered: WeakKeyDictionary[Service, tuple[float, _Provider]] = WeakKeyDictionary()


async def _call(method: str, address: str, **options: Any) -> outbound.Reply:
    return await outbound.call(method, address, [outbound.origin(address)], **options)


async def _provider(service: Service) -> _Provider:
    issuer, now = service.settings.oidc_issuer or "", service.clock()
    if (known := _discovered.get(service)) and 0 <= now - known[0] < _DISCOVERY_SECONDS:
        return known[1]
    reply = await _call("GET", f"{issuer.rstrip('/')}/.well-known/openid-configuration")
    provider = reply.parsed(_Provider, "its configuration")
    if provider.issuer.rstrip("/") != issuer.rstrip("/"):
        raise Refused(f"The provider at {issuer} calls itself {provider.issuer[:200]}.")
    outbound.origin(provider.authorization_endpoint)  # browsers are sent there, so it must be HTTPS
    _discovered[service] = now, provider
    return provider


def _base64(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def derived(secret: str, purpose: str) -> str:
    """The state, nonce and code verifier of a sign-in all follow from one secret, its browser's."""
    return _base64(hmac.digest(secret.encode(), purpose.encode(), "sha256"))


async def authorization_url(service: Service, secret: str, callback: str, *, afresh: bool) -> str:
    """With `afresh`, the provider asks who this is even if it has a session."""
    endpoint = (await _provider(service)).authorization_endpoint
    query = {
        "response_type": "code",
        "client_id": service.settings.oidc_client_id,
        "redirect_uri": callback,
        "scope": "openid profile email",
        "state": derived(secret, "state"),
        "nonce": derived(secret, "nonce"),
        "code_challenge": _base64(hashlib.sha256(derived(secret, "verifier").encode()).digest()),
        "code_challenge_method": "S256",
    } | ({"prompt": "login"} if afresh else {})
    return f"{endpoint}{'&' if '?' in endpoint else '?'}{urlencode(query)}"


async def identify(service: Service, secret: str, callback: str, code: str) -> ExternalIdentity:
    """Exchanges the code, and gives the person whom the provider vouches for."""
    provider = await _provider(service)
    tokens = await _exchange(service, provider, code, callback, derived(secret, "verifier"))
    claims = await id_tokens.verify(
        service,
        tokens.id_token,
        issuer=provider.issuer,
        client_id=service.settings.oidc_client_id,
        nonce=derived(secret, "nonce"),
        keys_url=provider.jwks_uri,
    )
    if provider.userinfo_endpoint and not {"name", "email", "email_verified"} <= claims.keys():
        claims = await _with_user_info(provider, tokens, claims)
    name = claims.get("name") or claims.get("preferred_username") or ""
    details = identities.tidied(str(name), str(claims.get("email") or ""))
    who = ExternalIdentity(
        provider.issuer, claims["sub"], details, claims.get("email_verified") is True
    )
    _check_domain(who, service.settings.sign_on_domains)
    return who


async def _exchange(
    service: Service, provider: _Provider, code: str, callback: str, verifier: str
) -> _Tokens:
    client_id, secret = service.settings.oidc_client_id, service.settings.oidc_client_secret
    form = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": callback,
        "code_verifier": verifier,
    }
    basic = None
    if secret and "client_secret_basic" in provider.token_endpoint_auth_methods_supported:
        basic = quote_plus(client_id), quote_plus(secret)  # RFC 6749, section 2.3.1
    else:
        form |= {"client_id": client_id} | ({"client_secret": secret} if secret else {})
    reply = await _call("POST", provider.token_endpoint, data=form, auth=basic)
    return reply.parsed(_Tokens, "the sign-in's tokens")


async def _with_user_info(
    provider: _Provider, tokens: _Tokens, claims: dict[str, Any]
) -> dict[str, Any]:
    bearer = {"Authorization": f"Bearer {tokens.access_token}"}
    reply = await _call("GET", provider.userinfo_endpoint, headers=bearer)
    info = reply.parsed(RootModel[dict[str, Any]], "your name and address").root
    if info.get("sub") != claims["sub"]:
        raise Refused("The provider gave the details of someone else.")
    if "email" in info and info["email"] != claims.get("email"):
        info.setdefault("email_verified", False)  # what the token verified was another address
    return claims | info


def _check_domain(who: ExternalIdentity, domains: list[str]) -> None:
    domain = who.details.email.rpartition("@")[2].lower()
    if domains and not (who.email_verified and domain in domains):
        raise Forbidden(
            f"Only verified addresses at {' or '.join(domains)} can sign in here, and yours is "
            f"{who.details.email or 'unknown'}{'' if who.email_verified else ', unverified'}. "
            "Choose another account at the provider, or ask this server's operator."
        )


def sign_in(db: Db, who: ExternalIdentity, link_secret: str, now: float, zone: str = "") -> str:
    """Gives the secret of a session. A one-time link is spent, in place of choosing a password."""
    db.lock("accounts")
    link = links.look_up(db, link_secret, now) if link_secret else None
    if link is None or link.invites_to:
        account_id = identities.sign_in(db, who, now, link_secret, zone)
    elif link.account_id is None:
        account_id = identities.sign_in(db, who, now, zone=zone)
        links.make_owner(db, account_id, now)
    else:
        account_id, row = link.account_id, db.find(account, id=link.account_id)[0]
        credentials.revoke_all(db, account_id)
        identities.connect(db, Caller(row.id, row.name, row.zone, bool(row.owner), now), who)
    stored = db.find(account, id=account_id)[0].email
    if who.email_verified and stored and stored.lower() == who.details.email.lower():
        mailbox.confirm(db, account_id, stored)
    return credentials.issue(db, account_id, "session", now)
