"""Runs the examples of docs/authoring.md."""

import json
import re
from pathlib import Path
from typing import get_args

import jsonschema_rs
import yaml

from drillbook.content import Course, Item, check_course, draw, load_texts
from drillbook.content.cookbook import recipes
from drillbook.content.scaffold import json_schema
from drillbook.grading import AnswerSpec
from tests.content.items import item

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "authoring.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
(COURSE,) = (example for example in EXAMPLES if "\ntopics:" in example)


def rows(heading):
    """The cells of the table that starts with this heading."""
    table = PAGE.split(f"\n| {heading} |")[1].split("\n\n")[0]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def shown(text):
    return draw(item(f"prompt: '{text}'\nanswer: {{type: number, value: 1}}"), 0).prompt


def test_each_example_of_an_item_is_quoted_from_the_cookbook():
    quotes = re.findall(r"\]\((cookbook/[^)]+)\)[^\n]*:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL)
    assert [quote for _, quote in quotes] == [each for each in EXAMPLES if each != COURSE]
    for file, quote in quotes:
        assert f"\n{quote}" in (DOCS / file).read_text(encoding="utf-8")


def test_the_example_of_a_course_passes_check():
    assert check_course(load_texts("c", {"course.yaml": COURSE})).problems == []


def test_the_json_schemas_accept_every_example():
    items = [recipe.text for recipe in recipes().values()]
    for what, examples in (("course", [COURSE]), ("item", items)):
        validator = jsonschema_rs.validator_for(json_schema(what))
        for example in examples:
            validator.validate(json.loads(json.dumps(yaml.safe_load(example), default=str)))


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


def test_the_course_schema_takes_a_misconception_written_as_its_title_alone():
    validator = jsonschema_rs.validator_for(json_schema("course"))
    course = {"id": "maths", "title": "Maths"}
    assert validator.is_valid(course | {"misconceptions": {"adds": "Adds the denominators"}})
    assert not validator.is_valid(course | {"misconceptions": {"adds": ["Adds", "them"]}})
