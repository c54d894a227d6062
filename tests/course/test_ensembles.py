"""The labs and derivations of bagging and boosting, answered as a learner would."""

import re

import pytest

from drillbook.content import draw, grade_variant
from tests.course.notebooks import work_lab

BAGGED_STUMPS = """
def stump(X, y, features):
    def impurity(split):
        left = X[:, split[0]] <= split[1]
        return sum(side.sum() * y[side].var() for side in (left, ~left))

    splits = [(j, t) for j in features for t in np.percentile(X[:, j], [25, 50, 75])]
    j, t = min(splits, key=impurity)
    return j, np.where(X_test[:, j] <= t, y[X[:, j] <= t].mean(), y[X[:, j] > t].mean())

runs = [bag([range(8)] * 32), bag(offered)]
answers = {
    "roots": [np.sum(roots == 0) for roots, _ in runs],
    "correlation": [round((np.corrcoef(P).sum() - 32) / (32 * 31), 3) for _, P in runs],
    "accuracy": [np.mean((P.mean(axis=0) >= 0.5) == y_test) for _, P in runs],
    "lesson": "A gap in test accuracy that persists over many paired repeats.",
}
"""


@pytest.mark.parametrize("seed", range(2))
def test_the_filled_in_decorrelation_notebook_passes(school, seed):
    result = work_lab(school, "lab-decorrelation", BAGGED_STUMPS, seed)
    assert result.status == "correct", result


def run_model_solution(variant):
    text = "\n".join([variant.prompt, *(part.prompt for part in variant.parts), variant.solution])
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), {})


def test_the_model_solution_of_the_decorrelation_lab_passes(download, capsys):
    variant = download("lab-decorrelation", 2)
    run_model_solution(variant)
    printed = zip(variant.parts[:3], capsys.readouterr().out.splitlines(), strict=True)
    assert [part.key.grade(line).score for part, line in printed] == [1, 1, 1]


def test_the_decorrelation_lab_refuses_its_accuracies_swapped(items):
    for seed in range(6):
        variant = draw(items["lab-decorrelation"], seed)
        key = next(part.key for part in variant.parts if part.id == "accuracy")
        full, few = (variant.params[run].accuracy for run in ("full", "few"))
        assert key.grade(f"{full:.3f}, {few:.3f}").score == 1
        swapped = key.grade(f"{few:.3f}, {full:.3f}")
        assert swapped.score == 0
        assert "wrong way round" in swapped.feedback


def test_the_chance_of_being_left_out_passes_in_a_learners_notation(items):
    item = items["chance-of-being-left-out"]
    for seed in range(4):
        variant = draw(item, seed)
        j, k = variant.params["j"], variant.params["k"]
        typed = {"finite": f"((n-{j})/n)^({k}n)", "limit": f"1/e^{j * k}", "larger": f"e^(-{j}c)"}
        assert grade_variant(item, variant, typed).score == 1


# Each of these takes a variant's parameters and gives honest routes, with the bare result last.


def variance_of_a_mean_of_trees(k, c, **_):
    v = f"{c}σ^2" if c > 1 else "σ^2"
    trees = f"({k}M)" if k > 1 else "M"
    result = f"{v} (1 + (M-1)ρ)/{trees}"
    split = f"{v} ρ/{k} + {v} (1-ρ)/{trees}" if k > 1 else f"{v} ρ + {v} (1-ρ)/M"
    return [
        f"({trees} * {v} + {trees}(M-1)ρ * {v})/{trees}^2\n= {result}",
        f"S = {trees} * {v} + {trees}(M-1)ρ * {v}\nV = S/{trees}^2\n= {split}",
        result,
    ]


def three_independent_voters(model, k, **_):
    q, miss = k / 10, (10 - k) / 10
    direct, opposite, result = {
        "right": ("3p^2(1-p) + p^3", "(1-p)^3 + 3p(1-p)^2", "3p^2 - 2p^3"),
        "wrong": ("3p(1-p)^2 + (1-p)^3", "p^3 + 3p^2(1-p)", "1 - 3p^2 + 2p^3"),
        "third": (
            f"p^2 + 2p(1-p)*{q}",
            f"(1-p)^2 + 2p(1-p)*{miss}",
            f"{2 * q:g}p {1 - 2 * q:+g}p^2",
        ),
    }[model]
    return [f"{direct}\n= {result}", f"W = {opposite}\n1 - W\n= {result}", result]


@pytest.mark.parametrize("routes", [variance_of_a_mean_of_trees, three_independent_voters])
def test_honest_routes_pass_and_a_bare_result_is_sent_back(items, routes):
    for seed in range(16):
        variant = draw(items[routes.__name__.replace("_", "-")], seed)
        key = next(part.key for part in variant.parts if part.key.type == "steps")
        *honest, bare = routes(**variant.params)
        for route in honest:
            grade = key.grade(route)
            assert grade.status == "correct", (route, grade.feedback)
        assert key.grade(bare).status == "invalid", bare
