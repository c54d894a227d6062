"""The bundled derivations tell working from a result that is only dressed up."""

from ast import literal_eval
from pathlib import Path

import pytest

from drillbook.content import draw

_, *BLOCKS = Path(__file__).with_name("derivations.txt").read_text("utf-8").split("\n@")


@pytest.mark.parametrize("block", BLOCKS, ids=lambda block: block.partition("\n")[0])
def test_working_and_the_reference_pass_and_bluffs_are_sent_back(items, block):
    heading, *rows = block.strip().splitlines()
    id, *settings = heading.split()
    params = {name: literal_eval(value) for name, value in (each.split("=") for each in settings)}
    variants = (draw(items[id], seed) for seed in range(500))
    variant = next(each for each in variants if params.items() <= each.params.items())
    key = next(part.key for part in variant.parts if part.key.type == "steps")
    assert key.grade(key.reference()).status == "correct"
    for row in rows:
        status = key.grade(row[2:].replace(" ¦ ", "\n")).status
        assert status == {"+": "correct", "-": "invalid"}[row[0]], row
