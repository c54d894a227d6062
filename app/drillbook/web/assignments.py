"""A learner's assignments. A try itself is answered on its attempt's page."""

from fastapi import Response

from drillbook.activities import tries
from drillbook.errors import Conflict
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Id, page_router, url

router = page_router("/courses/{course_id}/assignments")


@router.get("")
async def list_assignments(here: InCourse) -> Response:
    listed = await here.read(tries.mine)
    return await here.page("assignments/list.html", assignments=listed)


@router.get("/{id}")
async def show(here: InCourse, id: Id) -> Response:
    assignment = await here.read(tries.own_assignment, id)
    return await here.page("assignments/assignment.html", assignment=assignment)


@router.post("/{id}/questions/{item}/attempt")
async def try_question(here: InCourse, id: Id, item: str) -> Response:
    try:
        attempt = await here.call(tries.open_try, id, item)
    except Conflict as error:
        return await show(here.refusing(error), id)
    return here.see_other(url("attempts", attempt.id))
