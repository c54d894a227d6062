"""What a learner is told of a saved answer, and what it scores once the paper has ended.

Practice asks for more digits only when the rounded value is right. A quiz answer can be changed
freely, so that would let anyone find the key by trial: here every remark rests on what is public.
"""

from drillbook.content import Graded, Item, Variant, combine
from drillbook.content.variants.scoring import grade_parts
from drillbook.contracts import quizzes as wire
from drillbook.contracts.study import Attempt, Responses
from drillbook.errors import BadInput
from drillbook.grading import Grade
from drillbook.grading.base import paragraphs

_BLANK = Grade(status="incorrect", feedback="This was not answered.")
_UNREADABLE = "This could not be marked, so it scores nothing."


def check_shapes(variant: Variant, responses: Responses) -> None:
    """Anything that a form can send is kept, readable or not. Marks for one's own text are not."""
    for part in variant.parts:
        response = responses.get(part.id)
        if response is not None and not isinstance(response, part.key.sent_as):
            raise BadInput(f"That is not a response to the {part.key.type} part {part.id!r}.")


def checked(
    attempt: Attempt, variant: Variant, given: Responses, points: float
) -> wire.PaperQuestion:
    problems, cautions = {}, {}
    for part in variant.parts:
        if part.id in given:
            if problem := part.key.problem(given[part.id]):
                problems[part.id] = problem
            elif caution := part.key.caution(given[part.id]):
                cautions[part.id] = caution
    answered = len(given) == len(variant.parts)
    return wire.PaperQuestion(
        attempt=attempt, points=points, answered=answered, problems=problems, cautions=cautions
    )


def final_grade(item: Item, variant: Variant, responses: Responses) -> Graded:
    """A part that is blank or unreadable scores nothing, and costs the other parts nothing."""
    grades = grade_parts(item, variant, responses, final=True)
    for id, grade in grades.items():
        if id not in responses:
            grades[id] = _BLANK
        elif grade.status == "invalid":
            grades[id] = Grade(status="incorrect", feedback=paragraphs(_UNREADABLE, grade.feedback))
    return combine(variant, grades)
