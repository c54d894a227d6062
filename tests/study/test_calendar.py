"""The calendar, for the instructor who sets it and the learners who follow it."""

from datetime import UTC, date, datetime

import pytest

from drillbook.content import parse_course
from drillbook.content.loading.yaml_edits import with_keys
from drillbook.contracts.activities import SectionDates
from drillbook.contracts.base import moment
from drillbook.contracts.quizzes import QuizSettings
from drillbook.errors import BadInput, Conflict, InvalidFile
from tests.classes import new_assignment, set_assignment, set_quiz
from tests.school import SUM, right, terms
from tests.web.browsing import signed_in, text

FILE = """\
# Größe matters.
id: maths
title: Small sums  # for now
topics:
  sums: {title: Sums}
  later:
    title: Later sums  # week two?
    prerequisites: [sums]
misconceptions:
  multiplies: {title: Multiplied instead, correction: A sum adds its terms.}
plans:
  weekly: {phases: [{title: All, minutes: 9, choose: [{topics: [later]}]}]}
"""
LATER = SUM.replace("id: sum", "id: later-sum").replace("topic: sums", "topic: later")
PAGE = "/courses/maths/teach/calendar"


@pytest.fixture
def tess(school):
    school.write({"course.yaml": FILE, "later.yaml": LATER})
    return school.person("tess", "instructor")


def shut_later(tess, **more):
    dates = {"sums": {"week": 1}, "later": {"week": 2}}
    return tess.change_calendar("maths", start=date(2026, 3, 2), topics=dates, **more)


def test_a_topic_opens_at_midnight_in_the_courses_zone_without_its_prerequisite(school, tess):
    shut_later(tess, zone="Asia/Tokyo")
    ada = school.person("ada")
    assert ada.today("maths").next_opening == date(2026, 3, 9)
    school.clock.now = datetime(2026, 3, 8, 15, tzinfo=UTC).timestamp() - 1
    assert ada.next("maths", ahead=True, topic="later") is None
    school.clock.advance(seconds=1)
    today = ada.today("maths")
    assert (today.this_week, today.catch_up.items) == (["Later sums"], 1)
    assert ada.next("maths").item == "later-sum"
    shown = text(signed_in(school, ada).get("/courses/maths"))
    assert "This week: Later sums." in shown and "in step by 22 Mar 2026" in shown


def test_a_topic_that_is_shut_again_comes_by_no_route(school, tess):
    ada = school.person("ada")
    answered = ada.next("maths", ahead=True, topic="later")
    ada.answer(answered.id, {"answer": "0"})
    left_open = ada.next("maths", ahead=True, topic="later")
    ada.another(answered.id)
    assert ada.advance(ada.start_plan("maths", "weekly").id).attempt.item == "later-sum"
    shut_later(tess)

    for refused in (
        ada.attempt,
        ada.hint,
        ada.give_up,
        lambda id: ada.answer(id, right(left_open)),
    ):
        with pytest.raises(Conflict, match="shut until 2026-03-09"):
            refused(left_open.id)
    with pytest.raises(Conflict):
        ada.another(answered.id)
    assert ada.next("maths", ahead=True, topic="later") is None
    assert ada.advance(ada.start_plan("maths", "weekly").id).attempt is None
    # The misconception could be retested on the shut item, which is also due.
    for _ in range(6):
        attempt = ada.next("maths", ahead=True)
        assert attempt.item == "sum"
        a, b = terms(attempt)
        ada.answer(attempt.id, {"answer": str(a * b)})
        school.clock.advance(days=1)
    assert [topic.shut for topic in ada.gaps("maths").topics] == [False, True]
    assert "Opens on 9 Mar 2026" in text(signed_in(school, ada).get("/courses/maths/progress"))


def test_dates_are_written_into_the_file_and_taken_out_again_and_nothing_else_changes(tess):
    shut_later(tess)
    assert tess.source("maths", "course.yaml").text == (
        FILE.replace("now\n", "now\nstart: 2026-03-02\n")
        .replace("{title: Sums}", "{title: Sums, week: 1}")
        .replace("[sums]\n", "[sums]\n    week: 2\n")
    )
    tess.change_calendar("maths", start=None, topics={"sums": {}, "later": {}})
    assert tess.source("maths", "course.yaml").text == FILE


@pytest.mark.parametrize(
    "topics",
    [
        "topics: [a, b]",
        "topics:\n- a  # first\n- b",
        "topics:\n  a:\n  b: B",
        "topics:\n  a: 'A'  # first\n  b:",
        "topics: {a: A, b: {}}",
        "topics:\n  a: >-\n    A\n  b: B",
        "topics:\n  a:\n    prerequisites:\n    - b\n    opens: 2030-01-01  # first\n  b: B",
        "topics:\n  a:\n    opens: 2030-01-01\n  b: B",
        "start:\ntopics:\n  a:\n    week:\n  b: B",
    ],
)
def test_dates_go_into_topics_however_they_are_written(topics):
    dates = {"a": {"week": "3", "opens": None}}
    edited = with_keys(f"id: c\n{topics}", {"start": "2030-01-07"}, dates)
    course = parse_course(edited)
    assert [(id, t.title, course.first_day(id)) for id, t in course.topics.items()] == [
        ("a", "A", date(2030, 1, 21)),
        ("b", "B", None),
    ]
    assert edited.count("# first") == topics.count("# first")


def test_an_alias_is_refused_rather_than_changed_for_two_topics():
    with pytest.raises(Conflict, match="aliases"):
        with_keys("id: c\ntopics:\n  a: &same {title: A}\n  b: *same\n", {}, {"a": {"week": "1"}})


def test_a_course_without_a_file_gets_one_that_its_items_still_fit(school):
    school.write({"sum.yaml": SUM, "later.yaml": LATER}, "bare")
    tess = school.person("tess", "instructor", "bare")
    calendar = tess.change_calendar("bare", topics={"later": {"opens": date(2026, 4, 1)}})
    assert {topic.id: topic.shut for topic in calendar.topics} == {"sums": False, "later": True}
    assert tess.publish("bare", "sum", SUM + "title: Sum\n").changed


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        (
            {"start": "", "week.later": "2"},
            "Later sums opens in week 2, so the course needs a start",
        ),
        ({"opens.later": "2026-02-01"}, "before the start on 2026-03-02"),
        ({"week.later": "2", "opens.later": "2026-04-01"}, "both a week and a date"),
        ({"week.later": "0"}, "from 1 to 520"),
        ({"week.later": "two"}, "must be a whole number"),
        ({"opens.later": "2026-02-30"}, "is no date"),
        ({"start": "0026-03-02"}, "The year of 0026-03-02 looks wrong"),
        ({"exam": "2025-06-01"}, "The exam on 2025-06-01 is before the start"),
        ({"revision": "0"}, "has changed since you opened"),
    ],
)
def test_bad_dates_get_a_reason_and_stay_in_the_form(school, tess, typed, message):
    form = {"start": "2026-03-02", "week.sums": "", "week.later": ""} | typed
    reply = signed_in(school, tess).post(PAGE, data=form)
    assert reply.is_client_error and message in text(reply)
    assert all(f'value="{value}"' in reply.text for key, value in form.items() if key != "revision")
    assert tess.source("maths", "course.yaml").text == FILE


@pytest.mark.parametrize("zone", ["Mars/Olympus", "Europe", "../x", "UTC\nid: other", ""])
def test_an_unknown_zone_is_refused(tess, zone):
    with pytest.raises(BadInput, match="no time zone"):
        tess.change_calendar("maths", zone=zone)


def test_the_file_itself_is_held_to_the_same_rules(tess):
    with pytest.raises(InvalidFile, match="needs a start"):
        tess.publish("maths", "course.yaml", FILE.replace("title: Sums", "title: Sums, week: 1"))


def test_the_instructor_is_told_when_the_plan_does_not_fit(school, tess):
    http = signed_in(school, tess)
    form = {"start": "2026-03-02", "week.sums": "1", "week.later": "2"}
    assert "That fits the 20" in text(http.post(PAGE, data=form))
    school.write({"sum.yaml": SUM + "minutes: 70\n"})
    # 10 minutes a day, and reviews on five of the seven, with 60% more for misses.
    assert "does not fit. At its busiest it asks about 28 minutes" in text(http.get(PAGE))
    school.person("ada").change_study_settings("maths", daily_minutes=30)
    assert tess.calendar("maths").fits


def test_no_work_is_set_or_moved_to_open_while_its_topic_is_shut(school, tess):
    shut_later(tess)
    now, monday = moment(school.clock()), datetime(2026, 3, 9, tzinfo=UTC)
    end, section = datetime(2026, 3, 20, tzinfo=UTC), tess.add_section("maths", "Lab").id
    homework = set_assignment(tess, "later-sum", opens=monday, due=end)
    quiz, other = set_quiz(tess, "later-sum", opens_in=7 * 1440), set_assignment(tess, "sum")
    for too_soon in (
        lambda: set_assignment(tess, "sum", "later-sum"),
        lambda: set_quiz(tess, topics={"later": 1}),
        lambda: tess.change_assignment("maths", homework, new_assignment(school, "later-sum")),
        lambda: tess.change_assignment("maths", other, new_assignment(school, "later-sum")),
        lambda: tess.change_quiz("maths", quiz, QuizSettings(title="Q", opens=now, closes=end)),
        lambda: tess.set_quiz_dates("maths", quiz, section, SectionDates(opens=now, closes=end)),
    ):
        with pytest.raises(BadInput, match="Later sums is shut until Monday, 9 March 2026"):
            too_soon()


def test_a_topic_is_not_shut_over_work_that_is_set(school, tess):
    set_assignment(tess, "later-sum", days=1, title="Sheet 1")
    form = {"start": "2026-03-02", "zone": "UTC", "week.later": "2"}
    reply = signed_in(school, tess).post(PAGE, data=form)
    assert "the assignment “Sheet 1” asks about it sooner" in text(reply)
    assert 'value="2026-03-02"' in reply.text and tess.calendar("maths").start is None
    school.clock.advance(days=2)
    assert shut_later(tess).topics[1].shut


def test_work_waits_for_a_topic_that_the_served_folder_shuts(school, tess):
    homework, ada = set_assignment(tess, "later-sum"), school.person("ada")
    quiz = set_quiz(tess, "later-sum")
    school.write({"course.yaml": FILE.replace("prerequisites: [sums]", "opens: 2026-03-03")})
    with pytest.raises(Conflict, match="shut until Tuesday, 3 March"):
        ada.start_quiz("maths", quiz)
    with pytest.raises(Conflict, match="shut until Tuesday, 3 March"):
        ada.try_question("maths", homework, "later-sum")
    assert text(signed_in(school, tess).get(PAGE)).count("Learners cannot start it") == 2
    school.clock.advance(days=1)
    assert ada.try_question("maths", homework, "later-sum").topic == "later"


def test_a_new_calendar_offers_the_instructors_zone(school, tess):
    tess.set_zone("Asia/Tokyo")
    assert 'value="Asia/Tokyo" selected' in signed_in(school, tess).get(PAGE).text
    shut_later(tess)
    assert 'value="UTC" selected' in signed_in(school, tess).get(PAGE).text
