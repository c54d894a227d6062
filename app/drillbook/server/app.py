"""The FastAPI application."""

from importlib.metadata import version
from types import SimpleNamespace
from typing import Any

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from drillbook import api, web
from drillbook.accounts.service import Service
from drillbook.api.routing import UNAVAILABLE
from drillbook.contracts.problem import ProblemDocument
from drillbook.server import failures, metrics
from drillbook.server.intake import Intake
from drillbook.store import Db
from drillbook.store.tables.courses import course
from drillbook.web import lti
from drillbook.workers import in_thread

_ABOUT = """\
Study, grade and teach over HTTP. Send a token as `Authorization: Bearer TOKEN`. Text is Markdown \
with `$…$` maths, times are ISO 8601, and errors are RFC 9457 problem documents."""


class _Drillbook(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        # Outermost, so that the limits also hold for middleware that reads a body.
        return metrics.Timing(Intake(super().build_middleware_stack()))

    def openapi(self) -> dict[str, Any]:
        description = super().openapi()
        problem = ProblemDocument.model_json_schema(ref_template="#/components/schemas/{model}")
        description["components"]["schemas"] |= problem.pop("$defs") | {"ProblemDocument": problem}
        return description


def create_app(service: Service) -> FastAPI:
    app = _Drillbook(
        title="Drillbook",
        description=_ABOUT,
        version=version("drillbook"),
        openapi_url=None,
        docs_url=None,
        redoc_url=None,
        strict_content_type=False,  # a token, never a cookie, admits a JSON request
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
    )
    # Every request reads this, and Starlette's own `State` finds a name only after an exception.
    app.state = SimpleNamespace(service=service)  # type: ignore[assignment]
    app.add_route("/openapi.json", _description, include_in_schema=False)
    app.add_api_route("/healthz", health, tags=["Operating"], responses={503: UNAVAILABLE})
    api.install(app)
    web.install(app)
    lti.install(app)
    failures.install(app)
    app.add_api_route("/metrics", metrics.metrics, include_in_schema=False)
    return app


async def _description(request: Request) -> JSONResponse:
    """FastAPI's own route would stop the event loop for the second that it first takes."""
    return JSONResponse(await in_thread(request.app.openapi))


async def health(request: Request) -> dict[str, str]:
    """200 while the server can read its database, else 503. Needs no token."""
    await request.app.state.service.database.read(Db.get, course, id="")
    return {"status": "ok"}
