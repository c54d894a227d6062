"""Finds a variant to show as a worked example, whose solution does not reveal the learner's own."""

from time import thread_time

from drillbook.content.schema.item import Item
from drillbook.content.variants.drawing import draw
from drillbook.content.variants.same_answer import ENOUGH_VARIANTS, right_answer
from drillbook.content.variants.variant import Variant
from drillbook.errors import BadInput

_LEAST_DRAWS, _MOST_DRAWS = 6, 24
_FIRST_SEED = 2**62
"""Far from the small seeds of exports and of other programs, which may set those as questions."""
_MAX_SECONDS = 3
_CHANCE_CREDIT = 0.5
"""Credit up to this for the example's answer is let be: two arrays may share an entry."""


def candidates(item: Item) -> list[Variant]:
    """Empty unless every part has enough different answers. Slow.

    With only two or three, knowing that the example's answer is not one's own would tell too much.
    A lab has none: its example would need data of its own, and would hand over the code.
    """
    if not item.params or item.data or not item.solution.strip():
        return []
    variants: list[Variant] = []
    answers: list[set[str]] = [set() for _ in item.all_parts]
    end = thread_time() + _MAX_SECONDS
    for seed in range(_FIRST_SEED, _FIRST_SEED + _MOST_DRAWS):
        if thread_time() > end:
            break
        try:
            variants.append(draw(item, seed))
        except BadInput:
            return []
        for found, part in zip(answers, variants[-1].parts, strict=True):
            found.add(right_answer(part.key))
        if len(variants) >= _LEAST_DRAWS and min(map(len, answers)) >= ENOUGH_VARIANTS:
            return variants
    return []


def gives_away(example: Variant, own: Variant) -> bool:
    """Whether copying any of the example's answers would pay."""
    keys = {part.id: part.key for part in own.parts}
    for part in example.parts:
        if (key := keys.get(part.id)) is None:
            continue
        if right_answer(part.key) == right_answer(key):
            return True
        if key.computed and key.grade(part.key.reference(), final=True).score > _CHANCE_CREDIT:
            return True
    return False
