"""Forms, units, properties and complex numbers, from an item's file to its grade."""

import re

import numpy as np
from typer.testing import CliRunner

from drillbook.cli import app
from tests.web.browsing import signed_in, text

HEAD = "id: it\nkind: exercise\ntopic: sums\n"
PHYSICS = """
params: {d: 'randint(101, 199)', z: '3 + d*i'}
prompt: A cart goes <<d>> m in 7 s, and a coil has the impedance $<<z>>$.
parts:
  - id: speed
    answer: {type: number, value: d / 7, unit: m/s, ask_unit: true, significant: 3}
  - id: far
    answer: {type: number, value: speed * 100, unit: m}
  - id: admittance
    answer: {type: number, value: 1 / z, complex: true}
  - id: twice
    answer: {type: array, value: '[2*admittance, 1]', complex: true}
  - id: share
    answer: {type: number, value: d / 200, form: lowest-terms}
  - id: normal
    answer:
      type: array
      value: '[d, -7]'
      satisfies:
        - {that: 'dot(response, [7, d]) == 0', feedback: 'Not at right angles to (7, <<d>>).'}
        - {that: response != 0}
  - id: plane
    answer: {type: array, value: '[[1, 0, d], [0, 1, 2]]', up_to: span}
"""


def responses(attempt):
    d = int(re.search(r"goes (\d+) m", attempt.prompt)[1])
    assert f"$3 + {d}i$" in attempt.prompt
    return d, {
        "speed": f"{d / 7 * 3.6:.2f} km/h",
        "far": f"{d / 70:.3f} km",
        "admittance": f"1/(3 + {d}j)",
        "twice": f"2/(3 + {d}j), 1",
        "share": "1/2",
        "normal": f"{-2 * d}, 14",
        "plane": f"1 1 {d + 2}\n0 2 4",
    }


def checked(tmp_path, item):
    (tmp_path / "course.yaml").write_text("id: c\ntitle: C\n")
    (tmp_path / "it.yaml").write_text(HEAD + item)
    result = CliRunner().invoke(app, ["check", str(tmp_path), "--strict", "--draws", "20"])
    return result.exit_code, " ".join(result.output.split())


def test_check_passes_them(tmp_path):
    code, said = checked(tmp_path, PHYSICS)
    assert code == 0, said


def test_check_finds_a_property_that_the_prompt_gives_away(tmp_path):
    answer = (
        "{type: integer, value: 14, satisfies: [{that: response % 7 == 0}, {that: response > 0}]}"
    )
    _, said = checked(tmp_path, f"prompt: Give a multiple of 7.\nanswer: {answer}")
    assert "Typing back `7`" in said


def test_the_page_says_what_is_wanted_and_keeps_the_unit_to_itself(school):
    school.write({"it.yaml": HEAD + PHYSICS})
    ada = school.person("Ada")
    attempt = ada.next("maths")
    page = signed_in(school, ada).get(f"/attempts/{attempt.id}")
    for wanted in (
        "3 significant digits",
        "Type the unit",
        "lowest terms",
        "imaginary",
        "Any basis",
    ):
        assert wanted in text(page)
    assert "m/s" not in page.text + attempt.model_dump_json()
    assert attempt.parts[-1].shape is None
    assert ada.preview(attempt.parts[0], "45.0 kph").read_as == r"45.0\ \text{km/h}"
    assert "significant" in ada.preview(attempt.parts[0], "45 kph").problem


def test_a_slip_is_followed_through_in_whatever_unit_it_was_made(school):
    school.write({"it.yaml": HEAD + PHYSICS})
    ada = school.person("Ada")
    attempt = ada.next("maths")
    d, given = responses(attempt)
    given |= {"speed": "3.60 km/min", "far": "6 km", "normal": "1, 1"}
    given |= {"admittance": "0.2 + 0.3i", "twice": "0.4 + 0.6i, 1"}
    parts = ada.answer(attempt.id, given).parts
    right = [id for id, grade in parts.items() if grade.status == "correct"]
    assert right == ["far", "twice", "plane"]
    assert parts["normal"].feedback == f"Not at right angles to (7, {d})."


def test_a_regrade_holds_nobody_to_what_was_not_asked(school):
    item = HEAD + "prompt: How far?\nanswer: {{type: number, unit: m, {}}}"
    school.write({"it.yaml": item.format("value: 7")})
    tess = school.person("Tess", "instructor")
    for name, typed in (("Ada", "2.50"), ("Bo", "250 cm"), ("Cy", "2.5")):
        learner = school.person(name)
        learner.answer(learner.next("maths").id, {"answer": typed})
    tess.publish("maths", "it", item.format("value: 2.5, ask_unit: true, significant: 3"))
    preview = tess.regrade("maths", "it")
    assert {c.learner: c.after.status for c in preview.changes} == {
        "Ada": "correct",
        "Bo": "correct",
    }
    assert "was not asked for" in preview.model_dump_json()


def test_a_complex_number_keeps_together_in_a_formula(school):
    item = "params: {z: 3 - 4*i, w: 2*i}\nprompt: $<<z>>^2 + 2<<z>> - <<z>> + <<z>> = <<w>>^2$\n"
    school.write({"it.yaml": HEAD + item + "answer: {type: number, value: z, complex: true}"})
    shown = school.person("Ada").next("maths").prompt
    assert shown == "$(3 - 4i)^2 + 2(3 - 4i) - (3 - 4i) + 3 - 4i = (2i)^2$"


def test_a_program_grades_them_through_the_client(school):
    ada = school.person("Ada")
    current = {"type": "number", "value": 0.553, "unit": "A"}
    assert ada.grade(current, "553 mA").status == "correct"
    direction = {"type": "array", "value": [1, 2], "up_to": "scale"}
    assert ada.grade(direction, np.array([1, 2]) / -np.sqrt(5)).status == "correct"
    rounded = {"type": "array", "value": [0.5, 2], "decimals": 2}
    assert [ada.grade(rounded, r).status for r in ([0.5, 2], "0.5, 2")] == ["correct", "invalid"]
