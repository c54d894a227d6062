"""Sections, a limited token, next term's copy and the archive, on a phone."""

import pytest

from tests.classes import release, set_quiz
from tests.web.browsing import PHONE, faults, press

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


def test_people_are_put_in_a_section_and_reports_keep_to_it(school, visit):
    tess = school.person("Tess", "instructor")
    tess.enrol("maths", b"Name,Section\nAda,Monday\nBo,Monday\nCy,Monday")
    page = visit(tess, "/courses/maths/teach/sections", **PHONE)
    page.get_by_label("A new section").fill("<b>Friday</b>")
    page.get_by_role("button", name="Add the section").dblclick()
    expect(page.get_by_text("The section is added.")).to_be_visible()
    page.get_by_role("link", name="the class list").click()
    page.get_by_label("Move Ada").check()
    page.get_by_label("Move Cy").check()
    page.get_by_label("Move those ticked to").select_option(label="<b>Friday</b>")
    press(page, "Move")
    page.get_by_role("link", name="<b>Friday</b>").click()
    assert faults(page) == []
    page.get_by_role("link", name="Learners").click()
    expect(page.locator("tbody th")).to_have_text(["Ada", "Cy"])
    page.get_by_role("link", name="Ada").click()


def test_a_course_is_archived_and_copied_and_a_token_is_limited(school, visit):
    tess = school.person("Tess", "instructor")
    quiz = set_quiz(tess, "sum")
    school.clock.advance(days=100)
    release(tess, quiz)
    page = visit(tess, "/courses/maths/teach/term", **PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Archive the course")
    expect(page.get_by_role("button", name="Unarchive the course")).to_be_visible()
    assert faults(page) == []
    page.goto("/courses/maths")
    expect(page.get_by_role("main").get_by_role("button")).to_have_count(0)
    page.go_back()
    page.get_by_role("button", name="Make the copy").dblclick()
    expect(page.get_by_text("This is the copy.")).to_be_visible()
    assert [own.course for own in tess.profile().courses] == ["maths", "small-sums-2027"]
    assert str(tess.term("small-sums-2027").start) == "2027-03-01"

    page.goto("/settings")
    page.get_by_label("What it may do").select_option("grading")
    page.get_by_label("Where").select_option("maths")
    page.get_by_label("Its last day").fill("2020-01-01")
    press(page, "Make a token")
    expect(page.get_by_role("alert")).to_contain_text("future")
    page.get_by_label("Its last day").fill("2026-12-31")
    press(page, "Make a token")
    expect(page.locator(".secret")).to_be_visible()
    token = tess.tokens()[-1]
    assert (token.scope, token.course, f"{token.expires:%F %R}") == (
        "grading",
        "maths",
        "2026-12-31 23:59",
    )


def test_on_a_phone_each_row_of_tabs_is_one_line_and_shows_the_current_tab(school, visit):
    page = visit(school.person("Tess", "instructor"), "/courses/maths/teach/term", **PHONE)
    for name in ("Course", "Teaching"):
        row = page.get_by_role("navigation", name=name)
        assert len({tab.bounding_box()["y"] for tab in row.get_by_role("link").all()}) == 1
        expect(row.locator("[aria-current]")).to_be_in_viewport(ratio=0.9)
    assert page.locator("h1").bounding_box()["y"] < 220
