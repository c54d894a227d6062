"""A learner's assignments. A try itself is answered on its attempt's page."""

from fastapi import Request, Response

from drillbook.activities import tries
from drillbook.errors import Conflict
from drillbook.web.rendering import page, refused
from drillbook.web.routing import Id, SignedIn, Store, page_router, see_other, url

router = page_router("/courses/{course_id}/assignments")


@router.get("")
async def list_assignments(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    listed = await database.read(tries.mine, caller, course_id)
    return await page(request, "assignments/list.html", assignments=listed)


@router.get("/{id}")
async def show(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    assignment = await database.read(tries.own_assignment, caller, course_id, id)
    return await page(request, "assignments/assignment.html", assignment=assignment)


@router.post("/{id}/questions/{item}/attempt")
async def try_question(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, item: str
) -> Response:
    try:
        attempt = await tries.open_try(database, caller, course_id, id, item)
    except Conflict as error:
        assignment = await database.read(tries.own_assignment, caller, course_id, id)
        return await refused(request, "assignments/assignment.html", error, assignment=assignment)
    return see_other(request, url("attempts", attempt.id))
