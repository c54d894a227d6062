"""The page that copies a course for the next term, and archives it."""

from datetime import timedelta
from typing import Any

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.authoring import course_copy, terms
from drillbook.contracts.base import moment
from drillbook.contracts.terms import NewCopy
from drillbook.errors import BadInput, Conflict
from drillbook.store import Db
from drillbook.web.rendering import page, refused
from drillbook.web.routing import Fields, SignedIn, Store, page_router, see_other, url, validated

router = page_router("/courses/{course_id}/teach/term")

_YEAR = timedelta(weeks=52)


def _context(db: Db, caller: Caller, course_id: str) -> dict[str, Any]:
    term = terms.term(db, caller, course_id)
    suggested = None
    if term.start:
        years = max((moment(caller.now).date() - term.start) // _YEAR, 0) + 1
        suggested = term.start + years * _YEAR
    return {"term": term, "suggested": suggested}


@router.get("")
async def show(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    context = await database.read(_context, caller, course_id)
    return await page(request, "teach/term.html", **context)


@router.post("/copy")
async def copy(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    try:
        named = {name: form.get(name, "") for name in ("title", "id")}
        new = validated(NewCopy, start=form.get("start") or None, **named)
        made = await course_copy.copy(database, caller, course_id, new)
    except (BadInput, Conflict) as error:
        context = await database.read(_context, caller, course_id)
        return await refused(request, "teach/term.html", error, **context)
    notice = "This is the copy. Check its dates against the holidays, then invite the class."
    return see_other(request, url("courses", made.id, "teach", "calendar"), notice)


@router.post("/archive")
async def archive(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    try:
        await database.write(terms.archive, caller, course_id)
    except Conflict as error:
        context = await database.read(_context, caller, course_id)
        return await refused(request, "teach/term.html", error, **context)
    return see_other(request, url("courses", course_id, "teach", "term"))


@router.post("/unarchive")
async def unarchive(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await database.write(terms.unarchive, caller, course_id)
    onward = url("courses", course_id, "teach", "term")
    return see_other(request, onward, "The course can change again.")
