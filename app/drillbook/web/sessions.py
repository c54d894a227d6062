"""The session cookie, and protection against cross-site request forgery."""

from urllib.parse import urlsplit

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.accounts.credentials import LIFETIMES
from drillbook.accounts.service import Service
from drillbook.errors import Forbidden, NotSignedIn

COOKIE = "drillbook_session"


def service(request: Request) -> Service:
    found: Service = request.app.state.service
    return found


def site_address(request: Request) -> str:
    """Where links that leave the browser should point, with no slash at the end."""
    return service(request).settings.address(str(request.base_url))


def client_address(request: Request) -> str:
    return request.client.host if request.client else "unknown"


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    secure = request.url.scheme == "https" or site_address(request).startswith("https:")
    response.set_cookie(name, value, seconds, httponly=True, samesite="lax", secure=secure)


def begin(request: Request, response: Response, secret: str) -> Response:
    set_cookie(request, response, COOKIE, secret, LIFETIMES["session"])
    return response


def end(request: Request, response: Response) -> Response:
    set_cookie(request, response, COOKIE, "", 0)
    return response


async def visitor(request: Request) -> Caller | None:
    """Who is signed in, if anyone."""
    state = request.scope.setdefault("state", {})  # `request.state`, without its exceptions
    if "caller" not in state:
        state["caller"] = None
        if secret := request.cookies.get(COOKIE):
            try:
                state["caller"] = await service(request).identify(secret, "session")
            except NotSignedIn:
                return None
    caller: Caller | None = state["caller"]
    return caller


async def signed_in(request: Request) -> Caller:
    caller = await visitor(request)
    if caller is None:
        raise NotSignedIn("Please sign in.")
    return caller


def check_passwords_are_on(request: Request) -> None:
    if not service(request).settings.passwords:
        raise Forbidden("This server takes no passwords. Sign in with single sign-on.")


def offers(request: Request) -> dict[str, object]:
    """The ways in that this server has, for templates. They are not given the settings' secrets."""
    settings = service(request).settings
    return {
        "sign_on": settings.oidc_issuer and settings.oidc_name,
        "passwords": settings.passwords,
        "mail": bool(settings.smtp_url),
    }


async def refuse_other_sites(request: Request) -> None:
    """Browsers say where a post comes from, in headers that no page can set.

    `Sec-Fetch-Site` is sent to HTTPS and local addresses, and `Origin` to all. A request with
    neither is not a browser's, so it carries no cookie but its own.
    """
    site, origin = request.headers.get("sec-fetch-site"), request.headers.get("origin")
    if site is not None:
        ours = site in ("same-origin", "none")
    else:
        hosts = (request.headers.get("host"), urlsplit(site_address(request)).netloc)
        ours = origin is None or origin.partition("://")[2] in hosts
    if not ours:
        raise Forbidden("This form was sent from another site, so nothing was done.")
