"""Grading the papers that have ended, and releasing the results.

Both go a few papers at a time, so that others go on studying, and both can be cut off anywhere
and run again. Only the release is final: before it, a graded paper can still get more time.
"""

import asyncio
from typing import NamedTuple
from weakref import WeakValueDictionary

from drillbook.accounts import Caller, access
from drillbook.accounts.paging import pieces
from drillbook.activities import quizzes
from drillbook.activities.policy import (
    GRACE,
    HELD,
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
from drillbook.store import Database, Db, activities, attempts, classroom, gradebook
from drillbook.store.activities import ActivityRow, SittingRow
from drillbook.store.attempts import AttemptRow, Cause, LogEntry
from drillbook.store.catalogue import catalogue, current_catalogue, parsed, touch
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables import activities as tables
from drillbook.store.timetable import deadline
from drillbook.workers import in_flight, in_worker

_PAPERS_AT_ONCE = 8
_TURNS_A_CLASS = 50
_TURNS: WeakValueDictionary[tuple[Database, int], asyncio.Lock] = WeakValueDictionary()
"""By activity, so that two tasks of one server do not grade the same papers."""

_Submitted = tuple[Member, list[tuple[AttemptRow, list[LogEntry], str]]]
"""A learner, and each attempt to be graded with its log and its item's YAML."""


class _Paper(NamedTuple):
    """A sitting, with the times that hold for its learner."""

    sitting: SittingRow
    own: ActivityRow
    section_id: int | None
    section_closes: float
    """When the section's own dates end, or 0 if it has none."""

    @property
    def deadline(self) -> float:
        return deadline(self.own, self.sitting)

    def unfinished(self, now: float) -> bool:
        return sitting_state(self.own, self.sitting, now) in ("not-started", "writing")

    def takes_answers(self, now: float) -> bool:
        return takes_answers(self.own, self.sitting, now)


def _papers(db: Db, quiz: ActivityRow, sittings: list[SittingRow]) -> list[_Paper]:
    timetable, papers = current_catalogue(db, quiz.course_id).timetable, []
    with_dates = {section for id, section in timetable.sections if id == quiz.id}
    sections = activities.sections_of(db, quiz.course_id) if with_dates else {}
    for sitting in sittings:
        section = sections.get(sitting.enrolment_id)
        own = timetable.for_member(quiz, sitting.enrolment_id, section)
        closes = timetable.for_section(quiz, section).closes if section in with_dates else 0
        papers.append(_Paper(sitting, own, section, closes))
    return papers


async def catch_up(database: Database, caller: Caller, course_id: str) -> None:
    """Grades the course's papers that have ended, for staff who are about to see marks."""
    await database.peek(access.staff, caller, course_id)
    for activity in await database.peek(activities.of_course, course_id, *HELD):
        while activity.state != "released" and await grade_some(database, activity, caller.now):
            pass
    await release_deferred(database, course_id, caller.now)


async def grade_some(database: Database, activity: ActivityRow, now: float) -> bool:
    """Says whether any paper was waiting."""

    async def grade(sitting: SittingRow) -> None:
        if submitted := await database.write(_submit, activity, sitting.id, now):
            new = await in_worker(_grade, submitted) if submitted[1] else []
            await database.write(_record, activity, sitting.id, new, now)

    async with _TURNS.setdefault((database, activity.id), asyncio.Lock()):
        ended = await database.peek(_ended, activity.id, now)
        # Finding them takes as long as there are papers, so a large class has longer turns.
        turn = ended[: max(_PAPERS_AT_ONCE, len(ended) // _TURNS_A_CLASS)]
        for some in pieces(turn, _PAPERS_AT_ONCE):
            await asyncio.gather(*map(grade, some))
    return bool(ended)


def _ended(db: Db, activity_id: int, now: float, sitting_id: int | None = None) -> list[SittingRow]:
    """The sittings that are over and not graded: all of them, or the one with this id."""
    activity = activities.by_id(db, activity_id)
    if sitting_id is None:
        found = activities.ungraded(db, activity_id)
    else:
        found = activities.sittings(db, id=sitting_id)
    papers = _papers(db, activity, found) if activity and found else []
    return [p.sitting for p in papers if not p.sitting.graded and not p.takes_answers(now)]


def _submit(db: Db, activity: ActivityRow, sitting_id: int, now: float) -> _Submitted | None:
    access.lock_course(db, activity.course_id)
    for sitting in _ended(db, activity.id, now, sitting_id):
        member = member_by_id(db, sitting.enrolment_id)
        course = catalogue(db, member.course_id, member.version)
        end = sitting.finished_at or min(now, _papers(db, activity, [sitting])[0].deadline)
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
    db: Db, activity: ActivityRow, sitting_id: int, new: list[grades.NewGrade], now: float
) -> None:
    """A save or a regrade that came meanwhile leaves the sitting to be graded again."""
    access.lock_course(db, activity.course_id)
    for sitting in _ended(db, activity.id, now, sitting_id):
        member = member_by_id(db, sitting.enrolment_id)
        grades.record(db, member, *new)
        if all(row.status for row in activities.asked(db, sitting_id)):
            scoring.rescore(db, member, activities.update(db, sitting, graded=True))


async def release(database: Database, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    """Shows marks and solutions, and lets the results count for the schedule and the reports.

    A learner who still has time of their own holds nobody up: their paper is deferred.
    """
    last_arrival, _ = await database.read(_plan_release, caller, course_id, quiz_id)
    await asyncio.sleep(last_arrival - in_flight.now(caller.now))
    await in_flight.drain(last_arrival)
    quiz = await database.write(_lock, caller, course_id, quiz_id)
    if quiz.state != "released":
        await _release_papers(database, quiz, caller.now)
    await release_deferred(database, course_id, caller.now)
    return await database.write(_finish, caller, course_id, quiz_id)


def _plan_release(
    db: Db, caller: Caller, course_id: str, quiz_id: int
) -> tuple[float, list[SittingRow]]:
    """Until when an answer that was sent in time may arrive, and the papers to be deferred."""
    quiz, now = quizzes.taught_quiz(db, caller, course_id, quiz_id), caller.now
    if now < current_catalogue(db, course_id).timetable.first_opening(quiz):
        raise Conflict("This quiz has not opened yet.")
    stored = {s.enrolment_id: s for s in activities.sittings(db, activity_id=quiz_id)}
    ids = classroom.learner_sections(db, course_id)
    papers = _papers(db, quiz, [stored.get(id) or SittingRow(0, quiz_id, id) for id in ids])
    with_the_class = (p for p in papers if p.own.closes == quiz.closes and not p.sitting.deferred)
    if any(paper.unfinished(now) and not paper.sitting.extra_minutes for paper in with_the_class):
        raise Conflict("The quiz is open, and not everyone has finished. Close it first.")
    waiting = {paper.sitting.enrolment_id: paper.sitting for paper in _waiting(papers, now)}
    ending = (p for p in papers if p.sitting.enrolment_id not in waiting and p.takes_answers(now))
    return max((paper.deadline + GRACE for paper in ending), default=now), [*waiting.values()]


def _waiting(papers: list[_Paper], now: float) -> list[_Paper]:
    """Those that are unfinished, and the others of a section that is still sitting the quiz."""
    sitting_now = {p.section_id for p in papers if p.unfinished(now) and now < p.section_closes}
    return [p for p in papers if p.unfinished(now) or p.section_id in sitting_now]


def _lock(db: Db, caller: Caller, course_id: str, quiz_id: int) -> ActivityRow:
    _, waiting = _plan_release(db, caller, course_id, quiz_id)  # time may have been given meanwhile
    quiz = quizzes.taught_quiz(db, caller, course_id, quiz_id)
    if quiz.state == "set":
        # The times of deferred papers follow from the closing time, which must then stay.
        closes = quiz.closes if waiting else min(quiz.closes, caller.now)
        quiz = quiz._replace(state="releasing", closes_at=closes)
        db.update(tables.activity, {"id": quiz_id}, state=quiz.state, closes_at=closes)
        for sitting in waiting:
            activities.update(db, sitting, deferred=True)
        touch(db, course_id)
    return quiz


async def _release_papers(database: Database, quiz: ActivityRow, now: float) -> None:
    """All that are not deferred."""
    while await grade_some(database, quiz, now):
        pass
    for sitting in await database.read(activities.sittings, activity_id=quiz.id):
        if not sitting.deferred:
            await database.write(_release_sitting, quiz.course_id, sitting)


def _release_sitting(db: Db, course_id: str, sitting: SittingRow) -> None:
    access.lock_course(db, course_id)
    if held := [row for row in activities.attempts_of(db, sitting.id) if row.held]:
        member = member_by_id(db, sitting.enrolment_id)
        for row in held:
            grades.release(db, member, load(db, row))


def _finish(db: Db, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    quiz = quizzes.taught_quiz(db, caller, course_id, quiz_id)
    db.update(tables.activity, {"id": quiz_id}, state="released")
    gradebook.note_change(db, str(quiz_id), classroom.learner_sections(db, course_id))
    touch(db, course_id)
    return quizzes.described(quiz._replace(state="released"), caller.now)


async def release_deferred(database: Database, course_id: str, now: float) -> bool:
    """Releases the course's deferred papers that have ended, and says whether there were any."""
    found = await database.peek(_no_longer_waiting, course_id, now)
    for quiz, papers in found:
        await in_flight.drain(max(p.sitting.finished_at or p.deadline + GRACE for p in papers))
        while await grade_some(database, quiz, now):
            pass
        while await database.write(_release_some_deferred, quiz, now):
            pass
    return bool(found)


def _no_longer_waiting(
    db: Db, course_id: str, now: float
) -> list[tuple[ActivityRow, list[_Paper]]]:
    timetable, found = current_catalogue(db, course_id).timetable, []
    for id in {activity_id for activity_id, _ in timetable.deferred}:
        quiz = timetable.activities[id]
        papers = _papers(db, quiz, activities.sittings(db, activity_id=id, deferred=True))
        waiting = {paper.sitting.id for paper in _waiting(papers, now - GRACE)}
        waiting |= {p.sitting.id for p in papers if (p.sitting.finished_at or 0) > now}
        if done := [paper for paper in papers if paper.sitting.id not in waiting]:
            found.append((quiz, done))
    return found


def _release_some_deferred(db: Db, quiz: ActivityRow, now: float) -> bool:
    access.lock_course(db, quiz.course_id)
    papers = dict(_no_longer_waiting(db, quiz.course_id, now)).get(quiz, [])
    ready = [p.sitting for p in papers if p.sitting.graded or p.sitting.state == "not-started"]
    for sitting in ready[:_PAPERS_AT_ONCE]:
        _release_sitting(db, quiz.course_id, activities.update(db, sitting, deferred=False))
        gradebook.note_change(db, str(quiz.id), [sitting.enrolment_id])
    if ready:
        touch(db, quiz.course_id)
    return bool(ready)
