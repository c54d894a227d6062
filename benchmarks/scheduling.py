"""A simulation of classes over a term, against SM-2 and plain FSRS.

Run: python -m benchmarks.scheduling

The learners are made up. They forget by two models that are not Drillbook's, with parameters that
are plausible rather than fitted, so the figures say how the schedulers adapt and no more.
"""

import math
import random
import statistics
from collections import deque
from datetime import date
from typing import NamedTuple

import numpy as np

from drillbook.scheduling import (
    Evidence,
    Goals,
    GradedAnswer,
    MemoryCourse,
    MemoryRecords,
    Queue,
    Syllabus,
    SyllabusItem,
    SyllabusTopic,
    answers,
    start_of,
)
from drillbook.scheduling.model import fsrs
from tests.scheduling.terms import ActR, HalfLife, Learner

FIRST_DAY = date(2026, 9, 1).toordinal()
LEARNERS, TOPICS, TRIES = 12, 10, 3
"""Every answer takes a minute, and a miss is asked again that day, up to `TRIES` times in all."""


class Drillbook:
    """The product's queue and model. One class shares `course`."""

    def __init__(self, syllabus, goals, course):
        self.syllabus, self.goals = syllabus, goals
        self.records = MemoryRecords(course, {q.id: q.topic for q in syllabus.questions})

    def study(self, learner, day):
        for minute in range(self.goals.minutes):
            now = start_of(day, "UTC") + 36_000 + 60 * minute
            choice = Queue(self.records, self.syllabus, self.goals, now).choose()
            if choice is None:
                return minute
            evidence = Evidence.of_score(learner.answer(choice.item, day))
            answer = GradedAnswer(self.syllabus.by_id[choice.item], now, day, 60, evidence)
            answers.record(self.records, self.syllabus, self.goals, answer)
            self.records.save()
        return self.goals.minutes


class CardByCard:
    """The usual queue: what is due, the oldest first, then what is new."""

    fills_its_time = False

    def __init__(self, syllabus, goals, course):
        self.goals, self.unseen = goals, deque(syllabus.by_id)
        self.due, self.cards = {}, {}

    def study(self, learner, day):
        by_date = sorted(self.due, key=self.due.get)
        work = deque((item, 1) for item in by_date if self.due[item] <= day)
        work += ((item, 1) for item in list(self.unseen)[: self.goals.new_per_day])
        spare = deque(item for item in by_date if self.due[item] > day and self.fills_its_time)
        for minute in range(self.goals.minutes):
            if not work and not spare:
                return minute
            item, tries = work.popleft() if work else (spare.popleft(), 1)
            if item not in self.due:
                self.unseen.remove(item)
            right = learner.answer(item, day)
            self.due[item] = day + self.interval(item, day, right, tries > 1)
            if not right and tries < TRIES:
                work.insert(min(len(work), 5), (item, tries + 1))
        return self.goals.minutes


class Sm2(CardByCard):
    """1 day, 6 days, then times the ease, which starts at 2.5 and loses 0.2 with each lapse."""

    def interval(self, item, day, right, repeat):
        days, ease = self.cards.get(item, (0, 2.5))
        if not right:
            days, ease = 1, max(ease - 0.2, 1.3) if days and not repeat else ease
        elif not repeat:
            days = {0: 1, 1: 6}.get(days) or round(days * ease)
        self.cards[item] = days, ease
        return days


class Fsrs(CardByCard):
    def interval(self, item, day, right, repeat):
        rating = fsrs.GOOD if right else fsrs.AGAIN
        if item in self.cards:
            memory, last = self.cards[item]
            memory = fsrs.next_memory(memory, rating, day - last)
        else:
            memory = fsrs.first_memory(rating)
        self.cards[item] = memory, day
        return max(round(fsrs.days_until(memory.stability, self.goals.target)), 1) if right else 1


class BusyFsrs(Fsrs):
    """Spends its spare minutes on the cards that fall due next."""

    fills_its_time = True


class Term(NamedTuple):
    """Means over the class."""

    answers: float
    recall: float
    """Over all items, checked every fifth day from the day when all could have been met."""
    forgotten: float
    """Items, on the morning after the last day."""


def term(scheduler, forgetting, goals, items, days, away=()):
    rng = random.Random(1)
    topic_ease = [rng.gauss(0, 0.4) for _ in range(TOPICS)]
    ease = [topic_ease[item * TOPICS // items] + rng.gauss(0, 0.6) for item in range(items)]
    syllabus = Syllabus(
        [SyllabusItem(item, str(item), str(item * TOPICS // items), 1) for item in range(items)],
        {str(topic): SyllabusTopic("") for topic in range(TOPICS)},
    )
    course, people = MemoryCourse(), []
    for seed in range(LEARNERS):
        ability, gifts = rng.gauss(0, 0.6), [rng.gauss(0, 0.3) for _ in range(TOPICS)]
        own = [ability + gifts[item * TOPICS // items] + ease[item] for item in range(items)]
        people.append((Learner(forgetting, own, seed), scheduler(syllabus, goals, course)))

    def recall(day):
        return statistics.fmean(p.recall(item, day) for p, _ in people for item in range(items))

    given, checks = 0, []
    for number in range(days):
        if number % 5 == 0 and number * goals.new_per_day >= items:
            checks.append(recall(FIRST_DAY + number))
        if number not in away:
            given += sum(queue.study(learner, FIRST_DAY + number) for learner, queue in people)
    forgotten = items * (1 - recall(FIRST_DAY + days))
    return Term(given / LEARNERS, statistics.fmean(checks), forgotten)


def same_recall(forgetting):
    items, goals = 120, Goals(minutes=1000, new_per_day=6)
    targets = (0.75, 0.8, 0.85, 0.9, 0.93, 0.96)
    ours = [term(Drillbook, forgetting, goals._replace(target=t), items, 100) for t in targets]
    print(f"  100 days, {items} items; reviews are answers after an item's first")
    for target, run in zip(targets, ours, strict=True):
        print(f"    Drillbook at {target}: {run.answers - items:.0f}, recall {run.recall:.1%}")
    recalls, reviews = zip(*sorted((run.recall, run.answers - items) for run in ours), strict=True)
    for name, rival in (("SM-2", Sm2), ("Plain FSRS at 0.9", Fsrs)):
        run = term(rival, forgetting, goals, items, 100)
        needed = np.interp(run.recall, recalls, reviews, left=math.nan, right=math.nan)
        print(
            f"    {name}: {run.answers - items:.0f}, recall {run.recall:.1%}. For that recall "
            f"Drillbook needs {needed:.0f}: {needed / (run.answers - items) - 1:+.0%}"
        )


def fixed_minutes(title, forgetting, goals, items, days, away=()):
    print(f"  {title}, {items} items, {goals.minutes} minutes a day")
    ours = term(Drillbook, forgetting, goals, items, days, away)
    print(f"    Drillbook: {ours.forgotten:.1f} forgotten, in {ours.answers:.0f} minutes")
    for name, rival in (("Plain FSRS", Fsrs), ("Plain FSRS, filling its time", BusyFsrs)):
        run = term(rival, forgetting, goals, items, days, away)
        print(
            f"    {name}: {run.forgotten:.1f} forgotten, in {run.answers:.0f} minutes. "
            f"Drillbook forgets {ours.forgotten / run.forgotten:.2f} times as many"
        )


def simulate():
    for forgetting in (HalfLife, ActR):
        print(f"Simulation: {LEARNERS} learners who forget by {forgetting.__name__}")
        same_recall(forgetting)
        for minutes in (15, 25):
            goals = Goals(minutes=minutes, new_per_day=6, exam_day=FIRST_DAY + 70)
            fixed_minutes("An exam after 70 days", forgetting, goals, 150, 70)
        goals = Goals(minutes=25, new_per_day=10)
        fixed_minutes("7 days after a break of 30", forgetting, goals, 200, 82, range(45, 75))


if __name__ == "__main__":
    simulate()
