"""The parameters that choose which part of the class a report's page shows."""

from typing import Annotated, NamedTuple

from fastapi import Depends, Query, Request

from drillbook.accounts import sections
from drillbook.web.routing import Store


async def _section(
    request: Request,
    database: Store,
    course_id: str,
    section: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> int | None:
    """Also gives the page the course's sections to choose from."""
    names = await database.peek(sections.names, course_id)
    request.state.sections = {"names": names, "chosen": section}
    return section


InSection = Annotated[int | None, Depends(_section)]


class _Listing(NamedTuple):
    page: int
    search: str
    section: int | None


async def _listing(section: InSection, page: int = 1, search: str = "") -> _Listing:
    return _Listing(page, search, section)


Listing = Annotated[_Listing, Depends(_listing)]
