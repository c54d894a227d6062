"""Runs the examples of docs/authoring.md."""

import json
import re
from pathlib import Path
from typing import get_args

import jsonschema_rs
import pytest
import yaml

from drillbook.content import Course, Item, check_course, draw, load_texts
from drillbook.content.scaffold import json_schema
from drillbook.grading import AnswerSpec
from tests.content.items import HEAD, item

PAGE = (Path(__file__).parents[2] / "docs" / "authoring.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


def rows(heading):
    """The cells of the table that starts with this heading."""
    table = PAGE.split(f"\n| {heading} |")[1].split("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def whole(example):
    """An example with the keys that the page leaves out for brevity."""
    if example.startswith("answer:"):
        example = f"prompt: A question.\n{example}"
    return example if example.startswith("id:") else HEAD + example


def shown(text):
    return draw(item(f"prompt: '{text}'\nanswer: {{type: number, value: 1}}"), 0).prompt


@pytest.mark.parametrize("example", [*map(whole, EXAMPLES)], ids=range(len(EXAMPLES)))
def test_each_example_passes_check(example):
    is_course = "\ntopics:" in example
    report = check_course(load_texts("c", {"course.yaml" if is_course else "a.yaml": example}))
    assert (report.problems, len(report.items)) == ([], 0 if is_course else 1)


def test_the_json_schemas_accept_every_example():
    for example in map(whole, EXAMPLES):
        written = json.loads(json.dumps(yaml.safe_load(example), default=str))
        jsonschema_rs.validate(json_schema("course" if "topics" in written else "item"), written)


def test_expressions_have_the_values_given():
    for expression, value, _ in rows("Expression"):
        assert shown(f"= <<{expression.strip('`')}>>") == f"= {value.strip('`')}"


def test_placeholders_show_as_stated():
    for written, expected, _ in rows("Written"):
        assert shown(written.strip("`")) == expected.strip("`")


def test_every_key_is_described():
    models = [Item, Course, *get_args(get_args(AnswerSpec)[0])]
    keys = {key for model in models for key in model.model_fields}
    assert {key for key in keys if not re.search(rf"`{key}[`:]|\b{key}:", PAGE)} == set()
