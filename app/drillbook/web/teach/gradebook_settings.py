"""The gradebook's categories, and the goal for practice."""

from typing import get_args

from fastapi import Response

from drillbook.contracts.gradebook import (
    MAX_CATEGORIES,
    Categories,
    Category,
    ColumnKind,
    PracticeGoal,
)
from drillbook.errors import BadInput
from drillbook.reports.gradebook import settings
from drillbook.web.course_request import InCourse
from drillbook.web.routing import Fields, Posted, page_router, validated

router = page_router("/courses/{course_id}/teach/gradebook")


@router.get("/settings")
async def show(here: InCourse) -> Response:
    found = await here.read(settings.get)
    return await here.page("teach/gradebook_settings.html", settings=found, most=MAX_CATEGORIES)


def _saved(here: InCourse, notice: str) -> Response:
    return here.see_other(here.url("teach", "gradebook", "settings"), notice)


def _categories(form: Posted) -> Categories:
    """The form has numbered rows. Each kind and each activity names its category's row."""
    found = []
    for row in map(str, range(MAX_CATEGORIES)):
        name, weight = (form.get(f"{field}.{row}", "").strip() for field in ("name", "weight"))
        if not (name or weight):
            continue
        if not (name and weight):
            raise BadInput(f"Category {int(row) + 1} needs a name and a weight, or neither.")
        chosen = [key for key, value in form.items() if value == row]
        category = validated(
            Category,
            name=name,
            weight=weight,
            drop_lowest=form.get(f"drop.{row}") or 0,
            kinds=[kind for kind in get_args(ColumnKind) if f"kind.{kind}" in chosen],
            activities=[key.partition(".")[2] for key in chosen if key.startswith("activity.")],
        )
        found.append(category)
    return validated(Categories, categories=found)


@router.post("/categories")
async def set_categories(here: InCourse, form: Fields) -> Response:
    try:
        await here.write(settings.set_categories, _categories(form))
    except BadInput as error:
        return await show(here.refusing(error))
    return _saved(here, "The categories are saved.")


@router.post("/practice")
async def set_goal(here: InCourse, form: Fields) -> Response:
    given = {name: form[name] for name in PracticeGoal.model_fields if form.get(name)}
    breaks = given.pop("breaks", "").replace(",", " ").split()
    try:
        goal = validated(PracticeGoal, breaks=breaks, **given)
        await here.call(settings.set_goal, goal)
    except BadInput as error:
        return await show(here.refusing(error))
    return _saved(here, "The goal for practice is saved.")


@router.post("/practice/remove")
async def remove_goal(here: InCourse) -> Response:
    await here.call(settings.set_goal, None)
    return _saved(here, "Practice earns no credit now.")
