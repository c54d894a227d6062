"""Validates the opening, due and closing times that staff enter."""

from drillbook.errors import BadInput

CLOSING = {"quiz": "closing time", "assignment": "due date"}
"""What each kind of activity calls its closing."""


def check_order(opens: float, closes: float, closing: str) -> None:
    """`closing` is what the message calls it."""
    if closes <= opens:
        raise BadInput(f"The {closing} must come after the opening.")


def check_ahead(closes: float, now: float, closing: str) -> None:
    if closes <= now:
        raise BadInput(f"The {closing} has already passed: it is in the past.")
