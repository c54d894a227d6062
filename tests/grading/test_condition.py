"""A condition is right if it holds at the same points as the key."""

# ruff: noqa: E501 (the tables have a case on each line)

import pytest

from tests.grading.keys import resolve

X, XY = {"x": "real"}, {"x": "real", "y": "real"}
XYZ = XY | {"z": "real"}


def key_of(value, variables=X, **more):
    return resolve({"type": "condition", "value": value, "variables": variables, **more}, a=2, b=-3)


@pytest.mark.parametrize(
    ("value", "variables", "right", "wrong"),
    [
        (
            "x < -1 or x > 1",
            X,
            r"|x| > 1 # (-inf, -1) U (1, inf) # x<-1, x>1 # not -1 <= x <= 1 # x ∉ [-1, 1] # "
            r"x \in (-\infty,-1)\cup(1,\infty) # ]-∞,-1[ ∪ ]1,+∞[ # R \ [-1,1] # {x | x^2 > 1} # "
            r"ln|x| > 0 # x < -1 \text{ or } x > 1 # \{x \in \mathbb{R} : |x| > 1\}",
            "x^2 ≥ 1 # x > 1 # x < -1 and x > 1 # 1 < x < -1 # 1/x^2 < 1 and x != 7 # x^2>1+1e-30",
        ),
        ("[b, a)", X, "x>=-3 and 2>x # 2 > x ≥ -3 # x>=-3, x<2 # [-3;2)", "(-3, 2) # [-3, 2]"),
        (
            "x == a or x == b",
            X,
            "x = -3, x = 2 # {2, -3} # 2, -3 # x = 2 or -3 # x = (-1 ± 5)/2 # x^2+x=6 # S = {2;-3} # "
            r"x_1 = 2, x_2 = -3 # x = 2 and -3 # x = -1/2 +- 5/2 # x \in \{2, -3\} # x_{1,2}=-.5\pm2.5",
            "x = 2 # {2, -3, 0} # (-3, 2) # x = 2 and x = -3 # no solution",
        ),
        ("x != 1 and x != 2", X, r"x ≠ 1, 2 # ℝ \ {1, 2} # x≠1, x≠2 # R - {1,2}", "x≠1 or x≠2 # R"),
        ("x^2 == 2", X, "x = ±sqrt(2) # |x| = √2 # (x^2-2)^2 <= 0", "x = ±1.41421356237 # x = √2"),
        ("x = sqrt(2)", X, "x^2 - 2sqrt(2)x + 2 = 0", "x^2 = 2"),
        ("(x-1)/(x+2) >= 0", X, "x < -2 or x >= 1", "x <= -2 or x >= 1 # (x-1)(x+2) >= 0"),
        ("sqrt(x) < 2", X, "[0, 4)", "x < 4 # (0, 4)"),
        ("exp(x) >= 5", X, "x >= ln 5 # e^(2x) >= 25", "x > ln 5 # x >= 1.6094379"),
        ("log(x - 1) < -5", X, "1 < x < 1 + e^-5", "x < 1 + e^-5 # {}"),
        ("x = 0", X, "e^x = 1 + x # x^3 = 0 # x = sin(x)", "cos(x) = 1"),
        ("sin(x) = 1/2", {"x": "between(0, 6.28)"}, "x = pi/6, 5pi/6", "x = pi/6"),
        ("x^2 >= 0", X, "all real numbers # (-inf, inf) # tanh(x) < 1 # e^x > 0", "x^2 > 0 # x/x = 1"),
        ("x^2 < 0", X, r"∅ # no real solutions # \emptyset # {}", "x = 0 # (x-1000)^2 < 1e-9"),
        ("x > 2", {"x": "count"}, "x >= 3 # x > 2.5", "x >= 2 # x > 3"),
        ("x < 2", {"x": "positive"}, "x^2 < 4 # (0, 2)", "x <= 2"),
        ("x^6000 > 1", X, "|x| > 1", "x > 1"),
        ("y == 2*x + 1", XY, "2x - y + 1 = 0 # y-3 = 2(x-1) # x = 1/2 y - 1/2", "y = 2x - 1 # y >= 2x+1"),
        ("y = sqrt(2)*x + pi", XY, "sqrt(2) y = 2x + sqrt(2) pi", "y = 1.41421x + pi"),
        ("x^2 + y^2 = 25", XY, "y = ±sqrt(25-x^2) # sqrt(x^2+y^2) = 5", "y = sqrt(25-x^2)"),
        ("(x-50)^2 + (y-70)^2 < 2", XY, "2 - (x-50)^2 > (y-70)^2", "(x-50)^2 + (y-70)^2 < 1"),
        ("x + y = 3 and x - y = 1", XY, "x = 2, y = 1 # (2, 1) # (x, y) = (2, 1)", "(1, 2) # x = 2"),
        ("y = x and x^2 + y^2 = 4", XY, "(√2, √2), (-√2, -√2)", "(√2, √2) # x = ±√2, y = ±√2"),
        ("x^3 + y^3 = 3*x*y", XY, "3xy - y^3 = x^3", "x^3 + y^3 = 3xy and x != 0"),
        ("x*y = 0", XY, "x = 0 or y = 0", "x = 0 and y = 0 # y = 0"),
        ("y = exp(x)", XY, "x = ln y # y e^-x = 1", "y = e^x + 1e-6 # x = ln|y|"),
        ("|x| + |y| <= 1", XY, "|x+y| <= 1 and |x-y| <= 1", "x^2 + y^2 <= 1"),
        ("x + 2*y - z = 4", XYZ, "z = x + 2y - 4", "x + 2y + z = 4"),
    ],
)  # fmt: skip
def test_a_condition_is_judged_by_where_it_holds(value, variables, right, wrong):
    key = key_of(value, variables)
    expected = dict.fromkeys(right.split(" # "), "correct")
    expected |= dict.fromkeys(wrong.split(" # "), "incorrect")
    expected |= {sample.response: sample.status for sample in key.samples()}
    grades = {response: key.grade(response) for response in expected}
    assert not {r: (g.status, g.feedback) for r, g in grades.items() if g.status != expected[r]}


@pytest.mark.parametrize(
    "response",
    ["x + 1", "x >", "x > ±2", "y > 1", "x > 1 or", "(1, 2, 3)", "x = inf", "(" * 900 + "x>1" + ")" * 900,
     "not " * 400 + "x>1", "x in " + "(" * 900 + "1,2" + ")" * 900, " or ".join(["x=1"] * 99), ["x"]],
    ids=lambda response: str(response)[:12],
)  # fmt: skip
def test_what_is_no_condition_is_invalid(response):
    assert key_of("x > 1").grade(response).status == "invalid"


def test_feedback_gives_a_point_that_tells_the_two_apart():
    key = key_of("x > 3")
    assert key.grade("x >= 3").feedback == "$x = 3$ satisfies yours but not the question."
    assert key.grade("x > 4").feedback == "$x = 4$ satisfies the question but not yours."


def test_solved_refuses_the_question_typed_back():
    key = key_of("-2 < x < 2", form="solved")
    statuses = [key.grade(each).status for each in ("x^2 < 4", "x^2 < 5", "(-2, 2)", "x < 2")]
    assert statuses == ["invalid", "invalid", "correct", "incorrect"]


def test_parameters_may_choose_the_condition_and_its_traps():
    key = key_of(
        "x > 6/b if b > 0 else x < 6/b", traps=[{"value": "x > 6/b", "misconception": "m"}]
    )
    assert (key.reference(), key.flaw()) == ("x < -2", None)
    assert key.grade("(-2, inf)").misconception == "m"
