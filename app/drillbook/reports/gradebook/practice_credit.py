"""Credit for practice: a learner's weeks, their score, and where they stand today."""

import math
from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from drillbook.accounts import Caller, access
from drillbook.content import Course
from drillbook.contracts import gradebook as wire
from drillbook.contracts.base import moment
from drillbook.reports.gradebook import practice_days, tallies
from drillbook.reports.gradebook.practice_days import Count, Effort
from drillbook.scheduling.days import day_of, start_of
from drillbook.store import Db, classroom, practice
from drillbook.store.catalogue import current_catalogue
from drillbook.store.classroom import PersonRow
from drillbook.store.gradebook import PRACTICE
from drillbook.store.tables.gradebook import adjustment


class _Week(NamedTuple):
    number: int
    start: int
    asked: int
    days: list[int]

    def described(self) -> wire.PracticeWeek:
        start, days = date.fromordinal(self.start), [*map(date.fromordinal, self.days)]
        return wire.PracticeWeek(number=self.number, start=start, asked=self.asked, days=days)


class GoalOnDay:
    """A course's goal, as it stands on one day."""

    def __init__(self, goal: wire.PracticeGoal, course: Course, now: float) -> None:
        self.goal, self.zone, self.today = goal, course.zone, day_of(now, course.zone)
        openings = (course.first_day(topic) or date.min for topic in course.topics)
        self._opens = min(openings, default=date.min).toordinal()

    def weeks(self, person: PersonRow, earned: Collection[int]) -> list[_Week]:
        """Those that have begun. Each asks in proportion to the days on which one could study."""
        first = max(day_of(person.joined_at, self.zone), self._opens)
        end = day_of(person.left_at, self.zone) if person.left_at and not person.active else None
        found = []
        for number in range(1, self.goal.weeks + 1):
            start = tallies.first_day(self.goal) + 7 * (number - 1)
            if start > self.today:
                break
            possible = max(min(start + 7, end or start + 7) - max(start, first), 0)
            asked = 0 if number in self.goal.breaks else self.goal.days * possible // 7
            days = [day for day in range(start, start + 7) if day in earned]
            found.append(_Week(number, start, asked, days))
        return found

    def score(self, person: PersonRow, earned: Collection[int]) -> float | None:
        """The share of the days asked for. The week under way joins in once its goal is met."""
        weeks = [
            week
            for week in self.weeks(person, earned)
            if week.start + 7 <= self.today or len(week.days) >= week.asked
        ]
        asked = sum(week.asked for week in weeks)
        return sum(min(len(week.days), week.asked) for week in weeks) / asked if asked else None


def mine(db: Db, caller: Caller, course_id: str) -> wire.PracticeCredit | None:
    member = access.member(db, caller, course_id)
    if tallies.goal_of(db, course_id) is None:
        return None
    person = classroom.person(db, course_id, member.id)
    return person and credit_of(db, course_id, person, caller.now)


def credit_of(db: Db, course_id: str, person: PersonRow, now: float) -> wire.PracticeCredit | None:
    goal, tally = tallies.goal_of(db, course_id), practice.tally(db, person.id)
    if goal is None or tally is None:
        return None
    term = GoalOnDay(goal, current_catalogue(db, course_id).course, now)
    count = tallies.recount(db, tally, goal, term.zone)
    weeks = term.weeks(person, count.earned)
    excused = db.get(adjustment, enrolment_id=person.id, column=PRACTICE, excused=True)
    under_way = weeks and term.today < weeks[-1].start + 7 and person.active and not excused
    return wire.PracticeCredit(
        goal=goal,
        weeks=[week.described() for week in weeks],
        today=_today(term, weeks[-1], count, now) if under_way else None,
    )


def _today(term: GoalOnDay, week: _Week, count: Count, now: float) -> wire.PracticeToday:
    counts, effort = term.today in count.earned, count.short.get(term.today, Effort())
    rested = practice_days.counts_from(count.earned, term.today)
    return wire.PracticeToday(
        day=date.fromordinal(term.today),
        week=week.described(),
        counts=counts,
        questions=0 if counts else max(term.goal.questions - effort.questions, 0),
        minutes=0 if counts else max(math.ceil(term.goal.minutes - effort.seconds / 60), 0),
        counts_from=moment(rested) if now < rested and not counts else None,
        ends=moment(start_of(term.today + 1, term.zone)),
    )
