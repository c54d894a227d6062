"""`expression`: a formula that must be the same function as the reference."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import ClassVar, Literal

import numpy as np

from drillbook.errors import BadInput
from drillbook.grading.base import Context, paragraphs
from drillbook.grading.formulas.answer import FormulaKey, FormulaSpec, is_same, space_for
from drillbook.grading.formulas.counterexamples import at_point, both_values, slip
from drillbook.grading.formulas.requirements import Requirements
from drillbook.grading.formulas.typed import Readings, Typed, read, readings_latex, shaped_like
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response
from drillbook.grading.views import ExpressionView
from drillbook.maths.algebra.binding import author_term
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Budget, compare, plainly_different
from drillbook.maths.algebra.points import GENERIC, sample
from drillbook.maths.algebra.terms import Term
from drillbook.maths.syntax.answers import Link, read_answer
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.lines import lines
from drillbook.maths.syntax.tree import MAX_TYPED, quoted, texts

_BARE = re.compile(r"[-+*/^(),.A-Za-z0-9]++")  # no room for a label or a word, so none is sought
_HEADING = re.compile(r"(?:sigma|[A-Za-z]) ?\( ?[A-Za-z]\w* ?\) *=(?!=)")  # of `σ(z) = …`


class ExpressionSpec(FormulaSpec):
    type: Literal["expression"]

    def resolve(self, context: Context) -> "ExpressionKey":
        return ExpressionKey(**self.key_fields(context))


class ExpressionKey(FormulaKey):
    type: Literal["expression"] = "expression"

    slow: ClassVar[bool] = True
    computed: ClassVar[bool] = True

    @classmethod
    def preview(cls, view: ExpressionView, text: str) -> Reading:
        space = space_for(view.variables, view.define)
        readings = Requirements(space, tuple(view.forbid)).check(_read_formula(text, space))
        return Reading(read_as=readings_latex(readings))

    def public(self) -> ExpressionView:
        return ExpressionView(
            variables=self.variables,
            define=self.define,
            forbid=self.forbid,
            form=self.form,
            max_length=self.max_length,
        )

    def judge(self, response: Response) -> Grade:
        space, budget = self.space, Budget()
        expected = author_term(self.value, space)
        readings = _shaped(self.requirements.check(_read_formula(response, space)), expected)
        outcomes = []
        for reading in readings:
            outcomes.append(compare(space, expected, reading.term, budget))
            if outcomes[-1].kind in ("same", "hole"):
                return Grade(status="correct", score=1.0, read_as=to_latex(reading.written))
        for reading, trap in product(readings, self.traps):
            mistake, floats = author_term(trap.value, space), sample(space, space.sizings()[0])
            if not plainly_different(floats, mistake, reading.term) and is_same(
                space, mistake, reading.term, budget
            ):
                return trap.grade(to_latex(reading.written))
        outcome, given = outcomes[0], readings[0]
        values = both_values(outcome, "your formula", "the right one", bool(expected.shape))
        reason = slip(space, expected, given.term) if outcome.kind == "different" else ""
        feedback = paragraphs(reason, at_point(outcome, space) + values)
        return Grade(status="incorrect", feedback=feedback, read_as=to_latex(given.written))

    def response_giving(self, value: str) -> str | None:
        return self.requirements.typeable(value)

    def display(self, response: Response) -> str:
        return f"${readings_latex(_read_formula(response, self.space))}$"


def _read_formula(response: Response, space: Space) -> Readings:
    """The formula to grade: of a chain whose links agree, the last that is not rounded."""
    text = typed(response, MAX_TYPED)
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


def _shaped(readings: Readings, expected: Term) -> list[Typed]:
    """The readings that have the shape that is asked for. Raises BadInput if none has."""
    fitting, errors = [], []
    for reading in readings:
        try:
            fitting.append(reading._replace(term=shaped_like(reading.term, expected)))
        except BadInput as error:
            errors.append(error)
    if not fitting:
        raise errors[0]
    return fitting
