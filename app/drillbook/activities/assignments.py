"""Setting an assignment, changing it, and deleting it."""

import json
from typing import Any

from drillbook.accounts import Caller, access
from drillbook.activities import drawing, questions, sittings, times, variety
from drillbook.activities.policy import assignment_state
from drillbook.contracts import assignments as wire
from drillbook.contracts.base import moment
from drillbook.errors import BadInput
from drillbook.store import Database, Db
from drillbook.store.activities import Activity
from drillbook.store.catalogue import catalogue, touch
from drillbook.store.tables import activities as tables
from drillbook.workers import in_worker


def described(assignment: Activity, now: float) -> wire.Assignment:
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
    old: Activity | None = None,
) -> dict[str, Any]:
    def choose(db: Db) -> tuple[questions.Points, list[drawing.Order]]:
        member = access.instructor(db, caller, course_id)
        course = catalogue(db, course_id, member.version)
        points = questions.chosen(course, new.items, old.item_ids if old else ())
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
    unknown = [o for o in orders if o.item_id not in varieties or varieties[o.item_id][0] != o[1]]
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
