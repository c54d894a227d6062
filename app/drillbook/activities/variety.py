"""Finds items with so few variants that one solution would give away the others."""

import time

from drillbook.activities.drawing import Order
from drillbook.content import Variant, draw
from drillbook.errors import BadInput
from drillbook.store.activities import VariantCount
from drillbook.store.catalogue import parsed

_DRAWS = 60
_DRAWS_IF_SLOW = 12
_SECONDS = 0.5
"""Of processor time for one item, after which the smaller sample will do."""
_REPEATS = 0.125
"""The share of repeats to be expected in 60 draws from about 220 variants."""


def survey(orders: list[Order]) -> dict[int, VariantCount]:
    """For a worker."""
    return {order.item_id: VariantCount(order.revision, _count(_sample(order))) for order in orders}


def _sample(order: Order) -> list[Variant]:
    """From fixed seeds, so that one revision is always judged alike."""
    item, end = parsed(order.source), time.process_time() + _SECONDS
    sample, failure = [], None
    for seed in range(_DRAWS):
        try:
            sample.append(draw(item, seed))
        except BadInput as error:
            failure = error
        if not item.params or (seed + 1 >= _DRAWS_IF_SLOW and time.process_time() > end):
            break
    if not sample:
        raise BadInput(f"The item {item.id} cannot be drawn: {failure}")
    return sample


def _count(sample: list[Variant]) -> int | None:
    """A part whose answer never changes makes all the variants as good as one.

    So does a solution that names every answer.
    """
    for same_part in zip(*(variant.parts for variant in sample), strict=False):
        answers = {part.key.show(part.key.reference()) for part in same_part}
        # Several right options are shown in the order in which they were shuffled.
        if len({"".join(sorted(answer)) for answer in answers}) == 1:
            return 1
        if any(all(answer in variant.solution for answer in answers) for variant in sample):
            return 1
    distinct = len({variant.wording() for variant in sample})
    return None if len(sample) - distinct <= _REPEATS * len(sample) else distinct
