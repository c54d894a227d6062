"""`steps`: a derivation, checked line by line.

In a chain of expressions, every formula must equal the reference. With `solve_for` the lines are
equations, and each must hold when the unknown takes the reference value. Either way, the first
line to fail is the first that does not follow from those before it.
"""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, ClassVar, Literal

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Sample, Source, paragraphs
from drillbook.grading.formulas.answer import (
    FormulaKey,
    FormulaSpec,
    FormulaVerdict,
    Typed,
    check_final,
    space_for,
)
from drillbook.grading.formulas.counterexamples import at_point, both_values, slip
from drillbook.grading.formulas.line_checks import Fault, LineCheck
from drillbook.grading.formulas.working import (
    MAX_FORMULAS,
    MAX_WORKING,
    Line,
    last_run,
    outline,
    read_line,
    read_working,
    working_latex,
)
from drillbook.grading.responses import typed
from drillbook.grading.result import Grade, Reading, Response, status_of
from drillbook.grading.types.expression import refuse_hole
from drillbook.grading.views import StepsView
from drillbook.maths.algebra.binding import author_term, author_tree, bind
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Budget, plainly_different
from drillbook.maths.algebra.points import sample
from drillbook.maths.algebra.shapes import describe
from drillbook.maths.syntax import equations
from drillbook.maths.syntax.latex import name_latex, to_latex
from drillbook.maths.syntax.tree import Node, quoted, walk

MAX_PARTIAL = 0.75  # however long the sound part, the result is still missing
_MATHS = re.compile(r"(?<!\\)\$+([^$]+)\$+")
_CANDIDATES = 40  # formulas of a prompt that are tried as its starting line


class StepsSpec(FormulaSpec):
    """`start` is the question's starting line: an equation with `solve_for`, else an expression."""

    type: Literal["steps"]
    start: Source | None = None
    solve_for: str | None = None

    def declared(self) -> dict[str, str]:
        if self.solve_for is None or self.solve_for in self.variables:
            return self.variables
        return self.variables | {self.solve_for: "real"}

    def sources(self) -> list[str]:
        return super().sources() + self._start_sides()

    def _start_sides(self) -> list[str]:
        sides = equations.sides(self.start) if self.start else []
        if sides and len(sides) != (2 if self.solve_for else 1):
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
        return StepsKey(**fields, start=start, solve_for=self.solve_for)


class StepsKey(FormulaKey):
    type: Literal["steps"] = "steps"
    start: list[str] = []  # its one side, or the two of an equation
    solve_for: str | None = None

    slow: ClassVar[bool] = True
    computed: ClassVar[bool] = True

    @classmethod
    def preview(cls, view: StepsView, text: str) -> Reading:
        return Reading(read_as=read_as(view, text))

    @classmethod
    def preview_lines(cls, view: StepsView, text: str) -> list[Reading]:
        return line_readings(view, text)

    def problem(self, response: Response) -> str | None:
        try:
            self.display(response)
        except BadInput as error:
            return str(error)
        return None

    def public(self) -> StepsView:
        return StepsView(
            variables=self.variables,
            define=self.define,
            forbid=self.forbid,
            start=" = ".join(map(to_latex, self._start_trees())) or None,
            solve_for=self.solve_for,
        )

    def judge(self, response: Response) -> Grade:
        space = self.space
        lines = read_working(_text(response), space, solving=bool(self.solve_for))
        result = self._result(lines)
        if result:
            check_final(result, self.forbid)
        check = LineCheck(space, author_term(self.value, space), self.solve_for, Budget())
        fault = check.first_fault(lines)
        if fault:
            return self._grade_fault(fault, lines, check)
        if result is None:
            raise BadInput(f"End with a line that has {quoted(self.solve_for or '')} on its own.")
        refuse_hole(check.finding(result), space)
        if self._is_unfinished(result.tree):
            raise BadInput("That is no further than the question's starting line. Carry on.")
        return Grade(status="correct", score=1.0, read_as=working_latex(lines))

    def _result(self, lines: list[Line]) -> Typed | None:
        """The formula that the working arrives at; None if the unknown is not isolated."""
        run = last_run(lines)
        if self.solve_for is None:
            return run[-1]
        if not any(each.tree == ("name", (), self.solve_for) for each in run):
            return None
        return next((each for each in run[::-1] if self.solve_for not in each.term.free), None)

    def _start_trees(self) -> list[Node]:
        return [author_tree(side, self.space, frozenset()) for side in self.start]

    def _is_unfinished(self, result: Node) -> bool:
        """Whether a chain ends on its starting line, or on something no simpler."""
        if len(self.start) != 1:
            return False
        start, goal = self._start_trees()[0], author_tree(self.value, self.space, frozenset())
        if outline(result) == outline(goal) != outline(start):
            return False
        if any(outline(part) == outline(start) for part in walk(result)):
            return outline(start) != outline(goal)
        worked_out = any(part.text in ("diff", "grad") for part in walk(start))
        return not worked_out and _length(goal) < _length(start) <= _length(result) - 1

    def _grade_fault(self, fault: Fault, lines: list[Line], check: LineCheck) -> Grade:
        read_as = working_latex(lines)
        trap, throughout = self._trap(lines, fault, check)
        if trap and throughout and trap.score:
            return trap.grade(read_as)
        score = self._credit(lines, fault.line)
        advice = trap.grade().feedback if trap else ""
        if not (advice or self.solve_for) and fault.finding.kind == "different":
            advice = slip(self.space, fault.expected, fault.given)
        return Grade(
            status=status_of(score),
            score=score,
            feedback=paragraphs(self._explain(fault), advice),
            misconception=trap.misconception if trap else None,
            read_as=read_as,
            line=fault.line,
        )

    def _trap(
        self, lines: list[Line], fault: Fault, check: LineCheck
    ) -> tuple[FormulaVerdict | None, bool]:
        """The trap that the first wrong line or the last line is in; and whether all lines are."""
        for trap in self.traps:
            other = LineCheck(
                self.space, author_term(trap.value, self.space), self.solve_for, check.budget
            )
            if other.holds(lines, fault.line) or (
                self._result(lines) and other.holds(lines, len(lines))
            ):
                every = (
                    all(other.holds(lines, n + 1) for n in range(len(lines)))
                    if trap.score
                    else False
                )
                return trap, every and self._result(lines) is not None
        return None, False

    def _explain(self, fault: Fault) -> str:
        shaped = bool(fault.expected.shape)
        place = at_point(fault.finding, self.space)
        if self.solve_for is None:
            before = "the line before" if fault.line > 1 else "the question's formula"
            values = both_values(fault.finding, "it", before, shaped)
        else:
            place += f"with the right value of ${name_latex(self.solve_for)}$, "
            values = both_values(fault.finding, "one side", "the other", shaped)
        return f"Line {fault.line} is the first that does not follow. {place}{values}"

    def _credit(self, lines: list[Line], wrong: int) -> float:
        """The share of the learner's own steps that are sound. Repeats and truisms do not count."""
        starts = self._start_trees() or [each.tree for each in lines[0].runs[0]]
        seen = {self._step(starts if self.solve_for else starts[:1])}
        sound = 0
        for line in lines[: wrong - 1]:
            runs = line.runs if self.solve_for else [[each] for each in line.formulas]
            steps = {self._step([e.tree for e in run]) for run in runs if self._says_something(run)}
            sound += bool(steps - seen)
            seen |= steps
        return min(sound / (sound + len(lines) - wrong + 1), MAX_PARTIAL)

    @staticmethod
    def _step(sides: list[Node]) -> frozenset[str]:
        return frozenset(map(outline, sides))

    def _says_something(self, run: list[Typed]) -> bool:
        """An equation that holds whatever the unknown is does not bring it any nearer."""
        if self.solve_for is None or len(run) == 1:
            return True
        floats = sample(self.space, self.space.sizings()[0])
        return plainly_different(floats, run[0].term, run[-1].term)

    @property
    def _lead(self) -> str:
        return f"{self.solve_for} = " if self.solve_for else ""

    def reference(self) -> str:
        return self._lead + self.as_typed(self.value)

    def samples(self) -> list[Sample]:
        return self.samples_after(self._lead)

    def flaw(self) -> str | None:
        return super().flaw() or _start_flaw(
            self.space, self.value, tuple(self.start), self.solve_for
        )

    def display(self, response: Response) -> str:
        return f"$${read_as(self.public(), _text(response))}$$"


def read_as(view: StepsView, text: str) -> str:
    space = space_for(view.variables, view.define)
    return working_latex(
        read_working(typed(text, MAX_WORKING), space, solving=bool(view.solve_for))
    )


def line_readings(view: StepsView, text: str) -> list[Reading]:
    """How each line is read, so that a slip of the keys in one does not hide the others."""
    space, readings = space_for(view.variables, view.define), []
    for place, line in enumerate(equations.lines(text[:MAX_WORKING])[:MAX_FORMULAS]):
        try:
            read = read_line(line, space, solving=bool(view.solve_for), first=not place)
            readings.append(Reading(read_as=working_latex([read])))
        except BadInput as error:
            readings.append(Reading(problem=str(error)))
    return readings


def _text(response: Response) -> str:
    """Programs may send the lines as a list."""
    if isinstance(response, list) and all(isinstance(line, str) for line in response):
        response = "\n".join(map(str, response))
    return typed(response, MAX_WORKING)


def _length(tree: Node) -> int:
    return sum(not node.args or node.op == "call" for node in walk(tree))


def _start_in(prompt: str, space: Space, value: str) -> list[str]:
    """The prompt's first formula that is a longer way to write the reference, if it has one.

    Unless that is taken for the starting line, copying it out earns full marks.
    """
    goal = _length(author_tree(value, space, frozenset()))
    sides = (side for maths in _MATHS.findall(prompt) for side in maths.split("="))
    for side in islice(sides, _CANDIDATES):
        side = side.strip().rstrip(".,")
        with suppress(BadInput):
            longer = _length(author_tree(side, space, frozenset())) > goal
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
        finding = check.claim(sides[0] if unknown else check.value, sides[-1]).finding
    except BadInput as error:
        return f"`start` cannot be checked: {error}"
    return None if finding.kind in ("same", "hole") else "`value` does not follow from `start`"
