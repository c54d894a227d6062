"""What a learner is told of a saved answer, and what it scores once the paper has ended.

Practice asks for more digits only when the rounded value is right. A quiz answer can be changed
freely, so that would let anyone find the key by trial: here every remark rests on what is public.
"""

import json

from drillbook.content import Graded, Item, Variant, combine
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts import quizzes as wire
from drillbook.contracts.study import Attempt, Responses
from drillbook.errors import BadInput
from drillbook.grading import Grade, Key, Response, preview
from drillbook.grading.base import paragraphs
from drillbook.maths import read_array, read_number

_TYPED_MATHS = ("number", "array", "expression", "steps")
_MAYBE_ROUNDED = "If this is rounded, give at least three significant digits."
_BLANK = Grade(status="incorrect", feedback="This was not answered.")
_UNREADABLE = "This could not be marked, so it scores nothing."


def filled(responses: Responses) -> Responses:
    """Without the parts that were left empty."""
    return {
        part: response
        for part, response in responses.items()
        if (response.strip() if isinstance(response, str) else response not in (None, [], {}))
    }


def check_shapes(variant: Variant, responses: Responses) -> None:
    """Anything that a form can send is kept, readable or not. Marks for one's own text are not."""
    for part in variant.parts:
        shapes: tuple[type, ...] = {
            "rubric": (str,),
            "choice": (str, list),
            "order": (str, list),
            "match": (dict,),
        }.get(part.key.type, (object,))
        response = responses.get(part.id)
        if response is not None and not isinstance(response, shapes):
            raise BadInput(f"That is not a response to the {part.key.type} part {part.id!r}.")


def checked(attempt: Attempt, variant: Variant, saved: Responses) -> wire.Question:
    given = filled(saved)
    problems, cautions = {}, {}
    for part in variant.parts:
        if part.id in given:
            response = given[part.id]
            text = response if isinstance(response, str) else json.dumps(response)
            if problem := _problem(part.key, response, text):
                problems[part.id] = problem
            elif _is_short(part.key.type, text):
                cautions[part.id] = _MAYBE_ROUNDED
    answered = len(given) == len(variant.parts)
    return wire.Question(attempt=attempt, answered=answered, problems=problems, cautions=cautions)


def _problem(key: Key, response: Response, text: str) -> str | None:
    view = key.public()
    if view.type in _TYPED_MATHS:
        return preview(view, text).problem
    grade = key.grade(response)
    return grade.feedback if grade.status == "invalid" else None


def _is_short(type: str, text: str) -> bool:
    """Whether a numeral has so few digits that it may have been rounded too far."""
    try:
        if type == "number":
            number = read_number(text)
            numerals = [(number.value, number.digits)]
        elif type == "array":
            array = read_array(text)
            numerals = list(zip(array.value.ravel().tolist(), array.digits, strict=True))
        else:
            return False
    except BadInput:  # it is readable only with its unit
        return True
    return any(digits == 2 or (digits == 1 and value % 1) for value, digits in numerals)


def final_grade(item: Item, variant: Variant, responses: Responses) -> Graded:
    """A part that is blank or unreadable scores nothing, and costs the other parts nothing."""
    grades = grade_parts(item, variant, responses)
    for id, grade in grades.items():
        if id not in responses:
            grades[id] = _BLANK
        elif grade.status == "invalid":
            grades[id] = Grade(status="incorrect", feedback=paragraphs(_UNREADABLE, grade.feedback))
    return combine(variant, grades)
