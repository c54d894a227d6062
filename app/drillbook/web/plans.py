"""A revision plan's overview, which stands between its phases and at its end."""

from fastapi import Request, Response

from drillbook.activities import plans
from drillbook.contracts.plans import GapNote, Sitting
from drillbook.errors import BadInput
from drillbook.web.course_request import InCourse
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)

router = page_router()


@router.post("/courses/{course_id}/plans/{plan}/start")
async def start(here: InCourse, plan: str) -> Response:
    sitting = await here.call(plans.start, plan)
    return here.see_other(url("sittings", sitting.id))


@router.post("/courses/{course_id}/topics/{topic}/placement")
async def start_placement(here: InCourse, topic: str) -> Response:
    sitting = await here.call(plans.start_placement, topic)
    return here.see_other(url("sittings", sitting.id))


@router.post("/sittings/{id}/gaps")
async def classify(
    request: Request, caller: SignedIn, database: Store, id: Id, form: Fields
) -> Response:
    sitting = await database.read(plans.get, caller, id)
    try:
        notes = {
            gap.attempt: validated(
                GapNote,
                category=form.get(f"category.{gap.attempt}", gap.category),
                note=form[f"note.{gap.attempt}"],
            )
            for gap in sitting.missed
            if f"note.{gap.attempt}" in form
        }
        await database.write(plans.classify, caller, id, notes)
    except BadInput as error:
        course_id = sitting.course
        return await refused(request, "sitting.html", error, course_id=course_id, sitting=sitting)
    return see_other(request, url("sittings", id), "Your notes on the gaps are saved.")


@router.get("/sittings/{id}")
async def overview(request: Request, caller: SignedIn, database: Store, id: Id) -> Response:
    sitting = await database.read(plans.get, caller, id)
    return await page(request, "sitting.html", course_id=sitting.course, sitting=sitting)


@router.post("/sittings/{id}/next")
async def advance(request: Request, caller: SignedIn, database: Store, id: Id) -> Response:
    return see_other(request, _where(await plans.advance(database, caller, id)))


@router.post("/sittings/{id}/phases/{phase}/skip")
async def skip(request: Request, caller: SignedIn, database: Store, id: Id, phase: Id) -> Response:
    await plans.skip(database, caller, id, phase)
    return see_other(request, url("sittings", id))


def _where(sitting: Sitting) -> str:
    """The open question, unless it is the first of a phase, which the overview introduces."""
    questions = sitting.phases[sitting.phase].questions if sitting.phase is not None else []
    if sitting.attempt and any(question.status for question in questions):
        return url("attempts", sitting.attempt.id, sitting=sitting.id)
    return url("sittings", sitting.id)
