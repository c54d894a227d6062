"""The pages for extensions, sections' own dates, and accommodations."""

import re
from collections.abc import Callable
from typing import Any

from fastapi import Request, Response

from drillbook.accounts import Caller, access, sections
from drillbook.activities import extensions, sittings
from drillbook.activities.times import CLOSING
from drillbook.contracts.activities import Extension, NewAccommodation, SectionDates
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict
from drillbook.store import Db, classroom
from drillbook.store.activities import Kind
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
from drillbook.web.teach import times

router = page_router("/courses/{course_id}/teach")


def _learners(db: Db, course_id: str) -> list[classroom.PersonRow]:
    return sorted(classroom.learners(db, course_id), key=lambda person: person.name.casefold())


def _dates(db: Db, caller: Caller, course_id: str, kind: Kind, id: int) -> dict[str, Any]:
    activity = sittings.find(db, access.staff(db, caller, course_id), kind, id)
    opens, closes = moment(activity.opens), moment(activity.closes)
    return {
        "activity": activity,
        "opens": opens,
        "closes": closes,
        "times": times.as_typed(caller.zone, opens=opens, closes=closes),
        "listed": extensions.listed(db, caller, course_id, kind, id),
        "learners": _learners(db, course_id),
        "section_names": sections.names(db, course_id),
    }


def _extension(form: Posted, zone: str) -> Extension:
    """`to` is such as `member:12` or `section:3`."""
    whom, _, id = form.get("to", "").partition(":")
    if whom not in ("member", "section"):
        raise BadInput("Choose a learner or a section.")
    until = times.optional(form, "until", "new date", zone)
    return validated(Extension, days=form.get("days") or None, until=until, **{whom: id})


def _chosen(form: Posted, name: str, refusal: str) -> int:
    if not re.fullmatch("[0-9]{1,18}", id := form.get(name, "")):
        raise BadInput(refusal)
    return int(id)


def _section_dates(form: Posted, zone: str, kind: Kind) -> tuple[int, SectionDates | None]:
    section = _chosen(form, "section", "Choose a section.")
    if form.get("clear"):
        return section, None
    opens = times.required(form, "opens", "opening", zone)
    closes = times.required(form, "closes", CLOSING[kind], zone)
    return section, SectionDates(opens=opens, closes=closes)


def _add_routes(kind: Kind, folder: str) -> None:
    path = f"/{folder}/{{id}}"

    async def changed(
        request: Request, caller: Caller, database: Store, change: Callable[[Db], object]
    ) -> Response:
        course_id, id = request.path_params["course_id"], int(request.path_params["id"])
        try:
            await database.write(change)
        except (BadInput, Conflict) as error:
            context = await database.read(_dates, caller, course_id, kind, id)
            return await refused(request, "teach/dates.html", error, folder=folder, **context)
        return see_other(request, url("courses", course_id, "teach", folder, id, "dates"), "Saved.")

    @router.get(f"{path}/dates")
    async def show(
        request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
    ) -> Response:
        context = await database.read(_dates, caller, course_id, kind, id)
        return await page(request, "teach/dates.html", folder=folder, **context)

    @router.post(f"{path}/extensions")
    async def extend(
        request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
    ) -> Response:
        def change(db: Db) -> None:
            extensions.extend(db, caller, course_id, kind, id, _extension(form, caller.zone))

        return await changed(request, caller, database, change)

    @router.post(f"{path}/sections")
    async def set_dates(
        request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
    ) -> Response:
        def change(db: Db) -> None:
            section, dates = _section_dates(form, caller.zone, kind)
            extensions.set_section_dates(db, caller, course_id, kind, id, section, dates)

        return await changed(request, caller, database, change)


_add_routes("assignment", "assignments")
_add_routes("quiz", "quizzes")


def _accommodations(db: Db, caller: Caller, course_id: str) -> dict[str, Any]:
    listed = extensions.accommodations(db, caller, course_id)
    return {"listed": listed, "learners": _learners(db, course_id)}


@router.get("/accommodations")
async def accommodations(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    context = await database.read(_accommodations, caller, course_id)
    return await page(request, "teach/accommodations.html", **context)


@router.post("/accommodations")
async def accommodate(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    try:
        member = _chosen(form, "member", "Choose a learner.")
        factor = validated(NewAccommodation, time_factor=form.get("time_factor", "")).time_factor
        await database.write(extensions.accommodate, caller, course_id, member, factor)
    except BadInput as error:
        context = await database.read(_accommodations, caller, course_id)
        return await refused(request, "teach/accommodations.html", error, **context)
    return see_other(request, url("courses", course_id, "teach", "accommodations"), "Saved.")
