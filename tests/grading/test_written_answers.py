"""One value, in the words and chains that students put round it (model-labelled)."""

import pytest

from drillbook.grading import grade_spec


def status(value, response):
    return grade_spec({"type": "number", "value": value}, response).status


@pytest.mark.parametrize(
    ("value", "response"),
    [
        ("0.35", "e = 0.2 + 0.15 = 0.35"),
        ("7/13", "β = e/(1-e) = 0.35/0.65 ≈ 0.538"),
        ("log(13/7)", "ln((1-e)/e) = ln((1-0.35)/0.35) = 0.619"),
        ("0.65", "1 - r = 1 - 0.35 = 0.65"),
        ("0.42", "2p(1-p) = 2*0.3*(1-0.3) = 0.42"),
        ("exp(1)", "e ≈ 2.7"),
        ("0.4", "recall 2/5"),
        ("3", "3 trees vote for class 1"),
        ("0.764", "+0.764, so class +1"),
        ("0.106", "2 x 0.94 x 0.0564 = 0.106"),
        ("0.106", "2(p-y)p(1-p) = 2 × 0.94 × 0.94 × 0.06 = 0.106"),
        ("4.5", "split at 4.5"),
        ("0.03", "I would take 0.03"),
        ("-40", "-40, so replacing is cheaper"),
    ],
)
def test_the_value_is_found_and_only_that_value_passes(value, response):
    assert status(value, response) == "correct"
    assert status(f"2*({value})", response) == "incorrect"


@pytest.mark.parametrize(
    ("value", "response"),
    [
        ("6", "2x = 6"),
        ("26", "2x = 26"),
        ("6", "2x = 7 - 1 = 6"),
        ("3", "3 out of 5"),
        ("6", "2x + 3y = 6"),
        ("0.5", "1/e = 0.5"),
        ("3", "3, so double that"),
        ("3", "3, so zero"),
    ],
)
def test_an_equation_or_a_value_that_is_then_changed_is_refused(value, response):
    assert status(value, response) == "invalid"


def test_a_formula_may_be_worked_out_from_one_with_a_constant_of_the_question():
    spec = {"type": "expression", "value": "w/(2*r)"}
    spec["variables"] = {"w": "probability", "r": "probability"}
    assert grade_spec(spec, "(w/beta)/(2(1-r)) = w/(2r)").status == "correct"
    assert grade_spec(spec, "2x = w/(2r)").status == "invalid"
