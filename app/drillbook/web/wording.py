"""Template filters that format numbers, times and names."""

import re
from datetime import date, datetime
from zoneinfo import ZoneInfo

from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from drillbook.scheduling import day_of


def plural(count: int, noun: str, many: str = "") -> str:
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def percent(share: float | None) -> str:
    """Never rounded to all or nothing, which would say more than is so."""
    if share is None:
        return "–"
    return f"{min(max(round(100 * share), 1), 99) if 0 < share < 1 else round(100 * share)}%"


def points(count: float) -> str:
    return f"{round(count, 2):g}"


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def letter(index: int) -> str:
    """a, b, … z, aa, ab, …"""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)


def coded(message: str) -> Markup:
    """A message for a terminal, with what it has between backticks set as code."""
    pieces = re.split(r"`([^`]+)`", message)
    return Markup().join(
        Markup("<code>%s</code>") % piece if n % 2 else piece for n, piece in enumerate(pieces)
    )


def _local(context: Context, moment: datetime) -> datetime:
    return moment.astimezone(ZoneInfo(context["caller"].zone))


@pass_context
def day(context: Context, when: date) -> str:
    """A date, or the date of a moment in the reader's zone."""
    local = _local(context, when) if isinstance(when, datetime) else when
    return f"{local.day} {local:%b %Y}"


@pass_context
def day_and_time(context: Context, moment: datetime) -> str:
    """In the reader's zone, which it names."""
    local = _local(context, moment)
    zone = f"{local:%Z}"
    return f"{day(context, moment)}, {local:%H:%M} {'UTC' if zone[0] in '+-' else ''}{zone}"


@pass_context
def comes(context: Context, moment: datetime) -> str:
    """When a review falls, in the reader's own days."""
    caller = context["caller"]
    days = day_of(moment.timestamp(), caller.zone) - day_of(caller.now, caller.zone)
    if days < 0:
        return "as soon as there is time"
    if days < 2:
        return ("later today", "tomorrow")[days]
    return f"in {days} days" if days < 45 else f"on {day(context, moment)}"


FILTERS = (plural, percent, points, clock, letter, coded, day, day_and_time, comes)
