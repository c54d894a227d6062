"""Grades a variant of an item: one from the bank, or one that the request itself describes."""

import json
from dataclasses import replace
from functools import lru_cache

from pydantic import JsonValue, TypeAdapter, ValidationError

from drillbook.activities.quiz_answers import final_grade
from drillbook.attempts.answering import check_parts
from drillbook.attempts.views import explained, invalid_result
from drillbook.content import Course, Item, Variant, combine, draw
from drillbook.content.schema.fields import ItemFault
from drillbook.content.schema.item import SOLE_PART
from drillbook.content.variants.drawing import rework
from drillbook.content.variants.functions import library
from drillbook.content.variants.program import program_of
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts import grading as wire
from drillbook.contracts.study import Responses, Result
from drillbook.errors import BadInput
from drillbook.grading import Grade
from drillbook.grading.base import Source
from drillbook.grading.stateless import as_json, first_fault
from drillbook.store.catalogue import parsed

_PARAMS = TypeAdapter(dict[str, Source])
_NO_COURSE = Course(id="none", title="None")


def grade_responses(
    course: Course,
    item: Item,
    variant: Variant,
    responses: Responses,
    *,
    part: str | None = None,
    final: bool = False,
) -> Result:
    """With `part`, that one alone counts, and responses to earlier parts are followed through."""
    check_parts(variant, responses if part is None else {**responses, part: None})
    grades = _grades(item, variant, responses, final)
    if part is not None and len(variant.parts) > 1:
        # The solution would give the other parts away.
        variant = replace(variant, parts=[p for p in variant.parts if p.id == part], solution="")
        grades = {part: grades[part]}
    graded = combine(variant, grades)
    if graded.status == "invalid":
        return invalid_result(graded.parts)
    return Result(
        status=graded.status,
        score=graded.score,
        parts=explained(graded.parts, variant, responses, course),
        solution=variant.solution,
        responses=responses,
    )


def _grades(item: Item, variant: Variant, responses: Responses, final: bool) -> dict[str, Grade]:
    if final:
        return final_grade(item, variant, responses).parts
    return grade_parts(item, variant, responses)


def draw_bank_item(source: str, request: wire.RenderRequest) -> tuple[Item, Variant]:
    """The request's `params` take the place of the item's own."""
    item = parsed(source)
    if request.params:
        if unknown := [name for name in request.params if name not in item.params]:
            known = ", ".join(item.params) or "none"
            raise BadInput(f"params: the item has no {unknown[0][:40]!r}. It has: {known}.")
        item = item.model_copy(update={"params": item.params | _expressions(request.params)})
    return item, draw(item, request.seed)


def grade_bank_item(course: Course, source: str, request: wire.ItemRequest) -> Result:
    item, variant = draw_bank_item(source, request)
    return grade_responses(
        course, item, variant, request.responses, part=request.part, final=request.final
    )


def grade_parts_given(request: wire.PartsRequest) -> Result:
    written = {"params": _expressions(request.params), "parts": request.parts}
    item, variant = _described(as_json(written, "parts"))
    return grade_responses(
        _NO_COURSE, item, variant, request.responses, part=request.part, final=request.final
    )


def grade_with_params(request: wire.SpecRequest) -> Grade:
    written = {"params": _expressions(request.params), "answer": request.answer}
    item, variant = _described(as_json(written, "answer"))
    return _grades(item, variant, {SOLE_PART: request.response}, request.final)[SOLE_PART]


def _expressions(params: dict[str, JsonValue]) -> dict[str, str]:
    try:
        return _PARAMS.validate_python(params)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])[:40]
        raise BadInput(f"params.{name}: give a number, a list or an expression") from None


@lru_cache(maxsize=16)
def _described(written: str) -> tuple[Item, Variant]:
    """The item that a request describes. With no seed, its options keep their order and ids."""
    required = {"id": "request", "kind": "exercise", "topic": "request", "prompt": "Request"}
    try:
        item = Item.model_validate(required | json.loads(written))
    except ValidationError as error:
        raise BadInput(first_fault(error)) from None
    try:
        # Any token may ask, so the engine and add-ons, which work out a course's keys, stay shut.
        if barred := program_of(item).calls & {*library().models, *library().random, "table"}:
            raise BadInput(f"Only a course's items can call `{min(barred)}`. Send its value.")
        return item, rework(item, {}, None)
    except ItemFault as fault:
        raise BadInput(f"{'.'.join(map(str, fault.where))}: {fault}") from None
