"""Lessons, examples and gaps as a learner meets them on a phone, and the lesson's editor."""

from playwright.sync_api import expect

from tests.school import right
from tests.study.lessons import FILES
from tests.web.browsing import PHONE, faults, press


def test_from_the_offer_to_the_lesson_an_example_and_a_wrong_answer(school, visit):
    school.write(FILES)
    ada = school.person("Ada")
    page = visit(ada, "/courses/maths", **PHONE)
    press(page, "Start")
    assert faults(page) == []
    page.get_by_role("link", name="Read the lesson").click()
    expect(page.locator(".lesson svg").first).to_be_visible()
    assert faults(page) == []
    page.get_by_role("link", name="Back to the question").click()
    page.get_by_role("textbox").first.fill("12")
    press(page, "Show a worked example")
    expect(page.locator("#example")).to_contain_text("The total is")
    expect(page.get_by_role("textbox").first).to_have_value("12")
    assert faults(page) == []
    press(page, "Check")
    page.get_by_role("link", name="Carrying the tens").click()
    expect(page.locator("h2:target")).to_have_text("Carrying the tens")
    page.goto("/courses/maths/lessons?search=carrying")
    expect(page.get_by_role("heading", name="2 sections")).to_be_visible()
    assert faults(page) == []


def test_gaps_are_classified_on_the_revisions_page(school, visit):
    school.write(FILES)
    ada = school.person("Ada")
    sitting = ada.start_plan("maths", "weekly")
    ada.give_up(sitting.attempt.id)
    again = ada.advance(sitting.id).attempt
    page = visit(ada, f"/sittings/{sitting.id}", **PHONE)
    page.get_by_label("A slip").check()
    page.get_by_label("What went wrong").fill("The carry.")
    press(page, "Save these")
    assert faults(page) == []
    ada.answer(again.id, right(again))
    (gap,) = ada.advance(sitting.id).missed
    assert (gap.category, gap.note) == ("A slip", "The carry.")


def test_a_lesson_is_previewed_kept_as_a_draft_and_published(school, visit):
    tess = school.person("Tess", "instructor")
    page = visit(tess, "/courses/maths/lessons")
    page.get_by_role("link", name="Write").click()
    expect(page.locator("#preview svg").first).to_be_visible()
    assert faults(page) == []
    page.get_by_label("Markdown").fill("# Sums\n\n## Twice\n\nIt is <<21 * 2>>.")
    expect(page.locator("#preview")).to_contain_text("It is 42.")
    page.reload()
    expect(page.locator("#preview")).to_contain_text("It is 42.")
    press(page, "Publish")
    expect(page.get_by_text("Published as revision 1")).to_be_visible()
    assert tess.lesson("maths", "sums").text.endswith("It is 42.")
