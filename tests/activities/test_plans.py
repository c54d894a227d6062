import pytest

from tests.school import COURSE, SUM, right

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
