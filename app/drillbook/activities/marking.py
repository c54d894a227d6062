"""Marking one answer: staff give marks for free text, an override or a comment."""

import json
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from drillbook.accounts import Caller, access, sections
from drillbook.activities import grading
from drillbook.activities.policy import ASSESSED
from drillbook.attempts import grades, overrides
from drillbook.attempts.answering import encoded, with_marks
from drillbook.attempts.views import result, view
from drillbook.attempts.work import SUBMISSIONS, Work, load
from drillbook.content import Graded
from drillbook.contracts import quizzes as wire
from drillbook.contracts.gradebook import Comment, Override
from drillbook.contracts.study import Responses, Result
from drillbook.errors import Conflict, NotFound
from drillbook.grading.result import status_of
from drillbook.store import Database, Db, Row, activities, attempts
from drillbook.store.activities import ActivityRow
from drillbook.store.attempts import Cause
from drillbook.store.classroom import staff_ids
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables.activities import sitting_attempt

P = ParamSpec("P")

_LISTED = 10


def _answer(db: Db, caller: Caller, course_id: str, attempt_id: int) -> tuple[ActivityRow, Work]:
    access.staff(db, caller, course_id)
    attempt, link = attempts.by_id(db, attempt_id), db.get(sitting_attempt, attempt_id=attempt_id)
    sitting = activities.sittings(db, id=link.sitting_id)[0] if link else None
    activity = activities.by_id(db, sitting.activity_id) if sitting else None
    if not (attempt and attempt.assessed and activity and activity.course_id == course_id):
        raise NotFound("No quiz or assignment of this course has such an answer.")
    if not attempt.answered:
        raise Conflict("This answer has not been handed in.")
    return activity, load(db, attempt)


def get(db: Db, caller: Caller, course_id: str, attempt_id: int) -> wire.ToMark:
    activity, work = _answer(db, caller, course_id, attempt_id)
    attempt_view = view(
        *access.studied_course(db, caller, course_id), work, caller.now, reveal=True
    )
    in_force = None
    if entry := overrides.in_force(work.log, "override"):
        beneath = overrides.underlying(work)
        replaces = None if beneath.status == "pending" else beneath.score
        in_force = wire.StandingOverride(reason=entry.note or "", replaces=replaces)
    return wire.ToMark(
        quiz=activity.title,
        attempt=attempt_view,
        version=len(work.log),
        points=activity.points_by_item[work.attempt.item_id],
        override=in_force,
    )


async def queue(
    database: Database, caller: Caller, course_id: str, section: int | None = None
) -> wire.MarkingQueue:
    """One question's answers come together."""

    def read(db: Db) -> wire.MarkingQueue:
        by_question: dict[tuple[int, int], list[int]] = {
            (activity.id, item_id): []
            for activity in activities.of_course(db, course_id, *ASSESSED)
            for item_id in activity.item_ids
        }
        for row in unmarked(db, course_id, section):
            by_question[row.activity_id, row.item_id].append(row.id)
        place, markers = _place(db, access.staff(db, caller, course_id))
        ids = [id for same in by_question.values() for id in same]
        # Each marker begins elsewhere among the first questions' answers, so that they seldom meet.
        shared = next((len(same) for same in by_question.values() if same), 0)
        start = place * max(shared, markers) // markers % max(len(ids), 1)
        first = [get(db, caller, course_id, id) for id in (ids[start:] + ids[:start])[:_LISTED]]
        return wire.MarkingQueue(waiting=len(ids), first=first)

    await grading.catch_up(database, caller, course_id)
    return await database.read(read)


def unmarked(db: Db, course_id: str, section: int | None) -> list[Row]:
    """The written answers that wait for marks, in one section or in the whole class."""
    rows = activities.unmarked(db, course_id)
    if section is None:
        return rows
    sections.name_of(db, course_id, section)
    placed = activities.sections_of(db, course_id)
    return [row for row in rows if placed[row.enrolment_id] == section]


def _place(db: Db, marker: Member) -> tuple[int, int]:
    """The marker's place among those who can mark, and their number."""
    staff = staff_ids(db, marker.course_id)
    return staff.index(marker.id), len(staff)


async def change(
    database: Database,
    caller: Caller,
    course_id: str,
    attempt_id: int,
    how: Callable[Concatenate[Db, Caller, str, int, P], Result],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Result:
    """Runs one of the changes below. Each may be made before the release or after it."""
    await grading.catch_up(database, caller, course_id)
    return await database.write(how, caller, course_id, attempt_id, *args, **kwargs)


def mark(db: Db, caller: Caller, course_id: str, attempt_id: int, given: wire.NewMarks) -> Result:
    work = _gradable(db, caller, course_id, attempt_id)
    responses, graded = with_marks(work, given.marks)
    differs = responses != json.loads(work.log[-1].responses)
    if "marked" in _causes_since(work, given.version) and differs:
        raise Conflict("This answer was marked meanwhile, and those marks were kept.")
    if differs:
        _append(db, caller, work, "marked", graded, responses=responses)
    return result(access.staffed_course(db, caller, course_id), work)


def override(db: Db, caller: Caller, course_id: str, attempt_id: int, given: Override) -> Result:
    """The score stands through later regrades and marks, until it is withdrawn."""
    work = _gradable(db, caller, course_id, attempt_id)
    old = overrides.in_force(work.log, "override")
    differs = not old or (old.score, old.note) != (given.score, given.reason)
    if "override" in _causes_since(work, given.version) and differs:
        raise Conflict("This mark was overridden meanwhile, and that override was kept.")
    if differs:
        graded = Graded(status_of(given.score), given.score, overrides.underlying(work).parts)
        _append(db, caller, work, "override", graded, note=given.reason)
    return result(access.staffed_course(db, caller, course_id), work)


def withdraw_override(
    db: Db, caller: Caller, course_id: str, attempt_id: int, version: int | None = None
) -> Result:
    _, work = _answer(db, caller, course_id, attempt_id)
    if overrides.in_force(work.log, "override"):
        if "override" in _causes_since(work, version):
            raise Conflict("This mark was overridden meanwhile, and that override was kept.")
        _append(db, caller, work, "override-withdrawn", overrides.underlying(work))
    return result(access.staffed_course(db, caller, course_id), work)


def comment(db: Db, caller: Caller, course_id: str, attempt_id: int, given: Comment) -> Result:
    _, work = _answer(db, caller, course_id, attempt_id)
    old = overrides.in_force(work.log, "comment")
    if given.text != (old.note if old else ""):
        if "comment" in _causes_since(work, given.version):
            raise Conflict("This answer got a comment meanwhile, and that comment was kept.")
        _append(db, caller, work, "comment", overrides.underlying(work), note=given.text)
    return result(access.staffed_course(db, caller, course_id), work)


def _gradable(db: Db, caller: Caller, course_id: str, attempt_id: int) -> Work:
    _, work = _answer(db, caller, course_id, attempt_id)
    if work.attempt.state == "void":
        raise Conflict("This answer was voided.")
    return work


def _causes_since(work: Work, version: int | None) -> set[Cause]:
    """What happened since the marker read the answer. Refuses if its text has changed."""
    causes = {entry.cause for entry in work.log[version:]} if version is not None else set()
    if causes.intersection(SUBMISSIONS):
        raise Conflict("The learner had more time, and changed this answer. Read it again.")
    return causes


def _append(
    db: Db,
    caller: Caller,
    work: Work,
    cause: Cause,
    graded: Graded,
    responses: Responses | None = None,
    note: str | None = None,
) -> None:
    learner = member_by_id(db, work.attempt.enrolment_id)
    text = work.log[-1].responses if responses is None else encoded(responses)
    new = grades.prepare(
        learner, work, cause, text, graded, caller.now, author_id=caller.id, note=note
    )
    work.log.append(grades.record(db, learner, new)[work.attempt.id])
