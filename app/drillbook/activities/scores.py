"""Learners' scores on quizzes and assignments. These functions check nobody's rights.

Call `grading.catch_up` first, so that the papers that have ended are graded.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from drillbook.activities.policy import POLICIES, sitting_state
from drillbook.attempts.scoring import QuestionScore, question_scores
from drillbook.store import Db, activities
from drillbook.store.activities import ActivityRow, SittingRow
from drillbook.store.catalogue import current_catalogue

ScoreState = Literal["not-started", "working", "ended", "missed"]

_STATES: dict[str, ScoreState] = {
    "not-started": "not-started",
    "writing": "working",
    "time-up": "ended",
    "handed-in": "ended",
    "missed": "missed",
}


class Score(NamedTuple):
    points: float
    """With late credit applied. A quiz has none until its paper is graded."""
    out_of: float
    """Without the questions that were voided for this learner."""
    unmarked: int
    """Questions with free text that waits for marks."""
    state: ScoreState
    """By this learner's own times. `ended` and `missed` leave them nothing more to do."""
    visible: bool
    """Whether the learner may see it: an assignment's at once, a quiz's once it is released."""
    due: float
    """This learner's own due date or closing time, before any late period."""


def scores(
    db: Db, course_id: str, assessed: Sequence[ActivityRow], member_ids: Sequence[int], now: float
) -> dict[int, dict[int, Score]]:
    """By activity and then by member, for every one of both."""
    timetable = current_catalogue(db, course_id).timetable
    sections = activities.sections_of(db, course_id)
    found = {}
    for activity in assessed:
        held, possible = POLICIES[activity.kind].held, sum(activity.points_by_item.values())
        stored = activities.sittings_of(db, activity.id, member_ids)
        unstarted, column = SittingRow(0, activity.id, 0), {}
        for id in member_ids:
            own = timetable.for_member(activity, id, sections[id])
            sitting = stored.get(id, unstarted)
            state = _STATES[sitting_state(own, sitting, now)]
            visible = not held or own.state == "released"
            if held and state == "ended" and not sitting.graded:
                state = "working"
            if sitting.out_of is None or (held and state != "ended"):
                column[id] = Score(0.0, possible, 0, state, visible, own.closes)
            else:
                totals = sitting.points, sitting.out_of, sitting.unmarked
                column[id] = Score(*totals, state, visible, own.closes)
        found[activity.id] = column
    return found


def questions(
    db: Db, activity: ActivityRow, member_ids: Sequence[int]
) -> dict[int, list[QuestionScore]]:
    """By member, in the order of the questions."""
    tries = activities.tries_by_member(db, activity.id, member_ids)
    return {id: question_scores(activity, own) for id, own in tries.items()}
