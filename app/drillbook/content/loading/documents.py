"""YAML read as mappings, lists and text, with the line of every key.

The tree is built from the C parser's events, so that nesting is refused before it is followed.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NoReturn

import yaml

from drillbook.content.schema.fields import Quoted, Where
from drillbook.errors import InvalidFile, Problem

MAX_DOCUMENT_CHARACTERS = 1_000_000
MAX_DEPTH = 30
MAX_VALUES = 50_000
"""Scalars, lists and mappings in one document, with every alias counted in full."""

_SEPARATOR = re.compile(r"^---(?:[ \t]*(?:\n|\Z)|[ \t]+#.*\n?|[ \t]+)", re.MULTILINE)
_CONTENT = re.compile(r"^(?!%|\.\.\.\s*$)[^\S\n]*[^\s#]", re.MULTILINE)
_ODD_SPACE = re.compile(r"[ -]*(?:\w+:)?\xa0")
_ID_LINE = re.compile(r"""^id:[ \t]*["']?([\w.-]+)""", re.MULTILINE)

# What a backslash and a letter turn into between double quotes.
_ESCAPES = dict(zip("\0\a\b\t\n\v\f\r\x1b\x85\u2028\u2029", "0abtnvfreNLP", strict=True))
_ESCAPED = re.compile(f"([{''.join(_ESCAPES)}])([A-Za-z]*)")
# Tabs and line breaks are also written on purpose, so those count only as a LaTeX command.
_COMMAND = re.compile(
    r"t(?:heta|au|imes|ext[a-z]*|anh?|ilde|op?|frac|riangle[a-z]*|herefore|iny|ag|binom|t)"
    r"|n(?:u|abla|eq?|eg|ot|otin|i|mid|leq|geq|exists|ewline|orm|olimits|earrow|subseteq)"
    r"|r(?:ho|ight[a-z]*|angle|floor|ceil|[vV]ert|brace|m)"
)
_TOO_DEEP = f"This is nested more than {MAX_DEPTH} levels deep."
_QUOTE_IT = "Put the text in single quotes, or write `|` and the text on indented lines below."


@dataclass(frozen=True, slots=True)
class Document:
    """One of a file's YAML documents, and the line on which it starts."""

    text: str
    file: str
    line: int

    def stated_id(self) -> str | None:
        """The id that it gives, found without parsing, for documents that cannot be parsed."""
        found = _ID_LINE.search(self.text)
        return found[1] if found else None


@dataclass(slots=True)
class ParsedDocument:
    """A parsed document, with the problems that did not stop the parsing."""

    document: Document
    value: Any = None
    lines: dict[Where, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def problem(
        self,
        where: Where,
        message: str,
        severity: Literal["error", "warning"] = "error",
        near: str = "",
    ) -> Problem:
        """A problem at this place, or at the nearest one around it that the document has.

        In a value of many lines, `near` is text on the one that is meant.
        """
        while where and where not in self.lines:
            where = where[:-1]
        line = self.lines.get(where, self.document.line)
        if near:
            rest = self.document.text.split("\n", line - self.document.line)[-1]
            line += rest.count("\n", 0, max(rest.find(near), 0))
        return Problem(self.document.file, line, severity, message)


def split(text: str, file: str) -> Iterator[Document]:
    """The documents of a file. In YAML, `---` at the start of a line always ends one."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    start, line = 0, 1
    for end, following in [*(m.span() for m in _SEPARATOR.finditer(text)), (len(text), len(text))]:
        if _CONTENT.search(piece := text[start:end]):
            yield Document(piece, file, line)
        line += text.count("\n", start, following)
        start = following


def parse(document: Document) -> ParsedDocument:
    """Read a document. Raises InvalidFile if it is not YAML, or is past a limit."""
    return _YamlReader(document).read()


class _YamlReader:
    next: Callable[[], Any]
    """Gives the parser's next event."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.tree = ParsedDocument(document)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.values = self.characters = 0

    def read(self) -> ParsedDocument:
        text = self.document.text
        if len(text) > MAX_DOCUMENT_CHARACTERS:
            self.stop(0, f"This is over {MAX_DOCUMENT_CHARACTERS:,} characters long. Split it up.")
        source = text.encode(errors="surrogatepass")
        parser: Any = yaml.CSafeLoader(source)
        self.next = parser.get_event
        try:
            self.next()  # the start of the stream
            if not isinstance(self.next(), yaml.DocumentStartEvent):
                self.stop(0, "There is nothing here to read.")
            first = self.next()
            self.tree.lines[()] = self.document.line + first.start_mark.line
            self.tree.value = self.node(first, ())
            self.next()  # the end of the document
            if not isinstance(event := self.next(), yaml.StreamEndEvent):
                self.stop(event.start_mark.line, "Separate items with a line of `---`.")
        except yaml.MarkedYAMLError as error:
            self.stop(*_explain(error, text.rstrip("\n").split("\n")))
        except yaml.reader.ReaderError as error:
            line = source.count(b"\n", 0, error.position)
            self.stop(line, "This line holds an invisible control character. Retype the line.")
        return self.tree

    def report(self, line: int, message: str) -> None:
        problem = Problem(self.document.file, self.document.line + line, "error", message)
        self.tree.problems.append(problem)

    def stop(self, line: int, message: str) -> NoReturn:
        self.report(line, message)
        raise InvalidFile(self.tree.problems)

    def node(self, event: Any, where: Where) -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event, where)
        values, characters = self.values, self.characters
        self.values += 1
        if event.tag:
            self.report(event.start_mark.line, f"YAML reads a leading `!` as a tag. {_QUOTE_IT}")
        value: Any
        if kind is yaml.ScalarEvent:
            value = self.scalar(event)
        elif len(where) >= MAX_DEPTH:
            self.stop(event.start_mark.line, _TOO_DEEP)
        elif kind is yaml.MappingStartEvent:
            value = self.mapping(where)
        else:
            value = self.sequence(where)
        if self.values > MAX_VALUES:
            self.stop(event.start_mark.line, f"This holds over {MAX_VALUES:,} values. Use fewer.")
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - values, self.characters - characters
        return value

    def alias(self, event: Any, where: Where) -> Any:
        line = event.start_mark.line
        if event.anchor not in self.anchors:
            self.stop(line, f"YAML reads a leading `*` as an alias. {_QUOTE_IT}")
        value, values, characters = self.anchors[event.anchor]
        if len(where) + _depth(value) > MAX_DEPTH:
            self.stop(line, _TOO_DEEP)
        self.values += values
        self.characters += characters
        if self.values > MAX_VALUES or self.characters > MAX_DOCUMENT_CHARACTERS:
            self.stop(line, "The aliases here expand to too much. Use fewer of them.")
        return value

    def scalar(self, event: Any) -> str:
        text: str = event.value
        self.characters += len(text)
        if event.style == '"' and (lost := _lost_backslash(text)):
            self.report(
                event.start_mark.line,
                f"Between double quotes, `{lost}` turns into a control character. {_QUOTE_IT}",
            )
        return Quoted(text) if event.style in ("'", '"') else text

    def mapping(self, where: Where) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        lines = self.tree.lines
        while type(event := self.next()) is not yaml.MappingEndEvent:
            line = event.start_mark.line
            if type(event) is not yaml.ScalarEvent:
                self.stop(line, f"YAML reads brackets here as part of a key. {_QUOTE_IT}")
            key = event.value
            place = (*where, key)
            if key in entries:
                self.report(
                    line,
                    f"The key `{key}` is repeated: it is also on line {lines[place]}. "
                    + ("Remove one." if where else "Remove one, or separate items with `---`."),
                )
            lines[place] = self.document.line + line
            entries[key] = self.node(self.next(), place)
        return entries

    def sequence(self, where: Where) -> list[Any]:
        entries: list[Any] = []
        while type(event := self.next()) is not yaml.SequenceEndEvent:
            place = (*where, len(entries))
            self.tree.lines[place] = self.document.line + event.start_mark.line
            entries.append(self.node(event, place))
        return entries


def _depth(value: Any) -> int:
    if isinstance(value, str):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _lost_backslash(text: str) -> str | None:
    """The LaTeX command, such as `\\theta`, that a control character in the text came from."""
    for found in _ESCAPED.finditer(text):
        character, letters = found.groups()
        command = _ESCAPES[character] + letters
        if character in "\t\n\r":
            abbreviation = character == "\n" and text.startswith(".g", found.end())
            if _COMMAND.fullmatch(command) and not abbreviation:
                return f"\\{command}"
        elif letters or character < " ":
            return f"\\{command}"
    return None


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line, counted from 0, and the remedy for a syntax error."""
    problem, context = error.problem or "", error.context or ""
    at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line, at) if error.context_mark else at
    if "depth" in problem:
        return at, _TOO_DEEP
    if re.match(r"[ -]*\t", lines[at]) or "tab character" in problem:
        return at, "This line is indented with a tab. YAML needs spaces."
    if odd := [n for n in (at, max(at - 1, 0)) if _ODD_SPACE.match(lines[n])]:
        return odd[0], "This line has a no-break space where YAML needs a plain one. Retype it."
    if lines[at].startswith("```"):
        return at, "This is a Markdown code fence, not YAML. Remove it, and the one that closes it."
    if "escape" in problem or "hexdecimal" in problem:
        return at, f"Between double quotes, a backslash starts an escape. {_QUOTE_IT}"
    if "quoted scalar" in context:
        return began, "A quote opened here is never closed."
    if "flow" in context:
        return began, (
            "A `[` or `{` here is not closed as YAML expects. Between such brackets, put any "
            "value that holds brackets, a comma, a colon or `?` in single quotes."
        )
    if "mapping values" in problem:
        return at, (
            "YAML reads `: ` here as the end of a key. If it is a key, line it up with the "
            f"others. If it is text: {_QUOTE_IT[0].lower()}{_QUOTE_IT[1:]}"
        )
    if "simple key" in context:
        return began, "This line needs a `key: value`, or to be indented under the text above."
    return at, (
        f"This is not valid YAML: {problem}. Check the indentation. Text that starts with a "
        "quote, a bracket or a sign such as * & % @ ` must be in single quotes, or below a `|`."
    )
