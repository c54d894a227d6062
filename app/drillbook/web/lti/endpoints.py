"""The LTI endpoints that platforms call. Unlike other pages, they accept posts from other sites."""

from collections.abc import Mapping
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, RedirectResponse

from drillbook.accounts import outbound
from drillbook.contracts.problem import status_of
from drillbook.errors import BadInput, DrillbookError, Forbidden, Unavailable
from drillbook.lti import launches, platforms, registration, signing
from drillbook.web import sessions
from drillbook.web.lti import framing
from drillbook.web.rendering import fragment
from drillbook.web.routing import Fields, Store, url

router = APIRouter(prefix="/lti", include_in_schema=False)

_LOGIN_FIELDS = (
    "iss",
    "client_id",
    "login_hint",
    "lti_message_hint",
    "lti_deployment_id",
    "target_link_uri",
)


def cookie(launch_id: str) -> str:
    """Each launch has its own, so that several tabs can launch at once."""
    return f"drillbook_launch_{launch_id[:16]}"


async def failure(request: Request, error: DrillbookError) -> Response:
    """It shows nobody's navigation: the browser may still be signed in as someone else."""
    response = fragment(
        "lti/failure.html", status=status_of(error), title="Drillbook cannot open", message=error
    )
    await framing.allow_platforms(request, response.headers)
    return response


@router.get("/jwks")
async def public_keys(database: Store) -> Response:
    return JSONResponse(await signing.public_keys(database))


@router.get("/login")
async def login_by_query(request: Request) -> Response:
    return await _log_in(request, request.query_params)


@router.post("/login")
async def login_by_form(request: Request, form: Fields) -> Response:
    return await _log_in(request, form)


async def _log_in(request: Request, asked: Mapping[str, str]) -> Response:
    try:
        registered = await sessions.service(request).database.peek(launches.platform_of, asked)
    except DrillbookError as error:
        return await failure(request, error)
    if framing.lacks_cookies(request):
        fields = [(name, asked[name]) for name in _LOGIN_FIELDS if name in asked]
        page, origins = fragment("lti/window.html", fields=fields), platforms.origins(registered)
        framing.allow_frames(page.headers, origins)
        return framing.allow_forms(page, origins)
    login = launches.log_in(registered, asked, sessions.site_address(request))
    response = RedirectResponse(login.address, 302, {"Cache-Control": "no-store"})
    sessions.set_cookie(request, response, cookie(login.id), login.secret, launches.LIFETIME)
    return response


@router.get("/launch")
async def launch_from_nowhere(request: Request) -> Response:
    message = f"This address is for a learning platform to call. {launches.AGAIN}"
    return await failure(request, Forbidden(message))


@router.post("/launch")
async def launch(request: Request, form: Fields) -> Response:
    try:
        launch_id = await launches.accept(sessions.service(request), form)
    except Unavailable:  # the usual page offers to send the form again
        raise
    except DrillbookError as error:
        return await failure(request, error)
    return RedirectResponse(url("lti", "launches", launch_id), 303)


@router.get("/register")
async def register(
    request: Request,
    database: Store,
    key: str = "",
    openid_configuration: str = "",
    registration_token: str = "",
) -> Response:
    service, site = sessions.service(request), sessions.site_address(request)
    try:
        if not openid_configuration:
            await database.peek(registration.check_link, key, service.clock())
            return fragment("lti/registered.html", platform=None)
        made = await registration.register(
            service, key, openid_configuration, registration_token, site
        )
        response = fragment("lti/registered.html", platform=made)
    except DrillbookError as error:
        message = str(error)
        if not isinstance(error, Forbidden):
            message += (
                f" Nothing was connected, and the link still works. {platforms.ASK_ADMINISTRATOR}"
            )
        title = "Drillbook was not connected"
        response = fragment(
            "lti/failure.html", status=status_of(error), title=title, message=message
        )
    if await database.peek(registration.look_up, key):  # the owner has invited this platform
        with suppress(BadInput):
            framing.allow_frames(response.headers, [outbound.origin(openid_configuration)])
    return response
