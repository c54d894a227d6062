"""What a learner can read in a variant, for comparing one variant with another."""

import re

from drillbook.content.variants.program import strings
from drillbook.grading import Key

_FORMULAS = ("start", "define")
_NUMERAL = re.compile(r"(?:(?<![\w)\]}])-)?(?:\d+(?:\.\d+)?|(?<![\w.])\.\d+)(?:e-?\d+)?")


def numerals(text: str) -> list[str]:
    """The numbers written in a text, in order, each in one spelling: `0.50` as `0.5`."""
    return [
        found.rstrip("0").rstrip(".") or "0" if "." in found and "e" not in found else found
        for found in _NUMERAL.findall(text)
    ]


def labels(key: Key) -> list[str]:
    """The text that comes with an answer box: options, steps, a starting line. Sorted."""
    texts = strings(key.public())
    return sorted(text for where, text in texts if where[-1] == "text" or where[0] in _FORMULAS)
