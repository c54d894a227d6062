"""Which orders of steps are right: each after what it needs, and each group unbroken."""

import math
from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from typing import NamedTuple

from drillbook.grading.options.pairing import pair_off

Needs = Mapping[str, Sequence[str]]

_MAX_TRIES = 300  # ways to mend broken groups; their number can grow exponentially


def ancestors(after: Needs) -> dict[str, set[str]]:
    """All that must come before each step, directly or not. The keys are in a right order."""
    found: dict[str, set[str]] = {}
    for step in TopologicalSorter(after).static_order():
        found[step] = set(after[step]).union(*(found[need] for need in after[step]))
    return found


class OrderRules(NamedTuple):
    after: Needs
    groups: Sequence[Sequence[str]] = ()

    def block_of(self, step: str) -> Sequence[str]:
        """The steps that move as one with it."""
        return next((group for group in self.groups if step in group), (step,))

    def with_implied_needs(self) -> "OrderRules":
        """What one step of a group needs, all of it needs; and who needs one, needs all."""
        after = {}
        for step, needs in self.after.items():
            own = self.block_of(step)
            outside = (need for member in own for need in self.after[member] if need not in own)
            implied = (member for need in outside for member in self.block_of(need))
            after[step] = list(dict.fromkeys([*needs, *implied]))
        return OrderRules(after, self.groups)

    def interrupts(self, step: str, earlier: Sequence[str]) -> bool:
        """Whether the step leaves the group of the step before it unfinished."""
        last = next((each for each in reversed(earlier) if each in self.after), None)
        group = self.block_of(last) if last else ()
        return step not in group and not set(group).issubset(earlier)

    def marks(self, sequence: Sequence[str]) -> list[bool]:
        """Whether each id is a real step that may stand where it does."""
        return [
            step in self.after
            and set(self.after[step]).issubset(sequence[:place])
            and not self.interrupts(step, sequence[:place])
            for place, step in enumerate(sequence)
        ]

    def right_order(self) -> list[str]:
        """The author's own, if that is right."""
        if all(self.marks(list(self.after))):
            return list(self.after)
        order = list(ancestors(self.after))
        blocks = (sorted(self.block_of(step), key=order.index) for step in order)
        return list(dict.fromkeys(step for block in blocks for step in block))

    def most_in_place(self, steps: list[str]) -> int:
        """The most steps that can stay where they are, so that one misplaced step costs one.

        Where a step splits a group, either it goes, or the group's steps on one side of it do.
        The mildest choice is tried first, so a search that is cut short is still nearly right.
        """
        before, best, waiting = ancestors(self.after), 0, [steps]
        for _ in range(_MAX_TRIES):
            if not waiting:
                break
            if len(kept := waiting.pop()) <= best:
                continue
            if mended := self._mended(kept):
                waiting += sorted(mended, key=len)
            else:
                best = max(best, _longest_antichain(kept, before))
        return best

    def _mended(self, steps: list[str]) -> list[list[str]]:
        """The three ways to mend the first split in a group, if there is one."""
        for group in map(set, self.groups):
            places = [place for place, step in enumerate(steps) if step in group]
            for place in range(places[0], places[-1]) if places else ():
                if steps[place] not in group:
                    head, tail = steps[:place], steps[place:]
                    return [
                        [step for step in head if step not in group] + tail,
                        head + [step for step in tail if step not in group],
                        head + tail[1:],
                    ]
        return []

    def chance(self) -> float:
        """That a random order is right: by the hook length formula, so exact for trees."""
        before = ancestors(self.after)
        heads = {self.block_of(step)[0] for step in self.after}
        outer = (before[head] & heads - {head} for head in heads)
        inner = (before[step] & set(group) for group in self.groups for step in group)
        hooks = math.prod(len(needs) + 1 for needs in (*outer, *inner))
        unbroken = math.prod(math.factorial(len(block)) for block in (heads, *self.groups))
        return unbroken / (math.factorial(len(self.after)) * hooks)


def _longest_antichain(steps: list[str], before: Mapping[str, set[str]]) -> int:
    """Standing before a step that one needs is a partial order, and the steps that can stay are
    an antichain of it. By Dilworth's theorem, a matching gives the size of the largest.
    """
    clashes = [
        [later for later in range(i + 1, len(steps)) if steps[later] in before[step]]
        for i, step in enumerate(steps)
    ]
    return len(steps) - len(pair_off(clashes))
