"""A learner's quizzes, and the paper that they write."""

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.activities import quiz_taking
from drillbook.activities.quiz_answers import filled
from drillbook.contracts.quizzes import Paper
from drillbook.errors import Conflict
from drillbook.store import Database
from drillbook.web.answers import responses
from drillbook.web.rendering import fragment, page, refused
from drillbook.web.routing import Fields, Id, Posted, SignedIn, Store, page_router, see_other, url

router = page_router("/courses/{course_id}/quizzes")


@router.get("")
async def list_quizzes(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    quizzes = await database.read(quiz_taking.mine, caller, course_id)
    return await page(request, "quizzes/list.html", quizzes=quizzes)


@router.get("/{id}")
async def show_paper(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    paper = await database.read(quiz_taking.get, caller, course_id, id)
    return await page(request, "quizzes/paper.html", paper=paper)


@router.post("/{id}/start")
async def start(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    await quiz_taking.start(database, caller, course_id, id)
    return see_other(request, url("courses", course_id, "quizzes", id))


async def _save(database: Database, caller: Caller, course_id: str, id: int, form: Posted) -> Paper:
    """The form may come from a tab that was left open, while newer answers were saved from another.

    So an empty box replaces nothing, nor does a question that the script lists as `saved`.
    """
    paper = await database.read(quiz_taking.get, caller, course_id, id)
    changes = {}
    for attempt in (question.attempt for question in paper.questions):
        prefix = f"q{attempt.id}"
        given = filled(responses(form, attempt.parts, prefix))
        untouched = prefix in form.getlist("saved")
        if not untouched and not given.items() <= (attempt.draft or {}).items():
            changes[attempt.id] = given
    return await quiz_taking.save(database, caller, course_id, id, changes) if changes else paper


# The form comes before the caller, whose clock is then read once the last byte has arrived.
@router.post("/{id}/draft")
async def save_draft(
    form: Fields, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    paper = await _save(database, caller, course_id, id, form)
    return fragment("quizzes/saved.html", paper=paper, caller=caller)


@router.post("/{id}")
async def save_or_hand_in(
    request: Request, form: Fields, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    try:
        paper = await _save(database, caller, course_id, id, form)
    except Conflict as error:
        paper = await database.read(quiz_taking.get, caller, course_id, id)
        return await refused(request, "quizzes/paper.html", error, paper=paper)
    unready = any(question.problems or not question.answered for question in paper.questions)
    if form.get("hand_in") == "if-ready" and unready and paper.state == "writing":
        return await page(request, "quizzes/paper.html", paper=paper, unready=True)
    if form.get("hand_in"):
        await quiz_taking.hand_in(database, caller, course_id, id)
    return see_other(request, url("courses", course_id, "quizzes", id))
