"""What a course learns from its class reaches each learner through snapshots."""

import asyncio
import random
from types import SimpleNamespace

import numpy as np
import pytest

from drillbook.attempts import folding
from drillbook.scheduling import Evidence, day_of
from drillbook.scheduling.model.features import CourseFirstSight
from drillbook.scheduling.model.recall import observe
from drillbook.scheduling.model.regression import Measurement
from drillbook.scheduling.model.replay import replay
from drillbook.store import attempts
from drillbook.store.people import member_by_id
from drillbook.store.schedule import StoredRecords
from tests.school import SUM, right

WRONG = {"answer": "-5"}


def predicted(db, attempt_id, now):
    attempt = attempts.by_id(db, attempt_id)
    records = StoredRecords(db, member_by_id(db, attempt.enrolment_id))
    return observe(records, attempt.item_id, "sums", day_of(now, "UTC"), Evidence.of_score(1))


def test_evaluate_predicts_what_the_service_did(school, clock):
    school.write({f"{n}.yaml": SUM.replace("id: sum", f"id: sum-{n}") for n in range(5)})
    people, rng = {name: school.person(name) for name in ("ada", "bob", "cy")}, random.Random(0)
    log, live = [], []
    for _ in range(45):
        clock.advance(minutes=rng.choice([60, 540]))
        name, passed = rng.choice(list(people)), rng.random() < 0.7
        asked = people[name].next("maths", ahead=True)
        live.append(school.database.run(predicted, asked.id, clock()))
        people[name].answer(asked.id, right(asked) if passed else WRONG)
        asyncio.run(folding.fold_due(school.database))
        row = {"learner": name, "item": asked.item, "at": clock(), "rating": 3 if passed else 1}
        log.append(SimpleNamespace(topic="sums", **row))
    assert replay(log).model == pytest.approx(live, rel=1e-9)


def test_a_batch_of_readings_gives_the_belief_of_ridge_regression():
    rng, prior = np.random.default_rng(0), CourseFirstSight()
    x, y = rng.normal(size=(40, len(prior.features))), rng.normal(size=40)
    after = prior.after([Measurement(row, error, 4.0) for row, error in zip(x, y, strict=True)])
    stacked = np.vstack([x / 2, np.eye(x.shape[1]) / prior.variance**0.5])
    best = np.linalg.lstsq(stacked, np.r_[y / 2, np.zeros(x.shape[1])])[0]
    assert after.matrix[-1] == pytest.approx(best)


def test_a_write_that_is_rolled_back_leaves_nothing_in_the_caches(school, clock):
    ada = school.person("ada")
    first = ada.next("maths")
    ada.answer(first.id, WRONG)
    clock.advance(days=1)
    before = school.database.run(predicted, first.id, clock())

    def fail(db):
        attempt = attempts.by_id(db, first.id)
        records = StoredRecords(db, member_by_id(db, attempt.enrolment_id))
        observe(records, attempt.item_id, "sums", day_of(clock(), "UTC"), Evidence.of_score(0))
        records.save()
        folding.fold(db, "maths")
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        school.database.run(fail)
    assert school.database.run(predicted, first.id, clock()) == before
