"""The stylesheet, the script and the fonts, served from memory."""

import gzip
import hashlib
from functools import cache
from pathlib import Path

from fastapi import Request, Response

from drillbook.errors import NotFound
from drillbook.markup.standalone import STYLESHEET
from drillbook.web.routing import page_router

router = page_router()

_FOLDER = Path(__file__).parent / "static"
_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}


@cache
def _files() -> dict[str, Path]:
    paths = (path for path in _FOLDER.rglob("*") if path.suffix in _TYPES)
    own = {path.relative_to(_FOLDER).as_posix(): path for path in paths}
    return own | {STYLESHEET.name: STYLESHEET}


@cache
def _content(name: str, compressed: bool) -> bytes:
    content = _files()[name].read_bytes()
    return gzip.compress(content) if compressed else content


@cache
def asset(name: str) -> str:
    """A file's address. It changes with the file, so that browsers may keep it for good."""
    return f"/static/{name}?v={hashlib.sha256(_content(name, False)).hexdigest()[:10]}"


@router.get("/static/{name:path}")
async def static(request: Request, name: str) -> Response:
    if name not in _files():
        raise NotFound("There is no such file.")
    suffix = _files()[name].suffix
    compressed = suffix != ".woff2" and "gzip" in request.headers.get("accept-encoding", "")
    headers = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    if compressed:
        headers["Content-Encoding"] = "gzip"
    return Response(_content(name, compressed), media_type=_TYPES[suffix], headers=headers)
