"""`satisfies`: any response that has all of the author's properties is right.

Each answer type says what one comparison means for its own kind of value.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Annotated, Self, TypeVar

from pydantic import Field

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Explained, Expr
from drillbook.grading.result import Grade
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import Node
from drillbook.maths.syntax.vocabulary import Vocabulary

RESPONSE = "response"
"""The name by which a property speaks of the learner's answer."""
MAX_PROPERTIES = 20
MAX_LENGTH = 1_000  # characters in one property

_UNMET = "That does not have all the properties that the question asks for."


class Property(Explained):
    """Something that must be true of `response`. Its feedback is for a response that lacks it."""

    that: Expr = Field(max_length=MAX_LENGTH)

    def filled(self, context: Context) -> Self:
        """This property as a key stores it."""
        return self.model_copy(update={"feedback": context.fill(self.feedback)})


Properties = Annotated[tuple[Property, ...], Field(max_length=MAX_PROPERTIES)]
P = TypeVar("P", bound=Property)


@lru_cache(maxsize=1024)
def tree_of(that: str) -> Node:
    return parse(that, Vocabulary(author=True))


def is_true(tree: Node, test: Callable[[Node], bool]) -> bool:
    """Follow `and`, `or`, `not` and chains of comparisons down to single ones, for `test`."""
    if tree.op in ("and", "&"):
        return all(is_true(each, test) for each in tree.args)
    if tree.op in ("or", "|"):
        return any(is_true(each, test) for each in tree.args)
    if tree.op == "not":
        return not is_true(tree.args[0], test)
    if tree.op == "compare":
        signs = enumerate(tree.text.split(","))
        return all(test(Node("compare", tree.args[n : n + 2], sign)) for n, sign in signs)
    return test(tree)


def first_unmet(properties: Iterable[P], holds: Callable[[P], bool]) -> P | None:
    """A property that cannot be worked out for a response is unmet: `invalid` would be a hint."""
    for each in properties:
        try:
            if not holds(each):
                return each
        except BadInput:
            return each
    return None


def check_example(properties: Iterable[P], holds: Callable[[P], bool]) -> None:
    """Raises BadInput unless the author's own `value` has every property."""
    for each in properties:
        try:
            met = holds(each)
        except BadInput as error:
            raise BadInput(f"`{each.that}` cannot be worked out: {error}") from None
        if not met:
            raise BadInput(f"`value` must be a right answer, but `{each.that}` is false of it.")


def grade_of(unmet: Property | None, read_as: str | None) -> Grade:
    if unmet is None:
        return Grade(status="correct", score=1.0, read_as=read_as)
    return Grade(
        status="incorrect",
        feedback=unmet.feedback or ("" if unmet.misconception else _UNMET),
        misconception=unmet.misconception,
        read_as=read_as,
    )
