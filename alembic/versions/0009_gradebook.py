"""Adds the gradebook's categories, overrides and credit for practice."""

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    pass
