"""The parameters that choose which part of the class a report's page shows."""

from typing import Annotated

from fastapi import Depends, Request

from drillbook.accounts import sections
from drillbook.accounts.paging import ClassFilter
from drillbook.web.routing import QueryId, Store


async def _section(
    request: Request, database: Store, course_id: str, section: QueryId = None
) -> int | None:
    """Also gives the page the course's sections to choose from."""
    names = await database.peek(sections.names, course_id)
    request.state.sections = {"names": names, "chosen": section}
    return section


InSection = Annotated[int | None, Depends(_section)]


async def _listing(section: InSection, page: int = 1, search: str = "") -> ClassFilter:
    return ClassFilter(page, search, section)


Listing = Annotated[ClassFilter, Depends(_listing)]
