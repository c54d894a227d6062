"""The script of a paper: saving, the clock, and keeping what could not be saved."""

import re

import pytest

from tests.classes import member_id, set_quiz, write
from tests.web.browsing import PHONE, press

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


@pytest.fixture
def tess(school, ada):
    return school.person("Tess", "instructor")


def open_paper(visit, ada, quiz):
    page = visit(ada, "/courses/maths", **PHONE)
    page.clock.install()
    page.goto(f"/courses/maths/quizzes/{quiz}")
    return page


def saved(ada, quiz):
    return [(q.attempt.draft or {}).get("answer") for q in ada.paper("maths", quiz).questions]


def box(page, number):
    return page.locator(f"#question-{number}").get_by_role("textbox")


def test_what_was_typed_offline_at_the_deadline_is_saved_by_extra_time(visit, tess, ada, clock):
    quiz = set_quiz(tess, "sum", "order", minutes=10)
    write(ada, quiz)
    page = open_paper(visit, ada, quiz)
    page.context.set_offline(True)
    box(page, 1).fill("123")
    page.locator("#question-2 button.option").first.click()
    expect(page.locator("#saved")).to_contain_text("Not saved yet")
    clock.advance(minutes=11)
    page.clock.fast_forward("11:00")
    expect(page.get_by_role("alert")).to_contain_text("What was not saved is still here")
    page.context.set_offline(False)
    page.reload()
    expect(page.locator("#saved")).to_have_text("Not saved: the time is up.")
    expect(box(page, 1)).to_have_value("123")
    expect(page.locator(".sequence li")).to_have_count(1)
    assert saved(ada, quiz) == [None, None]

    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 6)
    page.clock.fast_forward(3000)
    expect(page.locator("#saved")).to_have_text("Saved: 2 of 2 answered")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^(5:00|4:[45]\d)$"))
    assert saved(ada, quiz)[0] == "123"

    tess.close_quiz("maths", quiz)
    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 0)
    page.clock.fast_forward(10_000)
    expect(page.get_by_role("timer")).to_have_text("0:00")
    expect(box(page, 1)).to_be_disabled()


def test_an_old_tab_saves_its_own_edits_and_undoes_no_newer_answer(visit, tess, ada, clock):
    quiz = set_quiz(tess, "sum", "text")
    write(ada, quiz, "1", "Words")
    page = open_paper(visit, ada, quiz)
    page.on("dialog", lambda dialog: dialog.accept())
    write(ada, quiz, "2")
    box(page, 2).fill("")
    expect(page.locator("#saved")).to_have_text("Saved: 1 of 2 answered")
    assert saved(ada, quiz) == ["2", ""]

    page.context.set_offline(True)
    box(page, 1).fill("3")
    expect(page.locator("#saved")).to_contain_text("Not saved yet")
    clock.advance(minutes=5)
    write(ada, quiz, "4", "New words")
    page.context.set_offline(False)
    page.clock.fast_forward(3000)
    expect(box(page, 1)).to_have_value("4")

    write(ada, quiz, "5")
    press(page, "Hand in")
    expect(page.get_by_text("Your paper is handed in.")).to_be_visible()
    assert saved(ada, quiz) == ["5", "New words"]


def test_handing_in_takes_what_another_tab_could_not_save_and_leaves_nothing(visit, tess, ada):
    quiz = set_quiz(tess, "sum", "text")
    write(ada, quiz, "1", "Words")
    page = visit(ada, f"/courses/maths/quizzes/{quiz}")
    page.on("dialog", lambda dialog: dialog.accept())
    other = page.context.new_page()
    other.route("**/draft", lambda route: route.abort("internetdisconnected"))
    other.goto(page.url)
    box(other, 2).fill("Better words")
    expect(other.locator("#saved")).to_contain_text("Not saved yet")
    other.close()
    box(page, 1).fill("2")
    press(page, "Hand in")
    expect(page.get_by_text("Your paper is handed in.")).to_be_visible()
    assert saved(ada, quiz) == ["2", "Better words"]
    assert page.evaluate("Object.keys(localStorage)") == []
