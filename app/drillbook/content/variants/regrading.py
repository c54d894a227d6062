"""A newer revision of an item, worked out on the numbers that a learner was shown."""

from collections.abc import Mapping
from dataclasses import replace

from drillbook.content.schema.item import Item
from drillbook.content.schema.placeholders import Placeholder
from drillbook.content.variants.drawing import rework
from drillbook.content.variants.evaluation import DrawBudget, Evaluation
from drillbook.content.variants.program import program_of
from drillbook.content.variants.variant import Variant
from drillbook.content.variants.visible_text import labels, numerals
from drillbook.errors import BadInput
from drillbook.grading import Response

_OTHER_NUMBERS = "The new revision would have shown this learner other numbers."


class Retyped(BadInput):
    """Numbers that the author typed have changed. Only the author can say whether they matter."""


def redraw(item: Item, old: Variant, same_question: bool = False) -> Variant:
    """The item with the old variant's drawn parameters, and the others computed again.

    Options and steps keep the ids and places that they had. Raises BadInput, with the reason,
    where that would not be the question that was answered. `same_question` waives `Retyped`.
    """
    program = program_of(item)
    if {question.id for question in program.questions} != {part.id for part in old.parts}:
        raise BadInput("The new revision has other parts.")
    drawn = [step.name for step in program.steps if step.drawn]
    for name in drawn:
        if name not in old.params:
            raise BadInput(f"The new revision draws `{name}`, which this learner's variant lacks.")
    new = rework(item, {name: old.params[name] for name in drawn}, old.seed)
    before = {part.id: part.key for part in old.parts}
    for part in new.parts:
        key, earlier = part.key, before[part.id]
        if not key.replaces(earlier):
            raise BadInput(f"The new revision asks for another type of answer in `{part.id}`.")
        if key.grade(key.reference()).status != "correct":
            raise BadInput(f"The new revision has no right answer to `{part.id}` on these numbers.")
    _check_same_question(item, old, new, same_question)
    return replace(new, parts=[replace(p, key=p.key.aligned(before[p.id])) for p in new.parts])


def carried(responses: Mapping[str, Response], old: Variant, new: Variant) -> dict[str, Response]:
    """Responses to the old keys, in the new ones' terms. Raises BadInput if one has none."""
    before, after = ({part.id: part.key for part in variant.parts} for variant in (old, new))
    moved = dict(responses)
    for id, response in responses.items():
        if (same := after[id].carry(before[id], response)) is not None:
            moved[id] = same
        elif before[id].marked_by_person:
            raise BadInput("The new revision has a key point that nobody has marked.")
        elif before[id].grade(response).status != "invalid":  # a quiz keeps those too
            raise BadInput("What this learner chose is not in the new revision, in those words.")
    return moved


def wording(variant: Variant) -> dict[str | None, list[str]]:
    """The question's words, however they are spaced."""
    return {None: variant.prompt.split()} | {part.id: part.prompt.split() for part in variant.parts}


def _check_same_question(item: Item, old: Variant, new: Variant, waived: bool) -> None:
    if _rows(new) != _rows(old):
        raise BadInput(_OTHER_NUMBERS)
    prompts = [item.prompt, *(part.prompt for part in item.parts)]
    pieces = [piece for prompt in prompts for piece in program_of(item).texts.get(prompt, ())]
    placeholders = [piece for piece in pieces if isinstance(piece, Placeholder)]
    for name in (placeholder.source for placeholder in placeholders):
        word = old.params.get(name)
        if isinstance(word, str) and name in new.params and word != str(new.params[name]):
            raise BadInput(f"The new revision would have shown this learner another `{name}`.")
    if _numbers(new) == _numbers(old):
        return
    evaluation = Evaluation(item, program_of(item), new.params, new.seed, DrawBudget())
    filled = numerals(
        " ".join(evaluation.insertion(placeholder, [], "") for placeholder in placeholders)
    )
    # Each test consumes the iterator, so the numbers must have been shown in this order.
    seen = iter(numerals(" ".join([old.prompt, *(part.prompt for part in old.parts)])))
    if not all(number in seen for number in filled):
        raise BadInput(_OTHER_NUMBERS)
    if not waived:
        raise Retyped("The new revision has other numbers typed in its text or its options.")


def _numbers(variant: Variant) -> object:
    """The numbers of the question, in order; those of options, which are shuffled, sorted."""
    parts = {
        part.id: (numerals(part.prompt), sorted(filter(None, map(numerals, labels(part.key)))))
        for part in variant.parts
    }
    return numerals(variant.prompt), parts


def _rows(variant: Variant) -> list[str]:
    return [text.partition("\n")[2] for text in variant.data.values()]
