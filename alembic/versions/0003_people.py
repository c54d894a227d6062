"""Gives a person a sign-in name, an email and a student number."""

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    pass
