"""Checks over many variants: how often draws are rejected, and which parameters matter."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, Literal

import numpy as np

from drillbook.content.checks.findings import Finding
from drillbook.content.schema.item import Item
from drillbook.content.schema.placeholders import Placeholder
from drillbook.content.variants.drawing import Rejection, rework
from drillbook.content.variants.formatting import show
from drillbook.content.variants.program import program_of
from drillbook.content.variants.variant import Variant
from drillbook.errors import BadInput

SELDOM = 0.03
"""Conditions that hold on a smaller share of tries than this are reported."""
OFTEN = 0.4
"""So is a larger share than this of variants that are thrown away for a flaw."""
ENOUGH = 20
"""Variants needed before any share is judged."""

_TRIALS = 20


def waste(rejections: Sequence[Rejection], kept: int) -> Iterator[Finding]:
    """Conditions that seldom hold, and variants that often have to be thrown away."""
    if kept < ENOUGH:
        return
    unmet = [rejection for rejection in rejections if rejection.cause == "condition"]
    flawed = [rejection for rejection in rejections if rejection.cause == "flaw"]
    if (share := 1 - len(unmet) / (kept + len(rejections))) < SELDOM:
        worst = Counter(unmet).most_common(1)[0][0]
        message = (
            f"The conditions seldom hold: on {share:.1%} of tries. Most often, {worst.reason}. "
            "Draw the parameters so that they meet it."
        )
        yield Finding(worst.where, message, "warning")
    if (share := len(flawed) / (kept + len(flawed))) > OFTEN:
        worst = Counter(flawed).most_common(1)[0][0]
        message = (
            f"{share:.0%} of draws are thrown away, most often because {worst.reason}. "
            "Change the ranges, or rule these draws out under `require`."
        )
        yield Finding(worst.where, message, "warning")


def idle_parameters(item: Item, variants: Sequence[Variant]) -> Iterator[Finding]:
    """Drawn numbers that never change an answer which is computed."""
    if len(variants) < ENOUGH or not any(part.key.computed for part in variants[0].parts):
        return
    steps = [step for step in program_of(item).steps if step.name]
    drawn = [step.name for step in steps if step.drawn]
    numbers = [
        name
        for name in drawn
        if name not in item.incidental
        and _is_numeric(variants[0].params[name])
        and any(_differ(variants[0].params[name], other.params[name]) for other in variants)
    ]
    # Data is often built backwards from the answer, so only a number that stands alone is blamed.
    feeding = {name for step in steps for name in step.formula.names}
    free = {step.name for step in steps if step.formula.names.isdisjoint(item.params)} - feeding
    single = [name for name in numbers if name in free and not np.ndim(variants[0].params[name])]
    effects = {name: _effect(item, name, drawn, variants) for name in single}
    idle = [name for name, effect in effects.items() if effect != "felt"]
    remedy = "If that is meant, list {} under `incidental`."
    for name in idle:
        message = f"The parameter `{name}` never changes the answer."
        if effects[name] == "tolerated":
            message = f"The tolerance is so wide that `{name}` makes no difference. Narrow it."
        yield Finding(("params", name), f"{message} {remedy.format('it')}", "warning")
    all_numeric = all(part.answer.numeric for part in item.all_parts)
    if numbers and not idle and all_numeric and len(set(map(_references, variants))) == 1:
        message = f"The parameters never change the answer. {remedy.format('them')}"
        yield Finding(("params",), message, "warning")


def _is_numeric(value: Any) -> bool:
    return type(value) in (int, float) or (
        isinstance(value, np.ndarray) and value.dtype.kind in "if"
    )


def _differ(one: Any, other: Any) -> bool:
    return not (_is_numeric(other) and np.array_equal(one, other))


def _references(variant: Variant) -> str:
    return str([part.key.reference() for part in variant.parts])


def _effect(
    item: Item, name: str, drawn: list[str], variants: Sequence[Variant]
) -> Literal["none", "tolerated", "felt"]:
    """What becomes of each variant's keys when it is given the next variant's value of this."""
    tolerated = False
    for variant, following in zip(variants, [*variants[1:], variants[0]], strict=True):
        params = {n: variant.params[n] for n in drawn} | {name: following.params[name]}
        try:
            changed = rework(item, params, variant.seed, conditions=False)
        except BadInput:
            return "felt"
        for old, new in zip(variant.parts, changed.parts, strict=True):
            if old.key == new.key:
                continue
            # Where only a trap or some feedback changes, the parameter is there for that.
            moved = old.key.expected() is not None and old.key.reference() != new.key.reference()
            if not moved or old.key.grade(new.key.reference()).score < 1:
                return "felt"
            tolerated = True
    return "tolerated" if tolerated else "none"


def rounded_when_shown(item: Item, variants: Sequence[Variant]) -> Iterator[Finding]:
    """A prompt that rounds a number so far that working from it gives a wrong answer."""
    program = program_of(item)
    drawn = [step.name for step in program.steps if step.drawn]
    formats = {
        piece.source: piece.spec.removesuffix("formula")
        for prompt in (item.prompt, *(part.prompt for part in item.parts))
        for piece in program.texts.get(prompt, ())
        if isinstance(piece, Placeholder)
        and piece.source in item.params
        and piece.spec != "fraction"
    }
    for variant in variants[:_TRIALS]:
        seen = {name: _as_seen(variant.params[name], spec) for name, spec in formats.items()}
        seen = {name: value for name, value in seen.items() if value is not None}
        if not seen:
            continue
        try:
            kept = {name: variant.params[name] for name in drawn} | seen
            worked = rework(item, kept, variant.seed, conditions=False)
        except BadInput:
            continue
        for part, own in zip(variant.parts, worked.parts, strict=True):
            if part.key.expected() is not None and part.key.grade(own.key.reference()).score < 1:
                name = next(iter(seen))
                message = (
                    f"The prompt shows `{'`, `'.join(seen)}` rounded, and the numbers as shown "
                    f"give a wrong answer. Round when drawing: `{name}: round(..., 2)`."
                )
                yield Finding(("params", name), message, "warning", variant.seed)
                return


def _as_seen(value: Any, spec: str) -> Any:
    """The value that a learner reads, if that is not the value itself."""
    array = np.asarray(value if _is_numeric(value) else 0)
    if array.dtype.kind != "f" or not np.isfinite(array).all():
        return None
    texts = (show(entry, spec).replace(",", "").replace("%", "e-2") for entry in array.flat)
    seen = np.array([float(text) for text in texts]).reshape(array.shape)
    if np.allclose(seen, array, rtol=1e-9, atol=0):
        return None
    return seen if seen.ndim else float(seen)
