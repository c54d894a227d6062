"""Where no retry is possible: spoiling never pays, and a fault of form is pointed out."""

import random

import pytest
from pydantic import TypeAdapter

from drillbook.grading import AnswerKey
from drillbook.grading.registry import TYPES
from tests.classes import release, set_quiz, write
from tests.grading.keys import resolve

X = {"x": "positive"}
START = "3(y - x) = y + 3x"
POWER = {"that": "x*diff(response, x) == n*response"}
PAIRS = [{"left": left, "right": right} for left, right in zip("ABC", "123", strict=True)]
OPTIONS = [{"text": "A", "correct": "n > 0"}, {"text": "B", "correct": "true"}, "C", "D"]
# Each with responses that are right or nearly so where n is 3, and are not where it is -5.
CASES = [
    ({"type": "number", "value": "n/7"}, ["3/7", "0.43", "43%", "p = 0.429", "3/7 = 0.5", "3/"]),
    ({"type": "number", "value": "n/7", "form": "plain"}, ["3/7", "0.43", "3/7 = 0.429"]),
    ({"type": "number", "value": "n/7", "form": "lowest-terms"}, ["3/7", "6/14", "0.429"]),
    ({"type": "number", "value": "n/7", "decimals": 3}, ["0.429", "0.43", "0.4286", "43%"]),
    ({"type": "number", "value": "n/7", "unit": "m"}, ["429 mm", "43 cm", "0.429 s"]),
    (
        {"type": "number", "value": "n", "unit": "<<unit>>", "ask_unit": True},
        ["3 m", "3", "3 s", "3 foo", "300 cm"],
    ),
    ({"type": "number", "value": "n/7 + i", "complex": True}, ["3/7 + i", "0.43 + i", "1∠67"]),
    (
        {"type": "integer", "value": "n", "satisfies": [{"that": "n % response == 0"}]},
        ["3", "0", "1.5"],
    ),
    (
        {"type": "array", "value": "[1, n/7]", "up_to": "scale"},
        ["7, 3", "1, 0.43", "0.92, 0.39", "0, 0", "7"],
    ),
    ({"type": "array", "value": "[1, n/7]", "up_to": "sign"}, ["-1, -3/7", "-1, -0.43"]),
    (
        {"type": "array", "value": "[[1, n, 0], [0, 0, n]]", "up_to": "span"},
        ["1, 3, 0; 0, 0, 1", "1, 3, 0", "1, 3"],
    ),
    ({"type": "array", "value": "[1/n, 2/n]", "significant": 3}, ["0.333, 0.667", "0.33, 0.667"]),
    ({"type": "integer", "value": "n"}, ["3", "3 trees", "3.5", "3%", "300%", "3 or 4"]),
    (
        {"type": "array", "value": "[1/n, 2/n, 1/7]"},
        ["0.33, 0.67, 0.14", "1/3, 0.67, 1/7", "1/3, 2/3", [0.33, 0.667, 0.14]],
    ),
    ({"type": "array", "value": "[1/n, 0, 0, 2/n]"}, ["0.33, 0, 0, 0.67", "1/3, 0, 0, 2/3"]),
    ({"type": "array", "value": "[1/n, 2/n]", "ordered": "no"}, ["0.67, 0.33", "1/3", "1 2; 3 4"]),
    (
        {"type": "expression", "value": "cos(n*x)", "variables": X, "forbid": ["sin"]},
        ["cos 3x", "cos(3x) * x/x", "sin(3x + pi/2)", "cos(3x) * (x-1)/(x-1)", "cos(3x"],
    ),
    (
        {"type": "steps", "start": START, "solve_for": "y", "value": "n*x", "variables": X},
        ["3y - 3x = y + 3x\n2y = 6x\ny = 3x", "3y - 3x = y + 3x\n2y = 6x", "2y = 6x", "y = 3x"],
    ),
    (
        {"type": "expression", "value": "x^2 - n*x", "variables": X, "form": "factored"},
        ["x(x - 3)", "x^2 - 3x", "x(2x - 6)/2", "|x|(x - 3)"],
    ),
    (
        {"type": "expression", "value": "n*log(x)", "variables": X, "up_to": "constant"},
        ["3 ln x + C", "ln(x^3)", "ln(-x)", "3 ln x + D"],
    ),
    (
        {"type": "expression", "value": "x^n", "variables": X, "satisfies": [POWER]},
        ["2x^3", "x^3 + 1", "sqrt(-x)", "diff(x^4, x)"],
    ),
    (
        {"type": "expression", "value": "n*i*x", "variables": X, "complex": "true"},
        ["3ix", "x sqrt(-9)", "1/(x - x)"],
    ),
    (
        {"type": "condition", "value": "x = n or x = 1", "variables": X, "form": "solved"},
        ["x = 1, x = 3", "{1, 3}", "(x - 1)(x - 3) = 0", "x = 3 or", "x + 3"],
    ),
    ({"type": "choice", "options": OPTIONS, "multiple": "true"}, [["a", "b"], ["a"], ["z"]]),
    ({"type": "choice", "options": OPTIONS}, ["a", ["a", "b"]]),
    ({"type": "order", "steps": [*"ABCD"], "decoys": ["E"]}, [[*"abcd"], [*"bacd"], [*"aab"]]),
    ({"type": "order", "steps": [*"ABCD"], "decoys": ["E"], "credit": "place"}, [[*"abcd"]]),
    ({"type": "match", "pairs": PAIRS}, [{"1": "a", "2": "b", "3": "c"}, {"1": "a", "2": "b"}]),
    ({"type": "text", "accept": "<<n>> trees"}, ["3 trees", "the 3 trees", "x" * 2000]),
    ({"type": "rubric", "points": ["A"]}, ["Words", 3]),
]
every_case = pytest.mark.parametrize(
    ("spec", "responses"), CASES, ids=[spec["type"] for spec, _ in CASES]
)


def spoiled(response, key, chance):
    """The response with one thing in it made wrong, or one wrong thing added."""
    if key.type == "match":
        return response | {(left := chance.choice("123")): "b" if left == "1" else "a"}
    if key.type in ("choice", "order"):
        ids = [response] if isinstance(response, str) else [*response]
        place = chance.randrange(len(ids) + 1)
        return [*ids[:place], "d" if key.type == "choice" else "e", *ids[place:]]
    pieces = str(response).strip("[]").split("\n" if key.type == "steps" else ",")
    pieces[chance.randrange(len(pieces))] = "y = 999" if key.type == "steps" else "999"
    return ("\n" if key.type == "steps" else ",").join(pieces)


def test_every_type_has_a_case():
    assert {resolve(spec, n=3, unit="m").__class__ for spec, _ in CASES} == {
        each.key for each in TYPES
    }


@every_case
def test_spoiling_a_response_never_raises_its_score(spec, responses):
    key, chance = resolve(spec, n=3, unit="m"), random.Random(0)
    for response in responses * 4:
        if key.problem(response):
            continue
        for _ in range(3):
            worse = spoiled(response, key, chance)
            before, after = (key.grade(each, final=True).score for each in (response, worse))
            assert after <= before, (response, worse)
            response = worse


@every_case
def test_what_scores_nothing_for_its_form_is_pointed_out_right_or_wrong(spec, responses):
    key, other = resolve(spec, n=3, unit="m"), resolve(spec, n=-5, unit="s")
    chance = random.Random(1)
    for response in [*responses, *(spoiled(each, key, chance) for each in responses * 2)]:
        problem = key.problem(response)
        assert (key.grade(response, final=True).status == "invalid") == bool(problem), response
        assert problem == other.problem(response), response
        assert problem or key.caution(response) == other.caution(response)


def test_an_unfinished_order_gains_nothing_by_escaping_its_rule_of_credit():
    key = resolve({"type": "order", "steps": [*"ABCD"], "decoys": ["E"], "credit": "place"})
    assert [key.grade([*ids], final=True).score for ids in ("bcda", "bcdae", "bcd")] == [0, 0, 0]


def test_a_quiz_gives_each_answer_what_it_has_earned(school, clock):
    item = "id: {0}\nkind: exercise\ntopic: sums\nprompt: Which?\nanswer: {1}\n"
    answers = {
        "thirds": "{type: array, value: '[1/3, 2/3, 1/7]'}",
        "ninths": "{type: number, value: 4/9}",
        "plain": "{type: number, value: 15, form: plain}",
    }
    school.write({f"{id}.yaml": item.format(id, answer) for id, answer in answers.items()})
    tess, ada, bo = school.person("Tess", "instructor"), school.person("Ada"), school.person("Bo")
    quiz = set_quiz(tess, *answers)
    given = {
        ada: {"thirds": "0.33, 0.67, 0.14", "ninths": "0.44", "plain": "6+9"},
        bo: {"thirds": "0.33, 0.67, 999", "ninths": "0.12", "plain": "6+8"},
    }
    said = []
    for learner, typed in given.items():
        write(learner, quiz, *[lambda attempt, typed=typed: {"answer": typed[attempt.item]}] * 3)
        paper = learner.paper("maths", quiz).questions
        said.append({q.attempt.item: (q.problems, q.cautions) for q in paper})
    assert said[0] == said[1]
    assert "one numeral" in said[0]["plain"][0]["answer"]
    assert "three significant digits" in said[0]["thirds"][1]["answer"]
    clock.advance(minutes=1)
    release(tess, quiz)
    scores = [
        {q.attempt.item: q.attempt.result.score for q in learner.paper("maths", quiz).questions}
        for learner in given
    ]
    assert scores[0] == pytest.approx({"thirds": 5 / 6, "ninths": 0.5, "plain": 0})
    assert scores[1] == pytest.approx({"thirds": 2 / 3, "ninths": 0, "plain": 0})


@pytest.mark.parametrize(
    ("stored", "response", "score"),
    [
        ('"type": "number", "value": 0.9991, "rtol": 0.005, "atol": 0.00005', "1", 1),
        ('"type": "number", "value": 1e-19, "rtol": 0.005, "atol": 1e-12', "0", 1),
        ('"type": "array", "value": [497.79, 507.81], "rtol": 0.005, "atol": 1e-12', "499, 506", 1),
        ('"type": "array", "value": [1, 0, 0, 0], "rtol": 0.005, "atol": 1e-12', "0 0 0 0", 0.75),
    ],
)
def test_a_key_stored_by_the_first_release_grades_as_it_did(stored, response, score):
    assert TypeAdapter(AnswerKey).validate_json(f"{{{stored}}}").grade(response).score == score
