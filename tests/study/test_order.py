import random

import pytest

from drillbook.attempts.rebuild import rebuild
from drillbook.errors import Conflict
from drillbook.scheduling import Syllabus
from tests.scheduling.pupil import Pupil, syllabus
from tests.school import right
from tests.study.lessons import COURSE, FILES, sum_item


def met(person, most=30, **options):
    """The items of the day's work, each answered rightly."""
    items = []
    while len(items) < most and (asked := person.next("maths", **options)):
        person.answer(asked.id, right(asked))
        items.append(asked.item)
    return items


def course(school, text=COURSE, **items):
    """Items are `topic, builds_on`, in this order."""
    listing = "---\n".join(sum_item(id, *rest) for id, rest in items.items())
    school.write(FILES | {"course.yaml": text, "sum.yaml": listing})
    return school.person("Ada")


def test_an_item_waits_for_what_it_builds_on_even_in_a_topic_that_waits_for_it(school):
    ada = course(school, a=("sums", ["b"]), b=("sums", ["c"]), c=("products", []))
    assert met(ada) == ["c", "b", "a"]


def test_what_cannot_be_asked_holds_nothing_up_but_its_own_foundations_do(school):
    shut = COURSE.replace("prerequisites: [sums]", "opens: 2030-01-01")
    items = {"a": ("sums", ["gone", "aside", "shut", "unknown"]), "gone": ("sums", ["base"])}
    rest = {"aside": ("sums", []), "shut": ("products", []), "base": ("sums", [])}
    ada = course(school, shut, **items, **rest)
    school.person("Tess", "instructor").retire("maths", "gone")
    ada.put_aside("maths", "aside")
    assert met(ada) == ["base", "a"]


def test_a_chosen_topic_gives_first_what_waits_for_no_other_topic(school):
    ada = course(school, a=("sums", []), b=("products", ["a"]), c=("products", []))
    assert met(ada, 2, topic="products", ahead=True) == ["c", "b"]


@pytest.mark.parametrize("seed", range(12))
def test_every_item_is_reached_and_none_before_its_foundations(seed):
    """With misses, retests and steps back. Every third course has loops."""
    rng, loops = random.Random(seed), seed % 3 == 0
    rank = rng.sample(range(24), 24)
    builds_on = {
        item: rng.sample(rank if loops else rank[:place], min(place, 2))
        for place, item in enumerate(rank)
    }
    reveals = {item: [f"m{item % 3}"] for item in range(24)}
    plain = syllabus({"a": 8, "b": 8, "c": 8}, {"b": ["a"], "c": ["b"]}, reveals)
    pupil, seen = Pupil(Syllabus(plain.questions, plain.topics, builds_on)), set()
    for day in range(8):
        pupil.go_to(day)
        while choice := pupil.next():
            assert loops or choice.item in seen or seen >= set(builds_on[choice.item])
            seen.add(choice.item)
            passed = rng.random() < 0.7
            pupil.answer(choice.item, passed, shown=() if passed else tuple(reveals[choice.item]))
    assert len(seen) == 24


def test_a_revision_takes_first_what_waits_for_nothing(school):
    plan = COURSE.replace("{items: [sum]}", "{count: 1}")
    ada = course(school, plan, a=("sums", ["b"]), b=("sums", []))
    assert ada.start_plan("maths", "weekly").attempt.item == "b"


def sit_placement(person, misses=0, hints=0):
    sitting, items = person.start_placement("maths", "sums"), []
    while asked := sitting.attempt:
        items.append(asked.item)
        assert not person.example_offer(asked.id).offered
        if len(items) <= hints:
            person.hint(asked.id)
        person.answer(asked.id, {"answer": "1"} if len(items) <= misses else right(asked))
        sitting = person.advance(sitting.id)
    return sitting.placement, items


@pytest.fixture
def ada(school):
    sums = {f"s{letter}": ("sums", []) for letter in "abcdefghijklmno"}
    person = course(school, **sums, pa=("products", ["sa"]), pb=("products", []))
    person.raw("PATCH", "/courses/maths/settings", json={"daily_minutes": 120}).raise_for_status()
    return person


def test_passing_a_placement_check_skips_ahead_and_the_rest_comes_last(school, ada):
    ada.next("maths")
    outcome, asked = sit_placement(ada)
    assert (outcome.passed, asked) == (True, ["sc", "sf", "si", "sl"])
    assert ada.lessons("maths").topics[0].known
    school.database.run(rebuild, "maths")
    rest = met(ada)
    assert rest[:2] == ["pa", "pb"]
    assert len({*rest, *asked}) == 17


@pytest.mark.parametrize("flaws", [{"misses": 2}, {"hints": 2}])
def test_two_misses_or_hints_skip_nothing_and_another_try_has_other_questions(ada, flaws):
    outcome, asked = sit_placement(ada, **flaws)
    assert (outcome.failed, outcome.right, outcome.needed, len(asked)) == (True, 0, 4, 2)
    assert ada.next("maths").topic == "sums"
    outcome, again = sit_placement(ada, misses=1)
    assert outcome.passed
    assert not set(asked) & set(again)


def test_a_shut_or_empty_topic_has_no_placement_check(school):
    ada = course(school, COURSE.replace("sums.md", "sums.md, opens: 2030-01-01"), a=("sums", []))
    for topic in ("sums", "products"):
        with pytest.raises(Conflict):
            ada.start_placement("maths", topic)


def test_practising_ahead_never_serves_what_was_put_aside(school):
    ada = school.person("Ada")
    ada.put_aside("maths", "sum")
    assert ada.next("maths", ahead=True) is None
    assert ada.next("maths", ahead=True, topic="sums") is None
