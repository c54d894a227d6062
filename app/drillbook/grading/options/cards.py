"""Things to pick or place: a choice's options, an order's steps, the two sides of a match."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import count
from string import ascii_lowercase
from typing import Any, TypeVar

from pydantic import model_validator

from drillbook.errors import BadInput
from drillbook.grading.base import Context, Explained, Model, Source
from drillbook.grading.responses import typed
from drillbook.grading.result import Response
from drillbook.grading.views import Label

MAX_CARDS = 100


class Worded(Model):
    """Part of a spec that may be written as its text alone."""

    text: Source

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, written: object) -> object:
        return {"text": written} if isinstance(written, str | int | float) else written


class CardSpec(Worded, Explained):
    id: str | None = None

    def face(self, context: Context) -> dict[str, Any]:
        """The fields of a `Card` but for its id, filled in for one variant."""
        return {
            "name": self.id,
            "text": context.fill(self.text),
            "misconception": self.misconception,
            "feedback": self.feedback and context.fill(self.feedback),
        }


class Card(Explained):
    id: str  # what the learner sends back
    text: str
    name: str | None = None  # the author's id, which may give the answer away


C = TypeVar("C", bound=Card)


def letter(position: int) -> str:
    """a to z, then aa, ab and so on."""
    high, low = divmod(position, 26)
    return (letter(high - 1) if high else "") + ascii_lowercase[low]


def authored_ids(cards: Sequence[CardSpec]) -> list[str]:
    """Each card's own id, or else its position's letter. Raises ValueError for a repeat."""
    ids = [card.id or letter(position) for position, card in enumerate(cards)]
    if twice := repeated(ids):
        raise ValueError(f"the id `{twice}` is used twice: give every entry an id of its own")
    return ids


def repeated(texts: Iterable[str]) -> str | None:
    counts = Counter(" ".join(text.split()) for text in texts)
    return next((text for text, count in counts.items() if count > 1), None)


def shuffled(texts: Sequence[str], seed: int | None, salt: str = "") -> list[int]:
    """The positions of `texts`, in the order to show them.

    A hash gives the same order in every version of Python and NumPy. It covers the texts, so
    that one part's order says nothing of another's.
    """
    positions = range(len(texts))
    if seed is None:
        return list(positions)
    return sorted(
        positions, key=lambda i: blake2b(f"{seed} {salt} {i} {texts[i]}".encode()).digest()
    )


def labels(cards: Iterable[Card]) -> list[Label]:
    return [Label(id=card.id, text=card.text) for card in cards]


def find(cards: Sequence[C], sent: Response) -> C:
    """The card with this id; letter case is forgiven where it tells no two apart."""
    wanted = typed(sent, 1000).strip()
    found = [card for card in cards if card.id == wanted] or [
        card for card in cards if card.id.casefold() == wanted.casefold()
    ]
    if len(found) != 1:
        raise BadInput(f"Use the ids on offer: {', '.join(f'`{card.id}`' for card in cards)}.")
    return found[0]


def picked(cards: Sequence[C], response: Response) -> list[C]:
    """The cards named by a list of ids, one id, or ids typed with commas or spaces between."""
    if isinstance(response, list):
        sent = response
    elif isinstance(response, str) and all(card.id != response.strip() for card in cards):
        sent = list(re.findall(r"[^\s,;]+", response[:10_000]))
    else:
        sent = [] if response is None else [response]
    if not sent:
        raise BadInput("Choose something first.")
    if len(sent) > 2 * MAX_CARDS:
        raise BadInput("That is more than there is to choose from.")
    return [find(cards, one) for one in sent]


def counterpart(card: Card, cards: Sequence[Card]) -> str | None:
    """The id, among a newer revision's `cards`, of the one with the same author's id or words.

    Position is no guide: a learner never chose what was later written in that place.
    """
    words = card.text.split()
    same = [new for new in cards if new.text.split() == words] or [
        new for new in cards if card.name and new.name == card.name
    ]
    return same[0].id if same else None


def carried(old: Sequence[Card], new: Sequence[Card], response: Response) -> list[Response] | None:
    """A response's ids in a newer revision's terms, if every one of them has a counterpart."""
    try:
        ids: list[Response] = [counterpart(card, new) for card in picked(old, response)]
    except BadInput:
        return None
    return None if None in ids else ids


def as_shown(new: Sequence[C], old: Sequence[Card]) -> tuple[tuple[C, ...], dict[str, str]]:
    """A newer revision's options under the ids and in the places that a learner saw, then those
    that were not shown; and a map from each one's own id to the id that it has been given.

    Editing or moving one option shuffles them all anew, and the learner's "b" must stay "b".
    """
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


def listing(texts: Iterable[str], marker: str = "-") -> str:
    """A Markdown list whose entries may run over several lines."""
    indent = "\n" + " " * (len(marker) + 1)
    return "\n".join(f"{marker} {indent.join(text.strip().splitlines())}" for text in texts)
