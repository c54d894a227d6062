"""An instructor's marks for the free text in quizzes."""

import json
from collections.abc import Mapping

from drillbook.accounts import Caller, access
from drillbook.activities import quiz_grading
from drillbook.attempts import grades
from drillbook.attempts.answering import encoded, with_marks
from drillbook.attempts.views import result, view
from drillbook.attempts.work import Work, load
from drillbook.contracts import quizzes as wire
from drillbook.contracts.study import Result
from drillbook.errors import Conflict, NotFound
from drillbook.store import Database, Db, attempts, quizzes
from drillbook.store.people import member_by_id
from drillbook.store.quizzes import Quiz
from drillbook.store.tables.quizzes import quiz_question

_LISTED = 10


def _question(db: Db, caller: Caller, course_id: str, attempt_id: int) -> tuple[Quiz, Work]:
    access.instructor(db, caller, course_id)
    question = db.get(quiz_question, attempt_id=attempt_id)
    quiz = quizzes.by_id(db, course_id, question.quiz_id) if question else None
    attempt = attempts.by_id(db, attempt_id)
    if quiz is None or attempt is None:
        raise NotFound("No quiz of this course has such an answer.")
    if not attempt.answered:
        raise Conflict("This paper has not been handed in.")
    return quiz, load(db, attempt)


def get(db: Db, caller: Caller, course_id: str, attempt_id: int) -> wire.ToMark:
    quiz, work = _question(db, caller, course_id, attempt_id)
    shown = view(*access.studied_course(db, caller, course_id), work, caller.now, reveal=True)
    return wire.ToMark(quiz=quiz.title, attempt=shown)


def waiting(db: Db, course_id: str) -> int:
    return sum(quizzes.count_unmarked(db, quiz.id) for quiz in quizzes.of_course(db, course_id))


async def queue(database: Database, caller: Caller, course_id: str) -> wire.MarkingQueue:
    def read(db: Db) -> wire.MarkingQueue:
        ids: list[int] = []
        for quiz in quizzes.of_course(db, course_id):
            ids += quizzes.unmarked(db, quiz.id, _LISTED - len(ids))
        first = [get(db, caller, course_id, id) for id in ids]
        return wire.MarkingQueue(waiting=waiting(db, course_id), first=first)

    await quiz_grading.collect(database, caller, course_id)
    return await database.read(read)


def mark(
    db: Db, caller: Caller, course_id: str, attempt_id: int, marks: Mapping[str, list[bool]]
) -> Result:
    """Marks may be given before the release or after it, and changed."""
    _, work = _question(db, caller, course_id, attempt_id)
    if work.attempt.state == "void":
        raise Conflict("This answer was voided.")
    responses, graded = with_marks(work, marks)
    if responses != json.loads(work.log[-1].responses):
        writer, text = member_by_id(db, work.attempt.enrolment_id), encoded(responses)
        new = grades.prepare(writer, work, "marked", text, graded, caller.now, author_id=caller.id)
        work.log.append(grades.record(db, writer, new)[attempt_id])
        db.update(quiz_question, {"attempt_id": attempt_id}, unmarked=False)
    return result(access.taught_course(db, caller, course_id), work)
