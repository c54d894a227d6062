"""The rules of each kind of activity, and a sitting's state at a given time.

Nothing is stored at a deadline. Whether the time is up follows from the times and the clock, so it
is the same whether or not a server was running, and changing the times undoes it.
"""

from typing import NamedTuple

from drillbook.contracts.assignments import AssignmentState
from drillbook.contracts.quizzes import PaperState, QuizState
from drillbook.store.activities import ActivityRow, Kind, SittingRow
from drillbook.store.timetable import deadline

GRACE = 3.0
"""Seconds for which an answer that was sent in time may still be on its way."""


class Policy(NamedTuple):
    """What a kind of activity fixes. The times are each activity's own."""

    assessed: bool
    """It has a column in the gradebook, and instructors mark its free text."""
    held: bool
    """Answers are graded when the sitting ends, and the results wait for a release."""
    repeatable: bool
    """Once a sitting is finished, starting again begins another."""


POLICIES: dict[Kind, Policy] = {
    "quiz": Policy(assessed=True, held=True, repeatable=False),
    "assignment": Policy(assessed=True, held=False, repeatable=False),
    "plan": Policy(assessed=False, held=False, repeatable=True),
}
ASSESSED = [kind for kind, policy in POLICIES.items() if policy.assessed]
HELD = [kind for kind, policy in POLICIES.items() if policy.held]


def sitting_state(activity: ActivityRow, sitting: SittingRow, now: float) -> PaperState:
    if sitting.state == "finished":
        return "handed-in"
    over = activity.state != "set" or now >= deadline(activity, sitting)
    if sitting.state == "not-started":
        return "missed" if over else "not-started"
    return "time-up" if over else "writing"


def takes_answers(activity: ActivityRow, sitting: SittingRow, arrived: float) -> bool:
    return sitting_state(activity, sitting, arrived - GRACE) == "writing"


def activity_state(activity: ActivityRow, now: float) -> QuizState:
    if activity.state != "set":
        return activity.state
    if now >= activity.closes:
        return "closed"
    return "open" if now >= activity.opens else "scheduled"


def assignment_state(assignment: ActivityRow, now: float) -> AssignmentState:
    """An answer that arrives on the stroke of a deadline is in time."""
    if now > assignment.closes:
        return "closed" if now > assignment.ends else "late"
    return "open" if now >= assignment.opens else "scheduled"
