"""Whether a pass should count in part as a review of what the item builds on.

Run: python -m benchmarks.implied_reviews

The learners are made up. To pass an item they must also recall, now and then, those that it builds
on, and that use rehearses them: `transfer` is how often. Each rule is set against the scheduler as
it is, at the same true recall, which that reaches by a change of target.
"""

import random
from statistics import fmean, stdev

import numpy as np

from drillbook.scheduling import (
    Agenda,
    Evidence,
    Goals,
    GradedAnswer,
    MemoryCourse,
    MemoryRecords,
    Queue,
    Syllabus,
    answers,
    start_of,
)
from tests.scheduling.pupil import FIRST_DAY
from tests.scheduling.terms import ActR, HalfLife, Learner, PowerLaw, course_of

ITEMS, DAYS, SEEDS = 40, 70, range(20)
TARGETS = 0.84, 0.87, 0.9, 0.93
SHARE = 0.5
"""A pass puts a foundation off by this share of the days since it was last answered or used."""


class Builder(Learner):
    def __init__(self, forgetting, builds_on, transfer, seed):
        rng = random.Random(seed)
        super().__init__(forgetting, [rng.gauss(0.5, 0.6) for _ in range(ITEMS)], seed)
        self.builds_on, self.transfer, self.last = builds_on, transfer, {}

    def answer(self, item, day):
        used = [other for other in self.builds_on[item] if self.rng.random() < self.transfer]
        # What was used earlier today is still in mind.
        recalled = [
            Learner.answer(self, other, day) for other in used if self.last.get(other) != day
        ]
        self.last |= dict.fromkeys([item, *used], day)
        return super().answer(item, day) and all(recalled)


def term(forgetting, transfer, target, seed, on_pass=False, on_miss=False):
    """The minutes studied, and the mean true recall over the last four weeks."""
    rng, plain = random.Random(seed), course_of(ITEMS, topics=4)
    builds_on = {
        n: rng.sample(range(max(n - 8, 0), n), min(n, rng.randint(0, 2))) for n in range(ITEMS)
    }
    syllabus = Syllabus(plain.questions, plain.topics, builds_on)
    learner, goals = (
        Builder(forgetting, builds_on, transfer, seed),
        Goals(minutes=600, target=target, new_per_day=4),
    )
    records = MemoryRecords(MemoryCourse(), {q.id: q.topic for q in syllabus.questions})
    minutes, recalls, used = 0, [], {}
    for day in range(FIRST_DAY, FIRST_DAY + DAYS):
        if day >= FIRST_DAY + DAYS - 28:
            recalls += [learner.recall(item, day) for item in range(ITEMS)]
        now = start_of(day, "UTC") + 6 * 3600
        while choice := Queue(records, syllabus, goals, now).choose():
            item = syllabus.by_id[choice.item]
            now, minutes = now + 60 * item.minutes, minutes + item.minutes
            right = learner.answer(item.id, day)
            answer = GradedAnswer(item, now, day, 60 * item.minutes, Evidence.of_score(right))
            answers.record(records, syllabus, goals, answer)
            records.save()
            for other in builds_on[item.id]:
                card = records.card(other)
                if right and on_pass and card.days and not card.just_missed:
                    card.due_day += round(SHARE * (day - max(card.last_day, used.get(other, 0))))
                    used[other] = day
                elif on_miss and not right and card.days and card.last_day < day < card.due_day:
                    card.due_day = day + max((card.due_day - day) // 2, 1)
                records.own(Agenda).forget_searches()
    return minutes, fmean(recalls)


def savings(forgetting, transfer):
    """For each rule, the share of minutes saved and its standard error."""
    plain = np.array([[term(forgetting, transfer, t, seed) for t in TARGETS] for seed in SEEDS])
    minutes, recalls = np.log(plain[..., 0]), np.log(1 - plain[..., 1])
    slope = np.polyfit(recalls.mean(axis=0), minutes.mean(axis=0), 1)[0]
    for rule in ({"on_pass": True}, {"on_pass": True, "on_miss": True}):
        saved = []
        for seed in SEEDS:
            spent, recall = term(forgetting, transfer, 0.9, seed, **rule)
            usual = minutes[seed].mean() + slope * (np.log(1 - recall) - recalls[seed].mean())
            saved.append(float(usual - np.log(spent)))
        yield 1 - np.exp(-fmean(saved)), stdev(saved) / len(saved) ** 0.5


if __name__ == "__main__":
    print("Minutes saved, in %: forgetting, transfer, passes alone, passes and misses")
    for forgetting in (HalfLife, ActR, PowerLaw):
        for transfer in (0, 0.3, 0.7):
            cells = (f"{100 * m:+6.1f} ±{100 * e:4.1f}" for m, e in savings(forgetting, transfer))
            print(f"{forgetting.__name__:9} {transfer:4}", *cells, sep=" |", flush=True)
