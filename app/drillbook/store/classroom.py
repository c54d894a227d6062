"""Queries on a whole class. Each reads a limited number of answers, or those of one page."""

from typing import Any, NamedTuple

from sqlalchemy import BigInteger, FunctionElement, Integer, bindparam, cast, func, or_, select
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler

from drillbook.store.attempts import NEWEST_ANSWER, VARIANT
from drillbook.store.connection import Db, Query, Row
from drillbook.store.tables.activities import sitting
from drillbook.store.tables.attempts import answer, attempt, report, review
from drillbook.store.tables.courses import item
from drillbook.store.tables.people import account, enrolment, section
from drillbook.store.tables.schedule import card

SCORE_UNITS = 1_000_000


class PersonRow(NamedTuple):
    id: int
    """The enrolment's."""
    account_id: int
    name: str
    role: str
    active: bool
    has_password: bool
    joined_at: float
    reviewed_at: float | None
    saved_at: float | None
    """When they last saved an answer on a paper, which has no review until the release."""
    username: str
    email: str
    student_number: str
    roster_username: str
    left_at: float | None
    deleted: bool
    """They deleted their account, and the course keeps their assessed work."""
    section_id: int | None
    section: str | None
    """Its name."""

    @property
    def answered_at(self) -> float | None:
        return max(self.reviewed_at or 0, self.saved_at or 0) or None


_PEOPLE = (
    select(
        enrolment.c.id,
        account.c.id,
        enrolment.c.name,
        enrolment.c.role,
        enrolment.c.active,
        account.c.password_hash.is_not(None),
        enrolment.c.joined_at,
        *(
            select(func.max(at)).where(at.table.c.enrolment_id == enrolment.c.id).scalar_subquery()
            for at in (review.c.at, sitting.c.saved_at)
        ),
        account.c.username,
        enrolment.c.email,
        enrolment.c.student_number,
        enrolment.c.roster_username,
        enrolment.c.left_at,
        account.c.deleted_at.is_not(None),
        enrolment.c.section_id,
        section.c.name,
    )
    .join_from(enrolment, account)
    .outerjoin(section, section.c.id == enrolment.c.section_id)
    .where(enrolment.c.course_id == bindparam("course"))
)
_AFTER = Query(_PEOPLE.where(enrolment.c.id > bindparam("id")).order_by(enrolment.c.id), PersonRow)
_ONE = Query(_PEOPLE.where(enrolment.c.id == bindparam("id")), PersonRow)
_ACTIVE = select(enrolment.c.id, enrolment.c.section_id).where(
    enrolment.c.course_id == bindparam("course"), enrolment.c.active
)
_LEARNERS = Query(_ACTIVE.where(enrolment.c.role == "learner"))
_STAFF = Query(_ACTIVE.where(enrolment.c.role != "learner").order_by(enrolment.c.id))

_MINE = review.c.enrolment_id == bindparam("member")
_latest = (
    select(review.c.item_id, review.c.score, review.c.seconds, review.c.self_marked, review.c.shown)
    .where(_MINE)
    .order_by(review.c.at.desc())
    .limit(bindparam("limit"))
    .subquery()
)


class _Joined(FunctionElement[str]):
    """A column's values, separated by spaces. `aggregate_strings` cannot be compiled just once."""

    inherit_cache = True


@compiles(_Joined)
def _join(element: _Joined, compiler: SQLCompiler, **options: Any) -> str:
    name = "group_concat" if compiler.dialect.name == "sqlite" else "string_agg"
    return f"{name}(CAST({compiler.process(element.clauses, **options)} AS TEXT), ' ')"


# One row for a learner: the driver gives up the interpreter at each row, and while others study,
# getting it back costs more than the row. Whole numbers are written faster than floats.
_LATEST = Query(
    select(
        _Joined(_latest.c.item_id).label("items"),
        _Joined(cast(_latest.c.score * SCORE_UNITS, BigInteger)).label("scores"),
        _Joined(cast(_latest.c.seconds, BigInteger)).label("seconds"),
        _Joined(cast(_latest.c.self_marked, Integer)).label("self_marked"),
        _Joined(func.nullif(_latest.c.shown, "")).label("shown"),
    )
)
_MISCONCEPTIONS_SINCE = Query(
    select(_Joined(review.c.shown)).where(
        _MINE, review.c.at >= bindparam("since"), review.c.shown != ""
    )
)
_BY_TOPIC = Query(
    select(
        item.c.topic,
        review.c.self_marked,
        func.count().label("answers"),
        func.avg(review.c.score).label("score"),
    )
    .join_from(review, item)
    .where(_MINE)
    .group_by(item.c.topic, review.c.self_marked)
)
_section = cast(bindparam("section"), BigInteger)
_IN_SECTION = or_(_section.is_(None), enrolment.c.section_id == _section)
_OF_ITEM = Query(
    select(
        review.c.id,
        review.c.enrolment_id,
        review.c.score,
        answer.c.responses,
        answer.c.grades,
        func.coalesce(answer.c.variant, VARIANT).label("keys"),
    )
    .join_from(review, enrolment)
    .join(attempt, attempt.c.id == review.c.attempt_id)
    .join(answer, NEWEST_ANSWER)
    .where(review.c.item_id == bindparam("item"), review.c.id < bindparam("before"))
    .where(~review.c.self_marked, enrolment.c.active, enrolment.c.role == "learner", _IN_SECTION)
    .order_by(review.c.id.desc())
    .limit(bindparam("limit"))
)
_STUCK = Query(
    select(card.c.item_id, func.count())
    .where(card.c.enrolment_id.in_(bindparam("members", expanding=True)))
    .where(card.c.trouble >= bindparam("misses"))
    .group_by(card.c.item_id)
)
_OPEN_REPORTS = (item.c.course_id == bindparam("course"), ~report.c.resolved)
_REPORTED = Query(
    select(report.c.item_id, func.count())
    .join_from(report, item)
    .join(attempt, attempt.c.id == report.c.attempt_id)
    .join(enrolment, enrolment.c.id == attempt.c.enrolment_id)
    .where(*_OPEN_REPORTS, _IN_SECTION)
    .group_by(report.c.item_id)
)
_REPORTS = Query(
    select(report, enrolment.c.name)
    .join_from(report, attempt)
    .join(enrolment)
    .where(report.c.item_id == bindparam("item"), _IN_SECTION)
    .order_by(report.c.resolved, report.c.at.desc())
    .limit(bindparam("limit"))
)


def everyone(db: Db, course_id: str) -> list[PersonRow]:
    """By name, those who have left included."""
    return sorted(enrolled_after(db, course_id, 0), key=lambda person: person.name.casefold())


def enrolled_after(db: Db, course_id: str, member_id: int) -> list[PersonRow]:
    return db.all(_AFTER, course=course_id, id=member_id)


def learners(db: Db, course_id: str) -> list[PersonRow]:
    """Those whom reports are about: neither staff nor anyone who has left."""
    return [p for p in everyone(db, course_id) if p.active and p.role == "learner"]


def learner_sections(db: Db, course_id: str) -> dict[int, int | None]:
    """The section of each of `learners`, by id. It is quick enough for a write."""
    return dict(db.all(_LEARNERS, course=course_id))


def staff_ids(db: Db, course_id: str) -> list[int]:
    return [row.id for row in db.all(_STAFF, course=course_id)]


def person(db: Db, course_id: str, member_id: int) -> PersonRow | None:
    return db.one(_ONE, course=course_id, id=member_id)


def latest_answers(db: Db, member_id: int, limit: int) -> Row:
    """Columns as text, separated by spaces: `items`, `scores`, `seconds`, `self_marked`.

    `shown` holds the misconceptions of all these answers, or None.
    """
    return db.one(_LATEST, member=member_id, limit=limit)


def misconceptions_since(db: Db, member_id: int, since: float) -> list[str]:
    """The misconceptions of the learner's recent answers, once for each that showed one."""
    return str(db.scalar(_MISCONCEPTIONS_SINCE, member=member_id, since=since) or "").split()


def by_topic(db: Db, member_id: int) -> list[Row]:
    """`answers` and their mean `score`, for each `topic` and value of `self_marked`."""
    return db.all(_BY_TOPIC, member=member_id)


def answers_to(db: Db, item_id: int, section_id: int | None, before: int, limit: int) -> list[Row]:
    """The class's answers as they stand, newest first, without the self-marked."""
    return db.all(_OF_ITEM, item=item_id, section=section_id, before=before, limit=limit)


def stuck(db: Db, member_ids: list[int], misses: int) -> dict[int, int]:
    """For each item, how many of these learners have missed it so often without a good day."""
    return dict(db.all(_STUCK, members=member_ids, misses=misses))


def reported(db: Db, course_id: str, section_id: int | None) -> dict[int, int]:
    """For each item with open reports, how many."""
    return dict(db.all(_REPORTED, course=course_id, section=section_id))


def reports(db: Db, item_id: int, section_id: int | None, limit: int) -> list[Row]:
    """Each with its writer's `name`. Open ones come first, then the newest."""
    return db.all(_REPORTS, item=item_id, section=section_id, limit=limit)
