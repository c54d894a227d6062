"""Counts and times requests, and shows them to Prometheus at `/metrics`."""

import os
import secrets
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from functools import cache
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TYPE_CHECKING

from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from drillbook.errors import NotFound, NotSignedIn

if TYPE_CHECKING:
    from prometheus_client import Histogram

_BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 5.0, 10.0)
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"})
_SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"


@contextmanager
def shared_among_processes() -> Iterator[None]:
    """Lets any of the processes that start meanwhile show the counts of them all."""
    with TemporaryDirectory(prefix="drillbook-metrics-") as folder:
        os.environ[_SHARED_FOLDER] = folder
        yield


@cache
def _durations() -> "Histogram":
    from prometheus_client import Histogram

    labels = ["method", "route", "status"]
    return Histogram(
        "drillbook_request_seconds", "Time to answer a request.", labels, buckets=_BOUNDS
    )


class Timing:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["app"].state.service.settings.metrics_token:
            return await self.app(scope, receive, send)
        status, start = 500, perf_counter()

        def note_status(message: Message) -> Awaitable[None]:
            nonlocal status
            status = message.get("status", status)
            return send(message)

        try:
            await self.app(scope, receive, note_status)
        finally:
            # The route's pattern, since a path may hold a secret and there is no end of paths.
            route = getattr(scope.get("route"), "path", "other")
            method = scope["method"] if scope["method"] in _METHODS else "other"
            _durations().labels(method, route, status).observe(perf_counter() - start)


async def metrics(request: Request) -> Response:
    token = request.app.state.service.settings.metrics_token
    if token is None:
        raise NotFound("Metrics are off. DRILLBOOK_METRICS_TOKEN turns them on.")
    sent = request.headers.get("authorization", "").encode("latin-1")
    if not secrets.compare_digest(sent, f"Bearer {token}".encode()):
        raise NotSignedIn("Send the metrics token, as `Authorization: Bearer TOKEN`.")

    from prometheus_client import REGISTRY, CollectorRegistry
    from prometheus_client.exposition import choose_encoder
    from prometheus_client.multiprocess import MultiProcessCollector

    registry = REGISTRY
    if _SHARED_FOLDER in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    encode, media_type = choose_encoder(request.headers.get("accept", ""))
    return Response(encode(registry), media_type=media_type)
