"""Steps to put in any order that respects their dependencies, among decoys to leave out."""

import math
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import count, pairwise
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Export, Key, Sample, Spec, paragraphs
from drillbook.grading.export import Alternative, Box
from drillbook.grading.options.option import (
    MAX_OPTIONS,
    Option,
    OptionSpec,
    as_shown,
    authored_ids,
    carried,
    labels,
    letter,
    listing,
    picked,
    repeated,
    shuffled,
)
from drillbook.grading.options.order_credit import Rule, credit
from drillbook.grading.options.pairing import pair_off
from drillbook.grading.result import Grade, Response, status_of
from drillbook.grading.views import OrderView


def _ancestors(after: Mapping[str, Sequence[str]]) -> dict[str, set[str]]:
    """All that must come before each step, directly or not. The keys are in a right order."""
    ancestors: dict[str, set[str]] = {}
    for step in TopologicalSorter(after).static_order():
        ancestors[step] = set(after[step]).union(*(ancestors[need] for need in after[step]))
    return ancestors


def _supported(sequence: Sequence[str], after: Mapping[str, Sequence[str]]) -> list[bool]:
    """Whether each id is a real step that has all it needs before it."""
    return [
        step in after and set(after[step]).issubset(sequence[:position])
        for position, step in enumerate(sequence)
    ]


class OrderKey(Key):
    type: Literal["order"] = "order"
    cards: tuple[Option, ...]
    after: dict[str, list[str]]  # each real step's needs; the cards not named here are decoys
    partial: bool = True
    credit: Rule | None = None

    sent_as: ClassVar[Any] = (str, list)

    def public(self) -> OrderView:
        return OrderView(steps=labels(self.cards))

    def judge(self, response: Response) -> Grade:
        placed = picked(self.cards, response)
        ids = [option.id for option in placed]
        if len(set(ids)) < len(ids):
            raise BadInput("Use each step at most once.")
        marks = _supported(ids, self.after)
        if all(marks) and len(ids) == len(self.after):
            return Grade(status="correct", score=1.0, marks=marks)
        decoys = [option for option in placed if option.id not in self.after]
        line = None if all(marks) else marks.index(False) + 1
        if line is None:
            fault = "So far so good, but it stops short."
        elif ids[line - 1] in self.after:
            fault = f"Step {line} needs something that has not come before it."
        else:
            fault = f"Step {line} does not belong."
        # Any one step is in order with itself, so the first earns nothing.
        earned = self._in_order([step for step in ids if step in self.after]) - 1 - len(decoys)
        score = max(0, earned) / (len(self.after) - 1) if self.partial else 0.0
        if self.partial and self.credit:
            right = self.reference()
            places = [
                right.index(step) for step in dict.fromkeys([*ids, *self.after]) if step in right
            ]
            # Leaving a step out, or adding a decoy, must not escape the rule for a kinder one.
            by_rule = credit(self.credit, places)
            score = by_rule if set(ids) == set(self.after) else min(score, by_rule)
        blamed = [placed[line - 1], *decoys] if line else []
        return Grade(
            status=status_of(score),
            score=score,
            feedback=paragraphs(fault, *(option.feedback for option in blamed)),
            misconception=next(filter(None, (c.misconception for c in decoys + blamed)), None),
            line=line,
            marks=marks,
        )

    def _in_order(self, steps: list[str]) -> int:
        """The most steps that can stay where they are, so that one misplaced step costs one.

        "Stands before a step that it needs" is a partial order, and the steps that can stay are
        an antichain of it. By Dilworth's theorem, a matching gives the size of the largest.
        """
        ancestors = _ancestors(self.after)
        clashes = [
            [later for later in range(i + 1, len(steps)) if steps[later] in ancestors[step]]
            for i, step in enumerate(steps)
        ]
        return len(steps) - len(pair_off(clashes))

    def reference(self) -> list[Response]:
        if all(_supported(list(self.after), self.after)):
            return list(self.after)
        return list(_ancestors(self.after))

    def display(self, response: Response) -> str:
        return listing((option.text for option in picked(self.cards, response)), "1.")

    def samples(self) -> list[Sample]:
        right = self.reference()
        return [
            Sample(right, "correct"),
            Sample([], "invalid"),
            Sample(right[:-1], "partial" if self.partial and len(right) > 2 else "incorrect"),
            *(Sample([option.id], "incorrect", option.misconception) for option in self.mistakes()),
        ]

    def export(self, to: Export) -> list[Box]:
        order = [str(id) for id in self.reference()]
        if any(first not in self.after[second] for first, second in pairwise(order)):
            raise BadInput("the format accepts only one order, and several are right")
        texts = {option.id: option.text for option in self.cards}
        decoys = [option for option in self.cards if option.id not in self.after]
        steps = [Alternative(texts[id]) for id in order] + [
            Alternative(option.text, 0) for option in decoys
        ]
        wrong = paragraphs(*map(to.why, decoys))
        return [Box("order", steps, strict=not self.partial, credit=self.credit, wrong=wrong)]

    def mistakes(self) -> Sequence[Option]:
        return [option for option in self.cards if self.after.get(option.id) != []]

    def flaw(self) -> str | None:
        twice = repeated(option.text for option in self.cards)
        return f"two steps read “{twice}”" if twice else None

    def guess_chance(self) -> float:
        """Exact where the dependencies form a tree (the hook length formula), else a bound."""
        hooks = math.prod(len(needs) + 1 for needs in _ancestors(self.after).values())
        return 0.5 ** (len(self.cards) - len(self.after)) / hooks

    def aligned(self, old: Self) -> Self:
        cards, ids = as_shown(self.cards, old.cards)
        after = {ids[step]: [ids[need] for need in needs] for step, needs in self.after.items()}
        return self.model_copy(update={"cards": cards, "after": after})

    def carry(self, old: Key, response: Response) -> Response | None:
        return carried(old.cards, self.cards, response) if isinstance(old, OrderKey) else None


class StepSpec(OptionSpec):
    after: tuple[str, ...] | None = Field(default=None, max_length=MAX_OPTIONS)


class OrderSpec(Spec):
    type: Literal["order"]
    steps: tuple[StepSpec, ...] = Field(min_length=2, max_length=MAX_OPTIONS)
    decoys: tuple[OptionSpec, ...] = Field(default=(), max_length=MAX_OPTIONS)
    partial: bool = True  # false: all or nothing
    credit: Rule | None = None  # another rule of partial credit, for an order of all the steps

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        if self.credit and any(step.after is not None for step in self.steps):
            raise ValueError("`credit` needs one right order: remove it, or every `after`")
        after = self._needs(authored_ids(self.mistakes()))
        for needs in after.values():
            if unknown := [need for need in needs if need not in after]:
                raise ValueError(f"`after` names `{unknown[0]}`, which is not the id of a step")
        try:
            _ancestors(after)
        except CycleError as error:
            circle = " → ".join(error.args[1])
            raise ValueError(f"the steps depend on each other in a circle: {circle}") from None
        return self

    def _needs(self, ids: list[str]) -> dict[str, Sequence[str]]:
        if all(step.after is None for step in self.steps):
            return {ids[i]: ids[max(0, i - 1) : i] for i in range(len(self.steps))}
        return {ids[i]: step.after or () for i, step in enumerate(self.steps)}

    def resolve(self, context: Context) -> OrderKey:
        faces = [option.filled(context) for option in self.mistakes()]
        ids = authored_ids(self.mistakes())
        after = self._needs(ids)
        # Handing the list back as it is shown must not be right. Two steps are the exception:
        # their one wrong order would give the right one away.
        avoidable = context.seed is not None and len(after) > 2 and any(after.values())
        for deal in count():
            order = shuffled([face["text"] for face in faces], context.seed, salt=str(deal))
            real = [ids[i] for i in order if ids[i] in after]
            if not (avoidable and all(_supported(real, after))):
                break
        shown = {ids[i]: ids[i] if context.seed is None else letter(n) for n, i in enumerate(order)}
        return OrderKey(
            cards=tuple(Option(id=shown[ids[i]], **faces[i]) for i in order),
            after={shown[step]: [shown[need] for need in needs] for step, needs in after.items()},
            partial=self.partial,
            credit=self.credit,
            remarks=self.remarks(context),
        )

    def mistakes(self) -> Sequence[OptionSpec]:
        return (*self.steps, *self.decoys)
