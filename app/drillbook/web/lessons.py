"""A course's lessons: the list with its search, and each to read."""

from typing import Annotated

from fastapi import Query, Request, Response
from markupsafe import Markup

from drillbook.markup.sections import article
from drillbook.study import lessons
from drillbook.web.practice import Trail
from drillbook.web.rendering import page
from drillbook.web.routing import SignedIn, Store, page_router, url
from drillbook.workers import in_thread

router = page_router("/courses/{course_id}/lessons")


@router.get("")
async def list_lessons(
    request: Request, caller: SignedIn, database: Store, course_id: str, search: str = ""
) -> Response:
    listed = await database.read(lessons.listed, caller, course_id, search)
    return await page(request, "lessons/list.html", listed=listed, search=search)


@router.get("/{lesson_topic}")
async def read_lesson(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    lesson_topic: str,
    trail: Trail,
    attempt: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> Response:
    """The query names the attempt from which the learner came, and its trail, to lead back."""
    lesson = await database.read(lessons.get, caller, course_id, lesson_topic)
    read = await in_thread(article, lesson.text)
    html = Markup(await in_thread(read.html, url("courses", course_id, "files")))
    back = attempt and trail.to("attempts", attempt)
    return await page(
        request, "lessons/lesson.html", lesson=lesson, headings=read.headings, html=html, back=back
    )
