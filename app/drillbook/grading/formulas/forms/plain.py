"""`plain`: one numeral."""

from drillbook.grading.formulas.forms.written import unsigned
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax.tree import Node


def problem(tree: Node, space: Space) -> str | None:
    return None if unsigned(tree).op == "number" else "Work this out, and give one numeral."
