"""Revision plans: phases of questions that set a pace, and can be left and resumed."""

from collections import Counter

from pydantic import BaseModel, TypeAdapter

from drillbook.accounts import Caller, access
from drillbook.attempts import lifecycle
from drillbook.attempts.views import view
from drillbook.attempts.work import load
from drillbook.content import Rule
from drillbook.contracts import plans as wire
from drillbook.errors import NotFound
from drillbook.store import Database, Db, Row, attempts
from drillbook.store.catalogue import Catalogue, Entry, catalogue
from drillbook.store.people import Member, member_by_id
from drillbook.store.tables.attempts import attempt, sitting
from drillbook.study import asking, queue
from drillbook.study.queue import Pick

LONGEST_QUESTION = 1800
"""Seconds. Whoever took longer than this had left the desk."""
_MISSED = ("incorrect", "partial")


class _Question(BaseModel):
    item_id: int
    attempt_id: int | None = None


class _Phase(BaseModel):
    """As stored: a plan that is edited meanwhile does not change a sitting under way."""

    title: str
    text: str
    minutes: float
    rules: list[Rule]
    questions: list[_Question] | None = None
    """None until the phase begins, since what was missed before it may decide."""
    skipped: bool = False


_PHASES = TypeAdapter(list[_Phase])


def plans(db: Db, caller: Caller, course_id: str) -> list[wire.Plan]:
    member, course = access.studied_course(db, caller, course_id)
    unfinished = _unfinished(db, member)
    return [
        wire.Plan(
            id=id,
            title=plan.title,
            minutes=sum(phase.minutes for phase in plan.phases),
            phases=[phase.title for phase in plan.phases],
            sitting=unfinished.get(id),
        )
        for id, plan in course.course.plans.items()
    ]


def _unfinished(db: Db, member: Member) -> dict[str, int]:
    rows = db.find(sitting, enrolment_id=member.id)
    return {row.plan: row.id for row in rows if row.finished_at is None}


async def start(database: Database, caller: Caller, course_id: str, plan_id: str) -> wire.Sitting:
    """Begins the plan, or resumes its unfinished sitting, and opens the next question."""
    sitting_id = await database.write(_start, caller, course_id, plan_id)
    return await advance(database, caller, sitting_id)


def _start(db: Db, caller: Caller, course_id: str, plan_id: str) -> int:
    member, course = access.studied_course(db, caller, course_id)
    if unfinished := _unfinished(db, member).get(plan_id):
        return unfinished
    plan = course.course.plans.get(plan_id)
    if plan is None:
        raise NotFound(f"The course has no plan {plan_id!r}.")
    phases = [
        _Phase(title=phase.title, text=phase.text, minutes=phase.minutes, rules=list(phase.choose))
        for phase in plan.phases
    ]
    return db.insert(
        sitting, enrolment_id=member.id, plan=plan_id, started_at=caller.now, phases=_dump(phases)
    )


def _dump(phases: list[_Phase]) -> str:
    return _PHASES.dump_json(phases).decode()


def _own(db: Db, caller: Caller, sitting_id: int) -> tuple[Member, Row]:
    if row := db.get(sitting, id=sitting_id):
        member = access.membership(db, caller, member_by_id(db, row.enrolment_id).course_id)
        if member and member.id == row.enrolment_id:
            return member, db.get(sitting, id=sitting_id)  # as it stands, now under the lock
    raise NotFound("You have no such sitting.")


def _slot(sitting_id: int) -> str:
    return f"sitting:{sitting_id}"


async def advance(database: Database, caller: Caller, sitting_id: int) -> wire.Sitting:
    """Opens the next question, unless one is open or the plan is finished."""
    member, _ = await database.peek(_own, caller, sitting_id)

    def choose(db: Db, member: Member, course: Catalogue) -> Pick | None:
        row = db.find(sitting, id=sitting_id)[0]
        if row.finished_at is not None:
            return None
        phases = _PHASES.validate_json(row.phases)
        pick = _next_pick(db, member, course, phases, caller.now)
        finished_at = None if pick else caller.now
        db.update(sitting, {"id": sitting_id}, phases=_dump(phases), finished_at=finished_at)
        return pick

    def note(db: Db, opened: attempts.Attempt) -> None:
        phases = _PHASES.validate_json(db.find(sitting, id=sitting_id)[0].phases)
        waiting = (q for phase in phases if not phase.skipped for q in phase.questions or ())
        for question in waiting:
            if question.item_id == opened.item_id and question.attempt_id is None:
                question.attempt_id = opened.id
                break
        db.update(sitting, {"id": sitting_id}, phases=_dump(phases))

    await asking.ask(database, caller, member.course_id, _slot(sitting_id), choose, note)
    return await database.read(get, caller, sitting_id)


def _next_pick(
    db: Db, member: Member, course: Catalogue, phases: list[_Phase], now: float
) -> Pick | None:
    for phase in phases:
        if phase.skipped:
            continue
        if phase.questions is None:
            chosen = _choose(db, member, course, phase.rules, phases, now)
            phase.questions = [_Question(item_id=id) for id in chosen]
        phase.questions = [
            question
            for question in phase.questions
            if question.attempt_id or asking.askable(course, course.by_id[question.item_id], now)
        ]
        for question in phase.questions:
            if question.attempt_id is None:
                reason = f"It is part of your revision: {phase.title}."
                return Pick(course.by_id[question.item_id], reason, early=True)
    return None


def _choose(
    db: Db, member: Member, course: Catalogue, rules: list[Rule], phases: list[_Phase], now: float
) -> list[int]:
    """For each rule, the learner's weakest items that fit it and were not asked before."""
    asked = [q for phase in phases for q in phase.questions or () if q.attempt_id]
    missed = {q.item_id for q in asked if _status(db, q) in _MISSED}
    seen = {q.item_id for q in asked}
    chosen: list[int] = []
    for rule in rules:
        fitting = [
            entry.id
            for entry in course.live
            if (entry.id in missed if rule.missed else entry.id not in seen)
            and entry.id not in chosen
            and _fits(entry, rule)
            and asking.askable(course, entry, now)
        ]
        if rule.count is not None:
            fitting = queue.weakest(db, member, course, now, fitting)[: rule.count]
        chosen += fitting
    return chosen


def _fits(entry: Entry, rule: Rule) -> bool:
    return (
        (not rule.items or entry.name in rule.items)
        and (not rule.kinds or entry.kind in rule.kinds)
        and (not rule.topics or entry.topic in rule.topics)
        and (not rule.tags or any(tag in rule.tags for tag in entry.tags))
    )


def _status(db: Db, question: _Question) -> str | None:
    log = attempts.log(db, question.attempt_id) if question.attempt_id else []
    return log[-1].status if log else None


async def skip(database: Database, caller: Caller, sitting_id: int, phase: int) -> wire.Sitting:
    """Leaves the rest of a phase out, and goes on."""
    await database.write(_skip, caller, sitting_id, phase)
    return await advance(database, caller, sitting_id)


def _skip(db: Db, caller: Caller, sitting_id: int, index: int) -> None:
    _, row = _own(db, caller, sitting_id)
    phases = _PHASES.validate_json(row.phases)
    if not 0 <= index < len(phases):
        raise NotFound("The plan has no such phase.")
    phases[index].skipped = True
    for question in phases[index].questions or ():
        if question.attempt_id:
            lifecycle.vacate(db, row.enrolment_id, _slot(sitting_id), id=question.attempt_id)
    db.update(sitting, {"id": sitting_id}, phases=_dump(phases))


def get(db: Db, caller: Caller, sitting_id: int) -> wire.Sitting:
    member, row = _own(db, caller, sitting_id)
    course = catalogue(db, member.course_id, member.version)
    phases = _PHASES.validate_json(row.phases)
    waiting = attempts.in_slot(db, member.id, _slot(sitting_id))
    begun = [index for index, phase in enumerate(phases) if phase.questions is not None]
    plan = course.course.plans.get(row.plan)
    shown = [_phase(db, course, phase) for phase in phases]
    return wire.Sitting(
        id=row.id,
        course=member.course_id,
        plan=row.plan,
        title=plan.title if plan else row.plan,
        phases=shown,
        phase=max(begun, default=0) if row.finished_at is None else None,
        gaps=_gaps(course, shown),
        attempt=view(member, course, load(db, waiting), caller.now) if waiting else None,
    )


def _gaps(course: Catalogue, phases: list[wire.Phase]) -> list[wire.Gap]:
    graded = [q for phase in phases for q in phase.questions if q.status in ("correct", *_MISSED)]
    answered = Counter(question.topic for question in graded)
    missed = Counter(question.topic for question in graded if question.status in _MISSED)
    gaps = [
        wire.Gap(topic=id, title=topic.title, answered=answered[id], missed=missed[id])
        for id, topic in course.course.topics.items()
        if missed[id]
    ]
    return sorted(gaps, key=lambda gap: -gap.missed / gap.answered)


def _phase(db: Db, course: Catalogue, phase: _Phase) -> wire.Phase:
    questions, seconds = [], 0.0
    for question in phase.questions or ():
        entry, id = course.by_id[question.item_id], question.attempt_id
        status = _status(db, question)
        if id and status:
            taken = attempts.log(db, id)[0].at - db.find(attempt, id=id)[0].opened_at
            seconds += min(taken, LONGEST_QUESTION)
        questions.append(
            wire.Question(item=entry.name, topic=entry.topic, attempt=id, status=status)
        )
    return wire.Phase(
        title=phase.title,
        text=phase.text,
        minutes=phase.minutes,
        seconds=seconds,
        questions=questions,
    )
