"""The pages for extensions, sections' own dates, and accommodations."""

import re
from typing import Any

from fastapi import Response

from drillbook.accounts import Caller, access, sections
from drillbook.activities import extensions, sittings
from drillbook.activities.times import CLOSING
from drillbook.contracts.activities import Extension, NewAccommodation, SectionDates
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict
from drillbook.store import Db, classroom
from drillbook.store.activities import Kind
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Id, Posted, page_router, validated
from drillbook.web.teach import times

router = page_router("/courses/{course_id}/teach")


def _dates(db: Db, caller: Caller, course_id: str, kind: Kind, id: int) -> dict[str, Any]:
    activity = sittings.find(db, access.staff(db, caller, course_id), kind, id)
    opens, closes = moment(activity.opens), moment(activity.closes)
    return {
        "activity": activity,
        "opens": opens,
        "closes": closes,
        "times": times.as_typed(caller.zone, opens=opens, closes=closes),
        "listed": extensions.listed(db, caller, course_id, kind, id),
        "learners": classroom.learners(db, course_id),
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

    @router.get(f"{path}/dates")
    async def show(here: InCourse, id: Id) -> Response:
        context = await here.read(_dates, kind, id)
        return await here.page("teach/dates.html", lengthy=True, folder=folder, **context)

    @router.post(f"{path}/extensions")
    async def extend(here: InCourse, id: Id, form: Fields) -> Response:
        try:
            await here.write(extensions.extend, kind, id, _extension(form, here.caller.zone))
        except (BadInput, Conflict) as error:
            return await show(here.refusing(error), id)
        return here.see_other(here.url("teach", folder, id, "dates"), "Saved.")

    @router.post(f"{path}/sections")
    async def set_dates(here: InCourse, id: Id, form: Fields) -> Response:
        try:
            section, dates = _section_dates(form, here.caller.zone, kind)
            await here.write(extensions.set_section_dates, kind, id, section, dates)
        except (BadInput, Conflict) as error:
            return await show(here.refusing(error), id)
        return here.see_other(here.url("teach", folder, id, "dates"), "Saved.")


_add_routes("assignment", "assignments")
_add_routes("quiz", "quizzes")


def _accommodations(db: Db, caller: Caller, course_id: str) -> dict[str, Any]:
    listed = extensions.accommodations(db, caller, course_id)
    return {"listed": listed, "learners": classroom.learners(db, course_id)}


@router.get("/accommodations")
async def accommodations(here: InCourse) -> Response:
    context = await here.read(_accommodations)
    return await here.page("teach/accommodations.html", lengthy=True, **context)


@router.post("/accommodations")
async def accommodate(here: InCourse, form: Fields) -> Response:
    try:
        member = _chosen(form, "member", "Choose a learner.")
        factor = validated(NewAccommodation, time_factor=form.get("time_factor", "")).time_factor
        await here.write(extensions.accommodate, member, factor)
    except BadInput as error:
        return await accommodations(here.refusing(error))
    return here.see_other(here.url("teach", "accommodations"), "Saved.")
