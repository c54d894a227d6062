"""Only registered platforms may frame our pages."""

from collections.abc import Iterable
from contextlib import suppress

from fastapi import Request, Response
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from drillbook.errors import Unavailable
from drillbook.lti import platforms
from drillbook.web import sessions

_POLICY = "Content-Security-Policy"
_NO_FRAMES = "frame-ancestors 'none'"
_IN_A_FRAME = (b"sec-fetch-dest", b"iframe")


class Framing:
    """Looks up the allowed platforms only when the browser says that a page is for a frame."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or _IN_A_FRAME not in scope["headers"]:
            return await self.app(scope, receive, send)

        async def framed(message: Message) -> None:
            if message["type"] == "http.response.start":
                await allow_platforms(Request(scope), MutableHeaders(scope=message))
            await send(message)

        return await self.app(scope, receive, framed)


async def allow_platforms(request: Request, headers: MutableHeaders) -> None:
    if _NO_FRAMES in headers.get(_POLICY, ""):
        with suppress(Unavailable):
            allow_frames(
                headers, await sessions.service(request).database.peek(platforms.all_origins)
            )


def allow_frames(headers: MutableHeaders, origins: Iterable[str]) -> None:
    if listed := " ".join(sorted(origins)):
        headers[_POLICY] = headers[_POLICY].replace(_NO_FRAMES, f"frame-ancestors {listed}")


def allow_forms(response: Response, origins: Iterable[str]) -> Response:
    """Adds to CSP's `form-action`, which browsers also apply to redirects after a form."""
    own = "form-action 'self'"
    response.headers[_POLICY] = response.headers[_POLICY].replace(
        own, " ".join([own, *sorted(origins)])
    )
    return response


def lacks_cookies(request: Request) -> bool:
    """Our cookies are `SameSite=Lax`, so a frame on another site has none, whatever is blocked."""
    framed = request.headers.get("sec-fetch-dest") == "iframe"
    return framed and request.headers.get("sec-fetch-site") == "cross-site"
