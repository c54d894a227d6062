"""Splits Markdown at its fenced code blocks, to make a notebook's cells."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from drillbook.markup.markdown import parse


class Block(NamedTuple):
    kind: Literal["markdown", "python", "plot"]
    text: str


def blocks(markdown: str) -> Iterator[Block]:
    """Any other fenced block stays in the Markdown around it."""
    lines, done = markdown.split("\n"), 0
    for token in parse(markdown):
        language = token.info.strip().lower() if token.type == "fence" else ""
        if token.map and language in ("python", "plot"):
            yield from _prose(lines[done : token.map[0]])
            yield Block("python" if language == "python" else "plot", token.content.rstrip("\n"))
            done = token.map[1]
    yield from _prose(lines[done:])


def _prose(lines: list[str]) -> Iterator[Block]:
    if text := "\n".join(lines).strip():
        yield Block("markdown", text)
