"""Setting, sitting and marking a quiz."""

import csv
import io
import math

import pytest

from drillbook.activities import grading
from drillbook.attempts.rebuild import rebuild
from drillbook.content import Variant
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import Mark, QuizSettings
from drillbook.errors import BadInput, Conflict, NotFound
from drillbook.store import Db, attempts
from drillbook.store.tables.attempts import review
from tests.classes import member_id, release, set_quiz, write
from tests.school import ESSAY, SUM, right, terms
from tests.web.browsing import session_of, signed_in, text
from tests.web.questions import ANSWERS, FILES, PARTS


@pytest.fixture
def tess(school):
    school.write({"essay.yaml": ESSAY, "parts.yaml": PARTS.replace("topic: parts", "topic: sums")})
    return school.person("Tess", "instructor")


@pytest.fixture
def ada(school):
    return school.person("Ada")


def sheet(instructor):
    return list(csv.reader(io.StringIO(instructor.gradebook_csv("maths").decode("utf-8-sig"))))


def test_each_learner_gets_the_same_items_with_numbers_of_their_own(school, tess, ada):
    quiz = set_quiz(tess, "sum", topics={"sums": 1})
    hers, his = write(ada, quiz), write(school.person("Bo"), quiz)
    assert [a.item for a in hers] == [a.item for a in his]
    assert len({a.item for a in hers}) == 2
    assert terms(hers[0]) != terms(his[0])
    assert write(ada, quiz) == hers


@pytest.mark.parametrize(
    ("items", "settings", "why"),
    [
        ([], {}, "Choose from 1 to 100"),
        (["nothing"], {}, "no item 'nothing'"),
        (["sum"], {"topics": {"sums": 3}}, "3 asked for, 2 left"),
        (["sum"], {"opens_in": -90}, "already passed"),
    ],
)
def test_a_quiz_that_cannot_be_sat_is_refused(tess, items, settings, why):
    with pytest.raises(BadInput, match=why):
        set_quiz(tess, *items, **settings)


def test_a_quiz_starts_only_between_its_times(tess, ada, clock):
    quiz = set_quiz(tess, "sum", opens_in=10, open_for=10)
    with pytest.raises(Conflict, match="not opened"):
        ada.start_quiz("maths", quiz)
    assert ada.paper("maths", quiz).questions == []
    clock.advance(minutes=20)
    with pytest.raises(Conflict, match="has closed"):
        ada.start_quiz("maths", quiz)
    assert ada.quizzes("maths")[0].state == "missed"


def test_what_was_saved_in_time_counts_and_a_late_answer_does_not(tess, ada, clock):
    quiz = set_quiz(tess, "sum", "parts", minutes=10)
    _, parts = write(ada, quiz, right)
    clock.advance(minutes=10, seconds=2)  # sent in time, and still on its way
    ada.save_answers("maths", quiz, {parts.id: {"first": "7"}})
    clock.advance(seconds=2)
    with pytest.raises(Conflict, match="time is up"):
        ada.save_answers("maths", quiz, {parts.id: {"second": "0.5"}})
    assert ada.start_quiz("maths", quiz).state == "time-up"
    clock.advance(minutes=60)
    assert sheet(tess) == [["Name", "Quiz (%)"], ["Ada", "75.0"]]


def test_a_form_is_late_if_its_last_byte_is(school, tess, ada, clock):
    quiz = set_quiz(tess, "sum", minutes=10)
    (attempt,) = write(ada, quiz)

    async def post(path):
        async def receive():
            clock.advance(minutes=11)
            return {"type": "http.request", "body": f"q{attempt.id}.answer=5".encode()}

        async def send(message):
            statuses.append(message.get("status"))

        headers = [
            (b"cookie", f"drillbook_session={session}".encode()),
            (b"content-type", b"application/x-www-form-urlencoded"),
        ]
        scope = {"type": "http", "method": "POST", "path": path, "query_string": b""}
        await school.app(scope | {"headers": headers}, receive, send)

    session, start = session_of(school, ada), clock.now
    for step in ("", "/draft"):
        statuses, clock.now = [], start
        school.http.portal.call(post, f"/courses/maths/quizzes/{quiz}{step}")
        assert statuses[0] == 409
    assert ada.attempt(attempt.id).draft is None


def test_the_limit_never_runs_past_the_closing_time(tess, ada, clock):
    quiz = set_quiz(tess, "sum", minutes=30)
    clock.advance(minutes=50)
    paper = ada.start_quiz("maths", quiz)
    assert paper.deadline == paper.quiz.closes == moment(clock.now + 600)


def test_extra_time_is_one_learners_and_holds_back_only_their_marks(school, tess, ada, clock):
    bo, quiz = school.person("Bo"), set_quiz(tess, "sum", minutes=10, open_for=12)
    (hers,), (his,) = write(ada, quiz), write(bo, quiz)
    clock.advance(minutes=11)
    tess.grant_time("maths", quiz, member_id(tess, "Ada"), 5)
    clock.advance(minutes=3)
    ada.save_answers("maths", quiz, {hers.id: right(hers)})
    with pytest.raises(Conflict):
        bo.save_answers("maths", quiz, {his.id: right(his)})
    tess.release_quiz("maths", quiz)
    assert [learner.paper("maths", quiz).mark is None for learner in (ada, bo)] == [True, False]
    clock.advance(minutes=2)
    assert sheet(tess)[1:] == [["Ada", "100.0"], ["Bo", "0.0"]]


def test_a_paper_that_ran_out_of_time_is_not_said_to_be_handed_in(tess, ada, clock):
    quiz = set_quiz(tess, "sum", minutes=10)
    write(ada, quiz, right)
    clock.advance(minutes=61)
    (paper,) = tess.quiz_results("maths", quiz).papers
    assert (paper.state, paper.mark.points) == ("time-up", 1)


def test_a_handed_in_paper_is_final(tess, ada):
    quiz = set_quiz(tess, "sum")
    (attempt,) = write(ada, quiz, "1")
    assert ada.hand_in("maths", quiz) == ada.hand_in("maths", quiz)
    with pytest.raises(Conflict, match="handed in"):
        ada.save_answers("maths", quiz, {attempt.id: right(attempt)})


def test_nobody_writes_on_anothers_paper_or_marks_their_own(school, tess, ada):
    bo, quiz = school.person("Bo"), set_quiz(tess, "essay")
    (hers,), _ = write(ada, quiz), write(bo, quiz)
    with pytest.raises(BadInput, match="not on your paper"):
        bo.save_answers("maths", quiz, {hers.id: {"answer": "Mine"}})
    with pytest.raises(BadInput, match="not a response"):
        write(ada, quiz, {"text": "Words", "marks": [True, True]})
    write(ada, quiz, "Words")
    release(tess, quiz)
    with pytest.raises(Conflict):
        ada.mark(hers.id, {"answer": [True, True]})


def test_an_unreadable_part_is_pointed_out_and_costs_only_itself(tess, ada):
    quiz = set_quiz(tess, "parts")
    write(ada, quiz, lambda _: {"first": "7", "second": "1/("})
    assert list(ada.paper("maths", quiz).questions[0].problems) == ["second"]
    release(tess, quiz)
    assert ada.paper("maths", quiz).mark == Mark(points=0.5, out_of=1, unmarked=0)


def test_every_answer_type_earns_full_marks_in_a_quiz(school, tess, ada):
    school.write(FILES)
    names = [name for name in ANSWERS if name != "rubric"]
    trial, real = set_quiz(tess, *names), set_quiz(tess, *names)
    write(tess, trial)
    assert all(q.attempt.result is None for q in tess.hand_in("maths", trial).questions)

    def reference(attempt):
        stored = school.database.run(attempts.by_id, attempt.id).variant
        return {"answer": Variant.load(stored).parts[0].key.reference()}

    write(ada, real, *[reference] * len(names))
    release(tess, real)
    assert sheet(tess)[1:] == [["Ada", "", "100.0"]]


@pytest.mark.parametrize("release_first", [False, True])
def test_free_text_waits_for_the_instructor_and_counts_once(school, tess, ada, release_first):
    quiz = set_quiz(tess, "essay", "sum")
    essay, _ = write(ada, quiz, "It joins amounts.", right)
    ada.hand_in("maths", quiz)
    if release_first:
        release(tess, quiz)
    queue = tess.marking_queue("maths")
    assert queue.waiting == 1
    assert queue.first[0].attempt.result.parts["answer"].points[1] == "The order is free."
    assert sheet(tess)[1] == ["Ada", "to be marked"]
    assert ada.history("maths").unmarked == []

    tess.mark_quiz_answer("maths", essay.id, {"answer": [True, True]})
    assert tess.mark_quiz_answer("maths", essay.id, {"answer": [True, False]}).score == 0.5
    assert (ada.attempt(essay.id).result is not None) == release_first
    tess.release_quiz("maths", quiz)
    assert tess.marking_queue("maths").waiting == 0
    assert sheet(tess)[1] == ["Ada", "75.0"]
    reviews = school.database.run(Db.find, review)
    assert sorted((r.score, bool(r.self_marked)) for r in reviews) == [(0.5, False), (1, False)]


def test_results_reach_the_schedule_at_the_release_and_only_once(school, tess, ada):
    quiz = set_quiz(tess, "sum")
    write(ada, quiz, lambda attempt: {"answer": str(math.prod(terms(attempt)))})
    release(tess, quiz)
    once = ada.gaps("maths")
    assert [(m.id, m.times_shown) for m in once.misconceptions] == [("multiplies", 1)]
    tess.release_quiz("maths", quiz)
    assert school.database.run(rebuild, "maths") == 1
    assert ada.gaps("maths") == once


def test_a_release_that_was_cut_off_can_be_finished(school, tess, monkeypatch):
    quiz, release_one = set_quiz(tess, "sum"), grading._release_sitting
    for number in range(12):
        write(school.person(f"Learner {number}"), quiz, right)

    def only_once(*args):
        monkeypatch.setattr(grading, "_release_sitting", lambda *_: 1 / 0)
        release_one(*args)

    monkeypatch.setattr(grading, "_release_sitting", only_once)
    tess.close_quiz("maths", quiz)
    school.clock.advance(minutes=1)
    with pytest.raises(ZeroDivisionError):
        school.http.portal.call(grading.release, school.database, tess.caller, "maths", quiz)
    assert tess.quizzes("maths")[0].quiz.state == "releasing"
    monkeypatch.setattr(grading, "_release_sitting", release_one)
    assert tess.release_quiz("maths", quiz).state == "released"
    assert tess.overview("maths").basis.answers == 12


def test_the_gradebook_keeps_names_and_titles_as_text(school, tess):
    quiz = set_quiz(tess, "sum", title="@SUM(A1)")
    write(school.person("=1+1"), quiz, right)
    school.person('Zoë "Z"; Lee, Jr')
    release(tess, quiz)
    assert sheet(tess) == [["Name", "'@SUM(A1) (%)"], ["'=1+1", "100.0"], ['Zoë "Z"; Lee, Jr', ""]]
    page = signed_in(school, tess).get("/courses/maths/teach/gradebook.csv")
    assert page.content == tess.gradebook_csv("maths")


def test_a_quiz_with_work_in_it_can_be_extended_but_not_deleted(tess, ada, clock):
    unused, quiz = set_quiz(tess, "essay"), set_quiz(tess, "sum")
    write(tess, unused)
    tess.delete_quiz("maths", unused)
    write(ada, quiz)
    with pytest.raises(Conflict, match="has started"):
        tess.delete_quiz("maths", quiz)
    longer = QuizSettings(title="Longer", opens=moment(clock.now), closes=moment(clock.now + 9000))
    tess.change_quiz("maths", quiz, longer)
    assert [(q.quiz.title, q.deadline) for q in ada.quizzes("maths")] == [("Longer", longer.closes)]


def test_a_learner_who_deletes_their_account_does_not_block_the_release(school, tess, ada):
    quiz = set_quiz(tess, "sum")
    write(ada, quiz, right)
    ada.delete_account()
    assert release(tess, quiz).state == "released"


def test_another_courses_quiz_cannot_be_reached_through_ones_own(school, tess, ada):
    school.write({"sum.yaml": SUM}, course="other")
    otto, quiz = school.person("Otto", "instructor", "other"), set_quiz(tess, "essay")
    (attempt,) = write(ada, quiz, "Words")
    ada.hand_in("maths", quiz)
    ada.report(attempt.id, "A typo.")
    for call in (otto.quiz_results, otto.start_quiz, otto.close_quiz, otto.release_quiz):
        with pytest.raises(NotFound):
            call("other", quiz)
    with pytest.raises(NotFound):
        otto.mark_quiz_answer("other", attempt.id, {"answer": [True, True]})
    with pytest.raises(NotFound):
        otto.resolve_report("other", attempt.id)


def test_the_form_reads_times_in_the_instructors_zone(school, tess):
    tess.set_zone("Asia/Tokyo")
    form = {"title": "Mine", "opens": "2026-03-03T09:00", "closes": "2026-03-03T08:00"}
    browser, address = signed_in(school, tess), "/courses/maths/teach/quizzes/new"
    refused = browser.post(address, data=form | {"items": "sum"})
    assert "must close after it opens" in text(refused)
    assert 'value="sum" checked' in refused.text
    browser.post(address, data=form | {"closes": "2026-03-03T10:00", "topic.sums": "2"})
    quiz = tess.quizzes("maths")[0].quiz
    assert (quiz.opens.isoformat(), quiz.questions) == ("2026-03-03T00:00:00+00:00", 2)


@pytest.mark.parametrize("stage", ["writing", "handed in", "released"])
def test_a_key_that_is_fixed_during_or_after_a_quiz_mends_its_marks(school, tess, ada, stage):
    tess.publish("maths", "sum", SUM.replace("value: a + b", "value: a + b + 1"))
    quiz = set_quiz(tess, "sum")
    (attempt,) = write(ada, quiz, right)
    if stage != "writing":
        ada.hand_in("maths", quiz)
    if stage == "released":
        release(tess, quiz)
    tess.publish("maths", "sum", SUM)
    tess.regrade("maths", "sum", apply=True)
    assert bool(ada.attempt(attempt.id).result) == (stage == "released")
    assert ada.gaps("maths").topics[0].seen == (stage == "released")
    if stage != "released":
        release(tess, quiz)
    assert sheet(tess)[1] == ["Ada", "100.0"]
    assert [row.score for row in school.database.run(Db.find, review)] == [1]


def test_a_voided_question_is_left_out_of_the_total(tess, ada):
    quiz = set_quiz(tess, "sum", "parts")
    write(ada, quiz, "1", lambda _: {"first": "7", "second": "0.5"})
    ada.hand_in("maths", quiz)
    tess.publish("maths", "sum", ESSAY.replace("id: essay", "id: sum"))
    tess.regrade("maths", "sum", apply=True, void=True)
    release(tess, quiz)
    assert ada.paper("maths", quiz).mark == Mark(points=1, out_of=1, unmarked=0)
    assert tess.overview("maths").basis.answers == 1
