"""A long text's title and sections, and its HTML with an anchor at each heading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from markdown_it.token import Token

from drillbook.markup.markdown import parse, render

_OWN_ID = re.compile(r"[ \t]*\{#([\w.-]+)\}")
_HEADING = re.compile(r"<(/?)h[1-6]>")


class MarkdownHeading(NamedTuple):
    id: str
    title: str
    """Markdown."""
    level: int
    """2 for the outermost, and never more than one deeper than the heading before."""
    words: str
    """The plain text from this heading to the next."""


@dataclass(frozen=True, slots=True)
class Article:
    title: str
    """Markdown: the first line, if that is a heading of level 1."""
    markdown: str
    """Without the title, and without the `{#id}` of any heading."""
    opening: str
    """The plain text before the first heading."""
    headings: list[MarkdownHeading]
    links: list[str]

    def html(self, files_url: str = "", *, anchors: bool = True) -> str:
        # Raw HTML in Markdown is escaped, so these tags are the headings and nothing else.
        twice = (heading for heading in self.headings for _ in range(2))

        def anchored(tag: re.Match[str]) -> str:
            id, _, level, _ = next(twice)
            plain = tag[1] or not anchors
            return f"<{tag[1]}h{level}>" if plain else f'<h{level} id="{escape(id)}">'

        return _HEADING.sub(anchored, render(self.markdown, files_url))


def article(markdown: str) -> Article:
    tokens, lines = parse(markdown), markdown.split("\n")
    title = ""
    if tokens and tokens[0].tag == "h1" and tokens[0].map:
        title, (start, end) = _OWN_ID.sub("", tokens[1].content), tokens[0].map
        lines[start:end] = [""] * (end - start)
        tokens = tokens[3:]
    starts = [n for n, token in enumerate(tokens) if token.type == "heading_open"]
    ends = [*starts, len(tokens)]
    headings: list[MarkdownHeading] = []
    open_tags: list[str] = []
    taken: dict[str, int] = {}
    for start, end in zip(starts, ends[1:], strict=True):
        opening, inline = tokens[start], tokens[start + 1]
        own = _OWN_ID.search(inline.content)
        for n in range(*(opening.map or (0, 0))):
            lines[n] = _OWN_ID.sub("", lines[n])
        id = own[1] if own else _slug(_words([inline]))
        taken[id] = taken.get(id, 0) + 1
        id += f"-{taken[id]}" * (taken[id] > 1)
        open_tags = [*(tag for tag in open_tags if tag < opening.tag), opening.tag]
        text, level = _OWN_ID.sub("", inline.content), min(len(open_tags) + 1, 6)
        headings.append(MarkdownHeading(id, text, level, _words(tokens[start + 3 : end])))
    links = [str(token.attrs["href"]) for token in _leaves(tokens) if token.type == "link_open"]
    return Article(title, "\n".join(lines), _words(tokens[: ends[0]]), headings, links)


def _slug(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower()))) or "section"


def _leaves(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from token.children or [token]


def _words(tokens: list[Token]) -> str:
    """Formulas and plots are left out: nobody searches by their source."""
    pieces = []
    for token in _leaves(tokens):
        if token.type in ("text", "code_inline"):
            pieces.append(token.content)
        elif token.type.startswith("math_"):
            pieces.append(token.content if token.content.isalnum() else "…")
        elif token.block or token.type.endswith("break"):
            pieces.append(" ")
    return " ".join("".join(pieces).split())
