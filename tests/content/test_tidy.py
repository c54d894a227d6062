"""The placeholders `:formula` and `:fraction`."""

import re
from itertools import product

import pytest
import sympy

from drillbook.content import draw
from drillbook.content.variants.tidy import tidy_latex
from drillbook.maths import ARRAY_FUNCTIONS, Scope, formula
from tests.content.items import item, problems

PARAMS = "{a: 0, b: 1, c: -1, d: -3, h: 0.5, t: 1/3, r: sqrt(2), p: (1/6)^20, v: [2, -5]}"


def body(text):
    return f"params: {PARAMS}\nprompt: '{text}'\nanswer: {{type: integer, value: 1}}"


@pytest.mark.parametrize(
    ("source", "latex"),
    [
        ("a*x^3 + b*x^2 + c*x + d", "x^{2} - x - 3"),
        ("a*x + a", "0"),
        ("(x + a)*(x - d)^b", r"x\left(x + 3\right)"),
        ("c*x/d", r"\frac{x}{3}"),
        ("t*x + h*pi*y", r"\frac{1}{3}x + 0.5\pi y"),
        ("d*x^(d - 1)", "-3x^{-4}"),
        ("2*d^x", r"2\left(-3\right)^{x}"),
        ("2*3^x", r"2 \cdot 3^{x}"),
        ("v[0]*x + v[1]*y == a", "2x - 5y = 0"),
        ("2*x + 3*x", "2x + 3x"),
        ("r*r*x + r + sqrt(2)", r"2x + 1.414 + \sqrt{2}"),
        ("d*exp(c*theta)", r"-3e^{-\theta}"),
        ("6.02e23*x", r"6.02 \times 10^{23}x"),
    ],
)
def test_a_formula_is_written_as_a_person_would(source, latex):
    shown = draw(item(body(f"$<<{source}:formula>>$")), 0).prompt
    assert shown == f"${latex}$"


def test_tidying_never_changes_the_value():
    sources = ["a*x^2 - b*x + c", "a*(x - b)/(c*x + 7) - c", "-(a - x)*b - (c*x)^2/4 + x^b"]
    for source, values in product(sources, product([-2, -1, 0, 1, 1.5], repeat=3)):
        params = dict(zip("abc", values, strict=True))
        latex = tidy_latex(source, Scope(params, ARRAY_FUNCTIONS))
        assert not re.search(r"[-+] ?-|(?<![\d.])[01]x|\^\{[01]\}", latex), latex
        read = formula(latex.replace("x", " x ")).evaluate(Scope({"x": 0.7}, {}))
        assert read == pytest.approx(float(sympy.sympify(source, params | {"x": 0.7}))), latex


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("So <<2/d:fraction>>.", "So -2/3."),
        ("$<<6/d:fraction>>$", "$-2$"),
        ("$<<t + h:fraction>>$", r"$\frac{5}{6}$"),
        ("$<<p:fraction>>$", rf"$\frac{{1}}{{{6**20}}}$"),
        ("$<<t:fraction>>^2$", r"$\left(\frac{1}{3}\right)^2$"),
        ("$2<<t:fraction>>$", r"$2\left(\frac{1}{3}\right)$"),
        ("$x - <<-t:fraction>>$", r"$x - \left(-\frac{1}{3}\right)$"),
        ("So <<solve([[3, 0], [0, 7]], v):fraction>>.", "So [2/3, -5/7]."),
    ],
)
def test_a_fraction_is_exact(text, shown):
    assert draw(item(body(text)), 0).prompt == shown
    assert problems(body(text)) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<<r:fraction>>", "not a fraction"),
        ("<<t^5000:fraction>>", "too large"),
        ("<<slope*x:formula>>", "`slope` is not defined"),
        ("<<v*x:formula>>", "`v` must be one number"),
        ("<<x/a:formula>>", "divides by zero"),
    ],
)
def test_check_names_what_cannot_be_shown(text, message):
    assert message in problems(body(text))[0].message
