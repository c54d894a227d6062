"""The unit table of a Moodle numerical question. Its first unit is the answers' own."""

import math
from collections.abc import Callable
from xml.etree.ElementTree import Element

from drillbook.errors import BadInput
from drillbook.exchange.containers import text_at
from drillbook.grading.numeric.units import declared, to_declared

# Moodle's values of `showunits` and `unitgradingtype`.
TYPED, NO_UNITS = "0", "3"
NOT_GRADED, SHARE_OF_MARK = "0", "1"


def read_unit(question: Element, note: Callable[[str], None]) -> tuple[str, bool]:
    """The unit, and whether a learner must type it."""
    table = [
        (name, text_at(row, "multiplier", "1"))
        for row in question.iterfind("units/unit")
        if (name := text_at(row, "unit_name"))
    ]
    if not table or text_at(question, "showunits") == NO_UNITS:
        return "", False
    (unit, _), *others = table
    lost = [name for name, multiplier in others if not _converts(name, unit, multiplier)]
    if lost:
        note(f"the answer is in {unit}; the multiplier for {', '.join(lost)} is not used")
    if text_at(question, "unitgradingtype", NOT_GRADED) == NOT_GRADED:
        return unit, False
    if lost or not declared(unit):
        note(f"the unit {unit} is shown beside the box, where Moodle graded it")
        return unit, False
    if not math.isclose(_number(text_at(question, "unitpenalty", "1")), 1):
        note("a wrong unit costs the whole mark, where Moodle took off a part")
    if text_at(question, "showunits", TYPED) != TYPED:
        note("the unit is typed, where Moodle offered a list")
    return unit, True


def _converts(name: str, unit: str, multiplier: str) -> bool:
    """Whether we convert as the table does: a multiplier is so many of `name` to one `unit`."""
    try:
        conversion = to_declared(name, unit) if declared(name) and declared(unit) else None
    except BadInput:
        return False
    # Teachers round their multipliers, as in 3.28 feet to the metre.
    return bool(conversion and math.isclose(conversion.undo(1), _number(multiplier), rel_tol=0.005))


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan
