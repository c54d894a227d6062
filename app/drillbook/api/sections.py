"""The sections of a course."""

from drillbook.accounts import sections
from drillbook.api.routing import Bearer, Id, Store, api_router
from drillbook.contracts import classroom as wire

router = api_router("The class")


@router.get("/courses/{course}/sections")
async def list_sections(caller: Bearer, database: Store, course: str) -> list[wire.Section]:
    """By name. Every report takes one's id as `section`."""
    return await database.read(sections.listed, caller, course)


@router.post("/courses/{course}/sections", status_code=201)
async def add_section(
    caller: Bearer, database: Store, course: str, body: wire.SectionName
) -> wire.Section:
    """Makes an empty section. A member's `section_id` puts them in it."""
    return await database.write(sections.add, caller, course, body.name)


@router.patch("/courses/{course}/sections/{id}")
async def rename_section(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.SectionName
) -> wire.Section:
    """Renames a section."""
    return await database.write(sections.rename, caller, course, id, body.name)


@router.delete("/courses/{course}/sections/{id}", status_code=204)
async def delete_section(caller: Bearer, database: Store, course: str, id: Id) -> None:
    """Deletes a section that has no learners, with any dates of its own."""
    await database.write(sections.delete, caller, course, id)
