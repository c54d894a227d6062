"""Regularization, bias and variance, and trees: derivations as students type them, and evidence.

Each route function takes a variant's parameters and gives honest routes, with the bare result last.
"""

import re

import pytest

from drillbook.content import draw
from tests.course.derivations import assert_routes


def times(number):
    return "" if number == 1 else f"{number} "


def ridge_in_closed_form(a, k, **_):
    a, k = times(a), times(k)
    result = f"w = {a}({a}X^T X + {k}n lambda I)^-1 X^T y"
    return [
        f"{a}X^T(Xw - y)/n + {k}lambda w = 0\n({a}X^T X + {k}n lambda I) w = {a}X^T y\n{result}",
        f"{a}X^T X w/n + {k}λ w = {a}X^T y/n\nw = inv({a}X^T X/n + {k}λ I) {a}X^T y/n",
        result,
    ]


def one_weight_under_l2(a, k, u, **_):
    pull = f" + {times(k * u)}λ" if u else ""
    a, k = times(a), times(k)
    result = f"w = ({a}c{pull})/({a or 1} + {k}λ)"
    return [
        f"{a}(w - c) + {k}λ(w - {u}) = 0\n{result}",
        f"{a}w + {k}λw = {a}c{pull}\nw({a or 1} + {k}λ) = {a}c{pull}\n{result}",
        result,
    ]


def one_weight_under_l1(a, k, r, side, **_):
    slope, moved = ("+", "-") if side > 0 else ("-", "+")
    top = f"{times(a)}c {moved} {times(k)}lambda"
    result = f"w = ({top})/{a + r}"
    ridge = f" + {times(r)}w" if r else ""
    return [
        f"{times(a)}(w - c) {slope} {times(k)}lambda{ridge} = 0\n{result}",
        f"{times(a)}(w - c){ridge} = {moved}{times(k)}lambda\n"
        + (result if r else f"w = c {moved} {times(k)}lambda/{a}"),
        result,
    ]


def error_from_two_moments(a, b, **_):
    bias = f"{times(a)}m {b:+} - f" if b else f"{times(a)}m - f"
    result = f"({bias})^2 + {times(a * a)}v + s"
    return [
        f"B = {bias}\nV = {times(a * a)}v\nB^2 + V + s\n= {result}",
        f"M = {bias}\nV = {times(a * a)}v + s\nE = M^2 + V = {result}",
        result,
    ]


def error_on_a_training_label(k, **_):
    own = "s" if k == 1 else f"s/{k}"
    return [
        f"{own} + s/n - 2s/n\n= {own} - s/n",
        f"{k} s (1/{k} - 1/n)^2 + (n - {k}) s/n^2\n= s(n - {k})/({times(k)}n)",
        f"{own} - s/n",
    ]


def gini_for_two_classes(case, k, **_):
    p, q, result = [
        ("x", "1-x", "2x(1-x)"),
        ("x/(x+1)", "1/(x+1)", "2x/(x+1)^2"),
        ("x/10", "1 - x/10", "x(10-x)/50"),
        (f"x/(x+{k})", f"{k}/(x+{k})", f"{2 * k}x/(x+{k})^2"),
    ][case]
    return [
        f"1 - ({p})^2 - ({q})^2\n= {result}",
        f"p = {p}\nq = {q}\nG = pq + qp\n= {result}",
        result,
    ]


def gain_from_one_stray_row(m, **_):
    result = f"{2 * m}k^2/(n(n+{m})^2)"
    parent, left = f"2k(n+{m}-k)/(n+{m})^2", f"2k(n-k)/(n(n+{m}))"
    return [
        f"{parent} - {left}\n= {result}",
        f"P = {parent}\nS = {left}\ngain = P - S = {result}",
        result,
    ]


@pytest.mark.parametrize(
    "routes",
    [
        ridge_in_closed_form,
        one_weight_under_l2,
        one_weight_under_l1,
        error_from_two_moments,
        error_on_a_training_label,
        gini_for_two_classes,
        gain_from_one_stray_row,
    ],
)
def test_honest_routes_pass_and_a_bare_result_only_where_it_is_one_step(items, routes):
    alone = "correct" if routes is error_from_two_moments else "invalid"
    assert_routes(items, routes, bare_result=alone)


def test_each_quiet_sensor_costs_less_than_the_question_says(items):
    for seed in range(30):
        variant = draw(items["two-quiet-sensors"], seed)
        limit = float(re.search(r"Losing up to ([\d.]+)", variant.prompt)[1])
        run = variant.params["run"]
        assert round(max(run.first, run.second), 3) < limit
        assert (run.refit > limit) == (variant.params["cause"] == "needed")
