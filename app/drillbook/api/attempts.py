"""Routes for an attempt, apart from the two in `reviews`."""

from mimetypes import guess_type

from fastapi import Response

from drillbook.api.routing import Bearer, Id, QueryId, Store, api_router
from drillbook.attempts import answering, assistance, views
from drillbook.contracts.study import Attempt, Complaint, Draft, History, Marks, Result
from drillbook.study import asking, history

router = api_router("Studying")

_ANY_FILE = {"description": "The file.", "content": {"*/*": {}}}


@router.get("/attempts/{id}")
async def get_attempt(caller: Bearer, database: Store, id: Id) -> Attempt:
    """The attempt as it was shown, with its result as it stands after any regrade."""
    return await database.peek(views.get, caller, id)


@router.post("/attempts/{id}/marks")
async def mark(caller: Bearer, database: Store, id: Id, body: Marks) -> Result:
    """Marks your own free text against the key points of its pending result."""
    return await database.write(answering.mark, caller, id, body.marks)


@router.post("/attempts/{id}/give-up")
async def give_up(caller: Bearer, database: Store, id: Id) -> Result:
    """Says "I don't know". It counts as a miss, and shows the solution."""
    return await database.write(answering.give_up, caller, id)


@router.post("/attempts/{id}/hint")
async def take_hint(caller: Bearer, database: Store, id: Id, number: int | None = None) -> Attempt:
    """Takes the next hint. Given its `number`, from 1, asking twice takes only one."""
    return await database.write(assistance.hint, caller, id, number)


@router.put("/attempts/{id}/draft", status_code=204)
async def save_draft(
    caller: Bearer, database: Store, id: Id, body: Draft, response: Response
) -> None:
    """Keeps unfinished work with the attempt, ungraded. `Draft-Version` gives its version."""
    version = await database.write(answering.save_draft, caller, id, body.responses, body.version)
    response.headers["Draft-Version"] = str(version)


@router.post("/attempts/{id}/another")
async def try_another(caller: Bearer, database: Store, id: Id) -> Attempt:
    """Opens a new variant of an answered attempt's item."""
    return await asking.another(database, caller, id)


@router.post("/attempts/{id}/report", status_code=204)
async def report_problem(caller: Bearer, database: Store, id: Id, body: Complaint) -> None:
    """Tells the instructors that something is wrong with the item. Further reports are added."""
    await database.write(assistance.report_problem, caller, id, body.message)


@router.get("/attempts/{id}/files/{name:path}", response_class=Response, responses={200: _ANY_FILE})
async def get_file(caller: Bearer, database: Store, id: Id, name: str) -> Response:
    """A lab's data, or an image or attachment that the attempt's text links to."""
    content = await database.read(assistance.file, caller, id, name)
    kind = guess_type(name)[0] or "application/octet-stream"
    return Response(content, media_type=kind, headers={"Content-Disposition": "attachment"})


@router.get("/courses/{course}/attempts")
async def past_attempts(
    caller: Bearer, database: Store, course: str, before: QueryId = None
) -> History:
    """Your answered attempts, newest first, 50 at a time."""
    return await database.read(history.page, caller, course, before)
