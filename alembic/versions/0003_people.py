"""Gives a person a sign-in name, an email and a student number, and keeps leavers on record."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _accounts()
    _enrolments()
    _links()
    op.add_column(
        "course", sa.Column("join_open", sa.Boolean(), nullable=False, server_default=sa.true())
    )


def _add_text(table: str, *names: str) -> None:
    for name in names:
        op.add_column(table, sa.Column(name, sa.String(), nullable=False, server_default=""))


def _accounts() -> None:
    """Everyone goes on signing in with the name that they had."""
    _add_text("account", "username", "email", "student_number")
    op.add_column("account", sa.Column("deleted_at", sa.Double()))
    op.execute("UPDATE account SET username = name")
    with op.batch_alter_table("account") as account:
        account.drop_constraint("uq_account_name_key", type_="unique")
        account.alter_column("name_key", new_column_name="username_key")
    with op.batch_alter_table("account") as account:
        account.create_unique_constraint("uq_account_username_key", ["username_key"])


def _enrolments() -> None:
    _add_text("enrolment", "name", "email", "student_number", "roster_username")
    op.add_column("enrolment", sa.Column("left_at", sa.Double()))
    op.execute(
        "UPDATE enrolment SET name = (SELECT name FROM account WHERE id = enrolment.account_id)"
    )


def _links() -> None:
    """Who made a link was not stored, so those that a removed instructor may hold are ended."""
    with op.batch_alter_table("credential") as credential:
        credential.add_column(sa.Column("issued_by", ID))
        credential.create_foreign_key(
            "fk_credential_issued_by", "enrolment", ["issued_by"], ["id"], ondelete="SET NULL"
        )
        credential.create_index("ix_credential_issued_by", ["issued_by"])
    op.execute(
        "DELETE FROM credential WHERE kind = 'link' AND account_id IN ("
        " SELECT member.account_id FROM enrolment member"
        " JOIN enrolment removed ON removed.course_id = member.course_id"
        " WHERE removed.role = 'instructor' AND NOT removed.active)"
    )
    op.execute("UPDATE credential SET label = 'issuer unknown' WHERE kind = 'link'")
