"""Reads a lesson: Markdown, after optional front matter with parameters and figures."""

import re
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from drillbook.content.loading.documents import Document, ParsedDocument, parse, split
from drillbook.content.schema.fields import ONE_OR_MORE, Expression, FileModel, ItemFault, Name
from drillbook.content.schema.figures import Figure
from drillbook.content.schema.item import MAX_PARAMS, Item
from drillbook.content.schema.lesson import MAX_LESSON_CHARACTERS
from drillbook.content.schema.validation import MAX_PROBLEMS, validate
from drillbook.content.variants.drawing import draw
from drillbook.content.variants.program import faults_of
from drillbook.errors import InvalidFile, Problem

_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?)^---[ \t]*(?:\n|\Z)", re.DOTALL | re.MULTILINE)


class FrontMatter(FileModel):
    title: str = Field(default="", max_length=500)
    """Instead of a first line `# Title`."""
    seed: int = Field(default=0, ge=0, lt=2**32)
    """Every reader sees the one draw that this gives."""
    params: dict[Name, Expression] = Field(default={}, max_length=MAX_PARAMS)
    require: Annotated[list[str], ONE_OR_MORE] = Field(default=[])
    figures: dict[Name, Figure] = Field(default={}, max_length=20)


@dataclass(frozen=True, slots=True)
class LoadedLesson:
    source: str
    """The whole file."""
    file: str
    front: FrontMatter
    body: str
    """The Markdown, with its placeholders."""
    tree: ParsedDocument
    """Of the front matter, for the lines of its keys."""

    def as_item(self) -> Item:
        """An item that asks nothing, so that the lesson is computed as a prompt is."""
        front = self.front
        return Item.model_construct(
            id=self.file,
            kind="recall",
            topic="",
            prompt=self.body,
            params=front.params,
            require=front.require,
            figures=front.figures,
        )

    def draw(self) -> str:
        """The Markdown with its values and plots. Slow. Raises InvalidFile."""
        try:
            return draw(self.as_item(), self.front.seed).prompt
        except ItemFault as fault:
            raise InvalidFile([self.located(fault)]) from None

    def located(self, fault: ItemFault) -> Problem:
        if fault.where[:1] == ("prompt",):
            quoted = re.search("<<.+?>>", str(fault))
            return self.problem(str(fault), fault.near or (quoted[0] if quoted else ""))
        return self.tree.problem(fault.where, str(fault), near=fault.near)

    def problem(self, message: str, near: str = "") -> Problem:
        """An error on the first line of the body that holds `near`."""
        start = len(self.source) - len(self.body)
        line = 1 + self.source.count("\n", 0, start + max(self.body.find(near), 0))
        return Problem(self.file, line, "error", message)


def parse_lesson(text: str, file: str = "") -> LoadedLesson:
    """Raises InvalidFile with every problem that shows without drawing."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if len(text) > MAX_LESSON_CHARACTERS:
        message = f"This lesson is over {MAX_LESSON_CHARACTERS:,} characters long. Split the topic."
        raise InvalidFile([Problem(file, 1, "error", message)])
    if "\0" in text:
        raise InvalidFile([Problem(file, 1, "error", "This is not text. Save it as UTF-8.")])
    found = _FRONT_MATTER.match(text)
    if not found and re.match(r"---[ \t]*\n", text):
        raise InvalidFile([Problem(file, 1, "error", "End the front matter with a line of `---`.")])
    document = Document(found[1] if found else "", file, 2)
    tree = parse(document) if any(split(document.text, file)) else ParsedDocument(document, {})
    if not isinstance(tree.value, dict):
        message = "Expected `key: value` lines here, such as `params:` and `figures:`."
        raise InvalidFile([Problem(file, 2, "error", message)])
    body = text[found.end() :] if found else text
    lesson = LoadedLesson(text, file, validate(FrontMatter, tree), body, tree)
    if not body.strip():
        raise InvalidFile([lesson.problem("This lesson is empty. Write its text.")])
    if faults := faults_of(lesson.as_item())[:MAX_PROBLEMS]:
        raise InvalidFile(sorted(dict.fromkeys(map(lesson.located, faults)), key=lambda p: p.line))
    return lesson
