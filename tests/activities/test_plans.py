import pytest

from drillbook.errors import NotFound
from tests.classes import set_quiz, write
from tests.school import COURSE, SUM, right
from tests.web.browsing import signed_in, text

PLAN = """\
plans:
  weekly:
    title: Weekly
    phases:
      - {title: Warm up, minutes: 5, choose: [{tags: [easy], count: 2}]}
      - {title: Main, minutes: 10, choose: [{items: [sum]}]}
      - {title: Retest, minutes: 5, text: Next week is products., choose: [{missed: true}]}
"""


@pytest.fixture
def ada(school):
    easy = {f"{n}.yaml": SUM.replace("id: sum", f"id: easy-{n}\ntags: [easy]") for n in range(3)}
    school.write({"course.yaml": COURSE + PLAN, **easy})
    return school.person("ada")


def test_a_plan_runs_its_phases_and_retests_what_was_missed(ada, clock):
    sitting, asked = ada.start_plan("maths", "weekly"), []
    while attempt := sitting.attempt:
        asked.append((sitting.phase, attempt.item))
        clock.advance(minutes=7)
        ada.answer(attempt.id, {"answer": "1"} if len(asked) == 2 else right(attempt))
        sitting = ada.advance(sitting.id)
    assert [phase for phase, _ in asked] == [0, 0, 1, 2]
    assert asked[0][1] != asked[1][1] == asked[3][1]
    assert sitting.phase is None
    assert [phase.seconds for phase in sitting.phases] == [840, 420, 420]
    assert len(ada.history("maths").attempts) == 4


def test_a_plan_is_resumed_where_it_was_left(ada, clock):
    sitting = ada.start_plan("maths", "weekly")
    clock.advance(days=2)
    assert ada.plans("maths")[0].sitting == sitting.id
    assert ada.start_plan("maths", "weekly").attempt == sitting.attempt


def test_a_phase_can_be_skipped(ada):
    sitting = ada.skip_phase(ada.start_plan("maths", "weekly").id, 0)
    assert (sitting.phase, sitting.attempt.item) == (1, "sum")


@pytest.mark.parametrize(("away", "resumes"), [(20, True), (600, True), (600, False)])
def test_time_away_from_a_revision_is_not_on_its_clock(school, ada, clock, away, resumes):
    sitting = ada.start_plan("maths", "weekly")
    clock.advance(minutes=2)
    ada.answer(sitting.attempt.id, right(sitting.attempt))
    attempt = ada.advance(sitting.id).attempt
    clock.advance(minutes=away)
    if resumes:
        ada.start_plan("maths", "weekly")
    page = signed_in(school, ada).get(f"/attempts/{attempt.id}?sitting={sitting.id}")
    assert " 2:00 of about 5 min" in text(page)
    clock.advance(minutes=1)
    ada.answer(attempt.id, right(attempt))
    assert ada.sitting(sitting.id).phases[0].seconds <= 300


def test_a_finished_revision_is_found_again_and_the_plan_can_be_repeated(school, ada):
    sitting = ada.start_plan("maths", "weekly")
    ada.give_up(sitting.attempt.id)
    for phase in range(3):
        ada.skip_phase(sitting.id, phase)
    again = ada.start_plan("maths", "weekly")
    (plan,) = ada.plans("maths")
    assert (plan.sitting, [past.id for past in plan.finished]) == (again.id, [sitting.id])
    browser, address = signed_in(school, ada), f"/sittings/{sitting.id}"
    assert f'href="{address}"' in browser.get("/courses/maths").text
    assert "Your gaps Sums 1 of 1 missed" in text(browser.get(address))


def test_a_plan_is_no_quiz_and_a_paper_is_no_revision(school, ada):
    tess = school.person("Tess", "instructor")
    revision, quiz = ada.start_plan("maths", "weekly"), set_quiz(tess, "sum")
    write(ada, quiz)
    assert [column.id for column in tess.gradebook("maths").quizzes] == [quiz]
    with pytest.raises(NotFound):
        ada.paper("maths", quiz - 1)
    with pytest.raises(NotFound):
        ada.advance(revision.id + 1)
