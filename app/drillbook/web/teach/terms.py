"""The page that copies a course for the next term, and archives it."""

from datetime import timedelta

from fastapi import Response

from drillbook.authoring import course_copy, terms
from drillbook.contracts.base import moment
from drillbook.contracts.terms import NewCopy
from drillbook.errors import BadInput, Conflict
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, page_router, url, validated

router = page_router("/courses/{course_id}/teach/term")

_YEAR = timedelta(weeks=52)


@router.get("")
async def show(here: InCourse) -> Response:
    term, suggested = await here.read(terms.term), None
    if term.start:
        years = max((moment(here.caller.now).date() - term.start) // _YEAR, 0) + 1
        suggested = term.start + years * _YEAR
    return await here.page("teach/term.html", term=term, suggested=suggested)


@router.post("/copy")
async def copy(here: InCourse, form: Fields) -> Response:
    try:
        named = {name: form.get(name, "") for name in ("title", "id")}
        new = validated(NewCopy, start=form.get("start") or None, **named)
        made = await here.call(course_copy.copy, new)
    except (BadInput, Conflict) as error:
        return await show(here.refusing(error))
    notice = "This is the copy. Check its dates against the holidays, then invite the class."
    return here.see_other(url("courses", made.id, "teach", "calendar"), notice)


@router.post("/archive")
async def archive(here: InCourse) -> Response:
    try:
        await here.write(terms.archive)
    except Conflict as error:
        return await show(here.refusing(error))
    return here.see_other(here.url("teach", "term"))


@router.post("/unarchive")
async def unarchive(here: InCourse) -> Response:
    await here.write(terms.unarchive)
    return here.see_other(here.url("teach", "term"), "The course can change again.")
