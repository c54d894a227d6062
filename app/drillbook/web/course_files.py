"""The images in a course's own texts, such as a correction or a plan, wherever those are shown."""

from fastapi import Response

from drillbook.authoring import attachments
from drillbook.web.course_request import InCourse
from drillbook.web.rendering import download
from drillbook.web.routing import page_router

router = page_router()


@router.get("/courses/{course_id}/files/{name:path}")
@router.get("/courses/{course_id}/teach/files/{name:path}")
async def file(here: InCourse, name: str) -> Response:
    return download(name, await here.read(attachments.content, name))
