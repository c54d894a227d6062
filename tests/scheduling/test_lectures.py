"""The queue under a calendar."""

from drillbook.scheduling.queue.outlook import outlook, to_catch_up
from drillbook.scheduling.queue.workload import NewItems, at_even_pace
from tests.scheduling.pupil import Pupil, syllabus

WEEKS = {"a": 1, "b": 2, "c": 3, "d": 4, "e": 5}
COURSE = syllabus(dict.fromkeys(WEEKS, 21), {"b": ["a"], "c": ["b"]}, weeks=WEEKS)


def topics(items):
    return [COURSE.by_id[item].topic for item in items]


def met(pupil):
    return topics(item for item, _ in pupil.records.met())


def test_each_topic_is_met_in_its_week_beyond_the_daily_number_and_older_ones_return():
    pupil = Pupil(COURSE, minutes=20, new_per_day=1)
    for week, topic in enumerate(WEEKS):
        asked = []
        for day in range(7):
            pupil.go_to(7 * week + day)
            expected, today = outlook(pupil.queue()), pupil.study()
            assert expected.new + expected.reviews == len(today)
            asked += topics(today)
        assert met(pupil).count(topic) == 21 and max(asked) == topic
        assert week == 0 or min(asked) < topic


def test_this_weeks_items_leave_half_of_a_short_day_to_reviews():
    pupil = Pupil(COURSE, minutes=4)
    for item in range(21):
        pupil.answer(item)
    pupil.go_to(12)
    assert topics(pupil.study()) == ["b", "b", "a", "a"]


def test_a_late_joiner_starts_with_this_week_and_catches_up_as_planned():
    pupil = Pupil(COURSE, new_per_day=2)
    pupil.go_to(14)
    plan = to_catch_up(pupil.queue(), {})
    assert (plan.items, plan.day) == (42, pupil.day + 14)
    pupil.goals = pupil.goals._replace(minutes=plan.minutes)
    assert set(topics(pupil.study())) == {"c"}
    for day in range(15, 28):
        pupil.go_to(day)
        pupil.study()
    assert len(met(pupil)) == 84 and to_catch_up(pupil.queue(), {}) is None


def test_a_topic_without_a_date_waits_for_a_prerequisite_that_is_shut():
    pupil = Pupil(syllabus({"a": 2, "b": 2}, {"b": ["a"]}, weeks={"a": 2}))
    assert pupil.study() == []
    pupil.go_to(7)
    assert sorted(pupil.study()) == [0, 1, 2, 3]


def test_the_plan_asks_for_a_weeks_items_and_the_reviews_that_fall_in_it():
    # Ten minutes a day of new items, reviewed after 2 and 13 days, and 60% more for misses.
    first, second = at_even_pace([NewItems(0, 7, 70), NewItems(7, 14, 70)], 0.9)
    assert round(first, 6) == round(1.6 * 10 * (7 + 5) / 7, 6)
    assert round(second, 6) == round(1.6 * 10 * (7 + 7 + 1) / 7, 6)
