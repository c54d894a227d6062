"""What every JSON route shares: its prefix, its errors, the caller and the database."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer

from drillbook.accounts import Caller
from drillbook.accounts.paging import ClassFilter
from drillbook.accounts.service import Service
from drillbook.api import token_limits
from drillbook.contracts.base import PREFIX
from drillbook.contracts.problem import MEDIA_TYPE
from drillbook.store import Database

_PROBLEM = {"content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/ProblemDocument"}}}}
UNAVAILABLE = {"description": "The database cannot be used just now. Try again.", **_PROBLEM}
_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "The request was refused; `detail` says why.", **_PROBLEM},
    503: UNAVAILABLE,
}
_TOKEN = HTTPBearer(auto_error=False, description="An API token.")


def api_router(tag: str, route_class: type[APIRoute] = APIRoute) -> APIRouter:
    return APIRouter(prefix=PREFIX, tags=[tag], responses=_ERRORS, route_class=route_class)


def takes(media_type: str) -> dict[str, Any]:
    """Describes, for `openapi_extra`, a body that the route reads by itself."""
    content = {media_type: {"schema": {"type": "string"}}}
    return {"requestBody": {"required": True, "content": content}}


async def _service(request: Request) -> Service:
    return request.app.state.service  # type: ignore[no-any-return]


async def _database(request: Request) -> Database:
    return (await _service(request)).database


async def authenticate(request: Request) -> Caller:
    """Who holds the request's token. Every JSON route finds its caller here."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    service: Service = request.app.state.service
    caller = await service.identify(token.strip() if scheme.lower() == "bearer" else "", "token")
    if caller.scope:
        token_limits.check(caller.scope, request.method, request.scope["route"].path)
    return caller


async def _caller(request: Request, _: Annotated[object, Depends(_TOKEN)]) -> Caller:
    """Depends on `_TOKEN` so that the OpenAPI description asks for one."""
    return await authenticate(request)


Bearer = Annotated[Caller, Depends(_caller)]
Store = Annotated[Database, Depends(_database)]
Running = Annotated[Service, Depends(_service)]
Id = Annotated[int, Path(ge=0, lt=2**63)]
QueryId = Annotated[int | None, Query(ge=0, lt=2**63)]
InSection = Annotated[
    int | None, Query(ge=0, lt=2**63, description="A section's id: only its members count.")
]


async def _listing(page: int = 1, search: str = "", section: InSection = None) -> ClassFilter:
    return ClassFilter(page, search, section)


async def _site(request: Request, service: Running) -> str:
    return service.settings.address(str(request.base_url))


Listing = Annotated[ClassFilter, Depends(_listing)]
Site = Annotated[str, Depends(_site)]
"""Where the links in a reply should point."""
