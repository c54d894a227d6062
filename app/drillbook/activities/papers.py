"""A learner's paper: starting it, saving answers, handing it in, and seeing it afterwards."""

import json
from collections.abc import Collection, Mapping
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.activities import drawing, grading, quiz_answers, sittings
from drillbook.activities.policy import POLICIES, sitting_state, takes_answers
from drillbook.activities.quizzes import described
from drillbook.attempts import adjustments, lifecycle
from drillbook.attempts.answering import check_parts, encoded
from drillbook.attempts.views import view
from drillbook.attempts.work import Work, load
from drillbook.content import Variant
from drillbook.contracts import quizzes as wire
from drillbook.contracts.base import moment
from drillbook.contracts.study import Attempt, Responses
from drillbook.errors import BadInput, Conflict
from drillbook.store import Database, Db, activities, attempts, pools
from drillbook.store.activities import ActivityRow, SittingRow
from drillbook.store.catalogue import catalogue
from drillbook.store.people import Member
from drillbook.store.tables.activities import sitting_attempt
from drillbook.store.timetable import deadline
from drillbook.workers import in_flight, in_worker

EditTimes = Mapping[tuple[int, str], float]
"""By attempt and part: when a response was written, if that was before it was sent."""


class StoredPaper(NamedTuple):
    """A paper as it is read, without the remarks on its answers, which take longer."""

    summary: wire.MyQuiz
    questions: list[tuple[Attempt, Work]]
    points: list[float]
    deferred: bool

    async def with_remarks(self) -> wire.Paper:
        rows = [work.attempt for _, work in self.questions]
        remarks = await quiz_answers.remarks_on(rows, exam=self.summary.state == "writing")
        questions = [
            wire.PaperQuestion(attempt=attempt_view, points=points, **said._asdict())
            for (attempt_view, _), points, said in zip(
                self.questions, self.points, remarks, strict=True
            )
        ]
        return wire.Paper(**self.summary.__dict__, questions=questions)


def mine(db: Db, caller: Caller, course_id: str) -> list[wire.MyQuiz]:
    """The course's quizzes, the latest first."""
    member, course = access.studied_course(db, caller, course_id)
    found = reversed(activities.of_course(db, course_id, "quiz"))
    return [
        _summary(db, own, activities.latest_sitting(db, own.id, member.id), caller.now)
        for own in (course.timetable.for_member(q, member.id, member.section_id) for q in found)
    ]


async def listed(database: Database, caller: Caller, course_id: str) -> list[wire.MyQuiz]:
    await _catch_up(database, caller, course_id)
    return await database.read(mine, caller, course_id)


async def _catch_up(database: Database, caller: Caller, course_id: str) -> None:
    """Releases any paper of the caller's that was deferred and has ended."""
    member, course = await database.peek(access.studied_course, caller, course_id)
    if any(member.id == id for _, id in course.timetable.deferred):
        await grading.release_deferred(database, course_id, caller.now)


def _summary(db: Db, quiz: ActivityRow, sitting: SittingRow, now: float) -> wire.MyQuiz:
    marks = sittings.marks(db, quiz, [sitting.enrolment_id]) if quiz.state == "released" else {}
    return wire.MyQuiz(
        quiz=described(quiz, now),
        state=sitting_state(quiz, sitting, now),
        extra_minutes=sitting.extra_minutes,
        deadline=moment(deadline(quiz, sitting)),
        mark=marks.get(sitting.enrolment_id),
        adjusted=adjustments.for_learner(db, quiz, sitting.enrolment_id),
    )


def read(
    db: Db, caller: Caller, course_id: str, quiz_id: int, only: Collection[int] | None = None
) -> StoredPaper:
    """With all its questions, or `only` these attempts."""
    member, quiz, sitting = sittings.own(db, caller, course_id, "quiz", quiz_id)
    questions = _questions(db, member, sitting, only, caller.now)
    points_by_item = quiz.points_by_item if questions else {}
    points = [points_by_item[work.attempt.item_id] for _, work in questions]
    return StoredPaper(_summary(db, quiz, sitting, caller.now), questions, points, sitting.deferred)


def attempts_on(
    db: Db, caller: Caller, course_id: str, quiz_id: int, only: Collection[int]
) -> list[Attempt]:
    """Those of these attempts that are on the caller's paper."""
    member, _, sitting = sittings.own(db, caller, course_id, "quiz", quiz_id)
    return [attempt for attempt, _ in _questions(db, member, sitting, only, caller.now)]


def _questions(
    db: Db, member: Member, sitting: SittingRow, only: Collection[int] | None, now: float
) -> list[tuple[Attempt, Work]]:
    course = catalogue(db, member.course_id, member.version)
    # Only a graded answer has a log to show.
    works = (
        load(db, row) if row.answered else Work(row, Variant.load(row.variant), [])
        for row in activities.attempts_of(db, sitting.id, only)
    )
    return [(view(member, course, work, now), work) for work in works]


async def get(
    database: Database,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    only: Collection[int] | None = None,
) -> wire.Paper:
    paper = await database.peek(read, caller, course_id, quiz_id, only)
    if paper.deferred and paper.summary.state not in ("not-started", "writing"):
        await _catch_up(database, caller, course_id)
        paper = await database.peek(read, caller, course_id, quiz_id, only)
    return await paper.with_remarks()


async def is_ready(database: Database, caller: Caller, course_id: str, quiz_id: int) -> bool:
    """Whether every part has an answer that can be read, or it is too late to mend any."""

    def read(db: Db) -> list[attempts.AttemptRow]:
        _, quiz, sitting = sittings.own(db, caller, course_id, "quiz", quiz_id)
        writing = sitting_state(quiz, sitting, caller.now) == "writing"
        return activities.attempts_of(db, sitting.id) if writing else []

    remarks = await quiz_answers.remarks_on(await database.peek(read), exam=True)
    return all(each.ready for each in remarks)


async def start(database: Database, caller: Caller, course_id: str, quiz_id: int) -> None:
    """Deals the learner their variants, and then starts their clock. Twice is as once."""

    def store(db: Db, own: dict[tuple[int, int], str], now: float) -> tuple[bool, drawing.PoolPick]:
        """Says whether the paper is started. `own` has variants by item and revision."""
        member, quiz, latest = sittings.own(db, caller, course_id, "quiz", quiz_id)
        if not (sitting := sittings.to_start(quiz, latest, caller.now)):
            return True, drawing.PoolPick({}, [], [], {})
        entries, policy = catalogue(db, course_id, member.version).by_id, POLICIES[quiz.kind]
        choice, item_ids = drawing.choose(db, member, quiz, crowd.full), quiz.item_ids
        if choice.empty or any((id, entries[id].revision) not in own for id in choice.all_met):
            return False, choice
        sitting = sittings.start(db, sitting, now)
        for id in item_ids:
            pooled = choice.found.get(id)
            if pooled and not pooled.dealt:
                pools.mark_dealt(db, pooled.id)
            opened = lifecycle.open_attempt(
                *(db, member, entries[id], "" if pooled else own[id, entries[id].revision], now),
                "It was set in a quiz.",
                pooled.id if pooled else None,
                early=True,
                held=policy.held,
                assessed=policy.assessed,
                opened_together=len(item_ids),
            )
            sittings.add_attempt(db, sitting, opened.id)
        return True, choice

    def orders(db: Db, item_ids: list[int]) -> list[drawing.Order]:
        return drawing.orders(db, access.member(db, caller, course_id), item_ids)

    crowd = drawing.CROWDS.setdefault((database, quiz_id), drawing.Crowd())
    own: dict[tuple[int, int], str] = {}
    while True:
        async with crowd.starting:
            started, choice = await database.write(store, own, in_flight.now(caller.now))
        crowd.full |= choice.full  # only now is what the write saw certain to be stored
        if started:
            return
        if choice.empty:
            await crowd.fill(database, course_id, choice.empty)
        else:
            wanted = await database.peek(orders, choice.all_met)
            own |= await in_worker(drawing.draw_orders, wanted, exam=True)


async def save(
    database: Database,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    answers: Mapping[int, Responses],
    edited: EditTimes | None = None,
) -> bool:
    """What is saved when the time runs out counts, whether or not the paper is handed in.

    Of two responses to one part, the one written later is kept. Says whether all of these were.
    """
    return await database.write(_save, caller, course_id, quiz_id, answers, edited or {})


def _save(
    db: Db,
    caller: Caller,
    course_id: str,
    quiz_id: int,
    answers: Mapping[int, Responses],
    edited: EditTimes,
) -> bool:
    quiz, sitting = _started(db, caller, course_id, quiz_id)
    # A request that is dealt with late may have come before the one that handed the paper in.
    came_first = sitting.finished_at is not None and caller.now < sitting.finished_at
    if not takes_answers(
        quiz, sitting._replace(state="started") if came_first else sitting, caller.now
    ):
        why = "Your paper is handed in" if sitting.state == "finished" else "The time is up"
        raise Conflict(f"{why}, so this was not saved. What you saved before counts.")
    all_kept = True
    for id, responses in answers.items():
        link = db.get(sitting_attempt, attempt_id=id, sitting_id=sitting.id)
        attempt = attempts.by_id(db, id)
        if link is None or attempt is None:
            raise BadInput(f"The attempt {id} is not on your paper.")
        variant = Variant.load(attempt.variant)
        check_parts(variant, responses)
        quiz_answers.check_shapes(variant, responses)
        draft, times = json.loads(attempt.draft or "{}"), json.loads(link.edits or "{}")
        for part, response in responses.items():
            written = min(edited.get((id, part), caller.now), caller.now)
            if written >= times.get(part, written):
                draft[part], times[part] = response, written
            all_kept &= draft[part] == response
        if attempt.state != "void":
            lifecycle.store_draft(db, lifecycle.reopen(db, attempt), encoded(draft))
            db.update(sitting_attempt, {"attempt_id": id}, edits=json.dumps(times))
    if answers:
        activities.update(db, sitting, saved_at=caller.now, graded=False)
    return all_kept


def _started(
    db: Db, caller: Caller, course_id: str, quiz_id: int
) -> tuple[ActivityRow, SittingRow]:
    _, quiz, sitting = sittings.own(db, caller, course_id, "quiz", quiz_id)
    if sitting.state == "not-started":
        raise Conflict("You have not started this quiz.")
    return quiz, sitting


def hand_in(db: Db, caller: Caller, course_id: str, quiz_id: int) -> str | None:
    """Ends the paper with the answers that are saved. Once the time is up, it changes nothing.

    Gives the `receipt`.
    """
    quiz, sitting = _started(db, caller, course_id, quiz_id)
    if takes_answers(quiz, sitting, caller.now):
        sitting = sittings.finish(db, sitting, caller.now)
    return _receipt(quiz, sitting)


def receipt(db: Db, caller: Caller, course_id: str, quiz_id: int) -> str | None:
    """The quiz's title, if the paper is handed in and there are no marks to show yet."""
    return _receipt(*sittings.own(db, caller, course_id, "quiz", quiz_id)[1:])


def _receipt(quiz: ActivityRow, sitting: SittingRow) -> str | None:
    """A deferred paper is released as soon as it is looked at."""
    waits = sitting.state == "finished" and quiz.state != "released" and not sitting.deferred
    return quiz.title if waits else None
