"""A roster from its file to a learner's first page, and long names on a phone."""

import pytest

from tests.classes import member_id, set_quiz, write
from tests.school import COURSE, ESSAY
from tests.web.browsing import PHONE, faults, press, scrolls_sideways

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

ROSTER = """\
Etunimi;Sukunimi;E-Mail;Nro
Zoë;Müller;zoe@example.org;0042
Bo;Li;bo@example.org;0043
Not;Coming;no@example.org;0044
"""


def test_a_roster_is_previewed_corrected_and_added(school, visit):
    tess = school.person("Tess", "instructor")
    page = visit(tess, "/courses/maths/teach/class", **PHONE)
    upload = {"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER.encode("cp1252")}
    page.get_by_label("Or a roster").set_input_files(upload)
    press(page, "Preview")
    for heading, holds in (("Etunimi", "first"), ("Sukunimi", "last"), ("Nro", "student_number")):
        page.get_by_label(heading).select_option(holds)
    press(page, "Update the preview")
    page.get_by_label("Leave out line 4").check()
    assert faults(page) == []
    page.get_by_role("button", name="Add to the class").dblclick()
    expect(page.locator(".secret")).to_have_count(2)
    link = page.locator(".secret").first.inner_text()
    page.reload()
    expect(page.locator(".secret").first).to_have_text(link)
    people = [(p.name, p.student_number) for p in tess.members("maths").people]
    assert people == [("Tess", ""), ("Bo Li", "0043"), ("Zoë Müller", "0042")]

    page = visit(None, link, **PHONE)
    assert faults(page) == []
    page.get_by_label("Password").fill("long enough")
    press(page, "Save and sign in")
    expect(page.get_by_role("button", name="Start")).to_be_visible()


def test_no_long_name_makes_a_page_wider_than_a_phone(school, visit):
    word = "W" * 99
    school.write({"course.yaml": COURSE.replace("Small sums", word), "essay.yaml": ESSAY})
    tess, ada = school.person(f"T{word}", "instructor"), school.person(f"A{word}")
    member = member_id(tess, ada.name)
    tess.change_member("maths", member, email=f"{word}@example.org", student_number=word)
    tess.create_token(word)
    tess.publish("maths", "essay", ESSAY + "title: Addition\n")
    quiz = set_quiz(tess, "essay", title=word)
    (attempt,) = write(ada, quiz, word)
    ada.hand_in("maths", quiz)
    (invited,) = tess.enrol("maths", f"I{word}".encode())
    teaching = (
        *("", "/learners", "/class", f"/class/{member}", "/gradebook", "/items/essay/revisions"),
        *("/quizzes", f"/quizzes/{quiz}", "/marking", f"/marking/{attempt.id}"),
    )
    page, wide = visit(tess, **PHONE), []
    for path in (
        *("/settings", "/courses", f"/attempts/{attempt.id}"),
        invited.link.removeprefix("http://testserver"),
        *(f"/courses/maths{path}" for path in ("", "/progress", "/quizzes", f"/quizzes/{quiz}")),
        *(f"/courses/maths/teach{path}" for path in teaching),
    ):
        assert page.goto(path).ok, path
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        wide += [path] * scrolls_sideways(page)
    assert wide == []
