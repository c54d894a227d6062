"""Item statistics, against the same definitions worked out with plain loops."""

import math
import random
import statistics
from collections import defaultdict

import numpy as np
import pytest

from drillbook.stats import (
    AnswerColumns,
    WrongResponse,
    harder_values,
    item_statistics,
    wrong_answer_patterns,
)


def of(rows):
    return item_statistics(AnswerColumns(*map(np.array, zip(*rows, strict=True))))


def simulated(seed, learners=30, miskeyed=None, shift=0.0):
    """A Rasch class with gaps and repeats, as (learner, item, score, seconds)."""
    chance, rows = random.Random(seed), []
    difficulties = {100 + 7 * n: chance.gauss(0, 0.7) for n in range(25)} | {100: shift}
    for learner in range(learners):
        ability = chance.gauss(0.8, 1)
        for item, difficulty in difficulties.items():
            for _ in range(chance.choice([0, 1, 1, 1, 2, 3])):
                knows = chance.random() < 1 / (1 + math.exp(difficulty - ability))
                score = (not knows and chance.random() < 0.5) if item == miskeyed else knows
                rows.append((learner, item, float(score), chance.uniform(5, 200)))
    chance.shuffle(rows)
    return rows


@pytest.mark.parametrize("seed", range(3))
def test_the_figures_agree_with_plain_arithmetic(seed):
    rows = [
        (who, item, score * (seconds % 1), seconds) for who, item, score, seconds in simulated(seed)
    ]
    scores = defaultdict(lambda: defaultdict(list))
    for learner, item, score, _ in rows:
        scores[item][learner].append(score)
    means = {i: {who: statistics.fmean(s) for who, s in of.items()} for i, of in scores.items()}
    ease = {item: statistics.fmean(own.values()) for item, own in means.items()}

    found = of(rows)
    assert found.keys() == means.keys()
    for item, own in means.items():
        strength = {
            who: statistics.fmean(
                m[who] - ease[i] for i, m in means.items() if i != item and who in m
            )
            for who in own
        }
        ranked, third = [own[who] for who in sorted(own, key=strength.get)], len(own) // 3
        times = [seconds for _, i, _, seconds in rows if i == item]
        got = found[item]
        assert (got.answers, got.learners) == (len(times), len(own))
        assert got.score == pytest.approx(ease[item])
        assert got.seconds == pytest.approx(statistics.median(times))
        assert got.discrimination == pytest.approx(
            statistics.correlation(list(strength.values()), list(own.values()))
        )
        assert got.thirds[0] == pytest.approx((third, statistics.fmean(ranked[:third])))
        assert got.thirds[2] == pytest.approx((third, statistics.fmean(ranked[-third:])))


def test_no_correlation_is_claimed_from_too_little():
    few = [(who, item, float(who > 1), 9.0) for who in range(5) for item in (1, 2)]
    all_right = [
        (who, item, float(item == 1 or who > 3), 9.0) for who in range(9) for item in (1, 2)
    ]
    assert (of(few)[1].discrimination, of(few)[1].thirds) == (None, [])
    assert of(all_right)[1].discrimination is None


def test_a_wrong_key_is_flagged_and_sound_items_seldom_are():
    classes = [of(simulated(seed, miskeyed=100)) for seed in range(40)]
    caught = sum(found.pop(100).missed_by_the_strong for found in classes)
    false = [item.missed_by_the_strong for found in classes for item in found.values()]
    assert caught >= 36
    assert statistics.fmean(false) < 0.02


def test_a_value_is_harder_only_beyond_chance():
    values = [1] * 20 + [2] * 20 + [3] * 20
    bands = harder_values(values, [1] * 18 + [0] * 2 + [1] * 17 + [0] * 3 + [1] * 4 + [0] * 16)
    assert bands == [("1", 20, 0.9, False), ("2", 20, 0.85, False), ("3", 20, 0.2, True)]
    chance = random.Random(0)
    noise = [harder_values(values, [chance.random() < 0.7 for _ in values]) for _ in range(200)]
    assert sum(map(bool, noise)) <= 4


def test_a_parameter_with_many_values_is_cut_into_quarters():
    bands = harder_values(range(1, 81), [value <= 60 for value in range(1, 81)])
    assert [(band.values, band.harder) for band in bands] == [
        ("1 to 20", False),
        ("21 to 40", False),
        ("41 to 60", False),
        ("61 to 80", True),
    ]


def test_wrong_numbers_are_traced_to_a_formula_or_to_themselves():
    chance, slips = random.Random(0), []
    for learner in range(20):
        a, b = chance.randint(11, 99), chance.randint(101, 199)
        value = a / b if learner < 9 else 42 if learner < 13 else 1000 + learner
        slips.append(WrongResponse(learner, f"{value:.4g}", value, a + b, {"a": a, "b": b}))
    assert wrong_answer_patterns(slips) == [("a / b", True, 9, 9), ("42", False, 4, 4)]
    assert wrong_answer_patterns([slip._replace(learner=1) for slip in slips]) == []
