"""A form that is sent twice, by a double click or a reload, does its work once.

Each form that is shown gets a random id. The reply to its first sending is stored, and is given
again when the same form comes with the same content. A reply can hold a token, a link or a session
cookie, so it is encrypted with a key made from the id, which is not stored.
"""

import asyncio
import base64
import hashlib
import hmac
import json
import re
import secrets
import zlib
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from fastapi import Request, Response
from starlette.datastructures import FormData

from drillbook.errors import Conflict
from drillbook.store import forms
from drillbook.web import sessions

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

FIELD = "form_id"
PATIENCE = 120
"""Seconds for which a second sending waits for the reply to the first."""
_POLL = 0.1

# A form marked data-send or data-repeatable is safe to repeat by its own design, and is spared the
# two writes. Users' text cannot match, since its < is escaped.
_NEEDS_ID = re.compile(r'<form(?=[^>]* method="post")(?![^>]*\sdata-(?:send|repeatable)\b)[^>]*>')


def with_form_ids(html: str) -> str:
    return _NEEDS_ID.sub(
        lambda tag: f'{tag[0]}<input type="hidden" name="{FIELD}" value="{secrets.token_hex(16)}">',
        html,
    )


async def once(
    request: Request, form: FormData, handle: Callable[[Request], Awaitable[Response]]
) -> Response:
    if FIELD not in form:
        return await handle(request)
    service, caller = sessions.service(request), await sessions.visitor(request)
    database, sender = service.database, caller.id if caller else forms.ANONYMOUS
    secret = f"{form[FIELD]} {request.cookies.get(sessions.COOKIE, '')}".encode(errors="replace")
    name, cipher = _derived(secret, b"name").hex(), _cipher(secret)
    content = _derived(secret, await _content(request, form)).hex()

    for _ in range(round(PATIENCE / _POLL)):
        earlier = await database.write(forms.claim, name, sender, content, service.clock())
        if earlier is None or earlier.reply or service.clock() > earlier.at + PATIENCE:
            break
        await asyncio.sleep(_POLL)
    if earlier and earlier.reply:
        return _unpacked(cipher.decrypt(bytes(earlier.reply)))
    if earlier:
        raise Conflict(
            "This form was sent before, and its reply was lost. Open its page again to see "
            "whether it worked."
        )

    reply = None
    try:
        response = await handle(request)
        if response.status_code < 400 and hasattr(response, "body"):
            reply = cipher.encrypt(_packed(response))
        return response
    finally:
        if reply:
            await database.write(forms.keep, name, sender, content, reply, service.clock())
        else:
            await database.write(forms.release, name, content)


def _derived(secret: bytes, purpose: bytes) -> bytes:
    return hmac.digest(secret, purpose, "sha256")


def _cipher(secret: bytes) -> "Fernet":
    from cryptography.fernet import Fernet  # a server that only answers the API never needs it

    return Fernet(base64.urlsafe_b64encode(_derived(secret, b"key")))


async def _content(request: Request, form: FormData) -> bytes:
    """What was sent, apart from the boundary of an upload, which differs each time."""
    sent: list[object] = [request.url.path, request.url.query]
    for name, value in form.multi_items():
        if isinstance(value, str):
            sent.append([name, value])
        else:
            sent.append([name, value.filename, hashlib.sha256(await value.read()).hexdigest()])
            await value.seek(0)
    return json.dumps(sent).encode()


def _packed(response: Response) -> bytes:
    head = json.dumps([response.status_code, response.headers.items()])
    return zlib.compress(head.encode() + b"\n" + response.body, 1)


def _unpacked(packed: bytes) -> Response:
    head, _, body = zlib.decompress(packed).partition(b"\n")
    status, headers = json.loads(head)
    response = Response(body, status)
    response.raw_headers = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    return response
