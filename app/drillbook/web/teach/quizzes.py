"""Setting a quiz, and following it until its release."""

import re
from collections.abc import Awaitable
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from fastapi import Request, Response

from drillbook.accounts import Caller, access
from drillbook.activities import grading, papers, quizzes
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import ExtraTime, NewQuiz, QuizSettings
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
from drillbook.web.teach.lists import InSection, Listing

router = page_router("/courses/{course_id}/teach/quizzes")

_WEEK = 7 * 86_400
_TOPIC = "topic."
_EXTRA = re.compile(r"extra\.([0-9]{1,18})")


def _times(caller: Caller, opens: datetime, closes: datetime) -> dict[str, str]:
    """As the form's fields hold them: on the instructor's own clock."""
    local = (when.astimezone(ZoneInfo(caller.zone)) for when in (opens, closes))
    return dict(zip(("opens", "closes"), (f"{t:%Y-%m-%dT%H:%M}" for t in local), strict=True))


def _settings(form: Posted, caller: Caller) -> dict[str, Any]:
    try:
        opens, closes = (
            datetime.fromisoformat(form.get(name, "")).replace(tzinfo=ZoneInfo(caller.zone))
            for name in ("opens", "closes")
        )
    except ValueError:
        raise BadInput("Give a date and a time for both opening and closing.") from None
    minutes = form.get("minutes") or None
    return {"title": form.get("title", ""), "opens": opens, "closes": closes, "minutes": minutes}


@router.get("")
async def list_quizzes(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await database.peek(access.staff, caller, course_id)
    listed = await database.read(papers.mine, caller, course_id)
    return await page(request, "teach/quizzes.html", quizzes=[entry.quiz for entry in listed])


async def _blank(database: Database, caller: Caller, course_id: str) -> dict[str, Any]:
    bank = await database.read(access.taught_course, caller, course_id)
    by_topic: dict[str, list[Any]] = {topic: [] for topic in bank.course.topics}
    for entry in bank.live:
        by_topic[entry.topic].append(entry)
    times = _times(caller, moment(caller.now), moment(caller.now + _WEEK))
    return {"topics": bank.course.topics, "by_topic": by_topic, "times": times}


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
        settings = _settings(form, caller)
        new = validated(NewQuiz, items=form.getlist("items"), topics=topics, **settings)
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
    times = _times(caller, results.quiz.opens, results.quiz.closes)
    return {"results": results, "times": times, "search": search}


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
        settings = validated(QuizSettings, **_settings(form, caller))
        await database.write(quizzes.change, caller, course_id, id, settings)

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
