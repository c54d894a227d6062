"""Renders working as LaTeX, as it was read."""

from collections.abc import Mapping

from drillbook.grading.derivations.working import Formula, Working
from drillbook.grading.formulas.typed import readings_latex
from drillbook.grading.result import LineRole, Reading
from drillbook.maths.syntax.latex import text_latex, to_latex
from drillbook.maths.syntax.tree import Node

Counted = Mapping[tuple[int, str], Node]
"""By line and text: the reading of a formula that its grade rests on."""


def line_readings(working: Working) -> list[Reading]:
    """Each line with all its readings, its role, and why any formula in it is not checked."""
    readings = []
    for row, role in zip(working.rows, working.roles(), strict=True):
        problems = (part.problem for part in row if isinstance(part, Formula) and not part.readings)
        readings.append(Reading(read_as=row_latex(row), role=role, problem=next(problems, None)))
    return readings


def marked_lines(working: Working, counted: Counted, fails: int | None) -> list[Reading]:
    """Each line as it was graded. Those after the first that fails are not judged."""
    roles: list[LineRole | None] = [*working.roles()]
    if fails:
        roles[fails - 1 :] = ["fails", *[None] * (len(roles) - fails)]
    rows = zip(working.rows, roles, strict=True)
    return [Reading(read_as=row_latex(row, counted), role=role) for row, role in rows]


def working_latex(working: Working, counted: Counted | None = None) -> str:
    rows = [row_latex(row, counted) for row in working.rows]
    if len(rows) == 1:
        return rows[0]
    return r"\begin{aligned}" + r" \\ ".join(f"&{row}" for row in rows) + r"\end{aligned}"


def row_latex(row: list[str | Formula], counted: Counted | None = None) -> str:
    parts = (part if isinstance(part, str) else _formula_latex(part, counted) for part in row)
    return " ".join(filter(None, parts)) or r"\text{ }"


def _formula_latex(formula: Formula, counted: Counted | None) -> str:
    if not formula.readings:
        return text_latex(formula.text)
    if counted is None:
        return readings_latex(formula.readings)
    return to_latex(counted.get((formula.line, formula.text), formula.first.written))
