"""Variants that practice shares."""

import asyncio
import json

import pytest

from drillbook.content import Variant, draw, parse_item
from drillbook.store import Db
from drillbook.store.tables.attempts import attempt, pooled_variant
from drillbook.study import asking, pools
from tests.classes import set_assignment, set_quiz, write
from tests.school import SUM, right, terms

COSTLY = SUM.replace("The total is", "Add column by column. " * 60 + "The total is")


@pytest.fixture(autouse=True)
def costly_course(school):
    school.write({"sum.yaml": COSTLY})


def stored(school, table=pooled_variant):
    return school.database.run(Db.find, table)


def practise(learner, times):
    asked = []
    for _ in range(times):
        asked.append(learner.another(asked[-1].id) if asked else learner.next("maths", ahead=True))
        assert learner.answer(asked[-1].id, right(asked[-1])).status == "correct"
    return [each.prompt for each in asked]


def test_learners_share_variants_that_are_stored_once_and_none_meets_one_twice(school):
    first, second = (practise(school.person(name), 5) for name in ("Ada", "Bo"))
    assert len(set(first)) == 5
    assert sorted(first) == sorted(second)
    assert len(stored(school)) == 5
    assert {row.variant for row in stored(school, attempt)} == {""}


def test_a_learner_meets_each_of_a_few_variants_before_any_comes_again(school):
    few = COSTLY.replace("a: randint(1000, 9000)", "a: choice([1000, 2000])")
    school.write({"sum.yaml": few.replace("b: randint(1000, 9000)", "b: 5000")})
    prompts = practise(school.person("Ada"), 4)
    assert len(set(prompts[:2])) == 2
    practise(school.person("Bo"), 4)
    assert len(stored(school)) == 4


def test_a_class_that_asks_at_once_shares_its_draws(school, monkeypatch):
    monkeypatch.setattr(asking, "QUICK", 0)
    callers = [school.person(f"Learner {n}").caller for n in range(8)]

    async def together():
        asks = (asking.next_attempt(school.database, each, "maths", True) for each in callers)
        return await asyncio.gather(*asks)

    assert len({asked.attempt.prompt for asked in school.http.portal.call(together)}) <= 4
    assert len(stored(school)) <= 4


def test_a_pool_in_demand_grows(school):
    for number in range(3):
        practise(school.person(f"Learner {number}"), 1)
    assert school.http.portal.call(pools.grow, school.database)
    assert len({row.wording for row in stored(school)}) == 3
    assert not school.http.portal.call(pools.grow, school.database)


def test_a_shared_variant_is_graded_as_it_was_shown_after_the_item_changes(school):
    practise(school.person("Ada"), 1)
    bo, cy = school.person("Bo"), school.person("Cy")
    shown = bo.next("maths", ahead=True)
    revised = COSTLY.replace("What is", "Add one to").replace("value: a + b", "value: a + b + 1")
    school.write({"sum.yaml": revised})
    assert bo.answer(shown.id, {"answer": str(sum(terms(shown)))}).status == "correct"
    assert cy.next("maths", ahead=True).prompt.startswith("Add one to")


def test_a_regrade_reaches_every_attempt_of_a_shared_variant(school):
    tess, ada, bo = school.person("Tess", "instructor"), school.person("Ada"), school.person("Bo")
    answered, waiting = (each.next("maths", ahead=True) for each in (ada, bo))
    one_more = {"answer": str(sum(terms(answered)) + 1)}
    assert ada.answer(answered.id, one_more).status == "incorrect"
    tess.publish("maths", "sum", COSTLY.replace("value: a + b", "value: a + b + 1"))
    tess.regrade("maths", "sum", apply=True)
    assert ada.attempt(answered.id).result.status == "correct"
    assert bo.answer(waiting.id, one_more).status == "correct"


def test_assessed_work_and_practice_share_nothing(school):
    tess, ada, bo = school.person("Tess", "instructor"), school.person("Ada"), school.person("Bo")
    practised = set(practise(ada, 2))
    tried = bo.try_question("maths", set_assignment(tess, "sum"), "sum")
    (sat,) = write(bo, set_quiz(tess, "sum", open_for=10))
    assert not practised & {tried.prompt, sat.prompt}
    in_practice = [row for row in stored(school) if row.pool == "practice"]
    assert {Variant.load(row.variant).prompt for row in in_practice} == practised


def test_a_long_variant_is_stored_compactly_and_one_stored_as_json_still_opens():
    variant = draw(parse_item(COSTLY), 1)
    plain = json.dumps(json.loads(variant.json()))
    assert len(variant.dump()) < len(plain) / 2
    assert Variant.load(variant.dump()) == Variant.load(plain) == variant
