import random
from datetime import UTC, date, datetime, timedelta

import fsrs as reference
import pytest

from drillbook.scheduling import day_of, start_of
from drillbook.scheduling.model import fsrs


def seconds(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize("seed", range(20))
def test_memories_and_recall_agree_with_the_fsrs_package(seed):
    rng, theirs = random.Random(seed), reference.Scheduler(enable_fuzzing=False)
    card, now, memory = reference.Card(card_id=1), datetime(2026, 1, 1, tzinfo=UTC), None
    for _ in range(25):
        rating, days = rng.choice([1, 2, 3, 3, 3, 4]), rng.choice([0, 0, 1, 2, 7, 40])
        now += timedelta(days=days)
        if memory:
            recall = theirs.get_card_retrievability(card, now)
            assert fsrs.retrievability(memory.stability, days) == pytest.approx(recall)
        memory = fsrs.next_memory(memory, rating, days) if memory else fsrs.first_memory(rating)
        card, _ = theirs.review_card(card, reference.Rating(rating), now)
        assert memory == pytest.approx((card.stability, card.difficulty))


def test_stability_is_the_time_until_recall_is_ninety_percent():
    assert fsrs.days_until(17, 0.9) == pytest.approx(17)
    assert fsrs.retrievability(17, fsrs.days_until(17, 0.7)) == pytest.approx(0.7)


@pytest.mark.parametrize(
    ("moment", "zone", "day"),
    [
        ("2026-10-24T02:30Z", "Europe/Berlin", "2026-10-24"),
        ("2026-10-25T02:30Z", "Europe/Berlin", "2026-10-24"),
        ("2026-10-25T03:00Z", "Europe/Berlin", "2026-10-25"),
        ("2026-03-29T01:59Z", "Europe/Berlin", "2026-03-28"),
        ("2026-03-29T02:00Z", "Europe/Berlin", "2026-03-29"),
        ("2026-06-01T03:59Z", "UTC", "2026-05-31"),
        ("2026-06-01T14:00Z", "Pacific/Kiritimati", "2026-06-02"),
    ],
)
def test_a_day_begins_at_four_on_the_wall_clock(moment, zone, day):
    assert day_of(seconds(moment), zone) == date.fromisoformat(day).toordinal()


@pytest.mark.parametrize("zone", ["Europe/Berlin", "Europe/Helsinki", "Australia/Lord_Howe"])
def test_each_day_starts_where_the_one_before_ends(zone):
    for day in range(date(2026, 1, 1).toordinal(), date(2027, 1, 1).toordinal()):
        start = start_of(day, zone)
        assert (day_of(start - 1, zone), day_of(start, zone)) == (day - 1, day)
