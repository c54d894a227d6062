"""The gradebook, its settings and its log, and a learner's own marks."""

from fastapi import Response

from drillbook.api.routing import Bearer, Id, InSection, Listing, QueryId, Store, api_router
from drillbook.contracts import gradebook as wire
from drillbook.reports.gradebook import changes, exports, practice_credit, rows, settings

router = api_router("Gradebook")

_BOOK = "/courses/{course}/gradebook"
_CSV = {"description": "A row for each learner.", "content": {"text/csv": {}}}


@router.get("/courses/{course}/marks")
async def my_marks(caller: Bearer, database: Store, course: str) -> wire.LearnerMarks:
    """The caller's own row, without anything that is not released."""
    return await database.read(rows.mine, caller, course)


@router.get("/courses/{course}/practice-credit")
async def my_practice_credit(
    caller: Bearer, database: Store, course: str
) -> wire.PracticeCredit | None:
    """The caller's days of practice, week by week and today. Null if the course has no goal."""
    return await database.read(practice_credit.mine, caller, course)


@router.get(_BOOK)
async def get_gradebook(
    caller: Bearer, database: Store, course: str, listing: Listing
) -> wire.Gradebook:
    """Each learner's marks and total, 50 learners at a time."""
    return await rows.of_class(database, caller, course, listing)


@router.get(_BOOK + ".csv", response_class=Response, responses={200: _CSV})
async def export_gradebook(
    caller: Bearer,
    database: Store,
    course: str,
    layout: wire.Layout = "plain",
    section: InSection = None,
) -> Response:
    """The whole gradebook, for a spreadsheet or for a learning platform to import."""
    content = await exports.export(database, caller, course, layout, section)
    return Response(content, media_type="text/csv")


@router.get(_BOOK + "/members/{member}")
async def member_marks(
    caller: Bearer, database: Store, course: str, member: Id
) -> wire.LearnerMarks:
    """One learner's row, with their weeks of practice."""
    return await rows.of_member(database, caller, course, member)


@router.patch(_BOOK + "/members/{member}/{column}")
async def adjust_mark(
    caller: Bearer, database: Store, course: str, member: Id, column: str, body: wire.Adjustment
) -> wire.Cell:
    """Excuses a learner from a column, sets their points in it, or comments on it."""
    return await changes.adjust(database, caller, course, member, column, body)


@router.get(_BOOK + "/log")
async def mark_log(
    caller: Bearer,
    database: Store,
    course: str,
    page: int = 1,
    member: QueryId = None,
    section: InSection = None,
) -> wire.MarkLog:
    """Every change to a mark, with who made it: the newest first, 50 at a time."""
    return await database.read(changes.log, caller, course, page, member, section)


@router.get(_BOOK + "/settings")
async def gradebook_settings(
    caller: Bearer, database: Store, course: str
) -> wire.GradebookSettings:
    """The columns, the categories and the goal for practice."""
    return await database.read(settings.get, caller, course)


@router.put(_BOOK + "/categories")
async def set_categories(
    caller: Bearer, database: Store, course: str, body: wire.Categories
) -> wire.GradebookSettings:
    """Replaces all the categories."""
    return await database.write(settings.set_categories, caller, course, body)


@router.put(_BOOK + "/practice")
async def set_practice_goal(
    caller: Bearer, database: Store, course: str, body: wire.PracticeGoal
) -> wire.GradebookSettings:
    """Gives credit for practice, in a column of its own. Days that were earned stay earned."""
    return await settings.set_goal(database, caller, course, body)


@router.delete(_BOOK + "/practice")
async def remove_practice_goal(
    caller: Bearer, database: Store, course: str
) -> wire.GradebookSettings:
    """Removes the column. Setting a goal again brings it back, with the days that were earned."""
    return await settings.set_goal(database, caller, course, None)
