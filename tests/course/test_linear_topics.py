"""The first four topics, answered as a learner would: from the downloads, in their own notation."""

import re

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.preprocessing import scale

from drillbook.content import draw, grade_variant


def statuses(variant, responses):
    """Grade the leading parts, one for each response."""
    graded = zip(variant.parts, responses, strict=False)
    return [part.key.grade(response).status for part, response in graded]


def three_digits(values):
    return " ".join(f"{value:.3g}" for value in np.atleast_1d(values))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("lab", "answers"),
    [("lab-threshold", 3), ("lab-shrink-or-select", 4), ("lab-learning-curves", 3)],
)
def test_the_code_of_a_lab_prints_its_answers(download, capsys, lab, answers, seed):
    variant = download(lab, seed)
    blocks = re.findall(r"```python\n(.*?)```", variant.prompt + variant.solution, re.DOTALL)
    exec("\n".join(blocks), {})
    assert statuses(variant, capsys.readouterr().out.splitlines()) == ["correct"] * answers


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("seed", range(10))
def test_scikit_learn_passes_the_penalty_lab(download, seed):
    variant = download("lab-shrink-or-select", seed)
    table = np.loadtxt("rows.csv", delimiter=",", skiprows=1)
    X, y = scale(table[:, :-1]), table[:, -1]
    lam, twins = variant.params["lam"], variant.params["twins"]
    ridge, lasso = Ridge(len(y) * lam).fit(X, y).coef_, Lasso(lam).fit(X, y).coef_
    kept = np.setdiff1d(np.flatnonzero(lasso), twins)
    responses = map(three_digits, [ridge[twins], kept, lasso[twins].sum()])
    assert statuses(variant, responses) == ["correct"] * 3


@pytest.mark.parametrize("seed", range(10))
def test_plain_powers_pass_the_curves_lab(download, seed):
    variant = download("lab-learning-curves", seed)
    x, y = np.loadtxt("points.csv", delimiter=",", skiprows=1, unpack=True)

    def errors(degree, validate):
        X = np.vander(x, degree + 1)[:, :-1]
        for m in (20, 60, 300):
            rows = slice(-150, None) if validate else slice(m)
            fit = LinearRegression(tol=1e-12).fit(X[:m], y[:m])
            yield root_mean_squared_error(y[rows], fit.predict(X[rows]))

    rich = variant.params["rich"]
    curves = errors(1, True), errors(rich, False), errors(rich, True)
    assert statuses(variant, [three_digits([*curve]) for curve in curves]) == ["correct"] * 3


DERIVATIONS = {
    "ridge-in-closed-form": ["(X^T X w - X^T y)/n + λw", "(X^T X + n lambda I)^-1 X^T y"],
    "one-weight-under-l2": ["w - c + lambda w = 0\n(1 + λ)w = c\nw = c/(λ+1)"],
    "one-weight-under-l1": ["max(c - lambda, 0) + min(c + lambda, 0)"],
    "error-from-two-moments": ["s + v + (f-m)^2", "(f + u - m)^2 + s + v"],
    "error-on-a-training-label": ["s(n+1)/n", "s(1 - 1/n)"],
}


@pytest.mark.parametrize("item_id", DERIVATIONS)
def test_a_derivation_passes_in_another_form(items, item_id):
    variant = draw(items[item_id], 0)
    responses = dict(zip((part.id for part in variant.parts), DERIVATIONS[item_id], strict=True))
    graded = grade_variant(items[item_id], variant, responses)
    assert graded.status == "correct", graded.parts
