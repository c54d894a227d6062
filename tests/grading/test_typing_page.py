"""Runs the examples in docs/typing-answers.md."""

import re
from pathlib import Path

import pytest

from drillbook.grading import grade_spec, responses
from drillbook.grading.derivations import working
from drillbook.grading.numeric import entries
from drillbook.maths.syntax import tree
from drillbook.maths.syntax.vocabulary import LEARNER_FUNCTIONS, TRIGONOMETRIC

PAGE = (Path(__file__).parents[2] / "docs" / "typing-answers.md").read_text("utf-8")
NUMBERS = {"x": "real", "p": "probability", "sigma": "positive"}
ARRAYS = {"X": "matrix(n, d)", "w": "vector(d)", "y": "vector(n)"}
SPECS = {
    "Numbers": {"type": "number"},
    "Vectors, matrices and sets": {"type": "array"},
    "Units": {"type": "number", "unit": "m/s", "ask_unit": True},
    "Complex numbers": {"type": "number", "complex": True},
    "Formulas": {"type": "expression", "variables": NUMBERS},
    "Matrix formulas": {"type": "expression", "variables": ARRAYS},
    "Derivations": {"type": "steps", "variables": NUMBERS},
    "Equations": {"type": "steps", "variables": NUMBERS, "solve_for": "p"},
    "Conditions": {"type": "condition", "variables": {"x": "real"}},
}


@pytest.mark.parametrize("heading", SPECS)
def test_the_examples_get_the_grades_that_the_page_gives(heading):
    section = PAGE.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `(.+?)` \| (.+?) \| (\w+) \|", section, re.M)
    assert len(rows) == section.count("\n| `") > 0
    for value, typed, status in rows:
        for response in re.findall("`(.+?)`", typed):
            grade = grade_spec(SPECS[heading] | {"value": value}, response.replace("⏎", "\n"))
            assert grade.status == status, (response, grade.feedback)


def test_every_function_is_listed():
    derived = {prefix + name for name in TRIGONOMETRIC for prefix in ("", "a")}
    assert LEARNER_FUNCTIONS - derived <= set(re.findall(r"`(\w+)`", PAGE))


def test_the_limits_are_those_of_the_code():
    limits = PAGE.split("## Limits")[1].split("\n\n")[1]
    assert [int(n.replace(",", "")) for n in re.findall(r"\d[\d,]*", limits)] == [
        *(tree.MAX_TYPED, tree.MAX_NESTING, entries.MAX_ENTRIES, responses.MAX_TYPED),
        *(working.MAX_FORMULAS, working.MAX_WORKING),
    ]
