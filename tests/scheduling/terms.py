"""Made-up learners who study a whole term through the scheduler, and forget in their own ways."""

import math
import random
from statistics import fmean
from typing import NamedTuple

from drillbook.scheduling import (
    Evidence,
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
from tests.scheduling.pupil import FIRST_DAY


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


class HalfLife:
    """Exponential forgetting. A pass multiplies the half-life, and a miss cuts it."""

    def __init__(self, ease):
        self.ease, self.last, self.half_life = ease, None, 8 * math.exp(0.6 * ease)

    def recall(self, day):
        return 2 ** ((self.last - day) / self.half_life)

    def study(self, day, right):
        if self.last is not None and day > self.last:
            self.half_life *= 1 + 1.5 * math.exp(0.25 * self.ease) if right else 0.8
        self.last = day


class ActR:
    """Activation is the log of traces that decay by a power law, the faster the more crammed."""

    def __init__(self, ease):
        self.ease, self.traces = ease, []

    def activation(self, day):
        return math.log(sum((day - at + 0.02) ** -decay for at, decay in self.traces))

    def recall(self, day):
        return sigmoid((self.activation(day) + 0.45) / 0.255 + self.ease)

    def study(self, day, right):
        crammed = math.exp(self.activation(day)) if self.traces else 0
        self.traces.append((day, 0.3 + 0.1 * crammed))


class PowerLaw:
    """FSRS's own curve, which forgets the least of the three."""

    def __init__(self, ease):
        self.ease, self.last, self.memory = ease, None, None

    def recall(self, day):
        return fsrs.retrievability(self.memory.stability * math.exp(self.ease), day - self.last)

    def study(self, day, right):
        rating = fsrs.GOOD if right else fsrs.AGAIN
        if self.memory:
            self.memory = fsrs.next_memory(self.memory, rating, day - self.last)
        else:
            self.memory = fsrs.first_memory(rating)
        self.last = day


class Learner:
    def __init__(self, forgetting, eases, seed):
        self.forgetting, self.eases, self.rng = forgetting, eases, random.Random(seed)
        self.memories = {}

    def recall(self, item, day):
        """The truth, which no scheduler sees."""
        memory = self.memories.get(item)
        return memory.recall(day) if memory else sigmoid(self.eases[item])

    def answer(self, item, day):
        right = self.rng.random() < self.recall(item, day)
        self.memories.setdefault(item, self.forgetting(self.eases[item])).study(day, right)
        return right


def course_of(items, topics=8):
    """Its items take from one to five minutes, and each topic builds on the one before."""
    return Syllabus(
        [SyllabusItem(n, f"q{n}x", str(n * topics // items), 1 + n * 7 % 5) for n in range(items)],
        {str(n): SyllabusTopic("", [str(n - 1)] if n else []) for n in range(topics)},
    )


def study_day(learner, records, syllabus, goals, day):
    """Does the day's work. Gives each item asked, with the due time that was promised."""
    now, asked = start_of(day, goals.zone) + 6 * 3600, []
    while choice := Queue(records, syllabus, goals, now).choose():
        item = syllabus.by_id[choice.item]
        now += 60 * item.minutes
        evidence = Evidence.of_score(learner.answer(item.id, day))
        answer = GradedAnswer(item, now, day, 60 * item.minutes, evidence)
        asked.append((item.id, answers.record(records, syllabus, goals, answer)))
        records.save()
    return asked


def newcomer(syllabus, forgetting, seed):
    rng = random.Random(seed)
    learner = Learner(forgetting, [rng.gauss(0.5, 0.6) for _ in syllabus.questions], seed)
    return learner, MemoryRecords(
        MemoryCourse(), {item.id: item.topic for item in syllabus.questions}
    )


class Recall(NamedTuple):
    """The mean over a whole course."""

    of_beginner: float
    """An item never met counts for nothing."""
    with_prior_knowledge: float
    """No item counts for less than it did at first."""


def recall_after(days, syllabus, goals, forgetting, seeds):
    """The true recall on the morning after so many days of study."""
    rows = []
    for seed in seeds:
        learner, records = newcomer(syllabus, forgetting, seed)
        for day in range(FIRST_DAY, FIRST_DAY + days):
            study_day(learner, records, syllabus, goals, day)
        for item in syllabus.by_id:
            learnt = learner.recall(item, FIRST_DAY + days) if item in learner.memories else 0
            rows.append((learnt, max(learnt, sigmoid(learner.eases[item]))))
    return Recall(*map(fmean, zip(*rows, strict=True)))
