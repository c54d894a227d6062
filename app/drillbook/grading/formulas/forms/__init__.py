"""The forms that an item may ask a formula to be in. A new one is a module, listed here.

A form is judged from the response alone, so that asking for it tells nothing of the answer.
Each module has `problem(tree, space)`, and is imported when first needed, as some need FLINT.
"""

from importlib import import_module
from typing import Literal

from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.polynomials import TooLong
from drillbook.maths.syntax.tree import Node

Form = Literal[
    "any",
    "plain",
    "lowest-terms",
    "simplified",
    "factored",
    "expanded",
    "completed-square",
    "single-fraction",
    "partial-fractions",
]
IN_A_VARIABLE = ("completed-square", "partial-fractions")
OF_POLYNOMIALS = ("factored", "expanded", "single-fraction", *IN_A_VARIABLE)


def form_problem(form: Form, tree: Node, space: Space) -> str | None:
    """Why a formula is not in this form, in a teacher's words."""
    if form == "any":
        return None
    try:
        module = import_module(f"{__name__}.{form.replace('-', '_')}")
        problem: str | None = module.problem(tree, space)
    except TooLong:
        return "This has too many terms, or too high a power, for its form to be checked."
    return problem
