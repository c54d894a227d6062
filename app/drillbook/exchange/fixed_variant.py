"""One variant of an item as the plain boxes that other platforms can grade."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from html import escape

from drillbook.content import Course
from drillbook.errors import BadInput
from drillbook.exchange.html.from_markdown import Html
from drillbook.exchange.names import digest
from drillbook.exchange.report import CannotCarry
from drillbook.grading.base import Explained, ExportContext, Key, paragraphs
from drillbook.grading.export import Box

_MAX_OPTION = 255
"""Characters, in the column where Moodle keeps a match."""


@dataclass(frozen=True, slots=True)
class FixedPart:
    id: str
    prompt: str
    weight: float
    boxes: list[Box]
    """Empty for a part that cannot be carried: its prompt is still the later parts' context."""


@dataclass(frozen=True, slots=True)
class FixedVariant:
    item: str
    number: int
    topic: str
    tags: list[str]
    prompt: str
    parts: list[FixedPart]
    hints: list[str]
    solution: str
    downloads: dict[str, bytes]

    def prompt_for(self, part: FixedPart, box: Box) -> str:
        """The prompt of a question that asks for one box only."""
        earlier = [p.prompt for p in self.parts[: self.parts.index(part)] if p.prompt]
        context = ["Earlier parts, not asked here:", *earlier, "---"] if earlier else []
        unit = "Give the unit too." if box.ask_unit else box.unit and f"Answer in {box.unit}."
        return "\n\n".join(filter(None, (self.prompt, *context, part.prompt, box.label, unit)))

    def name(self, part: FixedPart | None = None, entry: int | None = None) -> str:
        """A name that is the same in every export."""
        words = [self.item, f"v{self.number}"]
        words += [part.id] if part and len(self.parts) > 1 else []
        words += [str(entry + 1)] if part and entry is not None and len(part.boxes) > 1 else []
        return " ".join(words)


def boxes_of(key: Key, course: Course, note: Callable[[str], None]) -> list[Box]:
    """Raises CannotCarry for an answer that only Drillbook can grade."""

    def why(mistake: Explained) -> str:
        known = course.misconceptions.get(mistake.misconception or "")
        named = f"**{known.title}**" if known and known.title else ""
        return paragraphs(mistake.feedback, named, known.correction if known else "")

    try:
        boxes = key.export(ExportContext(why, note))
    except BadInput as error:
        raise CannotCarry(str(error)) from None
    right, wrong = key.remarks.right, key.remarks.wrong
    return [replace(one, right=right, wrong=paragraphs(one.wrong, wrong)) for one in boxes]


def with_unit_in_text(box: Box, html: Html) -> Box:
    """For a place where the format cannot grade a unit."""
    if box.ask_unit:
        html.note("the unit is shown, and is not graded")
    return replace(box, ask_unit=False)


def for_dropdowns(match: Box, html: Html) -> Box:
    """A match whose right sides a dropdown list can show, which takes short plain text only.

    Where it cannot, they stand in the question under numbers, and the list offers those.
    """
    # Sorted by digest, so that their order tells nothing.
    rights = sorted({right for _, right in match.pairs}, key=digest)
    plain = {html.plain(right) for right in rights if not re.search(r"<(img|a) ", html(right)[0])}
    if len(plain) == len(rights) and all(0 < len(escape(text)) <= _MAX_OPTION for text in plain):
        return match
    html.note("a dropdown list cannot show the matches, so the question lists them by number")
    listing = [f"**({n})**\n\n{right}" for n, right in enumerate(rights, 1)]
    pairs = [(left, f"({rights.index(right) + 1})") for left, right in match.pairs]
    return replace(match, pairs=pairs, label=paragraphs(match.label, *listing))


def order_as_match(order: Box) -> Box:
    """Each step beside a list of places, where the format's own ordering will not do."""
    places = [
        (step.value, f"Step {n}" if step.credit else "Not used")
        for n, step in enumerate(order.answers, 1)
    ]
    label = "Give each line its place in the order."
    return replace(order, kind="match", answers=[], pairs=sorted(places), label=label)
