"""Runs docs/functions.md, with its add-on, and add-ons that go wrong."""

import re
import sys
import tomllib
from pathlib import Path

import pytest

from drillbook.content import check_course, draw, load_texts, parse_item
from drillbook.content.variants.functions import library
from drillbook.maths.numeric.functions import SCIENTIFIC
from tests.content.items import item, problems

PAGE = (Path(__file__).parents[2] / "docs" / "functions.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))

FAULTY = """\
import numpy as np
def stray(rng):
    return np.random.uniform()
def secret():
    return np.random.uniform()
def stuck(rng):
    return np.random.default_rng(0).uniform()
def impedance():
    return np.array([3 + 4j])[0]
def cast():
    return np.array([3 + 4j]).astype(float)[0]
def real():
    return np.array([3 + 0j])[0]
def rank(name):
    return len(name)
def integral(a, b, c, d):
    return a + b + c + d
"""


@pytest.fixture
def installed(tmp_path, monkeypatch):
    points = tomllib.loads(BLOCKS["toml"])["project"]["entry-points"]["drillbook.functions"]
    points |= {name: f"faulty:{name}" for name in re.findall(r"def (\w+)", FAULTY)}
    (tmp_path / "chemtools.py").write_text(BLOCKS["python"])
    (tmp_path / "faulty.py").write_text(FAULTY)
    (info := tmp_path / "chemtools-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: chemtools\nVersion: 1\n")
    lines = [f"{name} = {target}" for name, target in points.items()]
    (info / "entry_points.txt").write_text("\n".join(["[drillbook.functions]", *lines]))
    monkeypatch.syspath_prepend(tmp_path)
    library.cache_clear()
    yield
    library.cache_clear()
    del sys.modules["chemtools"], sys.modules["faulty"]


def asking(source):
    return f"params:\n  a: {source}\nprompt: Go\nanswer: {{type: number, value: a + 1}}"


def test_the_functions_listed_are_those_that_exist():
    groups = PAGE.split("\n| Group |")[1].split("\n\n")[0]
    assert set(re.findall(r"`(\w+)`", groups)) <= library().plain.keys()
    stems = {re.sub(r"_(pdf|pmf|cdf|sf|quantile)$", "", name) for name in SCIENTIFIC}
    assert stems <= set(re.findall(r"`(\w+)[`(]", PAGE))


def test_an_integral_uses_parameters_and_keeps_its_own_variable():
    body = "params: {k: 3, x: 2, a: 'integral(k * x^2, x, 0, x)'}\nprompt: <<a>>\n"
    assert draw(item(body + "answer: {type: number, value: a}"), 0).prompt == "8"
    assert "`k` is not defined" in problems(asking("integral(k * x, x, 0, 1)"))[0].message


def test_the_example_passes_check_and_grades(installed):
    assert check_course(load_texts("c", {"a.yaml": BLOCKS["yaml"]})).problems == []
    variant = draw(parse_item(BLOCKS["yaml"]), 0)
    compound, grams = variant.params["sample"]
    moles = grams / {"H2O": 18.02, "CO2": 44.01, "NH3": 17.03}[compound]
    assert variant.parts[0].key.grade(moles).status == "correct"


@pytest.mark.parametrize(
    ("source", "severity", "message"),
    [
        ("stray()", "error", "different results for the same seed"),
        ("secret()", "error", "different results for the same seed"),
        ("stuck()", "warning", "ignores its `rng`"),
        ("cast()", "error", "real part (`faulty.py`, line 11)"),
        ('molar_mass("Xe")', "error", "KeyError: 'Xe' (`chemtools.py`, line 15)"),
    ],
)
@pytest.mark.filterwarnings("ignore:Casting complex")
def test_check_catches_a_faulty_add_on(installed, source, severity, message):
    found = [(p.severity, p.line) for p in problems(asking(source)) if message in p.message]
    assert found == [(severity, 5)]


@pytest.mark.parametrize("kind", ["number", "integer", "array"])
@pytest.mark.parametrize("value", ["z", "round(z, 2)", "max(z, 0)", "int([z])[0]"])
@pytest.mark.filterwarnings("ignore:Casting complex")
def test_a_complex_result_never_becomes_a_real_key(installed, kind, value):
    value = f"[{value}, 1]" if kind == "array" else value
    body = f"params: {{z: impedance()}}\nprompt: Go\nanswer: {{type: {kind}, value: '{value}'}}"
    assert "error" in [problem.severity for problem in problems(body)]


def test_a_complex_result_keeps_its_size(installed):
    assert draw(item(asking("abs(impedance())")), 0).params["a"] == 5


def test_an_add_on_keeps_a_name_that_drillbook_also_has(installed):
    body = asking('rank("abcd") + real() + integral(1, pi, 1, -pi)')
    assert draw(item(body), 0).params["a"] == pytest.approx(9)


@pytest.mark.parametrize("value", ["x <= 3", "0 < x and x < 1"])
def test_a_condition_is_no_formula(value):
    answer = "prompt: Go\nanswer: {type: expression, value: %s, variables: {x: real}}"
    (problem,) = problems(answer % value)
    assert (problem.severity, problem.message[:24]) == ("error", "No response can be right")
    assert problems(answer % f"1 if {value} else 2") == []
