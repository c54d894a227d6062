"""Gives an attempt an explicit state, and an entry of its log an author."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

# Each new column of `attempt`, with the value that it starts with.
ADDED = [
    ("state", sa.String(), "open"),
    ("version", sa.Integer(), "0"),
    ("assessed", sa.Boolean(), sa.false()),
    ("opened_together", sa.Integer(), "1"),
    ("draft_version", sa.Integer(), "0"),
]

ANSWERED = """
UPDATE attempt SET
    slot = NULL,
    submitted_at = (SELECT at FROM answer WHERE attempt_id = attempt.id AND number = 0),
    state = (
        SELECT CASE status WHEN 'pending' THEN 'waiting' WHEN 'void' THEN 'void' ELSE 'graded' END
        FROM answer WHERE attempt_id = attempt.id ORDER BY number DESC LIMIT 1
    )
WHERE id IN (SELECT attempt_id FROM answer)
"""
IN_QUIZZES = """
UPDATE attempt SET
    assessed = TRUE,
    opened_together = (
        SELECT count(*) FROM quiz_question AS own JOIN quiz_question AS other
            ON other.quiz_id = own.quiz_id AND other.enrolment_id = own.enrolment_id
        WHERE own.attempt_id = attempt.id
    )
WHERE id IN (SELECT attempt_id FROM quiz_question)
"""
PAPER_ENDED_AT = """(
    SELECT ended_at FROM paper JOIN quiz_question USING (quiz_id, enrolment_id)
    WHERE attempt_id = attempt.id
)"""
SUBMITTED = f"""
UPDATE attempt SET state = 'submitted', submitted_at = {PAPER_ENDED_AT}
WHERE assessed AND state = 'open' AND {PAPER_ENDED_AT} IS NOT NULL
"""
# A held attempt can be reopened and get other keys, so its log must name those that graded it.
GRADED_BY = """
UPDATE answer SET revision = (SELECT revision FROM attempt WHERE id = answer.attempt_id)
WHERE revision IS NULL AND attempt_id IN (SELECT id FROM attempt WHERE held)
"""


def upgrade() -> None:
    op.drop_index("ix_attempt_enrolment_id", "attempt")
    op.drop_index("ix_attempt_enrolment_id_slot", "attempt")
    # SQLite reads a row from its start, so there the new columns go before the long ones.
    sqlite = op.get_bind().dialect.name == "sqlite"
    before = "draft" if sqlite else None
    with op.batch_alter_table("attempt", recreate="always" if sqlite else "never") as batch:
        batch.add_column(sa.Column("submitted_at", sa.Double()), insert_before=before)
        for name, type, start in ADDED:
            column = sa.Column(name, type, nullable=False, server_default=start)
            batch.add_column(column, insert_before=before)
    for statement in (ANSWERED, IN_QUIZZES, SUBMITTED, GRADED_BY):
        op.execute(statement)
    op.create_index(
        "ix_attempt_enrolment_id_submitted_at", "attempt", ["enrolment_id", "submitted_at"]
    )
    index_where(
        "slot IS NOT NULL", "ix_attempt_enrolment_id_slot", "attempt", "enrolment_id", "slot"
    )
    index_where("state = 'waiting'", "ix_attempt_waiting", "attempt", "enrolment_id")

    with op.batch_alter_table("answer", table_kwargs={"sqlite_with_rowid": False}) as batch:
        batch.add_column(sa.Column("author_id", ID))
        batch.create_foreign_key(
            "fk_answer_author_id", "account", ["author_id"], ["id"], ondelete="SET NULL"
        )
    index_where("author_id IS NOT NULL", "ix_answer_author_id", "answer", "author_id")


def index_where(condition: str, name: str, table: str, *columns: str) -> None:
    where = sa.text(condition)
    unique = "slot" in columns
    op.create_index(name, table, columns, unique=unique, sqlite_where=where, postgresql_where=where)
