"""Grades one request, with no database. A worker process or the `grade` command calls it."""

import json
import time
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError

from drillbook.contracts import grading as wire
from drillbook.contracts.problem import described
from drillbook.errors import BadInput
from drillbook.grading import Grade, grade_spec

if TYPE_CHECKING:
    from drillbook.content import Course

MAX_LINE = 1_000_000


class BankJob(NamedTuple):
    """A request for a bank item, with what was read for it from the database."""

    request: wire.ItemRequest
    course: "Course"
    revision: int
    source: str


Job = wire.SpecRequest | wire.PartsRequest | BankJob


def grade(job: Job) -> wire.SpecGrade | wire.ItemResult:
    """Raises BadInput if the request is at fault."""
    if isinstance(job, wire.SpecRequest) and not job.params:
        found = grade_spec(job.answer, job.response, final=job.final)
        if job.final and found.status == "invalid":
            found = Grade(status="incorrect", feedback=found.feedback)
        return wire.SpecGrade(**vars(found), id=job.id)

    from drillbook.authoring.grading_api import items  # slow to import, and often not needed

    if isinstance(job, BankJob):
        result = items.grade_bank_item(job.course, job.source, job.request)
        return wire.ItemResult(**vars(result), id=job.request.id, revision=job.revision)
    if isinstance(job, wire.PartsRequest):
        return wire.ItemResult(**vars(items.grade_parts_given(job)), id=job.id)
    return wire.SpecGrade(**vars(items.grade_with_params(job)), id=job.id)


def parse(request: object) -> wire.SpecRequest | wire.PartsRequest | wire.ItemRequest:
    """A request in a batch or a line. One with its own answers may hold the caller's own keys."""
    if not isinstance(request, dict):
        raise BadInput("A request is an object with `answer` and `response`.")
    kind = wire.kind_of(request)
    if kind is not wire.ItemRequest:
        request = {key: value for key, value in request.items() if key in kind.model_fields}
    try:
        return kind.model_validate(request)
    except ValidationError as error:
        raise BadInput(described(error.errors())) from None


def refusal(request: object, reason: object) -> wire.Refusal:
    """The error that takes the place of this request's result."""
    if isinstance(request, BankJob):
        return wire.Refusal(feedback=str(reason), id=request.request.id)
    given = request.get("id") if isinstance(request, dict) else None
    return wire.Refusal(feedback=str(reason), id=given)


def grade_request(request: Any) -> wire.Outcome:
    """Grades a JSON value or a `BankJob`. A bad one gets an error, and a `Refusal` stays one."""
    if isinstance(request, wire.Refusal):
        return request
    try:
        job = request if isinstance(request, BankJob) else parse(request)
        if isinstance(job, wire.ItemRequest):
            raise BadInput("A bank item needs a server. Here, give `answer` or `parts`.")
        return grade(job)
    except BadInput as error:
        return refusal(request, error)


def grade_for(seconds: float, requests: list[Any]) -> tuple[list[wire.Outcome], float]:
    """Grades from the first request on, until that much processor time is used. Gives the time."""
    began, outcomes = time.process_time(), []
    for request in requests:
        outcomes.append(grade_request(request))
        if (used := time.process_time() - began) > seconds:
            break
    return outcomes, used


def grade_line(line: str) -> wire.Outcome:
    """Grades one line of JSON Lines."""
    if len(line) > MAX_LINE:
        return wire.Refusal(feedback=f"The line is too long: the limit is {MAX_LINE:,} characters.")
    try:
        request = json.loads(line)
    except json.JSONDecodeError as error:
        why = f"{error.msg}, column {error.colno}"
    except (ValueError, RecursionError):
        why = "too many digits or levels"
    else:
        return grade_request(request)
    return wire.Refusal(feedback=f"Each line must be one JSON request, in UTF-8 ({why}).")
