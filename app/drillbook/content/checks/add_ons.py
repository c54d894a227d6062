"""Checks the operator's own functions, as an item calls them."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from drillbook.content.checks.findings import Finding
from drillbook.content.schema.fields import ItemFault, Where
from drillbook.content.schema.item import Item
from drillbook.content.variants.add_ons import observing
from drillbook.content.variants.drawing import draw
from drillbook.content.variants.functions import library
from drillbook.content.variants.program import program_of, strings

_OWN_CODE = Path(__file__).parents[2]

DRAWS = 20
"""Enough that a tossed coin is all but sure to land two ways in one of them."""


def misbehaviour(item: Item, draws: int) -> Iterator[Finding]:
    if not (called := program_of(item).calls & library().add_ons):
        return
    with observing() as observed, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", np.exceptions.ComplexWarning)
        for seed in range(min(draws, DRAWS)):
            with suppress(ItemFault):  # reported with the item's own draws
                draw(item, seed)
    for name in sorted(observed.unrepeatable):
        yield Finding(
            _first_call(item, name),
            f"`{name}` gives different results for the same seed, so a variant cannot be "
            "repeated. It must take `rng` as its first parameter, and draw from that alone.",
        )
    for name, drew in observed.drew.items():
        if not drew and name not in observed.unrepeatable:
            message = f"`{name}` ignores its `rng`. Draw from it, or remove the parameter."
            yield Finding(_first_call(item, name), message, "warning")
    for warning in caught:
        if warning.category is np.exceptions.ComplexWarning:
            file = Path(warning.filename)
            inside = (
                "" if file.is_relative_to(_OWN_CODE) else f" (`{file.name}`, line {warning.lineno})"
            )
            yield Finding(
                _first_call(item, min(called)),
                f"A complex number from `{'` or `'.join(sorted(called))}` is cut to its real part"
                f"{inside}. Say which part is meant: the real, the imaginary or the size.",
            )
            break


def _first_call(item: Item, name: str) -> Where:
    return next((where for where, text in strings(item) if f"{name}(" in text), ())
