"""Finds ways to pass without knowing: answers that never change, and clues among options."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from drillbook.content.variants.same_answer import ENOUGH_VARIANTS, right_answer
from drillbook.content.variants.variant import Variant
from drillbook.content.variants.visible_text import labels
from drillbook.errors import some_of
from drillbook.grading import Key

ENOUGH_QUESTIONS = 12
"""Fewer show no habit of their author's."""
_SIGMAS, _MARGIN = 2.5, 0.1
"""A cue is this far from chance, in standard deviations and as a share of the questions."""
_MOSTLY = 0.5
_SAMPLED = 40
"""Variants in which the options are looked at."""
_REMEDIES = {
    "longest": "Even out the options' lengths.",
    "shortest": "Even out the options' lengths.",
    "first": "Move the right options, or let them be shuffled.",
    "last": "Move the right options, or let them be shuffled.",
    "second": "Move the right options, or let them be shuffled.",
    "third": "Move the right options, or let them be shuffled.",
}


class Picks(NamedTuple):
    """How often each guessing strategy finds the one right option of a part, over its variants."""

    chance: float
    success: dict[str, float]
    """By way of picking."""
    fixed: bool
    """Whether the right option is always the same."""


class Variety(NamedTuple):
    variants: int | None = None
    """How many differ in substance. None for an item that a person marks."""
    picks: Sequence[Picks] = ()


def variety(variants: Sequence[Variant]) -> Variety:
    """Variants differ in substance if a computed answer does.

    Where the answer is picked, any two that read differently count, provided that what is right
    changes at all.
    """
    if not variants or any(part.key.marked_by_person for part in variants[0].parts):
        return Variety()
    by_part = [[v.parts[n].key for v in variants[:_SAMPLED]] for n in range(len(variants[0].parts))]
    answers = [list(map(right_answer, keys)) for keys in by_part]
    picked = [
        len(set(found)) > 1 and not keys[0].computed
        for keys, found in zip(by_part, answers, strict=True)
    ]
    faces: set[object] = set(zip(*answers, strict=True))
    if any(picked):
        faces = set(map(appearance, variants[:_SAMPLED]))
    picks = (_picks(keys, found) for keys, found in zip(by_part, answers, strict=True))
    return Variety(len(faces), [each for each in picks if each])


def summary(variants: dict[str, int | None]) -> Iterator[str]:
    """Lines on how many variants of each item, by its id, differ in substance."""
    graded = {id: count for id, count in variants.items() if count is not None}
    few = {id: count for id, count in graded.items() if count < ENOUGH_VARIANTS}
    yield from (f"{id}: {count} in substance" for id, count in few.items())
    varied = len(graded) - len(few)
    percent = 100 * varied // max(len(graded), 1)
    yield (
        f"{varied:,} of {len(graded):,} machine-graded items ({percent}%) "
        f"have {ENOUGH_VARIANTS} or more variants that differ in substance."
    )


def appearance(variant: Variant) -> int:
    """The same for variants that differ only in the order of their options."""
    parts = [(part.prompt, *labels(part.key)) for part in variant.parts]
    return hash((variant.prompt, *parts, *variant.data.values()))


def _picks(keys: list[Key], answers: list[str]) -> Picks | None:
    option_lists = [key.offers(key.reference()) for key in keys]
    option_lists = [
        offers for offers in option_lists if sum(offer.correct for offer in offers) == 1
    ]
    if len(option_lists) < len(keys) or isinstance(keys[0].reference(), list):
        return None
    rows = []
    for offers in option_lists:
        right, lengths = [o.correct for o in offers], [len(o.text.strip()) for o in offers]
        places = {"first": 0, "second": 1, "third": 2, "last": -1}
        row = {way: float(right[n]) for way, n in places.items() if n < len(offers) - 1}
        for way, length in (("longest", max(lengths)), ("shortest", min(lengths))):
            row[way] = fmean(r for r, own in zip(right, lengths, strict=True) if own == length)
        rows.append(row)
    ways = [way for way in rows[0] if all(way in row for row in rows)]
    success = {way: fmean(row[way] for row in rows) for way in ways}
    return Picks(fmean(1 / len(offers) for offers in option_lists), success, len(set(answers)) == 1)


def tells(picks: Sequence[Picks]) -> Iterator[str]:
    """Blind ways of picking that do much better, or much worse, than chance across a course."""
    for way, remedy in _REMEDIES.items():
        parts = [each for each in picks if way in each.success]
        if len(parts) < ENOUGH_QUESTIONS:
            continue
        share, chance = fmean(p.success[way] for p in parts), fmean(p.chance for p in parts)
        deviation = sqrt(sum(p.chance * (1 - p.chance) for p in parts)) / len(parts)
        if abs(share - chance) > max(_SIGMAS * deviation, _MARGIN):
            yield (
                f"The {way} option is right in {share:.0%} of {len(parts)} questions, where "
                f"chance gives {chance:.0%}. Learners can use that. {remedy}"
            )


def unchanging(checks: dict[str, Sequence[Picks]]) -> Iterator[str]:
    """`checks` are the misconception checks, by id. They return until they are passed."""
    checks = {id: picks for id, picks in checks.items() if picks}
    fixed = [f"`{id}`" for id, picks in checks.items() if all(each.fixed for each in picks)]
    if len(checks) >= ENOUGH_QUESTIONS and len(fixed) > _MOSTLY * len(checks):
        yield (
            f"The right option never changes in {len(fixed)} of {len(checks)} misconception "
            f"checks: {some_of(fixed)}. Draw the claim so that it is sometimes true."
        )
