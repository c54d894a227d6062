"""Studying with no script at all."""

import re
from html import unescape

import pytest

from drillbook.errors import Unavailable
from tests.web.browsing import signed_in, text
from tests.web.questions import ANSWERS, ask, item

MARKUP = '<script>alert(1)</script><b onclick="x">\''


def test_a_trap_shows_both_answers_the_correction_and_the_solution(school, ada):
    reply = signed_in(school, ada).post(ask(ada, "number") + "/answer", data={"r.answer": "4"})
    for expected in (
        "Incorrect",
        "Your answer 4 kg",
        "Right answer 0.25 kg",
        "Upside down The part goes on top.",
        "The secret working of number.",
        "It comes back later today.",
    ):
        assert expected in text(reply)


def test_an_invalid_part_keeps_every_box_and_tells_nothing_of_the_others(school, ada):
    typed = {"r.first": "8", "r.second": "1/"}
    reply = signed_in(school, ada).post(ask(ada, "parts") + "/answer", data=typed)
    assert re.findall(r'(?<!"form_id" )(?<!"draft_version" )value="([^"]*)"', reply.text) == [
        "8",
        "1/",
    ]
    assert text(reply).count("Not marked yet") == 1
    assert "Incorrect" not in text(reply)


def test_a_hint_keeps_what_was_typed_and_counts_once_if_sent_twice(school, ada):
    http, address = signed_in(school, ada), ask(ada, "sums")
    for _ in range(2):
        reply = http.post(f"{address}/hints/1", data={"r.answer": "12"})
    assert "Start with the units." in reply.text
    assert "Carry the tens." not in reply.text
    assert 'value="12"' in reply.text


def test_a_wrong_match_is_shown_beside_the_right_one(school, ada):
    http, address = signed_in(school, ada), ask(ada, "match")
    part = ada.raw("GET", address).json()["parts"][0]
    woof = next(side["id"] for side in part["right"] if side["text"] == "woof")
    fields = {f"r.answer.{left['id']}": woof for left in part["left"]}
    shown = text(http.post(f"{address}/answer", data=fields))
    assert "Cat Yours, wrong woof Right answer miaow" in shown
    assert "Dog Yours, right woof" in shown


def test_an_answer_is_kept_to_send_again_while_the_database_is_away(school, ada, monkeypatch):
    async def away(*_):
        raise Unavailable("The database cannot be used just now.")

    http, address = signed_in(school, ada), ask(ada, "text")
    monkeypatch.setattr(school.database, "peek", away)
    reply = http.post(f"{address}/answer", data={"r.answer": "sigmoid"})
    assert reply.status_code == 503
    assert f'action="{address}/answer"' in reply.text
    assert 'name="r.answer" value="sigmoid"' in reply.text


def test_a_report_is_stored(school, ada):
    http = signed_in(school, ada)
    assert "Thank you" in http.post(ask(ada, "text") + "/report", data={"message": "Typo"}).text
    assert list(http.get("/settings/data").json()["reports"].values()) == ["Typo"]


def test_steps_are_ordered_by_the_places_chosen(school, ada):
    http, address = signed_in(school, ada), ask(ada, "order")
    steps = ada.raw("GET", address).json()["parts"][0]["steps"]
    places = {"Wash": "1", "Rinse": "3", "Dry": "4", "Burn": ""}
    fields = {f"r.answer.{step['id']}": places[step["text"]] for step in steps}
    assert "Correct" in text(http.post(f"{address}/answer", data=fields))


@pytest.mark.parametrize("name", ANSWERS)
def test_an_open_question_gives_nothing_away(school, ada, name):
    html = signed_in(school, ada).get(ask(ada, name)).text.replace("autocorrect", "")
    form = html[html.index("<form") :]
    for secret in ("secret working", "inverts", "Upside", "Hotter", "joins amounts", "correct"):
        assert secret not in html
    form = re.sub(r'(data-keep|"form_id" value)="[^"]*"', "", form)
    for reference in ("0.25", "368", "1.25", "exp(", "2*y", "sigmoid"):
        assert reference not in form


def test_the_right_option_is_set_like_the_others(school, ada):
    html = signed_in(school, ada).get(ask(ada, "choice")).text
    options = re.findall(r'<label class="option">.*?</label>', html, re.DOTALL)
    assert len(options) == 3
    assert len({re.sub(r'value="."|Mercury|Venus|Mars|\d', "", option) for option in options}) == 1


def test_a_study_page_is_under_60_kb_with_its_stylesheet_and_script(school, ada):
    http = signed_in(school, ada)
    page = http.get(ask(ada, "match"))
    linked = [http.get(path) for path in re.findall(r'"(/static/[^"]*)"', page.text)]
    assert len(linked) == 4
    assert sum(len(reply.content) for reply in (page, *linked)) < 60_000


def test_markup_in_a_name_an_answer_or_an_item_stays_text(school):
    quoted = "'" + MARKUP.replace("'", "''") + "'"
    course = f"""
id: maths
title: {quoted}
topics: {{text: {{title: {quoted}}}, rubric: {{title: Essays}}}}
misconceptions: {{odd: {{title: {quoted}, correction: {quoted}}}}}
plans: {{weekly: {{title: {quoted}, phases: [{{title: {quoted}, minutes: 1, choose: [{{}}]}}]}}}}
"""
    trapped = f"{{type: text, accept: [x], traps: [{{value: {quoted}, misconception: odd}}]}}"
    school.write(
        {
            "course.yaml": course,
            "sum.yaml": None,
            "text.yaml": item("text", trapped, MARKUP) + f"title: {quoted}",
            "rubric.yaml": item("rubric", f"{{type: rubric, points: [{quoted}]}}", MARKUP),
        }
    )
    person = school.person(MARKUP)
    http = signed_in(school, person)
    replies = [http.post("/settings/tokens", data={"label": MARKUP})]
    for topic in ("text", "rubric"):
        address = ask(person, topic)
        http.post(f"{address}/draft", data={"r.answer": "</textarea>" + MARKUP})
        replies += [http.get(address), http.post(f"{address}/answer", data={"r.answer": MARKUP})]
    replies.append(http.post("/courses/maths/plans/weekly/start"))
    pages = ("/courses", "/courses/maths", "/courses/maths/progress", "/courses/maths/history")
    replies += [http.get(path) for path in pages]
    replies.append(http.get("/join", params={"code": MARKUP}))
    for reply in replies:
        assert reply.status_code == 200
        assert "&lt;script&gt;" in reply.text
        assert "<script>" not in reply.text
        assert "<b " not in reply.text


def test_an_instructor_can_read_a_learners_attempt_but_not_act_on_it(school, ada):
    address = ask(ada, "text")
    signed_in(school, ada).post(f"{address}/answer", data={"r.answer": "tanh"})
    reply = signed_in(school, school.person("Ines", "instructor")).get(address)
    assert "Their answer tanh" in text(reply)
    assert "<form" not in reply.text


def test_a_labs_data_and_an_image_are_served_so_that_they_cannot_run(school, ada):
    lab = item("text", ANSWERS["text"], "![A shape](files/shape.svg)")
    school.write({"text.yaml": lab + "data: {a.csv: {x: '[1, 2]'}}", "files/shape.svg": "<svg/>"})
    http = signed_in(school, ada)
    addresses = re.findall(r'"(/attempts/\d+/files/[^"]*)"', http.get(ask(ada, "text")).text)
    image, data = map(http.get, addresses)
    assert image.headers["content-type"] == "image/svg+xml"
    assert "sandbox" in image.headers["content-security-policy"]
    assert data.text.split() == ["x", "1", "2"]


def test_practice_on_a_topic_stays_on_it_and_can_repeat_an_item(school, ada):
    http = signed_in(school, ada)
    page = http.post("/courses/maths/next?ahead=true&topic=sums")
    for label in ("I don’t know", "Next", "I don’t know", "Try another like this"):
        before = page.text[: page.text.index(f">{label}</button>")]
        page = http.post(unescape(re.findall(r'action="([^"]*)"', before)[-1]))
        assert re.search(r"What is \d+ \+ \d+", page.text)
    assert page.url.path == "/attempts/3"
