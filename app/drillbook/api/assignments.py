"""Setting assignments, and working on them."""

from drillbook.activities import assignments
from drillbook.api.routing import Bearer, Store, api_router
from drillbook.contracts import assignments as wire

router = api_router("Assignments")

_ALL = "/courses/{course}/assignments"


@router.post(_ALL, status_code=201)
async def set_assignment(
    caller: Bearer, database: Store, course: str, body: wire.NewAssignment
) -> wire.SetAssignment:
    """Sets an assignment. `items` takes ids, which are worth a point, and ids with points."""
    return await assignments.create(database, caller, course, body)
