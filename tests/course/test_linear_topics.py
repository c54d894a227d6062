"""The first four topics, answered as a learner would: from the downloads, in their own notation."""

import re

import numpy as np
import pytest
from sklearn.linear_model import Lasso, LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error
from sklearn.preprocessing import scale

from tests.course.notebooks import work_lab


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
    assert (
        statuses(variant, capsys.readouterr().out.splitlines()[-answers:]) == ["correct"] * answers
    )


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


PENALTIES = """
X, y = (X - X.mean(axis=0)) / X.std(axis=0), y - y.mean()
ridge = np.linalg.lstsq(np.r_[X, np.sqrt(n * lam) * np.eye(10)], np.r_[y, np.zeros(10)])[0]
lasso = np.zeros(10)
for sweep in range(200):
    for j in range(10):
        c = X[:, j] @ (y - X @ lasso) / n + lasso[j]
        lasso[j] = np.sign(c) * max(abs(c) - lam, 0)
twins = sorted(divmod(int(np.argmax(X.T @ X / n - np.eye(10))), 10))
names = open("rows.csv").readline().split(",")
answers = {
    "shrunk": ridge[twins],
    "selected": ", ".join(names[j] for j in np.flatnonzero(abs(lasso) > 0.01) if j not in twins),
    "pair": lasso[twins].sum(),
    "empty": abs(X.T @ y).max() / n,
}
"""
CURVES = """
def errors(degree, m):
    squares = (np.polyval(np.polyfit(x[:m], y[:m], degree), x) - y) ** 2
    return np.sqrt([squares[:m].mean(), squares[300:].mean()])

line, curve = (np.array([errors(d, m) for m in (20, 60, 300)]) for d in (1, degree))
answers = {
    "simple": line[:, 1],
    "fitted": curve[:, 0],
    "flexible": curve[:, 1],
    "reading": "Small changes for both degrees, compared with 300 rows.",
}
"""


@pytest.mark.parametrize(
    ("lab", "solution"),
    [("lab-shrink-or-select", PENALTIES), ("lab-learning-curves", CURVES)],
    ids=["penalties", "curves"],
)
def test_a_notebook_with_plain_numpy_filled_in_passes(school, lab, solution):
    for seed in range(3):
        result = work_lab(school, lab, solution, seed)
        assert result.status == "correct", result


def test_the_penalty_lab_takes_the_names_of_its_columns(download):
    variant = download("lab-shrink-or-select", 0)
    key, (a, b) = variant.parts[1].key, variant.params["kept"]
    for typed in (f"x{a}, x{b}", f"X{b} x_{a}", str([f"x{a}", f"x{b}"]), f"{a}, {b}"):
        assert key.grade(typed).status == "correct", typed
    assert key.grade("x{}, x{}".format(*variant.params["twins"])).status == "incorrect"
    assert key.grade(f"y{a}, y{b}").status == "invalid"
