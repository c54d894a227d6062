"""The API reference, drawn from the OpenAPI description so that it cannot go stale."""

from typing import Any, NamedTuple

from fastapi import Request, Response

from drillbook.web import sessions
from drillbook.web.rendering import page
from drillbook.web.routing import page_router
from drillbook.workers import in_thread

router = page_router()


class Operation(NamedTuple):
    method: str
    path: str
    described: dict[str, Any]


def _by_tag(description: dict[str, Any]) -> dict[str, list[Operation]]:
    groups: dict[str, list[Operation]] = {}
    for path, methods in description["paths"].items():
        for method, described in methods.items():
            tag = described.get("tags", ["Other"])[0]
            groups.setdefault(tag, []).append(Operation(method.upper(), path, described))
    return groups


@router.get("/docs")
async def reference(request: Request) -> Response:
    description = await in_thread(request.app.openapi)
    return await page(
        request,
        "reference.html",
        lengthy=True,
        info=description["info"],
        groups=_by_tag(description),
        schemas=description["components"]["schemas"],
        address=sessions.site_address(request),
    )
