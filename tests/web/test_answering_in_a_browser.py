"""Whole revisions in Chromium, which between them answer every type both ways."""

import re

import pytest

from tests.web.browsing import PHONE, scrolls_sideways
from tests.web.questions import ANSWERS, ask

expect = pytest.importorskip("playwright.sync_api").expect

TYPED = {
    "number": "1/4",
    "integer": "368",
    "array": "1.25, 0, 3",
    "matrix": "1 2\n3 4",
    "expression": "e^z/(1+e^z)",
    "steps": "2x = 4y - 6\nx = 2y - 3",
    "text": "Sigmoid",
    "rubric": "It joins amounts.",
}
CHOSEN = {"choice": ["Mercury"], "multiple": ["Two", "Three"]}
ORDER = ["Wash", "Rinse", "Dry"]
PAIRS = {"Cat": "miaow", "Dog": "woof"}


def question(page):
    """Waits until the script has set a question up, and gives its name."""
    expect(page.get_by_role("button", name="Check")).to_be_visible()
    page.wait_for_load_state()
    return re.search(r"The (\w+) question", page.inner_text("main"))[1]


def position(page, selector, text):
    return next(i for i, t in enumerate(page.locator(selector).all_inner_texts()) if text in t)


def tab_to(page, text):
    for _ in range(40):
        if text in page.evaluate("document.activeElement.closest('a, button')?.innerText ?? ''"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {text}")


def press_on(page, text):
    page.get_by_text(text).first.wait_for()
    page.wait_for_load_state()
    tab_to(page, text)
    page.keyboard.press("Enter")


def answer_by_keys(page, name):
    keys = page.keyboard
    if name in TYPED:
        keys.type(TYPED[name] + "\n" * (name in ("matrix", "steps")))
    for text in CHOSEN.get(name, ()):
        keys.press(str(position(page, ".option", text) + 1))
    if name == "order":
        for step in ORDER:
            press_on(page, step)
        tab_to(page, "Check")
    if name == "match":
        for left in page.locator(".pairing > :first-child").all_inner_texts():
            keys.press("Tab")
            keys.press(str(position(page, ".sides li", PAIRS[left.strip()]) + 1))
    keys.press("Control+Enter" if name == "rubric" else "Enter")


def answer_by_touch(page, name):
    if name in TYPED:
        page.get_by_role("textbox", name="Your answer").fill(TYPED[name])
    for text in CHOSEN.get(name, ()):
        page.get_by_text(text, exact=True).tap()
    if name == "order":
        for step in ("Rinse", "Burn", "Wash", "Dry"):
            page.get_by_role("button", name=step).tap()
        page.get_by_role("button", name="Remove step 2").tap()
        page.get_by_role("button", name="Move up step 2").tap()
    if name == "match":
        for left, right in PAIRS.items():
            group = page.get_by_role("radiogroup", name=left)
            group.get_by_role("radio").nth(position(page, ".sides li", right)).tap()
    assert not scrolls_sideways(page)
    page.get_by_role("button", name="Check").tap()


def verdict(page):
    return expect(page.locator(".verdict h2"))


def test_a_whole_revision_by_keyboard_alone(visit, ada):
    page = visit(ada)
    press_on(page, "Weekly revision")
    expect(page.get_by_text("Close the book.")).to_be_visible()
    press_on(page, "Begin")
    answer_by_keys(page, question(page))
    verdict(page).to_have_text("Now mark your answer")
    page.keyboard.type("12\n")
    verdict(page).to_have_text("Correct")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Phase 2 of 3")).to_be_visible()
    press_on(page, "Begin")
    answered = {"rubric"}
    while answered != set(ANSWERS):
        answered.add(name := question(page))
        answer_by_keys(page, name)
        verdict(page).to_have_text("Correct")
        page.keyboard.press("Enter")
    expect(page.get_by_text("Boosting comes next.")).to_be_visible()
    assert page.locator(".stats dd").all_inner_texts()[:2] == ["12", "12"]


def test_a_whole_revision_on_a_phone_retests_what_was_missed(visit, ada):
    page = visit(ada, **PHONE)

    def tap(name, role="button"):
        page.get_by_role(role, name=name).wait_for()
        assert not scrolls_sideways(page)
        page.locator("h1").tap()  # or two quick taps on one spot would be a double tap
        page.get_by_role(role, name=name).tap()

    tap("Weekly revision")
    tap("Begin", "link")
    question(page)
    tap("I don’t know")
    tap("Next")
    tap("Begin", "link")
    for _ in range(len(ANSWERS) - 1):
        answer_by_touch(page, question(page))
        verdict(page).to_have_text("Correct")
        tap("Next")
    tap("Begin", "link")
    assert question(page) == "rubric"
    answer_by_touch(page, "rubric")
    tap("It joins amounts.", "checkbox")
    tap("Save my marks")
    verdict(page).to_have_text("Partly right: 50%")
    tap("Next")
    expect(page.get_by_text("Finished")).to_be_visible()
    assert not scrolls_sideways(page)


def test_typed_maths_shows_how_it_is_read(visit, ada):
    page = visit(ada, ask(ada, "expression"))
    page.get_by_role("textbox").first.fill("1/(1+z)")
    expect(page.locator(".reading mfrac")).to_have_text(re.compile(r"1\s*1\s*\+\s*z"))
    page.get_by_role("textbox").first.fill("1/(1+q)")
    expect(page.locator(".reading")).to_contain_text("q")
    expect(page.locator(".reading mfrac")).to_have_count(0)


def test_the_first_wrong_line_is_marked_and_the_verdict_is_announced(visit, ada):
    page = visit(ada, ask(ada, "steps"))
    page.keyboard.type("2x = 4y - 6\nx = 2y - 6\nx = 2(y - 3)\n")
    expect(page.locator(".reading li")).to_have_count(3)
    page.keyboard.press("Enter")
    expect(page.locator(".compare li").nth(1)).to_contain_text("First slip")
    expect(page.get_by_text("From", exact=True)).to_be_visible()
    expect(page.locator(".verdict")).to_be_focused()
    expect(page.locator("body > [aria-live]")).to_contain_text(re.compile("Incorrect|Partly"))


def test_a_line_that_carries_on_is_read_and_a_bad_one_spoils_no_other(visit, ada):
    page = visit(ada, ask(ada, "steps"))
    page.get_by_role("textbox").first.fill("x = (4y - 6)/2\n\n= 2y - (3\n= 2y - 3")
    expect(page.locator(".reading li")).to_have_text(
        [re.compile(r"^x=4y−62$"), re.compile("never closed"), re.compile("^=2y−3$")]
    )


def test_the_preview_and_the_result_say_which_lines_are_checked(visit, ada):
    page = visit(ada, ask(ada, "steps"), **PHONE)
    working = "Take 6 from both sides\nlet u = 4y - 6\n2x = u  (tidy up)\nx = 2y - 3"
    page.get_by_role("textbox").first.fill(working)
    expect(page.locator(".reading .badge")).to_have_text(["not checked", "side calculation"])
    page.get_by_role("button", name="Check").tap()
    expect(page.locator(".compare li > :last-child")).to_have_text(
        ["not checked", "side calculation", "Follows", "Follows"]
    )
    assert not scrolls_sideways(page)


def test_enter_goes_to_the_next_empty_part_before_it_sends(visit, ada):
    page = visit(ada, ask(ada, "parts"))
    page.keyboard.type("7\n1/2\n")
    verdict(page).to_have_text("Correct")
