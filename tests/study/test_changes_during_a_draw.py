"""A course may change between choosing an item and storing the variant drawn for it."""

import pytest

from drillbook.store.catalogue import touch
from drillbook.study import asking
from tests.classes import set_quiz
from tests.school import SUM


@pytest.fixture
def during_draws(school, monkeypatch):
    """Takes what is to happen during each draw, in turn, and gives the variants that were drawn."""
    monkeypatch.setattr(asking, "QUICK", 0)  # so that each draw is in a thread
    draw, drawn = asking.draw_unmet, []

    def arrange(*events):
        def interrupted(item, met):
            if len(drawn) < len(events):
                events[len(drawn)]()
            drawn.append(draw(item, met))
            return drawn[-1]

        monkeypatch.setattr(asking, "draw_unmet", interrupted)
        return drawn

    return arrange


def test_a_run_of_changes_to_other_things_keeps_nobody_waiting(school, during_draws):
    ada = school.person("Ada")
    drawn = during_draws(*[lambda: school.database.run(touch, "maths")] * 5)
    assert ada.next("maths").item == "sum"
    assert len(drawn) == 1


def test_an_item_that_is_edited_meanwhile_is_asked_as_it_now_reads(school, during_draws):
    ada, tess = school.person("Ada"), school.person("Tess", "instructor")
    edited = SUM.replace("What is", "Work out")
    during_draws(lambda: tess.publish("maths", "sum", edited))
    assert ada.next("maths").prompt.startswith("Work out")


def test_an_item_that_a_quiz_takes_meanwhile_is_not_asked(school, during_draws):
    ada, tess = school.person("Ada"), school.person("Tess", "instructor")
    drawn = during_draws(lambda: set_quiz(tess, "sum"))
    assert ada.next("maths") is None
    assert len(drawn) == 1
