"""Trees and ensembles, answered as a learner would."""

import pytest

from drillbook.content import draw


@pytest.mark.parametrize("topic", ["decision-trees", "bagging", "adaboost", "gradient-boosting"])
def test_the_right_diagnosis_changes_between_variants(items, topic):
    diagnoses = [i for i in items.values() if (i.topic, i.kind) == (topic, "diagnosis")]
    assert diagnoses
    for item in diagnoses:
        keys = (draw(item, seed).parts[0].key for seed in range(30))
        answers = (key.show(key.reference()) for key in keys)
        first = next(answers)
        assert any(answer != first for answer in answers), item.id
