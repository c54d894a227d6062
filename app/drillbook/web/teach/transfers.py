"""Files that come into a course or leave it: images, question banks and exports."""

from collections import Counter
from typing import Annotated

from fastapi import Query, Request, Response

from drillbook.accounts import access
from drillbook.authoring import attachments, exporting, importing
from drillbook.authoring.publishing import RIVAL_FILES
from drillbook.contracts.authoring import ExportOptions
from drillbook.errors import BadInput, Conflict
from drillbook.web.course_request import InCourse
from drillbook.web.rendering import download
from drillbook.web.routing import Fields, page_router, posted, uploads
from drillbook.web.wording import plural

router = page_router("/courses/{course_id}/teach")


async def _chosen(request: Request) -> dict[str, bytes]:
    """Call it once the sender is known to be allowed, since it reads the whole body."""
    files = await uploads(request)
    if not files:
        raise BadInput("Choose a file first.")
    return files


@router.get("/files")
async def list_files(here: InCourse) -> Response:
    files = await here.read(attachments.listed)
    return await here.page("teach/files.html", listed=files, rivals=RIVAL_FILES)


@router.post("/files")
async def upload(here: InCourse) -> Response:
    files = await here.read(attachments.listed)
    replace = "replace" in await posted(here.request)
    try:
        done = await here.call(attachments.upload, await _chosen(here.request), replace)
    except (BadInput, Conflict) as error:
        return await here.refusing(error).page("teach/files.html", listed=files, rivals=RIVAL_FILES)
    told = f"{plural(len(done), 'file')} uploaded."
    return here.see_other(here.url("teach", "files"), told)


@router.post("/delete-file")
async def delete(here: InCourse, form: Fields) -> Response:
    await here.write(attachments.delete, form.get("name", ""))
    return here.see_other(here.url("teach", "files"), "The file is deleted.")


@router.get("/import")
async def import_form(here: InCourse) -> Response:
    await here.peek(access.instructor)
    return await here.page("teach/import.html")


@router.post("/import")
async def import_bank(here: InCourse) -> Response:
    await here.peek(access.instructor)
    apply = "apply" in await posted(here.request)
    try:
        name, data = next(iter((await _chosen(here.request)).items()))
        report = await here.call(importing.import_bank, name, data, apply)
    except (BadInput, Conflict) as error:
        return await here.refusing(error).page("teach/import.html")
    counts = Counter(item.outcome for item in report.items)
    return await here.page("teach/import.html", report=report, counts=counts, file=name)


@router.get("/export")
async def export_form(here: InCourse, options: Annotated[ExportOptions, Query()]) -> Response:
    """Once a format is chosen, the page tells what that cannot carry."""
    await here.peek(access.instructor)
    if "format" not in here.request.query_params:
        return await here.page("teach/export.html", options=options)
    try:
        made = await here.call(exporting.download, options)
    except BadInput as error:
        return await here.refusing(error).page("teach/export.html", options=options)
    return await here.page("teach/export.html", options=options, made=made)


@router.get("/export/download")
async def export(here: InCourse, options: Annotated[ExportOptions, Query()]) -> Response:
    made = await here.call(exporting.download, options)
    return download(made.name, made.content)
