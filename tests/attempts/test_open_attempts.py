"""What becomes of a question that is left open, and of what was typed in it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from drillbook.attempts import daily_quota
from drillbook.content.variants import scoring
from drillbook.errors import Conflict, NotFound, Throttled, TooLarge
from tests.school import ESSAY, SUM, right
from tests.web.browsing import signed_in, text

OTHER = SUM.replace("id: sum", "id: other").replace("topic: sums", "topic: others")
TWO_STEPS = """\
id: steps
kind: exercise
topic: sums
prompt: Take 3.
parts:
  - {id: twice, prompt: Double it., answer: {type: integer, value: 6}}
  - {id: more, prompt: Add ten., answer: {type: integer, value: twice + 10}}
"""


@pytest.fixture
def ada(school):
    return school.person("Ada")


def test_a_topic_gets_its_own_question_and_the_open_one_waits(school, ada):
    school.write({"other.yaml": OTHER, "course.yaml": "id: maths\ntitle: Maths\n"})
    first = ada.next("maths", topic="sums")
    ada.save_draft(first.id, {"answer": "12"})
    other = ada.next("maths", ahead=True, topic="others")
    assert other.topic == "others"
    assert ada.next("maths").draft == ada.next("maths", topic="sums").draft == {"answer": "12"}
    with pytest.raises(NotFound):
        ada.next("maths", topic="none")
    ada.give_up(first.id)
    assert ada.next("maths", ahead=True, topic="others").id == other.id
    ada.put_aside("maths", "other")
    assert ada.next("maths", ahead=True, topic="others") is None


def test_an_open_question_is_not_served_once_its_item_is_retired(school, ada):
    attempt = ada.next("maths")
    school.person("Tess", "instructor").retire("maths", "sum")
    assert ada.today("maths").done
    assert ada.next("maths") is None
    assert ada.answer(attempt.id, right(attempt)).status == "correct"


def test_an_open_question_waits_out_a_pause(ada):
    attempt = ada.next("maths")
    ada.change_study_settings("maths", paused=True)
    assert ada.next("maths") is None
    ada.change_study_settings("maths", paused=False)
    assert ada.next("maths").id == attempt.id


def test_an_older_draft_does_not_replace_a_newer_one(school, ada):
    attempt = ada.next("maths")
    newer = ada.save_draft(attempt.id, {"answer": "newer"}, attempt.draft_version)
    assert ada.save_draft(attempt.id, {"answer": "newer"}, attempt.draft_version) == newer
    with pytest.raises(Conflict, match="newer draft"):
        ada.save_draft(attempt.id, {"answer": "older"}, attempt.draft_version)
    stale = {"r.answer": "older", "draft_version": attempt.draft_version}
    unreadable = signed_in(school, ada).post(f"/attempts/{attempt.id}/answer", data=stale)
    assert 'value="older"' in unreadable.text and 'version" value="0"' in unreadable.text
    for step in ("hints/1", "give-up"):
        page = signed_in(school, ada).post(f"/attempts/{attempt.id}/{step}", data=stale)
        assert page.text.index('value="newer"') < page.text.index('value="older"')
    assert ada.attempt(attempt.id).draft == {"answer": "newer"}
    assert ada.save_draft(attempt.id, {"answer": "newest"}, newer) > newer


def test_giving_up_keeps_what_was_written(school, ada):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    address, browser = f"/attempts/{ada.next('maths').id}", signed_in(school, ada)
    for _ in range(2):
        sent = browser.post(f"{address}/give-up", data={"r.answer": "Half a thought"})
        assert sent.status_code == 200
    assert "What you had written Your answer Half a thought" in text(browser.get(address))


def test_a_second_report_is_added_to_the_first(school, ada):
    attempt, tess = ada.next("maths"), school.person("Tess", "instructor")
    for message in ("The key is wrong.", "So is the hint.", "So is the hint."):
        ada.report(attempt.id, message)
    (report,) = tess.item_analysis("maths", "sum").reports
    assert report.message == "The key is wrong.\n\nSo is the hint."
    with pytest.raises(TooLarge):
        for letter in "abcde":
            ada.report(attempt.id, letter * 2000)


def test_history_goes_by_the_time_of_the_answer(school, ada, clock):
    first = ada.next("maths")
    ada.give_up(first.id)
    left_open, second = ada.another(first.id), ada.next("maths", ahead=True)
    ada.give_up(second.id)
    clock.advance(days=2)
    ada.give_up(left_open.id)
    past = ada.history("maths").attempts
    assert [(a.id, a.answered.day) for a in past] == [
        (left_open.id, 4), (second.id, 2), (first.id, 2)
    ]  # fmt: skip
    assert [a.id for a in ada.history("maths", left_open.id).attempts] == [second.id, first.id]
    assert "4 Mar 2026" in text(signed_in(school, ada).get("/courses/maths/history"))


def test_an_answer_takes_the_place_of_its_draft(ada):
    attempt = ada.next("maths")
    ada.save_draft(attempt.id, {"answer": "9" * 100_000})
    ada.answer(attempt.id, right(attempt))
    assert ada.attempt(attempt.id).draft is None


def drafts(learner, attempt):
    learner.save_draft(attempt.id, {"answer": "x" * 2000})
    learner.give_up(attempt.id)


def answers(learner, attempt):
    learner.answer(attempt.id, {"answer": "x" * 2000})


def reports(learner, attempt):
    learner.report(attempt.id, "x" * 2000)
    learner.give_up(attempt.id)


def questions(learner, attempt):
    learner.put_aside("maths", "essay")
    learner.bring_back("maths", "essay")


@pytest.mark.parametrize("store", [drafts, answers, reports, questions])
def test_an_account_stores_only_so_much_in_a_day(school, ada, clock, monkeypatch, store):
    school.write({"sum.yaml": None, "essay.yaml": ESSAY})
    monkeypatch.setattr(daily_quota, "MAX_DAILY", 1500 if store is questions else 7000)
    with pytest.raises(Throttled, match="in one day"):
        for _ in range(4):
            store(ada, ada.next("maths", ahead=True))
        ada.next("maths", ahead=True)
    assert school.person("Bob").next("maths")
    clock.advance(days=1)
    store(ada, ada.next("maths", ahead=True))


def test_all_data_is_exported_however_many_pieces_it_takes(school, ada):
    assert (ada.personal_data().attempts, ada.personal_data().reports) == ([], {})
    ids = []
    for _ in range(27):
        ids.append(ada.next("maths", ahead=True).id)
        ada.give_up(ids[-1])
    for id in (ids[0], ids[-1]):
        ada.report(id, 'A "quoted" é')
    data = ada.personal_data()
    assert [attempt.id for attempt in data.attempts] == ids
    assert data.reports == {ids[0]: 'A "quoted" é', ids[-1]: 'A "quoted" é'}
    download = signed_in(school, ada).get("/settings/data")
    assert download.json() == data.model_dump(mode="json")
    assert "content-length" not in download.headers


def test_others_go_on_while_a_slip_is_followed_through(school, ada, monkeypatch):
    school.write({"sum.yaml": None, "steps.yaml": TWO_STEPS})
    attempt, bob = ada.next("maths"), school.person("Bob")
    begun, served, follow = threading.Event(), threading.Event(), scoring._follow_through

    def held_up(*arguments):
        begun.set()
        assert served.wait(10)
        return follow(*arguments)

    monkeypatch.setattr(scoring, "_follow_through", held_up)
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(ada.answer, attempt.id, {"twice": "9", "more": "19"})
        assert begun.wait(10)
        bob.give_up(bob.next("maths").id)
        served.set()
    assert result.result().score == 0.5
