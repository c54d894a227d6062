"""Anki's text exports: a note on each row, under optional `#key:value` headers."""

import html
import re
from functools import partial

from drillbook.exchange.anki.cards import CardRenderer, card_name, has_cloze
from drillbook.exchange.bank.question import Bank, BankEntry, BankQuestion
from drillbook.exchange.html import latex
from drillbook.exchange.html.prose import Prose, markdown_parser
from drillbook.exchange.names import excerpt
from drillbook.exchange.report import CannotCarry, Skipped
from drillbook.exchange.tables.rows import likely_separator, split_rows

_HEADER = re.compile(
    r'(?im)^"?#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)'
)
_HEADERS_WITHIN = 2000
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_ABOVE = "it stands above the # headers, so it is taken for a title"
_ROLES = ("guid", "notetype", "deck", "tags")


def looks_like(text: str) -> bool:
    return bool(_HEADER.search(text, 0, _HEADERS_WITHIN))


def read(text: str) -> Bank:
    headings = _HEADER.finditer(text[:_HEADERS_WITHIN])
    head = text[: max((heading.end() + 1 for heading in headings), default=0)]
    body = text[len(head) :]
    raw = {key.lower(): value for key, value in _HEADER.findall(head)}
    # A spreadsheet pads the header lines with its separator.
    headers = {key: value.strip(' \t,;"') for key, value in raw.items()}
    named = headers.get("separator", "").lower()
    separator = _SEPARATORS.get(named) or raw.get("separator", "")[:1] or likely_separator(body)
    names = headers.get("columns", "").lower().split(separator)
    columns = {n: name for n, name in enumerate(names) if name in _ROLES} | {
        int(number) - 1: role
        for role in _ROLES
        if (number := headers.get(f"{role} column", "")).isdecimal()
    }
    bank = Bank("Anki text")
    for number, line in enumerate(head.split("\n"), 1):
        if line.strip(" \t,;") and not line.startswith(("#", '"#')):
            bank.skipped.append(Skipped(f"{excerpt(line)} (line {number})", _ABOVE))
    for number, cells in split_rows(body, separator, head.count("\n") + 1):
        if cells[0].startswith("#") and not any(cells[1:]) and not has_cloze(cells[0]):
            continue  # a comment
        about = {role: cells[n] for n, role in columns.items() if n < len(cells)}
        fields = [cell for n, cell in enumerate(cells) if n not in columns]
        name = f"{card_name(fields)} (line {number})"
        reader = partial(_question, fields, about, headers)
        bank.entries.append(BankEntry(name, Prose(delimiters=latex.MATHJAX), reader))
    return bank


def _question(
    values: list[str], about: dict[str, str], headers: dict[str, str], prose: Prose
) -> BankQuestion:
    if len(values) < 2 and not any(map(has_cloze, values)):
        raise CannotCarry("the row has only one field; does the #separator line match the file?")
    if headers.get("html", "").lower() == "false":
        values = [html.escape(value, quote=False).replace("\n", "<br>") for value in values]
    note_type = about.get("notetype") or headers.get("notetype", "")
    if "optional reversed" in note_type:
        values = values[:2]  # the third field only switches the reverse card on
    if "markdown" in note_type.lower():
        # Such note types render their fields with a script, after undoing the editor's HTML.
        typed = (html.unescape(re.sub(r"<br\s*/?>|</?div>", "\n", value)) for value in values)
        values = [markdown_parser().render(value) for value in typed]
    fields = {str(n): value for n, value in enumerate(values)}
    front, rest = "{{0}}", list(fields)[1:]
    if cloze := next((name for name, value in fields.items() if has_cloze(value)), None):
        front, rest = f"{{{{cloze:{cloze}}}}}", [f"cloze:{name}" for name in fields]
        if len(set(re.findall(r"\{\{c(\d+)", fields[cloze]))) > 1:
            prose.note("its cloze deletions are asked together, in one item")
    elif "type in the answer" in note_type and rest:
        front += "{{type:1}}"
    elif "reversed" in note_type:
        prose.note("only the forward card is made; export an .apkg to get both")
    back = "".join(
        f"<div>{{{{{name}}}}}</div>" if len(rest) > 1 else f"{{{{{name}}}}}" for name in rest
    )
    deck = about.get("deck") or headers.get("deck", "")
    tags = f"{headers.get('tags', '')} {about.get('tags', '')}".split()
    # The same identity as the note's first card has in a package.
    guid = f"{about['guid']}/0" if about.get("guid") else ""
    return CardRenderer(fields, None, prose).question(front, back, deck, tags, guid)
