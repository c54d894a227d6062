"""The marking queue and the gradebook."""

from fastapi import Request, Response

from drillbook.activities import marking
from drillbook.contracts.quizzes import NewMarks
from drillbook.errors import Conflict
from drillbook.reports import gradebook
from drillbook.web.answers import marks
from drillbook.web.rendering import download, page, refused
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
from drillbook.web.teach.lists import InSection, Listing

router = page_router("/courses/{course_id}/teach")


@router.get("/marking")
async def queue(
    request: Request, caller: SignedIn, database: Store, course_id: str, section: InSection
) -> Response:
    found = await marking.queue(database, caller, course_id, section)
    first = next(iter(found.first), None)
    return await page(request, "teach/marking.html", waiting=found.waiting, answer=first)


@router.get("/marking/{id}")
async def show_answer(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    answer = await database.read(marking.get, caller, course_id, id)
    return await page(request, "teach/marking.html", answer=answer)


@router.post("/marking/{id}")
async def mark(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    id: Id,
    form: Fields,
    section: InSection,
) -> Response:
    answer = await database.read(marking.get, caller, course_id, id)
    given = validated(
        NewMarks, marks=marks(form, answer.attempt.result), version=form.get("version")
    )
    try:
        await marking.mark(database, caller, course_id, id, given)
    except Conflict as error:
        answer = await database.read(marking.get, caller, course_id, id)
        return await refused(request, "teach/marking.html", error, answer=answer, yours=given.marks)
    onward = url("courses", course_id, "teach", "marking", section=section)
    return see_other(request, onward, "The marks are saved.")


@router.get("/gradebook")
async def show_gradebook(
    request: Request, caller: SignedIn, database: Store, course_id: str, listing: Listing
) -> Response:
    book = await gradebook.gradebook(database, caller, course_id, *listing)
    return await page(request, "teach/gradebook.html", book=book, search=listing.search)


@router.get("/gradebook.csv")
async def export(caller: SignedIn, database: Store, course_id: str, section: InSection) -> Response:
    content = await gradebook.export(database, caller, course_id, section)
    return download(f"{course_id}-gradebook.csv", content)
