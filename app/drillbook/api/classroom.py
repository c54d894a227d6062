"""The people of a course."""

from typing import Annotated

from fastapi import Query, Request

from drillbook.accounts import classroom, invitations, roster
from drillbook.activities import section_moves
from drillbook.api.routing import Bearer, Id, Listing, Site, Store, api_router, takes
from drillbook.contracts import classroom as wire
from drillbook.contracts.accounts import Role
from drillbook.exchange.tables.roster_columns import Column
from drillbook.reports.member import member_report

router = api_router("The class")


@router.get("/courses/{course}/members")
async def list_members(
    caller: Bearer, database: Store, course: str, listing: Listing
) -> wire.Members:
    """The join code and the members, 50 at a time. `search` is part of any detail."""
    return await database.read(classroom.members, caller, course, listing)


@router.post("/courses/{course}/roster", openapi_extra=takes("text/csv"))
async def enrol_roster(
    request: Request,
    caller: Bearer,
    database: Store,
    site: Site,
    course: str,
    role: Role = "learner",
    columns: Annotated[tuple[Column, ...], Query(description="What each column holds.")] = (),
    leave_out: Annotated[tuple[int, ...], Query(description="Lines to leave out.")] = (),
    namesakes: Annotated[tuple[int, ...], Query(description="Lines never to match by name.")] = (),
) -> list[wire.Enrolled]:
    """Enrols everyone in a CSV or .xlsx file. Each newcomer gets a one-time link, shown only here.

    No account from outside the course is enrolled: its holder accepts the link with it.
    """
    choices = roster.Choices(role, columns, frozenset(leave_out), namesakes=frozenset(namesakes))
    text = await roster.text_of(database, caller, course, await request.body())
    return await roster.enrol(database, caller, course, text, choices, site, section_moves.place)


@router.post("/courses/{course}/invitations")
async def renew_invitations(
    caller: Bearer, database: Store, site: Site, course: str
) -> list[wire.Invitation]:
    """New links for all who have not come in. Their earlier links stop working."""
    return await invitations.renew(database, caller, course, site)


@router.patch("/courses/{course}/join-code")
async def set_join_open(
    caller: Bearer, database: Store, course: str, body: wire.JoinCodeChange
) -> wire.JoinCode:
    """Closes the join code, or opens it again."""
    return await database.write(classroom.set_join_open, caller, course, body.join_open)


@router.post("/courses/{course}/join-code")
async def replace_join_code(caller: Bearer, database: Store, course: str) -> wire.JoinCode:
    """Makes a new join code. The old one stops working."""
    return await database.write(classroom.replace_join_code, caller, course)


@router.get("/courses/{course}/members/{id}")
async def get_member(caller: Bearer, database: Store, course: str, id: Id) -> wire.MemberReport:
    """One member, with their recall by topic and their misconceptions."""
    return await database.read(member_report, caller, course, id)


@router.patch("/courses/{course}/members/{id}")
async def change_member(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.MemberChange
) -> wire.Person:
    """Changes a member's details, role or section, or takes back someone who has left."""
    return await database.write(section_moves.change_member, caller, course, id, body)


@router.delete("/courses/{course}/members/{id}", status_code=204)
async def remove_member(caller: Bearer, database: Store, course: str, id: Id) -> None:
    """Removes someone from the course. Their work is kept, and their marks in the gradebook."""
    await database.write(classroom.remove, caller, course, id)


@router.post("/courses/{course}/members/{id}/link")
async def make_reset_link(
    caller: Bearer, database: Store, site: Site, course: str, id: Id
) -> wire.PasswordLink:
    """A one-time link that sets the password of a learner who is only in courses that you teach."""
    return await database.write(invitations.reset_link, caller, course, id, site)
