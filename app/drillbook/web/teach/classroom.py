"""The class list, and each member's page."""

from typing import Any

from fastapi import Request, Response

from drillbook.accounts import Caller, access, classroom, invitations, sections
from drillbook.accounts.names import Details
from drillbook.contracts.classroom import JoinCodeChange, MemberChange
from drillbook.errors import BadInput, Conflict, Forbidden
from drillbook.reports.member import member_report
from drillbook.store import Db
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)
from drillbook.web.sessions import site_address
from drillbook.web.teach.report_filters import Listing

router = page_router("/courses/{course_id}/teach/class")


def _class(course_id: str, *steps: object) -> str:
    return url("courses", course_id, "teach", "class", *steps)


@router.get("")
async def show_class(
    request: Request, caller: SignedIn, database: Store, course_id: str, listing: Listing
) -> Response:
    members = await database.read(classroom.members, caller, course_id, *listing)
    site = site_address(request)
    return await page(
        request, "teach/class.html", members=members, search=listing.search, site=site
    )


@router.post("/code")
async def replace_code(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await database.write(classroom.replace_join_code, caller, course_id)
    return see_other(request, _class(course_id), "The old code no longer works.")


@router.post("/code/open")
async def set_join_open(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    is_open = validated(JoinCodeChange, join_open=form.get("join_open")).join_open
    await database.write(classroom.set_join_open, caller, course_id, is_open)
    notice = "The code is open." if is_open else "The code is closed: nobody can join by it."
    return see_other(request, _class(course_id), notice)


def _member(db: Db, caller: Caller, course_id: str, id: int) -> dict[str, Any]:
    report = member_report(db, caller, course_id, id)
    return {"report": report, "section_names": sections.names(db, course_id)}


@router.get("/{id}")
async def show_member(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    context = await database.read(_member, caller, course_id, id)
    return await page(request, "teach/member.html", **context)


@router.post("/{id}/link")
async def reset_link(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    await database.peek(access.instructor, caller, course_id)
    context = await database.read(_member, caller, course_id, id)
    site = site_address(request)
    try:
        made = await database.write(invitations.reset_link, caller, course_id, id, site)
    except (Conflict, Forbidden) as error:
        return await refused(request, "teach/member.html", error, **context)
    return await page(request, "teach/member.html", link=made.link, **context)


@router.post("/{id}/role")
async def set_role(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    change = validated(MemberChange, role=form.get("role", ""))
    before = await database.peek(classroom.taught_member, caller, course_id, id)
    person = await database.write(classroom.change_member, caller, course_id, id, change)
    onward = url("courses", course_id) if before.account_id == caller.id else _class(course_id, id)
    notice = f"{person.name} is now {'a' if person.role == 'learner' else 'an'} {person.role}."
    if before.deleted:
        notice += " They need a password link to come in."
    return see_other(request, onward, notice)


@router.post("/{id}/details")
async def correct_details(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    change = validated(MemberChange, **{name: form.get(name) for name in Details._fields})
    try:
        await database.write(classroom.change_member, caller, course_id, id, change)
    except BadInput as error:
        context = await database.read(_member, caller, course_id, id)
        return await refused(request, "teach/member.html", error, **context)
    return see_other(request, _class(course_id, id), "The details are saved.")


@router.post("/{id}/remove")
async def remove(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    person = await database.peek(classroom.taught_member, caller, course_id, id)
    await database.write(classroom.remove, caller, course_id, id)
    onward = url("courses") if person.account_id == caller.id else _class(course_id)
    return see_other(request, onward, f"{person.name} is no longer in the course.")
