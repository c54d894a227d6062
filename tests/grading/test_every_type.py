"""What must hold for a key of any type."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from drillbook.grading import AnswerKey, preview
from tests.grading.keys import SPECS, resolve

TRAP = {"misconception": "secret-mistake", "feedback": "secret advice"}
EXAMPLES = [
    {"type": "number", "value": "n / 7", "unit": "s", "traps": [{"value": "7 / n", **TRAP}]},
    {"type": "integer", "value": "n", "traps": [{"value": "n + 1", **TRAP}]},
    {"type": "array", "value": "[[n, 0], [1/3, 2]]", "traps": [{"value": "eye(2)", **TRAP}]},
    {"type": "array", "value": "[n, 1]", "ordered": "no", "traps": [{"value": "[n]", **TRAP}]},
    {
        "type": "condition",
        "value": "x > n",
        "variables": {"x": "real"},
        "traps": [{"value": "x >= n", **TRAP}],
    },
    {"type": "choice", "options": [{"text": "A", "correct": "n > 0"}, {"text": "B", **TRAP}]},
    {"type": "choice", "multiple": "true", "options": [{"text": "A", "correct": "true"}, "B", "C"]},
    {"type": "order", "steps": ["A", "B", "C"], "decoys": [{"id": "secret", "text": "D", **TRAP}]},
    {"type": "match", "pairs": [{"left": "A", "right": "1"}, {"left": "B", "right": "2"}]},
    {
        "type": "text",
        "accept": ["* secret"],
        "wildcards": "true",
        "traps": [{"value": "x*", **TRAP}],
    },
    {"type": "rubric", "points": ["secret point"], "model": "secret model"},
]
KEYS = [resolve({**spec, "feedback_wrong": "secret"}, seed=5, n=86421) for spec in EXAMPLES]
every_key = pytest.mark.parametrize("key", KEYS, ids=lambda key: key.type)

words = st.sampled_from(["a", "b", "1", "2", "text", "marks", "1e308", "-1e308", "[]", "\ud800"])
any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | words
    | st.text(max_size=8)
    | st.text("0123456789.,;-e^/[] %", max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


@every_key
def test_samples_get_the_grades_they_claim(key):
    samples = key.samples()
    for response, status, misconception in samples:
        grade = key.grade(response)
        assert (grade.status, grade.misconception) == (status, misconception), response
    assert {"correct", "incorrect", "invalid"} <= {sample.status for sample in samples}
    assert key.reveals() == {sample.misconception for sample in samples} - {None}
    assert key.flaw() is None


@every_key
def test_a_stored_key_is_the_same_key(key):
    stored = TypeAdapter(AnswerKey).validate_json(key.model_dump_json())
    assert stored == key
    assert stored.grade(stored.carry(key, key.reference())).score == 1


@every_key
def test_the_public_view_holds_no_secret(key):
    shown = key.public().model_dump_json()
    assert not [word for word in ("secret", "86421", "12345", "correct") if word in shown]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(any_json)
def test_any_json_gets_a_grade_and_an_invalid_one_leaks_nothing(response):
    for key in KEYS:
        grade = key.grade(response)
        assert 0 <= grade.score <= 1
        assert grade.model_dump_json()
        assert isinstance(key.show(response).encode(), bytes)
        assert key.degenerate(response) in (True, False)
        if grade.status == "invalid":
            assert grade.feedback
            assert "secret" not in grade.model_dump_json()
            assert (grade.score, grade.marks, grade.misconception) == (0, None, None)


def test_a_spec_lists_the_names_and_misconceptions_it_uses():
    traps = [{"value": "b", "atol": "c", "misconception": "m"}]
    spec = SPECS.validate_python({"type": "number", "value": "a", "rtol": "d", "traps": traps})
    assert (spec.names(), spec.misconceptions()) == (set("abcd"), {"m"})


def test_a_preview_reads_without_grading():
    number, _, matrix, *_ = (key.public() for key in KEYS)
    assert preview(number, "1/2").read_as == r"\frac{1}{2}"
    assert preview(number, "1/(2").problem
    assert "2 × 2" in preview(matrix, "1, 2").problem


def test_grades_and_views_import_without_numpy():
    code = (
        "import sys, drillbook.grading.views; from drillbook.grading import Grade;"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
