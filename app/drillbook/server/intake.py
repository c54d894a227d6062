"""Takes a request in: waits for its body, limits it, notes its time, and lists it as in flight."""

import time

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from drillbook.server.body_limits import MAX_BODY, limit_body
from drillbook.server.connections import ARRIVAL
from drillbook.workers import in_flight


class Intake:
    """The app sees a request once all of it is here, so a body that is sent late is late.

    Only an upload may be longer than `MAX_BODY`. The rest of one is passed on as it comes.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        first = await receive()
        if first.get("more_body") and _declared_length(scope) <= MAX_BODY:
            first = await _with_the_rest(first, receive)
        unread = [first]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        async def disconnected() -> None:
            while (await replay())["type"] != "http.disconnect":
                pass

        traffic: in_flight.Traffic = scope["app"].state.service.traffic
        waited = time.monotonic() - scope[ARRIVAL].monotonic if ARRIVAL in scope else 0.0
        request = in_flight.Request(traffic, traffic.clock() - waited, disconnected)
        if scope["method"] not in ("GET", "HEAD") and not first.get("more_body"):
            traffic.writing.add(request)
        token = in_flight.current.set(request)
        try:
            await self.app(scope, limit_body(scope, replay, first), send)
        finally:
            in_flight.current.reset(token)
            traffic.writing.discard(request)


def _declared_length(scope: Scope) -> int:
    return next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)


async def _with_the_rest(message: Message, receive: Receive) -> Message:
    body = bytearray(message["body"])
    while message.get("more_body") and len(body) <= MAX_BODY:
        message = await receive()
        body += message.get("body", b"")
    return {**message, "body": bytes(body)}
