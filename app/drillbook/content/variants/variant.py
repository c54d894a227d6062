"""One draw of an item: what the learner sees, and the keys that grade it."""

import base64
import hashlib
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, PlainSerializer, TypeAdapter

from drillbook.content.variants.stored import decode, encode
from drillbook.grading import AnswerKey

SMALL = 1000
"""Bytes of JSON up to which a variant is not worth compressing or sharing."""
LARGE = 4000
"""Stored characters past which few variants are kept in memory."""

_Params = Annotated[
    dict[str, Any],
    PlainSerializer(lambda params: {name: encode(value) for name, value in params.items()}),
    AfterValidator(lambda params: {name: decode(value) for name, value in params.items()}),
]


@dataclass(frozen=True, slots=True)
class VariantPart:
    id: str
    prompt: str
    weight: float
    key: AnswerKey


@dataclass(frozen=True, slots=True)
class Variant:
    """All text is Markdown, with its placeholders filled. Holds the answers: never show it."""

    seed: int | None
    """None for an item that a grading request describes, whose options are not shuffled."""
    params: _Params
    prompt: str
    parts: list[VariantPart]
    hints: list[str] = field(default_factory=list)
    solution: str = ""
    data: dict[str, str] = field(default_factory=dict)
    """Downloads: CSV text by file name."""
    format: Literal[1] = 1
    """The version of the stored form."""

    def wording(self) -> str:
        """A digest that is the same for two variants that put the same question."""
        texts = [self.prompt, *(part.prompt for part in self.parts), *self.data.values()]
        return hashlib.blake2b("\n".join(texts).encode(errors="replace"), digest_size=8).hexdigest()

    def json(self) -> bytes:
        return _STORED.serializer.to_json(self)

    def dump(self) -> str:
        """The text to store: its JSON or, unless that is small, the Base64 of that in zlib."""
        json = self.json()
        return (json if len(json) <= SMALL else base64.b64encode(zlib.compress(json))).decode()

    @staticmethod
    def load(text: str) -> "Variant":
        """The variant that was dumped. Others may be given the same object, so do not change it."""
        if is_json(text):
            return _from_json(text)
        return _recent_large(text) if len(text) > LARGE else _recent(text)


def is_json(dumped: str) -> bool:
    """True of a small variant, and of any that an earlier release stored."""
    return dumped.startswith("{")


def _from_json(json: str | bytes) -> Variant:
    variant: Variant = _STORED.validator.validate_json(json)
    return variant


def _unpacked(text: str) -> Variant:
    return _from_json(zlib.decompress(base64.b64decode(text)))


_STORED = TypeAdapter(Variant)
_recent = lru_cache(maxsize=2048)(_unpacked)
_recent_large = lru_cache(maxsize=128)(_unpacked)
