r"""Indexed sums as they are written: `\sum_{i=1}^n`, and the `x_i` that such a sum runs over."""

import re
from typing import NamedTuple

from drillbook.maths.syntax.vocabulary import Vocabulary

_SIGN = r"(?:\\?[sS]um|Sigma) ?"
_HEAD = re.compile(
    rf"{_SIGN}_ ?(?:([a-z])|[{{(] ?([a-z]) ?(?:= ?([0-9]{{1,2}}) ?)?[}})])"
    r"(?: ?\^ ?(?:([0-9]{1,2}|[A-Za-z])|[{(] ?(\w{1,20}) ?[})]))?"
)
_BARE_HEAD = re.compile(r"(?:\\sum|Sigma|sum(?! ?[(\[{]))(?![A-Za-z_])")
_SUBSCRIPT = re.compile(r"_([ijk])([ijk])?(?![A-Za-z0-9_]{2})")
_SPLIT_SUBSCRIPT = re.compile(r"_\{ ?([a-z]) ?, ?([a-z]) ?\}")
MAX_INDICES = 3


class Head(NamedTuple):
    """The sign of a sum. Its index and bounds are "" where they are left out."""

    letter: str
    low: str
    high: str
    end: int


def head_at(text: str, position: int, vocabulary: Vocabulary) -> Head | None:
    if match := _HEAD.match(text, position):
        return Head(match[1] or match[2], match[3] or "", match[4] or match[5] or "", match.end())
    match = _BARE_HEAD.match(text, position)
    if match and vocabulary.indices and "Sigma" not in vocabulary.names:
        return Head("", "", "", match.end())
    return None


def with_indices(text: str, vocabulary: Vocabulary) -> tuple[str, Vocabulary]:
    """The vocabulary with this text's indices, and the entries of its arrays, as further names."""
    if "_" not in text:
        return text, vocabulary
    text = _SPLIT_SUBSCRIPT.sub(r"_\1\2 ", text)
    found = [match[1] or match[2] for match in _HEAD.finditer(text)]
    if vocabulary.arrays:
        found += [index for pair in _SUBSCRIPT.findall(text) for index in pair if index]
    indices = tuple(dict.fromkeys(found))[:MAX_INDICES]
    return text, vocabulary.indexed(indices) if indices else vocabulary
