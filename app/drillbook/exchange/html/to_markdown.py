"""markdownify, tuned so that the Markdown shows what the HTML showed."""

import re
from collections.abc import Callable
from string import ascii_lowercase
from typing import Any, Protocol

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from drillbook.exchange.containers import MAX_DEPTH
from drillbook.exchange.html import latex
from drillbook.exchange.html.visibility import hidden_elements
from drillbook.exchange.report import CannotCarry

MAX_TAGS = 10_000
FOLD_START, FOLD_END = "\ufdd4", "\ufdd5"
"""Noncharacters that enclose the inside of a closed `<details>`."""
_BREAK = "\x01"
_SPECIAL = re.compile(
    r"[\\`$]|(?<! )\*|\*(?! )|~(?=~)|(?<=~)~|&(?=#?\w+;)|(?<=\])[(:]"
    r"|^ ?(?:[>|]|#(?![^# ])|=(?==* *$)|[-+*](?![\w.]))"
)
_RAISED = dict(zip("0123456789+-−=()ni", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿⁱ", strict=True))
_LOWERED = dict(
    zip("0123456789+-−=()aeoxhklmnpstij", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼ", strict=True)
)
_STYLES = {
    "b": re.compile(r"font-weight: *(bold|[6-9]00)"),
    "i": re.compile(r"font-style: *italic"),
    "u": re.compile(r"text-decoration[-\w]*: *underline"),
}
_ONES = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [ten + one for ten in ("", "x") for one in _ONES][1:]
_LABELS = {
    "a": list(ascii_lowercase),
    "A": list(ascii_lowercase.upper()),
    "i": _ROMAN,
    "I": [numeral.upper() for numeral in _ROMAN],
}
_LIST_STYLES = {
    **dict.fromkeys(("lower-alpha", "lower-latin"), "a"),
    **dict.fromkeys(("upper-alpha", "upper-latin"), "A"),
    "lower-roman": "i",
    "upper-roman": "I",
}
_INLINE = {"a", "b", "code", "em", "i", "span", "strong", "sub", "sup", "u"}
_BLOCKS = {"ul", "ol", "table", "pre", "blockquote", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}

Convert = Callable[["Converter", Tag, str, set[str]], str]


def escape(text: str) -> str:
    """Text that Markdown shows as it is, with as few backslashes as will do."""
    text = _SPECIAL.sub(lambda found: found[0][:-1] + "\\" + found[0][-1], text)
    text = re.sub(r"^( ?\d{1,9})([.)])(?= |$)", r"\1\\\2", text)
    return re.sub(r"_+", _underscores, text)


def _underscores(run: re.Match[str]) -> str:
    before, after = run.string[run.start() - 1 : run.start()], run.string[run.end() : run.end() + 1]
    # Neither can close an emphasis: a run inside a word, or one after a space.
    harmless = (before.isalnum() and after.isalnum()) or (before == " " and run.start() > 1)
    return run[0] if harmless else run[0].replace("_", r"\_")


def _tags_in(element: Tag) -> set[str]:
    return {node.name for node in element.descendants if isinstance(node, Tag)}


def _for_screen_readers(element: Tag) -> bool:
    """Canvas repeats each formula in such a span."""
    return "hidden-readable" in element.get_attribute_list("class")


def _is_translation(span: Tag) -> bool:
    before = next((node for node in span.previous_siblings if str(node).strip()), None)
    return isinstance(before, Tag) and before.get("lang") not in (None, span.get("lang"))


def _spell_out_labels(listing: Tag) -> None:
    """Markdown only counts in digits, and a question may speak of "II and III" or of "(b)"."""
    style = re.search(r"(upper|lower)-(roman|alpha|latin)", str(listing.get("style", "")))
    kind = _LIST_STYLES.get(style[0]) if style else listing.get("type")
    entries, start = listing.find_all("li", recursive=False), str(listing.get("start", "1"))
    labels = _LABELS.get(str(kind), [])[int(start) - 1 if start.isdecimal() else 0 :]
    if len(labels) >= len(entries):
        listing.name = "div"
        for label, entry in zip(labels, entries, strict=False):
            entry.name = "div"
            first = next((node for node in entry.children if str(node).strip()), None)
            (first if isinstance(first, Tag) and first.name == "p" else entry).insert(
                0, f"{label}. "
            )


def _emphasis(mark: str) -> Convert:
    def convert(_: "Converter", el: Tag, text: str, parent_tags: set[str]) -> str:
        if (
            "_noformat" in parent_tags
            or el.name in parent_tags
            or not _BLOCKS.isdisjoint(_tags_in(el))
        ):
            return text
        # Line by line, as Markdown's emphasis cannot span paragraphs.
        return re.sub(r"[^\s\x01](?:[^\n\x01]*[^\s\x01])?", rf"{mark}\g<0>{mark}", text)

    return convert


def _script(letters: dict[str, str], sign: str) -> Convert:
    def convert(_: "Converter", el: Tag, text: str, parent_tags: set[str]) -> str:
        plain = el.get_text().strip()
        if all(letter in letters for letter in plain) and len(plain) < 6 and not _tags_in(el):
            return "".join(letters[letter] for letter in plain)
        if plain in ("st", "nd", "rd", "th", "®", "™", "°"):
            return plain
        return f"{sign}{text}" if len(plain) == 1 else f"{sign}({text.strip()})"

    return convert


class Collector(Protocol):
    """Keeps one question's notes, formulas and files. `Prose` is one."""

    def note(self, message: str) -> None: ...
    def maths(self, formula: str) -> str: ...
    def link(self, target: str, label: str, *, image: bool = False) -> str: ...
    def restore(self, text: str) -> str: ...


class Converter(MarkdownConverter):
    """Converts one text."""

    def __init__(self, prose: Collector) -> None:
        super().__init__(heading_style="atx", bullets="-", wrap=True, wrap_width=None)
        self.prose = prose
        self._mid_line = False

    def markdown(self, source: str, stylesheet: str = "") -> str:
        if source.count("<") - source.count("</") > MAX_TAGS:
            raise CannotCarry(f"one of its texts has more than {MAX_TAGS:,} HTML elements")
        soup = BeautifulSoup(source, "html.parser")
        stylesheet += "".join(style.get_text() for style in soup.find_all("style"))
        if stylesheet or re.search("(?i)style|hidden", source):
            self._remove(hidden_elements(soup, stylesheet))
        self._prepare_within(soup, 0)
        text: str = self.convert_soup(soup)
        text = re.sub(r"(?m)^([ >]*+)[\xa0 ]*+\x01$", r"\1", text)
        text = re.sub(r"(?m)(?<![ \xa0])[ \xa0]++(?=\x01?$)", "", text)
        text = re.sub(r"\x01\n(?=[ >]*[^ \n>])(?! *(?:- |\d+\. ))", "\\\\\n", text)
        return re.sub(r"\n{3,}", "\n\n", text.replace(_BREAK, "")).strip()

    def _remove(self, hidden: list[Tag]) -> None:
        for element in hidden:
            if element.get_text().strip() and not _for_screen_readers(element):
                self.prose.note("hidden text was left out")
            element.extract()

    def _prepare_within(self, parent: Tag, depth: int) -> None:
        if depth > MAX_DEPTH:
            raise CannotCarry(f"its HTML is nested more than {MAX_DEPTH} deep")
        for element in [child for child in parent.children if isinstance(child, Tag)]:
            self._prepare(element)
            if element.parent is parent:
                self._prepare_within(element, depth + 1)

    def _prepare(self, element: Tag) -> None:
        style = str(element.get("style", ""))
        if _for_screen_readers(element):
            element.extract()
            return
        if "color" in style or element.has_attr("color"):
            self.prose.note("text colours were left out")
        if element.name == "math":
            element.replace_with(self.prose.maths(latex.from_mathml(element)))
        elif element.name in ("script", "svg", "canvas", "applet"):
            self.prose.note(f"a <{element.name}> element was left out")
            element.extract()
        elif "multilang" in element.get_attribute_list("class") and _is_translation(element):
            self.prose.note("of a text in several languages, only the first was kept")
            element.extract()
        elif element.name == "details" and not element.has_attr("open"):
            summary = element.find("summary", recursive=False)
            element.insert(0, FOLD_START)
            element.append(FOLD_END)
            if summary:
                summary.name = "p"
        elif element.name == "ol":
            _spell_out_labels(element)
        elif element.name == "pre":
            for line_break in element.find_all("br"):
                line_break.replace_with("\n")
        elif element.name == "br" and type(after := element.next_sibling) is NavigableString:
            after.replace_with(after.lstrip(" \n"))
        elif element.name == "span" and (
            tags := [t for t, s in _STYLES.items() if s.search(style)]
        ):
            element.name = tags[0]

    def process_text(self, el: NavigableString, parent_tags: set[str] | None = None) -> str:
        before = el.previous_sibling
        inline = isinstance(before, Tag) and before.name in _INLINE and before.string
        self._mid_line = bool(inline and inline.strip())
        return str(super().process_text(el, parent_tags))  # type: ignore[misc]

    def escape(self, text: str, parent_tags: set[str]) -> str:
        # After a stand-in for what precedes it, a leading sign needs no backslash.
        return escape("." + text)[1:] if self._mid_line else escape(text)

    def convert_br(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return (" " if parent_tags & {"_inline", "_noformat"} else _BREAK + "\n") + text

    def convert_img(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        alt = " ".join(str(el.get("alt", "")).split())
        if {"equation_image", "texrender"} & set(el.get_attribute_list("class")):
            formula = el.get("data-equation-content") or el.get("title") or alt
            return self.prose.maths(str(formula).removeprefix("LaTeX: "))
        return self.prose.link(str(el.get("src", "")), re.sub(r"[][]", "", escape(alt)), image=True)

    def convert_a(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        target = str(el.get("href", ""))
        if not text.strip() or "_noformat" in parent_tags or target[:1] in ("", "#"):
            return text
        label = text.strip()
        return text.replace(label, self.prose.link(target, label))

    def convert_video(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        source = el.find("source", src=True) or el
        return self.prose.link(str(source.get("src") or el.get("data") or ""), "Play")

    def convert_td(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        if el.has_attr("rowspan") and el["rowspan"] != "1":
            self.prose.note("a table's merged rows were not kept; check its layout")
        cell: Any = super().convert_td  # type: ignore[misc]
        return str(cell(el, self.prose.restore(text).replace("|", r"\|"), set()))

    def convert_u(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        self.prose.note("underlining became italics")
        return _emphasis("*")(self, el, text, parent_tags)

    def convert_rt(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return f"({text})"

    def convert_rp(self, el: Tag, text: str, parent_tags: set[str]) -> str:
        return ""

    convert_th = convert_td
    convert_audio = convert_iframe = convert_embed = convert_object = convert_video
    convert_b = convert_strong = _emphasis("**")
    convert_i = convert_em = _emphasis("*")
    convert_s = convert_del = convert_strike = _emphasis("~~")
    convert_sup = _script(_RAISED, "^")
    convert_sub = _script(_LOWERED, r"\_")
