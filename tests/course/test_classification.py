"""The labs and mended items of logistic regression and thresholds, answered in plain NumPy."""

import re

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score

from drillbook.content import draw
from tests.course.notebooks import work_lab

DESCENT = """
def loss(w):
    z = X @ w
    return np.mean(np.log1p(np.exp(z)) - y * z)

def gradient(w):
    return (1 / (1 + np.exp(-X @ w)) - y) @ X / len(y)

def numerical_gradient(w, h=1e-5):
    return np.array([(loss(w + h * e) - loss(w - h * e)) / (2 * h) for e in np.eye(4)])

assert np.abs(gradient(probe) - numerical_gradient(probe)).max() < 1e-7
off = np.flatnonzero(np.abs(claimed - numerical_gradient(other)) > 1e-4)
w = np.zeros(4)
for _ in range({steps}):
    w -= {rate} * gradient(w)
answers = dict(
    loss=loss(probe),
    gradient=gradient(probe),
    check=f"Entry {{off[0]}}" if len(off) else "None is",
    weights=w,
)
"""

CURVES = """
def point(t):
    alert = scores >= t
    return alert[labels == 0].mean(), alert[labels == 1].mean(), labels[alert].mean()

def roc_area(s, y):
    gaps = s[y == 1][:, None] - s[y == 0]
    return np.mean(gaps > 0) + np.mean(gaps == 0) / 2

def average_precision(s, y):
    return np.mean([y[s >= t].mean() for t in s[y == 1]])

answers = dict(
    point=np.round(point(sorted(set(scores))[-{place}]), 4),
    area=round(roc_area(scores, labels), 4),
    average=round(average_precision(scores, labels), 4),
    diluted=np.round([f(rare_scores, rare_labels) for f in (roc_area, average_precision)], 4),
)
"""

THRESHOLD = """
def counts(s, y, t):
    return [np.sum(((s >= t) == a) & (y == b)) for a, b in [(1, 1), (1, 0), (0, 1), (0, 0)]]

def cost(t):
    return np.dot(counts(scores, labels, t), [0, 1, {miss}, 0])

best = min(candidates, key=cost)
answers = dict(
    chosen=best, tested=counts(test_scores, test_labels, best), by_formula=cost(1 / (1 + {miss}))
)
"""


@pytest.mark.parametrize(
    ("lab", "solution"),
    [("lab-gradient-descent", DESCENT), ("lab-curves", CURVES), ("lab-threshold", THRESHOLD)],
    ids=["descent", "curves", "threshold"],
)
def test_a_filled_in_notebook_passes(school, items, lab, solution):
    for seed in range(3):
        # The solution takes from the variant only numbers that its prompts state.
        stated = solution.format(**draw(items[lab], seed).params)
        result = work_lab(school, lab, stated, seed)
        assert result.status == "correct", result.parts


def run_model_solution(variant):
    text = "\n".join([variant.prompt, *(part.prompt for part in variant.parts), variant.solution])
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), names)
    return names


def test_the_model_solution_of_the_descent_lab_passes(download):
    variant = download("lab-gradient-descent", 0)
    code, drawn = run_model_solution(variant), variant.params
    _, gradient, _, weights = (part.key for part in variant.parts)
    assert gradient.grade(str(code["numerical_gradient"](code["probe"]))).status == "correct"
    assert weights.grade(str(code["descend"](drawn["rate"], drawn["steps"]))).status == "correct"


def test_the_model_solution_of_the_curves_lab_agrees_with_scikit_learn(download):
    code = run_model_solution(download("lab-curves", 0))
    s, y = code["scores"], code["labels"]
    assert code["roc_area"](s, y) == pytest.approx(roc_auc_score(y, s))
    assert code["average_precision"](s, y) == pytest.approx(average_precision_score(y, s))


@pytest.mark.parametrize(
    "candidates", [np.linspace(0, 1, 21), np.arange(0, 1.01, 0.05), np.arange(21) / 20]
)
def test_the_threshold_lab_passes_however_the_candidates_are_made(download, candidates):
    for seed in range(30):
        variant = download("lab-threshold", seed)
        names = {"np": np, "candidates": candidates}
        for prefix, name in (("", "validation.csv"), ("test_", "test.csv")):
            columns = np.loadtxt(name, delimiter=",", skiprows=1, unpack=True)
            names[f"{prefix}scores"], names[f"{prefix}labels"] = columns
        exec(THRESHOLD.format(miss=variant.params["miss"]), names)
        for part in variant.parts:
            assert part.key.grade(str(np.asarray(names["answers"][part.id]))).status == "correct"


def test_the_odds_at_the_new_clinic_are_recognised(items):
    for seed in range(20):
        variant = draw(items["probability-in-a-new-clinic"], seed)
        before, now, p = map(float, re.findall(r"0\.\d+", variant.prompt))
        ill, well = p * now / before, (1 - p) * (1 - now) / (1 - before)
        key = variant.parts[0].key
        assert key.grade(f"{ill / (ill + well):.4g}").status == "correct"
        grade = key.grade(f"{ill / well:.4g}")
        assert (grade.status, grade.misconception) == ("incorrect", "odds-as-probability")
        assert "odds at the clinic" in grade.feedback
