"""Adds the gradebook's categories, overrides and credit for practice."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_COLUMNS = {"text": sa.String, "whole": sa.Integer, "real": sa.Double, "flag": sa.Boolean}


def _create(
    table: str,
    key: list[str],
    columns: dict[str, str],
    indexes: tuple[list[str], ...] = (),
) -> None:
    """A column is a type of `_COLUMNS`, `id`, or the table that it refers to. `?` allows null."""
    parts: list[sa.schema.SchemaItem] = []
    for name, described in columns.items():
        kind, nullable = described.removesuffix("?"), described.endswith("?")
        plain = sa.String if kind == "course" else _COLUMNS.get(kind)
        parts.append(sa.Column(name, plain() if plain else _ID, nullable=nullable))
        if kind != "id" and kind not in _COLUMNS:
            forgets = nullable and table == "mark_change"
            parts.append(
                sa.ForeignKeyConstraint(
                    [name],
                    [f"{kind}.id"],
                    name=op.f(f"fk_{table}_{name}"),
                    ondelete=None if kind == "course" else "SET NULL" if forgets else "CASCADE",
                )
            )
    op.create_table(table, *parts, sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{table}")))
    for names in indexes:
        op.create_index(f"ix_{table}_{'_'.join(names)}", table, names)


def upgrade() -> None:
    op.add_column("answer", sa.Column("note", sa.String(), nullable=True))
    _create(
        "category",
        ["id"],
        {
            "id": "id",
            "course_id": "course",
            "name": "text",
            "weight": "real",
            "drop_lowest": "whole",
            "kinds": "text",
        },
        (["course_id"],),
    )
    _create(
        "placement",
        ["activity_id"],
        {"activity_id": "activity", "category_id": "category"},
        (["category_id"],),
    )
    _create(
        "adjustment",
        ["enrolment_id", "column"],
        {
            "enrolment_id": "enrolment",
            "column": "text",
            "activity_id": "activity?",
            "excused": "flag",
            "score": "real?",
            "comment": "text",
        },
        (["activity_id"],),
    )
    _create(
        "mark_change",
        ["id"],
        {
            "id": "id",
            "course_id": "course",
            "at": "real",
            "author_id": "account?",
            "author": "text",
            "kind": "text",
            "enrolment_id": "enrolment?",
            "attempt_id": "attempt?",
            "title": "text",
            "before": "real?",
            "after": "real?",
            "note": "text",
        },
        (["course_id", "id"], ["enrolment_id"], ["attempt_id"], ["author_id"]),
    )
    _create(
        "score_change",
        ["enrolment_id", "column"],
        {"enrolment_id": "enrolment", "column": "text", "version": "whole"},
    )
    _create(
        "practice_goal",
        ["course_id"],
        {
            "course_id": "course",
            "days": "whole",
            "questions": "whole",
            "minutes": "whole",
            "start": "text",
            "weeks": "whole",
            "breaks": "text",
            "points": "real",
        },
    )
    _create(
        "practice_tally",
        ["enrolment_id"],
        {"enrolment_id": "enrolment", "counted_to": "real", "days": "text"},
    )
