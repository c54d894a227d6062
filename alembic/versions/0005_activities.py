"""Makes quizzes and revision plans two kinds of activity."""

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    pass
