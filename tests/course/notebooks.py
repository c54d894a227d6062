"""A lab done as a learner does it: download the notebook, run it, add a solution, hand in."""

import json
import tempfile
from contextlib import chdir
from functools import cache
from itertools import count
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml

from drillbook.content.variants import unseen

ITEMS = Path(__file__).parents[2] / "items"
_courses = count()


@cache
def _alone(item_id):
    """A bundled item's YAML, without what it says of lessons and other items."""
    for path in ITEMS.glob("*/*.yaml"):
        text = path.read_text(encoding="utf-8")
        if f"id: {item_id}\n" in text:
            for item in yaml.load_all(text, yaml.BaseLoader):
                if item["id"] == item_id:
                    kept = {k: v for k, v in item.items() if k not in ("lesson", "builds_on")}
                    return yaml.dump(kept, sort_keys=False)
    raise LookupError(item_id)


def work_lab(school, item_id, solution, seed=0):
    """The result of handing in `answers`, a dict by part id that the `solution` code must set.

    The notebook's cells run first, as they are, in an empty folder. The solution sees their names.
    For a choice, its answer is the option's text.
    """
    course = f"lab-{next(_courses)}"  # within one course, learners would share a variant
    school.write({"lab.yaml": _alone(item_id)}, course=course)
    learner = school.person(f"learner of {course}", course=course)
    with patch.object(unseen, "new_seed", return_value=seed):
        attempt = learner.next(course)
    cells = json.loads(learner.notebook(attempt.id))["cells"]
    names = {}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for cell in cells:
            if cell["cell_type"] == "code":
                exec("".join(cell["source"]), names)
        exec(solution, names)
    answers = names["answers"]
    return learner.answer(attempt.id, {p.id: _typed(p, answers[p.id]) for p in attempt.parts})


def _typed(part, answer):
    """What a learner would paste from the notebook's output, or click."""
    if part.type == "choice":
        return next(option.id for option in part.options if option.text == answer)
    return answer if isinstance(answer, str) else str(np.asarray(answer))
