"""Reading the excusal, points or comment that staff gave a learner for a whole column."""

from drillbook.contracts.activities import Adjusted
from drillbook.store import Db
from drillbook.store.activities import ActivityRow
from drillbook.store.gradebook import PRACTICE
from drillbook.store.tables.gradebook import adjustment, practice_goal


def for_staff(db: Db, activity: ActivityRow, member_id: int) -> Adjusted | None:
    return _read(db, member_id, str(activity.id), sum(activity.points_by_item.values()))


def of_practice(db: Db, course_id: str, member_id: int) -> Adjusted | None:
    goal = db.get(practice_goal, course_id=course_id)
    return _read(db, member_id, PRACTICE, goal.points) if goal else None


def _read(db: Db, member_id: int, column: str, out_of: float) -> Adjusted | None:
    row = db.get(adjustment, enrolment_id=member_id, column=column)
    if row is None or not (row.excused or row.comment or row.score is not None):
        return None
    points = None if row.excused or row.score is None else row.score * out_of
    return Adjusted(excused=row.excused, points=points, out_of=out_of, comment=row.comment)


def for_learner(db: Db, own: ActivityRow, member_id: int) -> Adjusted | None:
    """`own` has the learner's own state, since a quiz is released to each by themselves."""
    found = for_staff(db, own, member_id)
    held = own.kind == "quiz" and own.state != "released"
    return found if found and (found.excused or not held) else None
