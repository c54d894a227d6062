"""Gives the scheduler's records stable names and a version, and adds its log of events."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

NAMES = {
    "learner_record": {
        "Agenda": "agenda",
        "Coverage": "coverage",
        "Learner": "learner",
        "Skill": "skill",
        "OwnFirstSight": "first-sight-weights",
        "OwnReview": "review-weights",
    },
    "course_record": {
        "Ease": "ease",
        "CourseFirstSight": "first-sight-weights",
        "CourseReview": "review-weights",
    },
}

WAITING_FOR_MARKS = """
INSERT INTO schedule_event (enrolment_id, after_review, kind, item_id, at)
SELECT
    enrolment_id,
    (
        SELECT coalesce(max(review.id), 0) FROM review
        WHERE review.enrolment_id = attempt.enrolment_id AND review.at <= answer.at
    ),
    'deferral', item_id, at
FROM attempt JOIN answer ON attempt_id = attempt.id AND number = 0
WHERE substr(slot, 1, 9) = 'unmarked:'
ORDER BY 2, at
"""


def upgrade() -> None:
    _name_and_version_records()
    id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "schedule_event",
        sa.Column("id", id, nullable=False),
        sa.Column("enrolment_id", id, nullable=False),
        sa.Column("after_review", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("item_id", sa.BigInteger()),
        sa.Column("at", sa.Double()),
        sa.Column("changes", sa.String()),
        sa.PrimaryKeyConstraint("id", name="pk_schedule_event"),
        sa.ForeignKeyConstraint(
            ["enrolment_id"], ["enrolment.id"], "fk_schedule_event_enrolment_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_schedule_event_enrolment_id", "schedule_event", ["enrolment_id"])
    op.execute(WAITING_FOR_MARKS)


def _name_and_version_records() -> None:
    for table, names in NAMES.items():
        for old, new in names.items():
            # A name is the kind, a space, and a key that may be empty.
            rename = sa.text(
                f"UPDATE {table} SET name = :new || substr(name, {len(old) + 1})"
                f" WHERE substr(name, 1, {len(old) + 1}) = :old"
            )
            op.execute(rename.bindparams(old=f"{old} ", new=new))
    # Version 1 of each format is the old layout, after a byte for the version.
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    versioned = "CAST(X'01' || packed AS BLOB)" if on_sqlite else "decode('01', 'hex') || packed"
    for table in ("card", *NAMES):
        op.execute(f"UPDATE {table} SET packed = {versioned}")
