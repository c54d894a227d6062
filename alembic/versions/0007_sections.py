"""Adds sections, a course's creator, archived courses, limits on tokens, and planned closings."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _sections()
    _courses()
    op.add_column("activity", sa.Column("planned_closes_at", sa.Double()))
    with op.batch_alter_table("credential") as credential:
        credential.add_column(sa.Column("scope", sa.String(), nullable=False, server_default="all"))
        credential.add_column(sa.Column("course_id", sa.String()))
        credential.create_foreign_key("fk_credential_course_id", "course", ["course_id"], ["id"])


def _sections() -> None:
    op.create_table(
        "section",
        sa.Column("id", ID, nullable=False),
        sa.Column("course_id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_section")),
        sa.ForeignKeyConstraint(["course_id"], ["course.id"], name=op.f("fk_section_course_id")),
        sa.UniqueConstraint("course_id", "name", name=op.f("uq_section_course_id_name")),
    )
    with op.batch_alter_table("enrolment") as enrolment:
        enrolment.add_column(sa.Column("section_id", ID))
        enrolment.create_foreign_key(
            "fk_enrolment_section_id", "section", ["section_id"], ["id"], ondelete="SET NULL"
        )


def _courses() -> None:
    """A creator was not stored, but was enrolled at the very time that the course was made."""
    with op.batch_alter_table("course") as course:
        course.add_column(sa.Column("archived_at", sa.Double()))
        course.add_column(sa.Column("creator_id", ID))
        course.create_foreign_key(
            "fk_course_creator_id", "account", ["creator_id"], ["id"], ondelete="SET NULL"
        )
    op.execute(
        "UPDATE course SET creator_id = (SELECT account_id FROM enrolment"
        " WHERE course_id = course.id AND joined_at = course.created_at"
        " AND role = 'instructor' ORDER BY id LIMIT 1)"
    )
