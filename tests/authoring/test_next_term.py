"""Copying a course for the next term, and archiving the old one."""

from datetime import UTC, date, datetime

import pytest
import yaml

from drillbook.contracts.assignments import NewAssignment
from drillbook.contracts.gradebook import PracticeGoal
from drillbook.contracts.quizzes import NewQuiz
from drillbook.errors import BadInput, Conflict, Forbidden
from drillbook.store import Db
from drillbook.store.tables import metadata
from drillbook.store.tables.activities import activity, section_dates
from drillbook.store.tables.lessons import lesson
from tests import installation
from tests.classes import release, set_quiz, write
from tests.school import ESSAY, SUM, Person, right
from tests.web.browsing import signed_in, text

OUTLINE = """\
id: maths
title: Small sums  # as in the handbook
start: 2026-03-02
zone: Europe/Berlin
exam: 2026-05-29
topics:
  sums: {title: Sums, week: 1}
  later:
    opens: 2026-03-18
misconceptions:
  multiplies: Multiplied instead
"""


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


def utc(*fields):
    return datetime(*fields, tzinfo=UTC)


def times(school, course):
    rows = school.database.run(Db.find, activity, course_id=course)
    return [
        [time and datetime.fromtimestamp(time, UTC) for time in own]
        for own in ((row.opens_at, row.closes_at, row.late_until) for row in rows)
    ]


def test_dates_keep_their_weekdays_and_clock_times(school, tess):
    """Berlin's summer time runs from 29 March to 25 October 2026."""
    school.write({"course.yaml": OUTLINE, "essay.yaml": ESSAY})
    quiz = {"opens": "2026-03-04T10:00+01:00", "closes": "2026-03-04T11:00+01:00"}
    id = tess.set_quiz("maths", NewQuiz(title="Quiz", items=["essay"], **quiz)).id
    homework = {
        "opens": "2026-03-23T08:00+01:00",
        "due": "2026-04-03T23:59+02:00",
        "late_until": "2026-04-05T12:00+02:00",
    }
    items = [{"item": "sum", "points": 4}]
    tess.set_assignment("maths", NewAssignment(title="Sheet", items=items, tries=2, **homework))
    own = {"closes_at": utc(2026, 3, 5, 9).timestamp(), "extended_to": 2e9}
    lab = tess.add_section("maths", "Lab").id
    school.database.run(Db.insert, section_dates, activity_id=id, section_id=lab, **own)
    before = times(school, "maths")

    made = tess.copy_course("maths", 'Sums: "autumn" #2', date(2026, 9, 28), id="2026").id
    assert times(school, made) == [
        [utc(2026, 9, 30, 8), utc(2026, 9, 30, 9), None],
        [utc(2026, 10, 19, 6), utc(2026, 10, 30, 22, 59), utc(2026, 11, 1, 11)],
    ]
    assert times(school, "maths") == before
    (lab,) = tess.sections(made)
    (own,) = school.database.run(Db.find, section_dates, section_id=lab.id)
    assert (own.closes_at, own.extended_to) == (utc(2026, 10, 1, 8).timestamp(), None)
    calendar = tess.calendar(made)
    assert [topic.first_day for topic in calendar.topics] == [date(2026, 9, 28), date(2026, 10, 14)]
    assert calendar.exam == date(2026, 12, 25)
    outline = tess.raw("GET", f"/courses/{made}/items/course.yaml").json()["text"]
    assert "# as in the handbook" in outline
    assert yaml.safe_load(outline)["title"] == 'Sums: "autumn" #2'
    school.clock.now = utc(2026, 10, 20).timestamp()
    ada = school.person("Ada", course=made)
    (sheet,) = ada.assignments(made)
    attempt = ada.try_question(made, sheet.id, "sum")
    ada.answer(attempt.id, right(attempt))
    assert (sheet.tries, ada.assignment(made, sheet.id).mark.points) == (2, 4)


def test_the_copy_has_no_people_and_can_be_taught(school, tess):
    tess.set_zone("America/New_York")  # the course has neither a zone nor a start
    ada, quiz = school.person("Ada"), set_quiz(tess, "sum")
    school.person("Asha", "assistant")
    tess.upload("maths", "dot.png", b"image")
    write(ada, quiz, right)
    release(tess, quiz)
    tess.archive_course("maths")
    made = tess.copy_course("maths", "Again", date(2026, 6, 1))
    # From 05:00 to 06:00 in New York, as it was set, though it was closed early.
    assert times(school, "again")[0][:2] == [utc(2026, 6, 1, 9), utc(2026, 6, 1, 10)]
    assert [person.name for person in tess.members("again").people] == ["Tess"]
    assert made.join_code != tess.members("maths").join_code
    assert tess.raw("GET", "/courses/again/files/dot.png").content == b"image"
    assert tess.item_analysis("again", "sum").examined == 0

    ada.join(made.join_code)
    assert ada.next("again").item == "sum"
    school.clock.now = utc(2026, 6, 1, 9).timestamp()
    assert ada.next("again", ahead=True) is None  # the quiz keeps its item out of practice
    (mine,) = ada.quizzes("again")
    (question,) = ada.start_quiz("again", mine.quiz.id).questions
    assert (question.attempt.course, question.attempt.item) == ("again", "sum")
    tess.publish("again", "sum", SUM.replace("What is", "Find"))
    assert "What is" in tess.raw("GET", "/courses/maths/items/sum").json()["text"]


def test_a_lesson_is_copied_and_a_practice_goal_moves_though_it_is_the_only_date(school, tess):
    outline = "id: maths\ntopics: {sums: {lesson: sums.md}}"
    school.write({"course.yaml": outline, "sums.md": "# Adding\n\nCarry the tens."})
    tess.set_practice_goal("maths", PracticeGoal(days=4, start=date(2026, 3, 4)))
    tess.copy_course("maths", "Again", date(2027, 3, 1))
    goal = tess.gradebook_settings("again").practice
    assert (goal.days, goal.start) == (4, date(2027, 3, 3))
    assert "Carry the tens." in school.database.run(Db.get, lesson, course_id="again").text


@pytest.mark.parametrize(
    ("start", "id", "error", "message"),
    [
        (date(2027, 3, 2), "", BadInput, "Monday.*2027-03-01 or 2027-03-08"),
        (date(2025, 3, 3), "", BadInput, "Quiz would be over"),
        (date(27, 3, 1), "", BadInput, "year"),
        (None, "", BadInput, "start"),
        (date(2027, 3, 1), "maths", Conflict, "another id"),
    ],
)
def test_a_refused_copy_leaves_nothing_and_keeps_the_form(school, tess, start, id, error, message):
    set_quiz(tess, "sum")
    with pytest.raises(error, match=message):
        tess.copy_course("maths", "Again", start, id=id)
    form = {"title": "Typed title", "id": id, "start": str(start or "")}
    reply = signed_in(school, tess).post("/courses/maths/teach/term/copy", data=form)
    assert 'value="Typed title"' in reply.text
    assert [own.course for own in tess.profile().courses] == ["maths"]


COPIED = """
    course outline_revision course_file item revision filing section activity section_dates
    category placement practice_goal lesson lesson_revision
"""
LEFT = {
    "people and their ways in": "enrolment credential",
    "one learner's work or terms": """
        attempt answer review report sitting sitting_attempt pooled_variant extension accommodation
        card learner_state schedule_event aside adjustment mark_change practice_tally
        worked_example known_topic gap_note
    """,
    "derived from the answers": "contribution course_record",
    "owed to someone outside": "score_change outbox",
    "of the platform's course for this term": "course_link platform_member line_item sent_score",
}


def belongs_to_a_course(table):
    targets = {key.column.table for key in table.foreign_keys} - {table}
    named = table.name == "course" or "course_id" in table.c
    return named or any(map(belongs_to_a_course, targets))


def test_every_table_of_a_course_is_copied_or_left_on_purpose(school):
    copied, left = set(COPIED.split()), set(" ".join(LEFT.values()).split())
    tables = {t.name: t for t in metadata.sorted_tables if belongs_to_a_course(t)}
    assert set(tables) == copied | left

    def sizes():
        return {name: len(school.database.run(Db.find, table)) for name, table in tables.items()}

    installation.populate(school)
    before, tess = sizes(), Person(school, "Tess", installation.token_of("Tess"))
    tess.copy_course("maths", "Again", date(2027, 3, 1))
    grown = {name for name, size in sizes().items() if size > before[name]}
    copied.remove("section_dates")  # its one row here is an extension, which is left
    assert grown == {name for name in copied if before[name]} | {"enrolment"}


def test_a_course_is_archived_once_it_has_ended(school, tess):
    ada, quiz = school.person("Ada"), set_quiz(tess, "sum", title="Final")
    due = {"opens": utc(2026, 3, 2), "due": utc(2026, 3, 3), "late_until": utc(2026, 3, 5)}
    tess.set_assignment("maths", NewAssignment(title="Sheet", items=["sum"], **due))
    write(ada, quiz, right)
    school.clock.advance(days=2)
    with pytest.raises(Conflict, match=r"Sheet.*Final"):
        tess.archive_course("maths")
    release(tess, quiz)
    school.clock.advance(days=2)
    marks, code = tess.gradebook_csv("maths"), tess.members("maths").join_code
    (invited,) = tess.enrol("maths", b"Late")
    assert tess.archive_course("maths").archived == tess.archive_course("maths").archived

    school.write({"sum.yaml": SUM}, course="other")
    bo = school.person("Bo", course="other")
    with pytest.raises(Forbidden, match="archived"):
        bo.join(code)
    with pytest.raises(Conflict, match="archived"):
        bo.accept_invitation(invited.link)
    with pytest.raises(Conflict, match="archived"):
        ada.next("maths")
    assert school.write({"essay.yaml": ESSAY}).added == []
    assert "archived" in text(signed_in(school, ada).get("/courses/maths"))
    assert ada.profile().courses[0].archived
    reader = Person(school, "Tess", tess.create_token(course="maths", scope="reports").token)
    assert reader.gradebook_csv("maths").startswith(marks.rstrip())

    assert tess.unarchive_course("maths").archived is None
    assert ada.next("maths", ahead=True).item == "sum"
    assert school.write({}).added == ["essay"]
