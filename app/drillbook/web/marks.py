"""A learner's own marks."""

from fastapi import Response

from drillbook.reports.gradebook import rows
from drillbook.web.course_request import InCourse
from drillbook.web.routing import page_router

router = page_router("/courses/{course_id}")


@router.get("/marks")
async def my_marks(here: InCourse) -> Response:
    marks = await here.read(rows.mine)
    return await here.page("marks/mine.html", marks=marks)
