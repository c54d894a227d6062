"""Draws a variant, retrying until its conditions hold and its keys have no flaw."""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np

from drillbook.content.schema.fields import ItemFault, Where
from drillbook.content.schema.item import Item
from drillbook.content.variants import stored
from drillbook.content.variants.evaluation import DrawBudget, Evaluation, OverBudget
from drillbook.content.variants.program import Program, Step, program_of
from drillbook.content.variants.random import Sampler
from drillbook.content.variants.variant import Variant
from drillbook.errors import BadInput
from drillbook.maths import Scope, Value

MAX_TRIES = 2_000
MAX_UNDEFINED = 50
"""Tries that may fail to compute before the item is taken to be broken."""
MAX_HELD = 1_000_000
"""Numbers in all of a variant's parameters."""


class Rejection(NamedTuple):
    """Why a drawn variant was discarded."""

    cause: Literal["condition", "flaw", "undefined"]
    where: Where
    reason: str


def draw(item: Item, seed: int, rejections: list[Rejection] | None = None) -> Variant:
    """The variant for this seed. Raises BadInput if none can be found.

    The tries that were thrown away on the way are added to `rejections`.
    """
    program, budget = program_of(item), DrawBudget()
    functions = program.plain
    if program.random:
        sampler = Sampler(seed)
        functions = {**functions, **{n: partial(f, sampler) for n, f in program.random.items()}}
    undefined = 0
    for _ in range(MAX_TRIES if program.random else 1):
        try:
            params: dict[str, Value] = {}
            if unmet := compute(program, Scope(params, functions), params, budget):
                reason = f"`{item.require[int(unmet.where[1])]}` does not hold"
                rejection = Rejection("condition", unmet.where, reason)
            else:
                variant = Evaluation(item, program, params, seed, budget).variant()
                if not (flaw := _flaw(program, variant)):
                    return variant
                rejection = flaw
        except OverBudget:
            raise
        except ItemFault as fault:
            rejection = Rejection("undefined", fault.where, str(fault).rstrip("."))
            undefined += 1
        if rejections is not None:
            rejections.append(rejection)
        if undefined == MAX_UNDEFINED:
            break
    raise ItemFault(rejection.where, f"No variant of `{item.id}` can be drawn: {rejection.reason}.")


def rework(
    item: Item, drawn: Mapping[str, Value], seed: int | None, *, conditions: bool = True
) -> Variant:
    """The variant in which these parameters are kept, and the rest are computed from them."""
    program, budget, params = program_of(item), DrawBudget(), dict(drawn)
    steps = [step for step in program.steps if step.name not in drawn and (step.name or conditions)]
    if unmet := compute(Program(steps), Scope(params, program.plain), params, budget):
        condition = item.require[int(unmet.where[1])]
        raise ItemFault(unmet.where, f"These numbers do not meet the condition `{condition}`.")
    return Evaluation(
        item, program, {name: params[name] for name in item.params}, seed, budget
    ).variant()


def compute(
    program: Program, scope: Scope, params: dict[str, Any], budget: DrawBudget
) -> Step | None:
    """Fill `params`, which the scope reads. Stops at, and returns, a condition that fails."""
    held = 0
    for step in program.steps:
        name, parsed, where, _ = step
        budget.spend(where)
        try:
            value = parsed.evaluate(scope)
            if type(value) not in (int, float, bool):
                if isinstance(value, np.generic | np.ndarray) and not value.ndim:
                    value = value.item()
                held += stored.count(value)
        except BadInput as error:
            what = f"`{name}`" if name else "A condition"
            raise ItemFault(where, f"{what} cannot be computed: {error}") from None
        if held > MAX_HELD:
            raise OverBudget(where, f"The parameters hold over {MAX_HELD:,} numbers. Use fewer.")
        if name:
            params[name] = value
        elif not isinstance(value, int | float) or value not in (0, 1):
            raise ItemFault(
                where, "A condition must be true or false. For an array, use `all(...)`."
            )
        elif not value:
            return step
    return None


def _flaw(program: Program, variant: Variant) -> Rejection | None:
    for question, part in zip(program.questions, variant.parts, strict=True):
        if reason := part.key.flaw():
            return Rejection("flaw", (*question.where, "answer"), reason.rstrip("."))
    return None
