"""When a course's term began, and archiving the course once it has ended."""

from datetime import date, timedelta

from drillbook.accounts import Caller, access
from drillbook.contracts.base import moment
from drillbook.contracts.terms import Term
from drillbook.errors import Conflict, some_of
from drillbook.store import Db, classroom
from drillbook.store.activities import ActivityRow
from drillbook.store.catalogue import Catalogue, catalogue
from drillbook.store.tables.courses import course
from drillbook.store.tables.gradebook import practice_goal
from drillbook.store.timetable import Timetable, on_the_clock


def term(db: Db, caller: Caller, course_id: str) -> Term:
    member = access.instructor_even_if_archived(db, caller, course_id)
    known = catalogue(db, course_id, member.version)
    # Without a zone of the course's own, an instructor typed its times on their own clock.
    zone = known.course.zone if "zone" in known.course.model_fields_set else caller.zone
    archived_at = db.find(course, id=course_id)[0].archived_at
    return Term(
        start=_start(db, course_id, known, zone),
        zone=zone,
        archived=archived_at and moment(archived_at),
    )


def _start(db: Db, course_id: str, known: Catalogue, zone: str) -> date | None:
    outline = known.course
    days = [topic.opens for topic in outline.topics.values() if topic.opens]
    days += [on_the_clock(each.opens, zone).date() for each in known.timetable.activities.values()]
    days += [date.fromisoformat(goal.start) for goal in db.find(practice_goal, course_id=course_id)]
    if outline.start or not days:
        return outline.start
    first = min(*days, outline.exam or date.max)
    return first - timedelta(days=first.weekday())


def archive(db: Db, caller: Caller, course_id: str) -> Term:
    """Refused while it would freeze work that is under way, or marks that are still hidden."""
    member = access.instructor_even_if_archived(db, caller, course_id)
    if not member.archived:
        timetable = catalogue(db, course_id, member.version).timetable
        learners = classroom.learner_sections(db, course_id)
        if titles := [
            activity.title
            for activity in timetable.activities.values()
            if _unfinished(timetable, activity, learners, caller.now)
        ]:
            raise Conflict(
                f"The course has not ended: {some_of(titles)}. Release or delete each quiz, and"
                " let each assignment close, with its extensions, or delete it."
            )
        db.update(course, {"id": course_id}, archived_at=caller.now)
    return term(db, caller, course_id)


def _unfinished(
    timetable: Timetable, activity: ActivityRow, learners: dict[int, int | None], now: float
) -> bool:
    own = [activity, *(timetable.for_member(activity, *each) for each in learners.items())]
    if activity.kind == "quiz":
        return any(each.state != "released" for each in own)
    return any(now <= each.ends for each in own)


def unarchive(db: Db, caller: Caller, course_id: str) -> Term:
    access.instructor_even_if_archived(db, caller, course_id)
    db.update(course, {"id": course_id}, archived_at=None)
    return term(db, caller, course_id)
