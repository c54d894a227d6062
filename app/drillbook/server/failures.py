"""Turns every failure into a problem document or, for a page, into an error page."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from drillbook import web
from drillbook.contracts.base import PREFIX
from drillbook.contracts.problem import MEDIA_TYPE, ProblemDocument, described, status_of
from drillbook.errors import DrillbookError, Throttled

_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    500: {"Connection": "close"},  # as uvicorn will, so that no client sends another request on it
    503: {"Retry-After": "5"},
}


def install(app: FastAPI) -> None:
    for kind in (
        DrillbookError,
        RequestValidationError,
        HTTPException,
        ClientDisconnect,
        Exception,
    ):
        app.add_exception_handler(kind, respond)


def _explain(error: Exception) -> tuple[int, str]:
    match error:
        case DrillbookError():
            return status_of(error), str(error).encode(errors="replace").decode()
        case RequestValidationError(body=bytes()):
            return 422, "Send the body as JSON, with `Content-Type: application/json`."
        case RequestValidationError():
            return 422, described(error.errors())
        case HTTPException():
            return error.status_code, error.detail
        case ClientDisconnect():
            return 400, "The request broke off."
    return 500, "Something went wrong on the server. Its log has the details."


def _explain_address(error: RequestValidationError) -> tuple[int, str]:
    """For a page, of which FastAPI validates only the path and the query."""
    where, name = error.errors()[0]["loc"][:2]
    if where == "path":
        return 404, HTTPStatus.NOT_FOUND.phrase
    return 422, f"This address has a missing or wrong “{name}”. The link may have been cut short."


def _headers(error: Exception, status: int) -> dict[str, str]:
    if isinstance(error, HTTPException):
        if isinstance(error.__cause__, DrillbookError):
            return _headers(error.__cause__, status)
        return dict(error.headers or {})
    if isinstance(error, Throttled):
        return {"Retry-After": str(error.retry_after)}
    return _HEADERS.get(status, {})


async def respond(request: Request, error: Exception) -> Response:
    status, detail = _explain(error)
    if request.scope["path"].startswith((PREFIX, "/healthz", "/metrics")):
        document = ProblemDocument.of(status, detail, error)
        response = Response(document.model_dump_json(), status, media_type=MEDIA_TYPE)
    else:
        if isinstance(error, RequestValidationError):
            status, detail = _explain_address(error)
        response = await web.error_page(request, status, detail)
    response.headers.update(_headers(error, status))
    return response
