"""`expression`: a formula that must be the same function as the reference."""

import re
from typing import ClassVar, Literal

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Sample, paragraphs
from drillbook.grading.formulas.answer import (
    FormulaKey,
    FormulaSpec,
    Typed,
    check_final,
    is_same,
    read,
    shaped_like,
    space_for,
)
from drillbook.grading.formulas.counterexamples import at_point, both_values, slip
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response
from drillbook.grading.views import ExpressionView
from drillbook.maths.algebra.binding import author_term
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Budget, Finding, compare, plainly_different
from drillbook.maths.algebra.points import sample
from drillbook.maths.algebra.terms import Term
from drillbook.maths.syntax import equations
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.tree import MAX_TYPED, walk

_HEADING = re.compile(r"[A-Za-z]+ ?\( ?[A-Za-z]\w* ?\)")  # the `σ(z)` of `σ(z) = …`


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
        return Reading(read_as=read_as(view, text))

    def problem(self, response: Response) -> str | None:
        try:
            self.display(response)
        except BadInput as error:
            return str(error)
        return None

    def public(self) -> ExpressionView:
        return ExpressionView(variables=self.variables, define=self.define, forbid=self.forbid)

    def judge(self, response: Response) -> Grade:
        space, budget = self.space, Budget()
        answer = _read_answer(typed(response, MAX_TYPED), space, self.forbid)
        expected = author_term(self.value, space)
        given = shaped_like(answer.term, expected)
        finding = compare(space, expected, given, budget)
        read_as = to_latex(answer.tree)
        if finding.kind == "same":
            return Grade(status="correct", score=1.0, read_as=read_as)
        refuse_hole(finding, space)
        if (other := loose_reading(answer, space)) and _fits(space, expected, other, budget):
            raise two_readings(answer, other)
        if self.traps:
            floats = sample(space, space.sizings()[0])
            for trap in self.traps:
                mistake = author_term(trap.value, space)
                if not plainly_different(floats, mistake, given) and is_same(
                    space, mistake, given, budget
                ):
                    return trap.grade(read_as)
        values = both_values(finding, "your formula", "the right one", bool(expected.shape))
        reason = slip(space, expected, given) if finding.kind == "different" else ""
        feedback = paragraphs(reason, at_point(finding, space) + values)
        return Grade(status="incorrect", feedback=feedback, read_as=read_as)

    def reference(self) -> str:
        return self.as_typed(self.value)

    def samples(self) -> list[Sample]:
        return self.samples_after("")

    def display(self, response: Response) -> str:
        return f"${read_as(self.public(), typed(response, MAX_TYPED))}$"


def read_as(view: ExpressionView, text: str) -> str:
    space = space_for(view.variables, view.define)
    return to_latex(_read_answer(typed(text, MAX_TYPED), space, view.forbid).tree)


def _read_answer(text: str, space: Space, forbid: list[str]) -> Typed:
    sides = equations.sides(" ".join(equations.lines(text)))
    if len(sides) == 2 and _HEADING.fullmatch(sides[0]):
        del sides[0]
    sides = without_label(sides, space)
    if len(sides) != 1:
        raise BadInput("Give one formula, without an equals sign.")
    answer = read(sides[0], space)
    check_final(answer, forbid)
    return answer


def without_label(sides: list[str], space: Space) -> list[str]:
    """Drops the `L` of `L = …`: a name for the answer, rather than a claim about it."""
    if len(sides) < 2 or not equations.may_be_label(sides[0]):
        return sides
    try:
        labels = read(sides[0], space).tree.op == "name"
    except BadInput:
        labels = True
    return sides[1:] if labels else sides


def refuse_hole(finding: Finding, space: Space) -> None:
    """A formula that fails only at single points, such as `x^2/x`, is not wrong but unfinished."""
    if finding.kind == "hole":
        raise BadInput(
            f"{at_point(finding, space)}this is not defined. "
            "Write it in a form that has a value there too."
        )


def loose_reading(answer: Typed, space: Space) -> Typed | None:
    """What a reader on paper might take `sin 2x` or `acos(x)` for, if that is something else."""
    if not any(node.op in ("beside", "call") or node.text == "pi" for node in walk(answer.tree)):
        return None
    try:
        other = read(answer.text, space, loosely=True)
    except BadInput:
        return None
    return other if other.tree != answer.tree else None


def _fits(space: Space, expected: Term, other: Typed, budget: Budget) -> bool:
    return other.term.shape == expected.shape and is_same(space, expected, other.term, budget)


def two_readings(one: Typed, other: Typed) -> BadInput:
    return BadInput(
        f"This can be read two ways: ${to_latex(one.tree)}$ or ${to_latex(other.tree)}$. "
        "Add brackets or a `*` to say which you mean."
    )
