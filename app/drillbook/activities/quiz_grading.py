"""Grading papers and releasing a quiz.

Both go a few papers at a time, so that others go on studying, and both can be cut off anywhere
and run again.
"""

import math

from drillbook.accounts import Caller, access
from drillbook.accounts.paging import pieces
from drillbook.activities.quiz_answers import final_grade
from drillbook.activities.quiz_clock import (
    GRACE,
    closing,
    deadline,
    described,
    item_ids,
    paper_state,
)
from drillbook.activities.quizzes import reserve, taught_quiz
from drillbook.attempts import grades, lifecycle
from drillbook.attempts.answering import encoded
from drillbook.attempts.work import load
from drillbook.contracts import quizzes as wire
from drillbook.errors import Conflict
from drillbook.store import Database, Db, attempts, classroom, quizzes
from drillbook.store.catalogue import parsed, source
from drillbook.store.people import member_by_id
from drillbook.store.quizzes import Paper, Quiz
from drillbook.store.tables import quizzes as tables

_AT_ONCE = 5


def _current(db: Db, paper: Paper) -> Paper:
    """As it is stored now. If its account was deleted meanwhile, a paper that was never begun."""
    return quizzes.paper_of(db, paper.quiz_id, paper.enrolment_id)


def _key(paper: Paper) -> dict[str, int]:
    return {"quiz_id": paper.quiz_id, "enrolment_id": paper.enrolment_id}


def marks(db: Db, quiz: Quiz, member_ids: list[int]) -> dict[int, wire.Mark]:
    return {
        id: wire.Mark(points=row.points, out_of=row.out_of, unmarked=row.unmarked)
        for id, row in quizzes.marks(db, quiz.id, member_ids).items()
    }


def end(db: Db, quiz: Quiz, paper: Paper, now: float) -> Paper:
    """From here on the paper's answers are fixed, so they can be graded outside a transaction."""
    if paper.ended_at is None:
        late = paper_state(quiz, paper, now) == "time-up"
        paper = paper._replace(ended_at=min(now, deadline(quiz, paper)), timed_out=late)
        db.update(tables.paper, _key(paper), ended_at=paper.ended_at, timed_out=late)
        for row in quizzes.questions(db, paper):
            lifecycle.submit(db, row, min(now, deadline(quiz, paper)))
    return paper


async def grade(database: Database, course_id: str, ended: list[Paper]) -> None:
    while graded := await database.read(_grade, ended):
        ended = await database.write(_log, course_id, graded)


def _grade(db: Db, papers: list[Paper]) -> dict[Paper, list[grades.NewGrade]]:
    def one(row: attempts.Attempt) -> grades.NewGrade:
        work, responses = load(db, row), lifecycle.drafted(row)
        item = parsed(source(db, row.item_id, row.revision))
        graded = final_grade(item, work.variant, responses)
        member, at = member_by_id(db, row.enrolment_id), row.submitted_at or row.opened_at
        cause: attempts.Cause = "answer" if responses else "gave-up"
        return grades.prepare(member, work, cause, encoded(responses), graded, at)

    return {
        paper: [one(row) for row in quizzes.questions(db, paper) if row.state == "submitted"]
        for paper in papers
        if not paper.graded
    }


def _log(db: Db, course_id: str, papers: dict[Paper, list[grades.NewGrade]]) -> list[Paper]:
    """Gives the papers that changed while they were graded."""
    access.lock_course(db, course_id)
    again = []
    for paper, new in papers.items():
        paper = _current(db, paper)
        if paper.graded or paper.ended_at is None:
            continue
        entries = grades.record(db, member_by_id(db, paper.enrolment_id), *new)
        for id, entry in entries.items():
            if entry.status == "pending":
                db.update(tables.quiz_question, {"attempt_id": id}, unmarked=True)
        if len(entries) == len(new):
            db.update(tables.paper, _key(paper), graded=True)
        else:
            again.append(paper)
    return again


async def collect(database: Database, caller: Caller, course_id: str) -> None:
    """Grades the papers that were not handed in, once their quiz has closed.

    Until then, someone whose own time ran out can still be given more.
    """

    def overdue(db: Db, among: list[Paper] | None) -> list[tuple[Quiz, Paper]]:
        access.instructor(db, caller, course_id)
        by_id = {quiz.id: quiz for quiz in quizzes.of_course(db, course_id)}
        papers = [_current(db, p) for p in among] if among else quizzes.ungraded(db, course_id)
        begun = [(by_id[paper.quiz_id], paper) for paper in papers if paper.started_at]
        return [
            (quiz, paper)
            for quiz, paper in begun
            if paper.ended_at or quiz.locked or caller.now >= closing(quiz, paper) + GRACE
        ]

    def end_all(db: Db, piece: list[Paper]) -> list[Paper]:
        return [end(db, quiz, paper, caller.now) for quiz, paper in overdue(db, piece)]

    for piece in pieces([paper for _, paper in await database.read(overdue, None)], _AT_ONCE):
        await grade(database, course_id, await database.write(end_all, piece))


async def release(database: Database, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    """Shows marks and solutions, and lets the results count for the schedule and the reports."""
    papers = await database.write(_lock, caller, course_id, quiz_id)
    await collect(database, caller, course_id)
    for piece in pieces(papers, _AT_ONCE):
        await database.write(_unhold, course_id, piece)
    return await database.write(_finish, caller, course_id, quiz_id)


def _lock(db: Db, caller: Caller, course_id: str, quiz_id: int) -> list[Paper]:
    quiz = taught_quiz(db, caller, course_id, quiz_id)
    papers = quizzes.papers(db, quiz_id)
    if not quiz.locked:
        _check_nobody_writes(db, quiz, papers, caller.now)
        closes_at = min(quiz.closes_at, caller.now)
        db.update(tables.quiz, {"id": quiz_id}, locked=True, closes_at=closes_at)
    return [paper for paper in papers.values() if paper.started_at and not quiz.released]


def _check_nobody_writes(db: Db, quiz: Quiz, papers: dict[int, Paper], now: float) -> None:
    if now < quiz.opens_at:
        raise Conflict("This quiz has not opened yet.")
    left = [
        (person, paper)
        for person in classroom.learners(db, quiz.course_id)
        for paper in [papers.get(person.id) or Paper(quiz.id, person.id)]
        if paper_state(quiz, paper, now) in ("not-started", "writing")
    ]
    if left and now < quiz.closes_at:
        raise Conflict("The quiz is open, and not everyone has finished. Close it first.")
    if left:
        person, paper = max(left, key=lambda pair: deadline(quiz, pair[1]))
        minutes = math.ceil((deadline(quiz, paper) - now) / 60)
        raise Conflict(
            f"{person.name} has extra time, for {minutes} min more. Wait, or take it away."
        )


def _unhold(db: Db, course_id: str, papers: list[Paper]) -> None:
    access.lock_course(db, course_id)
    for paper in papers:
        rows = quizzes.questions(db, paper)
        member = member_by_id(db, paper.enrolment_id) if rows else None
        for row in rows:
            if member and row.held:
                grades.release(db, member, load(db, row))


def _finish(db: Db, caller: Caller, course_id: str, quiz_id: int) -> wire.Quiz:
    quiz = taught_quiz(db, caller, course_id, quiz_id)
    db.update(tables.quiz, {"id": quiz_id}, released=True)
    reserve(db, course_id, item_ids(quiz))
    return described(quiz._replace(released=True), caller.now)
