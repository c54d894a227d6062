"""Makes quizzes and revision plans two kinds of activity.

Quizzes and the sittings of plans keep their ids, which the API gives out. Papers become sittings.
"""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    revisions = _run(
        "SELECT sitting.*, course_id FROM sitting JOIN enrolment ON enrolment.id = enrolment_id"
    ).all()
    op.drop_table("sitting")
    _create_tables()
    _run("""
        INSERT INTO activity
            (id, course_id, kind, title, items, opens_at, closes_at, minutes, state)
        SELECT id, course_id, 'quiz', title, items, opens_at, closes_at, minutes,
            CASE WHEN released THEN 'released' WHEN locked THEN 'releasing' ELSE 'set' END
        FROM quiz
    """)
    _continue_numbering("activity")
    for course, plan in sorted({(old.course_id, old.plan) for old in revisions}):
        _run(
            "INSERT INTO activity (course_id, kind, name, title, items, state)"
            " VALUES (:course, 'plan', :plan, :plan, '[]', 'set')",
            course=course,
            plan=plan,
        )
    for old in revisions:
        _carry_revision(old)
    _continue_numbering("sitting")
    _carry_papers()
    for name in ("quiz_question", "paper", "quiz"):
        op.drop_table(name)


def _run(sql: str, **values: Any) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(sql), values)


def _continue_numbering(table: str) -> None:
    if op.get_bind().dialect.name == "postgresql":
        _run(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), max(id)) FROM {table}")


def _carry_revision(old: sa.Row[Any]) -> None:
    phases, asked = json.loads(old.phases), []
    for index, phase in enumerate(phases):
        questions = phase.pop("questions")
        phase["items"] = None if questions is None else [q["item_id"] for q in questions]
        asked += [(index, q["attempt_id"]) for q in questions or () if q["attempt_id"]]
    _run(
        """
        INSERT INTO sitting (id, activity_id, enrolment_id, state, extra_minutes, started_at,
            finished_at, graded, phases)
        VALUES (:id, (SELECT id FROM activity WHERE course_id = :course_id AND name = :plan),
            :enrolment_id, :state, 0, :started_at, :finished_at, false, :phases)
        """,
        **old._asdict()
        | {
            "state": "started" if old.finished_at is None else "finished",
            "phases": json.dumps(phases),
        },
    )
    for index, attempt in asked:
        _run(
            "INSERT INTO sitting_attempt (attempt_id, sitting_id, phase)"
            " SELECT id, :sitting, :phase FROM attempt WHERE id = :attempt",
            sitting=old.id,
            phase=index,
            attempt=attempt,
        )


def _carry_papers() -> None:
    """A paper that the clock ended is not finished: until the release, it can get more time."""
    _run("""
        INSERT INTO sitting (activity_id, enrolment_id, state, extra_minutes, started_at,
            saved_at, finished_at, graded)
        SELECT quiz_id, enrolment_id,
            CASE WHEN started_at IS NULL THEN 'not-started'
                WHEN ended_at IS NULL OR timed_out THEN 'started' ELSE 'finished' END,
            extra_minutes, started_at, coalesce(ended_at, started_at),
            CASE WHEN NOT timed_out THEN ended_at END, graded
        FROM paper ORDER BY quiz_id, enrolment_id
    """)
    _run("""
        INSERT INTO sitting_attempt (attempt_id, sitting_id, phase)
        SELECT attempt_id, sitting.id, 0 FROM quiz_question JOIN sitting
            ON activity_id = quiz_id AND sitting.enrolment_id = quiz_question.enrolment_id
    """)


def _reference(table: str, target: str) -> sa.Column[int]:
    name = f"{target}_id"
    key = sa.ForeignKey(f"{target}.id", name=f"fk_{table}_{name}", ondelete="CASCADE")
    return sa.Column(name, ID, key, nullable=False, autoincrement=False)


def _create_tables() -> None:
    course = sa.ForeignKey("course.id", name="fk_activity_course_id")
    op.create_table(
        "activity",
        sa.Column("id", ID, nullable=False),
        sa.Column("course_id", sa.String(), course, nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("name", sa.String()),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("items", sa.String(), nullable=False),
        sa.Column("opens_at", sa.Double()),
        sa.Column("closes_at", sa.Double()),
        sa.Column("minutes", sa.Integer()),
        sa.Column("state", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_activity"),
    )
    op.create_table(
        "sitting",
        sa.Column("id", ID, nullable=False),
        _reference("sitting", "activity"),
        _reference("sitting", "enrolment"),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("extra_minutes", sa.Integer(), nullable=False),
        sa.Column("started_at", sa.Double()),
        sa.Column("saved_at", sa.Double()),
        sa.Column("finished_at", sa.Double()),
        sa.Column("graded", sa.Boolean(), nullable=False),
        sa.Column("phases", sa.String()),
        sa.PrimaryKeyConstraint("id", name="pk_sitting"),
    )
    op.create_table(
        "sitting_attempt",
        _reference("sitting_attempt", "attempt"),
        _reference("sitting_attempt", "sitting"),
        sa.Column("phase", sa.Integer(), nullable=False),
        sa.Column("resumed_at", sa.Double()),
        sa.Column("edits", sa.String()),
        sa.PrimaryKeyConstraint("attempt_id", name="pk_sitting_attempt"),
    )
    for table, *columns in (
        ("activity", "course_id"),
        ("sitting", "activity_id", "enrolment_id"),
        ("sitting", "enrolment_id"),
        ("sitting_attempt", "sitting_id"),
    ):
        op.create_index("_".join(["ix", table, *columns]), table, columns)
