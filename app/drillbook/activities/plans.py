"""Revision plans: phases of questions that set a pace, and can be left and resumed."""

from collections import Counter
from collections.abc import Mapping

from pydantic import BaseModel, TypeAdapter

from drillbook.accounts import Caller, access
from drillbook.activities import gap_notes, placement, sittings
from drillbook.attempts import daily_quota, lifecycle
from drillbook.attempts.schedule import syllabus_of
from drillbook.attempts.views import view
from drillbook.attempts.work import load
from drillbook.content import Rule
from drillbook.contracts import plans as wire
from drillbook.contracts.base import moment
from drillbook.errors import NotFound
from drillbook.store import Database, Db, Row, activities, attempts
from drillbook.store.activities import ActivityRow, SittingRow
from drillbook.store.catalogue import Catalogue, Entry, catalogue
from drillbook.store.people import Member
from drillbook.store.schedule import StoredRecords
from drillbook.store.tables import activities as tables
from drillbook.study import asking, queue
from drillbook.study.queue import Pick

_LONGEST_QUESTION = 1800
"""Seconds. Whoever took longer than this had left the desk."""
_MISSED = ("incorrect", "partial")


class _Phase(BaseModel):
    """A phase as copied onto a sitting, so that editing the plan does not change one under way."""

    title: str
    text: str
    minutes: float
    rules: list[Rule]
    classify: list[str] = []
    items: list[int] | None = None
    """None until the phase begins, since what was missed before it may decide."""
    skipped: bool = False


_PHASES = TypeAdapter(list[_Phase])


def _phases(sitting: SittingRow) -> list[_Phase]:
    return _PHASES.validate_json(sitting.phases or "[]")


def _dump(phases: list[_Phase]) -> str:
    return _PHASES.dump_json(phases).decode()


def _under_way(phases: list[_Phase]) -> int:
    return max((index for index, phase in enumerate(phases) if phase.items is not None), default=0)


def _slot(sitting_id: int) -> str:
    return f"sitting:{sitting_id}"


def plans(db: Db, caller: Caller, course_id: str) -> list[wire.Plan]:
    member, course = access.studied_course(db, caller, course_id)
    names = {plan.id: plan.name for plan in activities.of_course(db, course_id, "plan")}
    own = activities.sittings(db, enrolment_id=member.id)[::-1] if names else []
    return [
        wire.Plan(
            id=id,
            title=plan.title,
            minutes=sum(phase.minutes for phase in plan.phases),
            phases=[phase.title for phase in plan.phases],
            sitting=next((s.id for s in of_plan if s.state == "started"), None),
            finished=[
                wire.FinishedSitting(id=s.id, at=moment(s.finished_at))
                for s in of_plan
                if s.finished_at
            ],
        )
        for id, plan in course.course.plans.items()
        for of_plan in [[s for s in own if names.get(s.activity_id) == id]]
    ]


async def start(database: Database, caller: Caller, course_id: str, plan_id: str) -> wire.Sitting:
    """Begins the plan, or resumes its unfinished sitting, and opens the next question."""
    sitting_id = await database.write(_start, caller, course_id, plan_id)
    return await advance(database, caller, sitting_id)


async def start_placement(
    database: Database, caller: Caller, course_id: str, topic: str
) -> wire.Sitting:
    return await start(database, caller, course_id, placement.PREFIX + topic)


def _start(db: Db, caller: Caller, course_id: str, plan_id: str) -> int:
    member, course = access.studied_course(db, caller, course_id)
    plan = course.course.plans.get(plan_id)
    if (topic := placement.topic_of(plan_id)) is not None:
        plan = placement.plan(db, member, course, topic, caller.now)
    if plan is None:
        raise NotFound(f"The course has no plan {plan_id!r}.")
    key = {"course_id": course_id, "kind": "plan", "name": plan_id}
    if not db.get(tables.activity, **key):
        db.lock(f"plans of {course_id}")  # another learner may be the first too
        if not db.get(tables.activity, **key):
            db.insert(tables.activity, **key, title=plan.title, items="[]", state="set")
    activity = ActivityRow(*db.find(tables.activity, **key)[0])
    latest = activities.latest_sitting(db, activity.id, member.id)
    if new := sittings.to_start(activity, latest, caller.now):
        phases = [
            _Phase(
                title=p.title, text=p.text, minutes=p.minutes, rules=p.choose, classify=p.classify
            )
            for p in plan.phases
        ]
        daily_quota.charge(db, caller, len(_dump(phases)))
        return sittings.start(db, new, caller.now, _dump(phases)).id
    if left_open := attempts.in_slot(db, member.id, _slot(latest.id)):
        db.update(tables.sitting_attempt, {"attempt_id": left_open.id}, resumed_at=caller.now)
    return latest.id


def _own(db: Db, caller: Caller, sitting_id: int) -> tuple[Member, ActivityRow, SittingRow]:
    for sitting in activities.sittings(db, id=sitting_id):
        activity = activities.by_id(db, sitting.activity_id)
        if activity and activity.kind == "plan":
            member = access.membership(db, caller, activity.course_id)
            if member and member.id == sitting.enrolment_id:
                # Read again, now under the lock.
                return member, activity, activities.sittings(db, id=sitting_id)[0]
    raise NotFound("You have no such sitting.")


async def advance(database: Database, caller: Caller, sitting_id: int) -> wire.Sitting:
    """Opens the next question, unless one is open or the plan is finished."""
    member, activity, _ = await database.peek(_own, caller, sitting_id)

    def choose(db: Db, member: Member, course: Catalogue) -> Pick | None:
        (sitting,) = activities.sittings(db, id=sitting_id)
        if sitting.state == "finished":
            return None
        phases, asked = _phases(sitting), activities.asked(db, sitting_id)
        check = _placement(db, activity, phases, asked)
        if check and check.passed:
            placement.skip_topic(db, member, course, check.topic)
        # A beginner is spared further advanced questions, which would all return as misses.
        pick = None
        if not (check and (check.passed or check.failed)):
            pick = _next_pick(db, member, course, phases, asked, caller.now)
        activities.update(db, sitting, phases=_dump(phases))
        if pick is None:
            sittings.finish(db, sitting, caller.now)
        elif not check:  # a placement check offers no lesson and no example
            coverage = syllabus_of(course).coverage(StoredRecords(db, member))
            pick = pick._replace(first_of=queue.first_of(course, pick.entry, coverage))
        return pick

    def note(db: Db, opened: attempts.AttemptRow) -> None:
        (sitting,) = activities.sittings(db, id=sitting_id)
        sittings.add_attempt(db, sitting, opened.id, _under_way(_phases(sitting)))

    await asking.ask(database, caller, member.course_id, _slot(sitting_id), choose, note)
    return await database.read(get, caller, sitting_id)


def _placement(
    db: Db, activity: ActivityRow, phases: list[_Phase], asked: list[Row]
) -> wire.Placement | None:
    if (topic := placement.topic_of(activity.name)) is None:
        return None
    return placement.outcome(db, topic, len(phases[0].rules[0].items), asked)


def _next_pick(
    db: Db, member: Member, course: Catalogue, phases: list[_Phase], asked: list[Row], now: float
) -> Pick | None:
    """Also chooses the items of a phase that begins, and drops those that cannot be asked."""
    for index, phase in enumerate(phases):
        if phase.skipped:
            continue
        if phase.items is None:
            phase.items = _choose(db, member, course, phase.rules, asked, now)
        opened = {row.item_id for row in asked if row.phase == index}
        phase.items = [
            id
            for id in phase.items
            if id in opened or asking.askable(member, course, course.by_id[id], now)
        ]
        for id in phase.items:
            if id not in opened:
                reason = f"It is part of your revision: {phase.title}."
                return Pick(course.by_id[id], reason, early=True)
    return None


def _choose(
    db: Db, member: Member, course: Catalogue, rules: list[Rule], asked: list[Row], now: float
) -> list[int]:
    """For each rule, the learner's weakest items that fit it and were not asked before."""
    missed = {row.item_id for row in asked if row.status in _MISSED}
    seen = {row.item_id for row in asked}
    chosen: list[int] = []
    for rule in rules:
        fitting = [
            entry.id
            for entry in course.live
            if (entry.id in missed if rule.missed else entry.id not in seen)
            and entry.id not in chosen
            and _fits(entry, rule)
            and asking.askable(member, course, entry, now)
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


async def skip(database: Database, caller: Caller, sitting_id: int, phase: int) -> wire.Sitting:
    """Leaves the rest of a phase out, and goes on."""
    await database.write(_skip, caller, sitting_id, phase)
    return await advance(database, caller, sitting_id)


def _skip(db: Db, caller: Caller, sitting_id: int, index: int) -> None:
    member, _, sitting = _own(db, caller, sitting_id)
    phases = _phases(sitting)
    if not 0 <= index < len(phases):
        raise NotFound("The plan has no such phase.")
    phases[index].skipped = True
    if index == _under_way(phases):
        lifecycle.vacate(db, member.id, _slot(sitting_id))
    activities.update(db, sitting, phases=_dump(phases))


def get(db: Db, caller: Caller, sitting_id: int) -> wire.Sitting:
    member, activity, sitting = _own(db, caller, sitting_id)
    course = catalogue(db, member.course_id, member.version)
    phases, asked = _phases(sitting), activities.asked(db, sitting_id)
    waiting = attempts.in_slot(db, member.id, _slot(sitting_id))
    plan = course.course.plans.get(activity.name or "")
    described = [
        _described(course, phase, {row.item_id: row for row in asked if row.phase == index})
        for index, phase in enumerate(phases)
    ]
    check = _placement(db, activity, phases, asked)
    reached = phases if sitting.state == "finished" else phases[: _under_way(phases) + 1]
    categories = list(dict.fromkeys(name for phase in reached for name in phase.classify))
    reviewing = not check and (categories or len(reached) == len(phases))
    missed = [row for row in asked if reviewing and row.status in _MISSED]
    return wire.Sitting(
        id=sitting.id,
        course=member.course_id,
        plan=activity.name,
        title=plan.title if plan else activity.title,
        phases=described,
        phase=None if sitting.state == "finished" else _under_way(phases),
        gaps=_gaps(course, described),
        missed=gap_notes.listed(db, course, missed),
        categories=categories,
        placement=check,
        attempt=view(member, course, load(db, waiting), caller.now) if waiting else None,
        attempt_seconds=_seconds(asked[-1], caller.now, 0) if waiting and asked else 0,
    )


def classify(
    db: Db, caller: Caller, sitting_id: int, notes: Mapping[int, wire.GapNote]
) -> wire.Sitting:
    """Keeps what the learner says of missed questions, by attempt."""
    gap_notes.save(db, caller, get(db, caller, sitting_id), notes)
    return get(db, caller, sitting_id)


def _seconds(asked: Row, until: float, if_away: float) -> float:
    """The time spent on a question, or `if_away` if the learner had left the desk."""
    seconds = max(until - (asked.resumed_at or asked.opened_at), 0)
    return float(seconds if seconds <= _LONGEST_QUESTION else if_away)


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


def _described(course: Catalogue, phase: _Phase, asked: dict[int, Row]) -> wire.Phase:
    questions, seconds = [], 0.0
    for id in phase.items or ():
        entry, row = course.by_id[id], asked.get(id)
        if row and row.status:
            seconds += _seconds(row, row.submitted_at, 60 * entry.minutes)
        questions.append(
            wire.PhaseQuestion(
                item=entry.name,
                topic=entry.topic,
                attempt=row and row.attempt_id,
                status=row and row.status,
            )
        )
    return wire.Phase(
        title=phase.title,
        text=phase.text,
        minutes=phase.minutes,
        seconds=seconds,
        questions=questions,
    )
