"""A bank and its questions, as the reader of every format gives them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from drillbook.exchange.html.prose import BLANK, Prose
from drillbook.exchange.report import CannotCarry, Skipped

Spec = dict[str, Any]
"""An answer as an item file spells it."""


@dataclass(frozen=True, slots=True)
class BankPart:
    answer: Spec
    prompt: str = ""
    weight: float = 1


@dataclass(slots=True)
class BankQuestion:
    """Texts are Markdown. `guid` is unique everywhere; `label` only within its bank."""

    prompt: str
    parts: list[BankPart]
    title: str = ""
    topic: str = ""
    kind: str = "exercise"
    solution: str = ""
    hints: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    params: dict[str, str] = field(default_factory=dict)
    guid: str = ""
    label: str = ""


@dataclass(frozen=True, slots=True)
class BankEntry:
    """A question found but not yet read, so that each can be counted and can fail alone."""

    name: str
    prose: Prose
    read: Callable[[Prose], BankQuestion]


@dataclass(slots=True)
class Bank:
    """What a reader found in a file."""

    format: str
    entries: list[BankEntry] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def gap_marker(number: int, count: int) -> str:
    """What stands in the prompt for one of `count` embedded answers."""
    return BLANK if count == 1 else f"[blank {number}]"


def gap_parts(gaps: list[tuple[Spec, float]]) -> list[BankPart]:
    """The parts for embedded answers, each given with its weight."""
    if not gaps:
        raise CannotCarry("it has no embedded answer to grade")
    return [BankPart(spec, f"Blank {n}", weight) for n, (spec, weight) in enumerate(gaps, 1)]
