"""The derivations of logistic regression and thresholds, typed as students would type them.

Each function takes a variant's parameters and gives honest routes, with the bare result last.
"""

import re

import pytest

from drillbook.content import draw
from tests.course.derivations import assert_routes


def line(slope, intercept):
    return f"{slope}x".replace("1x", "x") + (f" {intercept:+}" if intercept else "")


def solve_the_log_odds(w, b, bits, **_):
    base = "2" if bits else "e"
    u, inverse = f"{base}^({line(w, b)})", f"{base}^({line(-w, -b)})"
    return [
        f"p/(1-p) = {u}\np = {u} - p {u}\np(1 + {u}) = {u}\np = {u}/(1 + {u})",
        f"(1-p)/p = {inverse}\n1/p = 1 + {inverse}\np = 1/(1 + {inverse})",
        f"p = 1/(1 + {inverse})",
    ]


def likelihood_to_loss(ones_p, zeros_p, others, label, n, **_):
    q = "q" if label else "(1-q)"
    logs = [(ones_p, "ln(p)"), (zeros_p, "ln(1-p)"), (others, f"ln({q})")]
    total = " + ".join(f"{count} {log}" if count > 1 else log for count, log in logs)
    product = f"p^{ones_p} (1-p)^{zeros_p} {q}^{others}"
    return [
        f"L = -ln({product})/{n}\n= -({total})/{n}",
        f"l = {product}\nln l = {total}\nL = -(1/{n})({total})",
        f"-({total})/{n}",
    ]


def slope_of_the_sigmoid(w, b, **_):
    u = f"e^({line(-w, -b)})"
    result = f"{w} {u}/(1 + {u})^2"
    return [
        f"dp/dx = -(1 + {u})^-2 * (-{w} {u})\n= {result}",
        f"u = 1 + {u}\nv = -{w} {u}\ndp/dx = -v/u^2\n= {result}",
        result,
    ]


def cross_entropy_in_a_logit(c, bits, **_):
    n, c = "n ln(2)" if bits else "n", c if c > 1 else ""
    result = f"{c}(p-y)/({n} p(1-p))"
    return [
        f"dL/dp = -{c}(y/p - (1-y)/(1-p))/({n})\n= {result}",
        f"{c}(1-y)/({n} (1-p)) - {c}y/({n} p)\n= {c}(p(1-y) - y(1-p))/({n} p(1-p))\n= {result}",
        result,
    ]


def brier_in_a_logit(k, **_):
    result = f"{2 * k}(p-y)p(1-p)/n"
    return [
        f"dB/dp = 2(p-y)/n\ndp/dz = {k}p(1-p)\ndB/dz = {result}",
        f"dB/dz = 2(p-y)/n * {k}p(1-p)\n= {result}",
        result,
    ]


def break_even_probability(model, k, **_):
    extra, top, bottom = {
        "plain": ("", "a", "a+b"),
        "fee": (f"+ {k}", f"a+{k}", "a+b"),
        "reward": (f"- {k}p", "a", f"a+b+{k}"),
        "partial": (f"+ bp/{k}", "a", f"a + {k - 1 if k > 2 else ''}b/{k}"),
    }[model]
    result = f"p = ({top})/({bottom})"
    return [
        f"a(1-p) {extra} = bp\n{top} = ({bottom})p\n{result}",
        f"act = a(1-p) {extra}\nwait = bp\na - ap {extra} = bp\n{result}",
        result,
    ]


def threshold_on_the_logit(w, c, **_):
    def result(log):
        top = f"{log} {-c:+}" if c else log
        return f"z = ({top})/{w}" if w > 1 else f"z = {top}"

    z = f"{w}z {c:+}"
    return [
        f"a(1-p) = bp\np/(1-p) = a/b\n{z} = ln(a/b)\n{result('ln(a/b)')}",
        f"p = a/(a+b)\n1 + e^(-({z})) = (a+b)/a\n{result('ln(a) - ln(b)')}",
        result("ln(a/b)"),
    ]


def precision_from_rates(misses, clears, twice, **_):
    power = "^2" if twice else ""
    true = f"q {'(1-r)' if misses else 'r'}{power}"
    false = f"(1-q) {'(1-f)' if clears else 'f'}{power}"
    result = f"{true}/({true} + {false})"
    return [
        f"TP = N {true}\nFP = N {false}\nprecision = TP/(TP+FP) = {result}",
        f"N {true}/(N {true} + N {false})\n= {result}",
        result,
    ]


@pytest.mark.parametrize(
    "routes",
    [
        solve_the_log_odds,
        likelihood_to_loss,
        slope_of_the_sigmoid,
        cross_entropy_in_a_logit,
        brier_in_a_logit,
        break_even_probability,
        threshold_on_the_logit,
        precision_from_rates,
    ],
)
def test_honest_routes_pass_and_a_bare_result_is_sent_back(items, routes):
    assert_routes(items, routes)


def test_the_supposed_sign_of_a_weight_may_be_used(items):
    for seed in range(8):
        variant = draw(items["one-weight-under-l1"], seed)
        k, r, a, side = (variant.params[name] for name in ("k", "r", "a", "side"))
        key, slope = variant.parts[0].key, f"{a}(w - c) + {k} lambda sign(w) + {r}w = 0"
        right, wrong = (f"w = ({a}c {-s * k:+} lambda)/{a + r}" for s in (side, -side))
        right, wrong = (re.sub(r"\b1(?=c| lambda)", "", each) for each in (right, wrong))
        assert key.grade(f"{slope}\n{right}").status == "correct"
        assert key.grade(f"{slope}\n{wrong}").status == "incorrect"
