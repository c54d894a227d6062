"""An attempt's page: the question, then its result, and all that can be done from there."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import lru_cache, partial
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Query, Request, Response

from drillbook.accounts import Caller
from drillbook.activities import plans, tries
from drillbook.attempts import answering, assistance, examples, notebook, views
from drillbook.attempts.lifecycle import filled
from drillbook.attempts.reservations import reserved
from drillbook.attempts.work import own
from drillbook.contracts.study import Attempt, Complaint, Draft, Responses
from drillbook.errors import Conflict, DrillbookError, Throttled, TooLarge
from drillbook.store import Database, Db
from drillbook.study import asking
from drillbook.web.answers import marks, responses
from drillbook.web.rendering import download, main_part, page, refused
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
    validated,
)
from drillbook.web.shared_html import blank_inputs, own_outcome

router = page_router(busy=True)

_REFUSALS = (Conflict, Throttled, TooLarge)


class _Trail(NamedTuple):
    """How the learner came here, and so where "Next" leads. It travels in the query."""

    ahead: bool | None
    topic: str | None
    sitting: int | None

    def to(self, *segments: object) -> str:
        return url(*segments) + _query(self)


@lru_cache(maxsize=256)
def _query(trail: _Trail) -> str:
    return url(**trail._asdict())


async def _trail(
    ahead: bool | None = None,
    topic: str | None = None,
    sitting: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> _Trail:
    return _Trail(ahead, topic, sitting)


Trail = Annotated[_Trail, Depends(_trail)]


def _context(db: Db, caller: Caller, attempt_id: int, trail: _Trail) -> dict[str, Any]:
    member, course, work = own(db, caller, attempt_id, or_taught=True)
    attempt = views.view(member, course, work, caller.now, reveal=member.is_staff)
    mine = member.id == work.attempt.enrolment_id
    item_id = work.attempt.item_id
    shows_example = attempt.saw_example and item_id not in reserved(course, member, caller.now)
    assignment = question = None
    if attempt.assignment and mine:
        assignment = tries.own_assignment(db, caller, attempt.course, attempt.assignment)
        question = next((each for each in assignment.items if each.item == attempt.item), None)
    return _plain_context(attempt, trail) | {
        "assignment": assignment if question else None,
        "question": question,
        "mine": mine,
        "on_paper": work.attempt.held,
        "to_mark": mine and work.attempt.to_self_mark and not attempt.held,
        "sitting": plans.get(db, caller, trail.sitting) if trail.sitting and mine else None,
        "example": examples.taken(db, attempt.id) if shows_example else None,
    }


def _plain_context(attempt: Attempt, trail: _Trail) -> dict[str, Any]:
    """All that the page needs, if the attempt is the caller's own and `_is_plain`."""
    return {
        "attempt": attempt,
        "course_id": attempt.course,
        "mine": True,
        "to_mark": attempt.result and attempt.result.status == "pending",
        "trail": trail,
        "query": _query(trail),
        "blank_inputs": blank_inputs,
        "own_outcome": own_outcome,
        "responses": attempt.draft,
        "draft_version": attempt.draft_version,
        "written": filled(attempt.draft or {}),
    }


def _is_plain(attempt: Attempt, trail: _Trail) -> bool:
    return not (attempt.assignment or attempt.held or attempt.saw_example or trail.sitting)


async def _go_to(
    request: Request, caller: Caller, database: Database, attempt: Attempt, trail: _Trail
) -> Response:
    """On to an attempt that the caller has just opened or answered, mostly without reading it."""

    async def shown() -> Response:
        if not _is_plain(attempt, trail):
            return await show(request, caller, database, attempt.id, trail)
        context = await _with_offer(database, caller, _plain_context(attempt, trail))
        return main_part("attempt.html", caller=caller, **context)

    return await go_on(request, trail.to("attempts", attempt.id), shown)


async def _own(database: Database, caller: Caller, attempt_id: int) -> Attempt:
    return views.view(*await database.peek(own, caller, attempt_id), caller.now)


async def _not_taken(
    request: Request,
    caller: Caller,
    database: Database,
    attempt_id: int,
    trail: _Trail,
    typed: Responses,
    error: DrillbookError,
) -> Response:
    """The page again, with what was typed: in the form, unless the server has something newer."""
    context = await database.read(_context, caller, attempt_id, trail)
    attempt = context["attempt"]
    closed = context["assignment"] and context["assignment"].state == "closed"
    overtaken = attempt.result or (isinstance(error, Conflict) and not (attempt.held or closed))
    context["uncounted" if overtaken else "responses"] = typed
    return await refused(request, "attempt.html", error, **context)


def _draft(attempt: Attempt, form: Posted) -> Draft:
    given = responses(form, attempt.parts)
    return validated(Draft, responses=given, version=form.get("draft_version"))


async def _save(database: Database, caller: Caller, attempt_id: int, draft: Draft) -> int:
    return await database.write(
        answering.save_draft, caller, attempt_id, draft.responses, draft.version
    )


async def _keeping_draft(
    request: Request,
    caller: Caller,
    database: Database,
    attempt_id: int,
    trail: _Trail,
    form: Posted,
    step: Callable[[], Awaitable[object]],
) -> Response:
    """Takes a step other than answering, once what is in the boxes is saved."""
    draft = _draft(await _own(database, caller, attempt_id), form)
    try:
        await _save(database, caller, attempt_id, draft)
    except _REFUSALS as error:
        if filled(typed := draft.responses):
            return await _not_taken(request, caller, database, attempt_id, trail, typed, error)
    await step()
    return see_other(request, trail.to("attempts", attempt_id))


@router.post("/courses/{course_id}/next")
async def next_attempt(
    request: Request, caller: SignedIn, database: Store, course_id: str, trail: Trail
) -> Response:
    asked = await asking.next_attempt(database, caller, course_id, bool(trail.ahead), trail.topic)
    if asked.attempt is None:
        notice = "There is nothing to practise there just now." if trail.ahead else ""
        return see_other(request, url("courses", course_id), notice)
    return await _go_to(request, caller, database, asked.attempt, trail)


@router.get("/attempts/{id}")
async def show(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail
) -> Response:
    context = await database.peek(_context, caller, id, trail)
    return await page(request, "attempt.html", **await _with_offer(database, caller, context))


async def _with_offer(
    database: Database, caller: Caller, context: dict[str, Any]
) -> dict[str, Any]:
    attempt = context["attempt"]
    if context["mine"] and attempt.first_of and not (attempt.result or attempt.saw_example):
        with suppress(Conflict):  # a quiz has taken the item
            context["example_offered"] = await examples.may_ask(database, caller, attempt.id)
    return context


@router.get("/attempts/{id}/notebook")
async def lab_notebook(caller: SignedIn, database: Store, id: Id) -> Response:
    return download(*await database.read(notebook.of_attempt, caller, id))


@router.get("/attempts/{id}/files/{name:path}")
async def file(caller: SignedIn, database: Store, id: Id, name: str) -> Response:
    return download(name, await database.read(assistance.file, caller, id, name))


@router.post("/attempts/{id}/answer")
async def answer(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail, form: Fields
) -> Response:
    attempt = await _own(database, caller, id)
    sent = _draft(attempt, form)
    try:
        result = await answering.answer(database, caller, id, sent.responses, sent.version)
    except _REFUSALS as error:
        return await _not_taken(request, caller, database, id, trail, sent.responses, error)
    if result.status != "invalid":
        answered = attempt.model_copy(update={"result": result, "draft": None})
        return await _go_to(request, caller, database, answered, trail)
    context = await database.read(_context, caller, id, trail)
    if context["responses"] != sent.responses:  # it was not saved over a newer draft
        context |= {"responses": sent.responses, "draft_version": sent.version}
    context = await _with_offer(database, caller, context)
    return await page(request, "attempt.html", invalid=result.parts, **context)


@router.post("/attempts/{id}/draft")
async def save_draft(caller: SignedIn, database: Store, id: Id, form: Fields) -> Response:
    version = await _save(database, caller, id, _draft(await _own(database, caller, id), form))
    return Response(status_code=204, headers={"Draft-Version": str(version)})


@router.post("/attempts/{id}/hints/{number}")
async def take_hint(
    request: Request,
    caller: SignedIn,
    database: Store,
    id: Id,
    number: Id,
    trail: Trail,
    form: Fields,
) -> Response:
    hint = partial(database.write, assistance.hint, caller, id, number)
    return await _keeping_draft(request, caller, database, id, trail, form, hint)


@router.post("/attempts/{id}/give-up")
async def give_up(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail, form: Fields
) -> Response:
    step = partial(database.write, answering.give_up, caller, id)
    return await _keeping_draft(request, caller, database, id, trail, form, step)


@router.post("/attempts/{id}/example")
async def take_example(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail, form: Fields
) -> Response:
    step = partial(examples.take, database, caller, id)
    return await _keeping_draft(request, caller, database, id, trail, form, step)


@router.post("/attempts/{id}/marks")
async def mark(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail, form: Fields
) -> Response:
    result = (await _own(database, caller, id)).result
    await database.write(answering.mark, caller, id, marks(form, result))
    return see_other(request, trail.to("attempts", id))


@router.post("/attempts/{id}/another")
async def another(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail
) -> Response:
    opened = await asking.another(database, caller, id)
    return see_other(request, trail.to("attempts", opened.id))


@router.post("/attempts/{id}/report")
async def report(
    request: Request, caller: SignedIn, database: Store, id: Id, trail: Trail, form: Fields
) -> Response:
    complaint = validated(Complaint, message=form.get("message", "").strip())
    await database.write(assistance.report_problem, caller, id, complaint.message)
    return see_other(request, trail.to("attempts", id), "Thank you. The instructors will see it.")
