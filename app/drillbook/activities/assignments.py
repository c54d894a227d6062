"""Setting an assignment, changing it, and deleting it."""

import json
from typing import Any

from drillbook.accounts import Caller, access
from drillbook.activities import drawing, questions, shut_topics, sittings, times, variety
from drillbook.activities.policy import assignment_state
from drillbook.attempts import lifecycle, scoring
from drillbook.contracts import assignments as wire
from drillbook.contracts.base import moment
from drillbook.errors import BadInput, Conflict, some_of
from drillbook.store import Database, Db, activities, classroom
from drillbook.store.activities import ActivityRow, TryRow
from drillbook.store.catalogue import catalogue, current_catalogue, touch
from drillbook.store.tables import activities as tables
from drillbook.workers import in_worker


def described(assignment: ActivityRow, now: float) -> wire.Assignment:
    points = assignment.points_by_item
    return wire.Assignment(
        id=assignment.id,
        title=assignment.title,
        opens=moment(assignment.opens),
        due=moment(assignment.closes),
        late_until=moment(assignment.late_until) if assignment.late_until else None,
        late_credit=assignment.late_credit,
        tries=assignment.tries,
        questions=len(points),
        points=sum(points.values()),
        state=assignment_state(assignment, now),
    )


def listed(db: Db, caller: Caller, course_id: str) -> list[wire.Assignment]:
    """For staff, the latest first."""
    access.staff(db, caller, course_id)
    found = activities.of_course(db, course_id, "assignment")
    return [described(assignment, caller.now) for assignment in reversed(found)]


def get(db: Db, caller: Caller, course_id: str, assignment_id: int) -> wire.SetAssignment:
    """With the times that hold for the class as a whole."""
    member = access.staff(db, caller, course_id)
    assignment = sittings.find(db, member, "assignment", assignment_id)
    listed = questions.described(catalogue(db, course_id, member.version), assignment)
    items = [
        wire.AssignedItem(**dict(item), few_variants=id in assignment.with_few_variants)
        for id, item in zip(assignment.item_ids, listed, strict=True)
    ]
    return wire.SetAssignment(**dict(described(assignment, caller.now)), items=items)


async def create(
    database: Database, caller: Caller, course_id: str, new: wire.NewAssignment
) -> wire.SetAssignment:
    def store(db: Db) -> wire.SetAssignment:
        access.instructor(db, caller, course_id)
        id = db.insert(
            tables.activity, course_id=course_id, kind="assignment", state="set", **columns
        )
        touch(db, course_id)
        return get(db, caller, course_id, id)

    columns = await _columns(database, caller, course_id, new)
    return await database.write(store)


async def _columns(
    database: Database,
    caller: Caller,
    course_id: str,
    new: wire.NewAssignment,
    old: ActivityRow | None = None,
) -> dict[str, Any]:
    def choose(db: Db) -> tuple[questions.Points, list[drawing.Order]]:
        member = access.instructor(db, caller, course_id)
        course = catalogue(db, course_id, member.version)
        points = questions.chosen(course, new.items, old.item_ids if old else ())
        opens = new.opens.timestamp()
        checked = old.item_ids if old and old.opens == opens else ()
        shut_topics.check_opening(course, "assignment", points.keys() - checked, opens, caller.now)
        return points, drawing.orders(db, member, [*points])

    points, orders = await database.read(choose)
    opens, due = new.opens.timestamp(), new.due.timestamp()
    late_until = new.late_until.timestamp() if new.late_until else None
    times.check_order(opens, due, "due date")
    if old is None or due != old.closes:
        times.check_ahead(due, caller.now, "due date")
    if late_until is not None and late_until <= due:
        raise BadInput("The late period must end after the due date.")
    if late_until is not None and (old is None or late_until != old.late_until):
        times.check_ahead(late_until, caller.now, "end of the late period")
    varieties = old.varieties if old else {}
    unknown = [
        o
        for o in orders
        if o.item_id not in varieties or varieties[o.item_id].revision != o.revision
    ]
    for order in unknown:  # one at a time, since a worker's task has a time limit
        varieties |= await in_worker(variety.survey, [order])
    return questions.columns(points) | {
        "title": new.title,
        "opens_at": opens,
        "closes_at": due,
        "late_until": late_until,
        "late_credit": new.late_credit,
        "tries": new.tries,
        "variety": json.dumps({id: varieties[id] for id in points}),
    }


async def change(
    database: Database, caller: Caller, course_id: str, assignment_id: int, new: wire.NewAssignment
) -> wire.SetAssignment:
    """Every answer is kept, and the scores are worked out again."""

    def store(db: Db) -> wire.SetAssignment:
        old = _taught(db, caller, course_id, assignment_id)
        if columns["opens_at"] > max(caller.now, old.opens) and _learners_tries(db, old):
            raise Conflict("Someone has started this assignment, so it cannot open later.")
        kept = json.loads(columns["items"])
        _remove_questions(db, old, [id for id in old.item_ids if id not in kept])
        with sittings.changing(db, old, caller.now):
            db.update(tables.activity, {"id": assignment_id}, **columns)
        questions.log_changes(db, caller, old)
        return get(db, caller, course_id, assignment_id)

    old = await database.peek(_taught, caller, course_id, assignment_id)
    columns = await _columns(database, caller, course_id, new, old)
    return await database.write(store)


def delete(db: Db, caller: Caller, course_id: str, assignment_id: int) -> None:
    """Only while no learner's work would go with it."""
    assignment = _taught(db, caller, course_id, assignment_id)
    if _learners_tries(db, assignment):
        raise Conflict(
            "A learner has started this assignment, and their work would be lost. "
            "To leave it out of the marks, give its questions 0 points."
        )
    _remove_questions(db, assignment, assignment.item_ids)
    db.delete(tables.activity, id=assignment_id)
    touch(db, course_id)


def _taught(db: Db, caller: Caller, course_id: str, assignment_id: int) -> ActivityRow:
    return sittings.find(db, access.instructor(db, caller, course_id), "assignment", assignment_id)


def _tries(db: Db, assignment: ActivityRow, *, of_staff: bool) -> list[TryRow]:
    people = classroom.everyone(db, assignment.course_id)
    ids = [person.id for person in people if (person.role != "learner") == of_staff]
    return activities.tries(db, assignment.id, ids)


def _learners_tries(db: Db, assignment: ActivityRow) -> list[TryRow]:
    return _tries(db, assignment, of_staff=False)


def _remove_questions(db: Db, assignment: ActivityRow, item_ids: list[int]) -> None:
    """Refuses any that a learner has tried. The staff's own tries stay in their history."""
    if not item_ids:
        return
    if tried := {each.item_id for each in _learners_tries(db, assignment)}.intersection(item_ids):
        entries = current_catalogue(db, assignment.course_id).by_id
        raise Conflict(
            f"Learners have worked on {some_of(sorted(entries[id].name for id in tried))}, and "
            "that work would be lost. To leave a question out of the marks, give it 0 points."
        )
    for each in _tries(db, assignment, of_staff=True):
        if each.item_id in item_ids:
            db.delete(tables.sitting_attempt, attempt_id=each.attempt_id)
            lifecycle.leave_assignment(db, each.attempt_id)
    for sitting in activities.sittings(db, activity_id=assignment.id):
        scoring.forget_questions(db, sitting.enrolment_id, assignment.id, item_ids)
