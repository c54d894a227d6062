"""Finds and renders the items of a course's bank, which are for its instructors alone."""

from collections.abc import Callable
from functools import cache
from typing import Any

from drillbook.accounts import Caller, access
from drillbook.attempts.views import public_parts
from drillbook.authoring.grading_api.items import draw_bank_item
from drillbook.content import Course
from drillbook.contracts import grading as wire
from drillbook.errors import NotFound, TooLarge
from drillbook.markup.standalone import standalone
from drillbook.store import Database, Db
from drillbook.store.tables.courses import course_file
from drillbook.workers import in_thread

MAX_EMBEDDED = 50 * 2**20
"""Bytes of course files in one reply."""
_MARKDOWN_FIELDS = ("prompt", "text")


def find(db: Db, caller: Caller, request: wire.RenderRequest) -> tuple[Course, int, str]:
    """The course, the number of the revision that is meant, and its YAML."""
    course = access.taught_course(db, caller, request.course)
    entry = course.entry(request.item)
    revision = request.revision or entry.revision
    if revision > entry.revision:
        raise NotFound(f"The item has no revision {revision}. Its latest is {entry.revision}.")
    return course.course, revision, course.source(db, entry.id, revision)


async def render(database: Database, caller: Caller, request: wire.RenderRequest) -> wire.Rendered:
    _, revision, source = await database.peek(find, caller, request)
    _, variant = await in_thread(draw_bank_item, source, request)

    def with_html(db: Db) -> wire.Rendered:
        to_html, parts = _html_writer(db, request.course), public_parts(variant)
        return wire.Rendered(
            revision=revision,
            prompt=variant.prompt,
            html=to_html(variant.prompt),
            parts=parts,
            parts_html=[
                type(part).model_validate(_texts_as_html(part.model_dump(), to_html))
                for part in parts
            ],
            data=dict(variant.data),
        )

    return await database.read(with_html)


def render_text(db: Db, caller: Caller, request: wire.TextRequest) -> wire.RenderedText:
    access.instructor(db, caller, request.course)
    return wire.RenderedText(html=_html_writer(db, request.course)(request.text))


def _html_writer(db: Db, course_id: str) -> Callable[[str], str]:
    embedded = 0

    @cache
    def stored(name: str) -> bytes | None:
        row = db.get(course_file, course_id=course_id, name=name)
        return bytes(row.content) if row else None

    def read_file(name: str) -> bytes | None:
        nonlocal embedded
        embedded += len(stored(name) or b"")
        if embedded > MAX_EMBEDDED:
            raise TooLarge(f"The HTML may hold at most {MAX_EMBEDDED // 2**20} MiB of files.")
        return stored(name)

    return lambda markdown: standalone(markdown, read_file)


def _texts_as_html(value: Any, to_html: Callable[[str], str]) -> Any:
    """A view's JSON, with its prompt and the text of each option as HTML."""
    if isinstance(value, list):
        return [_texts_as_html(entry, to_html) for entry in value]
    if not isinstance(value, dict):
        return value
    # `variables` and `define` map the author's own names, and one of those may be `text`.
    has_markdown = "id" in value and ("type" in value or "text" in value)
    return {
        key: to_html(entry)
        if has_markdown and key in _MARKDOWN_FIELDS
        else _texts_as_html(entry, to_html)
        for key, entry in value.items()
    }
