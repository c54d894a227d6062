"""Adds learning platforms, and their links to courses."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _registrations()
    _links()
    _scores()
    _never_reuse_activity_ids()


def _texts(*names: str) -> list[sa.Column]:
    return [sa.Column(name, sa.String(), nullable=False) for name in names]


def _foreign(table: str, column: str, target: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column],
        [f"{target}.id"],
        name=op.f(f"fk_{table}_{column}"),
        ondelete=None if target == "course" else "CASCADE",
    )


def _registrations() -> None:
    op.create_table(
        "platform",
        sa.Column("id", ID, nullable=False),
        *_texts("name", "issuer", "client_id", "deployments", "login_url", "token_url"),
        *_texts("keys_url", "token_audience", "other_origins"),
        sa.Column("verifies_email", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_platform")),
        sa.UniqueConstraint("issuer", "client_id", name=op.f("uq_platform_issuer_client_id")),
    )
    op.create_table(
        "registration_link",
        *_texts("digest"),
        sa.Column("verifies_email", sa.Boolean(), nullable=False),
        sa.Column("expires_at", sa.Double(), nullable=False),
        sa.Column("used", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_registration_link")),
    )
    op.create_table(
        "tool_key",
        *_texts("id", "private"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tool_key")),
    )
    op.create_table(
        "launch",
        *_texts("nonce", "state"),
        sa.Column("platform_id", ID, nullable=False),
        sa.Column("claims", sa.String()),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("nonce", name=op.f("pk_launch")),
        _foreign("launch", "platform_id", "platform"),
    )
    op.create_index("ix_launch_at", "launch", ["at"])


def _links() -> None:
    op.create_table(
        "course_link",
        *_texts("course_id"),
        sa.Column("platform_id", ID, nullable=False),
        *_texts("deployment", "context", "title", "members_url", "line_items_url", "unmatched"),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("listed_at", sa.Double()),
        sa.PrimaryKeyConstraint("course_id", name=op.f("pk_course_link")),
        _foreign("course_link", "course_id", "course"),
        _foreign("course_link", "platform_id", "platform"),
        sa.UniqueConstraint(
            "platform_id",
            "deployment",
            "context",
            name=op.f("uq_course_link_platform_id_deployment_context"),
        ),
    )
    op.create_table(
        "platform_member",
        sa.Column("enrolment_id", ID, nullable=False),
        *_texts("issuer", "subject", "role"),
        sa.Column("seen_at", sa.Double(), nullable=False),
        sa.Column("dropped_at", sa.Double()),
        sa.PrimaryKeyConstraint("enrolment_id", name=op.f("pk_platform_member")),
        _foreign("platform_member", "enrolment_id", "enrolment"),
    )
    op.create_index("ix_platform_member_issuer_subject", "platform_member", ["issuer", "subject"])


def _scores() -> None:
    op.create_table(
        "line_item",
        sa.Column("id", ID, nullable=False),
        *_texts("course_id", "column", "url"),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_line_item")),
        _foreign("line_item", "course_id", "course"),
        sa.UniqueConstraint("course_id", "url", name=op.f("uq_line_item_course_id_url")),
    )
    op.create_table(
        "sent_score",
        sa.Column("line_item_id", ID, nullable=False),
        sa.Column("enrolment_id", ID, nullable=False),
        sa.Column("score", sa.String()),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("line_item_id", "enrolment_id", name=op.f("pk_sent_score")),
        _foreign("sent_score", "line_item_id", "line_item"),
        _foreign("sent_score", "enrolment_id", "enrolment"),
    )
    op.create_index("ix_sent_score_enrolment_id", "sent_score", ["enrolment_id"])


def _never_reuse_activity_ids() -> None:
    """A platform keeps an activity's id, and SQLite would give a deleted one's to the next."""
    if op.get_bind().dialect.name == "sqlite":
        options = {"sqlite_autoincrement": True}
        with op.batch_alter_table("activity", recreate="always", table_kwargs=options):
            pass
