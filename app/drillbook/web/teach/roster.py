"""Adding people from a roster: its preview, and the page with their links."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence

from fastapi import Response

from drillbook.accounts import invitations, roster
from drillbook.accounts.paging import ClassFilter
from drillbook.activities import section_moves
from drillbook.contracts.accounts import Role
from drillbook.contracts.base import Form
from drillbook.contracts.classroom import Invitation
from drillbook.errors import BadInput
from drillbook.exchange.tables.roster import MAX_TEXT
from drillbook.exchange.tables.roster_columns import LABELS, Column
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Posted, page_router, uploads, validated
from drillbook.web.sessions import site_address
from drillbook.web.teach.classroom import show_class
from drillbook.workers import in_thread

router = page_router("/courses/{course_id}/teach/class")


class _RosterChoices(Form):
    role: Role
    column: list[Column]
    leave_out: frozenset[int]
    was_left_out: frozenset[int]
    namesake: frozenset[int]


def _choices(form: Posted) -> roster.Choices:
    lists = {name: form.getlist(name) for name in _RosterChoices.model_fields if name != "role"}
    chosen = validated(_RosterChoices, role=form.get("role", "learner"), **lists)
    keep = chosen.was_left_out - chosen.leave_out
    return roster.Choices(chosen.role, chosen.column, chosen.leave_out, keep, chosen.namesake)


def _packed(text: str) -> str:
    """Nothing is stored for a preview, so the roster travels in its form."""
    return b64encode(zlib.compress(text.encode())).decode()


def _unpacked(packed: str) -> str:
    try:
        return zlib.decompressobj().decompress(b64decode(packed), 4 * MAX_TEXT + 4).decode()
    except (zlib.error, ValueError):
        raise BadInput("The roster did not arrive whole. Choose its file again.") from None


@router.post("/roster")
async def preview(here: InCourse, form: Fields) -> Response:
    content = next(iter((await uploads(here.request)).values()), b"")
    typed = form.get("names", "").strip().encode()
    try:
        if content and typed:
            raise BadInput("Give either a file or typed names, not both.")
        text = await here.call(roster.text_of, content or typed)
        return await _preview(here, text, _choices(form))
    except BadInput as error:
        return await show_class(here.refusing(error), ClassFilter())


@router.post("/roster/enrol")
async def enrol(here: InCourse, form: Fields) -> Response:
    text, choices = _unpacked(form.get("roster", "")), _choices(form)
    if "preview" in form:
        return await _preview(here, text, choices)
    try:
        site = site_address(here.request)
        enrolled = await here.call(roster.enrol, text, choices, site, section_moves.place)
    except BadInput as error:
        return await _preview(here.refusing(BadInput(f"Nobody was added. {error}")), text, choices)
    return await _links_page(here, "Added to the class", enrolled)


async def _preview(here: InCourse, text: str, choices: roster.Choices) -> Response:
    plan = await here.call(roster.plan, text, choices)
    shown = {"plan": plan, "choices": choices, "labels": LABELS, "packed": _packed(text)}
    return await here.page("teach/roster.html", lengthy=True, **shown)


@router.post("/invitations")
async def renew_invitations(here: InCourse) -> Response:
    renewed = await here.call(invitations.renew, site_address(here.request))
    return await _links_page(here, "New links", renewed)


async def _links_page(here: InCourse, title: str, people: Sequence[Invitation]) -> Response:
    # The links are not stored, so their download has to travel in the page.
    links_csv = b64encode(await in_thread(invitations.links_as_csv, people)).decode()
    shown = {"title": title, "people": people, "links_csv": links_csv}
    return await here.page("teach/links.html", lengthy=True, **shown)
