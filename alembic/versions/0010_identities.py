"""Adds outside identities, mail and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _identities()
    _outbox()
    _mailboxes()


def _identities() -> None:
    op.create_table(
        "identity",
        sa.Column("id", ID, nullable=False),
        sa.Column("issuer", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("account_id", ID, nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("used_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_identity")),
        sa.ForeignKeyConstraint(
            ["account_id"], ["account.id"], name=op.f("fk_identity_account_id"), ondelete="CASCADE"
        ),
        sa.UniqueConstraint("issuer", "subject", name=op.f("uq_identity_issuer_subject")),
    )
    op.create_index("ix_identity_account_id", "identity", ["account_id"])


def _mailboxes() -> None:
    op.create_table(
        "mailbox",
        sa.Column("account_id", ID, nullable=False),
        sa.Column("address", sa.String(), nullable=True),
        sa.Column("unsubscribe", sa.String(), nullable=False),
        sa.Column("reminder_hour", sa.Integer()),
        sa.Column("reminded_day", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("account_id", name=op.f("pk_mailbox")),
        sa.ForeignKeyConstraint(
            ["account_id"], ["account.id"], name=op.f("fk_mailbox_account_id"), ondelete="CASCADE"
        ),
        sa.UniqueConstraint("unsubscribe", name=op.f("uq_mailbox_unsubscribe")),
    )


def _outbox() -> None:
    op.create_table(
        "outbox",
        sa.Column("id", ID, nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("key", sa.String(), nullable=False),
        sa.Column("destination", sa.String(), nullable=False),
        sa.Column("payload", sa.String(), nullable=False),
        sa.Column("course_id", sa.String()),
        sa.Column("enrolment_id", ID),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.Column("error", sa.String(), nullable=False),
        sa.Column("lease", sa.String()),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double()),
        sa.Column("finished_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_outbox")),
        sa.ForeignKeyConstraint(["course_id"], ["course.id"], name=op.f("fk_outbox_course_id")),
        sa.ForeignKeyConstraint(
            ["enrolment_id"],
            ["enrolment.id"],
            name=op.f("fk_outbox_enrolment_id"),
            ondelete="SET NULL",
        ),
    )
    op.create_index("ix_outbox_state_due_at", "outbox", ["state", "due_at"])
    op.create_index("ix_outbox_kind_key", "outbox", ["kind", "key"])
    op.create_index("ix_outbox_course_id", "outbox", ["course_id"])
    op.create_index("ix_outbox_enrolment_id", "outbox", ["enrolment_id"])
    op.create_table(
        "outbox_pause",
        sa.Column("destination", sa.String(), nullable=False),
        sa.Column("until", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("destination", name=op.f("pk_outbox_pause")),
    )
