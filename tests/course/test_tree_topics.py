"""Trees and ensembles, answered as a learner would."""

import pytest

from drillbook.content import draw, grade_variant

WORKINGS = {
    "gini-for-two-classes": {"formula": "1 - p^2 - (1-p)^2\n2p - 2p^2", "peak": "1/2"},
    "gain-from-one-stray-row": {
        "after": "(n/(n+1)) * 2 * (k/n) * (1 - k/n)",
        "gain": "2k(n+1-k)/(n+1)^2 - 2k(n-k)/(n(n+1))\n2k^2/(n(n+1)^2)",
    },
}


@pytest.mark.parametrize(("name", "working"), WORKINGS.items())
def test_working_in_a_learners_notation_earns_full_marks(items, name, working):
    graded = grade_variant(items[name], draw(items[name], 0), working)
    assert graded.score == 1, graded.parts


@pytest.mark.parametrize("topic", ["decision-trees", "bagging", "adaboost", "gradient-boosting"])
def test_the_right_diagnosis_changes_between_variants(items, topic):
    diagnoses = [i for i in items.values() if (i.topic, i.kind) == (topic, "diagnosis")]
    assert diagnoses
    for item in diagnoses:
        keys = (draw(item, seed).parts[0].key for seed in range(30))
        answers = (key.show(key.reference()) for key in keys)
        first = next(answers)
        assert any(answer != first for answer in answers), item.id
