"""The class list, and each member's page."""

from base64 import b64encode

from fastapi import Request, Response

from drillbook.accounts import classroom, roster
from drillbook.contracts.classroom import RoleChange
from drillbook.errors import BadInput, Conflict, Forbidden
from drillbook.reports.member import member_report
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    SignedIn,
    Store,
    page_router,
    see_other,
    uploads,
    url,
    validated,
)
from drillbook.web.sessions import site_address
from drillbook.web.teach.lists import Listing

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


@router.post("/roster")
async def enrol(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    content, site = next(iter((await uploads(request)).values()), b""), site_address(request)
    typed = form.get("names", "").strip().encode()
    role = validated(RoleChange, role=form.get("role", "learner")).role
    try:
        if content and typed:
            raise BadInput("Give either a file or typed names, not both.")
        enrolled = await roster.enrol(database, caller, course_id, content or typed, role, site)
    except BadInput as error:
        members = await database.read(classroom.members, caller, course_id)
        return await refused(request, "teach/class.html", error, members=members, site=site)
    # The links are not stored, so their download has to travel in the page.
    sheet = b64encode(roster.links_as_csv(enrolled)).decode()
    return await page(request, "teach/enrolled.html", enrolled=enrolled, sheet=sheet)


@router.get("/{id}")
async def show_member(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    report = await database.read(member_report, caller, course_id, id)
    return await page(request, "teach/member.html", report=report)


@router.post("/{id}/link")
async def reset_link(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    report = await database.read(member_report, caller, course_id, id)
    site = site_address(request)
    try:
        made = await database.write(classroom.reset_link, caller, course_id, id, site)
    except (Conflict, Forbidden) as error:
        return await refused(request, "teach/member.html", error, report=report)
    return await page(request, "teach/member.html", report=report, link=made.link)


@router.post("/{id}/role")
async def set_role(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    role = validated(RoleChange, role=form.get("role")).role
    person = await database.write(classroom.set_role, caller, course_id, id, role)
    onward = url("courses", course_id) if person.name == caller.name else _class(course_id, id)
    article = "an" if role == "instructor" else "a"
    return see_other(request, onward, f"{person.name} is now {article} {role}.")


@router.post("/{id}/remove")
async def remove(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    person = await database.peek(classroom.taught_member, caller, course_id, id)
    await database.write(classroom.remove, caller, course_id, id)
    onward = url("courses") if person.account_id == caller.id else _class(course_id)
    return see_other(request, onward, f"{person.name} is no longer in the course.")
