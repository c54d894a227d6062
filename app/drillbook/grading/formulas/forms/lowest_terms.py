"""`lowest-terms`: a single fraction in which nothing is left to collect or cancel."""

from drillbook.grading.formulas.forms import simplified, single_fraction
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax.tree import Node


def problem(tree: Node, space: Space) -> str | None:
    return single_fraction.problem(tree, space) or simplified.problem(tree, space)
