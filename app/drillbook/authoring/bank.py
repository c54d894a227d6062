"""Rendering and grading for other programs. Bank items are for their instructors alone."""

import asyncio
from typing import Any, TypeGuard

from pydantic import JsonValue, ValidationError

from drillbook.accounts import Caller, access
from drillbook.attempts.answering import check_parts
from drillbook.attempts.views import explained, invalid_result, public_parts
from drillbook.content import Course, Item, Variant, draw, grade_variant
from drillbook.contracts import grading as wire
from drillbook.contracts.problem import described
from drillbook.contracts.study import Result
from drillbook.errors import BadInput, DrillbookError
from drillbook.grading import grade_request, grade_spec
from drillbook.grading.result import Grade, GradeError
from drillbook.markup import render as html
from drillbook.store import Database, Db
from drillbook.store.catalogue import parsed, source
from drillbook.workers import in_worker

_FEW = 20
"""A batch of more is graded in another process, where it cannot hold up those who study."""


def _find(db: Db, caller: Caller, course_id: str, name: str) -> tuple[Course, str]:
    course = access.taught_course(db, caller, course_id)
    entry = course.entry(name)
    return course.course, source(db, entry.id, entry.revision)


async def render(database: Database, caller: Caller, request: wire.RenderRequest) -> wire.Rendered:
    _, text = await database.peek(_find, caller, request.course, request.item)
    variant = await asyncio.to_thread(lambda: draw(parsed(text), request.seed))
    return wire.Rendered(
        prompt=variant.prompt,
        html=html(variant.prompt),
        parts=public_parts(variant),
        data=dict(variant.data),
    )


async def grade(
    database: Database, caller: Caller, request: wire.SpecRequest | wire.ItemRequest
) -> Result | Grade:
    if isinstance(request, wire.SpecRequest):
        return await asyncio.to_thread(grade_spec, request.answer, request.response)
    course, text = await database.peek(_find, caller, request.course, request.item)
    return await asyncio.to_thread(grade_item, course, text, request.seed, request.responses)


def grade_item(course: Course, text: str, seed: int, responses: dict[str, JsonValue]) -> Result:
    item = parsed(text)
    return judged(course, item, draw(item, seed), responses)


def judged(course: Course, item: Item, variant: Variant, responses: dict[str, JsonValue]) -> Result:
    check_parts(variant, responses)
    graded = grade_variant(item, variant, responses)
    if graded.status == "invalid":
        return invalid_result(graded.parts)
    return Result(
        status=graded.status,
        score=graded.score,
        parts=explained(graded.parts, variant, responses, course),
        solution=variant.solution,
        responses=responses,
    )


async def grade_batch(database: Database, caller: Caller, batch: wire.Batch) -> wire.BatchResults:
    """One bad request gets an error in its place, and the rest go on."""
    jobs: list[Any] = batch.requests
    if any(map(_names_an_item, jobs)):
        jobs = await database.read(_jobs, caller, jobs)
    if len(jobs) <= _FEW:
        return await asyncio.to_thread(_run, jobs)
    return await in_worker(_run, jobs)


def _names_an_item(request: JsonValue) -> TypeGuard[dict[str, JsonValue]]:
    return isinstance(request, dict) and "item" in request


def _jobs(db: Db, caller: Caller, requests: list[JsonValue]) -> list[Any]:
    """For each request: the arguments of `grade_item`, an error, or the request as it came."""
    jobs: list[Any] = list(requests)
    for index, request in enumerate(requests):
        if _names_an_item(request):
            try:
                asked = _item_request(request)
                jobs[index] = (
                    *_find(db, caller, asked.course, asked.item),
                    asked.seed,
                    asked.responses,
                )
            except DrillbookError as error:
                jobs[index] = GradeError(feedback=str(error))
    return jobs


def _item_request(request: dict[str, JsonValue]) -> wire.ItemRequest:
    try:
        return wire.ItemRequest.model_validate(request)
    except ValidationError as error:
        raise BadInput(described(error.errors())) from None


def _run(jobs: list[Any]) -> wire.BatchResults:
    return wire.BatchResults.model_construct(results=[_one(job) for job in jobs])


def _one(job: Any) -> Result | Grade | GradeError:
    if isinstance(job, GradeError):
        return job
    if not isinstance(job, tuple):
        return grade_request(job)
    try:
        return grade_item(*job)
    except BadInput as error:
        return GradeError(feedback=str(error))
