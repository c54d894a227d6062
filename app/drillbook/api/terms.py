"""Copying a course for the next term, and archiving it."""

from drillbook.api.routing import Bearer, Store, api_router
from drillbook.authoring import course_copy, terms
from drillbook.contracts.authoring import CreatedCourse
from drillbook.contracts.terms import NewCopy, Term

router = api_router("Next term")


@router.get("/courses/{course}/term")
async def get_term(caller: Bearer, database: Store, course: str) -> Term:
    """The start from which a copy's dates are moved, and whether the course is archived."""
    return await database.read(terms.term, caller, course)


@router.post("/courses/{course}/copy", status_code=201)
async def copy_course(caller: Bearer, database: Store, course: str, body: NewCopy) -> CreatedCourse:
    """A new course with the same content and timetable, moved to `start`, and only you in it."""
    return await course_copy.copy(database, caller, course, body)


@router.put("/courses/{course}/archived")
async def archive_course(caller: Bearer, database: Store, course: str) -> Term:
    """Makes an ended course read-only: every change to it is then 409."""
    return await database.write(terms.archive, caller, course)


@router.delete("/courses/{course}/archived")
async def unarchive_course(caller: Bearer, database: Store, course: str) -> Term:
    """Lets an archived course change again."""
    return await database.write(terms.unarchive, caller, course)
