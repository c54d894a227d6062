"""An instructor's page on what passes between a course and its platform."""

from fastapi import Response

from drillbook.lti import course_links, line_items, status
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, page_router

router = page_router("/courses/{course_id}/teach/platform")


def _back(here: InCourse, notice: str) -> Response:
    return here.see_other(here.url("teach", "platform"), notice)


@router.get("")
async def show_link(here: InCourse) -> Response:
    found = await here.read(status.of_course)
    return await here.page("lti/status.html", found=found)


@router.post("/send")
async def send_again(here: InCourse, form: Fields) -> Response:
    await here.write(status.send_again, "everything" in form)
    return _back(here, "Drillbook is at it. Reload this page to see how it went.")


@router.post("/columns")
async def add_column(here: InCourse, form: Fields) -> Response:
    await here.write(line_items.ask_for, form.get("column", ""))
    return _back(here, "The column is being added, and its marks will follow.")


@router.post("/unlink")
async def unlink(here: InCourse) -> Response:
    await here.write(course_links.unlink)
    return _back(here, "The courses are no longer linked.")
