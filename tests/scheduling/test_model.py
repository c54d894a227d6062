import copy
import random
from collections import Counter

import pytest

from drillbook.scheduling import MemoryCourse, recall
from drillbook.scheduling.model import fsrs
from drillbook.scheduling.model import recall as model
from drillbook.scheduling.model.regression import sigmoid
from tests.scheduling.pupil import Pupil, syllabus

COURSE = syllabus({"a": 30, "b": 30})


def intervals(pupil, item, count, **how):
    """Answers the item each time it falls due."""
    found = []
    for _ in range(count):
        found.append(pupil.answer(item, **how))
        pupil.now = pupil.due + 3600
    return found


def live(pupil, days, chance, seed=0):
    rng = random.Random(seed)
    for day in range(days):
        pupil.go_to(day)
        pupil.study(lambda item: rng.random() < chance)
    pupil.go_to(days)
    return pupil


def test_a_learner_without_history_starts_much_as_in_fsrs():
    first, second, third = intervals(Pupil(COURSE), 0, 3)
    # FSRS alone gives 2, 11 and 46 days.
    assert 2 <= first <= 4 and 8 <= second <= 22 and 35 <= third <= 120


def test_a_review_falls_when_the_predicted_chance_drops_to_the_target():
    for target in (0.8, 0.9, 0.95):
        pupil = Pupil(COURSE, target=target)
        days = intervals(pupil, 0, 3)[-1]
        card = pupil.records.card(0)
        assert sigmoid(model.forecast(pupil.records, 0, "a", card)(days)) == pytest.approx(
            target, abs=0.015
        )
        assert recall(card, card.due_day) == pytest.approx(target, abs=0.015)


def test_a_better_answer_never_brings_a_review_nearer():
    for seed, chance in enumerate((0.3, 0.7, 0.95)):
        pupil = live(Pupil(COURSE, new_per_day=3), 15, chance, seed)
        for item in range(0, 60, 7):
            dues = []
            for how in ({"score": 0}, {"score": 0.5}, {"score": 0.7}, {"score": 1}):
                twin = copy.deepcopy(pupil, {id(COURSE): COURSE})
                twin.answer(item, **how)
                dues.append(twin.due)
            assert dues == sorted(dues) and dues[0] < dues[-1]


@pytest.mark.parametrize("weaker", [{"score": 0.75}, {"hints": 1}, {"guess": 0.5}, {"guess": 0.25}])
def test_lost_marks_hints_and_luck_earn_shorter_intervals(weaker):
    weak, clean = intervals(Pupil(COURSE), 0, 4, **weaker), intervals(Pupil(COURSE), 0, 4)
    assert 1 <= weak[0] <= clean[0] and weak[-1] < 0.8 * clean[-1]


@pytest.mark.parametrize("miss", [{"score": 0}, {"score": 0.5}, {"hints": 2}])
def test_half_the_credit_or_less_is_a_miss_and_returns_that_day(miss):
    assert Pupil(COURSE).answer(0, **miss) == 0


def test_going_over_an_item_again_that_day_changes_nothing():
    pupil = Pupil(COURSE)
    pupil.answer(0)
    before = copy.copy(pupil.records.card(0)), pupil.due
    for _ in range(50):
        pupil.answer(0)
    assert (pupil.records.card(0), pupil.due) == before


def test_practising_every_day_earns_less_than_waiting():
    eager = Pupil(COURSE)
    for day in range(4):
        eager.go_to(day)
        last = eager.answer(0)
    assert last < intervals(Pupil(COURSE), 0, 4)[-1] / 3


def test_a_learner_who_often_misses_gets_shorter_intervals():
    weak, strong = (live(Pupil(COURSE, new_per_day=2), 15, chance) for chance in (0.6, 0.97))
    assert intervals(weak, 59, 2)[-1] < intervals(strong, 59, 2)[-1] / 2


def test_an_item_that_the_class_misses_comes_back_sooner():
    shared = MemoryCourse()
    for _ in range(15):
        Pupil(COURSE, shared).study(lambda item: item != 0)
    hard, easy = (intervals(Pupil(COURSE, copy.deepcopy(shared)), item, 2) for item in (0, 1))
    assert hard[-1] < easy[-1] / 2


@pytest.mark.parametrize("chance", [0, 0.5, 1])
@pytest.mark.parametrize("classmates", [0, 5])
def test_one_learner_cannot_wreck_the_schedule_of_another(chance, classmates):
    calm, rng = MemoryCourse(), random.Random(1)
    for seed in range(classmates):
        live(Pupil(COURSE, calm, new_per_day=6), 12, 0.88, seed)
    wrecked = copy.deepcopy(calm)
    wrecker = Pupil(COURSE, wrecked)
    for day in range(25):
        wrecker.go_to(day)
        for item in range(60):
            wrecker.answer(item, rng.random() < chance)

    def interval(shared, item):
        pupil = Pupil(COURSE, copy.deepcopy(shared))
        for day in (0, 2, 14):
            pupil.go_to(day)
            days = pupil.answer(item)
        return days

    for item in (0, 9, 40):
        assert 2 / 3 < interval(wrecked, item) / interval(calm, item) < 3 / 2


def test_reviews_are_spread_over_neighbouring_days():
    pupil = Pupil(COURSE, target=0.8)
    dues = Counter(pupil.answer(item) for item in range(60))
    assert len(dues) >= 5 and max(dues.values()) <= 15


def test_intervals_stay_within_a_factor_of_three_of_fsrs():
    for chance in (0.2, 1):
        pupil = live(Pupil(COURSE), 10, chance)
        for item in range(20):
            days, stability = pupil.answer(item), pupil.records.card(item).stability
            plain = fsrs.days_until(stability, 0.9)
            assert plain / 3 - 3.5 <= days <= plain * 3 + 3.5
