"""A course's lessons: the list with its search, and each to read."""

from fastapi import Response
from markupsafe import Markup

from drillbook.markup.sections import article
from drillbook.study import lessons
from drillbook.web.course_request import InCourse
from drillbook.web.practice import Trail
from drillbook.web.routing import QueryId, page_router
from drillbook.workers import in_thread

router = page_router("/courses/{course_id}/lessons")


@router.get("")
async def list_lessons(here: InCourse, search: str = "") -> Response:
    listed = await here.read(lessons.listed, search)
    return await here.page("lessons/list.html", listed=listed, search=search)


@router.get("/{lesson_topic}")
async def read_lesson(
    here: InCourse, lesson_topic: str, trail: Trail, attempt: QueryId = None
) -> Response:
    """The query names the attempt from which the learner came, and its trail, to lead back."""
    lesson = await here.read(lessons.get, lesson_topic)
    read = await in_thread(article, lesson.text)
    html = Markup(await in_thread(read.html, here.url("files")))
    back = attempt and trail.to("attempts", attempt)
    return await here.page(
        "lessons/lesson.html", lesson=lesson, headings=read.headings, html=html, back=back
    )
