"""Numbers that staff type in a form."""

from drillbook.errors import BadInput


def number(text: str, what: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise BadInput(f"{what} must be a number, such as 7.5.") from None
