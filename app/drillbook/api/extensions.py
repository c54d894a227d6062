"""Extensions, sections' own dates, and accommodations."""

from drillbook.activities import extensions
from drillbook.api.routing import Bearer, Id, Store, api_router
from drillbook.contracts import activities as wire
from drillbook.store.activities import Kind

router = api_router("Extensions")


def _add_routes(kind: Kind, path: str) -> None:
    @router.get(f"{path}/dates", name=f"list_{kind}_dates")
    async def list_dates(
        caller: Bearer, database: Store, course: str, id: Id
    ) -> list[wire.OwnDates]:
        """The sections and the learners that have times of their own."""
        return await database.read(extensions.listed, caller, course, kind, id)

    @router.put(f"{path}/extensions", name=f"extend_{kind}")
    async def extend(
        caller: Bearer, database: Store, course: str, id: Id, body: wire.Extension
    ) -> wire.OwnDates:
        """Gives a learner or a section a later date, or takes it back."""
        return await database.write(extensions.extend, caller, course, kind, id, body)

    @router.put(path + "/sections/{section}", name=f"set_{kind}_dates")
    async def set_dates(
        caller: Bearer, database: Store, course: str, id: Id, section: Id, body: wire.SectionDates
    ) -> wire.OwnDates:
        """Gives a section dates of its own."""
        return await database.write(
            extensions.set_section_dates, caller, course, kind, id, section, body
        )

    @router.delete(path + "/sections/{section}", name=f"clear_{kind}_dates", status_code=204)
    async def clear_dates(
        caller: Bearer, database: Store, course: str, id: Id, section: Id
    ) -> None:
        """Gives a section the class's dates again."""
        await database.write(extensions.set_section_dates, caller, course, kind, id, section, None)


_add_routes("assignment", "/courses/{course}/assignments/{id}")
_add_routes("quiz", "/courses/{course}/quizzes/{id}")


@router.get("/courses/{course}/accommodations")
async def list_accommodations(
    caller: Bearer, database: Store, course: str
) -> list[wire.Accommodation]:
    """The learners who have more time in every quiz."""
    return await database.read(extensions.accommodations, caller, course)


@router.put("/courses/{course}/accommodations/{member}", status_code=204)
async def accommodate(
    caller: Bearer, database: Store, course: str, member: Id, body: wire.NewAccommodation
) -> None:
    """Gives a learner more time in every quiz, such as time and a half."""
    await database.write(extensions.accommodate, caller, course, member, body.time_factor)
