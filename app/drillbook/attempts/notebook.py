"""A lab as one Jupyter notebook (nbformat 4.5), made only of what the learner may see."""

import base64
import gzip
import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from drillbook.accounts import Caller
from drillbook.attempts.work import own
from drillbook.errors import NotFound
from drillbook.markup.code_blocks import blocks
from drillbook.store import Db

MEDIA_TYPE = "application/x-ipynb+json"

_METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}
_UNPACK = """\
# Run this first: it writes {names} beside this notebook.
import base64
import gzip
import pathlib

for _name, _packed in {{
{files}
}}.items():
    pathlib.Path(_name).write_bytes(gzip.decompress(base64.b64decode(_packed)))"""

Cell = dict[str, Any]


class Notebook(NamedTuple):
    name: str
    content: str


def of_attempt(db: Db, caller: Caller, attempt_id: int) -> Notebook:
    _, course, (attempt, variant, _) = own(db, caller, attempt_id, or_taught=True)
    if not variant.data:
        raise NotFound("This question has no data, and so no notebook.")
    entry = course.by_id[attempt.item_id]
    cells = [
        _markdown(f"# {course.topic_title(entry)}"),
        _code(_data_cell(variant.data)),
        *_cells(variant.prompt),
    ]
    for part in variant.parts:
        cells += _cells(part.prompt)
        if cells[-1]["cell_type"] != "code":
            cells.append(_code(""))
    cells.append(_markdown("Enter your answers on the question's page in Drillbook."))
    document = {
        "cells": [{"id": f"cell-{number}"} | cell for number, cell in enumerate(cells, 1)],
        "metadata": _METADATA,
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return Notebook(f"{entry.name}-{attempt.id}.ipynb", json.dumps(document, indent=1) + "\n")


def _data_cell(files: Mapping[str, str]) -> str:
    """Each file is packed on one line, so that the cell stays short."""
    lines = (
        f"    {name!r}: {base64.b64encode(gzip.compress(text.encode(), mtime=0)).decode()!r},"
        for name, text in files.items()
    )
    return _UNPACK.format(names=", ".join(files), files="\n".join(lines))


def _cells(prompt: str) -> Iterator[Cell]:
    for kind, text in blocks(prompt):
        if kind == "python":
            yield _code(text)
        else:
            yield _markdown(
                text if kind == "markdown" else "*See the plot on the question's page.*"
            )


def _markdown(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(keepends=True)}


def _code(text: str) -> Cell:
    return _markdown(text) | {"cell_type": "code", "execution_count": None, "outputs": []}
