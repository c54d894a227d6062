"""One variant of an item as the plain fields that other platforms can grade."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

import numpy as np

from drillbook.content import Course
from drillbook.exchange.answers import Answer
from drillbook.exchange.question import CannotCarry
from drillbook.grading import AnswerKey
from drillbook.grading.base import Explained, paragraphs
from drillbook.grading.options.order_credit import Rule
from drillbook.grading.types.array import ArrayKey
from drillbook.grading.types.choice import ChoiceKey
from drillbook.grading.types.integer import IntegerKey
from drillbook.grading.types.match import MatchKey
from drillbook.grading.types.number import Band, NumberKey
from drillbook.grading.types.order import OrderKey
from drillbook.grading.types.rubric import RubricKey
from drillbook.grading.types.text import TextKey

MAX_ENTRIES = 25
Kind = Literal["number", "text", "choice", "multiple", "match", "order", "essay"]


@dataclass(frozen=True, slots=True)
class Field:
    """One thing to answer. Texts are Markdown; a text's answers use `*` as Moodle does."""

    kind: Kind
    answers: list[Answer] = field(default_factory=list)
    """In the order to try them. An order's are its steps, then its decoys with no credit."""
    pairs: list[tuple[str, str]] = field(default_factory=list)
    """A match's two sides; a decoy has no left."""
    label: str = ""
    unit: str = ""
    strict: bool = False
    """Letter case counts in a text; an order earns all or nothing."""
    credit: Rule | None = None
    """Moodle's rule for a partly right order, if the item names one."""
    model: str = ""
    right: str = ""
    wrong: str = ""


@dataclass(frozen=True, slots=True)
class FixedPart:
    id: str
    prompt: str
    weight: float
    fields: list[Field]
    """Empty for a part that cannot be carried: its prompt is still the later parts' context."""


@dataclass(frozen=True, slots=True)
class Fixed:
    item: str
    number: int
    topic: str
    tags: list[str]
    prompt: str
    parts: list[FixedPart]
    hints: list[str]
    solution: str
    downloads: dict[str, bytes]

    def alone(self, part: FixedPart, field: Field) -> str:
        """The prompt of a question that asks for one field only."""
        earlier = [p.prompt for p in self.parts[: self.parts.index(part)] if p.prompt]
        context = ["Earlier parts, not asked here:", *earlier, "---"] if earlier else []
        unit = field.unit and f"Answer in {field.unit}."
        return "\n\n".join(filter(None, (self.prompt, *context, part.prompt, field.label, unit)))

    def name(self, part: FixedPart | None = None, entry: int | None = None) -> str:
        """A name that is the same in every export."""
        words = [self.item, f"v{self.number}"]
        words += [part.id] if part and len(self.parts) > 1 else []
        words += [str(entry + 1)] if part and entry is not None and len(part.fields) > 1 else []
        return " ".join(words)


def fields_of(key: AnswerKey, course: Course, note: Callable[[str], None]) -> list[Field]:
    """Raises CannotCarry for an answer that only Drillbook can grade."""

    def why(mistake: Explained) -> str:
        known = course.misconceptions.get(mistake.misconception or "")
        named = f"**{known.title}**" if known and known.title else ""
        return paragraphs(mistake.feedback, named, known.correction if known else "")

    match key:
        case NumberKey():
            traps = [_band(trap, trap.score or 0, why(trap)) for trap in key.traps]
            fields = [Field("number", [_band(key), *traps], unit=key.unit)]
        case IntegerKey():
            traps = [Answer(str(trap.value), trap.score or 0, why(trap)) for trap in key.traps]
            fields = [Field("number", [Answer(str(key.value)), *traps], unit=key.unit)]
        case ArrayKey():
            fields = list(_entries(key))
            if key.traps:
                note("an array is asked entry by entry, without its traps")
        case TextKey():
            fields = [_text(key, why, note)]
        case ChoiceKey():
            fields = [_choice(key, why)]
        case MatchKey():
            rights = {card.id: card.text for card in key.right}
            pairs = [(card.text, rights[key.pairs[card.id]]) for card in key.left]
            decoys = [("", text) for id, text in rights.items() if id not in key.pairs.values()]
            fields = [Field("match", pairs=pairs + decoys)]
            if any("$" in text.replace(r"\$", "") for text in rights.values()):
                note("a dropdown list shows its formulas as LaTeX source")
        case OrderKey():
            fields = [_order(key, why)]
        case RubricKey():
            points = "\n".join(f"- {' '.join(point.text.split())}" for point in key.points)
            fields = [Field("essay", model=paragraphs(key.model, points))]
            note("free text becomes an essay question, which a teacher marks")
        case _:
            raise CannotCarry(f"the format cannot grade an answer of the type `{key.type}`")
    right, wrong = key.remarks.right, key.remarks.wrong
    return [replace(one, right=right, wrong=paragraphs(one.wrong, wrong)) for one in fields]


def order_as_match(order: Field) -> Field:
    """Each step beside a list of places, where the format's own ordering will not do."""
    places = [
        (step.value, f"Step {n}" if step.credit else "Not used")
        for n, step in enumerate(order.answers, 1)
    ]
    label = "Give each line its place in the order."
    return replace(order, kind="match", answers=[], pairs=sorted(places), label=label)


def _band(band: Band, credit: float = 1, feedback: str = "") -> Answer:
    return Answer(repr(band.value), credit, feedback, atol=band.atol + band.rtol * abs(band.value))


def _entries(key: ArrayKey) -> Iterator[Field]:
    values = key.expected()
    if not key.ordered:
        raise CannotCarry("the format cannot grade a set of numbers in any order")
    if values.size > MAX_ENTRIES:
        raise CannotCarry(f"an array of more than {MAX_ENTRIES} entries needs too many boxes")
    margins = np.asarray(key.atol) + np.asarray(key.rtol) * np.abs(values)
    for at in np.ndindex(values.shape):
        label = f"Entry {at[0] + 1}:" if len(at) == 1 else f"Row {at[0] + 1}, column {at[1] + 1}:"
        yield Field(
            "number", [Answer(repr(float(values[at])), atol=float(margins[at]))], label=label
        )


def _text(key: TextKey, why: Callable[[Explained], str], note: Callable[[str], None]) -> Field:
    def pattern(phrase: str) -> str:
        return phrase if key.wildcards else phrase.replace("*", r"\*")

    if not key.exact:
        note("typed words must match exactly there, in hyphens and spacing too")
    phrases = [Answer(pattern(phrase)) for phrase in key.accept]
    phrases += [Answer(pattern(trap.value), trap.score or 0, why(trap)) for trap in key.traps]
    return Field("text", phrases, strict=key.case_sensitive)


def _choice(key: ChoiceKey, why: Callable[[Explained], str]) -> Field:
    right = sum(option.correct for option in key.options)
    options = []
    for option in key.options:
        if not key.multiple:
            credit = 1 if option.correct else max(option.score or 0, 0)
        elif option.score is None:
            credit = 1 / right if option.correct else -1 / (len(key.options) - right)
        else:
            credit = option.score
        if option.correct and credit <= 0:
            raise CannotCarry("the format gives every right option a share of the mark")
        options.append(
            Answer(option.text, credit, option.feedback if option.correct else why(option))
        )
    return Field("multiple" if key.multiple else "choice", options)


def _order(key: OrderKey, why: Callable[[Explained], str]) -> Field:
    order = [str(id) for id in key.reference()]
    if any(first not in key.after[second] for first, second in pairwise(order)):
        raise CannotCarry("the format accepts only one order, and several are right")
    texts = {card.id: card.text for card in key.cards}
    decoys = [card for card in key.cards if card.id not in key.after]
    steps = [Answer(texts[id]) for id in order] + [Answer(card.text, 0) for card in decoys]
    wrong = paragraphs(*map(why, decoys))
    return Field("order", steps, strict=not key.partial, credit=key.credit, wrong=wrong)
