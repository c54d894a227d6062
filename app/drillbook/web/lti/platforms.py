"""The owner's pages for registering platforms."""

import json

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.contracts.problem import status_of
from drillbook.errors import BadInput, Conflict
from drillbook.lti import course_links, platforms, registration, signing
from drillbook.lti.platforms import Registration
from drillbook.web import sessions
from drillbook.web.rendering import page
from drillbook.web.routing import Fields, Id, Posted, SignedIn, Store, page_router, see_other

router = page_router("/platforms")


@router.get("")
async def list_platforms(request: Request, caller: SignedIn) -> Response:
    return await _list(request, caller)


async def _list(request: Request, caller: Caller, link: str = "") -> Response:
    listed = await sessions.service(request).database.peek(platforms.listed, caller)
    return await page(request, "lti/platforms.html", platforms=listed, link=link)


@router.post("/link")
async def make_link(request: Request, caller: SignedIn, database: Store, form: Fields) -> Response:
    site, verifies = sessions.site_address(request), "verifies_email" in form
    link = await database.write(registration.new_link, caller, site, verifies)
    return await _list(request, caller, link)


@router.post("/key")
async def replace_key(request: Request, caller: SignedIn, database: Store) -> Response:
    await database.write(signing.replace_key, caller)
    return see_other(request, "/platforms", "Drillbook now signs with a new key.")


@router.get("/new")
async def new_platform(request: Request, caller: SignedIn) -> Response:
    platforms.check_owner(caller)
    return await _form(request, None)


@router.post("/new")
async def add_platform(request: Request, caller: SignedIn, form: Fields) -> Response:
    return await _save(request, caller, form, None)


@router.get("/{id}")
async def show_platform(request: Request, caller: SignedIn, database: Store, id: Id) -> Response:
    platforms.check_owner(caller)
    return await _form(request, id, values=await database.peek(platforms.by_id, id))


@router.post("/{id}")
async def change_platform(request: Request, caller: SignedIn, id: Id, form: Fields) -> Response:
    return await _save(request, caller, form, id)


@router.post("/{id}/remove")
async def remove_platform(request: Request, caller: SignedIn, database: Store, id: Id) -> Response:
    await database.write(course_links.remove_platform, caller, id)
    return see_other(request, "/platforms", "The platform is removed.")


async def _save(request: Request, caller: Caller, form: Posted, id: int | None) -> Response:
    texts = (form.get(name, "") for name in Registration._fields if name != "verifies_email")
    typed = Registration._make([*texts, "verifies_email" in form])
    try:
        await sessions.service(request).database.write(platforms.save, caller, typed, id)
    except (BadInput, Conflict) as error:
        return await _form(request, id, typed, status_of(error), str(error))
    return see_other(request, "/platforms", "The platform is saved.")


async def _form(
    request: Request, id: int | None, values: object = None, status: int = 200, error: str = ""
) -> Response:
    site = sessions.site_address(request)
    return await page(
        request,
        "lti/platform.html",
        status=status,
        id=id,
        values=values or {},
        error=error,
        site=site,
        canvas_key=json.dumps(registration.canvas_key(site), indent=2),
    )
