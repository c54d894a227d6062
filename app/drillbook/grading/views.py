"""All that a learner may know of an answer before giving it.

Each view is built up from a key, never stripped down from one. The HTTP client imports this
module, so it needs only pydantic.
"""

from typing import TYPE_CHECKING, Literal, Protocol

from pydantic import BaseModel, ConfigDict

from drillbook.grading.add_ons import add_ons, tagged_union
from drillbook.grading.result import Response


class FormFields(Protocol):
    """The fields of a posted form."""

    def get(self, key: str, default: str, /) -> str: ...

    def getlist(self, key: str, /) -> list[str]: ...


class View(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str = "answer"  # the part's
    prompt: str = ""  # Markdown: the part's own question
    type: str

    def from_form(self, fields: FormFields, name: str) -> Response:
        """The response in the fields that this type's template wrote under `name`."""
        return fields.get(name, "")


class Label(BaseModel):
    """Something to pick or place. The id only tells where it is shown."""

    model_config = ConfigDict(frozen=True)

    id: str
    text: str  # Markdown


NumberForm = Literal[
    "plain", "scientific", "lowest-terms", "simplified", "single-fraction", "expanded", "factored"
]
UpTo = Literal["scale", "sign", "span"]


class NumberView(View):
    type: Literal["number"] = "number"
    asked: str = ""  # the sentence that asks, by which a response with several values is read
    unit: str = ""
    ask_unit: bool = False  # the unit is not shown, and must be typed
    form: NumberForm | None = None
    decimals: int | None = None
    significant: int | None = None
    complex: bool = False


class IntegerView(View):
    type: Literal["integer"] = "integer"
    asked: str = ""
    unit: str = ""
    form: NumberForm | None = None


class ArrayView(View):
    type: Literal["array"] = "array"
    asked: str = ""
    ordered: bool = True
    shape: list[int] | None = None  # None for a set or a basis, whose size is part of the answer
    of_rows: bool = False  # whether it is a matrix, or a set of rows, rather than one list
    up_to: UpTo | None = None
    columns: int | None = None  # of a basis: the entries in each vector
    prefix: str = ""  # of entries that are names, such as x0 and x4
    decimals: int | None = None
    significant: int | None = None
    complex: bool = False


class ExpressionView(View):
    type: Literal["expression"] = "expression"
    variables: dict[str, str] = {}  # name -> domain, such as "positive" or "matrix(n, d)"
    define: dict[str, str] = {}  # further names -> the formulas that they stand for
    forbid: list[str] = []
    form: str = "any"  # of the result, such as "simplified"
    max_length: int | None = None  # of the result, in numbers, names and functions
    up_to: Literal["constant", "scale"] | None = None
    complex: bool = False  # whether `i` and `j` are the imaginary unit
    shape: list[str] | None = None  # of the result: `[]` for a number, `["d"]` for a vector


class ConditionView(View):
    type: Literal["condition"] = "condition"
    variables: dict[str, str] = {}
    form: Literal["any", "solved"] = "any"


class StepsView(View):
    type: Literal["steps"] = "steps"
    variables: dict[str, str] = {}
    define: dict[str, str] = {}
    forbid: list[str] = []
    form: str = "any"  # of the result, such as "simplified"
    max_length: int | None = None  # of the result, in numbers, names and functions
    start: str | None = None  # LaTeX: the question's starting line
    solve_for: str | None = None
    working: Literal["required", "optional"] = "optional"


class ChoiceView(View):
    """The response is an id, or a list of ids."""

    type: Literal["choice"] = "choice"
    options: list[Label]
    multiple: bool = False

    def from_form(self, fields: FormFields, name: str) -> Response:
        return [*fields.getlist(name)] if self.multiple else fields.get(name, "")


class OrderView(View):
    """The response is a list of ids. Some of the steps may not belong in it."""

    type: Literal["order"] = "order"
    steps: list[Label]

    def from_form(self, fields: FormFields, name: str) -> Response:
        """The field `NAME.STEP` holds that step's place."""
        places = {step.id: fields.get(f"{name}.{step.id}", "") for step in self.steps}
        # Ordering by length first sorts numerals as numbers.
        return [*sorted(filter(places.get, places), key=lambda id: (len(places[id]), places[id]))]


class MatchView(View):
    """The response maps each left id to a right id. A right side may be used again."""

    type: Literal["match"] = "match"
    left: list[Label]
    right: list[Label]

    def from_form(self, fields: FormFields, name: str) -> Response:
        """The field `NAME.LEFT` holds the right side that was chosen."""
        return {left.id: to for left in self.left if (to := fields.get(f"{name}.{left.id}", ""))}


class TextView(View):
    type: Literal["text"] = "text"


class RubricView(View):
    """The response is free text; the key points come back with the pending grade."""

    type: Literal["rubric"] = "rubric"


if TYPE_CHECKING:
    PublicView = View
else:

    def __getattr__(name):
        """`PublicView`, a view of any type, is made on first use: add-ons import this module."""
        if name != "PublicView":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        own = [view for view in View.__subclasses__() if view.__module__ == __name__]
        globals()[name] = tagged_union([*own, *(added.view for added in add_ons())])
        return globals()[name]
