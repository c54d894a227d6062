"""Draws a variant that a learner has not met."""

import secrets
from collections.abc import Collection

from drillbook.content.schema.item import Item
from drillbook.content.variants.drawing import draw
from drillbook.content.variants.variant import Variant
from drillbook.errors import BadInput

_DRAWS = 20


def new_seed() -> int:
    return secrets.randbits(63)


def draw_unmet(item: Item, met: Collection[str]) -> tuple[Variant, bool]:
    """A variant whose wording is not in `met`, or else any, and whether the item seems used up."""
    variant, failure = None, None
    for _ in range(_DRAWS):
        try:
            variant = draw(item, new_seed())
        except BadInput as error:
            failure = error
            continue
        if not (item.params and met and variant.wording() in met):
            return variant, not item.params
    if variant is None:
        raise BadInput(f"The item {item.id} cannot be drawn: {failure}")
    return variant, True
