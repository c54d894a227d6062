"""Setting a quiz, and following it until its release."""

import re
from collections.abc import Awaitable
from typing import Any

from fastapi import Response

from drillbook.accounts import access
from drillbook.accounts.paging import ClassFilter
from drillbook.activities import grading, papers, quizzes
from drillbook.activities.times import check_ahead
from drillbook.contracts.activities import QuestionPoints
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import ExtraTime, NewQuiz, Quiz, QuizSettings
from drillbook.errors import BadInput, Conflict
from drillbook.reports import quiz_results
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Id, Posted, page_router, validated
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
async def list_quizzes(here: InCourse) -> Response:
    await here.peek(access.staff)
    listed = await here.read(papers.mine)
    return await here.page("teach/quizzes.html", quizzes=[entry.quiz for entry in listed])


@router.get("/new")
async def new_quiz(here: InCourse) -> Response:
    now = here.caller.now
    typed = times.as_typed(here.caller.zone, opens=moment(now), closes=moment(now + _WEEK))
    context = await here.read(item_picker.context, {})
    return await here.page("teach/new_quiz.html", times=typed, **context)


@router.post("/new")
async def set_quiz(here: InCourse, form: Fields) -> Response:
    topics = {
        name.removeprefix(_TOPIC): count
        for name, count in form.items()
        if name.startswith(_TOPIC) and count not in ("", "0")
    }
    try:
        settings = _settings(form, here.caller.zone)
        new = validated(NewQuiz, items=item_picker.picked(form), topics=topics, **settings)
        quiz = await here.call(quizzes.create, new)
    except BadInput as error:
        return await new_quiz(here.refusing(error))
    return here.see_other(here.url("teach", "quizzes", quiz.id), "The quiz is set.")


@router.get("/{id}")
async def show_quiz(here: InCourse, id: Id, listing: Listing) -> Response:
    results = await here.call(quiz_results.results, id, listing)
    typed = times.as_typed(here.caller.zone, opens=results.quiz.opens, closes=results.quiz.closes)
    return await here.page("teach/quiz.html", results=results, times=typed, search=listing.search)


async def _then_show(
    here: InCourse, id: int, step: Awaitable[object], notice: str, section: int | None = None
) -> Response:
    """Takes a step, and shows the quiz with the notice, or with why the step was refused."""
    try:
        await step
    except (BadInput, Conflict) as error:
        query = here.request.query_params
        number = int(query["page"]) if re.fullmatch("[0-9]{1,9}", query.get("page", "")) else 1
        listing = ClassFilter(number, query.get("search", ""), section)
        return await show_quiz(here.refusing(error), id, listing)
    return here.see_other(here.url("teach", "quizzes", id, **here.request.query_params), notice)


@router.post("/{id}/settings")
async def change(here: InCourse, id: Id, form: Fields) -> Response:
    async def step() -> None:
        old = await here.peek(quizzes.taught_quiz, id)
        typed = _settings(form, here.caller.zone, quizzes.described(old, here.caller.now))
        settings = validated(QuizSettings, **typed)
        if settings.closes != moment(old.closes):  # in a form, a time in the past is a slip
            check_ahead(settings.closes.timestamp(), here.caller.now, "closing time")
        await here.write(quizzes.change, id, settings)

    return await _then_show(here, id, step(), "Saved.")


@router.post("/{id}/points")
async def set_points(here: InCourse, id: Id, form: Fields) -> Response:
    async def step() -> None:
        typed = {k.removeprefix(_POINTS): v for k, v in form.items() if k.startswith(_POINTS)}
        points = validated(QuestionPoints, points=typed).points
        await here.write(quizzes.set_points, id, points)

    return await _then_show(here, id, step(), "Saved.")


@router.post("/{id}/extra-time")
async def grant_time(here: InCourse, id: Id, form: Fields, section: InSection) -> Response:
    """Only the rows that were edited count, so that a colleague's grants are not undone."""

    async def step() -> None:
        minutes = {
            int(row[1]): validated(ExtraTime, minutes=typed or 0).minutes
            for name, typed in form.items()
            if (row := _EXTRA.fullmatch(name)) and typed != form.get(f"was.{row[1]}")
        }
        await here.call(quizzes.grant_time, id, minutes)

    return await _then_show(here, id, step(), "The extra time is saved.", section)


@router.post("/{id}/close")
async def close(here: InCourse, id: Id) -> Response:
    step = here.write(quizzes.close, id)
    return await _then_show(here, id, step, "The quiz is closed.")


@router.post("/{id}/release")
async def release(here: InCourse, id: Id) -> Response:
    step = here.call(grading.release, id)
    return await _then_show(here, id, step, "Learners can now see their marks.")


@router.post("/{id}/delete")
async def delete(here: InCourse, id: Id) -> Response:
    await here.write(quizzes.delete, id)
    return here.see_other(here.url("teach", "quizzes"), "The quiz is deleted.")
