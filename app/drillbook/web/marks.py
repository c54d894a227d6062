"""A learner's own marks."""

from fastapi import Request, Response

from drillbook.reports.gradebook import rows
from drillbook.web.rendering import page
from drillbook.web.routing import SignedIn, Store, page_router

router = page_router("/courses/{course_id}")


@router.get("/marks")
async def my_marks(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    marks = await database.read(rows.mine, caller, course_id)
    return await page(request, "marks/mine.html", marks=marks)
