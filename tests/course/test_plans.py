"""The revision plans keep to their minutes, whichever questions they pick."""

from drillbook.content import load_courses
from tests.course.notebooks import ITEMS


def fitting(items, rule):
    return [
        item
        for item in items
        if (not rule.items or item.id in rule.items)
        and (not rule.kinds or item.kind in rule.kinds)
        and (not rule.topics or item.topic in rule.topics)
        and (not rule.tags or set(item.tags) & set(rule.tags))
    ]


def test_the_longest_questions_that_a_phase_can_pick_fit_its_minutes():
    (loaded,) = load_courses(ITEMS)
    items = [source.item for source in loaded.items]
    assert sum(phase.minutes for phase in loaded.course.plans["weekly"].phases) == 90
    for plan in loaded.course.plans.values():
        asked = {}
        for phase in plan.phases:
            longest = 0
            for rule in phase.choose:
                pool = fitting(asked.values() if rule.missed else items, rule)
                assert len(pool) >= rule.count, (plan.title, rule)
                longest += sum(sorted(item.minutes for item in pool)[-rule.count :])
                asked |= {item.id: item for item in pool}
            assert longest <= phase.minutes, (plan.title, phase.title)
