"""Files that come into a course or leave it: images, question banks and exports."""

from collections import Counter
from typing import Annotated

from fastapi import Query, Request, Response

from drillbook.accounts import access
from drillbook.authoring import attachments, exporting, importing
from drillbook.authoring.publishing import RIVAL_FILES
from drillbook.contracts.authoring import ExportOptions
from drillbook.errors import BadInput, Conflict
from drillbook.web.rendering import download, page, refused
from drillbook.web.routing import (
    Fields,
    SignedIn,
    Store,
    page_router,
    posted,
    see_other,
    uploads,
    url,
)
from drillbook.web.wording import plural

router = page_router("/courses/{course_id}/teach")


async def _chosen(request: Request) -> dict[str, bytes]:
    """Call it once the sender is known to be allowed, since it reads the whole body."""
    files = await uploads(request)
    if not files:
        raise BadInput("Choose a file first.")
    return files


@router.get("/files")
async def list_files(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    files = await database.read(attachments.listed, caller, course_id)
    return await page(request, "teach/files.html", listed=files, rivals=RIVAL_FILES)


@router.post("/files")
async def upload(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    files = await database.read(attachments.listed, caller, course_id)
    replace = "replace" in await posted(request)
    try:
        done = await attachments.upload(
            database, caller, course_id, await _chosen(request), replace
        )
    except (BadInput, Conflict) as error:
        return await refused(request, "teach/files.html", error, listed=files, rivals=RIVAL_FILES)
    told = f"{plural(len(done), 'file')} uploaded."
    return see_other(request, url("courses", course_id, "teach", "files"), told)


@router.get("/files/{name:path}")
async def file(caller: SignedIn, database: Store, course_id: str, name: str) -> Response:
    return download(name, await database.read(attachments.content, caller, course_id, name))


@router.post("/delete-file")
async def delete(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    await database.write(attachments.delete, caller, course_id, form.get("name", ""))
    return see_other(request, url("courses", course_id, "teach", "files"), "The file is deleted.")


@router.get("/import")
async def import_form(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await database.peek(access.instructor, caller, course_id)
    return await page(request, "teach/import.html")


@router.post("/import")
async def import_bank(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await database.peek(access.instructor, caller, course_id)
    apply = "apply" in await posted(request)
    try:
        name, data = next(iter((await _chosen(request)).items()))
        report = await importing.import_bank(database, caller, course_id, name, data, apply)
    except (BadInput, Conflict) as error:
        return await refused(request, "teach/import.html", error)
    counts = Counter(item.outcome for item in report.items)
    return await page(request, "teach/import.html", report=report, counts=counts, file=name)


@router.get("/export")
async def export_form(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    options: Annotated[ExportOptions, Query()],
) -> Response:
    """Once a format is chosen, the page tells what that cannot carry."""
    await database.peek(access.instructor, caller, course_id)
    if "format" not in request.query_params:
        return await page(request, "teach/export.html", options=options)
    try:
        made = await exporting.download(database, caller, course_id, options)
    except BadInput as error:
        return await refused(request, "teach/export.html", error, options=options)
    return await page(request, "teach/export.html", options=options, made=made)


@router.get("/export/download")
async def export(
    caller: SignedIn, database: Store, course_id: str, options: Annotated[ExportOptions, Query()]
) -> Response:
    made = await exporting.download(database, caller, course_id, options)
    return download(made.name, made.content)
