"""From a course to a file of fixed variants for another platform, in memory."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from drillbook.content import Course, Item, LoadedCourse, Variant, draw, load_courses
from drillbook.errors import BadInput, InvalidFile
from drillbook.exchange.fixed_variant import FixedPart, FixedVariant, boxes_of
from drillbook.exchange.html.from_markdown import Html
from drillbook.exchange.moodle.writer import MoodleWriter
from drillbook.exchange.qti.writer import QtiWriter
from drillbook.exchange.report import CannotCarry, Note, Skipped

Writer = MoodleWriter | QtiWriter
WRITERS: dict[str, type[Writer]] = {"moodle-xml": MoodleWriter, "qti": QtiWriter}
_TRIES = 20
"""Draws for each variant wanted, before concluding that an item has no more."""


@dataclass(frozen=True, slots=True)
class Exported:
    data: bytes
    questions: int
    skipped: list[Skipped]
    notes: list[Note]


def load_course(path: Path) -> LoadedCourse:
    """The one course at `path`, which must load without errors."""
    courses = load_courses(path)
    if len(courses) != 1:
        raise BadInput(f"{path} holds {len(courses)} courses; give the folder of one.")
    if errors := [problem for problem in courses[0].problems if problem.severity == "error"]:
        raise InvalidFile(errors)
    return courses[0]


def export_course(loaded: LoadedCourse, format: str, variants: int) -> Exported:
    """Up to `variants` different variants of each item; the same course gives the same file."""
    course, writer = loaded.course, WRITERS[format]()
    skipped: dict[Skipped, None] = {}
    notes: dict[Note, None] = {}
    if not loaded.items:
        raise BadInput("The course has no items to export.")
    order = {topic: n for n, topic in enumerate(course.topics)}

    def note(item: Item, message: str) -> None:
        notes[Note(item.id, message)] = None

    def read_file(fixed: FixedVariant, name: str) -> bytes | None:
        path = loaded.files.get(name)
        return fixed.downloads.get(name) or (path.read_bytes() if path else None)

    for item in sorted(
        (source.item for source in loaded.items), key=lambda i: order.get(i.topic, 0)
    ):
        tell = partial(note, item)
        try:
            drawn = list(distinct_variants(item, variants))
        except BadInput as error:
            skipped[Skipped(item.id, str(error))] = None
            continue
        for number, variant in enumerate(drawn, 1):
            fixed, refused = _fix(item, variant, number, course, writer, tell)
            skipped |= dict.fromkeys(refused)
            if any(part.boxes for part in fixed.parts):
                writer.add(fixed, Html(writer.FILES, partial(read_file, fixed), tell))
                if len(drawn) < variants:
                    tell(f"it has fewer than {variants} different variants")
    return Exported(writer.finish(), writer.questions, list(skipped), list(notes))


def distinct_variants(item: Item, count: int) -> Iterator[Variant]:
    """The first `count` variants that differ in more than the order of their options."""
    seen = set()
    for seed in range(count * _TRIES if item.params else 1):
        variant = draw(item, seed)
        if (drawn := repr((variant.params, variant.data))) not in seen:
            seen.add(drawn)
            yield variant
            if len(seen) == count:
                return


def _fix(
    item: Item,
    variant: Variant,
    number: int,
    course: Course,
    writer: Writer,
    note: Callable[[str], None],
) -> tuple[FixedVariant, list[Skipped]]:
    """The variant in plain boxes, and the parts that the format cannot carry."""
    parts, refused = [], []
    for part in variant.parts:
        try:
            boxes = boxes_of(part.key, course, note)
            if reason := next(filter(None, map(writer.refusal, boxes)), ""):
                raise CannotCarry(reason)
        except CannotCarry as error:
            name = item.id if len(variant.parts) == 1 else f"{item.id}, part {part.id}"
            refused.append(Skipped(name, str(error)))
            boxes = []
        parts.append(FixedPart(part.id, part.prompt, part.weight, boxes))
    if any(part.answer.names() & {p.id for p in parts} for part in item.all_parts):
        note("a slip in one part is not followed through to the next")
    downloads = {
        f"{item.id}-v{number}-{name}": text.encode() for name, text in variant.data.items()
    }
    links = [f"[{name}](files/{file})" for name, file in zip(variant.data, downloads, strict=True)]
    topic = course.topics.get(item.topic)
    fixed = FixedVariant(
        item=item.id,
        number=number,
        topic=(topic.title if topic else "") or item.topic,
        tags=list(item.tags),
        prompt="\n\n".join([variant.prompt, *links]),
        parts=parts,
        hints=list(variant.hints),
        solution=variant.solution,
        downloads=downloads,
    )
    return fixed, refused
