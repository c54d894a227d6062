"""Adding people from a roster: its preview, and the page with their links."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence

from fastapi import Request, Response

from drillbook.accounts import Caller, classroom, invitations, roster
from drillbook.activities import section_moves
from drillbook.contracts.accounts import Role
from drillbook.contracts.base import Form
from drillbook.contracts.classroom import Invitation
from drillbook.errors import BadInput
from drillbook.exchange.tables.roster import MAX_TEXT
from drillbook.exchange.tables.roster_columns import LABELS, Column
from drillbook.store import Database
from drillbook.web.rendering import page, refused
from drillbook.web.routing import Fields, Posted, SignedIn, Store, page_router, uploads, validated
from drillbook.web.sessions import site_address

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
async def preview(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    content = next(iter((await uploads(request)).values()), b"")
    typed = form.get("names", "").strip().encode()
    try:
        if content and typed:
            raise BadInput("Give either a file or typed names, not both.")
        text = await roster.text_of(database, caller, course_id, content or typed)
        return await _preview(request, database, caller, course_id, text, _choices(form))
    except BadInput as error:
        members, site = (
            await database.read(classroom.members, caller, course_id),
            site_address(request),
        )
        return await refused(request, "teach/class.html", error, members=members, site=site)


@router.post("/roster/enrol")
async def enrol(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    text, choices = _unpacked(form.get("roster", "")), _choices(form)
    if "preview" in form:
        return await _preview(request, database, caller, course_id, text, choices)
    try:
        site = site_address(request)
        enrolled = await roster.enrol(
            database, caller, course_id, text, choices, site, section_moves.place
        )
    except BadInput as error:
        return await _preview(request, database, caller, course_id, text, choices, error)
    return await _links_page(request, "Added to the class", enrolled)


async def _preview(
    request: Request,
    database: Database,
    caller: Caller,
    course_id: str,
    text: str,
    choices: roster.Choices,
    error: BadInput | None = None,
) -> Response:
    plan = await roster.plan(database, caller, course_id, text, choices)
    return await page(
        request,
        "teach/roster.html",
        status=422 if error else 200,
        error=f"Nobody was added. {error}" if error else None,
        plan=plan,
        choices=choices,
        labels=LABELS,
        packed=_packed(text),
    )


@router.post("/invitations")
async def renew_invitations(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    renewed = await invitations.renew(database, caller, course_id, site_address(request))
    return await _links_page(request, "New links", renewed)


async def _links_page(request: Request, title: str, people: Sequence[Invitation]) -> Response:
    # The links are not stored, so their download has to travel in the page.
    links_csv = b64encode(invitations.links_as_csv(people)).decode()
    return await page(request, "teach/links.html", title=title, people=people, links_csv=links_csv)
