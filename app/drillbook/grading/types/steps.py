"""`steps`: a derivation, checked line by line.

In a chain of expressions, every formula must equal the reference. With `solve_for` the lines are
equations, and each must hold when the unknown takes the reference value. Either way, the first
line to fail is the first that does not follow from those before it. Side calculations need only be
true in themselves.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, ClassVar, Literal

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Sample, Source, paragraphs
from drillbook.grading.derivations.line_checks import Claim, Fault, LineCheck, aligned, claims
from drillbook.grading.derivations.model_working import formulas_in, last_line, with_working
from drillbook.grading.derivations.progress import MAX_STEPS, may_earn_credit, sound_steps
from drillbook.grading.derivations.reading import read_working
from drillbook.grading.derivations.rendering import line_readings, marked_lines, working_latex
from drillbook.grading.derivations.restatements import is_one_step
from drillbook.grading.derivations.rules import DerivationRules
from drillbook.grading.derivations.working import MAX_WORKING, Formula, Working
from drillbook.grading.formulas.answer import FormulaKey, FormulaSpec, FormulaVerdict, space_for
from drillbook.grading.formulas.counterexamples import at_point, both_values, slip
from drillbook.grading.formulas.forms import Form
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response, status_of
from drillbook.grading.views import StepsView
from drillbook.maths.algebra.binding import author_term, author_tree, bind
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import length, outline
from drillbook.maths.algebra.shapes import describe
from drillbook.maths.syntax.latex import name_latex, to_latex
from drillbook.maths.syntax.statements import statement
from drillbook.maths.syntax.tree import Node, quoted, replaced

MAX_PARTIAL = 0.5  # for a derivation that goes wrong or stops short; the scheduler counts a miss
_CANDIDATES = 40  # formulas of a prompt that are tried as its starting line


class StepsSpec(FormulaSpec):
    """`start` is the question's starting line: an equation with `solve_for`, else an expression."""

    type: Literal["steps"]
    start: Source | None = None
    solve_for: str | None = None
    form: Form = "simplified"
    working: Literal["required", "optional"] = "required"

    def declared(self) -> dict[str, str]:
        if self.solve_for is None or self.solve_for in self.variables:
            return self.variables
        return self.variables | {self.solve_for: "real"}

    def sources(self) -> list[str]:
        return super().sources() + self._start_sides()

    def _start_sides(self) -> list[str]:
        if not self.start:
            return []
        written, links = statement(self.start)
        sides = list(filter(None, written))
        if len(sides) != (2 if self.solve_for else 1) or set(links) - {"="}:
            raise BadInput("`start` is an equation if there is a `solve_for`, and else a formula.")
        return sides

    def resolve(self, context: Context) -> "StepsKey":
        fields: dict[str, Any] = self.key_fields(context)
        space = space_for(fields["variables"], fields["define"])
        start = [bind(side, space, context.scope) for side in self._start_sides()]
        for side in start:
            author_term(side, space)
        if unknown := self.solve_for:
            value, domain = author_term(fields["value"], space), space.domains[unknown]
            if unknown in value.free or value.shape != domain.shape:
                raise BadInput(
                    f"`value` must be {describe(domain.shape)} without {quoted(unknown)} in it."
                )
        elif not start:
            start = _start_in("\n".join(map(context.fill, context.prompts)), space, fields["value"])
        if self.working == "required":
            fields["solution"] = []
            others = [] if start else [*context.hints, *(context.prompts if unknown else ())]
            for text in (context.solution, *others):
                with suppress(BadInput):  # it may use the answers of later parts
                    fields["solution"] += formulas_in(context.fill(text))
        return StepsKey(**fields, start=start, solve_for=self.solve_for, working=self.working)


class StepsKey(FormulaKey):
    type: Literal["steps"] = "steps"
    start: list[str] = []  # its one side, or the two of an equation
    solve_for: str | None = None
    working: Literal["required", "optional"] = "optional"  # keys stored without it asked for none
    solution: list[str] = []  # the formulas of the item's own texts, for the reference's working

    slow: ClassVar[bool] = True
    computed: ClassVar[bool] = True

    @classmethod
    def preview(cls, view: StepsView, text: str) -> Reading:
        return Reading(read_as=working_latex(_read(view, text)))

    @classmethod
    def preview_lines(cls, view: StepsView, text: str) -> list[Reading]:
        try:
            return line_readings(_read(view, text))
        except BadInput as error:
            return [Reading(problem=str(error))]

    def public(self) -> StepsView:
        return StepsView(
            variables=self.variables,
            define=self.define,
            forbid=self.forbid,
            form=self.form,
            max_length=self.max_length,
            start=" = ".join(to_latex(self._tree(side)) for side in self.start) or None,
            solve_for=self.solve_for,
            working=self.working,
        )

    def _tree(self, formula: str) -> Node:
        return author_tree(formula, self.space, frozenset())

    @property
    def rules(self) -> DerivationRules:
        is_start = [outline(self._tree(side)) for side in self.start] == [
            outline(self._tree(self.value))
        ]
        required = self.working == "required"
        return DerivationRules(
            self.requirements, self.solve_for, tuple(self.start), required, is_start
        )

    def judge(self, response: Response) -> Grade:
        rules = self.rules
        working = rules.read(_text(response))
        return self._graded(working, rules.result(working))

    def judge_final(self, response: Response) -> Grade:
        """Unfinished working earns what it would if it went on wrongly."""
        rules = self.rules
        working = rules.read(_text(response))
        try:
            result = rules.result(working)
        except BadInput as error:
            if not may_earn_credit(working, rules.first_step):
                raise
            grade = self._graded(working, None)
            return grade.model_copy(update={"feedback": paragraphs(grade.feedback, str(error))})
        return self._graded(working, result)

    def caution(self, response: Response) -> str | None:
        rules = self.rules
        try:
            rules.result(rules.read(_text(response)))
        except BadInput as error:
            return str(error)
        return None

    def _check(self, value: str, budget: Budget) -> LineCheck:
        return LineCheck(self.space, author_term(value, self.space), self.solve_for, budget)

    def _graded(self, working: Working, result: Formula | None) -> Grade:
        """`result` is None if the working is unfinished."""
        made, check = claims(working, result), self._check(self.value, Budget())
        check.check_shapes(made)
        fault = check.first_fault(made)
        line = fault.line if fault else None
        reading_fields: dict[str, Any] = {
            "read_as": working_latex(working, check.counted),
            "lines": marked_lines(working, check.counted, line),
        }
        if result and not fault:
            return Grade(status="correct", score=1.0, **reading_fields)
        trap = self._trap(made, fault, check) if fault else None
        if trap and trap.score and result and self._follows_throughout(trap, made, check):
            return trap.grade(reading_fields["read_as"])
        steps = sound_steps(
            working,
            self.rules.first_step,
            self._tree(self.value),
            check.value,
            before=line or len(working.rows) + 1,
        )
        score = MAX_PARTIAL * steps / MAX_STEPS
        return Grade(
            status=status_of(score),
            score=score,
            feedback=self._feedback(fault, trap, made) if fault else "",
            misconception=trap.misconception if trap else None,
            line=line,
            **reading_fields,
        )

    def _trap(self, made: list[Claim], fault: Fault, check: LineCheck) -> FormulaVerdict | None:
        """The trap that the first wrong line or the last is in. A side calculation has none."""
        suspects = [claim for claim in (fault.claim, made[-1]) if claim.main]
        for trap in self.traps:
            other = self._check(trap.value, check.budget)
            if any(other.holds(claim) and not check.holds(claim) for claim in suspects):
                return trap
        return None

    def _follows_throughout(
        self, trap: FormulaVerdict, made: list[Claim], check: LineCheck
    ) -> bool:
        return all(map(self._check(trap.value, check.budget).holds, made))

    def _feedback(self, fault: Fault, trap: FormulaVerdict | None, made: list[Claim]) -> str:
        outcome, expected, given = fault.checked
        place, shaped = at_point(outcome, self.space), bool(expected.shape)
        advice = trap.feedback if trap else ""
        if fault.claim.left is None and self.solve_for is None:
            follows = any(claim.main for claim in made[: made.index(fault.claim)])
            before = "the line before" if follows else "the right formula"
            values = both_values(outcome, "it", before, shaped)
            if not advice and outcome.kind == "different":
                advice = slip(self.space, expected, given)
        else:
            if self.solve_for and fault.claim.main:
                place += f"with the right value of ${name_latex(self.solve_for)}$, "
            values = both_values(outcome, "one side", "the other", shaped)
        return paragraphs(
            f"Line {fault.line} is the first that does not follow. {place}{values}", advice
        )

    def response_giving(self, value: str) -> str | None:
        """No working leads to a wrong value, so that follows the right one as a false line."""
        if not (result := self.requirements.typeable(value)):
            return None
        last = last_line(result, self.solve_for)
        if self.working == "optional":
            return last
        if value == self.value:
            return with_working(result, self.rules, value, tuple(self.solution))
        right = self.requirements.typeable(self.value) or self.value
        return f"{last_line(right, self.solve_for)}\n{last}"

    def samples(self) -> list[Sample]:
        """Marks need real working, which a trap never has."""
        traps = [trap for trap in self.traps if self.working == "optional" or not trap.score]
        return FormulaKey.samples(self.model_copy(update={"traps": traps}))

    def flaw(self) -> str | None:
        return super().flaw() or _start_flaw(
            self.space, self.value, tuple(self.start), self.solve_for
        )

    def warnings(self, prompt: str | None) -> Iterator[str]:
        yield from super().warnings(prompt)
        meanings = self.space.meanings  # a defined name hides the steps inside it
        start = tuple(outline(replaced(self._tree(side), meanings)) for side in self.start)
        answer = replaced(self._tree(self.value), meanings)
        if self.working == "required" and start and is_one_step(start, answer, self.solve_for):
            yield (
                "The answer is one step from `start`, so there is no working to show. "
                "Add `working: optional`."
            )

    def show_graded(self, response: Response, grade: Grade) -> str:
        return f"$${grade.read_as}$$" if grade.lines and grade.read_as else self.show(response)

    def as_markdown(self, response: Response) -> str:
        text = _text(response)
        if text == self.reference():  # the solution shows the working
            text = text.rpartition("\n")[2]
        return f"$${working_latex(read_working(text, self.space, self.solve_for), {})}$$"


def _read(view: StepsView, text: str) -> Working:
    space = space_for(view.variables, view.define)
    return read_working(typed(text, MAX_WORKING), space, view.solve_for)


def _text(response: Response) -> str:
    """Programs may send the lines as a list."""
    if isinstance(response, list) and all(isinstance(line, str) for line in response):
        response = "\n".join(map(str, response))
    return typed(response, MAX_WORKING)


def _start_in(prompt: str, space: Space, value: str) -> list[str]:
    """The prompt's first formula that is a longer way to write the reference, if it has one.

    Unless that is taken for the starting line, copying it out earns full marks.
    """
    goal = length(author_tree(value, space, frozenset()))
    sides = (side for formula in formulas_in(prompt) for side in formula.split("="))
    for side in islice(sides, _CANDIDATES):
        side = side.strip().rstrip(".,")
        with suppress(BadInput):
            longer = length(author_tree(side, space, frozenset())) > goal
            if longer and not _start_flaw(space, value, (side,), None):
                return [side]
    return []


@lru_cache(maxsize=1024)
def _start_flaw(
    space: Space, value: str, start: tuple[str, ...], unknown: str | None
) -> str | None:
    if not start:
        return None
    check = LineCheck(space, author_term(value, space), unknown, Budget())
    sides = [author_term(side, space) for side in start]
    try:
        outcome = check.compare(*aligned(sides[0] if unknown else check.value, sides[-1])).outcome
    except BadInput as error:
        return f"`start` cannot be checked: {error}"
    return (
        None if outcome.kind in ("same", "hole", "gap") else "`value` does not follow from `start`"
    )
