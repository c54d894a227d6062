"""What a learner has to do, and by when: reviews, assignments and quizzes in one list."""

from drillbook.accounts import Caller, access
from drillbook.activities import tries
from drillbook.activities.policy import sitting_state
from drillbook.contracts.base import moment
from drillbook.contracts.progress import Due, Today
from drillbook.scheduling import start_of
from drillbook.store import Db, activities, gradebook
from drillbook.store.activities import ActivityRow
from drillbook.store.catalogue import Catalogue
from drillbook.store.people import Member
from drillbook.store.timetable import deadline
from drillbook.study import progress

_AHEAD = 7 * 86_400
"""Seconds before its opening at which an activity is listed."""


def today(db: Db, caller: Caller, course_id: str) -> Today:
    day = progress.today(db, caller, course_id)
    member, course = access.studied_course(db, caller, course_id)
    listed, excused = [_reviews(day, member)], gradebook.excused(db, member.id)
    for activity in course.timetable.activities.values():
        own = course.timetable.for_member(activity, member.id, member.section_id)
        if caller.now < own.opens - _AHEAD or own.id in excused:
            continue
        if own.kind == "quiz":
            listed.append(_quiz(db, member, own, caller.now))
        elif caller.now <= own.ends:
            listed.append(_assignment(db, member, course, activity, caller.now))
    return day.model_copy(update={"due": sorted(filter(None, listed), key=lambda due: due.at)})


def _reviews(day: Today, member: Member) -> Due | None:
    left = day.reviews + day.retests
    if day.paused or not left:
        return None
    end = moment(start_of(day.day.toordinal() + 1, member.zone))
    return Due(kind="reviews", id=None, title="Reviews", at=end, state="open", left=left)


def _quiz(db: Db, member: Member, own: ActivityRow, now: float) -> Due | None:
    if own.state != "set":
        return None
    paper = activities.latest_sitting(db, own.id, member.id)
    state, scheduled = sitting_state(own, paper, now), now < own.opens
    if state not in ("not-started", "writing"):
        return None
    return Due(
        kind="quiz",
        id=own.id,
        title=own.title,
        at=moment(deadline(own, paper)),
        opens=moment(own.opens) if scheduled else None,
        state="started" if state == "writing" else "scheduled" if scheduled else "open",
        left=len(own.item_ids),
    )


def _assignment(
    db: Db, member: Member, course: Catalogue, assignment: ActivityRow, now: float
) -> Due | None:
    mine = tries.summary(db, member, course, assignment, now)
    if mine.state == "closed" or not mine.to_do:
        return None
    return Due(
        kind="assignment",
        id=mine.id,
        title=mine.title,
        at=mine.late_until if mine.state == "late" and mine.late_until else mine.due,
        opens=mine.opens if mine.state == "scheduled" else None,
        state="started" if mine.state == "open" and mine.answered else mine.state,
        left=mine.to_do,
    )
