"""The labs and derivations of bagging and boosting, answered as a learner would."""

import re

import pytest

from drillbook.content import draw, grade_variant
from tests.course.derivations import assert_routes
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

BOOSTED_STUMPS = """
def fit_stump(x, targets):
    order = np.argsort(x)
    left = np.cumsum(targets[order])[:-1]
    right, rows = targets.sum() - left, np.arange(1, len(x))
    i = np.argmax(left**2 / rows + right**2 / rows[::-1])
    return x[order][i : i + 2].mean(), left[i] / rows[i], right[i] / (len(x) - rows[i])

residuals, held_out = y - y.mean(), y_val - y.mean()
errors = [(np.mean(residuals**2), np.mean(held_out**2))]
for _ in range(100):
    stump = fit_stump(x, residuals)
    residuals = residuals - rate * stump_predict(stump, x)
    held_out = held_out - rate * stump_predict(stump, x_val)
    errors.append((np.mean(residuals**2), np.mean(held_out**2)))
train, validation = np.transpose(errors)
answers = {
    "stump": np.round(fit_stump(x, y - y.mean()), 3),
    "training": train[[1, 10, 100]].round(3),
    "rounds": validation.argmin(),
    "held_out": np.round([validation.min(), validation[100]], 3),
}
"""


LABS = {"lab-decorrelation": BAGGED_STUMPS, "lab-boosted-stumps": BOOSTED_STUMPS}


@pytest.mark.parametrize("lab", LABS)
def test_a_filled_in_notebook_passes(school, lab):
    for seed in range(3):
        result = work_lab(school, lab, LABS[lab], seed)
        assert result.status == "correct", result


def run_model_solution(variant):
    text = "\n".join([variant.prompt, *(part.prompt for part in variant.parts), variant.solution])
    exec("\n".join(re.findall(r"```python\n(.*?)```", text, re.DOTALL)), {})


@pytest.mark.parametrize("lab", LABS)
def test_the_model_solution_prints_the_answers(download, capsys, lab):
    variant = download(lab, 3)
    run_model_solution(variant)
    keys = [part.key for part in variant.parts if part.key.computed]
    printed = capsys.readouterr().out.splitlines()[-len(keys) :]
    assert [key.grade(line).score for key, line in zip(keys, printed, strict=True)] == [1] * len(
        keys
    )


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


def where_the_weight_goes(up, k, **_):
    if up:
        missed, rest, result = f"{k}r/beta", "1 - r", f"{k + 1}(1-r)"
        spelt = f"r * {k}(1-r)/r + (1-r)"
    else:
        missed, rest, result = "r", f"(1-r) beta/{k}", f"{k + 1}r/{k}" if k > 1 else "2r"
        spelt = f"r + (1-r) * r/({k}(1-r))"
    return [
        f"{missed} + {rest}\n= {result}".replace("1r", "r"),
        f"S = {spelt}\n= {f'{k}(1-r) + (1-r)' if up else f'r + r/{k}'}\n= {result}",
        result,
    ]


def the_best_size_of_a_vote(m, c, power, **_):
    r, over = f"{c}r" if c > 1 else "r", f"/{m}" if m > 1 else ""
    balance, result = f"{r} e^({power}) = (1-r) e^(-{power})", f"a = ln((1-r)/({r})){over}"
    return [
        f"{balance}\ne^({m}a) = (1-r)/({r})\n{result}",
        f"{balance}\nln({r}) + {power} = ln(1-r) - {power}\na = (ln(1-r) - ln({r})){over}",
        result,
    ]


def downhill_under_squared_loss(c, **_):
    half, step = "" if c == 2 else f"{c / 2:g}", f"{c}a" if c > 1 else "a"
    result = f"{half}(1 - {step})^2 (y-F)^2"
    return [
        f"{half}(y - F - {step}(y-F))^2\n= {result}",
        f"G = F + {step}(y-F)\nL = {half}(y - G)^2\n= {half}((y-F)(1 - {step}))^2\n= {result}",
        result,
    ]


def downhill_under_log_loss(c, k, slope, **_):
    result = f"{slope}(y - p)" if slope > 1 else "y - p"
    return [
        f"{c}(y/p - (1-y)/(1-p)) * {k}p(1-p)\n= {slope}(y(1-p) - (1-y)p)\n= {result}",
        f"{slope}y - {slope}e^({k}F)/(1 + e^({k}F))\n= {result}",
        f"{c}(y/p - (1-y)/(1-p)) * {k}p(1-p)\n= {result}",
        result,
    ]


@pytest.mark.parametrize(
    "routes",
    [
        variance_of_a_mean_of_trees,
        three_independent_voters,
        where_the_weight_goes,
        the_best_size_of_a_vote,
        downhill_under_squared_loss,
        downhill_under_log_loss,
    ],
)
def test_honest_routes_pass_and_a_bare_result_is_sent_back(items, routes):
    assert_routes(items, routes)
