"""Where a course's calendar stands on a day, and the pace of new items that keeps up with it."""

from bisect import bisect_right
from math import ceil
from typing import NamedTuple

from drillbook.scheduling.queue.syllabus import WEEK, Syllabus

FIRST_SHARE = 0.5
"""This week's new items go before due reviews for at most this share of the day's minutes."""


class Lectures(NamedTuple):
    """Each set of items is a bit mask. Items of a topic without a date are in no set."""

    past: int = 0
    current: int = 0
    shut: int = 0
    days_left: int = 1
    """For `current`, with today."""
    catch_up_day: int = 0
    """A learner who is behind should be in step before this day."""

    def quota(self, unseen: int, new_today: int) -> int:
        """The new items that today must bring to finish this week's in time."""
        left = (unseen & self.current).bit_count()
        return ceil((left + new_today) / self.days_left) if left else 0


_NO_CALENDAR = Lectures()


def lectures_at(syllabus: Syllabus, now: float, today: int, exam_day: int | None) -> Lectures:
    openings = syllabus.openings
    if not openings:
        return _NO_CALENDAR
    opened = bisect_right(openings, now, key=lambda opening: opening.opens_at)
    shut = sum(opening.items for opening in openings[opened:])
    past = sum(opening.items for opening in openings[:opened])
    current, end = 0, today + WEEK
    if opened and (shut or today < openings[opened - 1].end_day):
        current, end = openings[opened - 1].items, max(openings[opened - 1].end_day, today + 1)
    catch_up_day = end + WEEK
    if exam_day is not None and today < exam_day:
        catch_up_day = min(catch_up_day, exam_day)
    return Lectures(past & ~current, current, shut, end - today, catch_up_day)
