"""`expression`: a formula that must be the same function as the reference."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import ClassVar, Literal, Self

import numpy as np
from pydantic import model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Explained, Sample, paragraphs
from drillbook.grading.formulas.answer import FormulaKey, FormulaSpec, is_same, space_for
from drillbook.grading.formulas.counterexamples import at_point, both_values, slip
from drillbook.grading.formulas.requirements import Requirements
from drillbook.grading.formulas.satisfies import has_property, property_tree
from drillbook.grading.formulas.typed import Readings, Typed, read, readings_latex, shaped_like
from drillbook.grading.formulas.up_to import CONSTANTS, UpTo, compare_up_to, with_constants
from drillbook.grading.properties import (
    RESPONSE,
    Properties,
    Property,
    check_example,
    first_unmet,
    grade_of,
)
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response
from drillbook.grading.views import ExpressionView
from drillbook.maths import MathsError
from drillbook.maths.algebra import shapes
from drillbook.maths.algebra.binding import author_term, bind
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import (
    Outcome,
    compare,
    is_ordinary,
    plainly_different,
    try_out,
)
from drillbook.maths.algebra.points import GENERIC, sample
from drillbook.maths.algebra.printing import to_text
from drillbook.maths.algebra.terms import MathsTerm, Shape
from drillbook.maths.syntax.answers import Link, read_answer
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.lines import lines
from drillbook.maths.syntax.tree import MAX_TYPED, quoted, texts

_UNSPACED = r"[-+*/^(),.A-Za-z0-9]++"
# With spaces only round a sign or after a comma, there is no room for a label or a word.
_BARE = re.compile(rf"{_UNSPACED}(?:(?: [-+*/] |(?<=,) ){_UNSPACED})*+")
_HEADING = re.compile(r"(?:sigma|[A-Za-z]) ?\( ?[A-Za-z]\w* ?\) *=(?!=)")  # of `σ(z) = …`
_PLUS_CONSTANT = re.compile(r"\+ ?(?:an? )?const(?:ant|\.)?$", re.I)
_SHARES = 4  # of work for each reading, so that what passes its trial has room beside the key
_NOT_UP_TO = {
    "constant": "That differs from the right formula by more than a constant.",
    "scale": "That is not a multiple of the right formula, by any number but 0.",
}


class ExpressionSpec(FormulaSpec):
    type: Literal["expression"]
    up_to: UpTo | None = None
    satisfies: Properties = ()
    complex: bool = False

    @model_validator(mode="after")
    def _options_fit(self) -> Self:
        space = self._outline()
        if self.up_to and self.satisfies:
            raise ValueError("Give `up_to` or `satisfies`, not both.")
        if self.up_to and (space.arrays or not (self.variables or self.up_to == "scale")):
            raise ValueError("`up_to` needs `variables` that are numbers.")
        if self.complex and not space.imaginary:
            raise ValueError("`complex` needs `i` or `j`, but both name variables.")
        return self

    def space_with(self, variables: dict[str, str], define: dict[str, str]) -> Space:
        return space_for(variables, define, self.complex)

    def typed_space(self, variables: dict[str, str], define: dict[str, str]) -> Space:
        return _typed_space(variables, define, self.up_to, self.complex)

    def sources(self) -> list[str]:
        return super().sources() + [each.that for each in self.satisfies]

    def own_names(self) -> Iterable[str]:
        names = CONSTANTS if self.up_to else (RESPONSE,) if self.satisfies else ()
        return (*names, "i", "j") if self.complex else names

    def mistakes(self) -> Sequence[Explained]:
        return [*self.traps, *self.satisfies]

    def resolve(self, context: Context) -> "ExpressionKey":
        fields = self.key_fields(context)
        space = self.space_with(fields["variables"], fields["define"])
        properties = []
        for each in self.satisfies:
            that = bind(to_text(property_tree(each.that, space)), space, context.scope)
            properties.append(each.filled(context).model_copy(update={"that": that}))
        example = author_term(fields["value"], space) if properties else None
        if example:
            check_example(properties, lambda p: has_property(p.that, example, space, Budget()))
        return ExpressionKey(
            **fields, up_to=self.up_to, satisfies=tuple(properties), complex=self.complex
        )


class ExpressionKey(FormulaKey):
    type: Literal["expression"] = "expression"
    up_to: UpTo | None = None
    satisfies: Properties = ()
    complex: bool = False

    slow: ClassVar[bool] = True
    computed: ClassVar[bool] = True

    @property
    def space(self) -> Space:
        return _typed_space(self.variables, self.define, self.up_to, self.complex)

    @classmethod
    def preview(cls, view: ExpressionView, text: str) -> Reading:
        space = _typed_space(view.variables, view.define, view.up_to, view.complex)
        readings = Requirements(space, tuple(view.forbid)).check(_read_formula(text, space))
        if view.shape is not None:
            _shaped(readings, tuple(view.shape))
        return Reading(read_as=readings_latex(readings))

    def public(self) -> ExpressionView:
        return ExpressionView(
            variables=self.variables,
            define=self.define,
            forbid=self.forbid,
            form=self.form,
            max_length=self.max_length,
            up_to=self.up_to,
            complex=self.complex,
            shape=list(author_term(self.value, self.space).shape),
        )

    def mistakes(self) -> Sequence[Explained]:
        return [*self.traps, *self.satisfies]

    def judge(self, response: Response) -> Grade:
        space = self.space
        expected = author_term(self.value, space)
        readings = _shaped(self.requirements.check(_read_formula(response, space)), expected.shape)
        if self.satisfies:
            return self._by_properties(readings)
        budgets = [Budget(_SHARES) for _ in readings]
        # Only a trial without the key may refuse a formula, as too much work or as no number.
        if not is_ordinary(space, readings[0].term, budgets[0]):
            try_out(space, readings[0].term)
        outcomes = []
        for reading, budget in zip(readings, budgets, strict=True):
            try:
                outcomes.append(self._compare(expected, reading.term, budget))
            except MathsError:
                outcomes.append(Outcome("unsettled"))
            if outcomes[-1].kind in ("same", "hole"):
                return Grade(status="correct", score=1.0, read_as=to_latex(reading.written))
        return self._trapped(readings, budgets[0]) or Grade(
            status="incorrect",
            feedback=self._feedback(outcomes[0], expected, readings[0].term),
            read_as=to_latex(readings[0].written),
        )

    def _compare(self, expected: MathsTerm, given: MathsTerm, budget: Budget) -> Outcome:
        if self.up_to is None:
            return compare(self.space, expected, given, budget)
        return compare_up_to(self.up_to, self.space, self.variables, expected, given, budget)

    def _by_properties(self, readings: list[Typed]) -> Grade:
        space = self.space
        for reading in readings:  # floats will not do: what has no value can pass for `!=`
            try_out(space, reading.term)

        def unmet_by(given: MathsTerm) -> Property | None:
            budget = Budget(_SHARES)
            return first_unmet(self.satisfies, lambda p: has_property(p.that, given, space, budget))

        grades = [grade_of(unmet_by(each.term), to_latex(each.written)) for each in readings]
        best = max(grades, key=lambda grade: grade.score)
        return best if best.score else self._trapped(readings, Budget(_SHARES)) or best

    def _trapped(self, readings: list[Typed], budget: Budget) -> Grade | None:
        space = self.space
        floats = budget.sample(space, space.sizings()[0])
        for reading, trap in product(readings, self.traps):
            mistake = author_term(trap.value, space)
            if self.up_to or not plainly_different(floats, mistake, reading.term):
                with suppress(MathsError):
                    if self._compare(mistake, reading.term, budget).kind in ("same", "hole"):
                        return trap.grade(to_latex(reading.written))
        return None

    def _feedback(self, outcome: Outcome, expected: MathsTerm, given: MathsTerm) -> str:
        space = self.space
        if outcome.kind == "unsettled":
            return "This could not be shown to equal the right formula."
        if self.up_to and outcome.kind == "different":
            return _NOT_UP_TO[self.up_to]
        point = {n: v for n, v in outcome.point.items() if n in self.variables or not self.up_to}
        values = both_values(outcome, "your formula", "the right one", bool(expected.shape))
        reason = slip(space, expected, given) if outcome.kind == "different" else ""
        return paragraphs(reason, at_point(replace(outcome, point=point), space) + values)

    def wrong_value(self) -> str | None:
        if self.satisfies or (self.up_to and not self.variables):
            return None
        if self.up_to is None:
            return super().wrong_value()
        sign = "+" if self.up_to == "constant" else "*"
        return f"({self.value}) {sign} sin(1)*{next(iter(self.variables))}"

    def samples(self) -> list[Sample]:
        other = f"({self.value}) + 7" if self.up_to == "constant" else f"-7*({self.value})"
        response = self.response_giving(other) if self.up_to else None
        return [*super().samples(), *([Sample(response, "correct")] if response else [])]

    def response_giving(self, value: str) -> str | None:
        return self.requirements.typeable(value)

    def as_markdown(self, response: Response) -> str:
        return f"${readings_latex(_read_formula(response, self.space))}$"


def _typed_space(
    variables: dict[str, str], define: dict[str, str], up_to: UpTo | None, complex: bool
) -> Space:
    return space_for(with_constants(variables, define) if up_to else variables, define, complex)


def _read_formula(response: Response, space: Space) -> Readings:
    """The formula to grade: of a chain whose links agree, the last that is not rounded."""
    text = typed(response, MAX_TYPED)
    if "C" in space.names:
        text = _PLUS_CONSTANT.sub("+ C", text)
    if _BARE.fullmatch(text):
        with suppress(BadInput):
            return read(text, space)
    text = " ".join(lines(text))
    if heading := _HEADING.match(text):
        text = text[heading.end() :]
    links = read_answer(text, lambda side: read(side, space), space.vocabulary)
    graded = min(reversed(links), key=lambda link: _decimal_digits(link) is not None)
    budget = Budget()
    for link in links:
        if link is not graded and not any(_agreements(graded, link, space, budget)):
            raise BadInput(
                f"{quoted(link.text)} and {quoted(graded.text)} are not equal. Give one formula."
            )
    return graded.value


def _decimal_digits(link: Link[Readings]) -> int | None:
    """The fewest significant digits of a link's decimals, if it has any."""
    decimals = (text for text in texts(link.value[0].tree, "number") if "." in text)
    return min((len(text.replace(".", "").lstrip("0")) for text in decimals), default=None)


def _agreements(
    graded: Link[Readings], other: Link[Readings], space: Space, budget: Budget
) -> Iterator[bool]:
    digits = _decimal_digits(other)
    for one, two in product(graded.value, other.value):
        if one.term.shape != two.term.shape:
            continue
        yield is_same(space, one.term, two.term, budget)
        yield is_same(space, two.term, one.term, budget)
        if digits and _decimal_digits(graded) is None:
            floats = sample(space, space.sizings()[0])
            with np.errstate(all="ignore"):
                exact, rounded = (floats.runs(each.term)[:, 0, :GENERIC] for each in (one, two))
                yield bool(np.allclose(rounded, exact, 5 * 0.1**digits, 0, equal_nan=True))


def _shaped(readings: Readings, shape: Shape) -> list[Typed]:
    """The readings that have the shape that is asked for. Raises BadInput if none has."""
    fitting, errors = [], []
    for reading in readings:
        try:
            fitting.append(reading._replace(term=shaped_like(reading.term, shapes.ones(shape))))
        except BadInput as error:
            errors.append(error)
    if not fitting:
        raise errors[0]
    return fitting
