"""Grading with no item and no database: the request carries its own answer spec."""

import json
from functools import lru_cache

from pydantic import TypeAdapter, ValidationError

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context, Key, Spec
from drillbook.grading.registry import AnswerSpec
from drillbook.grading.result import Grade, GradeError, Response
from drillbook.maths import ARRAY_FUNCTIONS, Scope

MAX_SPEC = 100_000  # characters of JSON
MAX_LINE = 1_000_000

_SPECS: TypeAdapter[AnswerSpec] = TypeAdapter(AnswerSpec)
_CONTEXT = Context(Scope({}, ARRAY_FUNCTIONS))


def grade_spec(spec: Spec | object, response: Response) -> Grade:
    """Grade a response against a spec, parsed or as JSON values. A bad spec raises BadInput."""
    try:
        written = spec.model_dump_json() if isinstance(spec, Spec) else json.dumps(spec)
    except (TypeError, ValueError, RecursionError):
        raise BadInput("answer: this must be plain JSON, nested a few levels at most") from None
    if len(written) > MAX_SPEC:
        raise TooLarge(f"answer: the limit is {MAX_SPEC:,} characters")
    return _key(written).grade(response)


def grade_request(request: object) -> Grade | GradeError:
    """Grade `{"answer", "response"}`. Other keys are the caller's own, and are ignored."""
    if not isinstance(request, dict) or "answer" not in request or "response" not in request:
        return GradeError(feedback="A request is an object with `answer` and `response`.")
    try:
        return grade_spec(request["answer"], request["response"])
    except BadInput as error:
        return GradeError(feedback=str(error))


def grade_line(line: str) -> Grade | GradeError:
    """Grade one line of JSON Lines."""
    if len(line) > MAX_LINE:
        return GradeError(feedback=f"The line is too long: the limit is {MAX_LINE:,} characters.")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError) as error:
        why = (
            f"{error.msg}, column {error.colno}"
            if isinstance(error, json.JSONDecodeError)
            else ("too many digits or levels")
        )
        return GradeError(feedback=f"Each line must be one JSON request, in UTF-8 ({why}).")
    return grade_request(request)


@lru_cache(maxsize=512)
def _key(written: str) -> Key:
    try:
        spec = _SPECS.validate_json(written)
    except ValidationError as error:
        raise BadInput(_explain(error)) from None
    try:
        return spec.resolve(_CONTEXT)
    except BadInput as error:
        raise BadInput(f"answer: {error}") from None


def _explain(error: ValidationError) -> str:
    """The first fault, with its path. Those after it are often only its echoes."""
    fault = error.errors(include_url=False)[0]
    context = fault.get("ctx", {})
    message = {
        "missing": "this key is required",
        "extra_forbidden": "unknown key",
        "union_tag_not_found": "give its `type`",
        "union_tag_invalid": f"`type` must be one of {context.get('expected_tags')}",
        "value_error": str(context.get("error")),
    }.get(fault["type"], fault["msg"])
    # The path starts with the type's tag, which is not a key that the caller wrote.
    return f"{'.'.join(['answer', *map(str, fault['loc'][1:])])}: {message}"
