"""Puts each learner's records in one row, and lets reviews see a snapshot of the course's."""

import json
from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
LEARNERS_AT_ONCE = 200


def upgrade() -> None:
    op.add_column(
        "course", sa.Column("snapshot", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.add_column("course", sa.Column("folds", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("review", sa.Column("snapshot", sa.BigInteger()))
    op.add_column("schedule_event", sa.Column("snapshot", sa.BigInteger()))
    op.create_table(
        "contribution",
        sa.Column("id", ID, nullable=False),
        sa.Column("course_id", sa.String(), nullable=False),
        sa.Column("enrolment_id", ID, nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_contribution"),
        _of_enrolment("contribution"),
    )
    state = op.create_table(
        "learner_state",
        sa.Column("enrolment_id", ID, nullable=False),
        sa.Column("version", sa.BigInteger(), nullable=False),
        sa.Column("packed", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("enrolment_id", name="pk_learner_state"),
        _of_enrolment("learner_state"),
    )
    if op.get_bind().dialect.name == "postgresql":  # it is mostly floats, which do not compress
        op.execute("ALTER TABLE learner_state ALTER packed SET STORAGE EXTERNAL")
    _join_records(state)
    op.drop_table("learner_record")


def _of_enrolment(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_enrolment_id"
    return sa.ForeignKeyConstraint(["enrolment_id"], ["enrolment.id"], name, ondelete="CASCADE")


def _join_records(state: sa.Table) -> None:
    """A state is its version, a line of JSON with each record's length, and then the records."""
    connection = op.get_bind()
    ids = connection.scalars(sa.text("SELECT id FROM enrolment ORDER BY id")).all()
    between = sa.text(
        "SELECT enrolment_id, name, packed FROM learner_record"
        " WHERE enrolment_id BETWEEN :first AND :last ORDER BY enrolment_id, name"
    )
    for start in range(0, len(ids), LEARNERS_AT_ONCE):
        some = ids[start : start + LEARNERS_AT_ONCE]
        rows = connection.execute(between, {"first": some[0], "last": some[-1]}).all()
        for id, own in groupby(rows, key=lambda row: row.enrolment_id):
            records = {row.name: bytes(row.packed) for row in own}
            lengths = json.dumps({name: len(packed) for name, packed in records.items()})
            packed = b"\x01" + lengths.encode() + b"\n" + b"".join(records.values())
            connection.execute(state.insert().values(enrolment_id=id, version=1, packed=packed))
