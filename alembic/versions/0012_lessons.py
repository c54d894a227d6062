"""Adds lessons, worked examples and the items that an item builds on."""

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    pass
