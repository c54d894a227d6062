"""The gradebook, its exports and its log, and one learner's marks."""

from typing import Annotated, Any

from fastapi import Query, Request, Response

from drillbook.accounts import Caller
from drillbook.contracts.gradebook import Adjustment, Layout
from drillbook.errors import BadInput
from drillbook.reports.gradebook import changes, exports, rows
from drillbook.store import Database
from drillbook.web.rendering import download, page, refused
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
from drillbook.web.teach.report_filters import InSection, Listing

router = page_router("/courses/{course_id}/teach")


@router.get("/gradebook")
async def show_gradebook(
    request: Request, caller: SignedIn, database: Store, course_id: str, listing: Listing
) -> Response:
    book = await rows.of_class(database, caller, course_id, *listing)
    return await page(request, "teach/gradebook.html", book=book, search=listing.search)


@router.get("/gradebook.csv")
async def export(
    caller: SignedIn, database: Store, course_id: str, section: InSection, layout: Layout = "plain"
) -> Response:
    content = await exports.export(database, caller, course_id, layout, section)
    name = layout if layout in ("canvas", "moodle") else "gradebook"
    return download(f"{course_id}-{name}.csv", content)


@router.get("/gradebook/log")
async def show_log(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    listing: Listing,
    member: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> Response:
    log = await database.read(changes.log, caller, course_id, listing.page, member, listing.section)
    return await page(request, "teach/mark_log.html", log=log, member=member)


async def _member(database: Database, caller: Caller, course_id: str, id: int) -> dict[str, Any]:
    return {
        "marks": await rows.of_member(database, caller, course_id, id),
        "log": await database.read(changes.log, caller, course_id, 1, id),
    }


@router.get("/gradebook/members/{id}")
async def show_member(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    found = await _member(database, caller, course_id, id)
    return await page(request, "teach/member_marks.html", **found)


def _adjustment(form: Posted) -> Adjustment:
    """Only what was changed on the page, so that an old page undoes nothing that came since."""
    changed: dict[str, object] = {}
    for name in ("excused", "points", "comment"):
        if (value := form.get(name, "").strip()) != form.get(f"old_{name}", ""):
            changed[name] = {"excused": bool(value), "points": value or None}.get(name, value)
    return validated(Adjustment, reason=form.get("reason", ""), **changed)


@router.post("/gradebook/members/{id}/{column}")
async def adjust(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    id: Id,
    column: str,
    form: Fields,
) -> Response:
    try:
        await changes.adjust(database, caller, course_id, id, column, _adjustment(form))
    except BadInput as error:
        found = await _member(database, caller, course_id, id)
        return await refused(request, "teach/member_marks.html", error, edited=column, **found)
    here = url("courses", course_id, "teach", "gradebook", "members", id)
    return see_other(request, here, "The change is saved.")
