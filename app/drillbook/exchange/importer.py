"""From a file's name and bytes to checked items, in memory."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from drillbook import content
from drillbook.errors import BadInput, InvalidFile, TooLarge
from drillbook.exchange.bank.question import BankEntry, BankQuestion
from drillbook.exchange.course import item_yaml
from drillbook.exchange.course.identity import assign_ids, topic_ids
from drillbook.exchange.formats import read_bank
from drillbook.exchange.report import CannotCarry, Note, Skipped

MAX_QUESTIONS = 200_000
DRAWS = 30
_ANY_COURSE = content.Course(id="import")


class ItemFile(NamedTuple):
    id: str
    name: str
    path: str


@dataclass(slots=True)
class Imported:
    """A bank as the files of a course. Paths are relative, with `/` between their parts."""

    format: str
    source: str = ""
    """The bank's name in its items' first lines."""
    items: list[ItemFile] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    """Each item's YAML by its path, `TOPIC/POSITION-ID.yaml`."""
    media: dict[str, bytes] = field(default_factory=dict)
    """The files that the items show, by their path, `files/NAME`."""
    sections: dict[str, dict[str, Any]] = field(default_factory=lambda: {"topics": {}})
    """The topics, misconceptions and plans that `course.yaml` should list, each by its id."""
    settings: dict[str, Any] = field(default_factory=dict)
    """Other keys of `course.yaml`, for a course that has no items yet."""
    lessons: dict[str, str] = field(default_factory=dict)
    """The text of each lesson, by its topic."""
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)


def import_bank(
    name: str,
    data: bytes,
    earlier: Iterable[str] = (),
    progress: Callable[[int, int], object] = lambda done, total: None,
) -> Imported:
    """Read a bank in any supported format. Raises BadInput if the file as a whole is unusable.

    `earlier` is the YAML of the items that the course has already. A question that was imported
    before keeps its id, and no other question takes an id that is in use.
    """
    source = item_yaml.one_line(PurePosixPath(name.replace("\\", "/")).name) or "bank"
    try:
        bank = read_bank(source, data)
        if len(bank.entries) > MAX_QUESTIONS:
            raise TooLarge(f"it has more than {MAX_QUESTIONS:,} questions")
    except BadInput as error:
        raise type(error)(f"Cannot import {source}: {error}.") from None
    result = Imported(bank.format, skipped=bank.skipped)
    result.notes += [Note(source, message) for message in bank.notes]

    steps = 2 * len(bank.entries)
    read: list[tuple[BankEntry, BankQuestion]] = []
    for done, entry in enumerate(bank.entries, 1):
        try:
            read.append((entry, _read(entry, PurePosixPath(source).stem)))
        except CannotCarry as error:
            result.skipped.append(Skipped(entry.name, str(error)))
        progress(done, steps)

    questions = [question for _, question in read]
    topics = topic_ids(question.topic for question in questions)
    items, likenesses = [], []
    for question in questions:
        items.append(item_yaml.fields(question, topics[question.topic]))
        likenesses.append(item_yaml.likeness(items[-1]))
    present = list(item_yaml.earlier_items(earlier))
    result.source, ids = assign_ids(questions, likenesses, source, present)
    for n, (entry, question) in enumerate(read):
        topic, text = items[n]["topic"], item_yaml.write_item(ids[n], items[n], result.source)
        path = _path(topic, n + 1, ids[n])
        if not _is_plain_card(question, text) and (fault := _fault(text, path)):
            result.skipped.append(Skipped(entry.name, fault))
        else:
            result.items.append(ItemFile(ids[n], entry.name, path))
            result.texts[path] = text
            result.media |= entry.prose.files
            result.sections["topics"].setdefault(topic, {"title": question.topic})
            result.notes += [Note(entry.name, message) for message in entry.prose.notes]
        progress(steps - len(read) + n + 1, steps)
    return result


def _read(entry: BankEntry, default_topic: str) -> BankQuestion:
    try:
        question = entry.read(entry.prose)
    except RecursionError:
        raise CannotCarry("its markup or formula is nested too deeply") from None
    except (BadInput, ValueError, ArithmeticError) as error:
        reason = str(error) if isinstance(error, BadInput) else f"it is damaged: {error}"
        raise CannotCarry(reason) from None
    question.topic = item_yaml.one_line(question.topic) or default_topic
    if folded := [text for text in entry.prose.folded if text]:
        entry.prose.note("text that was folded away in the question is shown with the solution")
        question.solution = "\n\n".join([*folded, question.solution]).strip()
    if not question.prompt:
        entry.prose.note("it has no question text, so its name stands in")
        question.prompt = entry.prose.convert(entry.name, "plain")
    return question


def _path(topic: str, position: int, id: str) -> str:
    """Courses load in the order of their paths, which keeps the bank's. `files/` is for media."""
    return f"{topic}{'-topic' * (topic == 'files')}/{position:05}-{id}.yaml"


def _is_plain_card(question: BankQuestion, text: str) -> bool:
    """Such a card needs no check, which saves much time on a deck of thousands."""
    return question.parts[0].answer["type"] == "rubric" and "$" not in text and "<<" not in text


def _fault(text: str, path: str) -> str:
    """Why `drillbook check` would refuse this item, if it would."""
    try:
        item = content.parse_item(text, path)
    except InvalidFile as error:
        problems = list(error.problems)
    else:
        source = content.ItemSource(item, text, path, 1)
        problems = list(content.check_item(source, _ANY_COURSE, DRAWS).problems)
    errors = [problem.message for problem in problems if problem.severity == "error"]
    return f"it does not make a valid item: {errors[0]}" if errors else ""
