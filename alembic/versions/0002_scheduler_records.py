"""Gives the scheduler's records stable names and a version."""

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


def upgrade() -> None:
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
