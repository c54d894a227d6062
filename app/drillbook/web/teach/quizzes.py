"""Setting a quiz, and following it until its release."""

import re
from collections.abc import Awaitable
from typing import Any

from fastapi import Request, Response

from drillbook.accounts import Caller, access
from drillbook.activities import grading, papers, quizzes
from drillbook.activities.times import check_ahead
from drillbook.contracts.activities import QuestionPoints
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import ExtraTime, NewQuiz, Quiz, QuizSettings
from drillbook.errors import BadInput, Conflict
from drillbook.reports import quiz_results
from drillbook.store import Database
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Id,
    Posted,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)
from drillbook.web.teach import item_picker, times
from drillbook.web.teach.report_filters import InSection, Listing

router = page_router("/courses/{course_id}/teach/quizzes")

_WEEK = 7 * 86_400
_TOPIC = "topic."
_POINTS = "points."
_EXTRA = re.compile(r"extra\.([0-9]{1,18})")


def _settings(form: Posted, zone: str, old: Quiz | None = None) -> dict[str, Any]:
    return {
        "title": form.get("title", ""),
        "opens": times.required(form, "opens", "opening", zone, old.opens if old else None),
        "closes": times.required(form, "closes", "closing time", zone, old.closes if old else None),
        "minutes": form.get("minutes") or None,
    }


@router.get("")
async def list_quizzes(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await database.peek(access.staff, caller, course_id)
    listed = await database.read(papers.mine, caller, course_id)
    return await page(request, "teach/quizzes.html", quizzes=[entry.quiz for entry in listed])


async def _blank(database: Database, caller: Caller, course_id: str) -> dict[str, Any]:
    typed = times.as_typed(caller.zone, opens=moment(caller.now), closes=moment(caller.now + _WEEK))
    return await database.read(item_picker.context, caller, course_id, {}) | {"times": typed}


@router.get("/new")
async def new_quiz(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    return await page(request, "teach/new_quiz.html", **await _blank(database, caller, course_id))


@router.post("/new")
async def set_quiz(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    topics = {
        name.removeprefix(_TOPIC): count
        for name, count in form.items()
        if name.startswith(_TOPIC) and count not in ("", "0")
    }
    try:
        settings = _settings(form, caller.zone)
        new = validated(NewQuiz, items=item_picker.picked(form), topics=topics, **settings)
        quiz = await quizzes.create(database, caller, course_id, new)
    except BadInput as error:
        context = await _blank(database, caller, course_id)
        return await refused(request, "teach/new_quiz.html", error, **context)
    onward = url("courses", course_id, "teach", "quizzes", quiz.id)
    return see_other(request, onward, "The quiz is set.")


async def _context(
    database: Database,
    caller: Caller,
    course_id: str,
    id: int,
    number: int,
    search: str,
    section: int | None,
) -> dict[str, Any]:
    results = await quiz_results.results(database, caller, course_id, id, number, search, section)
    typed = times.as_typed(caller.zone, opens=results.quiz.opens, closes=results.quiz.closes)
    return {"results": results, "times": typed, "search": search}


@router.get("/{id}")
async def show_quiz(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, listing: Listing
) -> Response:
    context = await _context(database, caller, course_id, id, *listing)
    return await page(request, "teach/quiz.html", **context)


async def _then_show(
    request: Request,
    caller: Caller,
    database: Database,
    step: Awaitable[object],
    notice: str,
    section: int | None = None,
) -> Response:
    """Takes a step, and shows the quiz with the notice, or with why the step was refused."""
    course_id, id = request.path_params["course_id"], int(request.path_params["id"])
    try:
        await step
    except (BadInput, Conflict) as error:
        query = request.query_params
        number = int(query["page"]) if re.fullmatch("[0-9]{1,9}", query.get("page", "")) else 1
        listing = number, query.get("search", ""), section
        context = await _context(database, caller, course_id, id, *listing)
        return await refused(request, "teach/quiz.html", error, **context)
    onward = url("courses", course_id, "teach", "quizzes", id, **request.query_params)
    return see_other(request, onward, notice)


@router.post("/{id}/settings")
async def change(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    async def step() -> None:
        old = await database.peek(quizzes.taught_quiz, caller, course_id, id)
        typed = _settings(form, caller.zone, quizzes.described(old, caller.now))
        settings = validated(QuizSettings, **typed)
        if settings.closes != moment(old.closes):  # in a form, a time in the past is a slip
            check_ahead(settings.closes.timestamp(), caller.now, "closing time")
        await database.write(quizzes.change, caller, course_id, id, settings)

    return await _then_show(request, caller, database, step(), "Saved.")


@router.post("/{id}/points")
async def set_points(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id, form: Fields
) -> Response:
    async def step() -> None:
        typed = {k.removeprefix(_POINTS): v for k, v in form.items() if k.startswith(_POINTS)}
        points = validated(QuestionPoints, points=typed).points
        await database.write(quizzes.set_points, caller, course_id, id, points)

    return await _then_show(request, caller, database, step(), "Saved.")


@router.post("/{id}/extra-time")
async def grant_time(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    id: Id,
    form: Fields,
    section: InSection,
) -> Response:
    """Only the rows that were edited count, so that a colleague's grants are not undone."""

    async def step() -> None:
        minutes = {
            int(row[1]): validated(ExtraTime, minutes=typed or 0).minutes
            for name, typed in form.items()
            if (row := _EXTRA.fullmatch(name)) and typed != form.get(f"was.{row[1]}")
        }
        await quizzes.grant_time(database, caller, course_id, id, minutes)

    return await _then_show(request, caller, database, step(), "The extra time is saved.", section)


@router.post("/{id}/close")
async def close(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    step = database.write(quizzes.close, caller, course_id, id)
    return await _then_show(request, caller, database, step, "The quiz is closed.")


@router.post("/{id}/release")
async def release(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    step = grading.release(database, caller, course_id, id)
    return await _then_show(request, caller, database, step, "Learners can now see their marks.")


@router.post("/{id}/delete")
async def delete(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    await database.write(quizzes.delete, caller, course_id, id)
    return see_other(request, url("courses", course_id, "teach", "quizzes"), "The quiz is deleted.")
