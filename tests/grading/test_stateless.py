import json

import pytest
from typer.testing import CliRunner

from drillbook.authoring.grading_api.requests import grade_request
from drillbook.cli import app
from drillbook.grading import grade_spec
from tests.grading.keys import SPECS

HALF = {"type": "number", "value": "1/2"}


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"value": 1}, "answer: give its `type`"),
        ({"type": "essay"}, "`type` must be one of 'number'"),
        ({"type": "number"}, "answer.value: this key is required"),
        ({**HALF, "tol": 1}, "answer.tol: unknown key"),
        ({**HALF, "traps": [{"value": "1+"}]}, "answer.traps.0.value: "),
        ({**HALF, "rtol": -1}, "negative"),
        ({**HALF, "value": "mystery"}, "mystery"),
        ({**HALF, "value": [1, 2]}, "one number"),
        ({**HALF, "value": "1/0"}, "answer: "),
        ({**HALF, "unit": "\ud800"}, "answer: "),
        ({**HALF, "unit": "x" * 100_000}, "limit"),
        ({"type": "array", "value": [1, 2], "atol": [1, 2, 3]}, "one for each entry"),
        ({"type": "array", "value": 1}, "a vector or a matrix"),
        ({"type": "choice", "options": ["A", "B"]}, "no option is right"),
        ({"type": "choice", "options": ["A", {"text": "B", "correct": "1 > 2"}]}, "No option"),
        ({"type": "order", "steps": ["A", {"id": "a", "text": "B"}]}, "`a` is used twice"),
        ("1/2", "answer: "),
    ],
)
def test_a_bad_spec_gets_an_error_that_names_the_fault(answer, message):
    result = grade_request({"answer": answer, "response": "1"}).model_dump()
    assert result.keys() == {"status", "feedback"}
    assert result["status"] == "error"
    assert message in result["feedback"]


@pytest.mark.parametrize("request_", [None, [], "text", {"answer": HALF}, {"response": "1"}])
def test_a_request_needs_an_answer_and_a_response(request_):
    assert grade_request(request_).status == "error"


def test_a_parsed_spec_grades_like_its_json():
    assert grade_spec(SPECS.validate_python(HALF), "0.5") == grade_spec(HALF, "0.5")


def line(response):
    return json.dumps({"answer": HALF, "response": response, "id": 7}, ensure_ascii=False).encode()


def statuses(*arguments, input=None):
    result = CliRunner().invoke(app, ["grade", *arguments], input=input)
    assert result.exit_code == 0, result.output
    return [json.loads(grade)["status"] for grade in result.stdout_bytes.splitlines()]


def test_the_command_goes_on_past_bad_lines():
    lines = [line("0.5"), b"{oops", b"[" * 50_000, line("X").replace(b"X", b"\xff"), line("−1")]
    expected = ["correct", "error", "error", "invalid", "incorrect"]
    assert statuses(input=b"\n".join(lines)) == expected


def test_the_command_reads_a_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "requests.jsonl"
    path.write_bytes(b"\xef\xbb\xbf" + line("50%") + b"\r\n\r\n" + line("2") + b"\r\n")
    assert statuses(str(path)) == ["correct", "incorrect"]
