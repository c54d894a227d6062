"""The cookbook's items as templates. CI also checks them with `--strict`, on more draws."""

from typing import get_args

import pytest
import yaml
from typer.testing import CliRunner

from drillbook.cli import app
from drillbook.content import check_course, load_texts
from drillbook.content.cookbook import recipes
from drillbook.content.scaffold import KINDS, template
from drillbook.errors import BadInput
from drillbook.grading import AnswerSpec
from tests.web.browsing import signed_in


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_every_item_works_alone_in_a_course_with_other_topics():
    course = "id: c\ntitle: C\ntopics: {mine: {title: Mine}}\n"
    for name in recipes():
        texts = {"course.yaml": course, "copy.yaml": template(name, "copy", "mine")}
        report = check_course(load_texts("c", texts), 2)
        assert [item.id for item in report.items] == ["copy"]
        assert [problem for problem in report.problems if problem.severity == "error"] == []


def test_the_command_copies_an_item_that_it_lists(tmp_path):
    assert "\neigenvector " in run("cookbook")
    (tmp_path / "course.yaml").write_text("id: c\ntitle: C\ntopics: {mine: {title: Mine}}\n")
    run("new", "item", tmp_path / "week-3", "--template", "eigenvector")
    copy = yaml.safe_load((tmp_path / "week-3.yaml").read_text())
    assert (copy["id"], copy["topic"], copy["answer"]["up_to"]) == ("week-3", "mine", "scale")


def test_each_item_says_what_it_shows_and_has_a_name_of_its_own():
    assert all(recipe.text.startswith("# ") for recipe in recipes().values())
    assert not recipes().keys() & KINDS


def test_every_type_of_answer_has_an_example():
    items = [yaml.safe_load(recipe.text) for recipe in recipes().values()]
    shown = {part["answer"]["type"] for item in items for part in item.get("parts", [item])}
    specs = get_args(get_args(AnswerSpec)[0])
    assert shown == {get_args(spec.model_fields["type"].annotation)[0] for spec in specs}


def test_the_cookbooks_page_leads_to_a_copy_in_the_editor(school):
    browser = signed_in(school, school.person("Tess", "instructor"))
    link = "/courses/maths/teach/new-item?kind=null-space"
    assert link in browser.get("/courses/maths/teach/templates").text
    assert "up_to: span" in browser.get(link).text


def test_an_instructor_publishes_a_copy_and_then_another(school):
    tess = school.person("Tess", "instructor")
    listed = {template.name: template for template in tess.templates("maths")}
    assert listed["antiderivative"].shows.startswith("`up_to: constant`")
    text = tess.template("maths", "antiderivative")
    assert tess.publish("maths", "new-antiderivative", text).warnings == []
    assert "\nid: new-antiderivative-2\n" in tess.template("maths", "antiderivative")
    with pytest.raises(BadInput, match="`antiderivative`"):
        tess.template("maths", "antiderivitive")
