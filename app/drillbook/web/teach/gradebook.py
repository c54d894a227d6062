"""The gradebook, its exports and its log, and one learner's marks."""

from fastapi import Response

from drillbook.contracts.gradebook import Adjustment, Layout
from drillbook.errors import BadInput
from drillbook.reports.gradebook import changes, exports, rows
from drillbook.web.course_request import InCourse
from drillbook.web.rendering import download
from drillbook.web.routing import Fields, Id, Posted, QueryId, page_router, validated
from drillbook.web.teach.report_filters import InSection, Listing

router = page_router("/courses/{course_id}/teach")


@router.get("/gradebook")
async def show_gradebook(here: InCourse, listing: Listing) -> Response:
    book = await here.call(rows.of_class, listing)
    return await here.page("teach/gradebook.html", book=book, search=listing.search)


@router.get("/gradebook.csv")
async def export(here: InCourse, section: InSection, layout: Layout = "plain") -> Response:
    content = await here.call(exports.export, layout, section)
    name = layout if layout in ("canvas", "moodle") else "gradebook"
    return download(f"{here.course_id}-{name}.csv", content)


@router.get("/gradebook/log")
async def show_log(here: InCourse, listing: Listing, member: QueryId = None) -> Response:
    log = await here.read(changes.log, listing.page, member, listing.section)
    return await here.page("teach/mark_log.html", log=log, member=member)


@router.get("/gradebook/members/{id}")
async def show_member(here: InCourse, id: Id) -> Response:
    return await _member_page(here, id)


async def _member_page(here: InCourse, id: int, **context: str) -> Response:
    marks, log = await here.call(rows.of_member, id), await here.read(changes.log, 1, id)
    return await here.page("teach/member_marks.html", marks=marks, log=log, **context)


def _adjustment(form: Posted) -> Adjustment:
    """Only what was changed on the page, so that an old page undoes nothing that came since."""
    changed: dict[str, object] = {}
    for name in ("excused", "points", "comment"):
        if (value := form.get(name, "").strip()) != form.get(f"old_{name}", ""):
            changed[name] = {"excused": bool(value), "points": value or None}.get(name, value)
    return validated(Adjustment, reason=form.get("reason", ""), **changed)


@router.post("/gradebook/members/{id}/{column}")
async def adjust(here: InCourse, id: Id, column: str, form: Fields) -> Response:
    try:
        await here.call(changes.adjust, id, column, _adjustment(form))
    except BadInput as error:
        return await _member_page(here.refusing(error), id, edited=column)
    return here.see_other(here.url("teach", "gradebook", "members", id), "The change is saved.")
