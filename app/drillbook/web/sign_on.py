"""Single sign-on: the redirect to the provider, and its callback."""

import secrets
from urllib.parse import parse_qsl, quote, unquote, urlencode

from fastapi import Request, Response

from drillbook.accounts import identities, sign_on
from drillbook.accounts.delivery import Refused, TryLater
from drillbook.accounts.id_tokens import BadToken
from drillbook.errors import BadInput, DrillbookError, Forbidden, NotFound
from drillbook.web import sessions
from drillbook.web.rendering import page, refused
from drillbook.web.routing import Store, local, page_router, see_other

router = page_router("/sign-on")

_SECONDS = 900
_NOT_THE_VISITORS_FAULT = Refused, TryLater, BadToken, BadInput


def _cookie(state: str) -> str:
    """One for each sign-in, so that two tabs do not spoil each other's."""
    return "drillbook_sign_on_" + "".join(filter(str.isalnum, state))[:12]


def _callback(request: Request) -> str:
    if not sessions.service(request).settings.oidc_issuer:
        raise NotFound("This server has no single sign-on.")
    return f"{sessions.site_address(request)}/sign-on/callback"


async def _failed(request: Request, error: DrillbookError) -> Response:
    if isinstance(error, _NOT_THE_VISITORS_FAULT):
        told = f"The provider's answer cannot be used. {error}"
        return await page(request, "sign_on_failed.html", status=502, error=told, operator=True)
    return await refused(request, "sign_on_failed.html", error)


@router.get("")
async def begin(
    request: Request, next: str = "/", link: str = "", connect: bool = False, zone: str = ""
) -> Response:
    """`link` is the secret of a one-time link. `connect` adds a way in to the signed-in account.

    `zone` is the browser's.
    """
    callback, secret = _callback(request), secrets.token_hex(24)
    flow = {"secret": secret, "next": local(next[:1000]), "link": link[:100], "zone": zone[:100]}
    if connect or link:
        await sessions.refuse_other_sites(request)
    if connect:
        flow["account"] = str((await sessions.signed_in(request)).id)
    try:
        service = sessions.service(request)
        address = await sign_on.authorization_url(service, secret, callback, afresh=connect)
    except DrillbookError as error:
        return await _failed(request, error)
    response, name = see_other(request, address), _cookie(sign_on.derived(secret, "state"))
    sessions.set_cookie(request, response, name, quote(urlencode(flow), safe=""), _SECONDS)
    return response


@router.get("/callback")
async def finish(
    request: Request, database: Store, state: str = "", code: str = "", error: str = ""
) -> Response:
    callback, service = _callback(request), sessions.service(request)
    flow = dict(parse_qsl(unquote(request.cookies.get(_cookie(state), ""))))
    caller = await sessions.visitor(request)
    if caller and not flow and not error:  # a reload, or the back button
        return see_other(request, "/")
    try:
        if error:
            raise Forbidden(f"The provider did not sign you in: it said “{error[:100]}”.")
        if "secret" not in flow or state != sign_on.derived(flow["secret"], "state"):
            raise Forbidden("This sign-in took too long, or began in another browser.")
        who = await sign_on.identify(service, flow["secret"], callback, code)
        if "account" not in flow:
            link, now = flow.get("link", ""), service.clock()
            session = await database.write(sign_on.sign_in, who, link, now, flow.get("zone", ""))
            response = sessions.begin(request, see_other(request, local(flow["next"])), session)
        elif caller and str(caller.id) == flow["account"]:
            await database.write(identities.connect, caller, who)
            response = see_other(request, "/settings", "You can now sign in that way too.")
        else:
            raise Forbidden("You are no longer signed in to the account that you were connecting.")
    except DrillbookError as failure:
        response = await _failed(request, failure)
    sessions.set_cookie(request, response, _cookie(state), "", 0)
    return response
