"""Answers to the cookbook's kinds of item, as students write them (model-labelled)."""

import pytest

from drillbook.grading import grade_spec
from tests.grading.keys import resolve


def spec(kind, value, **more):
    variables = {"variables": {"x": "real"}} if kind in ("expression", "condition") else {}
    return {"type": kind, "value": value, **variables, **more}


def solves(value, *properties):
    return spec("expression", value, satisfies=[{"that": each} for each in properties])


# A spec; then its right, wrong and invalid responses, with ` | ` between them.
CASES = [
    (
        solves("3*cos(3*x)", "diff(diff(response, x), x) == -9*response", "response(0) == 3"),
        "3cos(3x) + sin(3x) | abs(-3)cos(3x) | 3cos(3abs(x))",
        "3abs(cos(3x)) | 3cos(3x) + sin(3abs(x)) | 3sqrt(cos(3x)^2) | 3cos(3x) if x < 7 else 0",
        "",
    ),
    (solves("x", "diff(response, x) == 1"), "x + 4", "x + floor(x) | x + sign(x - 2.5)", ""),
    (solves("x", "diff(response, x) > 0"), "e^x", "x - floor(x)", ""),
    (solves("1/x", "diff(response, x) == -response^2"), "1/(x - 2)", "1/abs(x)", ""),
    (solves("x^2", "diff(response, x) == 2*x"), "abs(x)^2 + 1", "", ""),
    (solves("log(abs(x))", "x*diff(response, x) == 1"), "ln(abs(3x))", "", ""),
    (solves("x", "subs(diff(response, x), x, 0) == 1"), "x + floor(x + 1/2)", "2x", ""),
    (
        spec("expression", "-1/x", form="simplified"),
        "-1/x | -(1/x) | -1/x, x != 0 | -1/x for x ≠ 0, -4 | -1/x (x ≠ 0 and x ≠ 2)",
        "-1/(2x) | -1/(x + 1) | 1/x, x != 0",
        "-x/x^2 | -2/(2x) | -1/1 | x != 0 | -1/x, x != 0, 1/x",
    ),
    (spec("expression", "x"), "0 if x = 0, x if x != 0", "", ""),
    (spec("condition", "x^2 > 25"), "x < -5 U x > 5 | x<-5 ∪ 5<x", "x < 5 U x > 6", ""),
    (spec("number", "5/2", form="lowest-terms"), "2 1/2 | 2½", "2 1/3", "2 3/6 | 2 + 1/2"),
    (spec("number", "5/2", form="single-fraction"), "5/2", "", "2 1/2"),
    (spec("number", "sqrt(63)", form="simplified"), "3√7", "", "sqrt(63.0)"),
    (spec("integer", "66", form="factored"), "2 x 3 x 11", "-2*3*11", "-2*-3*11 | 6 x 11"),
    (spec("number", "-2/9", form="factored"), "-2*3^-2", "", ""),
    (spec("integer", "45", unit="trees"), "9*5 trees = 45 trees", "", "7 trees = 45 trees"),
    (
        spec("number", "195", unit="min"),
        "3 h 15 min | 3h15m | 3 hours and 15 minutes | 3 1/4 h | t = 3.25 h = 3 hr, 15 min",
        "3 h 25 min | -3 h 15 min | 3 h 15 s",
        "15 min 3 h | 3 h 15 kg | 3 h 3 h | 2 h 15 min = 195 min | 3 h or 15 min",
    ),
    (spec("number", "60"), "min(60, 70)", "", "3 min 20 | 3 min 20 s"),
    (spec("number", "1.6002", unit="m", ask_unit=True), "5 ft 3 in | 1 m 60 cm", "5 ft 4 in", ""),
    (
        spec("number", "12.5", unit="m/s", ask_unit=True),
        "25*m/(2*s) | v = 90*km/(2*h) | (100*m)/(8*s) | 25*m*s/(2*s^2)",
        "25*m/2*s | -25*m/(2*s) | 25*m/(2*s^2)",
        "25*m/(2*s | 25*m/(0*s) | 25*m/(2*m) | 25*m/(2*q)",
    ),
    (spec("array", "[5, -4]"), "x = 5, y = -4", "x = -4, y = 5", "y = 5, x = -4"),
    (spec("array", "[2, -3]", up_to="scale"), "span{(-2, 3)} | ±(2, -3)", "span{(2, 3)}", ""),
    (spec("array", "[0.6, 0.8]", up_to="sign"), "±(0.6, 0.8)", "±(3, 4)", "±0.6, 0.8"),
    (spec("array", "[1.5, 2]"), "1½, 2", "1 ½", ""),
    (
        spec("array", "[153.26, 158.74]", decimals=1),
        "153.3 to 158.7 | 156 ± 2.7 | 153.3 < μ < 158.7 | 95% CI: (153.3, 158.7)",
        "156 ± 1.4",
        "153 to 159",
    ),
    (
        spec("array", "[-2 + 5*i, -2 - 5*i]", complex=True, ordered=False),
        "-2 +/- 5i | -2+-5i | -2+-5i, -2+5i",
        "2 +/- 5i",
        "",
    ),
    (
        spec("array", "[[-6, 1, 0], [-3, 0, 1]]", up_to="span"),
        r"[-6,1,0]^T, [-3,0,1]^T | <-6,1,0>, <-3,0,1> | [-6; 1; 0], [-3; 0; 1]"
        r" | \begin{pmatrix}-6\\1\\0\end{pmatrix}, \begin{pmatrix}-3\\0\\1\end{pmatrix}",
        "<6,1,0>, <-3,0,1>",
        "",
    ),
]


@pytest.mark.parametrize(
    ("answer", "response", "status"),
    [
        (answer, response, status)
        for answer, *rows in CASES
        for status, row in zip(("correct", "incorrect", "invalid"), rows, strict=True)
        for response in filter(None, row.split(" | "))
    ],
)
def test_a_response_is_graded_as_a_teacher_would(answer, response, status):
    assert grade_spec(answer, response).status == status


def test_the_bar_of_an_augmented_matrix_is_skipped():
    answer = spec("array", "[[1, 0, 1], [0, 1, 2]]")
    assert grade_spec(answer, "1 0 | 1\n0 1 | 2").status == "correct"


def test_a_model_answer_that_is_multiplied_out_has_falling_powers():
    key = resolve(spec("expression", "(3*x - 5)^2", form="expanded"))
    assert key.reference() == "9*x^2 - 30*x + 25"
