"""Moodle's ordering questions, whose settings read the same in XML and in GIFT."""

from drillbook.exchange.bank.question import Spec
from drillbook.exchange.html.prose import Prose
from drillbook.grading.options.order_credit import Rule

ALL_OR_NOTHING = "ALL_OR_NOTHING"
GRADING_TYPES: dict[Rule, str] = {
    "place": "ABSOLUTE_POSITION",
    "next": "RELATIVE_NEXT_EXCLUDE_LAST",
    "next-or-end": "RELATIVE_NEXT_INCLUDE_LAST",
    "neighbours": "RELATIVE_ONE_PREVIOUS_AND_NEXT",
    "pairs": "RELATIVE_ALL_PREVIOUS_AND_NEXT",
    "longest": "LONGEST_ORDERED_SUBSET",
    "run": "LONGEST_CONTIGUOUS_SUBSET",
    "distance": "RELATIVE_TO_CORRECT",
}
"""In the order of Moodle's numbers for them, which some tools write in place of the names."""

_RULES: dict[str, Rule | None] = {
    **{name: rule for rule, name in GRADING_TYPES.items()},
    **{str(number): rule for number, rule in enumerate(GRADING_TYPES)},
    **dict.fromkeys(("ABS", "ABSOLUTE"), "place"),
    **dict.fromkeys((ALL_OR_NOTHING, "-1")),
}


def ordering(steps: list[str], grading: str, selection: str, count: int, prose: Prose) -> Spec:
    """Unless the selection is of all the steps, Moodle draws `count` of them."""
    if 0 < count < len(steps) and selection.upper() not in ("0", "ALL", "EXACT"):
        prose.note("all the steps are asked for, where Moodle drew some of them")
    rule = _RULES.get(grading.upper(), "next")
    return {"type": "order", "steps": steps, "partial": None if rule else False, "credit": rule}
