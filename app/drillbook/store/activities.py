"""Queries on activities, their sittings and their marks."""

import json
import math
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import bindparam, exists, select

from drillbook.store.attempts import ATTEMPTS, NEWEST_ANSWER, WAITING, AttemptRow
from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.activities import activity, sitting, sitting_attempt
from drillbook.store.tables.attempts import answer, attempt, pooled_variant
from drillbook.store.tables.people import enrolment

ResultStatus = Literal["correct", "partial", "incorrect", "pending", "void"]
Kind = Literal["quiz", "assignment", "plan"]


class VariantCount(NamedTuple):
    revision: int
    variants: int | None
    """About how many an item has, or None if a learner will hardly meet one twice."""


class ActivityRow(NamedTuple):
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
    points: str | None = None
    tries: int = 1
    late_until: float | None = None
    late_credit: float = 1.0
    variety: str = "{}"
    planned_closes_at: float | None = None

    @property
    def opens(self) -> float:
        return -math.inf if self.opens_at is None else self.opens_at

    @property
    def closes(self) -> float:
        return math.inf if self.closes_at is None else self.closes_at

    @property
    def ends(self) -> float:
        """With any late period."""
        return self.late_until or self.closes

    @property
    def points_by_item(self) -> dict[int, float]:
        """In the order of the questions."""
        ids = self.item_ids
        return dict(
            zip(ids, json.loads(self.points) if self.points else [1.0] * len(ids), strict=True)
        )

    @property
    def varieties(self) -> dict[int, VariantCount]:
        """Of an assignment's items. One that has not been surveyed is taken to have one variant."""
        known = json.loads(self.variety)
        ids = self.item_ids if self.kind == "assignment" else []
        return {id: VariantCount(*known.get(str(id), (0, 1))) for id in ids}

    @property
    def with_few_variants(self) -> list[int]:
        """The items that cannot be relied on for a fresh variant at each try."""
        return [id for id, (_, n) in self.varieties.items() if n and n < 2 * self.tries]

    @property
    def item_ids(self) -> list[int]:
        return list(json.loads(self.items))


class SittingRow(NamedTuple):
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
    points: float = 0.0
    out_of: float | None = None
    unmarked: int = 0
    deferred: bool = False


class TryRow(NamedTuple):
    """An attempt of a sitting, with the grade that stands, if it has one."""

    enrolment_id: int
    attempt_id: int
    item_id: int
    submitted_at: float | None
    late: bool | None
    status: ResultStatus | None
    score: float | None

    @property
    def counts(self) -> bool:
        return self.status not in (None, "void")


_OF_ACTIVITY = sitting.c.activity_id == bindparam("activity")
_ACTIVITIES = Query(
    select(activity)
    .where(activity.c.course_id == bindparam("course"))
    .order_by(activity.c.opens_at, activity.c.id),
    ActivityRow,
)
_UNRELEASED = Query(
    select(activity)
    .where(activity.c.kind == "quiz", activity.c.state != "released")
    .where(activity.c.opens_at <= bindparam("by")),
    ActivityRow,
)
_WITH_DEFERRED = Query(
    select(activity.c.course_id).join(sitting).where(sitting.c.deferred).distinct()
)
_UNGRADED = Query(
    select(sitting).where(_OF_ACTIVITY, ~sitting.c.graded, sitting.c.state != "not-started"),
    SittingRow,
)
_UNSTARTED = Query(
    select(enrolment.c.id, enrolment.c.section_id)
    .where(enrolment.c.course_id == bindparam("course"))
    .where(enrolment.c.active, enrolment.c.role == "learner")
    .where(
        ~exists().where(
            _OF_ACTIVITY, sitting.c.enrolment_id == enrolment.c.id, sitting.c.state != "not-started"
        ),
    )
)
_OF_SITTING = ATTEMPTS.join(sitting_attempt, sitting_attempt.c.attempt_id == attempt.c.id).where(
    sitting_attempt.c.sitting_id == bindparam("sitting")
)
_ATTEMPTS = Query(_OF_SITTING.order_by(sitting_attempt.c.attempt_id), AttemptRow)
_ONE_ATTEMPT = Query(_OF_SITTING.where(attempt.c.id == bindparam("id")), AttemptRow)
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
    select(pooled_variant.c.wording, attempt.c.variant)
    .outerjoin_from(attempt, pooled_variant, pooled_variant.c.id == attempt.c.pooled_id)
    .where(attempt.c.item_id == bindparam("item"), attempt.c.enrolment_id == bindparam("member"))
    .order_by(attempt.c.id.desc())
    .limit(bindparam("limit"))
)

# The newest entry of the log is the mark, so that a regrade shows at once.
_SAT = sitting.join(sitting_attempt).join(attempt, attempt.c.id == sitting_attempt.c.attempt_id)
_OF_MEMBERS = sitting.c.enrolment_id.in_(bindparam("ids", expanding=True))
_TRIES = Query(
    select(
        sitting.c.enrolment_id,
        attempt.c.id,
        attempt.c.item_id,
        attempt.c.submitted_at,
        sitting_attempt.c.late,
        answer.c.status,
        answer.c.score,
    )
    .select_from(_SAT.outerjoin(answer, NEWEST_ANSWER))
    .where(_OF_ACTIVITY, _OF_MEMBERS)
    .order_by(attempt.c.id),
    TryRow,
)
_SITTINGS_OF = Query(select(sitting).where(_OF_ACTIVITY, _OF_MEMBERS), SittingRow)
_SITTINGS = Query(select(sitting).where(_OF_ACTIVITY), SittingRow)
_SITTINGS_WITH = Query(
    select(sitting)
    .join(sitting_attempt)
    .where(sitting_attempt.c.attempt_id.in_(bindparam("attempts", expanding=True)))
    .distinct(),
    SittingRow,
)
_SECTIONS = Query(
    select(enrolment.c.id, enrolment.c.section_id).where(
        enrolment.c.course_id == bindparam("course")
    )
)
_UNMARKED = Query(
    select(sitting.c.activity_id, attempt.c.item_id, attempt.c.id, attempt.c.enrolment_id)
    .select_from(_SAT.join(enrolment, enrolment.c.id == attempt.c.enrolment_id))
    .where(enrolment.c.course_id == bindparam("course"), enrolment.c.role == "learner")
    .where(WAITING, attempt.c.assessed)
    .where(sitting.c.graded | attempt.c.assignment_id.is_not(None))
    .order_by(attempt.c.id)
)
_MANY_MEMBERS = 200


def of_course(db: Db, course_id: str, *kinds: Kind) -> list[ActivityRow]:
    """In the order of their openings."""
    return [found for found in db.all(_ACTIVITIES, course=course_id) if found.kind in kinds]


def by_id(db: Db, activity_id: int) -> ActivityRow | None:
    row = db.get(activity, id=activity_id)
    return ActivityRow(*row) if row else None


def unreleased(db: Db, opening_by: float) -> list[ActivityRow]:
    """The quizzes of every course."""
    return db.all(_UNRELEASED, by=opening_by)


def courses_with_deferred_papers(db: Db) -> list[str]:
    return [row.course_id for row in db.all(_WITH_DEFERRED)]


def sittings(db: Db, /, **where: int) -> list[SittingRow]:
    """The oldest first."""
    return [SittingRow(*row) for row in db.find(sitting, **where)]


def latest_sitting(db: Db, activity_id: int, member_id: int) -> SittingRow:
    found = sittings(db, activity_id=activity_id, enrolment_id=member_id)
    return found[-1] if found else SittingRow(0, activity_id, member_id)


def update(db: Db, of: SittingRow, **values: Any) -> SittingRow:
    """Stores the sitting with these values, giving it a row if it has none."""
    changed = of._replace(**values)
    if of.id:
        db.update(sitting, {"id": of.id}, **values)
        return changed
    columns = changed._asdict()
    del columns["id"]
    return changed._replace(id=db.insert(sitting, **columns))


def ungraded(db: Db, activity_id: int) -> list[SittingRow]:
    """The sittings that were started, and have answers that are not graded."""
    return db.all(_UNGRADED, activity=activity_id)


def unstarted(db: Db, of: ActivityRow) -> list[Row]:
    """The id and the section of each learner who has not started."""
    return db.all(_UNSTARTED, course=of.course_id, activity=of.id)


def attempts_of(db: Db, sitting_id: int, only: Collection[int] | None = None) -> list[AttemptRow]:
    """In the order in which they were opened: all, or those that `only` has the ids of."""
    if only is not None and len(only) <= 1:
        return [row for id in only for row in db.all(_ONE_ATTEMPT, sitting=sitting_id, id=id)]
    found = db.all(_ATTEMPTS, sitting=sitting_id)
    return found if only is None else [row for row in found if row.id in only]


def asked(db: Db, sitting_id: int) -> list[Row]:
    """Its rows of `sitting_attempt`, each with the attempt's item, times and `status`."""
    return db.all(_ASKED, sitting=sitting_id)


def variants_met(db: Db, member_id: int, item_id: int, limit: int) -> list[Row]:
    """For the learner's latest attempts at the item: a pooled `wording`, or else the `variant`."""
    return db.all(_MET, member=member_id, item=item_id, limit=limit)


def tries(db: Db, activity_id: int, member_ids: Sequence[int]) -> list[TryRow]:
    """Each member's come in the order in which they were opened."""
    found = db.among(_TRIES, member_ids, activity=activity_id)
    # SQLite gives booleans as numbers.
    return [row if row.late is None else row._replace(late=bool(row.late)) for row in found]


def tries_by_member(db: Db, activity_id: int, member_ids: Sequence[int]) -> dict[int, list[TryRow]]:
    found: dict[int, list[TryRow]] = {id: [] for id in member_ids}
    for each in tries(db, activity_id, member_ids):
        found[each.enrolment_id].append(each)
    return found


def sittings_of(db: Db, activity_id: int, member_ids: Sequence[int]) -> dict[int, SittingRow]:
    """By member. It may hold other members' too, where reading them all is quicker."""
    if len(member_ids) > _MANY_MEMBERS:
        found = db.all(_SITTINGS, activity=activity_id)
    else:
        found = db.among(_SITTINGS_OF, member_ids, activity=activity_id)
    return {row.enrolment_id: row for row in found}


def sittings_with(db: Db, attempt_ids: list[int]) -> list[SittingRow]:
    return db.all(_SITTINGS_WITH, attempts=attempt_ids)


def sections_of(db: Db, course_id: str) -> dict[int, int | None]:
    """By member."""
    return dict(db.all(_SECTIONS, course=course_id))


def unmarked(db: Db, course_id: str) -> list[Row]:
    """`activity_id`, `item_id` and `id` of learners' attempts that wait for an instructor."""
    return db.all(_UNMARKED, course=course_id)
