"""Setting an assignment, and following the class's work on it."""

from datetime import timedelta
from zoneinfo import ZoneInfo

from fastapi import Response

from drillbook.activities import assignments
from drillbook.contracts.assignments import NewAssignment, SetAssignment
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict
from drillbook.reports.assignment_results import results
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Id, Posted, page_router, share, validated
from drillbook.web.teach import item_picker, times
from drillbook.web.teach.report_filters import Listing

router = page_router("/courses/{course_id}/teach/assignments")

_NO_CREDIT = "Give the credit for late answers as a percentage, from 0 to 100."


@router.get("")
async def list_assignments(here: InCourse) -> Response:
    listed = await here.read(assignments.listed)
    return await here.page("teach/assignments.html", assignments=listed)


async def _form_page(here: InCourse, old: SetAssignment | None) -> Response:
    chosen = {entry.item: entry.points for entry in old.items} if old else {}
    context = await here.read(item_picker.context, chosen)
    zone, now = here.caller.zone, moment(here.caller.now)
    if old:
        typed = times.as_typed(zone, opens=old.opens, due=old.due, late_until=old.late_until)
    else:
        due = (now.astimezone(ZoneInfo(zone)) + timedelta(days=7)).replace(hour=23, minute=59)
        typed = times.as_typed(zone, opens=now, due=due, late_until=None)
    return await here.page("teach/assignment_form.html", old=old, times=typed, **context)


def _posted(form: Posted, zone: str, old: SetAssignment | None) -> NewAssignment:
    items = item_picker.picked(form)
    if not items:
        raise BadInput("Choose at least one question.")
    order = {entry.item: place for place, entry in enumerate(old.items if old else ())}
    late_until = old.late_until if old else None
    return validated(
        NewAssignment,
        title=form.get("title", ""),
        opens=times.required(form, "opens", "opening", zone, old.opens if old else None),
        due=times.required(form, "due", "due date", zone, old.due if old else None),
        late_until=times.optional(form, "late_until", "end of the late period", zone, late_until),
        late_credit=share(form.get("late_percent") or "50", _NO_CREDIT),
        tries=form.get("tries", ""),
        items=sorted(items, key=lambda entry: order.get(entry.item, len(order))),
    )


@router.get("/new")
async def new(here: InCourse) -> Response:
    return await _form_page(here, None)


@router.post("/new")
async def create(here: InCourse, form: Fields) -> Response:
    try:
        made = await here.call(assignments.create, _posted(form, here.caller.zone, None))
    except BadInput as error:
        return await _form_page(here.refusing(error), None)
    return here.see_other(here.url("teach", "assignments", made.id), "The assignment is set.")


@router.get("/{id}")
async def show(here: InCourse, id: Id, listing: Listing) -> Response:
    found = await here.read(results, id, listing)
    return await here.page("teach/assignment.html", results=found, search=listing.search)


@router.get("/{id}/edit")
async def edit(here: InCourse, id: Id) -> Response:
    return await _form_page(here, await here.read(assignments.get, id))


@router.post("/{id}/edit")
async def change(here: InCourse, id: Id, form: Fields) -> Response:
    old = await here.read(assignments.get, id)
    try:
        await here.call(assignments.change, id, _posted(form, here.caller.zone, old))
    except (BadInput, Conflict) as error:
        return await _form_page(here.refusing(error), old)
    return here.see_other(here.url("teach", "assignments", id), "Saved. Every answer is kept.")


@router.post("/{id}/delete")
async def delete(here: InCourse, id: Id, form: Fields) -> Response:
    """The delete button is in the edit form, so a refusal shows what was typed there again."""
    try:
        await here.write(assignments.delete, id)
    except Conflict as error:
        return await edit(here.refusing(error), id)
    return here.see_other(here.url("teach", "assignments"), "The assignment is deleted.")
