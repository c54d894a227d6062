"""What follows an accepted launch: the choice of an account, a course and content, or just a
redirect."""

from typing import Annotated

from fastapi import Path, Request, Response

from drillbook.accounts import credentials
from drillbook.errors import BadInput, Conflict, DrillbookError
from drillbook.lti import arrival, course_links, deep_linking, launches, members, platforms
from drillbook.lti.arrival import Arrival, Choice
from drillbook.web import sessions
from drillbook.web.lti import framing
from drillbook.web.lti.endpoints import cookie, failure
from drillbook.web.rendering import fragment, page
from drillbook.web.routing import Fields, SignedIn, Store, page_router, see_other, url

router = page_router("/lti/launches/{id}")

LaunchId = Annotated[str, Path(pattern="^[0-9a-f]{64}$")]

_PLACES = {"assignment": "assignments", "quiz": "quizzes"}
_GONE = "What this link led to is no longer in the course."


def _secret(request: Request, id: str) -> str:
    return request.cookies.get(cookie(id), "")


@router.get("")
async def arrive(request: Request, id: LaunchId) -> Response:
    return await _advance(request, id)


@router.post("/account")
async def choose_account(request: Request, id: LaunchId, form: Fields) -> Response:
    return await _advance(request, id, "connect" if form.get("choice") == "connect" else "apart")


async def _advance(request: Request, id: str, choice: Choice = "", error: str = "") -> Response:
    service, visitor = sessions.service(request), await sessions.visitor(request)
    try:
        arrived = await service.database.write(
            arrival.advance, id, _secret(request, id), visitor, service.clock(), choice
        )
    except members.Unmatched:
        return await _ask_for_account(request, id, unmatched=True)
    except Conflict as conflict:
        return await _ask_for_account(request, id, error=str(conflict))
    except DrillbookError as refusal:
        return await failure(request, refusal)
    if arrived.step == "account":
        return await _ask_for_account(request, id)
    if arrived.step == "done":
        response = _to_resource(request, arrived)
        sessions.set_cookie(request, response, cookie(id), "", 0)
    elif arrived.session or choice:
        response = see_other(request, url("lti", "launches", id))
    else:
        response = await _ask_instructor(request, arrived, error)
    if arrived.session:
        if visitor:
            await service.database.write(credentials.sign_out, request.cookies[sessions.COOKIE])
        sessions.begin(request, response, arrived.session)
    return response


def _to_resource(request: Request, arrived: Arrival) -> Response:
    resource = arrived.resource
    if resource and resource.kind in _PLACES:
        return see_other(
            request, url("courses", arrived.course_id, _PLACES[resource.kind], resource.id)
        )
    gone = arrived.launch.claims.resource and not resource
    return see_other(request, url("courses", arrived.course_id), _GONE if gone else "")


async def _ask_for_account(
    request: Request, id: str, unmatched: bool = False, error: str = ""
) -> Response:
    service, visitor = sessions.service(request), await sessions.visitor(request)
    database = service.database
    launched = await database.peek(launches.resume, id, _secret(request, id), service.clock())
    return await page(
        request,
        "lti/account.html",
        status=409 if unmatched or error else 200,
        launch=launched,
        unmatched=unmatched,
        error=error,
        may_connect=await database.peek(arrival.may_connect, launched, visitor),
    )


async def _ask_instructor(request: Request, arrived: Arrival, error: str) -> Response:
    database, caller = sessions.service(request).database, await sessions.signed_in(request)
    if arrived.step == "course":
        template = "lti/course.html"
        choices: object = await database.peek(course_links.linkable, caller)
    else:
        template = "lti/content.html"
        choices = await database.read(
            deep_linking.choices, caller, arrived.course_id, arrived.launch
        )
    return await page(
        request,
        template,
        status=409 if error else 200,
        course_id=arrived.course_id,
        launch=arrived.launch,
        choices=choices,
        error=error,
    )


@router.post("/course")
async def choose_course(
    request: Request, caller: SignedIn, database: Store, id: LaunchId, form: Fields
) -> Response:
    try:
        await arrival.link_course(
            database, caller, id, _secret(request, id), form.get("course", "")
        )
    except Conflict as error:
        return await _advance(request, id, error=str(error))
    return see_other(request, url("lti", "launches", id), "The two courses are linked.")


@router.post("/content")
async def choose_content(
    request: Request, caller: SignedIn, id: LaunchId, form: Fields
) -> Response:
    chosen = [] if "cancel" in form else form.getlist("resource")
    service, site = sessions.service(request), sessions.site_address(request)
    try:
        if not (chosen or "cancel" in form):
            raise BadInput("Choose what to link to.")
        answer = await deep_linking.answer(service, caller, id, _secret(request, id), chosen, site)
    except BadInput as error:
        return await _advance(request, id, error=str(error))
    origins = await service.database.peek(platforms.all_origins)
    return framing.allow_forms(fragment("lti/return.html", answer=answer), origins)
