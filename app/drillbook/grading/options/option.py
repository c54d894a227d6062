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
from drillbook.grading.base import Context, Explained, Source, StrictModel
from drillbook.grading.responses import typed
from drillbook.grading.result import Response
from drillbook.grading.views import Label

MAX_OPTIONS = 100


class Worded(StrictModel):
    """An option, step or side that the author may write as a plain string."""

    text: Source

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, written: object) -> object:
        return {"text": written} if isinstance(written, str | int | float) else written


class OptionSpec(Worded, Explained):
    id: str | None = None

    def filled(self, context: Context) -> dict[str, Any]:
        """The fields of an `Option` but for its id, filled in for one variant."""
        return {
            "name": self.id,
            "text": context.fill(self.text),
            "misconception": self.misconception,
            "feedback": self.feedback and context.fill(self.feedback),
        }


class Option(Explained):
    id: str  # what the learner sends back
    text: str
    name: str | None = None  # the author's id, which may give the answer away


T = TypeVar("T", bound=Option)


def letter(position: int) -> str:
    """a to z, then aa, ab and so on."""
    high, low = divmod(position, 26)
    return (letter(high - 1) if high else "") + ascii_lowercase[low]


def authored_ids(options: Sequence[OptionSpec]) -> list[str]:
    """Each option's own id, or else its position's letter. Raises ValueError for a repeat."""
    ids = [option.id or letter(position) for position, option in enumerate(options)]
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


def labels(options: Iterable[Option]) -> list[Label]:
    return [Label(id=option.id, text=option.text) for option in options]


def find(options: Sequence[T], sent: Response) -> T:
    """The option with this id; letter case is forgiven where it tells no two apart."""
    wanted = typed(sent, 1000).strip()
    found = [option for option in options if option.id == wanted] or [
        option for option in options if option.id.casefold() == wanted.casefold()
    ]
    if len(found) != 1:
        raise BadInput(
            f"Use the ids on offer: {', '.join(f'`{option.id}`' for option in options)}."
        )
    return found[0]


def picked(options: Sequence[T], response: Response) -> list[T]:
    """The options named by a list of ids, one id, or ids typed with commas or spaces between."""
    if isinstance(response, list):
        sent = response
    elif isinstance(response, str) and all(option.id != response.strip() for option in options):
        sent = list(re.findall(r"[^\s,;]+", response[:10_000]))
    else:
        sent = [] if response is None else [response]
    if not sent:
        raise BadInput("Choose something first.")
    if len(sent) > 2 * MAX_OPTIONS:
        raise BadInput("That is more than there is to choose from.")
    return [find(options, one) for one in sent]


def counterpart(option: Option, options: Sequence[Option]) -> str | None:
    """The id, among a newer revision's `options`, of the one with the same author's id or words.

    Position is no guide: a learner never chose what was later written in that place.
    """
    words = option.text.split()
    same = [new for new in options if new.text.split() == words] or [
        new for new in options if option.name and new.name == option.name
    ]
    return same[0].id if same else None


def carried(
    old: Sequence[Option], new: Sequence[Option], response: Response
) -> list[Response] | None:
    """A response's ids in a newer revision's terms, if every one of them has a counterpart."""
    try:
        ids: list[Response] = [counterpart(option, new) for option in picked(old, response)]
    except BadInput:
        return None
    return None if None in ids else ids


def as_shown(new: Sequence[T], old: Sequence[Option]) -> tuple[tuple[T, ...], dict[str, str]]:
    """A newer revision's options under the ids and in the places that a learner saw, then those
    that were not shown; and a map from each one's own id to the id that it has been given.

    Editing or moving one option shuffles them all anew, and the learner's "b" must stay "b".
    """
    waiting, ids = list(new), {}
    for option in old:
        if same := counterpart(option, waiting):
            ids[same] = option.id
            waiting = [other for other in waiting if other.id != same]
    taken = {option.id for option in old}
    free = (id for id in map(letter, count()) if id not in taken)
    ids |= {option.id: next(free) for option in waiting}
    by_id = {option.id: option for option in new}
    return tuple(by_id[own].model_copy(update={"id": id}) for own, id in ids.items()), ids


def listing(texts: Iterable[str], marker: str = "-") -> str:
    """A Markdown list whose entries may run over several lines."""
    indent = "\n" + " " * (len(marker) + 1)
    return "\n".join(f"{marker} {indent.join(text.strip().splitlines())}" for text in texts)
