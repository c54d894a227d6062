"""Making sections, and moving people between them."""

from collections.abc import Awaitable

from fastapi import Response
from pydantic import Field

from drillbook.accounts import sections
from drillbook.activities import section_moves
from drillbook.contracts.base import Form
from drillbook.contracts.classroom import RowId
from drillbook.errors import BadInput, Conflict
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Id, local, page_router, validated

router = page_router("/courses/{course_id}/teach/sections")


class _Move(Form):
    to: RowId | None
    member: list[RowId] = Field(max_length=1000)


@router.get("")
async def show_sections(here: InCourse) -> Response:
    listed = await here.read(sections.listed)
    return await here.page("teach/sections.html", listed=listed)


async def _then_show(here: InCourse, step: Awaitable[object], notice: str) -> Response:
    try:
        await step
    except (BadInput, Conflict) as error:
        return await show_sections(here.refusing(error))
    return here.see_other(here.url("teach", "sections"), notice)


@router.post("")
async def add(here: InCourse, form: Fields) -> Response:
    step = here.write(sections.add, form.get("name", ""))
    return await _then_show(here, step, "The section is added.")


@router.post("/{id}/rename")
async def rename(here: InCourse, id: Id, form: Fields) -> Response:
    step = here.write(sections.rename, id, form.get("name", ""))
    return await _then_show(here, step, "The section is renamed.")


@router.post("/{id}/delete")
async def delete(here: InCourse, id: Id) -> Response:
    step = here.write(sections.delete, id)
    return await _then_show(here, step, "The section is deleted.")


@router.post("/move")
async def move(here: InCourse, form: Fields) -> Response:
    wanted = validated(_Move, to=form.get("to") or None, member=form.getlist("member"))
    await here.write(section_moves.move, wanted.member, wanted.to)
    notice = "Their section is saved." if wanted.member else "Nobody was ticked, so nobody moved."
    return here.see_other(local(form.get("next", "/")), notice)
