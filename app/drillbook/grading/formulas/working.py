"""A learner's lines of working, read as claims that two formulas are equal."""

from collections.abc import Iterator
from typing import NamedTuple

from drillbook.errors import BadInput
from drillbook.grading.formulas.answer import Typed, read
from drillbook.grading.types.expression import without_label
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax import equations
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.tree import Node

MAX_WORKING = 8_000  # characters
MAX_FORMULAS = 80


class Line(NamedTuple):
    """Runs of formulas joined by `=`. A line such as `= 2p` carries on the run before it."""

    runs: list[list[Typed]]
    continues: bool

    @property
    def formulas(self) -> list[Typed]:
        return [formula for run in self.runs for formula in run]


def read_working(text: str, space: Space, *, solving: bool) -> list[Line]:
    lines: list[Line] = []
    count = 0
    for number, line in enumerate(equations.lines(text), 1):
        try:
            lines.append(read_line(line, space, solving=solving, first=not lines))
            count += len(lines[-1].formulas)
            if count > MAX_FORMULAS:
                raise BadInput(f"The working may hold at most {MAX_FORMULAS} formulas.")
        except BadInput as error:
            raise BadInput(f"Line {number}: {error}") from None
    if not lines:
        raise BadInput("Type your working, one step on each line.")
    return lines


def read_line(text: str, space: Space, *, solving: bool, first: bool) -> Line:
    runs = [equations.sides(statement) for statement in equations.statements(text)]
    if not runs:
        raise BadInput("There is no formula here.")
    continues = len(runs[0]) == 1 and not first and (text.startswith("=") or not solving)
    if not solving:
        carries_on = text.startswith("=") and not first  # then its first side is a claim
        runs = runs if carries_on else [without_label(run, space) for run in runs]
    elif any(len(run) == 1 for run in runs[continues:]):
        raise BadInput("Write an equation, with `=` between its two sides.")
    return Line([[read(side, space) for side in run] for run in runs], continues)


def last_run(lines: list[Line]) -> list[Typed]:
    """The formulas that the working ends by setting equal."""
    run: list[Typed] = []
    for line in reversed(lines):
        run = line.runs[-1] + run
        if not line.continues or len(line.runs) > 1:
            break
    return run


def working_latex(lines: list[Line]) -> str:
    rows = [
        ("= " if line.continues else "")
        + r" \implies ".join(" = ".join(to_latex(each.tree) for each in run) for run in line.runs)
        for line in lines
    ]
    if len(rows) == 1:
        return rows[0]
    return r"\begin{aligned}" + r" \\ ".join(f"&{row}" for row in rows) + r"\end{aligned}"


def outline(tree: Node) -> str:
    """The same text for formulas that differ only in order, brackets and spelling."""
    op, args, text = tree
    if op == "list" and len(args) == 1:
        return outline(args[0])
    if op in ("+", "-", "neg"):
        return _gathered("+", _operands(tree, ("+", "-", "neg"), ("-", "neg")), "0")
    if op in ("*", "·", "beside", "@", "/"):
        return _gathered("*", _operands(tree, ("*", "·", "beside", "@", "/"), ("/",)), "1")
    if op in ("^", "**") and args[0].text == "e":
        return f"exp({outline(args[1])})"
    if op in ("^", "**") and args[1].text == "T":
        return f"T({outline(args[0])})"
    name = {"**": "^", "ln": "log", "grad": "diff"}.get(text or op, text or op)
    return f"{name}({','.join(map(outline, args))})" if args else name


def _operands(
    tree: Node, ops: tuple[str, ...], inverting: tuple[str, ...], inverted: bool = False
) -> Iterator[tuple[str, bool]]:
    if tree.op not in ops:
        yield outline(tree), inverted
        return
    for place, arg in enumerate(tree.args, 1):
        flips = tree.op in inverting and place == len(tree.args)
        yield from _operands(arg, ops, inverting, inverted != flips)


def _gathered(op: str, operands: Iterator[tuple[str, bool]], neutral: str) -> str:
    kept = sorted("~" * inverted + text for text, inverted in operands if text != neutral)
    return kept[0] if len(kept) == 1 and kept[0][0] != "~" else f"{op}({','.join(kept)})"
