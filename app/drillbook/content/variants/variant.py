"""One draw of an item: what the learner sees, and the keys that grade it."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, PlainSerializer, TypeAdapter

from drillbook.content.variants.stored import decode, encode
from drillbook.grading import AnswerKey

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

    def dump(self) -> str:
        """The variant as JSON, to store with its attempt."""
        return _STORED.serializer.to_json(self).decode()

    @staticmethod
    def load(text: str | bytes) -> "Variant":
        """The variant that was dumped."""
        variant: Variant = _STORED.validator.validate_json(text)
        return variant


_STORED = TypeAdapter(Variant)
