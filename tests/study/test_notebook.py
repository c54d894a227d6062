import contextlib

import nbformat
import pytest

from drillbook.errors import NotFound

LAB = """\
id: sum
kind: exercise
topic: sums
params:
  x: round(uniform(100, 900, size=50), 3)
data:
  rows.csv: {"x 'raw'": x}
figures:
  seen: {series: [{x: arange(3), y: arange(3)}]}
prompt: |
  Add up the rows.

  <<seen>>

  ```python
  import numpy as np

  x = np.loadtxt("rows.csv", skiprows=1)
  ```

  ```text
  not to be run
  ```
hints: [A hidden hint.]
answer: {type: number, value: sum(x), rtol: 1e-9}
solution: The hidden total is <<sum(x):.3f>>.
"""


def test_a_notebook_is_valid_runs_alone_and_holds_no_key(school, tmp_path):
    school.write({"sum.yaml": LAB})
    ada = school.person("Ada")
    asked = ada.next("maths")
    text = ada.notebook(asked.id).decode()
    notebook = nbformat.reads(text, nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    names = {}
    with contextlib.chdir(tmp_path):
        for cell in notebook.cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
    total = f"{names['x'].sum():.3f}"
    assert (tmp_path / "rows.csv").read_bytes() == ada.download(asked.id, "rows.csv")
    assert ada.answer(asked.id, {"answer": total}).status == "correct"
    assert ada.notebook(asked.id).decode() == text
    assert not any(secret in text for secret in ("hidden", total, "```plot"))


def test_a_question_without_data_has_no_notebook(school):
    ada = school.person("Ada")
    with pytest.raises(NotFound):
        ada.notebook(ada.next("maths").id)
