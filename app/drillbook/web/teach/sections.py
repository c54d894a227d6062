"""Making sections, and moving people between them."""

from collections.abc import Awaitable

from fastapi import Request, Response
from pydantic import Field

from drillbook.accounts import Caller, sections
from drillbook.activities import section_moves
from drillbook.contracts.base import Form
from drillbook.contracts.classroom import RowId
from drillbook.errors import BadInput, Conflict
from drillbook.store import Database
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    SignedIn,
    Store,
    local,
    page_router,
    see_other,
    url,
    validated,
)

router = page_router("/courses/{course_id}/teach/sections")


class _Move(Form):
    to: RowId | None
    member: list[RowId] = Field(max_length=1000)


@router.get("")
async def show_sections(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    listed = await database.read(sections.listed, caller, course_id)
    return await page(request, "teach/sections.html", listed=listed)


async def _then_show(
    request: Request, caller: Caller, database: Database, step: Awaitable[object], notice: str
) -> Response:
    course_id = request.path_params["course_id"]
    try:
        await step
    except (BadInput, Conflict) as error:
        listed = await database.read(sections.listed, caller, course_id)
        return await refused(request, "teach/sections.html", error, listed=listed)
    return see_other(request, url("courses", course_id, "teach", "sections"), notice)


@router.post("")
async def add(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    step = database.write(sections.add, caller, course_id, form.get("name", ""))
    return await _then_show(request, caller, database, step, "The section is added.")


@router.post("/{id}/rename")
async def rename(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    step = database.write(sections.rename, caller, course_id, id, form.get("name", ""))
    return await _then_show(request, caller, database, step, "The section is renamed.")


@router.post("/{id}/delete")
async def delete(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    step = database.write(sections.delete, caller, course_id, id)
    return await _then_show(request, caller, database, step, "The section is deleted.")


@router.post("/move")
async def move(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    wanted = validated(_Move, to=form.get("to") or None, member=form.getlist("member"))
    await database.write(section_moves.move, caller, course_id, wanted.member, wanted.to)
    notice = "Their section is saved." if wanted.member else "Nobody was ticked, so nobody moved."
    return see_other(request, local(form.get("next", "/")), notice)
