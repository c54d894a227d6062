"""The people of a course."""

from fastapi import Request

from drillbook.accounts import classroom, roster
from drillbook.api.routing import Bearer, Id, Running, Store, api_router, takes
from drillbook.contracts import classroom as wire
from drillbook.contracts.accounts import Role
from drillbook.reports.member import member_report

router = api_router("The class")


@router.get("/courses/{course}/members")
async def list_members(
    caller: Bearer, database: Store, course: str, page: int = 1, search: str = ""
) -> wire.Members:
    """The join code and the members, 50 at a time. `search` is part of a name."""
    return await database.read(classroom.members, caller, course, page, search)


@router.post("/courses/{course}/roster", openapi_extra=takes("text/csv"))
async def enrol_roster(
    request: Request, caller: Bearer, service: Running, course: str, role: Role = "learner"
) -> list[wire.Enrolled]:
    """Enrols everyone in a CSV file. Each new account gets a one-time link, shown only here.

    An account that exists is enrolled as a learner, and gets no link.
    """
    address = service.settings.address(str(request.base_url))
    return await roster.enrol(service.database, caller, course, await request.body(), role, address)


@router.post("/courses/{course}/join-code")
async def replace_join_code(caller: Bearer, database: Store, course: str) -> wire.JoinCode:
    """Makes a new join code. The old one stops working."""
    return await database.write(classroom.replace_join_code, caller, course)


@router.get("/courses/{course}/members/{id}")
async def get_member(caller: Bearer, database: Store, course: str, id: Id) -> wire.MemberReport:
    """One member, with their recall by topic and their misconceptions."""
    return await database.read(member_report, caller, course, id)


@router.patch("/courses/{course}/members/{id}")
async def set_role(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.RoleChange
) -> wire.Person:
    """Changes a member's role, or takes back someone who was removed."""
    return await database.write(classroom.set_role, caller, course, id, body.role)


@router.delete("/courses/{course}/members/{id}", status_code=204)
async def remove_member(caller: Bearer, database: Store, course: str, id: Id) -> None:
    """Removes someone from the course. Their answers are kept, out of every report."""
    await database.write(classroom.remove, caller, course, id)


@router.post("/courses/{course}/members/{id}/link")
async def make_reset_link(
    request: Request, caller: Bearer, service: Running, course: str, id: Id
) -> wire.PasswordLink:
    """A one-time link that sets the password of a learner who is only in courses that you teach."""
    address = service.settings.address(str(request.base_url))
    return await service.database.write(classroom.reset_link, caller, course, id, address)
