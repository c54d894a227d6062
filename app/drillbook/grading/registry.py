"""The answer types: Drillbook's own, then those of add-ons."""

from typing import TYPE_CHECKING

from drillbook.errors import BadInput
from drillbook.grading import views
from drillbook.grading.add_ons import AnswerType, add_ons, tagged_union
from drillbook.grading.base import Key, Spec
from drillbook.grading.result import Reading
from drillbook.grading.types.array import ArrayKey, ArraySpec
from drillbook.grading.types.choice import ChoiceKey, ChoiceSpec
from drillbook.grading.types.condition import ConditionKey, ConditionSpec
from drillbook.grading.types.expression import ExpressionKey, ExpressionSpec
from drillbook.grading.types.integer import IntegerKey, IntegerSpec
from drillbook.grading.types.match import MatchKey, MatchSpec
from drillbook.grading.types.number import NumberKey, NumberSpec
from drillbook.grading.types.order import OrderKey, OrderSpec
from drillbook.grading.types.rubric import RubricKey, RubricSpec
from drillbook.grading.types.steps import StepsKey, StepsSpec
from drillbook.grading.types.text import TextKey, TextSpec

TYPES = (
    AnswerType(NumberSpec, NumberKey, views.NumberView),
    AnswerType(IntegerSpec, IntegerKey, views.IntegerView),
    AnswerType(ArraySpec, ArrayKey, views.ArrayView),
    AnswerType(ExpressionSpec, ExpressionKey, views.ExpressionView),
    AnswerType(StepsSpec, StepsKey, views.StepsView),
    AnswerType(ConditionSpec, ConditionKey, views.ConditionView),
    AnswerType(ChoiceSpec, ChoiceKey, views.ChoiceView),
    AnswerType(OrderSpec, OrderKey, views.OrderView),
    AnswerType(MatchSpec, MatchKey, views.MatchView),
    AnswerType(TextSpec, TextKey, views.TextView),
    AnswerType(RubricSpec, RubricKey, views.RubricView),
    *add_ons(),
)

if TYPE_CHECKING:
    AnswerSpec = Spec
    AnswerKey = Key
else:
    AnswerSpec = tagged_union(each.spec for each in TYPES)
    AnswerKey = tagged_union(each.key for each in TYPES)

_KEYS: dict[type[views.View], type[Key]] = {each.view: each.key for each in TYPES}


def preview(view: views.View, text: str) -> Reading:
    """How typed text would be read. It is given no key, so it can give nothing away."""
    try:
        return _KEYS[type(view)].preview(view, text)
    except BadInput as error:
        return Reading(problem=str(error))


def readings(view: views.View, text: str) -> list[Reading]:
    """How each line is read, for a type that reads line by line; else the whole text."""
    by_line = _KEYS[type(view)].preview_lines(view, text)
    return [preview(view, text)] if by_line is None else by_line
