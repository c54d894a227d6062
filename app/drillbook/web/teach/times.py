"""Reads and writes the times in a form's fields, which are in the user's time zone."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from drillbook.errors import BadInput
from drillbook.web.routing import Posted

_YEARS = range(2000, 2200)


def as_typed(zone: str, **times: datetime | None) -> dict[str, str]:
    return {
        name: f"{when.astimezone(ZoneInfo(zone)):%Y-%m-%dT%H:%M}" if when else ""
        for name, when in times.items()
    }


def optional(
    form: Posted, name: str, label: str, zone: str, stored: datetime | None = None
) -> datetime | None:
    """A field that was left as it was gives the `stored` time, which may be more exact."""
    typed = form.get(name, "").strip()
    if not typed:
        return None
    if typed == as_typed(zone, stored=stored)["stored"]:
        return stored
    try:
        when = datetime.fromisoformat(typed).replace(tzinfo=ZoneInfo(zone))
    except ValueError:
        raise BadInput(f"Give a date and a time for the {label}.") from None
    if when.year not in _YEARS:
        raise BadInput(f"Check the year of the {label}, {when.year}.")
    if when.utcoffset() != when.replace(fold=1).utcoffset():
        skipped = when.astimezone(UTC).astimezone(when.tzinfo).time() != when.time()
        fault = "does not exist" if skipped else "comes twice"
        raise BadInput(
            f"The {label}, {when:%H:%M} on {when.day} {when:%b %Y}, {fault} in {zone}, since the "
            f"clocks go {'forward' if skipped else 'back'} then. Choose another time."
        )
    return when.astimezone(UTC)


def required(
    form: Posted, name: str, label: str, zone: str, stored: datetime | None = None
) -> datetime:
    when = optional(form, name, label, zone, stored)
    if when is None:
        raise BadInput(f"Give a date and a time for the {label}.")
    return when
