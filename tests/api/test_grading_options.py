"""What other programs can ask of `/grade` and `/render` beyond one answer and one response."""

import json
import re
from base64 import b64decode

import numpy as np
import pytest
from typer.testing import CliRunner

from drillbook.cli import app
from drillbook.errors import BadInput, NotFound
from tests.school import SUM, right, terms

THIRD = {"type": "number", "value": "1/3"}
SQUARE = [
    {"id": "area", "answer": {"type": "number", "value": "side^2"}},
    {"id": "cost", "answer": {"type": "number", "value": "7 * area"}, "weight": 3},
]
FENCE = """\
id: fence
kind: exercise
topic: sums
params: {side: "randint(3, 9)", half: side / 2}
prompt: |
  A square has sides of <<side>>. ![The square](<files/a square.png>) [Notes](files/notes.txt)

  `<img src="files/key.png">`

  <<growth>>
figures:
  growth: {series: [{x: "[1, 2, 3]", y: "[1, 4, 9]"}]}
parts:
  - {id: area, prompt: Its area $A$?, answer: {type: number, value: side^2}}
  - id: shape
    answer:
      type: choice
      options: [{text: "![This](<files/a square.png>)", correct: true}, That]
solution: It is <<side^2>>. ![Worked](files/key.png)
"""


@pytest.fixture
def tess(school):
    files = {"files/a square.png": b"square", "files/key.png": b"key", "files/notes.txt": b"notes"}
    school.write({"fence.yaml": FENCE, **files})
    return school.person("tess", "instructor")


def test_the_revision_that_was_rendered_is_the_one_graded(school, tess):
    shown = tess.render("maths", "sum", 7)
    school.write({"sum.yaml": SUM.replace("1000, 9000", "2000, 7000")})
    latest = tess.render("maths", "sum", 7)
    assert (shown.revision, latest.revision) == (1, 2) and terms(latest) != terms(shown)
    assert tess.render("maths", "sum", 7, revision=1) == shown
    result = tess.grade_item("maths", "sum", 7, right(shown), revision=shown.revision)
    assert (result.status, result.revision) == ("correct", 1)
    request = {"course": "maths", "item": "sum", "seed": 7, "responses": right(shown)}
    batch = tess.grade_batch([request | {"revision": 1}, request])
    assert [(r.status, r.revision) for r in batch] == [("correct", 1), ("incorrect", 2)]
    with pytest.raises(NotFound, match="no revision 3"):
        tess.grade_item("maths", "sum", 7, right(shown), revision=3)


def test_params_fill_an_answer_and_its_feedback(school):
    ada, params = school.person("ada"), {"x": [1, 2, 6], "m": "mean(x)"}
    answer = {"type": "number", "value": "2 * m", "feedback_wrong": "The mean is <<m>>."}
    assert ada.grade(answer, "6", params=params).status == "correct"
    assert "The mean is 3." in ada.grade(answer, "11", params=params).feedback
    options = [{"text": str(n), "correct": f"m == {n}"} for n in range(1, 7)]
    assert ada.grade({"type": "choice", "options": options}, "c", params=params).status == "correct"


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"a": "randint(1, 5)"}, "Only a course's items can call `randint`"),
        ({"a": "b + 1"}, "params.a: `b` is not defined"),
        ({"a": {"b": 1}}, "params.a: give a number"),
        ({"b": 1}, "answer.*`a` is not defined"),
    ],
)
def test_params_that_cannot_be_used_are_named(school, params, message):
    with pytest.raises(BadInput, match=message):
        school.person("ada").grade({"type": "number", "value": "a"}, "1", params=params)


def test_parts_are_weighted_and_followed_through(school):
    ada, params = school.person("ada"), {"side": 5}
    result = ada.grade_parts(SQUARE, {"area": "20", "cost": "140"}, params=params)
    assert (result.status, result.score) == ("partial", 0.75)
    alone = ada.grade_parts(SQUARE, {"cost": "175"}, params=params, part="cost")
    assert (alone.status, alone.score, list(alone.parts)) == ("correct", 1, ["cost"])
    assert ada.grade_parts(SQUARE, {"area": 20, "cost": 140}, params=params, part="cost").score == 1
    with pytest.raises(BadInput, match=r"parts\.1\.answer\.value: this key is required"):
        ada.grade_parts([SQUARE[0], {"id": "b", "answer": {"type": "number"}}], {}, params=params)


def test_one_part_of_a_bank_item_gives_nothing_of_the_others_away(tess):
    assert "sides of 12" in tess.render("maths", "fence", 1, params={"side": 12}).prompt
    result = tess.grade_item("maths", "fence", 1, {"area": "144"}, params={"side": 12}, part="area")
    assert (result.status, list(result.parts), result.solution) == ("correct", ["area"], "")
    with pytest.raises(BadInput, match="no part 'volume'"):
        tess.grade_item("maths", "fence", 1, {}, part="volume")
    with pytest.raises(BadInput, match="has no 'sides'"):
        tess.render("maths", "fence", 1, params={"sides": 12})


@pytest.mark.parametrize("params", [{}, {"unused": 1}])
def test_a_single_submission_is_never_asked_for_again(school, params):
    ada = school.person("ada")
    for response in ("0.33", "1/", "", None):
        assert ada.grade(THIRD, response, params=params).status == "invalid"
        assert ada.grade(THIRD, response, params=params, final=True).status != "invalid"
    assert ada.grade(THIRD, "1/", params=params, final=True).score == 0
    assert ada.grade(THIRD, "1/3", params=params, final=True).score == 1


def test_in_a_single_submission_a_blank_part_costs_the_others_nothing(school):
    ada, params = school.person("ada"), {"side": 5}
    for responses in ({"cost": "175"}, {"area": "5 +", "cost": "175"}):
        assert ada.grade_parts(SQUARE, responses, params=params).status == "invalid"
        assert ada.grade_parts(SQUARE, responses, params=params, final=True).score == 0.75


def test_every_outcome_repeats_its_requests_id(tess):
    requests = [
        {"id": "a", "answer": THIRD, "response": "1/3", "item": "the caller's own key"},
        {"id": 0, "answer": THIRD},
        {"id": [1, "b"], "parts": SQUARE, "params": {"side": 2}, "responses": {}},
        {"id": "d", "course": "maths", "item": "sum", "seed": 1, "responses": {"answer": "1"}},
        {"id": "e", "course": "maths", "item": "none", "seed": 1, "responses": {}},
    ]
    expected = [("a", "correct"), (0, "error"), ([1, "b"], "invalid"), ("d", "incorrect")]
    assert [(r.id, r.status) for r in tess.grade_batch(requests)] == [*expected, ("e", "error")]
    lines = "\n".join(map(json.dumps, [*requests[:3], {"id": "\ud800"}]))
    printed = map(json.loads, CliRunner().invoke(app, ["grade"], input=lines).stdout.splitlines())
    assert [(r["id"], r["status"]) for r in printed] == [*expected[:3], ("?", "error")]


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({"answer": THIRD}, "body.response: Field required"),
        ({"response": "1"}, "body.answer: Field required"),
        ({"course": "maths", "item": "sum", "responses": {}}, "body.seed: Field required"),
        ({"parts": SQUARE}, "body.responses: Field required"),
    ],
)
def test_a_422_speaks_only_of_the_request_that_was_meant(school, body, detail):
    reply = school.person("ada").raw("POST", "/grade", json=body)
    assert (reply.status_code, reply.json()["detail"]) == (422, detail)


def test_the_client_takes_numpy_values(school):
    ada, matrix = school.person("ada"), np.array([[2, 0], [0, 4]])
    answer = {"type": "array", "value": np.linalg.inv(matrix)}
    assert ada.grade(answer, np.diag([0.5, 0.25]).astype(np.float32)).status == "correct"
    request = {"answer": {"type": "integer", "value": "sum(A)"}, "params": {"A": matrix}}
    assert ada.grade_batch([request | {"response": matrix.sum()}])[0].status == "correct"
    attempt = ada.next("maths")
    assert ada.answer(attempt.id, {"answer": np.sum(terms(attempt))}).status == "correct"


def embedded(html):
    addresses = re.findall(r'<(?:img|a) [^>]*(?:src|href)="([^"]*)"', html)
    return [(kind, b64decode(data)) for kind, data in (a.split(";base64,") for a in addresses)]


def test_rendered_html_needs_nothing_from_the_server(tess):
    shown, square = tess.render("maths", "fence", 1), ("data:image/png", b"square")
    assert embedded(shown.html) == [square, ("data:application/octet-stream", b"notes")]
    assert "<svg" in shown.html and ".plot polyline" in shown.html
    area, shape = shown.parts_html
    assert "<math" in area.prompt
    assert [file for option in shape.options for file in embedded(option.text)] == [square]
    solution = tess.grade_item("maths", "fence", 1, {}, final=True).solution
    assert embedded(tess.render_text("maths", solution)) == [("data:image/png", b"key")]
