"""One question's texts turned into Markdown, with the files they use and what changed."""

import base64
import binascii
import hashlib
import html
import mimetypes
import re
from collections.abc import Callable
from functools import cache
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, unquote_to_bytes

from markdown_it import MarkdownIt

from drillbook.exchange.html import latex
from drillbook.exchange.html.to_markdown import FOLD_END, FOLD_START, Converter, escape
from drillbook.exchange.names import slug
from drillbook.exchange.report import CannotCarry
from drillbook.markup.mathml import latex_problem

BLANK = "_____"
MAX_TEXT = 200_000
MAX_FORMULAS = 2_000
FindFile = Callable[[str], bytes | None]

_FILE_TYPES = re.compile(
    r"\.(png|jpe?g|gif|webp|avif|svg|bmp|mp[34]|m4a|og[agv]|opus|wav|flac|webm|mov"
    r"|pdf|csv|tsv|txt|docx|xlsx|pptx|od[tsp]|zip)"
)
# Any other `<` is text: `a<b`, `List<int>` and `<<` are commoner in banks than rare tags.
_TAG = re.compile(
    r"<<+|<(?!!--|![Dd]|\?xml|/?(?i:a|abbr|address|annotation|applet|article|audio|b|big"
    r"|blockquote|body|br|button|canvas|caption|center|circle|cite|code|col|colgroup|dd|defs|del"
    r"|details|div|dl|dt|em|embed|figcaption|figure|font|footer|g|h[1-6r]|head|header|html|i"
    r"|iframe|img|input|ins|kbd|label|li|line|link|main|mark|math|meta|m[ino]|mfenced|mfrac"
    r"|menclose|mover|mpadded|mroot|mrow|mspace|msqrt|mstyle|msub|msubsup|msup|mtable|mt[dr]|mtext"
    r"|munder|munderover|mmultiscripts|nobr|object|ol|p|param|path|pre|q|r[bpt]|rect|ruby|s|samp"
    r"|script|section|semantics|small|source|span|strike|strong|style|su[bp]|summary|svg|table"
    r"|acronym|aside|bd[io]|dfn|fieldset|legend|nav|noscript|option|picture|select|textarea"
    r"|tbody|t[dhrt]|tfoot|thead|track|u|ul|var|video|wbr|xml|[a-z]+:[a-z]+)(?:\s[^<>]*|/)?>"
    r"|img\s)"
)
_CODE = re.compile(r"(<(?:pre|code)\b.*?(?:</(?:pre|code)>|\Z))", re.S | re.I)
_MARKDOWN_CODE = re.compile(r"(```.*?```|`[^`\n]+`)", re.S)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufeff\ufffe\uffff\ud800-\udfff]")
# Unicode's noncharacters, which no text holds, mark what conversion must not touch.
_PROTECTED = re.compile("\ufdd0(\\d+)\ufdd1")
_PLACEHOLDER = re.compile("\ufdd2(\\d+)\ufdd3")


def literal(text: str) -> str:
    """Text for an item file, in which `<<` would otherwise open a placeholder."""
    text = _UNPRINTABLE.sub("", re.sub("[\u2028\u2029]", "\n", text)).expandtabs(4)
    return re.sub(r"(?m)(?<! ) +$", "", text).replace("<<", r"\<<").strip()


def _unfolded(text: str) -> str:
    if FOLD_START not in text and FOLD_END not in text:
        return text
    return re.sub(f"\n*[{FOLD_START}{FOLD_END}][{FOLD_START}{FOLD_END}\n]*", "\n\n", text).strip()


@cache
def markdown_parser() -> MarkdownIt:
    """For other systems' Markdown, which may hold HTML."""
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Prose:
    def __init__(
        self, find_file: FindFile = lambda _: None, delimiters: re.Pattern[str] = latex.LMS
    ) -> None:
        self.find_file = find_file
        self.notes: list[str] = []
        self.files: dict[str, bytes] = {}
        self.folded: list[str] = []
        """What the prompt held in closed `<details>`, which is often the answer."""
        self.rewrite: Callable[[str], str] = str
        """Applied to each source text first, to mark a calculated question's variables."""
        self._delimiters = delimiters
        self._protected: list[str] = []

    def note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.append(message)

    def convert(self, source: str, format: str = "html") -> str:
        """Markdown for `html`, `markdown`, `plain` or `auto` (HTML whose line ends count)."""
        return _unfolded(self._markdown(source, format))

    def prompt(self, source: str, format: str = "html", stylesheet: str = "") -> str:
        """The same for what is asked: its folded parts are taken out, unless they hold a blank."""
        kept, depth = [""], 0
        for piece in re.split(
            f"([{FOLD_START}{FOLD_END}])", self._markdown(source, format, stylesheet)
        ):
            was_inside = depth > 0
            depth += (piece == FOLD_START) - (piece == FOLD_END)
            if was_inside != (depth > 0):
                kept.append("")
            kept[-1] += piece
        for n in range(1, len(kept), 2):
            if BLANK not in kept[n] and "[blank " not in kept[n]:
                self.folded.append(_unfolded(kept[n]))
                kept[n] = ""
        return _unfolded("".join(kept))

    def _markdown(self, source: str, format: str, stylesheet: str = "") -> str:
        source = re.sub(r'(?<=src=")data:[^"]+', self._data_file, source)
        if len(source) > MAX_TEXT:
            raise CannotCarry(f"one of its texts has more than {MAX_TEXT:,} characters")
        source = self.rewrite(_UNPRINTABLE.sub("", source).strip())
        if format == "plain":
            source = html.escape(source, quote=False)
        pieces = (_MARKDOWN_CODE if format == "markdown" else _CODE).split(source)
        pieces[::2] = [self._delimiters.sub(self._formula, piece) for piece in pieces[::2]]
        if format in ("plain", "auto"):
            pieces[::2] = [re.sub(r"(?<!>)\n(?!\s*<)", "<br>", piece) for piece in pieces[::2]]
        source = "".join(pieces)
        if format == "markdown":
            source = markdown_parser().render(source)
        source = _TAG.sub(lambda found: "&lt;" * len(found[0]), source)
        if "<" in source:
            text = Converter(self).markdown(source, stylesheet)
        else:
            text = escape(re.sub(r"[ \t\n]+", " ", html.unescape(source)).strip())
        return self._fill(literal(self.restore(text)))

    def protect(self, markdown: str) -> str:
        """A token that conversion leaves alone, and then replaces by `markdown`."""
        if len(self._protected) >= MAX_FORMULAS:
            raise CannotCarry(f"it has more than {MAX_FORMULAS:,} formulas and blanks")
        self._protected.append(markdown)
        return f"\ufdd0{len(self._protected) - 1}\ufdd1"

    def placeholder(self, expression: str) -> str:
        """A token that becomes a placeholder, after every other `<<` has been escaped."""
        self._protected.append(f"<<{expression}>>")
        return f"\ufdd2{len(self._protected) - 1}\ufdd3"

    def restore(self, text: str) -> str:
        return _PROTECTED.sub(self._restored, text)

    def maths(self, formula: str, *, display: bool = False) -> str:
        """A token for a formula; one that cannot be typeset is shown as its source."""
        formula = latex.one_line(self.restore(formula))
        if not formula:
            return ""
        fence = "$$" if display else "$"
        if latex_problem(_PLACEHOLDER.sub("1", formula)):
            self.note("a formula that cannot be typeset is shown as its LaTeX source")
            return self.protect(f"`` {formula} ``" if "`" in formula else f"`{formula}`")
        return self.protect(fence + formula + fence)

    def link(self, target: str, label: str, *, image: bool = False) -> str:
        """A link or image. Files of the bank are kept; nothing is ever fetched."""
        if target.startswith("data:"):
            target = self._data_file(target)
        if re.match(r"(?i)(https?:)?//|mailto:", target):
            if image:
                self.note("an image on another site was not copied, and is now a link")
            return f"[{label or 'Image'}]({quote(target, safe=':/?#@!&+,;=%~')})"
        if target not in self.files:
            name = PurePosixPath(unquote(target.partition("?")[0])).name
            if not _FILE_TYPES.fullmatch(PurePosixPath(name).suffix.lower()):
                self.note(f"the link to {name or 'nothing'} was left out")
                return escape("[missing image]") if image else label
            data = self.find_file(target)
            if data is None:
                self.note(f"the file {name} is not in the export; copy it into files/")
            target = f"files/{quote(name)}" if data is None else self._keep(name, data)
        return f"{'!' * image}[{label}]({target})"

    def _keep(self, name: str, data: bytes) -> str:
        # Named by content, so that no import overwrites a different file of the same name.
        stem, _, suffix = name.rpartition(".")
        digest = hashlib.sha256(data).hexdigest()[:10]
        target = f"files/{slug(stem.removesuffix(f'-{digest}'))}-{digest}.{suffix.lower()}"
        self.files[target] = data
        return target

    def _data_file(self, found: re.Match[str] | str) -> str:
        header, _, body = (found if isinstance(found, str) else found[0]).partition(",")
        suffix = mimetypes.guess_extension(header[5:].partition(";")[0]) or ""
        data = unquote_to_bytes(body)
        try:
            data = base64.b64decode(data + b"==") if header.endswith(";base64") else data
        except binascii.Error:
            suffix = ""
        return self._keep("image" + suffix, data) if _FILE_TYPES.fullmatch(suffix) else "embedded"

    def _formula(self, found: re.Match[str]) -> str:
        kind = found.lastgroup or ""
        return self.maths(latex.from_html(found[kind]), display=kind.startswith("display"))

    def _restored(self, token: re.Match[str]) -> str:
        text = self._protected[int(token[1])]
        if not text.startswith("$"):
            return text
        # Add a space where Markdown would take the formula's dollar for money, or for `$$`.
        before = token.string[token.start() - 1 : token.start()]
        after = token.string[token.end() : token.end() + 1]
        left = before.isdigit() or before in ("\ufdd1", "\ufdd3", "\\")
        return " " * left + text + " " * (after.isdigit() or after == "\ufdd2")

    def _fill(self, text: str) -> str:
        text = re.sub("(?<=[<\\\\])(?=\ufdd2)|(?<=\ufdd3)(?=>)", " ", text)
        return _PLACEHOLDER.sub(lambda token: self._protected[int(token[1])], text)
