"""Grading with no item and no database: the request carries its own answer spec."""

import json
from functools import lru_cache

from pydantic import TypeAdapter, ValidationError

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context, Key, Spec
from drillbook.grading.registry import AnswerSpec
from drillbook.grading.result import Grade, Response
from drillbook.maths import ARRAY_FUNCTIONS, Scope

MAX_SPEC = 100_000  # characters of JSON

_SPECS: TypeAdapter[AnswerSpec] = TypeAdapter(AnswerSpec)
_CONTEXT = Context(Scope({}, ARRAY_FUNCTIONS))


def grade_spec(spec: Spec | object, response: Response, *, final: bool = False) -> Grade:
    """Grade a response against a spec, parsed or as JSON values. A bad spec raises BadInput."""
    parsed, key = _resolved(as_json(spec, "answer"))
    return key.grade(response, final=final, explain=lambda: parsed.explain(_CONTEXT, key, response))


def as_json(spec: Spec | object, name: str) -> str:
    """The text by which a spec is cached. `name` is its key in the request."""
    try:
        written = spec.model_dump_json() if isinstance(spec, Spec) else json.dumps(spec)
    except (TypeError, ValueError, RecursionError):
        raise BadInput(f"{name}: this must be plain JSON, nested a few levels at most") from None
    if len(written) > MAX_SPEC:
        raise TooLarge(f"{name}: the limit is {MAX_SPEC:,} characters")
    return written


@lru_cache(maxsize=512)
def _resolved(written: str) -> tuple[Spec, Key]:
    try:
        spec = _SPECS.validate_json(written)
    except ValidationError as error:
        raise BadInput(first_fault(error, "answer")) from None
    try:
        return spec, spec.resolve(_CONTEXT)
    except BadInput as error:
        raise BadInput(f"answer: {error}") from None


def first_fault(error: ValidationError, *within: str) -> str:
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
    path = [*within, *map(str, fault["loc"])]
    if "answer" in path:  # the type's tag comes next, and is not a key that the caller wrote
        tag = path.index("answer") + 1
        del path[tag : tag + 1]
    return f"{'.'.join(path)}: {message}" if path else message
