"""Formulas in a given form, up to a constant or a factor, with properties, and complex."""

# ruff: noqa: E501 (the tables have a case on each line)

import pytest

from tests.grading.keys import grader, resolve

grade = grader("expression")
NAMES = {"x": "real", "y": "real", "a": "real"}

# Each form, with responses that are in it, and responses that are not.
FORMS = {
    "factored": (
        "(3x+2)(2+3x); -2x(3-x); -(x-1)(x+1); (1-x)^2; x^2+1; x+1; 2*3(x+1); (x-y)(x^2+xy+y^2); 7;"
        "(x+1/2)(x-1); (x-1)(x+1)/4; (x-sqrt(2))(x+sqrt(2)); x^2-2; (x+1)/(x-1)^2; e^x(x+1); x^3;"
        "(sin(x)-1)(sin(x)+1); (x-a)^6000; [x+1](x-1); (-x-1)(x+2); 0.5(x+1); pi(x-y); x(1+e^-x)",
        "9x^2+12x+4; x(9x+12)+4; x(2x-6); (x^2-4)(x+1); x^16-1; x^4+4; x^2-y^2; xy+x+y+1; 2x+2;"
        "1*(x^2-1); (x^2-1)^1; -(x^2-1); (x^2-1)/2; x/2+1/2; x^2-1/4; x^2(1+2/x); (x+1+1)(x-1);"
        "(x-1)(x+1)/(1-x); 1/(x^2-1); x e^x+e^x; e^(2x)+e^x; sin(x)^2-1; x^2-sqrt(16); 2^(x+1)+2^x x; pi x+pi;"
        "x^2-sqrt(2)sqrt(8); x(x+1)+2(x+1); x^(3/2)+sqrt(x); x^6000-1; (x+1)^2-x^2; 0.3x+0.6",
    ),
    "expanded": (
        "5+6x+x^2; x^2/2-3x/4; x^2-ax-xy+ay; -x; 7; x+1/x; sin(2(x+1))+x; (1/2)x+1; x+sqrt(2)x;"
        "x e^x+e^x; 3+2sqrt(2); 1x^2+2; x+1/(x+1)",
        "(x+1)(x+5); x^2+x+5x+5; x(x+6)+5; (x+1)^2; x^2-(x+1); -(x+1); (2x)^2+1; x*x+1; 2*3x;"
        "x^2+3^2; xy+yx; (x+1)/2; x^2-(a+y)x; (1+sqrt(2))^2; (x^2)^3; x+2+3; (x-a)^6000; 2x/4",
    ),
    "completed-square": (
        "(x+3)^2-4; 4-(3+x)^2; 2(x-1/2)^2+1/2; (2x+1)^2; x^2+5; (x+1)^2/2-3; a(x+y/(2a))^2-y^2/(4a);"
        "(x+1)^2+(y-2)^2-5; -(x-1)^2; (x-sqrt(2))^2+1",
        "x^2+6x+5; (x+3)^2-9+5; (x+1)(x+5); (x+2)^2+2x+1; x(x+6)+5; 2((x+1)^2-3); x+1; 5; (x+1)^3;"
        "1/(x+1)^2; (y+1)^2+x; (x+1+2)^2",
    ),
    "single-fraction": (
        r"(2x+1)/(x(x+1)); -(x+1)/x; -\frac{1}{x}; (x+1+x)/(x^2+x); x+1; sin(1/x)/x; 2x/(y+1)",
        r"1/x+1/(x+1); 1+1/x; (1+1/x)/x; 1/(1+1/x); (1/x)(1/y); x^-1+1; x+0.5; x/y/a; (x/y)^2; 2\frac{x}{y}",
    ),
    "partial-fractions": (
        "1/x-1/(x+1); 1/(2(x-1))-1/(2x+2); (1/2)(1/(x-1)-1/(x+1)); x+1+2/(x-1); 1/(x+1)+1/(x+1)^2;"
        "(2x+1)/(x^2+1)-1/x; x/(x^2+1)+1/(x^2+1); 1/((a-y)(x-a)); (x+1)^-1; 1/(x^2-2); x^2",
        "1/(x^2+x); 1/(x(x+1)); x/(x+1); (x+2)/(x+1)^2; 1/x+1/x; 1/(x^2-a^2); 1/x+1/(x^2-1);"
        "1/(1+1/x); (1/x)(1/(x+1)); x^2/(x^2+1)^2; 1/(x+1)+1/(2x+2); 2(1/(x^2-1)+1)",
    ),
    "simplified": ("2/(4x+3); (x/2)^2; 10^6x", "(x^2)^3; (2x^2)^3; 1/(1/x); x/(1/2); 2^3x"),
    "lowest-terms": ("(x+1)/(x-1); 5/6", "(x^2-1)/(x-1); 10/12; 1/x+1"),
    "plain": ("15; -2.5", "6+9"),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_wrong_form_is_invalid_whether_or_not_the_value_is_right(form):
    misjudged = []
    for responses, in_form in zip(FORMS[form], (True, False), strict=True):
        for response in responses.split(";"):
            for value in (response, "sin(x) + 123"):
                result = grade(value, response, variables=NAMES, form=form)
                due = ("correct" if value == response else "incorrect") if in_form else "invalid"
                if result.status != due:
                    misjudged.append((response, value, result.status, result.feedback))
    assert not misjudged


def test_feedback_names_the_factor_that_is_left():
    result = grade("x^4-16", "(x^2+4)(x^2-4)", variables=NAMES, form="factored")
    assert result.feedback == "`x^2-4` can be factorised further."


def test_feedback_quotes_cases_that_have_no_else():
    response = r"\frac{\begin{cases}y&x>0\\a&x<=0\end{cases}}{1/2}"
    result = grade("2*y if x > 0 else 2*a", response, variables=NAMES, form="simplified")
    assert "`(y if x > 0 else (a if x <= 0))/(1/2)` divides by a fraction" in result.feedback


@pytest.mark.parametrize(
    "disguise", ["|x^2+2x+1|", "sqrt((x^2+2x+1)^2)", "x^2+2x+sin(x)^2+cos(x)^2", "max(x^2+2x+1,0)"]
)
def test_a_function_cannot_hide_a_polynomial_from_its_form(disguise):
    assert grade("(x+1)^2", disguise, variables=NAMES, form="factored").status == "invalid"


@pytest.mark.parametrize(
    ("form", "value"),
    [
        ("factored", "n*x^2 - n"),
        ("expanded", "(x + n)*(x - y)^2"),
        ("completed-square", "n*x^2 + 5*x + 1"),
        ("single-fraction", "n/x + 1/(x + 1)"),
        ("partial-fractions", "(x^3 + n)/(x^2 - 1)"),
        ("lowest-terms", "(x^2 - n^2)/(x - n)/x"),
    ],
)
@pytest.mark.parametrize("kind", ["expression", "steps"])
def test_the_model_answer_is_put_in_the_form(kind, form, value):
    key = resolve({"type": kind, "value": value, "variables": NAMES, "form": form}, n=3)
    assert key.public().form == form
    assert [key.grade(s.response).status for s in key.samples()] == [
        s.status for s in key.samples()
    ]


ODE = [{"that": "diff(response, x) == 2*response"}, {"that": "response != 0"}]
START = [{"that": "response(0) == 1 and subs(diff(response, x), x, 0) == 0"}]
CONSTANT, SCALE = {"up_to": "constant"}, {"up_to": "scale"}


@pytest.mark.parametrize(
    ("value", "more", "right", "wrong"),
    [
        ("x^2/2", CONSTANT, "x^2/2 + C; (x^2+k)/2; x^2/2+y; F(x) = x^2/2 + c; x^2/2 + const", "x^2; Cx^2/2; x^2/2+Cx; x^2/2+sign(x); C"),
        ("log(abs(x)) + C", CONSTANT, "ln|3x| + c; ln(K|x|); ln(x^2)/2", "ln(x) + C; ln|x+1|"),
        ("log(x - 50)", CONSTANT, "ln(C(x-50)); ln|x-50| + C", "ln(50-x)"),
        ("sin(x)^2/2", CONSTANT, "-cos(2x)/4 + C; -cos^2 x/2 - c", "cos(2x)/4 + C"),
        ("asin(x/3)", CONSTANT, "-acos(x/3) + C", "asin(x) + C"),
        ("x*y - 1", SCALE, "2 - 2xy; (xy-1)/pi; C(xy-1)", "0; xy; y(xy-1); |xy-1|; 0(xy-1)"),
        ("[1, a]", SCALE, "[2, 2a]; [-1, -a]", "[0, 0]; [1, -a]"),
        ("exp(2*x)", {"satisfies": ODE}, "5e^(2x); -e^(2x+1)", "0; e^x; e^(2x)+1; sin(x)^2+cos(x)^2-1"),
        ("cos(x)", {"satisfies": START}, "1; 1+x^2; cosh(x)", "e^x; x^2; sin(x)/x"),
        ("x^2+1", {"satisfies": [{"that": "response > 0"}]}, "e^x; 2+sin(x)", "x^2; (x^2-2)^2; x"),
        ("exp(i*x)", {"complex": True}, "cos(x)+i sin(x); e^(jx); 1/e^(-ix); cos x + isin x", "cos(x); e^(-ix); e^(ix)+1e-7; 1e30(x-x)"),
        ("sqrt(-4)*x", {"complex": True}, "2ix; 2x e^(i pi/2); -2x/i", "-2ix; 2i|x|; sqrt(-4x^2)"),
        ("x^2+1", {"complex": True, "form": "factored"}, "(x-i)(x+i)", "(x-i)^2"),
    ],
)  # fmt: skip
def test_other_formulas_than_the_reference_may_be_right(value, more, right, wrong):
    key = resolve({"type": "expression", "value": value, "variables": NAMES, **more})
    expected = dict.fromkeys(right.split("; "), "correct")
    expected |= dict.fromkeys(wrong.split("; "), "incorrect")
    expected |= {sample.response: sample.status for sample in key.samples()}
    assert {response: key.grade(response).status for response in expected} == expected


def test_a_parameter_keeps_its_meaning_beside_the_constants():
    spec = {"type": "expression", "value": "k*x^2", "variables": {"x": "real"}, **CONSTANT}
    key = resolve(spec | {"traps": [{"value": "2*k*x", "misconception": "slope"}]}, k=3)
    assert key.grade("3x^2 + k").status == "correct"
    assert key.grade("kx^2").status == "incorrect"
    assert key.grade("6x + C").misconception == "slope"
