"""Steps that must stand together, as the cases of a proof do."""

from itertools import combinations, permutations

import pytest

from drillbook.errors import BadInput
from drillbook.grading import grade_spec
from drillbook.grading.base import ExportContext
from tests.grading.keys import ids, resolve


def proof(**changed):
    steps = {
        "s": {},
        "a": {"group": "even", "after": ["s"]},
        "b": {"group": "even", "after": ["a"]},
        "c": {"group": "odd", "after": ["s"]},
        "d": {"group": "odd", "after": ["c"]},
        "z": {"after": ["even", "d"]},
    } | changed
    return {"type": "order", "steps": [{"id": s, "text": s, **more} for s, more in steps.items()]}


RIGHT = ["sabcdz", "scdabz"]


def test_credit_is_for_the_most_steps_that_stand_as_in_a_right_order():
    key = resolve(proof())
    fine = {kept for order in RIGHT for size in range(7) for kept in combinations(order, size)}
    for order in permutations("sabcdz"):
        most = max(size for size in range(7) if fine.intersection(combinations(order, size)))
        assert key.grade(list(order)).score == (most - 1) / 5, order


def test_the_chance_of_a_guess_counts_only_unbroken_groups():
    key = resolve(proof(s={}, a={"group": "even"}, c={"group": "odd"}, z={}))
    assert key.guess_chance() == pytest.approx(24 / 720)  # four blocks, in any order


def test_the_step_that_interrupts_a_group_is_named():
    grade = grade_spec(proof(), list("sacbdz"))
    assert (grade.status, grade.line) == ("partial", 3)
    assert "before the part above it is finished" in grade.feedback


def test_samples_hold_however_the_steps_are_listed():
    spec = proof()
    spec["steps"] = [spec["steps"][place] for place in (5, 1, 3, 2, 4, 0)]
    key = resolve(spec, seed=3)
    assert key.reference() in [ids(key.public().steps, *order) for order in RIGHT]
    assert all(key.grade(response).status == status for response, status, _ in key.samples())
    assert "group" not in key.public().model_dump_json()


def test_a_regrade_that_adds_groups_keeps_the_ids_that_were_shown():
    old = resolve(proof(a={}, b={}, c={}, d={}, z={"after": ["s"]}), seed=1)
    new = resolve(proof(), seed=2).aligned(old)
    scores = [new.grade(ids(old.public().steps, *order)).score for order in (*RIGHT, "sacbdz")]
    assert scores == [1, 1, 0.8]


def test_groups_are_exported_only_if_they_leave_one_order():
    to = ExportContext(str, print)
    with pytest.raises(BadInput, match="several are right"):
        resolve(proof()).export(to)
    assert len(resolve(proof(c={"group": "odd", "after": ["a"]})).export(to)) == 1


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"b": {"group": "even", "after": ["c"]}, "c": {"after": ["a"]}}, "middle of a group"),
        ({"z": {"group": "s"}}, "another name"),
    ],
)
def test_groups_that_cannot_be_kept_are_refused(changed, message):
    with pytest.raises(BadInput, match=message):
        grade_spec(proof(**changed), ["s"])
