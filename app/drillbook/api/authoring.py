"""Courses, items, files and regrading, for instructors."""

from typing import Annotated

from fastapi import Path, Query, Request, Response
from fastapi.responses import PlainTextResponse

from drillbook.accounts import access
from drillbook.api.routing import Bearer, Store, api_router, takes
from drillbook.authoring import (
    attachments,
    editing,
    exporting,
    importing,
    preview,
    pushing,
    regrading,
)
from drillbook.contracts import authoring as wire
from drillbook.contracts.regrading import Regrade, RegradeOptions

router = api_router("Authoring")

_BYTES = "application/octet-stream"
_Number = Annotated[int, Path(ge=1, lt=2**31)]


class _Bytes(Response):
    media_type = _BYTES


@router.post("/courses", status_code=201)
async def create_course(
    caller: Bearer, database: Store, body: wire.NewCourse
) -> wire.CreatedCourse:
    """Makes an empty course, which the caller teaches. For instructors and the owner."""
    return await database.write(editing.create_course, caller, body)


@router.get("/courses/{course}/items")
async def list_items(
    caller: Bearer, database: Store, course: str, asked: Annotated[wire.Search, Query()]
) -> wire.Items:
    """The items by topic, 50 at a time."""
    return await database.read(editing.list_items, caller, course, asked)


@router.get("/courses/{course}/items/{id}")
async def get_item(caller: Bearer, database: Store, course: str, id: str) -> wire.Source:
    """An item's YAML and its revisions. The id `course.yaml` names the course's own YAML."""
    return await database.read(editing.source, caller, course, id)


@router.put("/courses/{course}/items/{id}", openapi_extra=takes("application/yaml"))
async def publish_item(
    request: Request, caller: Bearer, database: Store, course: str, id: str, base: int | None = None
) -> wire.Published:
    """Checks the YAML and publishes it as a new revision. If it has errors: 422, with their lines.

    With `base`, the revision that was edited (0 for a new item), someone else's edit gives 409.
    """
    return await editing.publish(database, caller, course, id, await request.body(), base)


@router.get("/courses/{course}/items/{id}/revisions/{number}", response_class=PlainTextResponse)
async def get_revision(
    caller: Bearer, database: Store, course: str, id: str, number: _Number
) -> str:
    """One revision's YAML."""
    return await database.peek(editing.revision_text, caller, course, id, number)


@router.post("/courses/{course}/items/{id}/revisions/{number}/restore")
async def restore_revision(
    caller: Bearer, database: Store, course: str, id: str, number: _Number, base: int | None = None
) -> wire.Published:
    """Publishes an earlier revision's text again, or chooses between two that collided.

    It is checked as any text is, and `base` means the same as in publishing.
    """
    return await editing.restore(database, caller, course, id, number, base)


@router.put("/courses/{course}/items/{id}/retired", status_code=204)
async def retire_item(caller: Bearer, database: Store, course: str, id: str) -> None:
    """Stops asking an item. Its answers and revisions are kept. 409 if a plan names it."""
    await database.write(editing.retire, caller, course, id, True)


@router.delete("/courses/{course}/items/{id}/retired", status_code=204)
async def reinstate_item(caller: Bearer, database: Store, course: str, id: str) -> None:
    """Brings a retired item back, with its learners' progress."""
    await database.write(editing.retire, caller, course, id, False)


@router.post("/courses/{course}/items/{id}/regrade")
async def regrade_item(
    caller: Bearer,
    database: Store,
    course: str,
    id: str,
    options: Annotated[RegradeOptions, Query()],
) -> Regrade:
    """Shows, or applies, what the current revision changes in past grades."""
    return await regrading.regrade(database, caller, course, id, options)


@router.get("/courses/{course}/templates")
async def list_templates(caller: Bearer, database: Store, course: str) -> list[wire.Template]:
    """The items of the cookbook, each an example of one feature."""
    return await database.read(editing.templates, caller, course)


@router.get("/courses/{course}/templates/{kind}", response_class=PlainTextResponse)
async def get_template(caller: Bearer, database: Store, course: str, kind: str) -> str:
    """The YAML of a sound item to start from: one of this kind, or the cookbook's of this name."""
    return await database.read(editing.template, caller, course, kind)


@router.post("/courses/{course}/trial")
async def try_item(caller: Bearer, database: Store, course: str, body: wire.Trial) -> wire.Preview:
    """Draws a variant of some YAML, grades answers to it and checks it. Nothing is stored."""
    return await preview.trial(database, caller, course, body)


@router.get("/courses/{course}/files")
async def list_files(caller: Bearer, database: Store, course: str) -> list[wire.File]:
    """The images and attachments that items can show as `files/NAME`."""
    return await database.read(attachments.listed, caller, course)


@router.get("/courses/{course}/files/{name:path}", response_class=_Bytes)
async def get_course_file(caller: Bearer, database: Store, course: str, name: str) -> Response:
    """A file's content. Learners may have those that corrections and plans show."""
    return _Bytes(await database.read(attachments.content, caller, course, name))


@router.put("/courses/{course}/files/{name:path}", openapi_extra=takes(_BYTES))
async def upload_file(
    request: Request, caller: Bearer, database: Store, course: str, name: str
) -> wire.File:
    """Stores a file of up to 20 MiB, in place of any that has this name."""
    await database.peek(access.instructor, caller, course)
    files = {name: await request.body()}
    return (await attachments.upload(database, caller, course, files, replace=True))[0]


@router.delete("/courses/{course}/files/{name:path}", status_code=204)
async def delete_file(caller: Bearer, database: Store, course: str, name: str) -> None:
    """Deletes a file. Past attempts that showed it lose it too. 409 while a live text shows it."""
    await database.write(attachments.delete, caller, course, name)


@router.put("/courses/{course}/folder", openapi_extra=takes("application/zip"))
async def push_folder(
    request: Request, caller: Bearer, database: Store, course: str
) -> wire.Loading:
    """Takes a course's folder, zipped with `course.yaml` at the top. One error refuses it all."""
    await database.peek(pushing.check_may_push, caller, course)
    return await pushing.push(database, caller, course, await request.body())


@router.post("/courses/{course}/import", openapi_extra=takes(_BYTES))
async def import_bank(
    request: Request, caller: Bearer, database: Store, course: str, name: str, apply: bool = False
) -> wire.Import:
    """Shows, or applies, what a question bank adds and changes. `name` is its file's."""
    await database.peek(access.instructor, caller, course)
    return await importing.import_bank(database, caller, course, name, await request.body(), apply)


@router.get("/courses/{course}/export", response_class=_Bytes)
async def export_course(
    caller: Bearer, database: Store, course: str, options: Annotated[wire.ExportOptions, Query()]
) -> Response:
    """The course as a zipped folder, as Moodle XML, or as a QTI zip for Canvas."""
    return _Bytes((await exporting.download(database, caller, course, options)).content)


@router.get("/courses/{course}/export/report")
async def export_report(
    caller: Bearer, database: Store, course: str, options: Annotated[wire.ExportOptions, Query()]
) -> wire.Export:
    """What that export holds, and what its format cannot carry."""
    return (await exporting.download(database, caller, course, options)).report
