"""An instructor's page on what passes between a course and its platform."""

from fastapi import Request, Response

from drillbook.lti import course_links, line_items, status
from drillbook.web.rendering import page
from drillbook.web.routing import Fields, SignedIn, Store, page_router, see_other, url

router = page_router("/courses/{course_id}/teach/platform")


def _back(request: Request, course_id: str, notice: str) -> Response:
    return see_other(request, url("courses", course_id, "teach", "platform"), notice)


@router.get("")
async def show_link(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    found = await database.read(status.of_course, caller, course_id)
    return await page(request, "lti/status.html", found=found)


@router.post("/send")
async def send_again(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    await database.write(status.send_again, caller, course_id, "everything" in form)
    return _back(request, course_id, "Drillbook is at it. Reload this page to see how it went.")


@router.post("/columns")
async def add_column(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    await database.write(line_items.ask_for, caller, course_id, form.get("column", ""))
    return _back(request, course_id, "The column is being added, and its marks will follow.")


@router.post("/unlink")
async def unlink(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    await database.write(course_links.unlink, caller, course_id)
    return _back(request, course_id, "The courses are no longer linked.")
