"""Grades all the parts of a variant together, with follow-through credit after a wrong part."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from drillbook.content.schema.item import Item
from drillbook.content.variants.evaluation import DrawBudget, Evaluation
from drillbook.content.variants.functions import library
from drillbook.content.variants.program import CompiledPart, program_of
from drillbook.content.variants.variant import Variant
from drillbook.errors import BadInput
from drillbook.grading import Context, Grade, Key, Response, Status, status_of
from drillbook.grading.base import paragraphs
from drillbook.grading.tolerance import MORE_DIGITS
from drillbook.maths import Scope

_MISSING = Grade(status="invalid", feedback="Answer this part too.")
_FOLLOWED = "This follows from your earlier answer, so that slip is not counted again here."
_AS_GIVEN = "This follows from your earlier answer as you gave it."


class Graded(NamedTuple):
    status: Status
    score: float
    parts: dict[str, Grade]


def grade_variant(item: Item, variant: Variant, responses: Mapping[str, Response]) -> Graded:
    """Grade the responses, by part id. `item` is the revision that the variant was drawn from.

    If any part is invalid or missing, the result holds those parts alone, so that nothing is
    revealed of the others.
    """
    grades = grade_parts(item, variant, responses)
    if len(grades) == 1:
        (grade,) = grades.values()
        return Graded(grade.status, grade.score, grades)
    return combine(variant, _without_hints(variant, responses, grades))


def _without_hints(
    variant: Variant, responses: Mapping[str, Response], grades: dict[str, Grade]
) -> dict[str, Grade]:
    """Keeps the request for more digits from telling, for free, that one part is right so far.

    It waits until every part can be read, and then goes to every part that has few digits.
    """
    asked = {id for id, grade in grades.items() if grade.feedback == MORE_DIGITS}
    if not asked:
        return grades
    invalid = {id: grade for id, grade in grades.items() if grade.status == "invalid"}
    if unread := {id: grade for id, grade in invalid.items() if id not in asked}:
        return unread
    return {
        part.id: Grade(status="invalid", feedback=MORE_DIGITS, read_as=grades[part.id].read_as)
        for part in variant.parts
        if part.id in asked or part.key.caution(responses[part.id])
    }


def grade_parts(
    item: Item, variant: Variant, responses: Mapping[str, Response], *, final: bool = False
) -> dict[str, Grade]:
    """Every part's own grade, whether or not another is invalid. `final`: no retry is possible."""
    grades = dict.fromkeys((part.id for part in variant.parts), _MISSING)
    for part in variant.parts:
        if (given := responses.get(part.id)) is not None:
            explain = partial(_explain, item, variant, part.id, given)
            grades[part.id] = part.key.grade(given, final=final, explain=explain)
    if len(grades) == 1:
        return grades
    for question in program_of(item).questions:
        if question.follows and question.id in responses and grades[question.id].score < 1:
            grades[question.id] = _follow_through(item, variant, question, responses, grades, final)
    return grades


def _explain(item: Item, variant: Variant, part_id: str, response: Response) -> str:
    program, keys = program_of(item), {part.id: part.key for part in variant.parts}
    earlier = {id: value for id, key in keys.items() if (value := key.expected()) is not None}
    scope = Scope({**earlier, **variant.params}, library().built_in)
    spec = next(part.spec for part in program.questions if part.id == part_id)
    return spec.explain(Context(scope, definitions=program.definitions), keys[part_id], response)


def combine(variant: Variant, grades: dict[str, Grade]) -> Graded:
    """The result that the grades of all the parts add up to, by their weights."""
    if invalid := {name: grade for name, grade in grades.items() if grade.status == "invalid"}:
        return Graded("invalid", 0.0, invalid)
    if any(grade.status == "pending" for grade in grades.values()):
        return Graded("pending", 0.0, grades)
    earned = sum(part.weight * grades[part.id].score for part in variant.parts)
    score = earned / sum(part.weight for part in variant.parts)
    return Graded(status_of(score), score, grades)


def _follow_through(
    item: Item,
    variant: Variant,
    question: CompiledPart,
    responses: Mapping[str, Response],
    grades: Mapping[str, Grade],
    final: bool,
) -> Grade:
    """The part's grade on the learner's own earlier values, where that is fair and no worse."""
    plain, keys = grades[question.id], {part.id: part.key for part in variant.parts}
    values = {name: key.expected() for name, key in keys.items() if name not in variant.params}
    slips = []
    for name in question.follows:
        response, key = responses.get(name), keys[name]
        values[name] = key.value_of(response)
        if values[name] is None or grades[name].status == "invalid":
            return plain
        if key.grade(response).status != "correct":
            if key.is_empty_guess(response):
                return plain
            slips.append(response)
    known = variant.params | {name: value for name, value in values.items() if value is not None}
    try:
        own = Evaluation(item, program_of(item), known, variant.seed, DrawBudget()).key(question)
    except BadInput:
        return plain
    true = keys[question.id]
    if own.public() != true.public() or (slips and _is_free(own, true, slips)):
        return plain
    followed = own.graded_like(true).grade(responses[question.id], final=final)
    if followed.score > plain.score:
        feedback = paragraphs(_FOLLOWED if slips else _AS_GIVEN, followed.feedback)
        return followed.model_copy(update={"feedback": feedback})
    # A request for more digits, or a trap, applies on the learner's own numbers too.
    unexplained = plain.status == "incorrect" and not plain.misconception
    if unexplained and (followed.status == "invalid" or followed.misconception):
        return followed
    return plain


def _is_free(own: Key, true: Key, slips: list[Response]) -> bool:
    """Whether the slips leave a later part that can be answered without its method."""
    if own.flaw():
        return True
    if own.expected() is None:
        return False

    def accepts(key: Key, responses: list[Response]) -> bool:
        return any(key.grade(response).status == "correct" for response in responses)

    trivial: list[Response] = ["0", "1"]
    if accepts(true, trivial):
        return False
    return true.degenerate(own.reference()) or accepts(own, trivial + slips)
