"""Which days of practice earn credit. Nothing here looks at whether an answer was right.

Days are the course's, so that no setting of the learner's bears on them.
"""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from drillbook.contracts.gradebook import PracticeGoal
from drillbook.scheduling.days import day_of, start_of
from drillbook.store.practice import Sent

SHORTEST = 5
"""Seconds. A quicker answer is taken for a guess."""
LONGEST = 180
"""Seconds that one answer adds at most, so that leaving a question open does not fill a day."""
REST = 6 * 3600
"""Seconds after a day is earned before answers count again, so that one sitting is one day."""


class Effort(NamedTuple):
    questions: int = 0
    seconds: float = 0.0


class Count(NamedTuple):
    earned: dict[int, float]
    """By day, when it was earned."""
    short: dict[int, Effort]
    """By day, what was done on those that fell short."""


def counts_from(earned: Mapping[int, float], day: int) -> float:
    return earned[day - 1] + REST if day - 1 in earned else 0.0


def count(
    earned: Mapping[int, float], answers: Iterable[Sent], goal: PracticeGoal, zone: str
) -> Count:
    """Adds to the days that are earned. The answers are in order, and begin with a day."""
    found = Count(dict(earned), {})
    for day, sent in groupby(answers, lambda answer: day_of(answer.at, zone)):
        if day in found.earned:
            continue
        effort, previous, rested = Effort(), start_of(day, zone), counts_from(found.earned, day)
        for answer in sent:
            # Questions that are open in several tabs share their time.
            seconds, previous = answer.at - max(answer.opened_at, previous), answer.at
            # A pending answer is free text, for which the learner ticks their own marks.
            graded = answer.cause == "answer" and answer.status != "pending"
            if graded and seconds >= SHORTEST and answer.at >= rested:
                effort = Effort(effort.questions + 1, effort.seconds + min(seconds, LONGEST))
                if effort.questions >= goal.questions and effort.seconds >= 60 * goal.minutes:
                    found.earned[day] = answer.at
                    break
        else:
            found.short[day] = effort
    return found
