"""Where a learner stands in a course: Today, Progress and History."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from fastapi import Response

from drillbook.accounts import Caller
from drillbook.activities import due, plans
from drillbook.contracts.progress import Activity, ComingDay
from drillbook.markup import Plot, PlotAxis, PlotSeries
from drillbook.reports.gradebook import practice_credit
from drillbook.store import Db
from drillbook.study import history, progress
from drillbook.web.course_request import InCourse
from drillbook.web.routing import QueryId, page_router

router = page_router("/courses/{course_id}")

_SHADES = (1, 5, 10, 20)
"""The answers in a day at which its square in the calendar gets darker."""


class Square(NamedTuple):
    day: date
    answers: int
    shade: int


def _weeks(activity: Activity) -> list[list[Square]]:
    """The calendar's columns, each from a Monday."""
    answers = {day.day: day.answers for day in activity.days}
    monday = activity.first + timedelta(-activity.first.weekday() % 7)
    squares = []
    for offset in range((activity.last - monday).days + 1):
        day = monday + timedelta(offset)
        count = answers.get(day, 0)
        squares.append(Square(day, count, sum(count >= least for least in _SHADES)))
    return [squares[start : start + 7] for start in range(0, len(squares), 7)]


def _forecast(coming: list[ComingDay]) -> str:
    days, reviews = [str(c.day.day) for c in coming], [c.reviews for c in coming]
    if not any(reviews):
        return ""
    months = " and ".join(dict.fromkeys(f"{c.day:%B}" for c in coming))
    bars = PlotSeries(type="bars", x=days, y=reviews)
    return Plot(x=PlotAxis(label=months), y=PlotAxis(label="Reviews"), series=[bars]).markdown()


def _today(db: Db, caller: Caller, course_id: str) -> dict[str, Any]:
    today = due.today(db, caller, course_id)
    return {
        "today": today,
        "credit": practice_credit.mine(db, caller, course_id),
        "topics": progress.gaps(db, caller, course_id).topics if today.done else [],
        "plans": plans.plans(db, caller, course_id),
        "history": history.page(db, caller, course_id),
    }


@router.get("")
async def today(here: InCourse) -> Response:
    return await here.page("today.html", **await here.read(_today))


@router.get("/progress")
async def show_progress(here: InCourse) -> Response:
    gaps = await here.read(progress.gaps)
    activity = await here.read(progress.activity)
    return await here.page(
        "progress.html",
        gaps=gaps,
        activity=activity,
        weeks=_weeks(activity),
        forecast=_forecast(gaps.coming),
        titles={topic.id: topic.title for topic in gaps.topics},
    )


@router.get("/history")
async def show_history(here: InCourse, before: QueryId = None) -> Response:
    past = await here.read(history.page, before)
    return await here.page("history.html", history=past)


@router.post("/items/{item}/aside")
async def put_aside(here: InCourse, item: str) -> Response:
    await here.write(progress.put_aside, item, True)
    notice = "That question is put aside. You can bring it back from Progress."
    return here.see_other(here.url(), notice)


@router.post("/items/{item}/bring-back")
async def bring_back(here: InCourse, item: str) -> Response:
    await here.write(progress.put_aside, item, False)
    return here.see_other(here.url("progress"), "That question is back.")
