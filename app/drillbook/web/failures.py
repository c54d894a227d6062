"""The error page for a failed request. It keeps what the user had typed."""

import json
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from drillbook.errors import DrillbookError
from drillbook.web import sessions
from drillbook.web.rendering import fragment, page
from drillbook.web.routing import posted, see_other, url

_TITLES = {
    403: "You cannot do that",
    404: "Nothing here",
    405: "Nothing here",
    409: "That is no longer possible",
    413: "That is too large",
    422: "That did not work",
    429: "Too many requests",
    500: "Something went wrong on our side",
    503: "Please try again in a moment",
}
_PLAIN_WORDS = {
    404: "There is no page at this address.",
    405: "This address belongs to a button on another page. Go back, and use the button there.",
}
"""In place of the router's bare status phrases."""


async def error_page(request: Request, status: int, message: str) -> Response:
    if status == 401:
        return await _sign_in_first(request)
    if message == HTTPStatus(status).phrase:
        message = _PLAIN_WORDS.get(status, message)
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    context: dict[str, Any] = {"title": title, "message": message}
    if status >= 500 or status == 429:
        # No database work here: it may be what failed. The form can be sent again.
        # A 500 is handled outside the route, where reading the body again could wait for ever.
        fields = await _posted_fields(request, read=status != 500)
        return fragment("error.html", status=status, fields=fields, to=_here(request), **context)
    try:
        return await page(request, "error.html", status=status, **context)
    except DrillbookError:
        return fragment("error.html", status=status, **context)


def _here(request: Request) -> str:
    query = request.url.query
    return quote(request.scope["path"]) + (f"?{query}" if query else "")


async def _posted_fields(request: Request, read: bool = True) -> list[tuple[str, str]]:
    """The posted fields, unless a password is among them."""
    if read and request.method == "POST" and not hasattr(request.state, "form"):
        # The body may be gone, too large or malformed, and this page must still be shown.
        with suppress(RuntimeError, HTTPException, ClientDisconnect):
            await posted(request)
    fields = request.state.form.multi_items() if hasattr(request.state, "form") else []
    return [] if any("password" in name for name, _ in fields) else fields


async def _sign_in_first(request: Request) -> Response:
    """The sign-in form carries a post's fields, so that they can be sent again after it."""
    if request.method != "POST":
        return see_other(request, url("sign-in", next=_here(request)))
    fields = await _posted_fields(request)
    carried = {"next": _here(request), "kept": json.dumps(fields)} if fields else {"next": "/"}
    offers = sessions.offers(request)
    return fragment("sign_in.html", status=401, form={}, offers=offers, expired=True, **carried)
