import subprocess
import sys
from collections import namedtuple

import mpmath
import numpy as np
import pytest

from drillbook.content.variants.functions import library
from drillbook.maths import ARRAY_FUNCTIONS, MathsError, Scope, formula
from drillbook.maths.syntax.vocabulary import LEARNER_FUNCTIONS, TRIGONOMETRIC

Fit = namedtuple("Fit", "weights bias")
VALUES = {
    "a": 3,
    "half": 0.5,
    "v": np.array([3, 1, 2]),
    "X": np.array([[1.0, 2.0], [3.0, 4.0]]),
    "cause": "leak",
    "names": ["x", "y", "z"],
    "fit": Fit(np.array([1.5, -2.0]), np.float64(4)),
    "mean": 10,
    "log_p": 2,
}


def evaluate(text, **values):
    value = formula(text).evaluate(Scope(VALUES | values, ARRAY_FUNCTIONS))
    return value.tolist() if isinstance(value, np.ndarray) else value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-a^2 + 2^a^2", 503),
        ("7 // 2 + 7 % -2", 2),
        ("2a + half", 6.5),
        ("1 < a <= 3 and not cause == 'drift'", True),
        ("a > 5 and 1/0", False),
        ("1/0 if a > 5 else 'σ² $x_1$'", "σ² $x_1$"),
        ("cause not in names", True),
        ("(v > 1) & ~(v == 3) | (v == 1)", [False, True, True]),
        ("(v > 1) + (v > 2)", [2, 0, 1]),
        ("v[v > 1][::-1]", [2, 3]),
        ("v[4/2]", 2),
        ("X[:, 0] @ X.T", [7.0, 15.0]),
        ("v[:2, None] * [1, 10]", [[3, 30], [1, 10]]),
        ("names[argsort(v)]", ["y", "z", "x"]),
        ("[['a', 'b'], ['c', 'd'], ['e', 'f']][:, 0]", ["a", "c", "e"]),
        ("[['a', 1], ['c', 2], ['e', 3]][1:, 1]", [2, 3]),
        ("[['a', 'b'], ['c', 'd'], ['e', 'f']][v > 1, 1]", ["b", "f"]),
        ("50% - 2", -1.5),
        ("where(v > 1, 'big', 'small')", ["big", "small", "big"]),
        ("where(v > 1, 1/(v - 1), 0)", [0.5, 0.0, 1.0]),
        ("fit.weights[-1] * fit.bias", -8.0),
        ("mean(v) + mean - log_p", 10.0),
        ("sum(X, axis=0) + X.max()", [8.0, 10.0]),
        ("var(v, ddof=1)", 1.0),
        ("max(0, v - 2)", [1, 0, 0]),
        ("[round(2.675, 2), round(-0.5), round(1250, -2)]", [2.68, -1.0, 1300.0]),
        ("round([2.675, 0.125], 2)", [2.68, 0.13]),
        ("round(half * 5)", 3),
        ("(v * 10^9)^3", [2.7e28, 1e27, 8e27]),
        ("v^-1", [1 / 3, 1.0, 0.5]),
        ("comb(52, 5) + 3!", 2598966),
        ("column_stack([ones(2), arange(2)])", [[1.0, 0.0], [1.0, 1.0]]),
        ("concat(repeat([0, 1], [1, 2]), 5)", [0, 1, 1, 5]),
        ("solve(diag([2, 4]), [1, 1])", [0.5, 0.25]),
        ("join(nonzero(isin(v, [2, 3])), ' and ')", "0 and 2"),
    ],
)
def test_formulas_follow_numpy_and_paper(text, value):
    result = evaluate(text)
    assert (result, type(result)) == (value, type(value))


@pytest.mark.parametrize("name", [*TRIGONOMETRIC, *(f"a{name}" for name in TRIGONOMETRIC)])
def test_trigonometry_agrees_with_mpmath(name):
    x = 1.7 if name in ("asec", "acsc", "acosh", "acoth") else 0.7
    expected = pytest.approx(float(getattr(mpmath, name)(x)))
    assert evaluate(f"{name}({x})") == expected
    assert evaluate(f"{name}([{x}])") == [expected]


def test_authors_have_every_function_that_learners_have():
    assert library().plain.keys() >= LEARNER_FUNCTIONS - {"relu"}


def test_a_value_shadows_a_constant_and_is_listed_among_the_names():
    assert evaluate("e / (1 - e)", e=0.2) == 0.25
    parsed = formula("sum(X, axis=k) + e + fit.bias")
    assert (parsed.names, parsed.calls) == ({"X", "k", "e", "fit"}, {"sum"})


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("hlaf", "Did you mean `half`"),
        ("sqr(a)", "Did you mean `sqrt`"),
        ("a(1 - a)", "not a function"),
        ("fit.slope", "weights, bias"),
        ("fit.__class__", "cannot be used"),
        ("v.tofile", "no field"),
        ("v[3]", "out of bounds"),
        ("v + [1, 2]", "do not fit"),
        ("1 if v > 1 else 0", "all"),
        ("cause * 2", "Text"),
        ("log(v - 1)", "finite"),
        ("mean([])", "not empty"),
        ("inv([[1, 1], [1, 1]])", "Singular"),
        ("9^9^9", "too large"),
        ("comb(10^9, 10^8)", "too large"),
        ("zeros([10^5, 10^5])", "at most"),
        ("arange(10^12)", "at most"),
        ("repeat(v, 10^10)", "at most"),
        ("arange(1000)[:, None] + arange(1000)", "at most"),
        ("outer(ones(1000), ones(1000))", "at most"),
        ("[ones(60000), ones(60000)]", "at most"),
        ("ones([300, 300])[zeros(1000)]", "at most"),
    ],
)
def test_a_fault_or_a_runaway_is_refused_in_the_authors_words(text, why):
    with pytest.raises(MathsError, match=why):
        evaluate(text)


def test_a_plain_numeral_needs_neither_lark_nor_mpmath():
    code = (
        "import sys; from drillbook.maths import formula, read_number;"
        "formula('0.5'); read_number('0.5'); sys.exit(bool({'lark', 'mpmath'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
