import re

import pytest

from drillbook.content import check_course, draw, load_texts
from tests.content.items import THRESHOLD, item, problems

AB = "params:\n  a: randint(2, 30)\n  b: randint(2, 30)\n"
ASK = "prompt: Take <<a>> and <<b>>.\n"
FIXED = "prompt: One?\nanswer: {type: number, value: 1}\n"
FRACTION = "prompt: Work out $\\frac{<<a>>}{<<b>>}$.\n"
SIMPLIFY = """prompt: Simplify $y = <<a>>x + <<b>>x$.
answer: {type: expression, value: (a + b) * x, variables: {x: real}}
"""
WIDE = "  rtol: 0.2\n  traps: [{value: 1.1 * a / b}]"


def array(value):
    return f"answer: {{type: array, value: '{value}'}}\n"


def number(value, more=""):
    return f"answer:\n  type: number\n  value: {value}\n{more}"


def test_a_sound_item_passes_and_its_distinct_variants_are_counted():
    report = check_course(load_texts("c", {"a.yaml": THRESHOLD}), draws=1000)
    assert report.problems == []
    assert report.items[0].variants == 9 * 8


def test_shuffled_options_are_one_variant():
    text = THRESHOLD[: THRESHOLD.index("prompt")] + (
        "prompt: Which?\nanswer: {type: choice, options: [{text: A, correct: true}, B, C]}"
    )
    assert check_course(load_texts("c", {"a.yaml": text})).items[0].variants == 1


@pytest.mark.parametrize(
    ("body", "severity", "line", "words"),
    [
        (AB + ASK + number("1 / (a - b)"), "error", 8, "Undefined on some draws"),
        (AB + "require: a > 40\n" + ASK + number("a / b"), "error", 7, "never hold"),
        (AB + "require: a + b > 55\n" + ASK + number("a / b"), "warning", 7, "seldom hold"),
        (AB + ASK + number("a / b", "  traps: [{value: a / b}]"), "error", 8, "right answer"),
        (AB + ASK + number("a / b", "  traps:\n  - value: min(a / b, 1.2)"), "warning", 8, "away"),
        (AB + ASK + number("a^2 + 0 * b"), "warning", 6, "`b` never changes"),
        (AB + "prompt: Is it <<a / b:.3f>>?\n" + number("a / b + 0"), "warning", 7, "stands in"),
        ("prompt: It is 42. What is it?\n" + number("42"), "warning", 4, "stands in"),
        (AB + "prompt: $\\frac{<<a>>}{<<b>>$\n" + number("a / b"), "error", 7, "frac"),
        (AB + ASK + number("sqrt(a / b)", "  rtol: 1e-6"), "warning", 8, "when rounded"),
        (AB + ASK + number("a / b", "  atol: 1e-5"), "warning", 8, "add `rtol: 0.005`"),
        (AB + "prompt: Round it.\n" + number("a / b", "  atol: 0"), "warning", 8, "too tight"),
        (AB + "prompt: What is <<a>>*<<b>>?\n" + number("a * b"), "warning", 7, "Typing back"),
        (AB + FRACTION + number("a / b"), "warning", 7, "Typing back `\\frac"),
        (AB + SIMPLIFY, "warning", 7, "Typing back"),
        (
            AB + "prompt: Sort [<<a>>, 40, <<b + 40>>].\n" + array("[a, 40, b + 40]"),
            "warning",
            7,
            "back",
        ),
        (AB + ASK + number("max(0, a + b - 52)"), "warning", 8, "with zeros"),
        (AB + ASK + array("maximum(0, [a, b] - 29)"), "warning", 8, "with zeros"),
        (AB + ASK + number("1000 * a + b / 99"), "warning", 6, "tolerance is so wide that `b`"),
        (AB + ASK + number("a / b", WIDE), "error", 8, "tolerance is so wide that trap 1"),
        (AB + "prompt: Give it to one decimal.\n" + number("a / b"), "warning", 8, "when rounded"),
        ("params:\n  x: uniform(1, 2)\nprompt: <<x:.1f>>\n" + number("x^2"), "warning", 5, "Round"),
        ("params:\n  x: sqrt(arange(100000))\n  y: -x\n" + FIXED, "warning", 4, "too large"),
        (AB + "prompt: Take <<a> and <<b>>.\n" + number("a / b"), "warning", 7, "Write `<<a>>`"),
    ],
)
def test_each_planted_fault_is_reported_once(body, severity, line, words):
    (problem,) = problems(body)
    assert words in problem.message
    assert (problem.severity, problem.line) == (severity, line)


@pytest.mark.parametrize(
    "body",
    [
        AB + "incidental: b\n" + ASK + number("a^2"),
        AB + ASK + number("max(a, b)"),
        AB + "  c: a + b\nprompt: What added to <<b>> is <<c>>?\n" + number("c - b"),
        AB + "require: a != b\n" + ASK + number("1 / (a - b)"),
        AB + "prompt: Give 7 digits.\n" + number("sqrt(a / b)", "  rtol: 1e-6"),
        AB + ASK + number("1e-14 * a / b"),
        AB + FRACTION + number("a / b", "  form: plain"),
        AB + ASK + array("[0, 0, a / b]"),
        "prompt: Which is larger, 42 or 17?\n" + number("42"),
        "prompt: What is 2 times 1?\n" + number("2"),
        "prompt: It costs $5, or $10 for two.\n" + number("12.3456", "  rtol: 0"),
    ],
)
def test_sound_items_get_no_warning(body):
    assert problems(body) == []


def test_the_seed_that_is_named_reproduces_the_problem():
    body = AB + ASK + number("1 / (a - b)")
    seed = int(re.search(r"\(seed (\d+)\)", problems(body)[0].message)[1])
    rejections = []
    draw(item(body), seed, rejections)
    assert rejections[0].cause == "undefined"


def test_a_slow_item_is_reported(monkeypatch):
    monkeypatch.setattr("drillbook.content.checks.item.thread_time", iter(range(999)).__next__)
    (problem,) = problems(AB + ASK + number("a / b"))
    assert "too slow" in problem.message


def test_unknown_topics_and_misconceptions_are_reported_with_the_nearest():
    body = "prompt: One?\n" + number("1", "  traps:\n  - value: 2\n    misconception: doubeld")
    found = problems(body, "id: c\ntopics: [cost]\nmisconceptions: [doubled]")
    assert [(p.line, p.message.split("Did you mean ")[1]) for p in found] == [
        (3, "`cost`?"),
        (10, "`doubled`?"),
    ]


def test_course_yaml_is_checked():
    course = """
        id: c
        topics:
          costs: {prerequisites: [odds]}
          odds: {prerequisites: [costs]}
          trees: {prerequisites: [leaves]}
        misconceptions:
          m: {correction: '$\\nosuch{x}$'}
        plans:
          p:
            phases:
              - {title: A, minutes: 5, choose: [{items: [gone]}]}
    """
    found = problems(FIXED, course)
    expected = ["loop", "`leaves` is unknown", "nosuch", "`gone` is unknown"]
    assert all(words in p.message for words, p in zip(expected, found, strict=True))
    assert [p.line for p in found[1:]] == [5, 7, 11]
    assert {p.file for p in found} == {"course.yaml"}
