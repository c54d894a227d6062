"""Queries on activities, their sittings and their marks."""

import json
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, case, exists, func, select

from drillbook.store.attempts import ATTEMPTS, NEWEST_ANSWER, WAITING, Attempt
from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.activities import activity, drawn_paper, sitting, sitting_attempt
from drillbook.store.tables.attempts import answer, attempt
from drillbook.store.tables.people import enrolment

Kind = Literal["quiz", "plan"]


class Activity(NamedTuple):
    """A row of `activity`."""

    id: int
    course_id: str
    kind: Kind
    name: str | None
    title: str
    items: str
    opens_at: float | None
    closes_at: float | None
    minutes: int | None
    state: Literal["set", "releasing", "released"]

    @property
    def item_ids(self) -> list[int]:
        return list(json.loads(self.items))


class Sitting(NamedTuple):
    """A row of `sitting`, or, with the id 0, the one that a learner would begin with."""

    id: int
    activity_id: int
    enrolment_id: int
    state: Literal["not-started", "started", "finished"] = "not-started"
    extra_minutes: int = 0
    started_at: float | None = None
    saved_at: float | None = None
    finished_at: float | None = None
    graded: bool = False
    phases: str | None = None


_OF_ACTIVITY = sitting.c.activity_id == bindparam("activity")
_ACTIVITIES = Query(
    select(activity)
    .where(activity.c.course_id == bindparam("course"))
    .order_by(activity.c.opens_at, activity.c.id),
    Activity,
)
_UNRELEASED = Query(
    select(activity).where(activity.c.state != "released", activity.c.opens_at <= bindparam("by")),
    Activity,
)
_UNGRADED = Query(
    select(sitting).where(_OF_ACTIVITY, ~sitting.c.graded, sitting.c.state != "not-started"),
    Sitting,
)
_UNDRAWN = Query(
    select(enrolment.c.id)
    .where(enrolment.c.course_id == bindparam("course"))
    .where(enrolment.c.active, enrolment.c.role == "learner")
    .where(
        ~exists().where(
            _OF_ACTIVITY, sitting.c.enrolment_id == enrolment.c.id, sitting.c.state != "not-started"
        ),
        ~exists().where(
            drawn_paper.c.activity_id == bindparam("activity"),
            drawn_paper.c.enrolment_id == enrolment.c.id,
        ),
    )
    .limit(bindparam("limit"))
)
_ATTEMPTS = Query(
    ATTEMPTS.join(sitting_attempt, sitting_attempt.c.attempt_id == attempt.c.id)
    .where(sitting_attempt.c.sitting_id == bindparam("sitting"))
    .order_by(attempt.c.id),
    Attempt,
)
_ASKED = Query(
    select(
        sitting_attempt,
        attempt.c.item_id,
        attempt.c.opened_at,
        attempt.c.submitted_at,
        answer.c.status,
    )
    .join_from(sitting_attempt, attempt)
    .outerjoin(answer, NEWEST_ANSWER)
    .where(sitting_attempt.c.sitting_id == bindparam("sitting"))
    .order_by(attempt.c.id)
)
_MET = Query(
    select(attempt.c.item_id, attempt.c.variant)
    .where(attempt.c.enrolment_id == bindparam("member"), attempt.c.opened_at >= bindparam("since"))
    .where(attempt.c.item_id.in_(bindparam("items", expanding=True)))
    .order_by(attempt.c.id.desc())
    .limit(bindparam("limit"))
)

# The newest entry of the log is the mark, so that a regrade shows at once.
_SAT = sitting.join(sitting_attempt).join(attempt, attempt.c.id == sitting_attempt.c.attempt_id)
_GRADED = (
    select(sitting.c.enrolment_id)
    .select_from(_SAT.join(answer, NEWEST_ANSWER))
    .where(_OF_ACTIVITY, sitting.c.graded)
    .where(sitting.c.enrolment_id.in_(bindparam("members", expanding=True)))
)
_COUNTS = answer.c.status != "void"
_MARKS = Query(
    _GRADED.add_columns(
        func.sum(case((_COUNTS, answer.c.score), else_=0.0)).label("points"),
        func.count(case((_COUNTS, 1))).label("out_of"),
        func.count(case((answer.c.status == "pending", 1))).label("unmarked"),
    ).group_by(sitting.c.enrolment_id)
)
_SCORES = Query(
    _GRADED.add_columns(attempt.c.id, answer.c.status, answer.c.score).order_by(attempt.c.id)
)
_UNMARKED = Query(
    select(sitting.c.activity_id, attempt.c.item_id, attempt.c.id, attempt.c.enrolment_id)
    .select_from(_SAT.join(enrolment, enrolment.c.id == attempt.c.enrolment_id))
    .where(enrolment.c.course_id == bindparam("course"), enrolment.c.role == "learner")
    .where(WAITING, attempt.c.assessed, sitting.c.graded)
    .order_by(attempt.c.id)
)
_MEMBERS_A_QUERY = 2000


def of_course(db: Db, course_id: str, *kinds: Kind) -> list[Activity]:
    """In the order of their openings."""
    return [found for found in db.all(_ACTIVITIES, course=course_id) if found.kind in kinds]


def by_id(db: Db, activity_id: int) -> Activity | None:
    row = db.get(activity, id=activity_id)
    return Activity(*row) if row else None


def unreleased(db: Db, opening_by: float) -> list[Activity]:
    """Of every course."""
    return db.all(_UNRELEASED, by=opening_by)


def sittings(db: Db, /, **where: int) -> list[Sitting]:
    """The oldest first."""
    return [Sitting(*row) for row in db.find(sitting, **where)]


def latest_sitting(db: Db, activity_id: int, member_id: int) -> Sitting:
    found = sittings(db, activity_id=activity_id, enrolment_id=member_id)
    return found[-1] if found else Sitting(0, activity_id, member_id)


def update(db: Db, of: Sitting, **values: Any) -> Sitting:
    """Stores the sitting with these values, giving it a row if it has none."""
    changed = of._replace(**values)
    if of.id:
        db.update(sitting, {"id": of.id}, **values)
        return changed
    columns = changed._asdict()
    del columns["id"]
    return changed._replace(id=db.insert(sitting, **columns))


def ungraded(db: Db, activity_id: int) -> list[Sitting]:
    """The sittings that were started, and have answers that are not graded."""
    return db.all(_UNGRADED, activity=activity_id)


def undrawn(db: Db, of: Activity, limit: int) -> list[int]:
    """Learners who have not started, and for whom no paper is drawn."""
    return [row.id for row in db.all(_UNDRAWN, course=of.course_id, activity=of.id, limit=limit)]


def attempts_of(db: Db, sitting_id: int) -> list[Attempt]:
    """In the order in which they were opened."""
    return db.all(_ATTEMPTS, sitting=sitting_id)


def asked(db: Db, sitting_id: int) -> list[Row]:
    """Its rows of `sitting_attempt`, each with the attempt's item, times and `status`."""
    return db.all(_ASKED, sitting=sitting_id)


def variants_met(db: Db, member_id: int, items: list[int], since: float, limit: int) -> list[Row]:
    """`item_id` and `variant` of the learner's latest attempts at these items."""
    return db.all(_MET, member=member_id, items=items, since=since, limit=limit)


def marks(db: Db, activity_id: int, member_ids: list[int]) -> list[Row]:
    """`enrolment_id`, `points`, `out_of` and `unmarked`. A void question is left out."""
    return [
        row
        for start in range(0, len(member_ids), _MEMBERS_A_QUERY)
        for row in db.all(
            _MARKS, activity=activity_id, members=member_ids[start : start + _MEMBERS_A_QUERY]
        )
    ]


def scores(db: Db, activity_id: int, member_ids: list[int]) -> list[Row]:
    """`enrolment_id`, `id`, `status` and `score` of each attempt in these graded sittings."""
    return db.all(_SCORES, activity=activity_id, members=member_ids)


def unmarked(db: Db, course_id: str) -> list[Row]:
    """`activity_id`, `item_id` and `id` of learners' attempts that wait for an instructor."""
    return db.all(_UNMARKED, course=course_id)
