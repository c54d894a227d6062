"""No answer is lost and no mark erased: mistakes with the times, old forms, markers and leavers."""

import asyncio
import re
import time
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

from drillbook.activities import drawing, papers
from drillbook.activities.upkeep import keep_up
from drillbook.content import Variant
from drillbook.content.variants import unseen
from drillbook.contracts.activities import Extension
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import QuizSettings
from drillbook.errors import Conflict
from drillbook.store import Db, activities
from drillbook.store.tables.attempts import pooled_variant, review
from tests.classes import member_id, release, set_quiz, write
from tests.school import ESSAY, SUM, right, terms
from tests.web.browsing import signed_in, text

TICKS = """\
id: ticks
kind: exercise
topic: sums
prompt: Which are even?
answer:
  type: choice
  multiple: true
  options: [{text: Two, correct: true}, {text: Four, correct: true}, {text: Five}]
solution: Two and four.
"""


@pytest.fixture
def tess(school):
    school.write({"essay.yaml": ESSAY, "ticks.yaml": TICKS})
    return school.person("Tess", "instructor")


@pytest.fixture
def ada(school):
    return school.person("Ada")


def hidden(page):
    """The hidden fields of a page's forms."""
    found = re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', page.text)
    return {name: unescape(value) for name, value in found if name != "form_id"}


def saved(learner, quiz):
    return [(q.attempt.draft or {}).get("answer") for q in learner.paper("maths", quiz).questions]


def points(instructor):
    return {
        row.name: row.marks[0] and row.marks[0].points for row in instructor.gradebook("maths").rows
    }


def move_closing(instructor, quiz, minutes):
    opens, now = instructor.paper("maths", quiz).quiz.opens, instructor.school.clock()
    times = QuizSettings(title="Quiz", opens=opens, closes=moment(now + 60 * minutes))
    instructor.change_quiz("maths", quiz, times)


@pytest.mark.parametrize("mistake", ["closing time", "close now"])
@pytest.mark.parametrize("remedy", ["closing time", "extra time"])
def test_a_paper_that_was_ended_by_mistake_goes_on(school, tess, ada, clock, mistake, remedy):
    quiz = set_quiz(tess, "sum", "essay")
    total, essay = write(ada, quiz, "1", "It joins amounts.")
    clock.advance(minutes=10)
    move_closing(tess, quiz, -5) if mistake == "closing time" else tess.close_quiz("maths", quiz)
    clock.advance(minutes=1)
    assert ada.hand_in("maths", quiz).state == "time-up"
    tess.mark_quiz_answer("maths", essay.id, {"answer": [True, False]})
    assert points(tess) == {"Ada": 0.5}

    if remedy == "closing time":
        move_closing(tess, quiz, 30)
    else:
        tess.grant_time("maths", quiz, member_id(tess, "Ada"), 30)
    (paper,) = tess.quiz_results("maths", quiz).papers
    assert (paper.state, paper.mark) == ("writing", None)
    ada.save_answers("maths", quiz, {total.id: right(total)})
    ada.hand_in("maths", quiz)
    release(tess, quiz)
    assert points(tess) == {"Ada": 1.5}
    assert ada.attempt(total.id).result.responses == right(total)
    assert sorted(row.score for row in school.database.run(Db.find, review)) == [0.5, 1]


def test_marks_for_text_that_was_rewritten_in_extra_time_do_not_count(tess, ada, clock):
    quiz = set_quiz(tess, "essay", minutes=5)
    (essay,) = write(ada, quiz, "First words")
    clock.advance(minutes=6)
    (read,) = tess.marking_queue("maths").first
    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 5)
    assert tess.marking_queue("maths").waiting == 0
    write(ada, quiz, "Other words")
    ada.hand_in("maths", quiz)
    with pytest.raises(Conflict, match="changed this answer"):
        tess.mark_quiz_answer("maths", essay.id, {"answer": [True, True]}, version=read.version)
    assert tess.marking_queue("maths").first[0].attempt.result.responses == {
        "answer": "Other words"
    }


def test_a_release_waits_for_answers_that_are_on_their_way(tess, ada, clock):
    quiz = set_quiz(tess, "sum", open_for=10)
    (attempt,) = write(ada, quiz)
    clock.advance(minutes=10, seconds=2.3)
    with ThreadPoolExecutor() as pool:
        releasing = pool.submit(tess.release_quiz, "maths", quiz)
        with pytest.raises(TimeoutError):
            releasing.result(0.1)
        ada.save_answers("maths", quiz, {attempt.id: right(attempt)})
    assert (releasing.result().state, points(tess)) == ("released", {"Ada": 1})


def test_the_clock_starts_once_the_paper_is_drawn(tess, ada, clock, monkeypatch):
    quiz, split = set_quiz(tess, "sum", minutes=10), drawing._split
    monkeypatch.setattr(drawing, "_split", lambda *args: clock.advance(seconds=40) or split(*args))
    assert ada.start_quiz("maths", quiz).deadline == moment(clock.now + 600)


@pytest.mark.parametrize("since", ["nothing", "revised", "practised"])
def test_a_paper_drawn_ahead_is_used_unless_it_is_out_of_date(
    school, tess, ada, clock, since, monkeypatch
):
    school.write({"essay.yaml": None, "ticks.yaml": None})
    quiz = set_quiz(tess, "sum", opens_in=30)
    activity = school.database.run(activities.by_id, quiz)
    assert school.http.portal.call(drawing.draw_ahead, school.database, activity, clock.now)
    (row,) = school.database.run(Db.find, pooled_variant)
    ahead = Variant.load(row.variant)
    if since == "revised":
        tess.publish("maths", "sum", SUM.replace("What is", "Work out"))
    elif since == "practised":
        monkeypatch.setattr(unseen, "draw", lambda *_: ahead)
        ada.next("maths", ahead=True)
    clock.advance(minutes=30)
    (asked,) = write(ada, quiz)
    assert (terms(asked) == terms(ahead)) == (since == "nothing")


@pytest.mark.parametrize("size", [3, 12])
def test_a_crowd_shares_variants_only_once_the_pool_is_full(school, tess, monkeypatch, size):
    monkeypatch.setattr(drawing, "POOL_SIZE", size)
    quiz, learners = set_quiz(tess, "sum"), [school.person(f"Learner {n}") for n in range(12)]
    starts = [papers.start(school.database, learner.caller, "maths", quiz) for learner in learners]

    async def together():
        await asyncio.gather(*starts)

    school.http.portal.call(together)
    prompts = {learner.paper("maths", quiz).questions[0].attempt.prompt for learner in learners}
    assert len(prompts) == size
    later = school.person("Later")
    tess.extend_quiz("maths", quiz, Extension(member=member_id(tess, "Later"), days=1))
    assert write(later, quiz)[0].prompt not in prompts


def test_the_script_hands_in_and_gets_its_receipt_in_one_request(school, tess, ada):
    quiz = set_quiz(tess, "sum", "essay")
    total, essay = write(ada, quiz, "no idea")
    signed_in(school, ada)
    address = f"/courses/maths/quizzes/{quiz}"

    def hand_in(attempt, text):
        box = f"q{attempt.id}.answer"
        fields = {f"status.q{each.id}.answer": "saved" for each in (total, essay)}
        fields |= {box: text, f"status.{box}": f"edited {school.clock()}", "hand_in": "if-ready"}
        headers = {"Prefer": "return=representation"}
        return school.http.post(address, data=fields, headers=headers, follow_redirects=False)

    assert "Question 1</a> cannot be read" in hand_in(essay, "Joining.").text
    receipt = hand_in(total, "12")
    assert "Your paper is handed in" in receipt.text
    assert receipt.headers["Content-Location"] == f"{address}?receipt=1"
    drafts = [question.attempt.draft for question in ada.paper("maths", quiz).questions]
    assert drafts == [{"answer": "12"}, {"answer": "Joining."}]


def test_two_who_are_dealt_one_variant_each_get_boxes_of_their_own(school, tess, ada, monkeypatch):
    monkeypatch.setattr(drawing, "POOL_SIZE", 1)
    quiz = set_quiz(tess, "sum")
    for learner in (ada, school.person("Another")):
        (attempt,) = write(learner, quiz)
        signed_in(school, learner)
        page = school.http.get(f"/courses/maths/quizzes/{quiz}").text
        assert attempt.prompt in page
        assert set(re.findall(r'name="(?:status\.)?q(\w+)\.answer"', page)) == {str(attempt.id)}


def test_a_server_draws_and_grades_papers_between_requests(school, tess, ada, clock):
    sat, coming = set_quiz(tess, "sum"), set_quiz(tess, "essay", opens_in=30)
    set_quiz(tess, "ticks", opens_in=90)
    (attempt,) = write(ada, sat, right)
    ada.hand_in("maths", sat)
    upkeep = school.http.portal.start_task_soon(keep_up, school.database, clock)
    for _ in range(1200):
        drawn = {int(row.pool.split()[1]) for row in school.database.run(Db.find, pooled_variant)}
        if coming in drawn and tess.attempt(attempt.id).result:
            break
        time.sleep(0.05)
    upkeep.cancel()
    assert (drawn, tess.attempt(attempt.id).result.score) == ({sat, coming}, 1)


def test_an_emptied_box_and_an_unticked_option_are_saved_as_blank(school, tess, ada):
    quiz = set_quiz(tess, "sum", "ticks")
    total, _ = write(ada, quiz, "1", lambda a: {"answer": [a.parts[0].options[0].id]})
    browser, address = signed_in(school, ada), f"/courses/maths/quizzes/{quiz}"
    page = browser.post(address, data=hidden(browser.get(address)) | {f"q{total.id}.answer": ""})
    assert "Saved: 0 of 2 answered" in text(page)
    assert saved(ada, quiz) == ["", []]


def test_an_old_form_without_the_script_saves_only_what_was_edited_in_it(school, tess, ada):
    quiz = set_quiz(tess, "sum", "essay", "ticks")
    total, essay, ticks = write(ada, quiz, 1, "Old words")
    browser, address = signed_in(school, ada), f"/courses/maths/quizzes/{quiz}"
    old = hidden(browser.get(address)) | {f"q{total.id}.answer": "1"}
    option = ticks.parts[0].options[0].id
    write(ada, quiz, "2", "Old words", [option])
    browser.post(address, data=old | {f"q{essay.id}.answer": "New words", "hand_in": "anyway"})
    assert saved(ada, quiz) == ["2", "New words", [option]]


def test_a_late_form_keeps_its_text_for_extra_time(school, tess, ada, clock):
    quiz = set_quiz(tess, "essay", minutes=5)
    (essay,) = write(ada, quiz)
    browser, address = signed_in(school, ada), f"/courses/maths/quizzes/{quiz}"
    typed = {f"q{essay.id}.answer": "Late words"}
    clock.advance(minutes=6)
    late = browser.post(address, data=typed)
    assert (late.status_code, "Late words</textarea>" in late.text) == (409, True)
    assert "<fieldset disabled" not in late.text
    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 5)
    browser.post(address, data=hidden(late) | typed)
    assert saved(ada, quiz) == ["Late words"]


def test_two_markers_get_different_answers_and_neither_overwrites_the_other(school, tess, ada):
    otto, quiz = school.person("Otto", "instructor"), set_quiz(tess, "essay")
    for writer in (ada, school.person("Bo"), tess):
        write(writer, quiz, "Words")
        writer.hand_in("maths", quiz)
    assert tess.overview("maths").unmarked == 2
    hers, his = (marker.marking_queue("maths") for marker in (tess, otto))
    assert hers.waiting == 2
    assert hers.first[0].attempt.id != his.first[0].attempt.id

    id, browser = hers.first[0].attempt.id, signed_in(school, otto)
    address = f"/courses/maths/teach/marking/{id}"
    form = hidden(browser.get(address)) | {"marks.answer": "1"}
    tess.mark_quiz_answer("maths", id, {"answer": [True, True]})
    refused = browser.post(address, data=form)
    assert "marked meanwhile" in text(refused)
    assert "You had ticked point 2, and no other" in text(refused)
    assert tess.attempt(id).result.score == 1
    browser.post(address, data=form | hidden(refused))
    assert tess.attempt(id).result.score == 0.5


def test_extra_minutes_are_saved_for_every_row_that_was_edited(school, tess, ada):
    others, quiz = [school.person(name) for name in ("Bo", "Cy", "Di")], set_quiz(tess, "sum")
    ids = [member_id(tess, person.name) for person in (ada, *others)]
    browser, address = signed_in(school, tess), f"/courses/maths/teach/quizzes/{quiz}"
    form = hidden(browser.get(address))
    form |= {f"extra.{id}": typed for id, typed in zip(ids, "5607", strict=True)}
    tess.grant_time("maths", quiz, ids[2], 20)
    write(ada, quiz)
    ada.hand_in("maths", quiz)
    assert "no extra time: Ada" in text(browser.post(f"{address}/extra-time", data=form))
    assert [p.extra_minutes for p in tess.quiz_results("maths", quiz).papers] == [0, 6, 20, 7]


def test_an_answer_in_an_unreleased_quiz_counts_as_having_answered(tess, ada, clock):
    write(ada, set_quiz(tess, "sum"), "1")
    assert tess.members("maths", search="Ada").people[0].last_answer == moment(clock.now)
    overview = tess.overview("maths")
    assert (overview.active, overview.basis.answers) == (1, 0)


@pytest.mark.parametrize("removed", [False, True])
def test_someone_who_leaves_keeps_their_mark_and_a_newcomer_is_pointed_out(
    school, tess, ada, clock, removed
):
    quiz, idle = set_quiz(tess, "sum", "essay"), school.person("Idle")
    _, essay = write(ada, quiz, right, "Words")
    ada.hand_in("maths", quiz)
    for person in (ada, idle):
        tess.remove_member(
            "maths", member_id(tess, person.name)
        ) if removed else person.delete_account()
    clock.advance(minutes=5)
    write(school.person("Ada again"), quiz)
    assert tess.marking_queue("maths").waiting == 1
    tess.mark_quiz_answer("maths", essay.id, {"answer": [True, True]})
    release(tess, quiz)
    assert points(tess) == {"Ada": 2, "Ada again": 0}
    assert '"Ada (left)",100.0' in tess.gradebook_csv("maths").decode()
    page = text(signed_in(school, tess).get(f"/courses/maths/teach/quizzes/{quiz}"))
    assert "Ada Left the course" in page
    assert "Ada again Joined 2 Mar 2026, 10:05" in page
