"""The class list, and each member's page."""

from typing import Any

from fastapi import Response

from drillbook.accounts import Caller, access, classroom, invitations, sections
from drillbook.accounts.names import Details
from drillbook.contracts.classroom import JoinCodeChange, MemberChange
from drillbook.errors import BadInput, Conflict, Forbidden
from drillbook.reports.member import member_report
from drillbook.store import Db
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Id, page_router, url, validated
from drillbook.web.sessions import site_address
from drillbook.web.teach.report_filters import Listing

router = page_router("/courses/{course_id}/teach/class")


@router.get("")
async def show_class(here: InCourse, listing: Listing) -> Response:
    members = await here.read(classroom.members, listing)
    site = site_address(here.request)
    return await here.page("teach/class.html", members=members, search=listing.search, site=site)


@router.post("/code")
async def replace_code(here: InCourse) -> Response:
    await here.write(classroom.replace_join_code)
    return here.see_other(here.url("teach", "class"), "The old code no longer works.")


@router.post("/code/open")
async def set_join_open(here: InCourse, form: Fields) -> Response:
    is_open = validated(JoinCodeChange, join_open=form.get("join_open")).join_open
    await here.write(classroom.set_join_open, is_open)
    notice = "The code is open." if is_open else "The code is closed: nobody can join by it."
    return here.see_other(here.url("teach", "class"), notice)


def _member(db: Db, caller: Caller, course_id: str, id: int) -> dict[str, Any]:
    report = member_report(db, caller, course_id, id)
    return {"report": report, "section_names": sections.names(db, course_id)}


@router.get("/{id}")
async def show_member(here: InCourse, id: Id) -> Response:
    context = await here.read(_member, id)
    return await here.page("teach/member.html", **context)


@router.post("/{id}/link")
async def reset_link(here: InCourse, id: Id) -> Response:
    await here.peek(access.instructor)
    context = await here.read(_member, id)
    site = site_address(here.request)
    try:
        made = await here.write(invitations.reset_link, id, site)
    except (Conflict, Forbidden) as error:
        return await here.refusing(error).page("teach/member.html", **context)
    return await here.page("teach/member.html", link=made.link, **context)


@router.post("/{id}/role")
async def set_role(here: InCourse, id: Id, form: Fields) -> Response:
    change = validated(MemberChange, role=form.get("role", ""))
    before = await here.peek(classroom.taught_member, id)
    person = await here.write(classroom.change_member, id, change)
    onward = here.url() if before.account_id == here.caller.id else here.url("teach", "class", id)
    notice = f"{person.name} is now {'a' if person.role == 'learner' else 'an'} {person.role}."
    if before.deleted:
        notice += " They need a password link to come in."
    return here.see_other(onward, notice)


@router.post("/{id}/details")
async def correct_details(here: InCourse, id: Id, form: Fields) -> Response:
    change = validated(MemberChange, **{name: form.get(name) for name in Details._fields})
    try:
        await here.write(classroom.change_member, id, change)
    except BadInput as error:
        return await show_member(here.refusing(error), id)
    return here.see_other(here.url("teach", "class", id), "The details are saved.")


@router.post("/{id}/remove")
async def remove(here: InCourse, id: Id) -> Response:
    person = await here.peek(classroom.taught_member, id)
    await here.write(classroom.remove, id)
    onward = url("courses") if person.account_id == here.caller.id else here.url("teach", "class")
    return here.see_other(onward, f"{person.name} is no longer in the course.")
