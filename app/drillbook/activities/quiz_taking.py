"""A learner's paper: starting it, saving answers, handing it in, and seeing it afterwards."""

import asyncio
import json
from collections.abc import Mapping

from drillbook.accounts import Caller, access
from drillbook.activities import quiz_answers, quiz_grading
from drillbook.activities.quiz_clock import GRACE, deadline, described, item_ids, paper_state
from drillbook.activities.quizzes import find, fresh_variant, wording
from drillbook.attempts import lifecycle
from drillbook.attempts.answering import check_parts, encoded
from drillbook.attempts.views import view
from drillbook.attempts.work import load
from drillbook.content import Variant
from drillbook.contracts import quizzes as wire
from drillbook.contracts.base import moment
from drillbook.contracts.study import Responses
from drillbook.errors import BadInput, Conflict
from drillbook.store import Database, Db, quizzes
from drillbook.store.catalogue import Entry, catalogue, source
from drillbook.store.people import Member
from drillbook.store.quizzes import Paper, Quiz
from drillbook.store.tables import quizzes as tables

_REMEMBERED = 500
"""Of the learner's latest attempts at a quiz's items, so many are not drawn again."""


def _own(db: Db, caller: Caller, course_id: str, quiz_id: int) -> tuple[Member, Quiz, Paper]:
    member = access.member(db, caller, course_id)
    return member, find(db, member, quiz_id), quizzes.paper_of(db, quiz_id, member.id)


def mine(db: Db, caller: Caller, course_id: str) -> list[wire.MyQuiz]:
    """The course's quizzes, the latest first."""
    member = access.member(db, caller, course_id)
    return [
        _standing(db, quiz, quizzes.paper_of(db, quiz.id, member.id), caller.now)
        for quiz in reversed(quizzes.of_course(db, course_id))
    ]


def _standing(db: Db, quiz: Quiz, paper: Paper, now: float) -> wire.MyQuiz:
    marks = quiz_grading.marks(db, quiz, [paper.enrolment_id]) if quiz.released else {}
    return wire.MyQuiz(
        quiz=described(quiz, now),
        state=paper_state(quiz, paper, now),
        extra_minutes=paper.extra_minutes,
        deadline=moment(deadline(quiz, paper)),
        mark=marks.get(paper.enrolment_id),
    )


def get(db: Db, caller: Caller, course_id: str, quiz_id: int) -> wire.Paper:
    member, quiz, paper = _own(db, caller, course_id, quiz_id)
    course, questions = catalogue(db, course_id, member.version), []
    for row in quizzes.questions(db, paper):
        work = load(db, row)
        shown = view(member, course, work, caller.now)
        questions.append(quiz_answers.checked(shown, work.variant, lifecycle.drafted(row)))
    return wire.Paper(**dict(_standing(db, quiz, paper, caller.now)), questions=questions)


async def start(database: Database, caller: Caller, course_id: str, quiz_id: int) -> wire.Paper:
    """Draws the learner's own variants and starts their clock. Starting twice changes nothing."""
    wanted, met = await database.read(_to_draw, caller, course_id, quiz_id)
    if wanted:
        drawn = await asyncio.to_thread(lambda: [(e, fresh_variant(t, met)) for e, t in wanted])
        await database.write(_start, caller, course_id, quiz_id, drawn)
    return await database.read(get, caller, course_id, quiz_id)


def _needs_starting(quiz: Quiz, paper: Paper, now: float) -> bool:
    state = paper_state(quiz, paper, now)
    if state == "missed":
        raise Conflict("This quiz has closed.")
    if now < quiz.opens_at:
        raise Conflict("This quiz has not opened yet.")
    return state == "not-started"


def _to_draw(
    db: Db, caller: Caller, course_id: str, quiz_id: int
) -> tuple[list[tuple[Entry, str]], set[str]]:
    member, quiz, paper = _own(db, caller, course_id, quiz_id)
    if not _needs_starting(quiz, paper, caller.now):
        return [], set()
    entries = map(catalogue(db, course_id, member.version).by_id.__getitem__, item_ids(quiz))
    met = quizzes.variants_met(db, member.id, item_ids(quiz), _REMEMBERED)
    return (
        [(entry, source(db, entry.id, entry.revision)) for entry in entries],
        {wording(Variant.load(variant)) for variant in met},
    )


def _start(
    db: Db, caller: Caller, course_id: str, quiz_id: int, drawn: list[tuple[Entry, Variant]]
) -> None:
    member, quiz, paper = _own(db, caller, course_id, quiz_id)
    if not _needs_starting(quiz, paper, caller.now):
        return
    key = {"quiz_id": quiz_id, "enrolment_id": member.id}
    db.upsert(tables.paper, **key, started_at=caller.now)
    for number, (entry, variant) in enumerate(drawn, 1):
        opened = lifecycle.open_attempt(
            *(db, member, entry, variant, caller.now, "It was set in a quiz."),
            early=True,
            held=True,
            assessed=True,
            opened_together=len(drawn),
        )
        db.insert(tables.quiz_question, **key, number=number, attempt_id=opened.id)


async def save(
    database: Database,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    answers: Mapping[int, Responses],
) -> wire.Paper:
    """What is saved when the time runs out counts, whether or not the paper is handed in."""
    await database.read(_check, caller, course_id, quiz_id, answers)
    await database.write(_save, caller, course_id, quiz_id, answers)
    return await database.read(get, caller, course_id, quiz_id)


def _check(
    db: Db, caller: Caller, course_id: str, quiz_id: int, answers: Mapping[int, Responses]
) -> None:
    paper = _writable(db, caller, course_id, quiz_id)
    variants = {row.id: row.variant for row in quizzes.questions(db, paper)}
    for id, responses in answers.items():
        if id not in variants:
            raise BadInput(f"The attempt {id} is not on your paper.")
        variant = Variant.load(variants[id])
        check_parts(variant, responses)
        quiz_answers.check_shapes(variant, responses)


def _writable(db: Db, caller: Caller, course_id: str, quiz_id: int) -> Paper:
    _, quiz, paper = _own(db, caller, course_id, quiz_id)
    state = paper_state(quiz, paper, caller.now - GRACE)
    if paper.started_at is None:
        raise Conflict("You have not started this quiz.")
    if state != "writing":
        why = "Your paper is handed in" if state == "handed-in" else "The time is up"
        raise Conflict(f"{why}, so this was not saved. What you saved before counts.")
    return paper


def _save(
    db: Db, caller: Caller, course_id: str, quiz_id: int, answers: Mapping[int, Responses]
) -> None:
    for row in quizzes.questions(db, _writable(db, caller, course_id, quiz_id)):
        if row.id in answers:
            lifecycle.store_draft(db, row, encoded(json.loads(row.draft or "{}") | answers[row.id]))


async def hand_in(database: Database, caller: Caller, course_id: str, quiz_id: int) -> wire.Paper:
    """Ends the paper with the answers that are saved. Doing it twice changes nothing."""

    def end(db: Db) -> Paper:
        _, quiz, paper = _own(db, caller, course_id, quiz_id)
        if paper.started_at is None:
            raise Conflict("You have not started this quiz.")
        return quiz_grading.end(db, quiz, paper, caller.now)

    await quiz_grading.grade(database, course_id, [await database.write(end)])
    return await database.read(get, caller, course_id, quiz_id)
