"""Helpers for page routes: the router, parameters and redirects."""

import re
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import APIRouter, Depends, Path, Query, Request, Response
from fastapi.dependencies.models import Dependant
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData, ImmutableMultiDict, UploadFile
from starlette.types import Receive, Scope, Send

from drillbook.accounts import Caller
from drillbook.errors import BadInput
from drillbook.store import Database
from drillbook.web import resubmission, sessions

NOTICE = "drillbook_notice"
MAX_FIELDS = 20_000
_URLENCODED = "application/x-www-form-urlencoded"
_PLAIN = re.compile(r"[\w.~-]*", re.ASCII).fullmatch

M = TypeVar("M", bound=BaseModel)
Posted = ImmutableMultiDict[str, str]


_Handler = Callable[[Request], Coroutine[Any, Any, Response]]


class _PageRoute(APIRoute):
    def endpoint_handler(self) -> _Handler:
        return super().get_route_handler()

    def get_route_handler(self) -> _Handler:
        handle = self.endpoint_handler()

        async def handle_once(request: Request) -> Response:
            if request.method != "POST":
                return await handle(request)
            await sessions.refuse_other_sites(request)
            return await resubmission.once(request, await _form(request), handle)

        return handle_once


class _BusyPageRoute(_PageRoute):
    """Spares FastAPI's general solver, and the stacks that it keeps for dependencies that yield.

    The endpoint and its dependencies must be async, and take only the request, other such
    dependencies, and path and query parameters that have one value each.
    """

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        super().__init__(path, endpoint, **options)
        self._handle, self.app = self.get_route_handler(), self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await self._handle(Request(scope, receive))
        await response(scope, receive, send)

    def endpoint_handler(self) -> _Handler:
        return partial(_call, self.dependant)


async def _call(dependant: Dependant, request: Request) -> Any:
    assert dependant.call
    arguments = {}
    for each in dependant.dependencies:
        arguments[str(each.name)] = await _call(each, request)
    if dependant.request_param_name:
        arguments[dependant.request_param_name] = request
    if dependant.path_params:
        arguments |= _checked(dependant.path_params, "path", request.path_params)
    if dependant.query_params:
        query = _query_values(request.scope["query_string"])
        arguments |= _checked(dependant.query_params, "query", query)
    return await dependant.call(**arguments)


@lru_cache(maxsize=64)
def _query_values(query: bytes) -> dict[str, str]:
    return dict(parse_qsl(query.decode("latin-1"), keep_blank_values=True))


def _checked(fields: list[Any], place: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """A parameter that is not given is left to the function's own default."""
    values = {}
    for field in fields:
        if (name := field.name) in given:
            values[name], errors = field.validate(given[name], loc=(place, name))
            if errors:
                raise RequestValidationError(errors)
    return values


async def _form(request: Request) -> FormData:
    """Read once. Starlette's parser, which only an upload needs, takes several times as long."""
    if "drillbook.form" not in request.scope:
        if request.headers.get("content-type", "").startswith(_URLENCODED):
            try:
                text = (await request.body()).decode(errors="replace")
                fields = parse_qsl(text, keep_blank_values=True, max_num_fields=MAX_FIELDS)
            except ValueError:
                raise BadInput(f"A form has at most {MAX_FIELDS:,} fields.") from None
            request.scope["drillbook.form"] = FormData([*fields])
        else:
            request.scope["drillbook.form"] = await request.form(max_fields=MAX_FIELDS)
    form: FormData = request.scope["drillbook.form"]
    return form


def page_router(prefix: str = "", *, busy: bool = False) -> APIRouter:
    """`busy` is for the pages that a whole class uses all the time."""
    route_class = _BusyPageRoute if busy else _PageRoute
    return APIRouter(prefix=prefix, include_in_schema=False, route_class=route_class)


async def posted(request: Request) -> Posted:
    """A form's text fields, with the line ends that were typed rather than those sent."""
    form = await _form(request)
    request.state.form = fields = Posted(
        [(k, v.replace("\r\n", "\n")) for k, v in form.multi_items() if isinstance(v, str)]
    )
    return fields


async def uploads(request: Request) -> dict[str, bytes]:
    """The files in the form's field `file`, by name."""
    sent = (await _form(request)).getlist("file")
    return {f.filename: await f.read() for f in sent if isinstance(f, UploadFile) and f.filename}


async def _database(request: Request) -> Database:
    return sessions.service(request).database


SignedIn = Annotated[Caller, Depends(sessions.signed_in)]
Store = Annotated[Database, Depends(_database)]
Fields = Annotated[Posted, Depends(posted)]
Id = Annotated[int, Path(ge=0, lt=2**63)]
QueryId = Annotated[int | None, Query(ge=0, lt=2**63)]


def validated(model: type[M], **values: Any) -> M:
    """A request model from a form's text, or BadInput that names the field."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0]).replace("_", " ").capitalize() + ": " if first["loc"] else ""
        raise BadInput(f"{field}{first['msg'].removeprefix('Value error, ')}.") from None


def share(percent: str, refusal: str) -> float:
    """A typed percentage, as a share from 0 to 1."""
    with suppress(ValueError):
        if 0 <= (number := float(percent)) <= 100:
            return number / 100
    raise BadInput(refusal)


def url(*segments: object, **query: object) -> str:
    """A path from its segments, each quoted. Query values that are None are left out."""
    path = "".join([_segment(str(segment)) for segment in segments])
    given = [(name, value) for name, value in query.items() if value is not None] if query else ()
    return f"{path}?{urlencode(given)}" if given else path


def _segment(text: str) -> str:
    return "/" + (text if _PLAIN(text) else quote(text, safe=""))


def local(address: str) -> str:
    """The address if it is a path on this site, or else the home page."""
    ours = address.startswith("/") and address[1:2] not in ("/", "\\") and address.isprintable()
    return address if ours else "/"


def see_other(request: Request, address: str, notice: str = "") -> Response:
    """The reply to a post that worked. The next page shows the notice, once."""
    response = RedirectResponse(address, 303)
    if notice:
        sessions.set_cookie(request, response, NOTICE, quote(notice[:300]), 60)
    return response


async def go_on(
    request: Request, address: str, show: Callable[[], Awaitable[Response]]
) -> Response:
    """Like `see_other`, but spares the script a round trip: it is sent the page that `show` makes.

    The script asks for that with the `Prefer` header of RFC 7240.
    """
    if request.headers.get("prefer") != "return=representation":
        return see_other(request, address)
    request.state.form = {}
    response = await show()
    response.headers["Content-Location"] = address
    return response
