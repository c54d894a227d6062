"""Graphs and trees, from an item's YAML to a page and an export."""

from itertools import combinations

import pytest
from bs4 import BeautifulSoup

from drillbook.content import draw
from drillbook.exchange.exporter import export_course, load_course
from drillbook.markup import render
from tests.content.items import HEAD, item, problems
from tests.exchange.banks import load, notes, questions

ROADS = """graph: {nodes: ["A", "<b>", "C"], edges: '[["A", "<b>", k], ["C", "C"]]'}"""
TREE = "tree: {text: 'Over <<k>>?', branches: [{label: yes, text: $x^2$}, {text: '> 5'}]}"


def body(figure):
    asks = "prompt: <<f>>\nanswer: {type: integer, value: 1}"
    return f"params: {{k: 7}}\nfigures:\n  f:\n    {figure}\n{asks}"


def page(figure):
    return BeautifulSoup(render(draw(item(body(figure)), 0).prompt), "html.parser")


def texts(soup, selector):
    return [found.get_text() for found in soup.select(selector)]


def test_a_graph_is_drawn_and_described():
    soup = page(ROADS)
    assert texts(soup, "svg[role=img] text") == ["A", "<b>", "C", "7"]
    assert texts(soup, "details li") == ["Between A and <b>: 7", "Between C and C"]


def test_a_matrix_gives_arrows_with_its_weights():
    soup = page("graph: {nodes: [1, 2], matrix: [[0, 0.5], [k, 0]], directed: true}")
    assert texts(soup, "details li") == ["From 1 to 2: 0.5", "From 2 to 1: 7"]
    assert len({path["d"] for path in soup.select("path")}) == 2


@pytest.mark.parametrize("directed", ["true", "false"])
def test_no_two_nodes_overlap_in_the_largest_graph(directed):
    edges = "column_stack(repeat(arange(3), 17), 3 + arange(51) % 17)"
    soup = page(f"graph: {{nodes: arange(20), edges: '{edges}', directed: {directed}}}")
    places = [complex(float(box["x"]), float(box["y"])) for box in soup.select("rect.node")]
    assert len(places) == 20
    assert min(abs(a - b) for a, b in combinations(places, 2)) > 33


def test_a_tree_is_a_nested_list():
    soup = page(TREE)
    assert texts(soup, ".outline > ul > li > .node") == ["Over 7?"]
    assert (texts(soup, "li li .edge"), len(soup.select("li li math"))) == (["yes"], 1)


def test_a_fitted_tree_shows_its_split_and_predictions():
    model = "grow_tree([[9, 1], [9, 2], [9, 5]], [0, 0, 1])"
    soup = page(f"""fitted_tree: {{model: '{model}', features: ["age", "pay"]}}""")
    assert soup.get_text(" ").split() == ["pay", "≤", "3.5", "yes", "0", "no", "1"]


@pytest.mark.parametrize(
    ("figure", "message"),
    [
        ("graph: {nodes: [1, 2], edges: [[1, 3]]}", "names `3`"),
        ("graph: {nodes: [1, 1], edges: [[1, 1]]}", "same name"),
        ("graph: {nodes: [1, 2], matrix: [[0, 1], [0, 0]]}", "not symmetric"),
        ("graph: {nodes: arange(21), matrix: eye(21)}", "at most 20"),
        ("graph: {nodes: [1, 2], edges: [[1, 2]], positions: [[0, 0]]}", "for each node"),
        ("graph: {nodes: names, edges: [[1, 2]]}", "`names` is not defined"),
        ("tree: {text: a, branches: [{text: <<j>>}]}", "`j` is not defined"),
        (r"tree: {text: '$\nonsense$'}", "nonsense"),
        ("fitted_tree: {model: k}", "one tree"),
        ("title: Empty", "needs one of"),
    ],
)
def test_check_names_what_cannot_be_drawn(figure, message):
    assert message in problems(body(figure))[0].message


@pytest.mark.parametrize(("figure", "words"), [(ROADS, "Between C and C"), (TREE, "> 5")])
def test_an_export_has_the_figure_in_words(figure, words, tmp_path):
    (tmp_path / "a.yaml").write_text(HEAD + body(figure))
    exported = export_course(load_course(tmp_path), "moodle-xml", 1)
    assert words in questions(load("export", exported.data))[0].prompt
    assert "as a list" in notes(exported)
