"""Adds lessons, worked examples, what an item builds on, known topics and notes on gaps."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("item", sa.Column("builds_on", sa.String(), nullable=False, server_default="[]"))
    op.add_column("item", sa.Column("lesson", sa.String()))
    op.add_column("attempt", sa.Column("first_of", sa.String()))
    for table in ("attempt", "review"):
        column = sa.Column("saw_example", sa.Boolean(), nullable=False, server_default=sa.false())
        op.add_column(table, column)
    _lessons()
    op.create_table(
        "worked_example",
        sa.Column("attempt_id", ID, nullable=False),
        sa.Column("variant", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("attempt_id", name=op.f("pk_worked_example")),
        _goes_with("worked_example", "attempt"),
    )
    op.create_table(
        "known_topic",
        sa.Column("enrolment_id", ID, nullable=False),
        sa.Column("topic", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("enrolment_id", "topic", name=op.f("pk_known_topic")),
        _goes_with("known_topic", "enrolment"),
    )
    op.create_table(
        "gap_note",
        sa.Column("attempt_id", ID, nullable=False),
        sa.Column("category", sa.String(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("attempt_id", name=op.f("pk_gap_note")),
        _goes_with("gap_note", "attempt"),
    )


def _goes_with(table: str, owner: str) -> sa.ForeignKeyConstraint:
    name = op.f(f"fk_{table}_{owner}_id")
    return sa.ForeignKeyConstraint([f"{owner}_id"], [f"{owner}.id"], name=name, ondelete="CASCADE")


def _lessons() -> None:
    op.create_table(
        "lesson",
        sa.Column("id", ID, nullable=False),
        sa.Column("course_id", sa.String(), nullable=False),
        sa.Column("topic", sa.String(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("rival", sa.Integer()),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("file", sa.String()),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("minutes", sa.Integer(), nullable=False),
        sa.Column("headings", sa.String(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_lesson")),
        sa.ForeignKeyConstraint(["course_id"], ["course.id"], name=op.f("fk_lesson_course_id")),
        sa.UniqueConstraint("course_id", "topic", name=op.f("uq_lesson_course_id_topic")),
    )
    op.create_table(
        "lesson_revision",
        sa.Column("lesson_id", ID, nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("source", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("author_id", ID),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("lesson_id", "number", name=op.f("pk_lesson_revision")),
        _goes_with("lesson_revision", "lesson"),
        sa.ForeignKeyConstraint(
            ["author_id"],
            ["account.id"],
            name=op.f("fk_lesson_revision_author_id"),
            ondelete="SET NULL",
        ),
    )
