"""The script is sent what a reload would show, whoever met the same question before."""

import re

import pytest

from tests.web.browsing import signed_in, text
from tests.web.questions import ANSWERS, ask, item

SCRIPT = {"Prefer": "return=representation"}


def shown(reply):
    title, main = re.search(
        r"<title>(.*?)</title>.*?<main.*?>(.*)</main>", reply.text, re.S
    ).groups()
    return title, re.sub(r'name="form_id" value="\w+"', "", main).split()


@pytest.mark.parametrize(
    ("topic", "typed"),
    [("number", "4"), ("sums", "1"), ("steps", "2x = 4y - 6\nx = 2y - 3"), ("rubric", "It joins.")],
)
def test_a_question_and_its_result_are_as_after_a_reload(school, ada, topic, typed):
    http = signed_in(school, ada)
    asked = http.post(f"/courses/maths/next?ahead=true&topic={topic}", headers=SCRIPT)
    address = asked.headers["Content-Location"]
    assert shown(asked) == shown(http.get(address))
    answered = http.post(address.replace("?", "/answer?"), data={"r.answer": typed}, headers=SCRIPT)
    assert "data-settled" in answered.text
    assert shown(answered) == shown(http.get(address))


def test_a_learner_sees_nothing_of_another_who_had_the_same_question(school, ada):
    picture = "![A shape](files/shape.svg)"
    source = item("text", ANSWERS["text"], "Name it.").replace("The secret", f"'{picture}' #")
    school.write({"text.yaml": source, "files/shape.svg": "<svg/>"})
    for name, typed, verdict in [
        ("Bo", "sigmoid", "Correct"),
        ("Cy", "tanh", "Incorrect"),
        ("Di", "sigmoid", "Correct"),
    ]:
        person = school.person(name)
        http, address = signed_in(school, person), ask(person, "text")
        assert "sigmoid" not in http.get(address).text
        reply = http.post(f"{address}/answer", data={"r.answer": typed}, headers=SCRIPT)
        assert verdict in text(reply)
        assert f"Your answer {typed}" in text(reply)
        assert f'src="{address}/files/shape.svg"' in reply.text
