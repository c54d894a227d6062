"""Steps to put in any order that respects their dependencies, among decoys to leave out."""

from collections.abc import Sequence
from graphlib import CycleError
from itertools import count, pairwise
from typing import Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, ExportContext, Key, Sample, Spec, paragraphs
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
from drillbook.grading.options.order_rules import OrderRules, ancestors
from drillbook.grading.result import Grade, Response, status_of
from drillbook.grading.views import OrderView


class OrderKey(Key):
    type: Literal["order"] = "order"
    cards: tuple[Option, ...]
    after: dict[str, list[str]]  # each real step's needs; the cards not named here are decoys
    groups: list[list[str]] = []  # steps that must stand together
    partial: bool = True
    credit: Rule | None = None

    sent_as: ClassVar[Any] = (str, list)

    @property
    def rules(self) -> OrderRules:
        return OrderRules(self.after, self.groups)

    def public(self) -> OrderView:
        return OrderView(steps=labels(self.cards))

    def judge(self, response: Response) -> Grade:
        placed = picked(self.cards, response)
        ids = [option.id for option in placed]
        if len(set(ids)) < len(ids):
            raise BadInput("Use each step at most once.")
        marks = self.rules.marks(ids)
        if all(marks) and len(ids) == len(self.after):
            return Grade(status="correct", score=1.0, marks=marks)
        decoys = [option for option in placed if option.id not in self.after]
        line = None if all(marks) else marks.index(False) + 1
        if line is None:
            fault = "So far so good, but it stops short."
        elif ids[line - 1] in self.after and self.rules.interrupts(ids[line - 1], ids[: line - 1]):
            fault = f"Step {line} starts on something else before the part above it is finished."
        elif ids[line - 1] in self.after:
            fault = f"Step {line} needs something that has not come before it."
        else:
            fault = f"Step {line} does not belong."
        # Any one step is in order with itself, so the first earns nothing.
        real = [step for step in ids if step in self.after]
        earned = self.rules.most_in_place(real) - 1 - len(decoys)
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

    def reference(self) -> list[Response]:
        return list(self.rules.right_order())

    def as_markdown(self, response: Response) -> str:
        return listing((option.text for option in picked(self.cards, response)), "1.")

    def samples(self) -> list[Sample]:
        right = self.reference()
        return [
            Sample(right, "correct"),
            Sample([], "invalid"),
            Sample(right[:-1], "partial" if self.partial and len(right) > 2 else "incorrect"),
            *(Sample([option.id], "incorrect", option.misconception) for option in self.mistakes()),
            *(Sample(order, "partial" if self.partial else "incorrect") for order in self._split()),
        ]

    def _split(self) -> list[list[Response]]:
        """Right orders but for one swap, which splits a group. A rule of credit may pay none."""
        right, rules = self.rules.right_order(), self.rules
        return [
            [*right[:place], second, first, *right[place + 2 :]]
            for place, (first, second) in enumerate(pairwise(right))
            if not self.credit and second not in (own := rules.block_of(first)) and len(own) > 1
        ]

    def export(self, to: ExportContext) -> list[Box]:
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
        return 0.5 ** (len(self.cards) - len(self.after)) * self.rules.chance()

    def aligned(self, old: Self) -> Self:
        cards, ids = as_shown(self.cards, old.cards)
        after = {ids[step]: [ids[need] for need in needs] for step, needs in self.after.items()}
        groups = [[ids[step] for step in group] for group in self.groups]
        return self.model_copy(update={"cards": cards, "after": after, "groups": groups})

    def carry(self, old: Key, response: Response) -> Response | None:
        return carried(old.cards, self.cards, response) if isinstance(old, OrderKey) else None


class StepSpec(OptionSpec):
    after: tuple[str, ...] | None = Field(default=None, max_length=MAX_OPTIONS)
    group: str | None = None  # no other step may come between those of one group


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
        ids = authored_ids(self.mistakes())
        if taken := [step.group for step in self.steps if step.group in ids]:
            raise ValueError(f"`{taken[0]}` is the id of a step: give the group another name")
        rules = self._rules(ids)
        for needs in rules.after.values():
            if unknown := [need for need in needs if need not in rules.after]:
                raise ValueError(f"`after` names `{unknown[0]}`, which is no step's id or group")
        for each, fault in (
            (rules, "the steps depend on each other in a circle"),
            (rules.with_implied_needs(), "another step must come in the middle of a group"),
        ):
            try:
                ancestors(each.after)
            except CycleError as error:
                raise ValueError(f"{fault}: {' → '.join(error.args[1])}") from None
        return self

    def _rules(self, ids: list[str]) -> OrderRules:
        steps = dict(zip(ids, self.steps, strict=False))
        groups: dict[str, list[str]] = {}
        for id, step in steps.items():
            if step.group:
                groups.setdefault(step.group, []).append(id)
        if all(step.after is None for step in self.steps):
            after = {id: ids[max(0, i - 1) : i] for i, id in enumerate(steps)}
        else:
            after = {
                id: [need for name in step.after or () for need in groups.get(name, [name])]
                for id, step in steps.items()
            }
        return OrderRules(after, list(groups.values()))

    def resolve(self, context: Context) -> OrderKey:
        faces = [option.filled(context) for option in self.mistakes()]
        ids = authored_ids(self.mistakes())
        after, groups = rules = self._rules(ids).with_implied_needs()
        # Handing the list back as it is shown must not be right. Two steps are the exception:
        # their one wrong order would give the right one away.
        avoidable = context.seed is not None and len(after) > 2 and rules.chance() < 1
        for deal in count():
            order = shuffled([face["text"] for face in faces], context.seed, salt=str(deal))
            real = [ids[i] for i in order if ids[i] in after]
            if not (avoidable and all(rules.marks(real))):
                break
        public_ids = {
            ids[i]: ids[i] if context.seed is None else letter(n) for n, i in enumerate(order)
        }
        return OrderKey(
            cards=tuple(Option(id=public_ids[ids[i]], **faces[i]) for i in order),
            after={
                public_ids[step]: [public_ids[need] for need in needs]
                for step, needs in after.items()
            },
            groups=[[public_ids[step] for step in group] for group in groups],
            partial=self.partial,
            credit=self.credit,
            remarks=self.remarks(context),
        )

    def mistakes(self) -> Sequence[OptionSpec]:
        return (*self.steps, *self.decoys)
