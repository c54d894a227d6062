"""An answer as the plain fields that other platforms can grade."""

from dataclasses import dataclass, field
from typing import Literal

from drillbook.grading.options.order_credit import Rule

Kind = Literal["number", "text", "choice", "multiple", "match", "order", "essay"]


@dataclass(frozen=True, slots=True)
class Alternative:
    """An option, phrase or number, with its credit from -1 to 1 and, if a number, its margin."""

    value: str
    credit: float = 1
    feedback: str = ""
    atol: float = 0
    rtol: float = 0


@dataclass(frozen=True, slots=True)
class Box:
    """One thing to answer. Texts are Markdown; a text's answers use `*` as Moodle does."""

    kind: Kind
    answers: list[Alternative] = field(default_factory=list)
    """In the order to try them. An order's are its steps, then its decoys with no credit."""
    pairs: list[tuple[str, str]] = field(default_factory=list)
    """A match's two sides; a decoy has no left."""
    label: str = ""
    unit: str = ""
    ask_unit: bool = False
    """The unit must be typed, so the question does not show it."""
    strict: bool = False
    """Letter case counts in a text; an order earns all or nothing."""
    credit: Rule | None = None
    """Moodle's rule for a partly right order, if the item names one."""
    model: str = ""
    right: str = ""
    wrong: str = ""
