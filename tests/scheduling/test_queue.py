from itertools import pairwise

from drillbook.scheduling import Syllabus, SyllabusItem, SyllabusTopic, answers, recall
from drillbook.scheduling.queue.outlook import outlook
from tests.scheduling.pupil import FIRST_DAY, Pupil, syllabus

TRAPPED = syllabus({"a": 12}, reveals={0: ["m"], 8: ["m"], 9: ["m"]})


def test_new_items_stop_at_the_daily_limit_and_ahead_goes_on():
    pupil = Pupil(syllabus({"a": 10}), new_per_day=4)
    assert pupil.study() == [0, 1, 2, 3]
    choice = pupil.next(ahead=True)
    assert (choice.item, choice.early) == (4, True)


def test_ahead_always_gives_one_and_goes_round_the_course():
    pupil, asked = Pupil(syllabus({"a": 5, "b": 5}), minutes=3), []
    for _ in range(60):
        asked.append(pupil.next(ahead=True).item)
        pupil.answer(asked[-1])
    assert set(asked[10:]) == set(range(10))
    assert all(one != other for one, other in pairwise(asked))


def test_a_topic_waits_for_its_prerequisites_even_through_an_empty_one():
    course = syllabus({"late": 3, "gap": 0, "early": 4}, {"late": ["gap"], "gap": ["early"]})
    # Half of the prerequisite is enough.
    assert Pupil(course).study() == [3, 4, 0, 5, 1, 6, 2]


def test_a_topic_waits_until_half_of_its_prerequisite_is_passed():
    pupil = Pupil(syllabus({"a": 4, "b": 2}, {"b": ["a"]}))
    assert set(pupil.study(lambda item: item == 0)) == {0, 1, 2, 3}
    pupil.go_to(1)
    assert {4, 5} <= set(pupil.study())


def test_a_loop_of_prerequisites_holds_nothing_back():
    assert len(Pupil(syllabus({"a": 2, "b": 2}, {"a": ["b"], "b": ["a"]})).study()) == 4


def test_topics_are_interleaved_in_new_items_and_in_reviews():
    course = syllabus({"a": 6, "b": 6, "c": 6})
    pupil = Pupil(course)
    for day in (0, 30):
        pupil.go_to(day)
        topics = [course.by_id[item].topic for item in pupil.study()]
        assert len(topics) == 18
        assert sum(one == other for one, other in pairwise(topics)) <= 2


def test_like_items_are_kept_apart():
    names = ["cost-1", "cost-2", "odds-1", "odds-2"]
    course = Syllabus(
        [SyllabusItem(n, name, "a", 1) for n, name in enumerate(names)], {"a": SyllabusTopic("")}
    )
    assert Pupil(course).study() == [0, 2, 1, 3]


def test_a_miss_returns_after_ten_minutes_of_other_questions():
    pupil = Pupil(syllabus({"a": 15}))
    pupil.answer(0, 0)
    assert pupil.study().index(0) == 10


def test_a_day_of_nothing_but_misses_comes_to_an_end():
    assert Pupil(syllabus({"a": 1})).study(lambda item: 0) == [0, 0, 0]


def test_a_misconception_is_retested_on_another_item_soon_and_on_a_later_day():
    pupil = Pupil(TRAPPED, new_per_day=3)
    pupil.answer(0, 0, shown=("m",))
    between, retest, *_ = pupil.study()
    assert between == 1 and retest in (8, 9)
    pupil.answer(8), pupil.answer(9)
    assert pupil.open == {"m"}
    pupil.go_to(1)
    choice = pupil.next()
    assert choice.item in (8, 9) and "tripped you up" in choice.reason
    pupil.answer(choice.item)
    assert pupil.open == set()


def test_showing_a_misconception_again_starts_its_count_anew():
    pupil = Pupil(TRAPPED)
    pupil.answer(0, 0, shown=("m",))
    pupil.answer(8)
    pupil.go_to(1)
    pupil.answer(9, 0, shown=("m",))
    pupil.answer(8)
    assert pupil.open == {"m"}


def test_a_hinted_answer_or_the_same_item_that_day_passes_no_misconception():
    pupil = Pupil(TRAPPED)
    pupil.answer(0, 0, shown=("m",))
    pupil.answer(0), pupil.answer(8, hints=1)
    pupil.go_to(1)
    pupil.answer(8)
    assert pupil.open == {"m"}


def test_a_misconception_of_one_item_is_retested_on_that_item_on_later_days():
    pupil = Pupil(syllabus({"a": 1}, reveals={0: ["m"]}))
    pupil.answer(0, 0, shown=("m",))
    for day, still_open in enumerate(({"m"}, {"m"}, set())):
        pupil.go_to(day)
        assert (pupil.study(), pupil.open) == ([0], still_open)


def test_a_stubborn_misconception_does_not_take_over_the_day():
    pupil, retests = Pupil(TRAPPED, new_per_day=1), 0
    while choice := pupil.next():
        retests += "tripped" in choice.reason
        pupil.answer(choice.item, 0, shown=("m",))
    assert retests == 3


def test_an_item_failed_again_and_again_leads_to_its_prerequisite():
    pupil = Pupil(syllabus({"base": 3, "top": 1}, {"top": ["base"]}))
    for item in range(3):
        pupil.answer(item, 0.6 if item == 1 else 1)
    pupil.answer(3, 0), pupil.answer(3, 0)
    pupil.go_to(1)
    pupil.answer(3, 0), pupil.answer(3, 0)
    choice = pupil.next()
    assert choice.item == 1 and "Top keeps going wrong" in choice.reason
    pupil.answer(1)
    assert "keeps going wrong" not in pupil.next().reason


def test_after_a_break_the_day_keeps_to_its_minutes_and_starts_with_what_gains_most():
    pupil = Pupil(syllabus({"a": 200}), minutes=15)
    for day in (0, 3, 15):
        pupil.go_to(day)
        for item in range(150 if day == 15 else 140):
            pupil.answer(item, item < 140)
    pupil.go_to(400)
    expected = outlook(pupil.queue())
    assert (expected.reviews, expected.new, round(expected.seconds / 60)) == (15, 0, 15)
    asked = pupil.study()
    # The ten that were never passed have most to gain.
    assert len(asked) == 15 and set(range(140, 150)) <= set(asked)


def test_a_move_westwards_into_yesterday_keeps_the_limits():
    pupil = Pupil(syllabus({"a": 30}), new_per_day=2)
    pupil.now -= 5 * 3600
    pupil.answer(0, 0)
    pupil.goals = pupil.goals._replace(zone="America/Los_Angeles")
    assert pupil.study(lambda item: 0) == [1, 2] * 3
    assert pupil.answer(0, 0) == 0 and pupil.study() == [0]


def test_misses_count_against_the_minutes():
    assert len(Pupil(syllabus({"a": 50}), minutes=12).study(lambda item: 0)) <= 15


def test_a_pause_empties_the_queue_but_allows_practice():
    pupil = Pupil(syllabus({"a": 3}), paused=True)
    assert pupil.next() is None and pupil.next(ahead=True).early


def test_an_exam_brings_everything_in_time_and_raises_recall_on_the_day():
    course, recalls = syllabus({"a": 40, "b": 40}, {"b": ["a"]}), []
    for goals in ({"new_per_day": 2, "exam_day": FIRST_DAY + 20}, {"new_per_day": 8}):
        pupil = Pupil(course, minutes=30, **goals)
        for day in range(20):
            pupil.go_to(day)
            assert len(pupil.study()) <= 30
            if day == 15:
                assert len(pupil.records.met()) == 80
        recalls.append(sum(recall(pupil.records.card(n), FIRST_DAY + 20) for n in range(80)))
    assert recalls[0] > recalls[1]


def test_an_exam_that_is_over_changes_nothing():
    assert len(Pupil(syllabus({"a": 30}), new_per_day=2, exam_day=FIRST_DAY - 1).study()) == 2


def test_skipped_items_never_come_and_hold_no_topic_back():
    pupil = Pupil(syllabus({"a": 2, "b": 1}, {"b": ["a"]}))
    for _ in range(6):
        choice = pupil.next(ahead=True, skip=[0])
        assert choice.item != 0
        pupil.answer(choice.item)
    assert pupil.next(ahead=True, skip=[0, 1, 2]) is None


def test_a_review_that_was_skipped_comes_once_it_is_free():
    pupil = Pupil(syllabus({"a": 1}))
    pupil.answer(0)
    pupil.go_to(20)
    assert pupil.next(skip=[0]) is None and pupil.next().item == 0


def test_a_chosen_topic_can_be_practised_before_its_prerequisite():
    pupil = Pupil(syllabus({"a": 2, "b": 2}, {"b": ["a"]}))
    assert pupil.next(topic="b") is None
    for _ in range(5):
        item = pupil.next(ahead=True, topic="b").item
        assert item in (2, 3)
        pupil.answer(item)


def test_an_unmarked_answer_rests_its_item_and_counts_as_new():
    pupil = Pupil(TRAPPED, new_per_day=3)
    pupil.answer(0, 0, shown=("m",))
    for item in (8, 9):
        answers.defer(pupil.records, TRAPPED, pupil.goals, item, pupil.now)
    assert pupil.study() == [0]
    pupil.go_to(1)
    assert {8, 9} <= set(pupil.study())
