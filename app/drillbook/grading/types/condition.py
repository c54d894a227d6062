"""`condition`: equations, inequalities or sets that must hold at the same points as the key."""

import re
from collections.abc import Callable, Sequence
from decimal import Context as Digits
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, Literal, Self

from pydantic import Field, field_validator, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Key, Sample, Source, Spec
from drillbook.grading.formulas.answer import (
    FormulaVerdict,
    check_names,
    drawn_domain,
    space_for,
    undrawn,
)
from drillbook.grading.formulas.typed import check_allowed, read
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response
from drillbook.grading.traps import MAX_TRAPS, Trap, trap_flaw
from drillbook.grading.views import ConditionView
from drillbook.maths.algebra.binding import author_tree, bind
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space, bounds_source
from drillbook.maths.conditions.logic import Condition, Junction, lowered
from drillbook.maths.conditions.reading import read_condition
from drillbook.maths.conditions.writing import condition_latex, condition_text
from drillbook.maths.syntax.latex import name_latex, numeral_latex
from drillbook.maths.syntax.tree import MAX_TYPED, Node, quoted, texts, walk

if TYPE_CHECKING:
    from drillbook.maths.conditions.counterexamples import Coordinate, Difference

MAX_VARIABLES = 6
_NEVER = Junction(False, ())
_CHOICE = re.compile(r" (?:if|else) ")  # `A if P else B`, where parameters decide P


class ConditionSpec(Spec):
    """With `form: solved`, each comparison must have a variable on its own on one side."""

    type: Literal["condition"]
    value: Source = Field(max_length=MAX_TYPED)
    variables: dict[str, str] = Field(min_length=1, max_length=MAX_VARIABLES)
    form: Literal["any", "solved"] = "any"
    traps: list[Trap] = Field(default_factory=list, max_length=MAX_TRAPS)

    @field_validator("variables")
    @classmethod
    def _names_are_plain(cls, named: dict[str, str]) -> dict[str, str]:
        return check_names(named)

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        try:
            self.names()
        except BadInput as error:
            raise ValueError(str(error)) from None
        return self

    def mistakes(self) -> Sequence[Trap]:
        return self.traps

    def names(self) -> set[str]:
        space = space_for(undrawn(self.variables), {})
        if space.arrays:
            raise BadInput("The variables of a condition must be numbers.")
        formulas = [*filter(None, map(bounds_source, self.variables.values()))]
        trees = []
        for source in (self.value, *(trap.value for trap in self.traps)):
            pieces = _CHOICE.split(source)
            if len(pieces) % 2 == 0:
                raise BadInput("Write `A if P else B`, where parameters decide `P`.")
            formulas += pieces[1::2]
            trees += [_author_tree(each, space) for each in pieces[::2]]
        trees += [author_tree(each, space, frozenset()) for each in formulas]
        return {name for tree in trees for name in texts(tree, "name")} - space.names

    def resolve(self, context: Context) -> "ConditionKey":
        variables = {name: drawn_domain(d, context) for name, d in self.variables.items()}
        space = space_for(variables, {})

        def side(text: str) -> Node:
            return author_tree(bind(text, space, context.scope), space, frozenset())

        def bound(source: str) -> str:
            *cases, otherwise = _CHOICE.split(source)
            chosen = (a for a, p in zip(cases[::2], cases[1::2], strict=True) if context.holds(p))
            text = condition_text(_read(next(chosen, otherwise), space, side, Budget()))
            _author_condition(text, space)
            return text

        return ConditionKey(
            value=bound(self.value),
            variables=variables,
            form=self.form,
            traps=[FormulaVerdict(value=bound(t.value), **t.verdict(context)) for t in self.traps],
            remarks=self.remarks(context),
        )


class ConditionKey(Key):
    """Its conditions hold numbers in place of parameters."""

    type: Literal["condition"] = "condition"
    value: str
    variables: dict[str, str]
    form: Literal["any", "solved"] = "any"
    traps: list[FormulaVerdict] = Field(default_factory=list)

    slow: ClassVar[bool] = True
    computed: ClassVar[bool] = True

    @property
    def space(self) -> Space:
        return space_for(self.variables, {})

    @classmethod
    def preview(cls, view: ConditionView, text: str) -> Reading:
        return Reading(read_as=_latex(_readings(text, space_for(view.variables, {}))))

    def public(self) -> ConditionView:
        return ConditionView(variables=self.variables, form=self.form)

    def judge(self, response: Response) -> Grade:
        space, budget = self.space, Budget()
        readings = _readings(response, space)
        if problem := self._unsolved(readings[0]):
            raise BadInput(problem)
        given = {condition_latex(tree): lowered(tree, space) for tree in readings}
        found = []
        for read_as, condition in given.items():
            differs = _difference(space, condition, _author_condition(self.value, space), budget)
            if differs is None:
                return Grade(status="correct", score=1.0, read_as=read_as)
            found.append(Grade(status="incorrect", feedback=_feedback(differs), read_as=read_as))
        for trap in self.traps:
            for read_as, condition in given.items():
                if not _difference(
                    space, condition, _author_condition(trap.value, space), Budget()
                ):
                    return trap.grade(read_as)
        return found[0]

    def _unsolved(self, tree: Node) -> str | None:
        for node in walk(tree) if self.form == "solved" else ():
            if node.op == "compare" and not any(
                one.op == "name" and one.text in self.variables.keys() - texts(other, "name")
                for one, other in (node.args, node.args[::-1])
            ):
                return (
                    f"Solve {quoted(condition_text(node))}, so that a variable stands on its own."
                )
        return None

    def reference(self) -> str:
        return self.value

    def samples(self) -> list[Sample]:
        samples = [Sample(self.value, "correct"), Sample(f"{self.value} or (", "invalid")]
        opposite = f"not ({self.value})"
        if not any(self._same(opposite, trap.value) for trap in self.traps):
            samples.append(Sample(opposite, "incorrect"))
        return samples + [t.sample(t.value) for t in self.traps if not self.problem(t.value)]

    def _same(self, *values: str) -> bool:
        one, other = (_author_condition(value, self.space) for value in values)
        return _difference(self.space, one, other, Budget()) is None

    def flaw(self) -> str | None:
        return trap_flaw(
            self.traps,
            lambda trap: self._same(self.value, trap.value),
            lambda one, other: self._same(one.value, other.value),
        )

    def mistakes(self) -> Sequence[FormulaVerdict]:
        return self.traps

    def as_markdown(self, response: Response) -> str:
        return f"${_latex(_readings(response, self.space))}$"


def _difference(
    space: Space, one: Condition, other: Condition, budget: Budget
) -> "Difference | None":
    # FLINT is imported only by a course that has a condition.
    from drillbook.maths.conditions.counterexamples import difference

    return difference(space, one, other, budget)


def _read(text: str, space: Space, side: Callable[[str], Node], budget: Budget) -> Node:
    def can_hold(tree: Node) -> bool:
        return _difference(space, lowered(tree, space), _NEVER, budget) is not None

    return read_condition(text, space.domains, side, can_hold)


def _author_tree(text: str, space: Space) -> Node:
    """Commas are read as `and`: parameters may have no values yet, and a key has no commas."""
    return read_condition(
        text, space.domains, lambda side: author_tree(side, space, frozenset()), lambda _: True
    )


@lru_cache(maxsize=1024)
def _author_condition(text: str, space: Space) -> Condition:
    return lowered(_author_tree(text, space), space, author=True)


def _readings(response: Response, space: Space) -> list[Node]:
    """With each side in its likeliest reading, and then in its other one, as `1/2 x` has."""
    text, budget = typed(response, MAX_TYPED), Budget()
    sides: dict[str, list[Node]] = {}

    def side(written: str, reading: int) -> Node:
        if written not in sides:
            sides[written] = [each.tree for each in read(written, space)]
            check_allowed(sides[written][0], ())
        return sides[written][reading]

    trees = [_read(text, space, lambda written: side(written, 0), budget)]
    if any(len(each) > 1 for each in sides.values()):
        trees.append(_read(text, space, lambda written: side(written, -1), budget))
    return trees


def _latex(readings: list[Node]) -> str:
    return r" \quad\text{(or else)}\quad ".join(map(condition_latex, readings))


def _feedback(found: "Difference") -> str:
    ours, theirs = ("yours", "the question") if found.first_holds else ("the question", "yours")
    values = [f"${name_latex(name)} {_value_latex(at)}$" for name, at in found.point.items()]
    return f"{', '.join(values) or 'Every value'} satisfies {ours} but not {theirs}."


def _value_latex(at: "Coordinate") -> str:
    size, sign = abs(at.value), "-" if at.value < 0 else ""
    decimal = Digits(prec=9 if at.radius else 20).divide(size.numerator, size.denominator)
    exact = not at.radius and Fraction(decimal) == size
    if not (exact or at.radius) and size.numerator + size.denominator < 10**6:
        return rf"= {sign}\frac{{{size.numerator}}}{{{size.denominator}}}"
    return ("= " if exact else r"\approx ") + sign + numeral_latex(str(decimal))
