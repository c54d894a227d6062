"""One variant laid out for its author, as text or as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any

from drillbook.content.checks.findings import Finding, located
from drillbook.content.loading.documents import Document
from drillbook.content.loading.loader import LoadedCourse
from drillbook.content.schema.fields import ItemFault
from drillbook.content.schema.item import Item
from drillbook.content.schema.validation import suggestion
from drillbook.content.variants.drawing import Rejection, draw
from drillbook.content.variants.stored import readable
from drillbook.content.variants.variant import Variant
from drillbook.errors import BadInput, InvalidFile
from drillbook.grading import Key

_LONGEST_VALUE = 200


def variant_of(
    courses: Sequence[LoadedCourse], item_id: str | None, seed: int
) -> tuple[Item, Variant, list[str]]:
    """The item with this id, or the first, with its variant and remarks for the author."""
    sources = {s.item.id: (s, loaded) for loaded in courses for s in loaded.items}
    problems = [p for loaded in courses for p in loaded.with_paths(loaded.problems)]
    name = item_id or next(iter(sources), "")
    if name not in sources:
        if problems:
            raise InvalidFile(problems)
        wanted = f" `{name}`" if name else ""
        raise BadInput(f"There is no item{wanted} here.{suggestion(name, sources)}")
    source, loaded = sources[name]
    rejections: list[Rejection] = []
    try:
        variant = draw(source.item, seed, rejections)
    except ItemFault as fault:
        document = Document(source.text, source.file, source.line)
        found = located([Finding(fault.where, str(fault))], document)
        raise InvalidFile(loaded.with_paths(found)) from None
    remarks = [str(problem) for problem in problems]
    remarks += [f"A draw was undefined: {r.reason}." for r in rejections if r.cause == "undefined"]
    if len(sources) > 1 and not item_id:
        remarks.append(f"This is the first of {len(sources)} items. Choose another with --id.")
    return source.item, variant, remarks


def as_data(item: Item, variant: Variant, answers: bool = True) -> dict[str, Any]:
    """The variant as JSON values. Each part has its public view, and its reference."""
    parts = [
        {"id": part.id, "prompt": part.prompt, **part.key.public().model_dump(mode="json")}
        | ({"reference": part.key.reference()} if answers else {})
        for part in variant.parts
    ]
    fields: dict[str, object] = {
        "id": item.id,
        "seed": variant.seed,
        "prompt": variant.prompt,
        "parts": parts,
    }
    fields |= {"hints": variant.hints, "data": variant.data}
    if not answers:
        return fields
    params = {name: readable(value) for name, value in variant.params.items()}
    return fields | {"params": params, "solution": variant.solution}


def as_text(item: Item, variant: Variant, answers: bool = True) -> str:
    """The variant as Markdown."""
    blocks = [f"# {item.id} ({item.kind}, {item.topic}), seed {variant.seed}", variant.prompt]
    for file, text in variant.data.items():
        blocks.append(f"Download: {file}, {text.count(chr(10)) - 1:,} rows of {text.split()[0]}")
    for part in variant.parts:
        blocks += [f"## {part.id} ({part.key.type})", part.prompt, "\n".join(_view(part.key))]
        if answers:
            blocks.append("\n".join(_answers(part.key)))
    if answers:
        blocks += [f"Hint: {hint}" for hint in variant.hints]
        blocks += ["## Solution", variant.solution] if variant.solution else []
        values = (f"- {n} = {str(readable(v))[:_LONGEST_VALUE]}" for n, v in variant.params.items())
        blocks += ["## Parameters", "\n".join(values)] if variant.params else []
    return "\n\n".join(block.strip() for block in blocks if block.strip())


def _view(key: Key) -> Iterator[str]:
    for name, value in (
        key.public().model_dump(exclude_defaults=True, exclude={"asked", "of_rows"}).items()
    ):
        if value == []:
            continue
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield from (f"- {label['id']}) {label['text'].strip()}" for label in value)
        else:
            yield f"{name}: {value}"


def _answers(key: Key) -> Iterator[str]:
    reference = key.reference()
    if key.marked_by_person:
        yield from (f"Point: {point}" for point in key.grade(reference).points or ())
        reference = key.show(reference)
    yield f"Answer: {reference}"
    for response, _, misconception in key.samples():
        if misconception:
            yield f"Trap ({misconception}): {_short(response)}"


def _short(response: object) -> object:
    try:
        return f"{float(str(response)):.12g}"
    except ValueError:
        return response
