"""One variant of an item as the plain fields that other platforms can grade."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from drillbook.content import Course
from drillbook.errors import BadInput
from drillbook.exchange.question import CannotCarry
from drillbook.grading.base import Explained, Export, Key, paragraphs
from drillbook.grading.export import Box


@dataclass(frozen=True, slots=True)
class FixedPart:
    id: str
    prompt: str
    weight: float
    fields: list[Box]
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

    def alone(self, part: FixedPart, field: Box) -> str:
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


def fields_of(key: Key, course: Course, note: Callable[[str], None]) -> list[Box]:
    """Raises CannotCarry for an answer that only Drillbook can grade."""

    def why(mistake: Explained) -> str:
        known = course.misconceptions.get(mistake.misconception or "")
        named = f"**{known.title}**" if known and known.title else ""
        return paragraphs(mistake.feedback, named, known.correction if known else "")

    try:
        fields = key.export(Export(why, note))
    except BadInput as error:
        raise CannotCarry(str(error)) from None
    right, wrong = key.remarks.right, key.remarks.wrong
    return [replace(one, right=right, wrong=paragraphs(one.wrong, wrong)) for one in fields]


def order_as_match(order: Box) -> Box:
    """Each step beside a list of places, where the format's own ordering will not do."""
    places = [
        (step.value, f"Step {n}" if step.credit else "Not used")
        for n, step in enumerate(order.answers, 1)
    ]
    label = "Give each line its place in the order."
    return replace(order, kind="match", answers=[], pairs=sorted(places), label=label)
