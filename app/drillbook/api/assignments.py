"""Setting assignments, and working on them."""

from drillbook.activities import assignments, tries
from drillbook.api.routing import Bearer, Id, Listing, Store, api_router
from drillbook.contracts import assignments as wire
from drillbook.reports.assignment_results import results

router = api_router("Assignments")

_ALL = "/courses/{course}/assignments"
_ONE = _ALL + "/{id}"


@router.post(_ALL, status_code=201)
async def set_assignment(
    caller: Bearer, database: Store, course: str, body: wire.NewAssignment
) -> wire.SetAssignment:
    """Sets an assignment. `items` takes ids, which are worth a point, and ids with points."""
    return await assignments.create(database, caller, course, body)


@router.put(_ONE)
async def change_assignment(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.NewAssignment
) -> wire.SetAssignment:
    """Replaces its settings and questions. Removing one that a learner has tried is 409."""
    return await assignments.change(database, caller, course, id, body)


@router.delete(_ONE, status_code=204)
async def delete_assignment(caller: Bearer, database: Store, course: str, id: Id) -> None:
    """Deletes an assignment that no learner has started."""
    await database.write(assignments.delete, caller, course, id)


@router.get(f"{_ONE}/results")
async def get_assignment_results(
    caller: Bearer, database: Store, course: str, id: Id, listing: Listing
) -> wire.AssignmentResults:
    """Its settings, and each learner's tries and points, 50 learners at a time."""
    return await database.read(results, caller, course, id, listing)


@router.get(_ALL)
async def list_assignments(caller: Bearer, database: Store, course: str) -> list[wire.MyAssignment]:
    """The course's assignments, the latest first, with your own dates and points."""
    return await database.read(tries.mine, caller, course)


@router.get(_ONE)
async def get_assignment(caller: Bearer, database: Store, course: str, id: Id) -> wire.Sheet:
    """Its questions, with your tries at each."""
    return await database.read(tries.own_assignment, caller, course, id)


@router.post(_ONE + "/questions/{item}/attempt")
async def try_question(
    caller: Bearer, database: Store, course: str, id: Id, item: str
) -> wire.NextTry:
    """The open try, or a new one, to be answered as any attempt is. 409 when none is left."""
    return wire.NextTry(attempt=await tries.open_try(database, caller, course, id, item))
