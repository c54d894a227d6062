"""Revision plans."""

from drillbook.activities import plans
from drillbook.api.routing import Bearer, Id, Store, api_router
from drillbook.contracts.plans import GapNote, Plan, Sitting

router = api_router("Revision plans")


@router.get("/courses/{course}/plans")
async def list_plans(caller: Bearer, database: Store, course: str) -> list[Plan]:
    """The course's revision plans."""
    return await database.read(plans.plans, caller, course)


@router.post("/courses/{course}/plans/{plan}/start")
async def start_plan(caller: Bearer, database: Store, course: str, plan: str) -> Sitting:
    """Begins a plan, or resumes its unfinished sitting, and opens the next question."""
    return await plans.start(database, caller, course, plan)


@router.post("/courses/{course}/topics/{topic}/placement")
async def start_placement(caller: Bearer, database: Store, course: str, topic: str) -> Sitting:
    """Begins or resumes a topic's placement check. It goes on as a plan's sitting does."""
    return await plans.start_placement(database, caller, course, topic)


@router.put("/sittings/{id}/gaps/{attempt}")
async def classify_gap(
    caller: Bearer, database: Store, id: Id, attempt: Id, body: GapNote
) -> Sitting:
    """Keeps a category and a note for one of the sitting's `missed` questions."""
    return await database.write(plans.classify, caller, id, {attempt: body})


@router.get("/sittings/{id}")
async def get_sitting(caller: Bearer, database: Store, id: Id) -> Sitting:
    """How far a sitting has come."""
    return await database.read(plans.get, caller, id)


@router.post("/sittings/{id}/next")
async def advance_sitting(caller: Bearer, database: Store, id: Id) -> Sitting:
    """Opens the sitting's next question, which is answered as any attempt is."""
    return await plans.advance(database, caller, id)


@router.post("/sittings/{id}/phases/{phase}/skip")
async def skip_phase(caller: Bearer, database: Store, id: Id, phase: int) -> Sitting:
    """Leaves out the rest of a phase, counted from 0."""
    return await plans.skip(database, caller, id, phase)
