"""A learner's work on an assignment: where they stand, and opening a try.

A try is then answered as any attempt is.
"""

import json
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.activities import drawing, scores, sittings, variety
from drillbook.activities.assignments import described
from drillbook.attempts import adjustments, lifecycle, scoring
from drillbook.attempts.scoring import QuestionScore
from drillbook.attempts.views import view
from drillbook.attempts.work import Work, check_open, load
from drillbook.content import Variant
from drillbook.contracts import assignments as wire
from drillbook.contracts.activities import Mark
from drillbook.contracts.base import moment
from drillbook.contracts.study import Attempt
from drillbook.errors import NotFound
from drillbook.store import Database, Db, activities, attempts
from drillbook.store.activities import ActivityRow, VariantCount
from drillbook.store.catalogue import Catalogue, catalogue, touch
from drillbook.store.people import Member
from drillbook.store.tables import activities as tables
from drillbook.workers import in_worker


def mine(db: Db, caller: Caller, course_id: str) -> list[wire.MyAssignment]:
    """The course's assignments, the latest first."""
    member, course = access.studied_course(db, caller, course_id)
    found = activities.of_course(db, course_id, "assignment")
    return [summary(db, member, course, assignment, caller.now) for assignment in reversed(found)]


def summary(
    db: Db, member: Member, course: Catalogue, assignment: ActivityRow, now: float
) -> wire.MyAssignment:
    own = course.timetable.for_member(assignment, member.id, member.section_id)
    return _summary(db, member, course, own, scores.questions(db, own, [member.id])[member.id], now)


def _summary(
    db: Db,
    member: Member,
    course: Catalogue,
    own: ActivityRow,
    questions: list[QuestionScore],
    now: float,
) -> wire.MyAssignment:
    points, out_of, unmarked = scoring.totals(questions)
    return wire.MyAssignment(
        **dict(described(own, now)),
        extended=course.timetable.is_extended(own.id, member.id, member.section_id),
        mark=Mark(points=points, out_of=out_of, unmarked=unmarked),
        adjusted=adjustments.for_learner(db, own, member.id),
        answered=sum(question.used > 0 for question in questions),
        to_do=sum(
            bool(not q.full_marks and not q.unmarked and scoring.tries_left(member, own, q))
            for q in questions
        ),
    )


def own_assignment(db: Db, caller: Caller, course_id: str, assignment_id: int) -> wire.Sheet:
    member, own, _ = sittings.own(db, caller, course_id, "assignment", assignment_id)
    course = catalogue(db, course_id, member.version)
    questions = scores.questions(db, own, [member.id])[member.id]
    visible = questions if caller.now >= own.opens or member.is_staff else []
    return wire.Sheet(
        **dict(_summary(db, member, course, own, questions, caller.now)),
        items=[described_question(member, course, own, question) for question in visible],
    )


def described_question(
    member: Member, course: Catalogue, assignment: ActivityRow, question: QuestionScore
) -> wire.SheetQuestion:
    entry = course.by_id[question.item_id]
    return wire.SheetQuestion(
        item=entry.name,
        topic_title=course.topic_title(entry),
        points=assignment.points_by_item[entry.id],
        earned=question.points,
        few_variants=entry.id in assignment.with_few_variants,
        tries_left=scoring.tries_left(member, assignment, question),
        open=question.open and question.open.attempt_id,
        tries=described_tries(question),
    )


def described_tries(question: QuestionScore) -> list[wire.Try]:
    """Those that were answered."""
    return [
        wire.Try(
            attempt=each.attempt_id,
            answered=moment(each.submitted_at or 0),
            status=each.status,
            score=each.score or 0,
            late=bool(each.late),
            counts=each is question.best,
        )
        for each in question.tries
        if each.status
    ]


class _Wanted(NamedTuple):
    """A try that is yet to be drawn."""

    order: drawing.Order
    earlier: list[str]
    """The stored variants of the earlier tries."""
    used: int
    surveyed: bool
    """Whether the assignment knows how many variants this revision has."""


async def open_try(
    database: Database, caller: Caller, course_id: str, assignment_id: int, item: str
) -> Attempt:
    """The try that is open, or else a new one, with a variant that the learner has not met."""

    def find(db: Db) -> Attempt | _Wanted:
        member, own, _ = sittings.own(db, caller, course_id, "assignment", assignment_id)
        course = catalogue(db, course_id, member.version)
        check_open(own, caller.now)
        item_id = course.entry(item).id
        questions = scores.questions(db, own, [member.id])[member.id]
        question = next((each for each in questions if each.item_id == item_id), None)
        if question is None:
            raise NotFound("The assignment has no such question.")
        scoring.check_try_left(db, member, own, item_id)
        rows = [row for each in question.tries if (row := attempts.by_id(db, each.attempt_id))]
        if waiting := next((row for row in rows if not row.answered), None):
            return view(member, course, load(db, waiting), caller.now)
        (order,) = drawing.orders(db, member, [item_id])
        surveyed = own.varieties[item_id].revision == order.revision
        return _Wanted(order, [row.variant for row in rows], question.used, surveyed)

    def store(
        db: Db, wanted: _Wanted, variant: str, found: dict[int, VariantCount]
    ) -> Attempt | None:
        """Gives nothing if the item or the tries have changed meanwhile."""
        current = find(db)
        if isinstance(current, Attempt):
            return current
        if (current.order.revision, current.earlier) != (wanted.order.revision, wanted.earlier):
            return None
        if not current.surveyed:
            _store_varieties(db, course_id, assignment_id, found)
        member, own, sitting = sittings.own(db, caller, course_id, "assignment", assignment_id)
        course, drawn = catalogue(db, course_id, member.version), Variant.load(variant)
        if sitting.state == "not-started":
            sitting = sittings.start(db, sitting, caller.now)
        opened = lifecycle.open_attempt(
            *(db, member, course.by_id[wanted.order.item_id], variant, caller.now),
            f"It was set in an assignment. This is try {current.used + 1}.",
            early=True,
            assessed=True,
            assignment_id=own.id,
        )
        sittings.add_attempt(db, sitting, opened.id)
        return view(member, course, Work(opened, drawn, []), caller.now)

    while isinstance(wanted := await database.peek(find), _Wanted):
        found = {} if wanted.surveyed else await in_worker(variety.survey, [wanted.order])
        variant = await in_worker(drawing.draw_try, wanted.order, wanted.earlier, exam=True)
        if opened := await database.write(store, wanted, variant, found):
            return opened
    return wanted


def _store_varieties(db: Db, course_id: str, id: int, found: dict[int, VariantCount]) -> None:
    db.lock(f"variety {id}")
    if assignment := activities.by_id(db, id):
        db.update(tables.activity, {"id": id}, variety=json.dumps(assignment.varieties | found))
        touch(db, course_id)
