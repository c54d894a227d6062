"""A timed quiz from setting it to the gradebook, and axe on every page of a class."""

import csv
import re
from pathlib import Path

import pytest

from tests.classes import member_id, release, set_quiz, write
from tests.school import ESSAY, right
from tests.web.browsing import PHONE, faults, press
from tests.web.questions import FILES

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

MARKUP = "<img src=x onerror=alert(1)> **[x](/y)**"


def follow(page, name):
    page.locator("main").get_by_role("link", name=name, exact=True).click()


def total(page):
    return str(sum(map(int, re.findall(r"\d{4}", page.locator("#question-2").inner_text()))))


def test_a_timed_quiz_from_setting_it_to_the_gradebook(school, visit, clock):
    school.write({"essay.yaml": ESSAY})
    tess = visit(school.person("Tess", "instructor"), "/courses/maths/teach/quizzes")
    ada, bo = (visit(school.person(name), "/courses/maths") for name in ("Ada", "=1+1"))
    for page in (tess, ada, bo):
        page.on("dialog", lambda dialog: dialog.accept())

    follow(tess, "Set a quiz")
    tess.get_by_label("Title").fill("Week one")
    tess.get_by_label("Time limit").fill("10")
    tess.get_by_role("checkbox", name="essay").check()
    tess.get_by_label("at random").fill("1")
    press(tess, "Set the quiz")
    tess.get_by_label("Extra minutes for Ada").fill("5")
    press(tess, "Save the extra minutes")
    expect(tess.get_by_role("status")).to_have_text("The extra time is saved.")

    for page, left in ((ada, r"1[45]:\d\d"), (bo, r"^(10|9):\d\d")):
        page.reload()
        follow(page, "Week one")
        press(page, "Start the quiz")
        expect(page.get_by_role("timer")).to_have_text(re.compile(left))
        page.locator("#question-1").get_by_role("textbox").fill("It joins amounts.")
        expect(page.locator("#saved")).to_have_text("Saved: 1 of 2 answered")

    clock.advance(minutes=11)
    late = bo.locator("#question-2").get_by_role("textbox")
    late.fill(total(bo))
    expect(bo.locator("#saved")).to_have_text("Not saved: the time is up.")
    expect(late).to_be_disabled()

    box = ada.locator("#question-2").get_by_role("textbox")
    box.fill(total(ada))
    attempt = re.search(r"\d+", box.get_attribute("name"))[0]
    press(ada, "Hand in")
    expect(ada.get_by_text("Your paper is handed in.")).to_be_visible()
    paper = ada.url
    ada.goto(f"/attempts/{attempt}")
    expect(ada.get_by_text("Its result shows here once the quiz is released")).to_be_visible()
    assert "The total is" not in ada.content()
    assert ada.request.post(f"/attempts/{attempt}/give-up").status == 409

    press(tess, "Release the marks")
    follow(tess, "your marks")
    for waiting in ("2 answers wait", "1 answer waits"):
        expect(tess.get_by_text(waiting)).to_be_visible()
        tess.get_by_label("It joins amounts.").check()
        press(tess, "Save and go on")
    expect(tess.get_by_text("Nothing waits for marks.")).to_be_visible()

    ada.goto(paper)
    expect(ada.get_by_text("1.5 of 2 points.")).to_be_visible()
    expect(ada.get_by_text("The total is")).to_be_visible()
    follow(tess, "Gradebook")
    expect(tess.get_by_role("row", name="Ada")).to_contain_text("75%")
    with tess.expect_download() as download:
        follow(tess, "Download as CSV")
    rows = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert [(row[0], *row[-2:]) for row in csv.reader(rows)] == [
        ("Name", "Week one (%)", "Total (%)"),
        ("'=1+1", "25.0", "25.0"),
        ("Ada", "75.0", "75.0"),
    ]


@pytest.fixture
def taught(school, clock):
    """A class in which every name, title, answer and report holds markup."""
    school.write(FILES)
    tess = school.person("Tess", "instructor")
    learners = [school.person(f"{number} {MARKUP}") for number in range(11)]
    past = set_quiz(tess, "text", "sum", "rubric", "choice", title=MARKUP)
    for number, learner in enumerate(learners[:9]):
        words = MARKUP if number > 2 else "sigmoid"
        attempts = write(learner, past, words, right if number > 3 else "1", MARKUP)
        learner.report(attempts[0].id, MARKUP)
    release(tess, past)
    clock.advance(days=8)
    running = set_quiz(tess, "number", "order", "match", title=MARKUP, minutes=20)
    write(learners[0], running, "1/(")
    return tess, learners, past, running, attempts[0].id


def check(page, shows_markup=True):
    assert faults(page) == []
    assert page.locator("main :is(img, a[href='/y'])").count() == 0
    assert (MARKUP in page.locator("main").inner_text()) == shows_markup, page.url


def test_the_instructors_pages_are_accessible_and_keep_markup_as_text(visit, taught):
    tess, learners, past, running, attempt = taught
    page, member = visit(tess, **PHONE), member_id(tess, learners[0].name)
    for path in (
        *("", "/learners", "/analysis/text", "/marking", f"/marking/{attempt}", "/gradebook"),
        *("/gradebook/settings", f"/gradebook/members/{member}"),
        *("/quizzes", f"/quizzes/{past}", f"/quizzes/{running}", f"/class/{member}", "/class"),
    ):
        page.goto(f"/courses/maths/teach{path}")
        check(page)
    page.get_by_label("Names, one on each line").fill(f"New {MARKUP}")
    press(page, "Preview")
    press(page, "Add to the class")
    page.get_by_role("link", name="Download the links").wait_for()
    check(page)
    for path in ("/analysis", "/quizzes/new"):
        page.goto(f"/courses/maths/teach{path}")
        check(page, shows_markup=False)


def test_the_learners_quiz_pages_are_accessible_and_keep_markup_as_text(visit, taught):
    _, learners, past, running, _ = taught
    page = visit(learners[8], **PHONE)
    for path in ("", f"/{past}", f"/{running}"):
        page.goto(f"/courses/maths/quizzes{path}")
        check(page)
    page = visit(learners[0], f"/courses/maths/quizzes/{running}", **PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Hand in")
    expect(page.get_by_role("alert")).to_contain_text("Question 1 cannot be read")
    check(page)
    press(page, "Hand in anyway")
    page.get_by_text("Your paper is handed in.").wait_for()
    check(page)
