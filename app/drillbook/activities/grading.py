"""Grading the papers that have ended, and releasing the results.

Both go a few papers at a time, so that others go on studying, and both can be cut off anywhere
and run again. Only the release is final: before it, a graded paper can still get more time.
"""

import asyncio
import math
from weakref import WeakValueDictionary

from drillbook.accounts import Caller, access
from drillbook.activities import quizzes
from drillbook.activities.policy import (
    GRACE,
    HELD,
    closing,
    opening,
    sitting_state,
    takes_answers,
)
from drillbook.activities.quiz_answers import final_grade
from drillbook.attempts import grades, lifecycle, scoring
from drillbook.attempts.answering import encoded
from drillbook.attempts.work import Work, load
from drillbook.content import Variant
from drillbook.contracts import quizzes as wire
from drillbook.errors import Conflict
from drillbook.store import Database, Db, activities, attempts, classroom
from drillbook.store.activities import Activity, Sitting
from drillbook.store.attempts import Attempt, Cause, LogEntry
from drillbook.store.catalogue import catalogue, parsed, touch
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables import activities as tables
from drillbook.store.timetable import deadline
from drillbook.workers import in_flight, in_worker

_PAPERS_AT_ONCE = 8
_TURNS: WeakValueDictionary[tuple[Database, int], asyncio.Lock] = WeakValueDictionary()
"""By activity, so that two tasks of one server do not grade the same papers."""

_Submitted = tuple[Member, list[tuple[Attempt, list[LogEntry], str]]]
"""A learner, and each attempt to be graded with its log and its item's YAML."""


async def catch_up(database: Database, caller: Caller, course_id: str) -> None:
    """Grades the course's papers that have ended, for staff who are about to see marks."""
    await database.peek(access.staff, caller, course_id)
    for activity in await database.peek(activities.of_course, course_id, *HELD):
        while activity.state != "released" and await grade_some(database, activity, caller.now):
            pass


async def grade_some(database: Database, activity: Activity, now: float) -> bool:
    """Says whether any paper was waiting."""

    async def grade(sitting: Sitting) -> None:
        if submitted := await database.write(_submit, activity, sitting.id, now):
            new = await in_worker(_grade, submitted) if submitted[1] else []
            await database.write(_record, activity, sitting.id, new, now)

    async with _TURNS.setdefault((database, activity.id), asyncio.Lock()):
        ended = await database.peek(_ended, activity.id, now)
        await asyncio.gather(*map(grade, ended[:_PAPERS_AT_ONCE]))
    return bool(ended)


def _ended(db: Db, activity_id: int, now: float, sitting_id: int | None = None) -> list[Sitting]:
    """The sittings that are over and not graded: all of them, or the one with this id."""
    activity = activities.by_id(db, activity_id)
    if sitting_id is None:
        found = activities.ungraded(db, activity_id)
    else:
        found = activities.sittings(db, id=sitting_id)
    return [s for s in found if activity and not s.graded and not takes_answers(activity, s, now)]


def _submit(db: Db, activity: Activity, sitting_id: int, now: float) -> _Submitted | None:
    access.lock_course(db, activity.course_id)
    for sitting in _ended(db, activity.id, now, sitting_id):
        member = member_by_id(db, sitting.enrolment_id)
        course = catalogue(db, member.course_id, member.version)
        end = sitting.finished_at or min(now, deadline(activity, sitting))
        rows = (lifecycle.submit(db, row, end) for row in activities.attempts_of(db, sitting.id))
        return member, [
            (row, attempts.log(db, row.id), course.source(db, row.item_id, row.revision))
            for row in rows
            if not row.answered
        ]
    return None


def _grade(submitted: _Submitted) -> list[grades.NewGrade]:
    member, questions = submitted
    new = []
    for attempt, log, source in questions:
        work, given = Work(attempt, Variant.load(attempt.variant), log), lifecycle.drafted(attempt)
        cause: Cause = "answer" if given else "gave-up"
        graded, at = final_grade(parsed(source), work.variant, given), attempt.submitted_at or 0
        new.append(grades.prepare(member, work, cause, encoded(given), graded, at))
    return new


def _record(
    db: Db, activity: Activity, sitting_id: int, new: list[grades.NewGrade], now: float
) -> None:
    """A save or a regrade that came meanwhile leaves the sitting to be graded again."""
    access.lock_course(db, activity.course_id)
    for sitting in _ended(db, activity.id, now, sitting_id):
        member = member_by_id(db, sitting.enrolment_id)
        grades.record(db, member, *new)
        if all(row.status for row in activities.asked(db, sitting_id)):
            scoring.rescore(db, member, activities.update(db, sitting, graded=True))


async def release(database: Database, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    """Shows marks and solutions, and lets the results count for the schedule and the reports."""
    last_arrival = await database.read(_last_arrival, caller, course_id, quiz_id)
    await asyncio.sleep(last_arrival - in_flight.now(caller.now))
    await in_flight.drain(last_arrival)
    quiz = await database.write(_lock, caller, course_id, quiz_id)
    if quiz.state != "released":
        while await grade_some(database, quiz, caller.now):
            pass
        for sitting in await database.read(activities.sittings, activity_id=quiz_id):
            await database.write(_release_sitting, course_id, sitting)
    return await database.write(_finish, caller, course_id, quiz_id)


def _last_arrival(db: Db, caller: Caller, course_id: str, quiz_id: int) -> float:
    """Until when an answer that was sent in time may arrive. Refuses while a learner can write."""
    quiz, now = quizzes.taught_quiz(db, caller, course_id, quiz_id), caller.now
    if now < opening(quiz):
        raise Conflict("This quiz has not opened yet.")
    stored = {s.enrolment_id: s for s in activities.sittings(db, activity_id=quiz_id)}
    papers = [
        (person.name, stored.get(person.id) or Sitting(0, quiz_id, person.id))
        for person in classroom.learners(db, course_id)
    ]
    unfinished = [
        (deadline(quiz, paper), name)
        for name, paper in papers
        if sitting_state(quiz, paper, now) in ("not-started", "writing")
    ]
    if unfinished and now < closing(quiz):
        raise Conflict("The quiz is open, and not everyone has finished. Close it first.")
    if unfinished:
        end, name = max(unfinished)
        minutes = math.ceil((end - now) / 60)
        raise Conflict(f"{name} has extra time, for {minutes} min more. Wait, or take it away.")
    ends = (deadline(quiz, paper) for _, paper in papers if takes_answers(quiz, paper, now))
    return max((end + GRACE for end in ends), default=now)


def _lock(db: Db, caller: Caller, course_id: str, quiz_id: int) -> Activity:
    _last_arrival(db, caller, course_id, quiz_id)  # more time may have been given meanwhile
    quiz = quizzes.taught_quiz(db, caller, course_id, quiz_id)
    if quiz.state == "set":
        quiz = quiz._replace(state="releasing", closes_at=min(closing(quiz), caller.now))
        db.update(tables.activity, {"id": quiz_id}, state=quiz.state, closes_at=quiz.closes_at)
        db.delete(tables.drawn_paper, activity_id=quiz_id)
    return quiz


def _release_sitting(db: Db, course_id: str, sitting: Sitting) -> None:
    access.lock_course(db, course_id)
    if held := [row for row in activities.attempts_of(db, sitting.id) if row.held]:
        member = member_by_id(db, sitting.enrolment_id)
        for row in held:
            grades.release(db, member, load(db, row))


def _finish(db: Db, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    quiz = quizzes.taught_quiz(db, caller, course_id, quiz_id)
    db.update(tables.activity, {"id": quiz_id}, state="released")
    touch(db, course_id)
    return quizzes.described(quiz._replace(state="released"), caller.now)
