"""The limits on a request's body, which hold before it is parsed."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import Message, Receive, Scope

from drillbook.api.routing import authenticate
from drillbook.contracts.base import PREFIX
from drillbook.contracts.problem import status_of
from drillbook.errors import DrillbookError
from drillbook.web import sessions

MIB = 2**20
MAX_BODY = MIB
UPLOAD_LIMITS = {
    "/api/v1/grade/batch": 8 * MIB,
    "/api/v1/courses/{course}/files/{name:path}": 20 * MIB,
    "/courses/{course_id}/teach/files": 20 * MIB,
    "/api/v1/courses/{course}/folder": 100 * MIB,
    "/api/v1/courses/{course}/import": 100 * MIB,
    "/courses/{course_id}/teach/import": 100 * MIB,
}
"""The routes that take more."""
VALUES_PER_MIB = 65_536
"""Commas and opening brackets in JSON, for each MiB that the route takes.

Parsed, a value needs about a hundred bytes, and a wrong one a thousand for its error.
"""


def limit_body(scope: Scope, receive: Receive, first: Message) -> Receive:
    """A `receive` that refuses a body as soon as it is declared or found to be too long.

    Starlette's own limit answers in plain text, where the API promises a problem document.
    """
    if len(first.get("body", b"")) <= VALUES_PER_MIB and not first.get("more_body"):
        return receive
    received = values = 0
    identified = False

    async def counted() -> Message:
        nonlocal received, values, identified
        message = await receive()
        chunk = message.get("body", b"")
        received += len(chunk)
        route = scope.get("route")
        limit = UPLOAD_LIMITS.get(getattr(route, "path", ""), MAX_BODY)
        if max(received, int(Headers(scope=scope).get("content-length", 0))) > limit:
            raise HTTPException(413, f"This request may hold at most {limit // MIB} MiB.")
        if getattr(route, "body_field", None):
            values += sum(map(chunk.count, b",[{"))
            if values > (most := VALUES_PER_MIB * limit // MIB):
                raise HTTPException(
                    413, f"This request may hold at most {most:,} commas and brackets."
                )
        if received > MAX_BODY and not identified:
            await _refuse_strangers(Request(scope))
            identified = True
        return message

    return counted


async def _refuse_strangers(request: Request) -> None:
    """FastAPI parses a body before it authenticates, so a long one needs this check first."""
    try:
        if request.scope["path"].startswith(PREFIX):
            await authenticate(request)
        else:
            await sessions.signed_in(request)
    except DrillbookError as error:  # FastAPI would turn any other exception into a 400
        raise HTTPException(status_of(error), str(error)) from error
