"""An instructor's marks for the free text in quizzes."""

import json
from collections.abc import Mapping

from drillbook.accounts import Caller, access
from drillbook.activities import quiz_grading
from drillbook.activities.quiz_clock import item_ids
from drillbook.attempts.answering import encoded, entry, with_marks
from drillbook.attempts.views import Shown, load, result, view
from drillbook.contracts import quizzes as wire
from drillbook.contracts.study import Result
from drillbook.errors import Conflict, NotFound
from drillbook.store import Database, Db, attempts, quizzes
from drillbook.store.people import member_by_id
from drillbook.store.quizzes import Quiz
from drillbook.store.tables.attempts import answer
from drillbook.store.tables.quizzes import quiz_question

_LISTED = 10


def _question(db: Db, caller: Caller, course_id: str, attempt_id: int) -> tuple[Quiz, Shown]:
    teacher = access.instructor(db, caller, course_id)
    question = db.get(quiz_question, attempt_id=attempt_id)
    quiz = quizzes.by_id(db, course_id, question.quiz_id) if question else None
    attempt = attempts.by_id(db, attempt_id)
    if quiz is None or attempt is None:
        raise NotFound("No quiz of this course has such an answer.")
    shown = load(db, attempt, teacher.version)
    if not shown.log:
        raise Conflict("This paper has not been handed in.")
    return quiz, shown


def get(db: Db, caller: Caller, course_id: str, attempt_id: int) -> wire.ToMark:
    quiz, shown = _question(db, caller, course_id, attempt_id)
    return wire.ToMark(quiz=quiz.title, attempt=view(shown, reveal=True))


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
    quiz, shown = _question(db, caller, course_id, attempt_id)
    if shown.log[-1].status == "void":
        raise Conflict("This answer was voided.")
    responses, graded = with_marks(shown, marks)
    if responses != json.loads(shown.log[-1].responses):
        shown.log.append(entry(shown, "marked", encoded(responses), graded, caller.now))
        db.insert(answer, **shown.log[-1]._asdict())
        db.update(quiz_question, {"attempt_id": attempt_id}, unmarked=False)
        if not shown.attempt.held:
            writer = member_by_id(db, shown.attempt.enrolment_id)
            quiz_grading.count(db, writer, shown, len(item_ids(quiz)))
    return result(shown)
