"""Marks for free text, overrides and comments."""

from drillbook.activities import marking
from drillbook.activities.grading import catch_up
from drillbook.api.routing import Bearer, Id, InSection, Store, api_router
from drillbook.contracts import quizzes as wire
from drillbook.contracts.gradebook import Comment, Override
from drillbook.contracts.study import Result

router = api_router("Marking")


@router.get("/courses/{course}/marking")
async def marking_queue(
    caller: Bearer, database: Store, course: str, section: InSection = None
) -> wire.MarkingQueue:
    """How many written answers wait for marks, and the first ten, with their key points."""
    return await marking.queue(database, caller, course, section)


@router.put("/courses/{course}/marking/{id}")
async def mark_quiz_answer(
    caller: Bearer, database: Store, course: str, id: Id, body: wire.NewMarks
) -> Result:
    """Marks the free text of this attempt, or changes its marks."""
    return await marking.change(database, caller, course, id, marking.mark, body)


@router.get("/courses/{course}/marking/{id}")
async def answer_to_mark(caller: Bearer, database: Store, course: str, id: Id) -> wire.ToMark:
    """Any answer to a quiz or an assignment, with its result and any override."""
    await catch_up(database, caller, course)
    return await database.read(marking.get, caller, course, id)


@router.put("/courses/{course}/marking/{id}/override")
async def override_mark(
    caller: Bearer, database: Store, course: str, id: Id, body: Override
) -> Result:
    """Sets this attempt's score, which then stands through any regrade."""
    return await marking.change(database, caller, course, id, marking.override, body)


@router.delete("/courses/{course}/marking/{id}/override")
async def withdraw_override(caller: Bearer, database: Store, course: str, id: Id) -> Result:
    """The attempt gets the score that it would have by now without the override."""
    return await marking.change(database, caller, course, id, marking.withdraw_override)


@router.put("/courses/{course}/marking/{id}/comment")
async def comment_on_answer(
    caller: Bearer, database: Store, course: str, id: Id, body: Comment
) -> Result:
    """The learner sees it with the mark."""
    return await marking.change(database, caller, course, id, marking.comment, body)
