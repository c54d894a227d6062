"""A learner's quizzes, and the paper that they write."""

from functools import partial
from typing import Any, NamedTuple

from fastapi import Request, Response

from drillbook.accounts import Caller
from drillbook.activities import papers
from drillbook.contracts.quizzes import Paper
from drillbook.contracts.study import Responses
from drillbook.errors import Conflict
from drillbook.store import Database
from drillbook.web import paper_form
from drillbook.web.rendering import fragment, main_part, page
from drillbook.web.routing import (
    Fields,
    Id,
    Posted,
    SignedIn,
    Store,
    go_on,
    page_router,
    see_other,
    url,
)
from drillbook.web.shared_html import blank_question

router = page_router("/courses/{course_id}/quizzes", busy=True)


@router.get("")
async def list_quizzes(
    request: Request, caller: SignedIn, database: Store, course_id: str
) -> Response:
    quizzes = await papers.listed(database, caller, course_id)
    return await page(request, "quizzes/list.html", quizzes=quizzes)


async def _show(request: Request, paper: Paper, **context: Any) -> Response:
    context |= {"fingerprint": paper_form.fingerprint, "blank_question": blank_question}
    return await page(request, "quizzes/paper.html", paper=paper, **context)


@router.get("/{id}")
async def show_paper(
    request: Request,
    caller: SignedIn,
    database: Store,
    course_id: str,
    id: Id,
    receipt: bool = False,
) -> Response:
    if receipt and (title := await database.peek(papers.receipt, caller, course_id, id)):
        address = url("courses", course_id, "quizzes", id)
        return await page(request, "quizzes/receipt.html", title=title, paper_address=address)
    return await _show(request, await papers.get(database, caller, course_id, id))


@router.post("/{id}/start")
async def start(
    request: Request, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    await papers.start(database, caller, course_id, id)
    return see_other(request, url("courses", course_id, "quizzes", id))


class _Saving(NamedTuple):
    changes: dict[int, Responses]
    overtaken: bool = False
    """A later edit of some part was already saved."""
    refusal: Conflict | None = None


async def _save(
    database: Database, caller: Caller, course_id: str, id: int, form: Posted
) -> _Saving:
    edited = paper_form.edited_ids(form)
    if not edited and form.get("hand_in"):  # which checks the caller's access itself
        return _Saving({})
    attempts = await database.peek(papers.attempts_on, caller, course_id, id, edited)
    changes, times = paper_form.edits(form, attempts)
    try:
        kept = not changes or await papers.save(database, caller, course_id, id, changes, times)
    except Conflict as refusal:
        return _Saving(changes, refusal=refusal)
    return _Saving(changes, overtaken=not kept)


@router.post("/{id}/draft")
async def save_draft(
    form: Fields, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    saving = await _save(database, caller, course_id, id, form)
    return fragment(
        "quizzes/saved.html",
        status=409 if saving.refusal else 200,
        paper=await papers.get(database, caller, course_id, id, paper_form.attempt_ids(form)),
        caller=caller,
        overtaken=saving.overtaken,
    )


@router.post("/{id}")
async def save_or_hand_in(
    request: Request, form: Fields, caller: SignedIn, database: Store, course_id: str, id: Id
) -> Response:
    saving, hand_in = await _save(database, caller, course_id, id, form), form.get("hand_in")
    if saving.refusal:
        paper = await papers.get(database, caller, course_id, id)
        error = str(saving.refusal)
        return await _show(request, paper, status=409, error=error, unsaved=saving.changes)
    if hand_in == "if-ready" and not await papers.is_ready(database, caller, course_id, id):
        return await _show(request, await papers.get(database, caller, course_id, id), unready=True)
    address = url("courses", course_id, "quizzes", id)
    if hand_in and (title := await database.write(papers.hand_in, caller, course_id, id)):

        async def receipt() -> Response:
            context = {"title": title, "paper_address": address}
            return main_part("quizzes/receipt.html", course_id=course_id, **context)

        return await go_on(request, f"{address}?receipt=1", receipt)
    show = partial(show_paper, request, caller, database, course_id, id)
    return await go_on(request, address, show)
