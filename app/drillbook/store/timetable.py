"""When each assessed activity is open for each learner. It is cached with the catalogue."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, select

from drillbook.store.activities import ActivityRow, SittingRow, of_course
from drillbook.store.connection import Db, Query
from drillbook.store.tables import activities as tables
from drillbook.store.tables.people import enrolment

LONGEST_SITTING = 6 * 3600
"""A quiz without a time limit is taken to be sat in one go if it is open for no longer."""


class SectionDatesRow(NamedTuple):
    """A row of `section_dates`, without its key."""

    opens_at: float | None = None
    closes_at: float | None = None
    extended_to: float | None = None


def on_the_clock(moment: float, zone: str) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(zone))


def later_by(moment: float, span: timedelta, zone: str) -> float:
    """By the clock on the wall: a week later is the same time of day, whatever summer time does."""
    return (on_the_clock(moment, zone) + span).timestamp()


def deadline(activity: ActivityRow, sitting: SittingRow) -> float:
    """For starting, or once started, for answering. Extra time extends both of its limits."""
    end = activity.ends
    if activity.minutes is not None and sitting.started_at is not None:
        end = min(end, sitting.started_at + 60 * activity.minutes)
    return end + 60 * sitting.extra_minutes


@dataclass(frozen=True)
class Timetable:
    zone: str
    """The course's."""
    activities: Mapping[int, ActivityRow]
    sections: Mapping[tuple[int, int | None], SectionDatesRow]
    """By activity and section."""
    extensions: Mapping[tuple[int, int], float]
    """By activity and member: when it closes."""
    time_factors: Mapping[int, float]
    """By member."""
    deferred: frozenset[tuple[int, int]]
    """Activities and members: the papers that a release has left for later."""
    _by_section: dict[tuple[ActivityRow, int | None], ActivityRow] = field(default_factory=dict)

    def for_section(self, activity: ActivityRow, section_id: int | None) -> ActivityRow:
        """The activity, with the times that hold for this section."""
        own = self.sections.get((activity.id, section_id))
        if own is None:
            return activity
        if (found := self._by_section.get((activity, section_id))) is None:
            closes = max(own.closes_at or activity.closes, own.extended_to or -math.inf)
            found = self._closing_at(activity, closes)
            found = found._replace(opens_at=own.opens_at or activity.opens_at)
            self._by_section[activity, section_id] = found
        return found

    def for_member(
        self, activity: ActivityRow, member_id: int, section_id: int | None
    ) -> ActivityRow:
        """The activity, with the times and the state that hold for this member."""
        own = self.for_section(activity, section_id)
        extra = self._accommodation(own, member_id)
        if (extended := self.extensions.get((activity.id, member_id), -math.inf)) > own.closes:
            own = self._closing_at(activity, extended)._replace(opens_at=own.opens_at)
        if extra:
            limit = own.minutes and own.minutes + extra
            own = own._replace(closes_at=own.closes + 60 * extra, minutes=limit)
        return own._replace(state="set") if (activity.id, member_id) in self.deferred else own

    def is_extended(self, activity_id: int, member_id: int, section_id: int | None) -> bool:
        section = self.sections.get((activity_id, section_id), SectionDatesRow())
        return (activity_id, member_id) in self.extensions or section.extended_to is not None

    def first_opening(self, activity: ActivityRow) -> float:
        sections = (own for (id, _), own in self.sections.items() if id == activity.id)
        return min([activity.opens, *(own.opens_at for own in sections if own.opens_at)])

    def last_end(self, activity: ActivityRow) -> float:
        """Of an assignment, for anyone."""
        sections = (self.for_section(activity, s) for id, s in self.sections if id == activity.id)
        extended = (at for (id, _), at in self.extensions.items() if id == activity.id)
        latest = self._closing_at(activity, max(extended, default=activity.closes))
        return max(own.ends for own in (activity, latest, *sections))

    def _closing_at(self, activity: ActivityRow, closes: float) -> ActivityRow:
        """The late period moves along, and keeps its length on the clock."""
        late_until = None
        if activity.late_until is not None:
            due, end = (on_the_clock(t, self.zone) for t in (activity.closes, activity.late_until))
            late_until = max(later_by(closes, end - due, self.zone), closes)
        return activity._replace(closes_at=closes, late_until=late_until)

    def _accommodation(self, activity: ActivityRow, member_id: int) -> int:
        """The minutes that it adds to a quiz's time limit and to its closing time."""
        if activity.kind != "quiz" or member_id not in self.time_factors:
            return 0
        window = activity.closes - activity.opens
        minutes = activity.minutes or (window / 60 if window <= LONGEST_SITTING else 0)
        return math.ceil(round(minutes * (self.time_factors[member_id] - 1), 6))


_IN_COURSE = tables.activity.c.course_id == bindparam("course")
_SECTIONS = Query(select(tables.section_dates).join(tables.activity).where(_IN_COURSE))
_EXTENSIONS = Query(select(tables.extension).join(tables.activity).where(_IN_COURSE))
_DEFERRED = Query(
    select(tables.sitting.c.activity_id, tables.sitting.c.enrolment_id)
    .join(tables.activity)
    .where(_IN_COURSE, tables.sitting.c.deferred)
)
_ACCOMMODATIONS = Query(
    select(tables.accommodation).join(enrolment).where(enrolment.c.course_id == bindparam("course"))
)


def load(db: Db, course_id: str, zone: str) -> Timetable:
    return Timetable(
        zone,
        {activity.id: activity for activity in of_course(db, course_id, "quiz", "assignment")},
        {row[:2]: SectionDatesRow(*row[2:]) for row in db.all(_SECTIONS, course=course_id)},
        {row[:2]: row.closes_at for row in db.all(_EXTENSIONS, course=course_id)},
        dict(db.all(_ACCOMMODATIONS, course=course_id)),
        frozenset(db.all(_DEFERRED, course=course_id)),
    )
