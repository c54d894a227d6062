"""The answer types, gathered. A new type is listed here, and its view in `views`."""

from typing import Annotated

from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.result import Reading
from drillbook.grading.types import expression, steps
from drillbook.grading.types.array import ArrayKey, ArraySpec, read_entries
from drillbook.grading.types.choice import ChoiceKey, ChoiceSpec
from drillbook.grading.types.integer import IntegerKey, IntegerSpec
from drillbook.grading.types.match import MatchKey, MatchSpec
from drillbook.grading.types.number import NumberKey, NumberSpec, read_quantity
from drillbook.grading.types.order import OrderKey, OrderSpec
from drillbook.grading.types.rubric import RubricKey, RubricSpec
from drillbook.grading.types.text import TextKey, TextSpec
from drillbook.grading.views import PublicView

AnswerSpec = Annotated[
    NumberSpec
    | IntegerSpec
    | ArraySpec
    | expression.ExpressionSpec
    | steps.StepsSpec
    | ChoiceSpec
    | OrderSpec
    | MatchSpec
    | TextSpec
    | RubricSpec,
    Field(discriminator="type"),
]
AnswerKey = Annotated[
    NumberKey
    | IntegerKey
    | ArrayKey
    | expression.ExpressionKey
    | steps.StepsKey
    | ChoiceKey
    | OrderKey
    | MatchKey
    | TextKey
    | RubricKey,
    Field(discriminator="type"),
]


def preview(view: PublicView, text: str) -> Reading:
    """How typed maths would be read. It is given no key, so it can give nothing away."""
    try:
        if view.type == "number" or view.type == "integer":
            return Reading(read_as=read_quantity(text, view.unit).read_as)
        if view.type == "array":
            return Reading(read_as=read_entries(text, view).read_as)
        if view.type == "expression":
            return Reading(read_as=expression.read_as(view, text))
        if view.type == "steps":
            return Reading(read_as=steps.read_as(view, text))
    except BadInput as error:
        return Reading(problem=str(error))
    return Reading()


def readings(view: PublicView, text: str) -> list[Reading]:
    """How each line of a derivation is read; for any other type, the whole text."""
    return steps.line_readings(view, text) if view.type == "steps" else [preview(view, text)]
