"""The forms that an item may ask a formula to be in. A new one is a module, listed here.

A form is judged from the response alone, so that asking for it tells nothing of the answer.
"""

from collections.abc import Callable
from typing import Literal

from drillbook.grading.formulas.forms import simplified
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax.tree import Node

Form = Literal["any", "simplified"]

_CHECKS: dict[str, Callable[[Node, Space], str | None]] = {"simplified": simplified.problem}


def form_problem(form: Form, tree: Node, space: Space) -> str | None:
    """Why a formula is not in this form, in a teacher's words."""
    return None if form == "any" else _CHECKS[form](tree, space)
