"""Times other than the class's, and what they do to marks and secrets."""

import time
from datetime import UTC, datetime

import pytest

from drillbook.activities.upkeep import keep_up
from drillbook.contracts.activities import Extension, SectionDates
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict
from tests.activities.test_assignments import FIXED
from tests.classes import member_id, release, set_assignment, set_quiz, try_once, write
from tests.school import COURSE, right


@pytest.fixture
def tess(school):
    return school.person("Tess", "instructor")


@pytest.fixture
def ada(school):
    return school.person("Ada")


@pytest.fixture
def bo(school):
    return school.person("Bo")


def extend(staff, kind, id, learner, **by):
    return getattr(staff, f"extend_{kind}")(
        "maths", id, Extension(member=member_id(staff, learner.name), **by)
    )


def section_of(tess, *learners):
    id = tess.add_section("maths", "Thursday").id
    for learner in learners:
        tess.change_member("maths", member_id(tess, learner.name), section_id=id)
    return id


def hours(school, opens, closes):
    now = school.clock()
    return SectionDates(opens=moment(now + 3600 * opens), closes=moment(now + 3600 * closes))


@pytest.mark.parametrize(
    ("due", "extended"),
    [  # 23:59 in Berlin, whose clocks change on 29 March and 25 October 2026
        (datetime(2026, 3, 27, 22, 59, tzinfo=UTC), datetime(2026, 4, 3, 21, 59, tzinfo=UTC)),
        (datetime(2026, 10, 23, 21, 59, tzinfo=UTC), datetime(2026, 10, 30, 22, 59, tzinfo=UTC)),
    ],
)
def test_a_week_keeps_its_clock_time_in_the_course_zone(school, tess, ada, bo, due, extended):
    school.write({"course.yaml": COURSE + "zone: Europe/Berlin\n"})
    tess.set_zone("Asia/Tokyo")
    id = set_assignment(tess, "sum", due=due)
    for _ in range(2):
        assert extend(tess, "assignment", id, ada, days=7).closes == extended
    assert [learner.assignment("maths", id).due for learner in (ada, bo)] == [extended, due]
    section = section_of(tess, bo)
    tess.extend_assignment("maths", id, Extension(section=section, days=7))
    assert bo.assignment("maths", id).due == extended
    assert [own.name for own in tess.assignment_dates("maths", id)] == ["Thursday", "Ada"]


def test_an_extension_forgives_lateness_and_moves_the_late_period(school, tess, ada):
    id = set_assignment(tess, "sum", late_days=2)
    school.clock.advance(days=8)
    try_once(ada, id, "sum", right)

    def points():
        return tess.assignment_results("maths", id).learners[0].mark.points

    assert points() == 0.5
    own = extend(school.person("Al", "assistant"), "assignment", id, ada, days=3)
    assert own.late_until == moment(school.clock() + 4 * 86_400)
    assert points() == 1
    extend(tess, "assignment", id, ada, days=0)
    assert (points(), tess.assignment_dates("maths", id)) == (1, [])


def test_an_extension_must_give_time(school, tess, ada):
    id = set_assignment(tess, "sum")
    with pytest.raises(BadInput, match="must end after"):
        extend(tess, "assignment", id, ada, until=moment(school.clock() + 60))
    school.clock.advance(days=20)
    with pytest.raises(BadInput, match="already passed"):
        extend(tess, "assignment", id, ada, days=7)


def test_a_section_has_dates_of_its_own(school, tess, ada, bo):
    id, section = set_assignment(tess, "sum", days=1), section_of(tess, bo)
    tess.set_assignment_dates("maths", id, section, hours(school, 48, 72))
    with pytest.raises(Conflict, match="not opened"):
        bo.try_question("maths", id, "sum")
    school.clock.advance(days=2)
    assert try_once(bo, id, "sum", right).score == 1
    with pytest.raises(Conflict, match="has closed"):
        ada.try_question("maths", id, "sum")
    with pytest.raises(Conflict, match="cannot open later"):
        tess.set_assignment_dates("maths", id, section, hours(school, 1, 2))


def test_quiz_questions_have_points(tess, ada):
    quiz = set_quiz(tess, {"item": "sum", "points": 2.5})
    write(ada, quiz, right)
    assert ada.paper("maths", quiz).questions[0].points == 2.5
    release(tess, quiz)
    assert ada.paper("maths", quiz).mark.points == 2.5
    tess.set_quiz_points("maths", quiz, {"sum": 4})
    mark = ada.paper("maths", quiz).mark
    assert (mark.points, mark.out_of) == (4, 4)


@pytest.mark.parametrize(("limit", "minutes"), [(40, 60), (60, 90), (None, 90)])
def test_time_and_a_half_holds_in_every_quiz(school, tess, ada, bo, limit, minutes):
    tess.accommodate("maths", member_id(tess, "Ada"), 1.5)
    quiz, start = set_quiz(tess, "sum", open_for=60, minutes=limit), school.clock()
    (hers,), (his,) = write(ada, quiz), write(bo, quiz)
    assert ada.paper("maths", quiz).deadline == moment(start + 60 * minutes)
    school.clock.advance(minutes=minutes - 1)
    ada.save_answers("maths", quiz, {hers.id: right(hers)})
    with pytest.raises(Conflict):
        bo.save_answers("maths", quiz, {his.id: right(his)})
    assert [(each.name, each.time_factor) for each in tess.accommodations("maths")] == [
        ("Ada", 1.5)
    ]


def test_an_extension_holds_up_no_marks_and_leaks_no_solution(school, tess, ada, bo):
    practised = bo.next("maths")
    bo.give_up(practised.id)
    quiz = set_quiz(tess, "sum")
    write(ada, quiz, right)
    extend(tess, "quiz", quiz, bo, days=7)
    release(tess, quiz)
    assert ada.paper("maths", quiz).mark.points == 1
    assert ada.next("maths", ahead=True).item == "sum"

    school.clock.advance(days=6)
    (his,) = write(bo, quiz, right)
    paper = bo.paper("maths", quiz)
    assert (paper.quiz.state, paper.mark, paper.questions[0].attempt.result) == ("open", None, None)
    assert bo.next("maths", ahead=True) is None
    with pytest.raises(Conflict):
        bo.another(practised.id)
    assert "The total is" not in bo.raw("GET", "/me/data").text
    assert [row.state for row in tess.quiz_results("maths", quiz).papers] == ["time-up", "writing"]

    school.clock.advance(days=2)
    assert bo.quizzes("maths")[0].mark.points == 1
    assert bo.attempt(his.id).result.solution
    assert bo.next("maths", ahead=True).item == "sum"
    with pytest.raises(Conflict, match="has been released"):
        extend(tess, "quiz", quiz, bo, days=20)


def test_someone_who_missed_a_released_quiz_can_still_sit_it(tess, ada):
    quiz = set_quiz(tess, "sum")
    release(tess, quiz)
    extend(tess, "quiz", quiz, ada, days=1)
    assert ada.next("maths", ahead=True) is None
    write(ada, quiz, right)
    assert ada.hand_in("maths", quiz).mark.points == 1


def test_a_later_section_gets_its_solutions_once_it_has_finished(school, tess, ada, bo):
    cy = school.person("Cy")
    quiz, section = set_quiz(tess, "sum"), section_of(tess, bo, cy)
    tess.set_quiz_dates("maths", quiz, section, hours(school, 24, 25))
    write(ada, quiz, right)
    with pytest.raises(Conflict, match="not opened"):
        bo.start_quiz("maths", quiz)
    release(tess, quiz)
    school.clock.advance(days=1)
    write(bo, quiz, right)
    write(cy, quiz, "1")
    assert bo.hand_in("maths", quiz).mark is None
    school.clock.advance(minutes=61)
    assert [learner.paper("maths", quiz).mark.points for learner in (ada, bo, cy)] == [1, 1, 0]


def test_today_lists_what_is_due_by_the_learners_own_dates(school, tess, ada):
    ada.answer((first := ada.next("maths")).id, right(first))
    school.clock.advance(days=60)
    late = set_assignment(tess, "sum", title="Late", days=1, late_days=3)
    extended = set_assignment(tess, "sum", title="Extended", days=1)
    done = set_assignment(tess, "sum", title="Done")
    set_quiz(tess, "sum", title="Soon", opens_in=60 * 24 * 3)
    set_quiz(tess, "sum", title="Far off", opens_in=60 * 24 * 30)
    extend(tess, "assignment", extended, ada, days=7)
    school.clock.advance(days=2)
    assert [(due.title, due.state) for due in ada.today("maths").due] == [
        ("Reviews", "open"),
        ("Soon", "scheduled"),
        ("Late", "late"),
        ("Done", "open"),
        ("Extended", "open"),
    ]
    try_once(ada, done, "sum", right)
    try_once(ada, late, "sum", right)
    assert [due.title for due in ada.today("maths").due] == ["Soon", "Extended"]


def test_a_withheld_solution_waits_for_the_learners_own_close(school, tess, ada, bo):
    school.write({"fixed.yaml": FIXED})
    id = set_assignment(tess, "fixed", late_days=1)
    attempts = {learner: learner.try_question("maths", id, "fixed").id for learner in (ada, bo)}
    for learner, attempt in attempts.items():
        learner.answer(attempt, {"answer": "1"})
    extend(tess, "assignment", id, bo, days=7)

    def withheld():
        return [learner.attempt(attempt).result.withheld for learner, attempt in attempts.items()]

    school.clock.advance(days=14, minutes=60)
    assert withheld() == [False, True]
    school.clock.advance(days=1)
    assert withheld() == [False, False]


def test_the_server_releases_a_deferred_paper_without_being_asked(school, tess, ada):
    quiz = set_quiz(tess, "sum")
    (attempt,) = write(ada, quiz, right)
    extend(tess, "quiz", quiz, ada, days=1)
    release(tess, quiz)
    assert ada.attempt(attempt.id).held
    school.clock.advance(days=2)
    keeping_up = school.http.portal.start_task_soon(keep_up, school.database, school.clock)
    give_up_at = time.monotonic() + 30
    while ada.attempt(attempt.id).held and time.monotonic() < give_up_at:
        time.sleep(0.02)
    keeping_up.cancel()
    assert ada.attempt(attempt.id).result.score == 1


def test_a_newcomer_to_a_later_section_sits_a_released_quiz_with_it(school, tess, ada, bo):
    quiz, thursday = set_quiz(tess, "sum"), section_of(tess, bo)
    tess.set_quiz_dates("maths", quiz, thursday, hours(school, 24, 25))
    release(tess, quiz)
    cy = school.person("Cy")
    tess.change_member("maths", member_id(tess, "Cy"), section_id=thursday)
    assert cy.next("maths", ahead=True) is None
    assert cy.my_marks("maths").row.cells[0].state == "unreleased"
    school.clock.advance(days=1)
    write(cy, quiz, right)
    school.clock.advance(days=1)
    assert cy.paper("maths", quiz).mark.points == 1
