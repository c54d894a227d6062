"""Grading with no item and no database: the request carries its own answer spec."""

import json
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import Any

from pydantic import TypeAdapter, ValidationError

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context, Key, Spec
from drillbook.grading.registry import AnswerSpec
from drillbook.grading.result import Grade, Response
from drillbook.maths import ARRAY_FUNCTIONS, Scope, Value
from drillbook.maths.numeric.solvers import check_time, time_limit

MAX_SPEC = 100_000  # characters of JSON
MAX_HANDLED = 5_000_000  # numbers that functions take or give

_SPECS: TypeAdapter[AnswerSpec] = TypeAdapter(AnswerSpec)


class _Metered(Mapping[str, Callable[..., Value]]):
    """The array functions, with one allowance for all of a spec's expressions, traps included."""

    def __init__(self) -> None:
        self._handled = 0

    def __getitem__(self, name: str) -> Callable[..., Value]:
        return partial(self._call, ARRAY_FUNCTIONS[name])

    def __iter__(self) -> Iterator[str]:
        return iter(ARRAY_FUNCTIONS)

    def __len__(self) -> int:
        return len(ARRAY_FUNCTIONS)

    def _call(self, function: Callable[..., Value], /, *args: Any, **options: Any) -> Value:
        check_time()
        result = function(*args, **options)
        self._handled += sum(getattr(value, "size", 1) for value in (*args, result))
        if self._handled > MAX_HANDLED:
            raise TooLarge(f"an answer's functions may handle {MAX_HANDLED:,} numbers in all")
        return result


def _context() -> Context:
    return Context(Scope({}, _Metered()))


def grade_spec(spec: Spec | object, response: Response, *, final: bool = False) -> Grade:
    """Grade a response against a spec, parsed or as JSON values. A bad spec raises BadInput."""
    parsed, key = _resolved(as_json(spec, "answer"))
    return key.grade(
        response, final=final, explain=lambda: parsed.explain(_context(), key, response)
    )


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
        with time_limit():
            return spec, spec.resolve(_context())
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
