"""Adds pools of variants, which are stored once and which attempts refer to."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "pooled_variant",
        sa.Column("id", ID, nullable=False),
        sa.Column("item_id", ID, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("pool", sa.String(), nullable=False),
        sa.Column("wording", sa.String(), nullable=False),
        sa.Column("exhausted", sa.Boolean(), nullable=False),
        sa.Column("dealt", sa.Boolean(), nullable=False),
        sa.Column("variant", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_pooled_variant")),
        sa.ForeignKeyConstraint(
            ["item_id"], ["item.id"], name=op.f("fk_pooled_variant_item_id"), ondelete="CASCADE"
        ),
    )
    columns = ["item_id", "revision", "pool", "dealt", "wording", "exhausted"]
    op.create_index("ix_pooled_variant_by_pool", "pooled_variant", columns)
    op.add_column("attempt", sa.Column("pooled_id", ID))
    op.drop_index("ix_attempt_item_id", "attempt")
    op.create_index("ix_attempt_item_id_enrolment_id", "attempt", ["item_id", "enrolment_id"])
