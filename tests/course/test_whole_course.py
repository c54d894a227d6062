"""The bundled course as a whole: it teaches first, and cannot be passed from memory."""

from collections import Counter

import pytest

from drillbook.content import draw
from drillbook.content.checks import cues


@pytest.fixture(scope="module")
def course(bundled):
    assert bundled.problems == []
    return bundled.course


def varies(item):
    """Stops at the first draws that show it, since some items are slow to draw."""
    variants = []
    for seed in range(40):
        variants.append(draw(item, seed))
        if len(variants) in (4, 6, 10, 20, 40) and cues.variety(variants).variants >= 4:
            return True
    return False


def answers(item):
    return [part.answer for part in item.parts] if item.parts else [item.answer]


def test_every_topic_item_and_misconception_has_its_lesson(course, items):
    for named in (course.topics, course.misconceptions, items):
        assert [id for id, each in named.items() if not each.lesson] == []


def test_every_exercise_derivation_and_diagnosis_has_a_hint(items):
    worked = [i for i in items.values() if i.kind in ("exercise", "derivation", "diagnosis")]
    assert [item.id for item in worked if not item.hints] == []


def test_at_least_twenty_derivations_ask_for_working(items):
    derivations = [item for item in items.values() if item.kind == "derivation"]
    asking = [
        item
        for item in derivations
        if any(a.type == "steps" and a.working == "required" for a in answers(item))
    ]
    assert len(asking) >= 20


def test_nineteen_in_twenty_machine_graded_items_have_four_variants_in_substance(items):
    graded = [i for i in items.values() if all(a.type != "rubric" for a in answers(i))]
    stale = [item.id for item in graded if not varies(item)]
    assert len(stale) <= 0.05 * len(graded), stale


def test_every_misconception_can_be_revealed_by_two_items(course, items):
    revealing = Counter(
        id
        for item in items.values()
        for id in {m.misconception for answer in answers(item) for m in answer.mistakes()}
    )
    assert [id for id in course.misconceptions if revealing[id] < 2] == []
