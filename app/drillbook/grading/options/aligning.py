"""A newer revision's key, with its cards under the ids and in the places that a learner saw.

Editing or moving one option shuffles them all anew, and the learner's "b" must stay "b".
"""

from collections.abc import Sequence
from itertools import count

from drillbook.grading.options.cards import C, Card, counterpart, letter
from drillbook.grading.registry import AnswerKey
from drillbook.grading.types.choice import ChoiceKey
from drillbook.grading.types.match import MatchKey
from drillbook.grading.types.order import OrderKey


def aligned(new: AnswerKey, old: AnswerKey) -> AnswerKey:
    if isinstance(new, ChoiceKey) and isinstance(old, ChoiceKey):
        return new.model_copy(update={"options": _placed(new.options, old.options)[0]})
    if isinstance(new, OrderKey) and isinstance(old, OrderKey):
        cards, ids = _placed(new.cards, old.cards)
        after = {ids[step]: [ids[need] for need in needs] for step, needs in new.after.items()}
        return new.model_copy(update={"cards": cards, "after": after})
    if isinstance(new, MatchKey) and isinstance(old, MatchKey):
        left, rows = _placed(new.left, old.left)
        right, ids = _placed(new.right, old.right)
        pairs = {rows[row]: ids[id] for row, id in new.pairs.items()}
        return new.model_copy(update={"left": left, "right": right, "pairs": pairs})
    return new


def _placed(new: Sequence[C], old: Sequence[Card]) -> tuple[tuple[C, ...], dict[str, str]]:
    """The cards as they were shown, then those that were not; and each one's id by its own."""
    waiting, ids = list(new), {}
    for card in old:
        if same := counterpart(card, waiting):
            ids[same] = card.id
            waiting = [other for other in waiting if other.id != same]
    taken = {card.id for card in old}
    free = (id for id in map(letter, count()) if id not in taken)
    ids |= {card.id: next(free) for card in waiting}
    by_id = {card.id: card for card in new}
    return tuple(by_id[own].model_copy(update={"id": id}) for own, id in ids.items()), ids
