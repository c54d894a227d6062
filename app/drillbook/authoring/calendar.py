"""A course's calendar for its instructors. It is stored in `course.yaml`."""

from datetime import date
from math import ceil
from statistics import median_low

from drillbook.accounts import Caller, access
from drillbook.activities import shut_topics
from drillbook.attempts.schedule import syllabus_of
from drillbook.authoring import editing, publishing
from drillbook.content import Course
from drillbook.content.loading import yaml_edits
from drillbook.content.schema.course import time_zone
from drillbook.contracts import calendar as wire
from drillbook.contracts.authoring import COURSE_FILE
from drillbook.errors import BadInput, Conflict
from drillbook.scheduling import Goals
from drillbook.scheduling.queue.workload import NewItems, at_even_pace
from drillbook.store import Database, Db, revisions
from drillbook.store.tables.people import enrolment
from drillbook.workers import in_thread

_USUAL = Goals()


def calendar(db: Db, caller: Caller, course_id: str) -> wire.Calendar:
    known = access.taught_course(db, caller, course_id)
    course, syllabus = known.course, syllabus_of(known)
    batches = [
        NewItems(o.first_day, o.end_day, syllabus.minutes(o.items)) for o in syllabus.openings
    ]
    asked = at_even_pace(batches, course.target or _USUAL.target)
    by_day = {date.fromordinal(b.first_day): ceil(m) for b, m in zip(batches, asked, strict=True)}
    enrolled = db.find(enrolment, course_id=course_id, role="learner", active=True)
    usual = int(median_low([m.daily_minutes for m in enrolled] or [_USUAL.minutes]))
    most = max(by_day.values(), default=0)
    return wire.Calendar(
        start=course.start,
        zone=course.zone,
        exam=course.exam,
        topics=[
            wire.CalendarTopic(
                id=id,
                title=topic.title,
                week=topic.week,
                opens=topic.opens,
                first_day=(first := course.first_day(id)),
                shut=course.is_shut(id, caller.now),
                items=len(syllabus.in_topic[id]),
                minutes=by_day.get(first) if first else None,
            )
            for id, topic in course.topics.items()
        ],
        minutes=most,
        usual_minutes=usual,
        fits=most <= usual,
        clashes=[*shut_topics.clashes(known, caller.now).values()],
        revision=revisions.outline(db, course_id).revision,
    )


async def change(
    database: Database, caller: Caller, course_id: str, changes: wire.CalendarChange
) -> wire.Calendar:
    course, text, revision = await database.read(_course_file, caller, course_id)
    edited = await in_thread(_edited, course, text, changes)
    if edited != text:
        if changes.revision not in (None, revision):
            raise Conflict(
                "The course file has changed since you opened the calendar, so nothing was saved. "
                "Look at it in another tab first: saving again replaces its dates with these."
            )
        await editing.publish(database, caller, course_id, COURSE_FILE, edited, revision)
    return await database.read(calendar, caller, course_id)


def _course_file(db: Db, caller: Caller, course_id: str) -> tuple[Course, str, int]:
    course = access.taught_course(db, caller, course_id).course
    return course, publishing.outline_text(db, course_id), revisions.outline(db, course_id).revision


def _edited(course: Course, text: str, changes: wire.CalendarChange) -> str:
    from drillbook.exchange.course import outline

    if unknown := [id for id in changes.topics if id not in course.topics]:
        raise BadInput(f"The course has no topic {unknown[0][:100]!r}.")
    if changes.zone is not None:
        try:
            time_zone(changes.zone)
        except ValueError as error:
            raise BadInput(str(error)) from None
    of_course = _differences(course, changes, changes.model_fields_set & {"start", "zone", "exam"})
    of_topics = {
        id: keys
        for id, dates in changes.topics.items()
        if (keys := _differences(course.topics[id], dates, {"week", "opens"}))
    }
    if not of_course and not of_topics:
        return text
    if any(course.topics[id].implied for id in of_topics):
        unlisted = {id: {"title": t.title} for id, t in course.topics.items() if t.implied}
        text, _ = outline.extend(text, course, {"topics": unlisted})
    return editing.outline_with(text, of_course, of_topics)


def _differences(old: object, new: object, names: set[str]) -> yaml_edits.Keys:
    values = {name: getattr(new, name) for name in sorted(names)}
    return {
        name: None if value is None else str(value)
        for name, value in values.items()
        if value != getattr(old, name)
    }
