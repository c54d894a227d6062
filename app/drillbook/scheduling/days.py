"""A learner's days: counted in their own zone, and starting at 04:00 on the wall clock.

A day is a date's ordinal and a time is Unix seconds.
"""

from datetime import date, datetime, time
from functools import lru_cache
from zoneinfo import ZoneInfo

START_HOUR = 4


@lru_cache(maxsize=256)  # a request asks several times
def day_of(at: float, zone: str) -> int:
    """The day that a moment counts for."""
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return local.toordinal() - (local.hour < START_HOUR)


@lru_cache(maxsize=4096)
def start_of(day: int, zone: str) -> float:
    """The moment at which a day begins."""
    return datetime.combine(date.fromordinal(day), time(START_HOUR), ZoneInfo(zone)).timestamp()
