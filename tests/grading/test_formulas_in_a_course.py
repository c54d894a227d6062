"""Forms, antiderivatives, properties and conditions, from an item's file to its grade."""

import re

import pytest

from tests.classes import release, set_quiz, write
from tests.grading.test_quantities_in_a_course import HEAD, checked
from tests.web.browsing import signed_in, text

ALGEBRA = """
params: {k: 'randint(2, 30)', z: '1 + k*i'}
prompt: Here k is <<k>>.
parts:
  - id: factors
    answer: {type: expression, value: x^2 - k^2, variables: {x: real}, form: factored}
  - id: area
    answer: {type: expression, value: k*x^2/2, variables: {x: real}, up_to: constant}
  - id: growth
    answer:
      type: expression
      value: exp(k*x)
      variables: {x: real}
      satisfies:
        - that: diff(response, x) == k*response
        - {that: response(0) > 0, feedback: 'It must grow, at the rate <<k>>.'}
  - id: wave
    answer: {type: expression, value: z*exp(i*t), variables: {t: real}, complex: true}
  - id: inside
    answer: {type: condition, value: -k < x < k, variables: {x: real}, form: solved}
"""


def responses(attempt):
    k = int(re.search(r"k is (\d+)", attempt.prompt)[1])
    return k, {
        "factors": f"(x - {k})(x + {k})",
        "area": f"{k}x^2/2 + k",
        "growth": f"-e^({k}x)",
        "wave": f"(1 + {k}j)(cos t + j sin t)",
        "inside": f"(-{k}, {k}]",
    }


def test_check_passes_them(tmp_path):
    code, said = checked(tmp_path, ALGEBRA)
    assert code == 0, said


@pytest.mark.parametrize(
    ("prompt", "answer", "form"),
    [
        ("x^2 - 4", "type: expression, value: x^2 - 4", "factored"),
        ("x^2 = 4", "type: condition, value: x = 2 or x = -2", "solved"),
    ],
)
def test_check_asks_for_a_form_where_typing_back_the_prompt_pays(tmp_path, prompt, answer, form):
    item = f"prompt: Work on ${prompt}$.\nanswer: {{variables: {{x: real}}, {answer}"
    assert f"Typing back `{prompt}`" in checked(tmp_path, item + "}")[1]
    assert checked(tmp_path, item + f", form: {form}}}")[0] == 0


def test_the_page_says_what_is_wanted_and_what_is_wrong(school):
    school.write({"it.yaml": HEAD + ALGEBRA})
    ada = school.person("Ada")
    attempt = ada.next("maths")
    page = text(signed_in(school, ada).get(f"/attempts/{attempt.id}"))
    for wanted in ("Factorise", "add a constant", "imaginary unit", "stands on its own"):
        assert wanted in page
    assert ada.preview(attempt.parts[-1], "[1, 2)").read_as == r"1 \le x < 2"
    k, given = responses(attempt)
    parts = ada.answer(attempt.id, given).parts
    assert {id: grade.feedback for id, grade in parts.items() if grade.status != "correct"} == {
        "growth": f"It must grow, at the rate {k}.",
        "inside": f"$x = {k}$ satisfies yours but not the question.",
    }
    assert "satisfies yours" in text(signed_in(school, ada).get(f"/attempts/{attempt.id}"))


def test_a_quiz_points_out_the_wrong_form_as_it_is_saved(school, clock):
    school.write({"it.yaml": HEAD + ALGEBRA})
    tess, ada = school.person("Tess", "instructor"), school.person("Ada")
    quiz = set_quiz(tess, "it")
    write(ada, quiz, lambda attempt: responses(attempt)[1] | {"factors": "x^2 - 1"})
    (question,) = ada.paper("maths", quiz).questions
    assert question.problems == {"factors": "`x^2-1` can be factorised."}
    clock.advance(minutes=1)
    release(tess, quiz)
    assert ada.paper("maths", quiz).questions[0].attempt.result.score == pytest.approx(2 / 5)


def test_a_mended_condition_is_regraded(school):
    item = HEAD + "prompt: Where?\nanswer: {{type: condition, variables: {{x: real}}, value: {}}}"
    school.write({"it.yaml": item.format("x > 1")})
    tess, ada = school.person("Tess", "instructor"), school.person("Ada")
    ada.answer(ada.next("maths").id, {"answer": "[1, inf)"})
    tess.publish("maths", "it", item.format("x >= 1"))
    assert [change.after.status for change in tess.regrade("maths", "it").changes] == ["correct"]


def test_a_program_grades_them_through_the_client(school):
    spec = {"type": "condition", "value": "x^2 < 4", "variables": {"x": "real"}}
    assert school.person("Ada").grade(spec, "(-2, 2)").status == "correct"
