"""Setting homework and doing it, through the pages."""

import re

import pytest

from tests.activities.test_assignments import FIXED, SECRETS
from tests.classes import set_assignment, try_once
from tests.school import right
from tests.web.browsing import PHONE, faults, press, signed_in, text

TEACH = "/courses/maths/teach"
FORM = {"title": "Week <1>", "opens": "2026-03-02T09:00", "due": "2026-03-09T23:59", "tries": "2"}
FORM |= {"items": "sum", "points.sum": "2.5"}


@pytest.fixture
def tess(school):
    tess = school.person("Tess", "instructor")
    tess.set_zone("Europe/Berlin")
    return tess


@pytest.mark.parametrize(
    ("due", "message"),
    [
        ("2026-03-01T09:00", "must come after the opening"),
        ("2026-03-02T10:00", "already passed"),
        ("2026-03-29T02:30", "02:30 on 29 Mar 2026, does not exist in Europe/Berlin"),
        ("2026-10-25T02:30", "comes twice"),
        ("0026-03-09T10:00", "Check the year"),
        ("next week", "Give a date and a time"),
    ],
)
@pytest.mark.parametrize("kind", ["assignments", "quizzes"])
def test_a_bad_date_is_explained_and_nothing_typed_is_lost(school, tess, kind, due, message):
    reply = signed_in(school, tess).post(
        f"{TEACH}/{kind}/new", data=FORM | {"due": due, "closes": due}
    )
    assert reply.status_code == 422
    assert message in text(reply) or "must close after it opens" in text(reply)
    for kept in (f'value="{due}"', 'value="Week &lt;1&gt;"', 'value="sum" checked', 'value="2.5"'):
        assert kept in reply.text


def test_a_past_assignment_can_be_renamed_without_moving_its_dates(school, tess):
    school.clock.advance(seconds=17)
    id = set_assignment(tess, "sum", days=1)
    due = tess.assignment("maths", id).due
    school.clock.advance(days=3)
    form = FORM | {"opens": "2026-03-02T11:00", "due": "2026-03-03T11:00"}
    reply = signed_in(school, tess).post(f"{TEACH}/assignments/{id}/edit", data=form)
    assert "Due 3 Mar 2026, 11:00 CET" in text(reply)
    assert (tess.assignment("maths", id).title, tess.assignment("maths", id).due) == (
        "Week <1>",
        due,
    )


def test_an_answer_after_the_close_is_refused_and_stays_on_the_page(school, tess):
    ada, id = school.person("Ada"), set_assignment(tess, "sum")
    attempt = ada.try_question("maths", id, "sum")
    school.clock.advance(days=8)
    browser = signed_in(school, ada)
    (box,) = re.findall(r'name="([^"]*answer)"', browser.get(f"/attempts/{attempt.id}").text)
    reply = browser.post(f"/attempts/{attempt.id}/answer", data={box: "98765"})
    assert reply.status_code == 409
    assert "has closed" in text(reply)
    assert "98765" in reply.text


def test_a_refused_extension_keeps_what_was_typed(school, tess):
    ada, id = school.person("Ada"), set_assignment(tess, "sum")
    try_once(ada, id, "sum", right)
    member = tess.assignment_results("maths", id).learners[0].member
    form = {"to": f"member:{member}", "until": "2026-03-03T12:00"}
    reply = signed_in(school, tess).post(f"{TEACH}/assignments/{id}/extensions", data=form)
    assert "must end after" in text(reply)
    assert f'value="member:{member}" selected' in reply.text
    assert 'value="2026-03-03T12:00"' in reply.text


def test_homework_from_setting_it_to_the_last_try_on_a_phone(school, tess, visit):
    school.write({"fixed.yaml": FIXED})
    tess.add_section("maths", "Monday")
    ada = visit(school.person("Ada"), "/courses/maths", **PHONE)
    teacher = visit(tess, f"{TEACH}/assignments/new", **PHONE)
    teacher.get_by_label("Title").fill("Week one")
    teacher.get_by_label("Tries").fill("2")
    for item in ("fixed", "sum"):
        teacher.locator(f"[name=items][value={item}]").check()
    teacher.get_by_label("points for sum").fill("3")
    found = faults(teacher)
    press(teacher, "Set the assignment")
    teacher.get_by_role("link", name="Extensions and dates").click()
    teacher.get_by_label("To", exact=True).select_option(label="Ada (Ada)")
    teacher.get_by_label("By so many days").fill("28")
    press(teacher, "Give the extension")
    teacher.get_by_text("due 6 Apr 2026, 23:59 CEST").wait_for()
    found += faults(teacher)

    ada.reload()
    ada.get_by_text("due 6 Apr 2026, 21:59 UTC").wait_for()
    ada.get_by_role("link", name="Week one").click()
    press(ada, "Start Question 1")
    ada.get_by_role("textbox").first.fill("380689")
    press(ada, "Check")
    ada.get_by_text("The solution shows once your tries").wait_for()
    assert [secret for secret in SECRETS if secret in ada.content()] == []
    found += faults(ada)
    press(ada, "Try again")
    ada.get_by_text("1 try left").wait_for()
    ada.get_by_role("textbox").first.fill("1")
    press(ada, "Check")
    ada.get_by_text("Doubling gives it.").wait_for()
    press(ada, "Next question")
    prompt = ada.get_by_text(re.compile(r"What is \d{4} \+")).inner_text()
    ada.get_by_role("textbox").first.fill(str(sum(map(int, re.findall(r"\d{4}", prompt)))))
    press(ada, "Check")
    ada.get_by_role("link", name="Back to the assignment").click()
    ada.get_by_text("3 of 4", exact=True).wait_for()
    assert found + faults(ada) == []


def test_a_date_and_time_has_all_the_width_that_it_needs(tess, visit):
    due = visit(tess, f"{TEACH}/assignments/new", **PHONE).get_by_label("Due", exact=True)
    given = due.bounding_box()["width"]
    due.evaluate("box => box.style.width = 'auto'")
    assert given >= due.bounding_box()["width"]
