"""An imported item's YAML, whose first line records its bank and a checksum."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import yaml

from drillbook import markup
from drillbook.exchange.bank.question import BankQuestion
from drillbook.exchange.course.identity import Earlier, Likeness
from drillbook.exchange.html.prose import literal
from drillbook.exchange.html.to_markdown import escape
from drillbook.exchange.names import digest

_MAX_TITLE = 500
_SHORT_TITLE = 60
_STAMP = re.compile(r"# Imported from (.*) \(checksum (\w+)\)\.\n")


class Stamp(NamedTuple):
    """Where an item came from, and its checksum as it was written."""

    source: str
    checksum: str
    edited: bool


class _Style(yaml.representer.SafeRepresenter):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None)


_Style.add_representer(str, _Style.text)


class _QuickDumper(_Style, yaml.CSafeDumper):
    pass


class _CarefulDumper(_Style, yaml.SafeDumper):
    """The pure-Python dumper, for text that libyaml would write with escapes, such as emoji."""

    def analyze_scalar(self, scalar: str) -> yaml.emitter.ScalarAnalysis:
        analysis = super().analyze_scalar(scalar)
        analysis.allow_block = True
        return analysis


def dump(data: dict[str, Any]) -> str:
    awkward = re.search(r"[\U00010000-\U0010ffff]| \\n", json.dumps(data, ensure_ascii=False))
    dumper = _CarefulDumper if awkward else _QuickDumper
    return yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, width=1 << 30)


def fields(question: BankQuestion, topic: str) -> dict[str, Any]:
    """The item's keys but for its id, in the order that an author would write them."""
    weighted = len({part.weight for part in question.parts}) > 1
    parts = [
        {
            "id": f"blank{n}",
            "prompt": part.prompt,
            "weight": part.weight if weighted else None,
            "answer": part.answer,
        }
        for n, part in enumerate(question.parts, 1)
    ]
    item = {
        "kind": question.kind,
        "topic": topic,
        "title": one_line(question.title)[:_MAX_TITLE] or _title_for(question.prompt),
        "tags": [*dict.fromkeys(filter(None, map(one_line, question.tags)))],
        "params": question.params,
        "prompt": question.prompt,
        **({"parts": parts} if len(parts) > 1 else {"answer": question.parts[0].answer}),
        "hints": question.hints,
        "solution": question.solution,
    }
    return dict(_tidy(item))


@lru_cache(maxsize=1)  # asked for to write an item, and then for its likeness
def _title_for(prompt: str) -> str:
    """The prompt's first words, for a question with no name. A formula is never cut."""
    source = re.sub(r"(?<!\\)<<.*?>>", "…", prompt[: 4 * _MAX_TITLE])
    title, length = "", 0
    for word in _markdown_words(source):
        length += len(word) // (3 if word.startswith("$") else 1)
        if (length > _SHORT_TITLE and title.strip()) or len(title + word) >= _MAX_TITLE:
            return one_line(title) + "…"
        title += word
    return one_line(title) or "Untitled"


def _markdown_words(source: str) -> Iterator[str]:
    for block in markup.parse(source.replace(r"\<<", "<<")):
        for token in block.children or [block]:
            if token.type.startswith("math"):
                yield f"${token.content.strip()}$"
            elif token.type == "image":
                # A number tells picture cards apart. The file's name could give the answer away.
                yield f"(picture {int(digest(str(token.attrs['src'])), 16) % 9000 + 1000})"
            elif token.type.endswith("break"):
                yield " "
            else:
                # Chinese and Japanese have no spaces to cut at.
                yield from (escape(f".{w}")[1:] for w in re.findall(r"\s|\S{1,30}", token.content))
        yield " " if block.content else ""


def one_line(name: str) -> str:
    """A name as an item's title, tag or topic, none of which hold placeholders."""
    return " ".join(literal(name).replace(r"\<<", "<<").split())


def _tidy(value: Any) -> Any:
    """Without empty keys, and with whole numbers written as such."""
    if isinstance(value, dict):
        return {key: _tidy(kept) for key, kept in value.items() if kept not in (None, "", [], {})}
    if isinstance(value, list):
        return [_tidy(entry) for entry in value]
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return int(value)
    return value


def write_item(id: str, item: dict[str, Any], source: str) -> str:
    body = dump({"id": id, **item})
    return f"# Imported from {one_line(source)} (checksum {digest(body)}).\n{body}"


def read_stamp(text: str) -> Stamp | None:
    found = _STAMP.match(text)
    return Stamp(found[1], found[2], digest(text[found.end() :]) != found[2]) if found else None


def likeness(item: dict[str, Any]) -> Likeness:
    """The same for an item about to be written as for that item read back."""
    answer = " ".join(_words(item.get("answer") or item.get("parts")))
    title, prompt = str(item.get("title", "")), str(item.get("prompt", ""))
    return Likeness("" if title == _title_for(prompt) else title, prompt, answer)


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, entry in value.items():
            if not str(key).startswith(("feedback", "form")):
                yield from _words(entry)
    elif isinstance(value, list):
        for entry in value:
            yield from _words(entry)
    else:
        yield str(value).lower()


def earlier_items(texts: Iterable[str]) -> Iterator[Earlier]:
    """The items in YAML texts. One that does not parse is known by its `id:` lines alone."""
    for text in texts:
        stamp = read_stamp(text)
        try:
            items = list(yaml.load_all(text, yaml.CBaseLoader)) if stamp else []
        except yaml.YAMLError:
            items = []
        first = likeness(items[0]) if items and isinstance(items[0], dict) else Likeness("", "", "")
        for n, id in enumerate(item_ids(text)):
            yield Earlier(id, stamp.source if stamp and n == 0 else "", first)


def item_ids(text: str) -> list[str]:
    return re.findall(r"""(?m)^id: *["']?([^\s"'#]+)""", text)
