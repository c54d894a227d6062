"""The staff's marks for the free text in quizzes."""

import json

from drillbook.accounts import Caller, access, sections
from drillbook.activities import grading
from drillbook.activities.policy import ASSESSED
from drillbook.attempts import grades
from drillbook.attempts.answering import encoded, with_marks
from drillbook.attempts.views import result, view
from drillbook.attempts.work import SUBMISSIONS, Work, load
from drillbook.contracts import quizzes as wire
from drillbook.contracts.study import Responses, Result
from drillbook.errors import Conflict, NotFound
from drillbook.store import Database, Db, Row, activities, attempts
from drillbook.store.activities import Activity
from drillbook.store.classroom import everyone
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables.activities import sitting_attempt

_LISTED = 10


def _answer(db: Db, caller: Caller, course_id: str, attempt_id: int) -> tuple[Activity, Work]:
    access.staff(db, caller, course_id)
    attempt, link = attempts.by_id(db, attempt_id), db.get(sitting_attempt, attempt_id=attempt_id)
    sitting = activities.sittings(db, id=link.sitting_id)[0] if link else None
    activity = activities.by_id(db, sitting.activity_id) if sitting else None
    if not (attempt and attempt.assessed and activity and activity.course_id == course_id):
        raise NotFound("No quiz of this course has such an answer.")
    if not attempt.answered:
        raise Conflict("This paper has not been handed in.")
    return activity, load(db, attempt)


def get(db: Db, caller: Caller, course_id: str, attempt_id: int) -> wire.ToMark:
    activity, work = _answer(db, caller, course_id, attempt_id)
    shown = view(*access.studied_course(db, caller, course_id), work, caller.now, reveal=True)
    return wire.ToMark(quiz=activity.title, attempt=shown, version=len(work.log))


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
    ids = {person.id for person in sections.within(db, course_id, section, everyone(db, course_id))}
    return [row for row in rows if row.enrolment_id in ids]


def _place(db: Db, marker: Member) -> tuple[int, int]:
    """The marker's place among those who can mark, and their number."""
    staff = [p.id for p in everyone(db, marker.course_id) if p.active and p.role != "learner"]
    return staff.index(marker.id), len(staff)


async def mark(
    database: Database, caller: Caller, course_id: str, attempt_id: int, given: wire.NewMarks
) -> Result:
    """Marks may be given before the release or after it, and changed."""
    await grading.catch_up(database, caller, course_id)
    return await database.write(_mark, caller, course_id, attempt_id, given)


def _mark(db: Db, caller: Caller, course_id: str, attempt_id: int, given: wire.NewMarks) -> Result:
    _, work = _answer(db, caller, course_id, attempt_id)
    if work.attempt.state == "void":
        raise Conflict("This answer was voided.")
    responses, graded = with_marks(work, given.marks)
    if given.version is not None:
        _check_unchanged(work, given.version, responses)
    if responses != json.loads(work.log[-1].responses):
        writer, text = member_by_id(db, work.attempt.enrolment_id), encoded(responses)
        new = grades.prepare(writer, work, "marked", text, graded, caller.now, author_id=caller.id)
        work.log.append(grades.record(db, writer, new)[attempt_id])
    return result(access.staffed_course(db, caller, course_id), work)


def _check_unchanged(work: Work, version: int, marked: Responses) -> None:
    """Refuses marks for text that the marker has not read, or that replace marks not seen."""
    causes = {entry.cause for entry in work.log[version:]}
    if causes.intersection(SUBMISSIONS):
        raise Conflict("The learner had more time, and changed this answer. Read it again.")
    if "marked" in causes and marked != json.loads(work.log[-1].responses):
        raise Conflict("This answer was marked meanwhile, and those marks were kept.")
