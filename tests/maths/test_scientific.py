"""Distributions, statistics, factorisations, integrals and roots, against SciPy and SymPy."""

import math
import subprocess
import sys

import numpy as np
import pytest
import sympy
from scipy import linalg, stats

from drillbook.grading import grade_spec
from drillbook.maths import ARRAY_FUNCTIONS, MathsError, Scope, formula
from drillbook.maths.numeric import solvers


def value(text, **values):
    return formula(text).evaluate(Scope(values, ARRAY_FUNCTIONS))


def close(expected):
    return pytest.approx(np.array(expected, dtype=float), rel=1e-8, abs=1e-11)


@pytest.mark.parametrize(
    ("name", "arguments", "known"),
    [
        ("normal", "1, sd=2", stats.norm(1, 2)),
        ("t", "7", stats.t(7)),
        ("chi2", "df=5", stats.chi2(5)),
        ("f", "3, 12", stats.f(3, 12)),
        ("exponential", "0.4", stats.expon(scale=2.5)),
        ("beta", "2, 3.5", stats.beta(2, 3.5)),
        ("gamma", "3, rate=2", stats.gamma(3, scale=0.5)),
        ("binomial", "12, 0.3", stats.binom(12, 0.3)),
        ("poisson", "3.5", stats.poisson(3.5)),
    ],
)
def test_distributions_agree_with_scipy(name, arguments, known):
    x, q = np.array([-1, 0, 0.3, 1, 2.5, 7, 12, 40]), np.array([0.001, 0.25, 0.5, 0.975])
    for kind in ("pmf" if hasattr(known, "pmf") else "pdf", "cdf", "sf"):
        expected = pytest.approx(getattr(known, kind)(x), rel=1e-9, abs=0)
        assert value(f"{name}_{kind}(x, {arguments})", x=x) == expected
    assert value(f"{name}_quantile(q, {arguments})", q=q) == close(known.ppf(q))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("round([normal_quantile(0.975), t_quantile(0.975, 10), erf(1)], 3)", [1.96, 2.228, 0.843]),
        ("binomial_quantile([0, 0.5, 1], 3, 0.5)", [0, 1, 3]),
        ("[gamma(5), gamma(0.5)^2]", [24, math.pi]),
        ("[gcd(12, -18), lcm(4, 6, 10), gcd([8, 12, 20])]", [6, 60, 4]),
        ("lcm([2, 3], 4)", [4, 12]),
        ("softmax([1000, 1000 + log(3)])", [0.25, 0.75]),
        ("logsumexp([1000, 1000])", 1000 + math.log(2)),
        ("[cov([1, 2, 3], [2, 4, 9]), corr([1, 2, 3], [6, 4, 2])]", [3.5, -1]),
        ("cov([[1, 2], [2, 4], [3, 9]])", [[1, 3.5], [3.5, 13]]),
        ("quantile([1, 2, 3, 10], [0.5, 0.75])", [2.5, 4.75]),
        ("eig([[2, 1], [1, 2]]).eigenvectors * sqrt(2)", [[1, 1], [1, -1]]),
        ("eig(2 * eye(3)).eigenvectors", np.eye(3)),
        ("eigvals([[5, 4], [-1, 1]])", [3, 3]),
        ("eigvals([[1, 1e6, 0], [0, 2, 0], [0, 0, 3]])", [3, 2, 1]),
        ("eigvals([[0, 1, 0], [0, 0, 1], [1, -3, 3]])", [1, 1, 1]),
        ("eigvals([[6, 9], [-4, -6]])", [0, 0]),
        ("qr([[3, 1], [4, 2]]).R", [[5, 2.2], [0, 0.4]]),
        ("svd([[0, -2], [1, 0]]).U", [[-1, 0], [0, 1]]),
        ("cholesky([[4, 2], [2, 10]])", [[2, 0], [1, 3]]),
        ("lstsq([[1, 0], [1, 1], [1, 2]], [6, 0, 0])", [5, -3]),
        ("roots([1, -4, 5, -2])", [1, 1, 2]),
        ("roots([1, 0, -2, 0])", [-(2**0.5), 0, 2**0.5]),
        ("roots([1, -0.2, 0.1^2])", [0.1, 0.1]),
        ("roots([1, 0, 1])", []),
        ("integral(x^2, x, 3, 0)", -9),
        ("integral(sin(x), x, 0, 32 * pi)", 0),
        ("integral(1 / sqrt(x), x, 0, 1)", 2),
        ("integral(1 if x < 0.3 else 0, x, 0, 1)", 0.3),
        ("integral(exp(-x^2), x, -inf, inf)", math.pi**0.5),
        ("integral(1 / (1 + x^2), x, -inf, 0)", math.pi / 2),
        ("integral(1 / x^2, x, 1, inf)", 1),
        ("integral(1 / (1 + exp(x)), x, 0, inf)", math.log(2)),
        ("integral(normal_pdf(x, 170, 5), x, 0, inf)", 1),
        ("integral(integral(x * y, y, 0, x), x, 0, 2)", 2),
        ("find_root(cos(x) - x, x, 0, 1)", 0.7390851332151607),
    ],
)
def test_known_values(text, expected):
    assert value(text) == close(expected)


def test_factorisations_agree_with_sympy_whatever_the_rank():
    rng = np.random.default_rng(0)
    for rows, inner, columns in rng.integers(1, 5, (25, 3)):
        a = rng.integers(-3, 4, (rows, inner)) @ rng.integers(-3, 4, (inner, columns))
        exact = sympy.Matrix(a)
        assert value("rank(A)", A=a) == exact.rank()
        assert value("rref(A)", A=a) == close(exact.rref()[0])
        assert value("pinv(A)", A=a) == close(linalg.pinv(a, rtol=1e-10))
        null = value("null_space(A)", A=a)
        assert null.T @ null == close(np.eye(columns - exact.rank()))
        assert np.allclose(a @ null, 0)
        u, s, vh = value("svd(A)", A=a)
        assert u * s @ vh == close(a)
        assert np.array([u.T @ u, vh @ vh.T]) == close([np.eye(len(s))] * 2)
        values, vectors = value("eig(A.T @ A)", A=a)
        assert values[: len(s)] == close(s**2)
        assert vectors.T[: len(s)] == close(vh)
        assert all(row[np.flatnonzero(row.round(9))[0]] > 0 for row in vh)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("normal_cdf(1, 0, -1)", "`sd` must be above 0"),
        ("t_cdf(1)", "then `df`"),
        ("t_quantile(1, 3)", "finite"),
        ("binomial_pmf(1, 2.5, 0.5)", "whole number"),
        ("poisson_quantile(0.5, 1e300)", "`mean` must be"),
        ("gcd(2.5, 5)", "whole number"),
        ("lcm(arange(1, 99999))", "too large"),
        ("corr([0.1, 0.1, 0.1], [1, 2, 3])", "constant"),
        ("cov(ones(2, 9999))", "at most"),
        ("normal_cdf(1 + i)", "real numbers only"),
        ("eig([[5, 4], [-1, 1]])", "too few eigenvectors"),
        ("svd(eye(300))", "at most 100"),
        ("null_space(ones(1, 9999))", "at most"),
        ("cholesky([[1, 2], [0, 1]])", "symmetric"),
        ("roots(ones(6000))", "degree"),
        ("integral(1 / x^2, x, 0, 1)", "diverges"),
        ("integral(1 / x, x, 1, inf)", "diverges"),
        ("integral(1 / x, x, -1, 1)", "diverges"),
        ("integral(2, 0, 1)", "formula, variable"),
        ("find_root(x^2 + 1, x, -1, 1)", "opposite signs"),
        ("find_root(tan(x), x, 1, 2)", "jumps"),
    ],
)
def test_what_has_no_value_or_is_too_large_is_refused(text, reason):
    with pytest.raises(MathsError, match=reason):
        value(text)


def test_a_rotation_has_complex_eigenvalues():
    values, vectors = value("eig([[0, -1], [1, 0]])")
    assert values == pytest.approx([1j, -1j])
    assert vectors * 2**0.5 == pytest.approx(np.array([[1, 1], [-1j, 1j]]))


def test_nested_integrals_share_one_limit(monkeypatch):
    monkeypatch.setattr(solvers, "MAX_SECONDS", 0.05)
    with pytest.raises(MathsError, match="takes over"):
        value("integral(integral(integral(x * y * z, x, 0, 1), y, 0, 1), z, 0, 1)")


def test_a_parameter_may_have_a_functions_name():
    assert value("gamma(gamma) * rank + cov qr", gamma=4, rank=2, cov=3, qr=5) == 27


def test_keys_with_zeros_grade():
    spec = {"type": "array", "value": "null_space([[1, 1, 0], [2, 2, 1], [3, 3, 1]]).T[0]"}
    assert grade_spec(spec, "0.707, -0.707, 0").status == "correct"
    root = {"type": "number", "value": "find_root(x^3, x, -1, 2)"}
    assert grade_spec(root, "0").status == "correct"
    tail = {"type": "number", "value": "normal_sf(8)"}
    assert [grade_spec(tail, typed).score for typed in ("6.22e-16", "0")] == [1, 0]


def test_scipy_is_not_imported_until_an_item_needs_it():
    script = (
        "import sys, drillbook.server\n"
        "from drillbook.content import draw, parse_item\n"
        "text = 'id: a\\nkind: exercise\\ntopic: t\\nprompt: P\\n'\n"
        "text += 'answer:\\n type: number\\n value: '\n"
        "for value in ('sqrt(2) * det(eye(2))', 'normal_cdf(1)'):\n"
        "    draw(parse_item(text + value), 0).parts[0].key.grade('1/2')\n"
        "    print('scipy' in sys.modules)\n"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.split() == ["False", "True"]
