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
        ("0.619", "ln(1/β) = 0.619"),
        ("0.25", "w/Z = 0.25"),
        ("0.5", "r/(2r) = 0.5"),
        ("0.6", "3 out of 5"),
        ("3", "3 out of 5"),
        ("8", "8 of the 12"),
        ("0.6", "3 of the 5 positives"),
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
        ("1", "1 out of 5"),
        ("1", "5 out of 5"),
        ("3", "3 out of 5 or 4"),
        ("3", "3 out of 5 thousand"),
        ("3", "3 out of 5 are not"),
        ("0.04", "4α = 0.04"),
        ("3", "ln(x/2) = 3"),
        ("0.401", "p = 0.3, p = 0.401"),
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
    assert grade_spec(spec, "w/Z = w/(2r)").status == "correct"
    assert grade_spec(spec, "2x = w/(2r)").status == "invalid"


@pytest.mark.parametrize("response", ["before: 17.5; after: 14.35", "old=17.5 new=14.35"])
def test_each_entry_of_an_array_may_have_a_heading(response):
    assert grade_spec({"type": "array", "value": "[17.5, 14.35]"}, response).status == "correct"
    assert grade_spec({"type": "array", "value": "[14.35, 17.5]"}, response).score == 0


@pytest.mark.parametrize(
    ("value", "response", "expected"),
    [
        ("(2*m+1-f)^2+4*v", "B = 2m+1-f; V = 4v; B^2+V = (2m+1-f)^2+4v", "correct"),
        ("(2*m+1-f)^2+4*v", "B = 2m-f; V = 4v; B^2+V = (2m-f)^2+4v", "incorrect"),
        ("(2*m+1-f)^2+4*v", "A = (2m+1-f)^2; V = 4v; A+V = (2m+1-f)^2+4v", "invalid"),
        ("0.2*m^2+0.8*m", "A = 0.2m^2; B = 0.8m; A+B = 0.2m^2+0.8m", "invalid"),
    ],
)
def test_named_pieces_are_working_unless_they_only_cut_up_the_result(value, response, expected):
    spec = {"type": "steps", "value": value, "form": "any"}
    spec["variables"] = {"m": "real", "f": "real", "v": "positive"}
    assert grade_spec(spec, response.replace("; ", "\n")).status == expected
