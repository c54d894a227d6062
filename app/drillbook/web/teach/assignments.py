"""Setting an assignment, and following the class's work on it."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.activities import assignments
from drillbook.contracts.assignments import NewAssignment, SetAssignment
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict, DrillbookError
from drillbook.reports.assignment_results import results
from drillbook.store import Database
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    Posted,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)
from drillbook.web.teach import item_picker, times
from drillbook.web.teach.report_filters import Listing

router = page_router("/courses/{course_id}/teach/assignments")


def _at(course_id: str, *steps: object) -> str:
    return url("courses", course_id, "teach", "assignments", *steps)


@router.get("")
async def list_assignments(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    listed = await database.read(assignments.listed, caller, course_id)
    return await page(request, "teach/assignments.html", assignments=listed)


async def _form_page(
    request: Request,
    caller: Caller,
    database: Database,
    course_id: str,
    old: SetAssignment | None,
    error: DrillbookError | None = None,
) -> Response:
    chosen = {entry.item: entry.points for entry in old.items} if old else {}
    context = await database.read(item_picker.context, caller, course_id, chosen)
    if old:
        typed = times.as_typed(caller.zone, opens=old.opens, due=old.due, late_until=old.late_until)
    else:
        next_week = datetime.fromtimestamp(caller.now, ZoneInfo(caller.zone)) + timedelta(days=7)
        due = next_week.replace(hour=23, minute=59)
        typed = times.as_typed(caller.zone, opens=moment(caller.now), due=due, late_until=None)
    context |= {"old": old, "times": typed}
    if error:
        return await refused(request, "teach/assignment_form.html", error, **context)
    return await page(request, "teach/assignment_form.html", **context)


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
        late_credit=_share(form.get("late_percent") or "50"),
        tries=form.get("tries", ""),
        items=sorted(items, key=lambda entry: order.get(entry.item, len(order))),
    )


def _share(percent: str) -> float:
    try:
        if 0 <= (share := float(percent) / 100) <= 1:
            return share
    except ValueError:
        pass
    raise BadInput("Give the credit for late answers as a percentage, from 0 to 100.")


@router.get("/new")
async def new(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    return await _form_page(request, caller, database, course_id, None)


@router.post("/new")
async def create(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    try:
        made = await assignments.create(
            database, caller, course_id, _posted(form, caller.zone, None)
        )
    except BadInput as error:
        return await _form_page(request, caller, database, course_id, None, error)
    return see_other(request, _at(course_id, made.id), "The assignment is set.")


@router.get("/{id}")
async def show(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, listing: Listing
) -> Response:
    found = await database.read(results, caller, course_id, id, *listing)
    return await page(request, "teach/assignment.html", results=found, search=listing.search)


@router.get("/{id}/edit")
async def edit(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    old = await database.read(assignments.get, caller, course_id, id)
    return await _form_page(request, caller, database, course_id, old)


@router.post("/{id}/edit")
async def change(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    old = await database.read(assignments.get, caller, course_id, id)
    try:
        await assignments.change(database, caller, course_id, id, _posted(form, caller.zone, old))
    except (BadInput, Conflict) as error:
        return await _form_page(request, caller, database, course_id, old, error)
    return see_other(request, _at(course_id, id), "Saved. Every answer is kept.")


@router.post("/{id}/delete")
async def delete(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    """The delete button is in the edit form, so a refusal shows what was typed there again."""
    try:
        await database.write(assignments.delete, caller, course_id, id)
    except Conflict as error:
        old = await database.read(assignments.get, caller, course_id, id)
        return await _form_page(request, caller, database, course_id, old, error)
    return see_other(request, _at(course_id), "The assignment is deleted.")
