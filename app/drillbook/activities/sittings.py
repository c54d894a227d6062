"""What every kind of activity does with a sitting: finding, starting, asking and finishing."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from drillbook.accounts import Caller, access
from drillbook.activities import shut_topics
from drillbook.activities.policy import POLICIES, sitting_state
from drillbook.attempts import scoring
from drillbook.contracts.activities import Mark
from drillbook.errors import Conflict, NotFound
from drillbook.store import Db, activities, gradebook
from drillbook.store.activities import ActivityRow, Kind, SittingRow
from drillbook.store.catalogue import catalogue, current_catalogue, touch
from drillbook.store.people import Member, member_by_id, members_by_id
from drillbook.store.tables.activities import sitting_attempt


def find(db: Db, member: Member, kind: Kind, activity_id: int) -> ActivityRow:
    activity = activities.by_id(db, activity_id)
    if activity is None or (activity.course_id, activity.kind) != (member.course_id, kind):
        raise NotFound(f"The course has no such {kind}.")
    return activity


def own(
    db: Db, caller: Caller, course_id: str, kind: Kind, activity_id: int
) -> tuple[Member, ActivityRow, SittingRow]:
    """The activity has the caller's own times."""
    member = access.member(db, caller, course_id)
    activity = find(db, member, kind, activity_id)
    timetable = catalogue(db, course_id, member.version).timetable
    activity = timetable.for_member(activity, member.id, member.section_id)
    return member, activity, activities.latest_sitting(db, activity_id, member.id)


def to_start(activity: ActivityRow, latest: SittingRow, now: float) -> SittingRow | None:
    """The sitting that starting would begin, or None if the learner's latest one stands."""
    if latest.state == "finished" and POLICIES[activity.kind].repeatable:
        latest = SittingRow(0, activity.id, latest.enrolment_id)
    if now < activity.opens:
        raise Conflict(f"This {activity.kind} has not opened yet.")
    if sitting_state(activity, latest, now) == "missed":
        raise Conflict(f"This {activity.kind} has closed.")
    return latest if latest.state == "not-started" else None


def start(db: Db, sitting: SittingRow, now: float, phases: str | None = None) -> SittingRow:
    member = member_by_id(db, sitting.enrolment_id)
    course = catalogue(db, member.course_id, member.version)
    if assessed := course.timetable.activities.get(sitting.activity_id):
        shut_topics.check_start(course, assessed, now)
    return activities.update(db, sitting, state="started", started_at=now, phases=phases)


def add_attempt(db: Db, sitting: SittingRow, attempt_id: int, phase: int = 0) -> None:
    db.insert(sitting_attempt, attempt_id=attempt_id, sitting_id=sitting.id, phase=phase)


def finish(db: Db, sitting: SittingRow, now: float) -> SittingRow:
    return activities.update(db, sitting, state="finished", finished_at=now)


def defer_unstarted(db: Db, activity: ActivityRow, member_ids: list[int]) -> None:
    """Someone who missed a quiz can still sit it once the others have their marks."""
    if activity.state != "set":
        for id in member_ids:
            paper = activities.latest_sitting(db, activity.id, id)
            if paper.state == "not-started":
                activities.update(db, paper, deferred=True)


@contextmanager
def changing(
    db: Db, activity: ActivityRow, now: float, members: Collection[int] | None = None
) -> Iterator[None]:
    """Goes around a change of the times or the points, for these members or else for everyone."""

    def begun() -> scoring.Sittings:
        found = activities.sittings_of(db, activity.id, ids)
        started = [found[id] for id in ids if id in found and found[id].started_at]
        people = members_by_id(db, [sitting.enrolment_id for sitting in started])
        return [(people[sitting.enrolment_id], sitting) for sitting in started]

    ids = list(activities.sections_of(db, activity.course_id) if members is None else members)
    if activity.with_few_variants:
        scoring.note_solutions_shown(db, activity, begun(), now)
    yield
    touch(db, activity.course_id)
    gradebook.note_change(db, str(activity.id), ids)
    timetable, sittings = current_catalogue(db, activity.course_id).timetable, begun()
    changed = timetable.activities[activity.id]
    for member, sitting in sittings:
        own = timetable.for_member(changed, member.id, member.section_id)
        if sitting.graded and sitting_state(own, sitting, now) == "writing":
            activities.update(db, sitting, graded=False)  # it has no mark until it ends again
    scoring.rescore_many(db, changed, [(m, s) for m, s in sittings if s.out_of is not None])


def marks(db: Db, activity: ActivityRow, member_ids: list[int]) -> dict[int, Mark]:
    """Of those members who have a graded paper, or have answered a question of an assignment."""
    held = POLICIES[activity.kind].held
    return {
        id: Mark(points=sitting.points, out_of=sitting.out_of, unmarked=sitting.unmarked)
        for id, sitting in activities.sittings_of(db, activity.id, member_ids).items()
        if sitting.out_of is not None and (sitting.graded or not held)
    }
