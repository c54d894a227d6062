"""What a page's route is made of: its router, its parameters and its redirects."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any, TypeVar
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Depends, Path, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.datastructures import ImmutableMultiDict, UploadFile

from drillbook.accounts import Caller
from drillbook.errors import BadInput
from drillbook.store import Database
from drillbook.web import resubmission, sessions

NOTICE = "drillbook_notice"
MAX_FIELDS = 20_000

M = TypeVar("M", bound=BaseModel)
Posted = ImmutableMultiDict[str, str]


class _PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_once(request: Request) -> Response:
            if request.method != "POST":
                return await handle(request)
            await sessions.refuse_other_sites(request)
            form = await request.form(max_fields=MAX_FIELDS)
            return await resubmission.once(request, form, handle)

        return handle_once


def page_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=prefix, include_in_schema=False, route_class=_PageRoute)


async def posted(request: Request) -> Posted:
    """A form's text fields, with the line ends that were typed rather than those sent."""
    form = await request.form(max_fields=MAX_FIELDS)
    request.state.form = fields = Posted(
        [(k, v.replace("\r\n", "\n")) for k, v in form.multi_items() if isinstance(v, str)]
    )
    return fields


async def uploads(request: Request) -> dict[str, bytes]:
    """The files in the form's field `file`, by name."""
    sent = (await request.form()).getlist("file")
    return {f.filename: await f.read() for f in sent if isinstance(f, UploadFile) and f.filename}


async def _database(request: Request) -> Database:
    return sessions.service(request).database


SignedIn = Annotated[Caller, Depends(sessions.signed_in)]
Store = Annotated[Database, Depends(_database)]
Fields = Annotated[Posted, Depends(posted)]
Id = Annotated[int, Path(ge=0, lt=2**63)]


def validated(model: type[M], **values: Any) -> M:
    """A request model from a form's text, or BadInput that names the field."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0]).replace("_", " ").capitalize() + ": " if first["loc"] else ""
        raise BadInput(f"{field}{first['msg'].removeprefix('Value error, ')}.") from None


def url(*segments: object, **query: object) -> str:
    """A path from its segments, each quoted. Query values that are None are left out."""
    path = "".join(f"/{quote(str(segment), safe='')}" for segment in segments)
    given = {name: value for name, value in query.items() if value is not None}
    return f"{path}?{urlencode(given)}" if given else path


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
