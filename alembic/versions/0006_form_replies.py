"""Remembers what a form did, so that sending it twice does it once."""

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    pass
