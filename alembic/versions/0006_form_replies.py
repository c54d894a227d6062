"""Remembers what a form was answered, so that sending it twice does its work once."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "form_reply",
        sa.Column("form", sa.String(), nullable=False),
        sa.Column("sender", sa.BigInteger(), nullable=False),
        sa.Column("content", sa.String(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("reply", sa.LargeBinary(), nullable=True),
        sa.PrimaryKeyConstraint("form", name=op.f("pk_form_reply")),
    )
    op.create_index("ix_form_reply_sender_at", "form_reply", ["sender", "at"])
    op.create_index("ix_form_reply_at", "form_reply", ["at"])
