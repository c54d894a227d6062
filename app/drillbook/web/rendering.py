"""From a template to a response, with the headers that every page carries."""

import mimetypes
from collections.abc import AsyncIterator, Iterable, MutableMapping
from contextvars import ContextVar, copy_context
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote, unquote

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, StreamingResponse
from jinja2 import Environment, FileSystemLoader, Template
from markupsafe import Markup

from drillbook import markup
from drillbook.accounts import people
from drillbook.contracts.problem import status_of
from drillbook.errors import DrillbookError, Throttled
from drillbook.grading import readings
from drillbook.grading.add_ons import add_ons
from drillbook.web import sessions, wording
from drillbook.web.answers import picked
from drillbook.web.assets import asset
from drillbook.web.resubmission import with_form_ids
from drillbook.web.routing import NOTICE, url
from drillbook.workers import in_thread

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    # Going back then shows an attempt as it stands, and nothing outlives signing out.
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_course_files = ContextVar("course_files", default="")
"""Where the page's course serves `files/NAME`, for any text that is not given another place."""


def _files_for(text: str | None, files: str) -> str:
    """Empty for a text that names no file, so that attempts share its cached HTML."""
    return (files or _course_files.get()) if text and "files/" in text else ""


def _markdown(text: str | None, files: str = "") -> Markup:
    return Markup(markup.render(text or "", _files_for(text, files)))


def _inline(text: str | None, files: str = "") -> Markup:
    return Markup(markup.render_inline(text or "", _files_for(text, files)))


class _Environment(Environment):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._selected: dict[tuple[str | Template, ...], Template] = {}

    def select_template(self, names: Iterable[str | Template], *args: Any, **more: Any) -> Template:
        """Jinja would look on the disk each time for those of the templates that do not exist."""
        if (key := tuple(names)) not in self._selected:
            self._selected[key] = super().select_template(key, *args, **more)
        return self._selected[key]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own chain of mappings is slow to copy, which every include and import does."""
        return {**self.globals, **(d or {})}


@cache
def templates() -> Environment:
    added = [each.templates for each in add_ons() if each.templates]
    environment = _Environment(
        loader=FileSystemLoader([Path(__file__).parent / "templates", *added]),
        autoescape=True,
        auto_reload=False,
        cache_size=-1,
        lstrip_blocks=True,
    )
    environment.globals.update(asset=asset, url=url, picked=picked, readings=readings)
    environment.filters.update(
        {function.__name__: function for function in wording.FILTERS},
        markdown=_markdown,
        inline=_inline,
        latex=lambda text: Markup(markup.render_latex(text, display=True)),
    )
    return environment


def fragment(template: str, /, *, status: int = 200, **context: Any) -> Response:
    """A template with nothing added to its context: a piece of a page, for the script."""
    html = templates().get_template(template).render(context)
    return HTMLResponse(with_form_ids(html), status, _HEADERS)


async def page(
    request: Request,
    template: str,
    /,
    *,
    status: int = 200,
    course_id: str = "",
    lengthy: bool = False,
    **context: Any,
) -> Response:
    """A whole page. Its template also gets `caller`, `me`, `course` and the posted `form`.

    `course` is the caller's membership of the course named here or in the path, and `teaches`
    says whether they may change it. A `lengthy` page, such as one that lists a whole class, is
    rendered in a thread.
    """
    caller = await sessions.visitor(request)
    me = await sessions.service(request).database.peek(people.profile, caller) if caller else None
    courses = me.courses if me else []
    wanted = course_id or request.path_params.get("course_id")
    course = next((c for c in courses if c.course == wanted), None)
    current = [c for c in courses if not c.archived] or courses
    shared = {
        "banner": sessions.service(request).settings.banner,
        "offers": sessions.offers(request),
        "caller": caller,
        "me": me,
        "course": course,
        "home": course or (current[0] if len(current) == 1 else None),
        "path": request.url.path,
        "form": getattr(request.state, "form", {}),
        "sections": getattr(request.state, "sections", {"names": {}, "chosen": None}),
        "teaches": bool(course and course.role == "instructor"),
        "notice": unquote(request.cookies.get(NOTICE, "")),
    }
    _course_files.set(url("courses", wanted, "files") if wanted else "")
    render = partial(fragment, template, status=status, **shared | context)
    response = await in_thread(copy_context().run, render) if lengthy else render()
    if NOTICE in request.cookies:
        sessions.set_cookie(request, response, NOTICE, "", 0)
    return response


def main_part(template: str, /, *, course_id: str, **context: Any) -> Response:
    """A page's title and `<main>`, for the script to put in place of those that it shows.

    The template must extend `layout`, and do without all that `page` adds to its context.
    """
    _course_files.set(url("courses", course_id, "files"))
    return fragment(template, layout="main.html", **context)


async def refused(
    request: Request, template: str, error: DrillbookError, /, **context: Any
) -> Response:
    """A form's page again, with why it was refused. What was typed is in `form`."""
    response = await page(request, template, status=status_of(error), error=str(error), **context)
    if isinstance(error, Throttled):
        response.headers["Retry-After"] = str(error.retry_after)
    return response


def download(name: str, content: bytes | str | AsyncIterator[str]) -> Response:
    """A user's file. Images show in place, the rest is saved, and none of it can run a script."""
    kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
    disposition = "inline" if kind.startswith("image/") else "attachment"
    headers = _HEADERS | {
        "Content-Disposition": f"{disposition}; filename*=UTF-8''{quote(PurePosixPath(name).name)}",
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    }
    if isinstance(content, AsyncIterator):
        return StreamingResponse(content, media_type=kind, headers=headers)
    return Response(content, media_type=kind, headers=headers)
