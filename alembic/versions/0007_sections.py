"""Adds sections, assistants, limits on tokens, and archived courses."""

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    pass
