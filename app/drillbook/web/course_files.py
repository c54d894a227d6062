"""The images in a course's own texts, such as a correction or a plan, wherever those are shown."""

from fastapi import Response

from drillbook.authoring import attachments
from drillbook.web.rendering import download
from drillbook.web.routing import SignedIn, Store, page_router

router = page_router()


@router.get("/courses/{course_id}/files/{name:path}")
async def file(caller: SignedIn, database: Store, course_id: str, name: str) -> Response:
    return download(name, await database.read(attachments.content, caller, course_id, name))
