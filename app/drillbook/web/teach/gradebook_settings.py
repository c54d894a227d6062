"""The gradebook's categories, and the goal for practice."""

from typing import get_args

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.contracts.gradebook import (
    MAX_CATEGORIES,
    Categories,
    Category,
    ColumnKind,
    PracticeGoal,
)
from drillbook.errors import BadInput
from drillbook.reports.gradebook import settings
from drillbook.store import Database
from drillbook.web.rendering import page, refused
from drillbook.web.routing import (
    Fields,
    Posted,
    SignedIn,
    Store,
    page_router,
    see_other,
    url,
    validated,
)

router = page_router("/courses/{course_id}/teach/gradebook")

_TEMPLATE = "teach/gradebook_settings.html"


@router.get("/settings")
async def show(request: Request, caller: SignedIn, database: Store, course_id: str) -> Response:
    found = await database.read(settings.get, caller, course_id)
    return await page(request, _TEMPLATE, settings=found, most=MAX_CATEGORIES)


async def _refuse(
    request: Request, database: Database, caller: Caller, course_id: str, error: BadInput
) -> Response:
    found = await database.read(settings.get, caller, course_id)
    return await refused(request, _TEMPLATE, error, settings=found, most=MAX_CATEGORIES)


def _saved(request: Request, course_id: str, notice: str) -> Response:
    return see_other(request, url("courses", course_id, "teach", "gradebook", "settings"), notice)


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
async def set_categories(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    try:
        await database.write(settings.set_categories, caller, course_id, _categories(form))
    except BadInput as error:
        return await _refuse(request, database, caller, course_id, error)
    return _saved(request, course_id, "The categories are saved.")


@router.post("/practice")
async def set_goal(
    request: Request, caller: SignedIn, database: Store, course_id: str, form: Fields
) -> Response:
    given = {name: form[name] for name in PracticeGoal.model_fields if form.get(name)}
    breaks = given.pop("breaks", "").replace(",", " ").split()
    try:
        goal = validated(PracticeGoal, breaks=breaks, **given)
        await settings.set_goal(database, caller, course_id, goal)
    except BadInput as error:
        return await _refuse(request, database, caller, course_id, error)
    return _saved(request, course_id, "The goal for practice is saved.")


@router.post("/practice/remove")
async def remove_goal(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    await settings.set_goal(database, caller, course_id, None)
    return _saved(request, course_id, "Practice earns no credit now.")
