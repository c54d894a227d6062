import csv
import io
import json
from fractions import Fraction
from typing import NamedTuple

import numpy as np
import pytest

from drillbook.content import Variant, draw, grade_variant, parse_item
from drillbook.content.variants import evaluation, functions, stored
from drillbook.errors import BadInput
from tests.content.items import THRESHOLD, item

ANSWER = "answer: {type: number, value: 1}"


def drawn(expression, seeds=200):
    subject = item(f"params:\n  x: {expression}\nprompt: A\n{ANSWER}")
    return [draw(subject, seed).params["x"] for seed in range(seeds)]


def shown(text):
    return draw(item(f"prompt: '{text}'\n{ANSWER}"), 0).prompt


def test_a_variant_shows_the_numbers_that_it_is_graded_on():
    threshold = parse_item(THRESHOLD)
    for seed in range(100):
        variant = draw(threshold, seed)
        fp, fn = (int(word.strip(".")) for word in variant.prompt.split() if word[0].isdigit())
        assert fp != fn
        right = grade_variant(threshold, variant, {"answer": str(Fraction(fp, fp + fn))})
        swapped = grade_variant(threshold, variant, {"answer": str(Fraction(fn, fp + fn))})
        assert (right.status, right.score) == ("correct", 1)
        assert swapped.parts["answer"].misconception == "swapped-costs"


def test_a_seed_always_gives_the_same_variant():
    assert drawn("sum(normal(0, 1, size=3))", 5) == drawn("sum(normal(0, 1, size=3))", 5)
    assert len(set(drawn("sum(normal(0, 1, size=3))", 5))) == 5


@pytest.mark.parametrize(
    ("expression", "values"),
    [
        ("randint(1, 3)", {1, 2, 3}),
        ("randint(1, 3, size=[2, 2])[1, 1]", {1, 2, 3}),
        ('choice(["a", "b"])', {"a", "b"}),
        ("choice([[1, 2], [3, 4]])[1]", {2, 4}),
        ("choice([5, 7], size=3)[2]", {5, 7}),
        ("sum(sample(3, 2))", {1, 2, 3}),
        ('join(shuffle(["a", "b"]), "")', {"ab", "ba"}),
        ("sum(bernoulli([0, 1, 0.5]))", {1, 2}),
        ("floor(uniform(2, 4))", {2, 3}),
    ],
)
def test_draws_cover_their_whole_range_and_no_more(expression, values):
    assert set(drawn(expression)) == values


def test_a_yaml_list_is_an_expression_whose_quoted_entries_are_strings():
    assert drawn("[max(1, 2), 3]", 1)[0].tolist() == [2, 3]
    assert drawn('["a, b", "c"]', 1) == [["a, b", "c"]]


def test_single_draws_have_the_stated_distribution():
    values = drawn("normal(10, 2)", 2000)
    assert (np.mean(values), np.std(values)) == pytest.approx((10, 2), abs=0.15)
    assert np.mean(drawn("bernoulli(0.2)", 2000)) == pytest.approx(0.2, abs=0.03)


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("randint(3, 1)", "lower end first"),
        ("randint(1, 2.5)", "whole number"),
        ("normal(0, 1, size=10^9)", "100,000"),
        ("uniform(0, 1, size=[1000, 1000])", "100,000"),
        ("choice(ones([300, 300]), size=1000)", "100,000"),
        ("sample(3, 4)", "without repeats"),
        ("choice(3)", "needs a list"),
        ("bernoulli(2)", "between 0 and 1"),
    ],
)
def test_a_draw_that_makes_no_sense_says_why(expression, words):
    with pytest.raises(BadInput, match=words):
        drawn(expression, 1)


def test_undefined_references_and_colliding_traps_are_drawn_again():
    subject = item("""
        params:
          a: randint(0, 3)
        prompt: <<a>>
        answer: {type: number, value: 1 / a, traps: [{value: a}]}
    """)
    assert {draw(subject, seed).params["a"] for seed in range(50)} == {2, 3}


def test_a_condition_guards_the_parameters_after_it():
    body = "params:\n  a: randint(0, 1)\n  b: 1 / a\nrequire: a > 0\nprompt: A\n"
    rejections = []
    for seed in range(20):
        draw(item(body + ANSWER), seed, rejections)
    assert {rejection.cause for rejection in rejections} == {"condition"}


def test_conditions_that_never_hold_are_named():
    with pytest.raises(BadInput, match="`a > 9` does not hold"):
        draw(item(f"params:\n  a: randint(1, 9)\nrequire: [a > 9]\nprompt: A\n{ANSWER}"), 0)


def test_total_size_and_work_are_bounded(monkeypatch):
    arrays = "".join(f"  x{n}: ones(100000)\n" for n in range(11))
    with pytest.raises(BadInput, match="1,000,000 numbers"):
        draw(item(f"params:\n{arrays}prompt: A\n{ANSWER}"), 0)
    monkeypatch.setattr(evaluation, "thread_time", iter(range(0, 100, 3)).__next__)
    with pytest.raises(BadInput, match="over 5 seconds"):
        draw(parse_item(THRESHOLD), 0)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<<0.1 + 0.2>> <<6 / 2>> <<1 / 3>> <<10^6 / 3>>", "0.3 3 0.3333 333333"),
        ("<<0.50001234567891>> <<0.00002>> <<-0.001:.1f>>", "0.5000 0.00002 0.0"),
        ("<<3e-9>> $<<3e-9>>$", r"3e-9 $3 \times 10^{-9}$"),
        ("$<<0.5:.0%>>$ <<12500:,>> <<-2:+>>", r"$50\%$ 12,500 -2"),
        (r"$\frac{<<2>>}{x}$ \<<2>> a << b", r"$\frac{2}{x}$ <<2>> a << b"),
        (r"$1\\<<2>>$", r"$1\\2$"),
        ("$5 and <<[1, 2]>> for $10", "$5 and [1, 2] for $10"),
        ("$<<[[1, 2], [3, 4]]>>$", r"$\begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$"),
        ("<<[[1, 2], [3, 4]][:, 0]:.1f>>, <<2 > 1>>", "[1.0, 3.0], true"),
        ('<<table("a|b", [1, 2])>>', "\n| a\\|b |\n| --- |\n| 1 |\n| 2 |\n"),
        ("<<[1, 2]>>", "\n|  |  |\n| --- | --- |\n| 1 | 2 |\n"),
    ],
)
def test_values_are_shown_as_a_reader_expects(text, expected):
    assert shown(text) == expected


def test_a_download_holds_every_digit():
    body = (
        "params:\n  X: normal(0, 1, size=[4, 2])\ndata:\n  a.csv:\n    x: X\n    y: X[:, 0] > 0\n"
    )
    variant = draw(item(f"{body}prompt: A\n{ANSWER}"), 1)
    header, *rows = csv.reader(io.StringIO(variant.data["a.csv"]))
    X = variant.params["X"]
    assert header == ["x0", "x1", "y"]
    assert np.array_equal(np.array(rows, dtype=float), np.column_stack([X, X[:, 0] > 0]))


def test_a_figure_becomes_a_plot_block():
    figure = 'f: {x: Kind, series: [{type: bars, x: ["a", "b"], y: [1, 2]}]}'
    prompt = draw(item(f"figures:\n  {figure}\nprompt: <<f>>\n{ANSWER}"), 0).prompt
    plot = json.loads(prompt.strip().removeprefix("```plot").removesuffix("```"))
    assert plot["series"] == [{"type": "bars", "x": ["a", "b"], "y": [1, 2]}]


class Fit(NamedTuple):
    weights: np.ndarray
    rounds: list


@pytest.mark.parametrize("columns", [4, 400])
def test_parameters_are_stored_exactly(columns):
    matrix = np.random.default_rng(0).normal(size=(3, columns)).T
    plain = {"n": 10**30, "x": 0.1 + 0.2, "whole": 2.0, "flag": True, "far": float("inf")}
    params = plain | {"fit": Fit(matrix, [(1, "θ"), np.array([True, False]), np.zeros((0, 2))])}
    back = Variant.load(Variant(1, params, "", []).dump()).params
    fit = back.pop("fit")
    assert [(v, type(v)) for v in back.values()] == [(v, type(v)) for v in plain.values()]
    assert fit._fields == Fit._fields
    assert np.array_equal(fit.weights, matrix)
    assert (fit.rounds[0], fit.rounds[1].dtype, fit.rounds[2].shape) == ((1, "θ"), bool, (0, 2))


def test_a_stored_record_can_name_no_code_to_run():
    record = stored.decode({"record": "builtins:print", "fields": {"text": "x"}})
    assert (record, record.text) == (("x",), "x")


def test_the_first_stored_form_still_opens():
    variant = Variant.load(
        '{"seed":1,"params":{"a":3,"v":{"array":"AAAAAAAA8D8=","dtype":"<f8","shape":[1]},'
        '"fit":{"record":"gone:Fit","fields":{"loss":{"float":"inf"}}}},"prompt":"3 of 5?",'
        '"parts":[{"id":"answer","prompt":"","weight":1.0,"key":{"type":"number","value":0.6,'
        '"rtol":0.005,"atol":1e-12,"unit":"","remarks":{"right":"","wrong":""},"traps":[]}}],'
        '"hints":[],"solution":"","data":{},"format":1}'
    )
    assert (variant.params["v"].tolist(), variant.params["fit"].loss) == ([1.0], float("inf"))
    assert variant.parts[0].key.grade("3/5").status == "correct"


@pytest.fixture
def add_ons(tmp_path, monkeypatch):
    (tmp_path / "board_games.py").write_text(
        "def roll(rng, sides):\n    return rng.integers(1, sides + 1)\n"
        "def jam():\n    raise RuntimeError('stuck')\n"
    )
    info = tmp_path / "board_games-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: board-games\nVersion: 1\n")
    names = {"roll": "roll", "jam": "jam", "sqrt": "jam", "lost": "missing"}
    lines = [f"{name} = board_games:{target}" for name, target in names.items()]
    (info / "entry_points.txt").write_text("\n".join(["[drillbook.functions]", *lines]))
    monkeypatch.syspath_prepend(tmp_path)
    functions.library.cache_clear()
    yield
    functions.library.cache_clear()


def test_an_installed_package_adds_functions(add_ons):
    assert set(drawn("roll(sqrt(9))", 50)) == {1, 2, 3}
    with pytest.raises(BadInput, match="stuck"):
        drawn("jam()", 1)
