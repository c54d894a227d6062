"""Adds assignments, points, extensions and accommodations."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _add_columns()
    _create_table("section_dates", ["activity", "section"], "opens_at", "closes_at", "extended_to")
    _create_table("extension", ["activity", "enrolment"], required="closes_at")
    _create_table("accommodation", ["enrolment"], required="time_factor")
    op.create_index("ix_section_dates_section_id", "section_dates", ["section_id"])
    op.create_index("ix_extension_enrolment_id", "extension", ["enrolment_id"])
    op.create_index("ix_sitting_deferred", "sitting", ["deferred"])
    _add_up_marks()
    op.drop_column("item", "reserved_from")  # it now follows from the activities


def _add_columns() -> None:
    for table, column in (
        ("activity", sa.Column("points", sa.String())),
        ("activity", sa.Column("tries", sa.Integer(), nullable=False, server_default="1")),
        ("activity", sa.Column("late_until", sa.Double())),
        ("activity", sa.Column("late_credit", sa.Double(), nullable=False, server_default="1")),
        ("activity", sa.Column("variety", sa.String(), nullable=False, server_default="{}")),
        ("sitting", sa.Column("points", sa.Double(), nullable=False, server_default="0")),
        ("sitting", sa.Column("out_of", sa.Double())),
        ("sitting", sa.Column("unmarked", sa.Integer(), nullable=False, server_default="0")),
        ("sitting", sa.Column("deferred", sa.Boolean(), nullable=False, server_default=sa.false())),
        ("sitting_attempt", sa.Column("late", sa.Boolean())),
        ("attempt", sa.Column("assignment_id", ID)),
        ("enrolment", sa.Column("tries_over", sa.String(), nullable=False, server_default="")),
    ):
        op.add_column(table, column)


def _create_table(name: str, targets: list[str], *times: str, required: str = "") -> None:
    keys = [f"{target}_id" for target in targets]
    op.create_table(
        name,
        *(sa.Column(key, ID, nullable=False, autoincrement=False) for key in keys),
        *(sa.Column(time, sa.Double()) for time in times),
        *([sa.Column(required, sa.Double(), nullable=False)] if required else []),
        sa.PrimaryKeyConstraint(*keys, name=f"pk_{name}"),
        *(
            sa.ForeignKeyConstraint(
                [key], [f"{target}.id"], name=f"fk_{name}_{key}", ondelete="CASCADE"
            )
            for key, target in zip(keys, targets, strict=True)
        ),
    )


def _add_up_marks() -> None:
    """Until now, each question of a quiz was worth one point."""
    counted = """
        FROM sitting_attempt JOIN answer ON answer.attempt_id = sitting_attempt.attempt_id
        WHERE sitting_id = sitting.id AND status != 'void' AND number =
            (SELECT max(number) FROM answer AS later WHERE later.attempt_id = answer.attempt_id)
    """
    op.execute(f"""
        UPDATE sitting SET points = (SELECT coalesce(sum(score), 0) {counted}),
            out_of = (SELECT count(*) {counted}),
            unmarked = (SELECT count(*) {counted} AND status = 'pending')
        WHERE graded
    """)
