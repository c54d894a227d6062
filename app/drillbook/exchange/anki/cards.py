"""Anki's card templates and cloze deletions, and a card as a question."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from drillbook.exchange.bank import answers
from drillbook.exchange.bank.question import BankPart, BankQuestion
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.html.visibility import can_hide
from drillbook.exchange.names import excerpt
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

MAX_CLOZE_DEPTH = 20
_TAG = re.compile(r"\{\{((?:(?!\{\{).)*?)\}\}", re.S)
_CLOZE_MARK = re.compile(r"(\{\{c\d+(?:,\d+)*::|\}\})")
_EMPTY = re.compile(r"(?:\s|\u200b|</?(?:br|div) ?/?>)*", re.I)
_ANSWER_RULE = re.compile(r"""<hr[^<>]*\bid=["']?answer["']?[^<>]*>""", re.I)
_FURIGANA = re.compile(r" ?(?<![^ >\]])([^ >\[\]]+)\[(?!sound:)([^\[\]]+)\]")
_READINGS = {"furigana": r"<ruby>\1<rt>\2</rt></ruby>", "kana": r"\2", "kanji": r"\1"}
_LATEX = re.compile(r"\[(latex|\$|\$\$)\]((?:(?!\[\1\]).)*?)\[/\1\]", re.S | re.I)


@dataclass(slots=True)
class _Deletion:
    numbers: list[int]
    pieces: list["str | _Deletion"] = field(default_factory=list)
    hint: str = ""


@lru_cache(maxsize=256)
def _pieces(template: str) -> list[str]:
    """Text and tags in turn. Most of a shared deck's template is script, which cannot run here."""
    template = re.sub(r"(?s)<!--.*?(?:-->|\Z)", "", template)
    template = re.sub(r"(?is)<(script|style)\b.*?(?:</\1>|\Z)", r"<\1></\1>", template)
    return _TAG.split(template)


@lru_cache(maxsize=256)
def _stylesheet(css: str, template: str) -> str:
    """The note type's CSS and the template's own, or nothing if they hide nothing."""
    css += "".join(re.findall(r"(?is)<style\b[^<>]*>(.*?)(?:</style>|\Z)", template))
    return css if can_hide(css) else ""


def has_cloze(text: str) -> bool:
    return bool(re.search(r"\{\{c\d+(?:,\d+)*::", text))


def _parse_cloze(text: str) -> _Deletion:
    open_ones = [_Deletion([])]
    for n, piece in enumerate(_CLOZE_MARK.split(text)):
        current = open_ones[-1]
        if n % 2 == 0 or (piece == "}}" and len(open_ones) == 1):
            if len(open_ones) > 1:
                piece, _, hint = piece.partition("::")
                current.hint = hint or current.hint
            current.pieces.append(piece)
        elif piece == "}}":
            open_ones.pop()
        else:
            open_ones.append(_Deletion([int(number) for number in piece[3:-2].split(",")]))
            current.pieces.append(open_ones[-1])
            if len(open_ones) > MAX_CLOZE_DEPTH:
                raise CannotCarry(f"its deletions are nested more than {MAX_CLOZE_DEPTH} deep")
    return open_ones[0]


def _plain(source: str) -> str:
    source = re.sub(r"(?i)<br\s*/?>|</?div>", " ", source)
    return " ".join(html.unescape(re.sub(r"<[^<>]*>|\[sound:[^][]*\]", "", source)).split())


def card_name(values: list[str]) -> str:
    """The start of the first field that has any text."""
    return excerpt(next(filter(None, (_plain(value[:500]) for value in values)), "A card"))


class CardRenderer:
    """One card of a note. `cloze` is the number that it hides; None hides them all."""

    def __init__(
        self, fields: Mapping[str, str], cloze: int | None, prose: Prose, css: str = ""
    ) -> None:
        self._css = css
        self._fields = fields
        self._cloze = cloze
        self._prose = prose
        self._hidden: list[str] = []
        self._hints: list[str] = []
        self._typed = ""
        self._ignore_accents = False

    def question(
        self, front: str, back: str, deck: str, tags: list[str], guid: str
    ) -> BankQuestion:
        """The card under these two templates."""
        if any("::image-occlusion:" in value for value in self._fields.values()):
            raise CannotCarry("image occlusion is not supported")
        self._css = _stylesheet(self._css, front)
        asked = self._render(front, answered=False)
        if "cloze:" in front and not self._hidden:
            raise CannotCarry("it has no cloze deletion of its number")
        prompt = self._prompt(asked)
        model = self._markdown(self._own_side(self._render(back, answered=True), asked))
        if (self._css or self._prose.folded) and ("FrontSide" in back or not model):
            # The back may consist in showing what the front hides.
            whole = self._markdown(asked)
            if whole != prompt:
                model = f"{whole}\n\n{model}".strip()
                self._prose.folded.clear()
        if not prompt or not (model or self._typed):
            raise CannotCarry(f"its {'back' if prompt else 'front'} is empty")
        typed = self._typed
        spec = (
            answers.text([Alternative(typed)], self._prose, case=True)
            | {"ignore_accents": self._ignore_accents or None}
            if typed
            else answers.essay(model, self._prose)
        )
        return BankQuestion(
            prompt=prompt,
            parts=[BankPart(spec)],
            topic=deck.replace("::", " / "),
            kind="recall",
            solution=model if typed else "",
            hints=[hint for hint in map(self._markdown, self._hints) if hint],
            tags=tags,
            guid=guid,
        )

    def _prompt(self, front: str) -> str:
        """The front, inside the elements that Anki puts around it for its CSS to refer to."""
        source = _as_html(front)
        if not self._css:
            return self._prose.prompt(source)
        page = f'<body class="card card{self._cloze or 1}"><div id="qa">{source}</div></body>'
        if prompt := self._prose.prompt(page, stylesheet=self._css):
            return prompt
        # Templates that typeset their fields hide them all until their script has run.
        self._prose.note("its styles hide the whole front, so they were not applied")
        return self._prose.prompt(source)

    @staticmethod
    def _own_side(back: str, front: str) -> str:
        """The back without the copy of the front that it starts with."""
        before, *after = _ANSWER_RULE.split(back, 1)
        if after and before.strip() in ("", front.strip()):
            return after[0]
        return re.sub(r"^\s*<hr\b[^<>]*>", "", back)

    def _render(self, template: str, *, answered: bool) -> str:
        rendered, conditions = [], []
        for n, piece in enumerate(_pieces(template)):
            tag = piece.strip() if n % 2 else ""
            if tag.startswith(("#", "^")):
                conditions.append(self._is_set(tag[1:].strip()) == (tag[0] == "#"))
            elif tag.startswith("/"):
                conditions = conditions[:-1]
            elif all(conditions):
                rendered.append(self._replacement(tag, answered) if n % 2 else piece)
        return "".join(rendered)

    def _is_set(self, name: str) -> bool:
        return name == f"c{self._cloze}" or not _EMPTY.fullmatch(self._fields.get(name, ""))

    def _replacement(self, tag: str, answered: bool) -> str:
        *filters, name = tag.split(":")
        if name == "FrontSide" or tag.startswith(("!", "=")) or not name:
            return ""
        if name not in self._fields:
            raise CannotCarry(f"its template names a field that it does not have: {name}")
        text = self._fields[name]
        if "type" in filters:
            if "cloze" in filters:
                text = self._only_hidden(text)
            if not answered:
                self._typed = _plain(text)
                self._ignore_accents = "nc" in filters  # "no combining characters"
            return text if answered and "cloze" not in filters else ""
        for applied in reversed(filters):
            text = self._filtered(applied.strip(), text, answered)
        return text

    def _filtered(self, name: str, text: str, answered: bool) -> str:
        if name == "cloze":
            return self._reveal(_parse_cloze(text), answered)
        if name == "cloze-only":
            return self._only_hidden(text)
        if name == "text":
            return html.escape(_plain(text), quote=False)
        if name in _READINGS:
            return _FURIGANA.sub(_READINGS[name], text.replace("&nbsp;", " "))
        if name == "hint" and not answered:
            self._hints.append(text)
            return ""
        if name.startswith("tts"):
            self._prose.note("text to speech was left out")
            return ""
        return text

    def _reveal(self, deletion: _Deletion, answered: bool) -> str:
        active = bool(deletion.numbers) and self._cloze in (None, *deletion.numbers)
        text = "".join(
            piece if isinstance(piece, str) else self._reveal(piece, answered or active)
            for piece in deletion.pieces
        )
        if not active:
            styled = self._css and deletion.numbers and not answered
            return f'<span class="cloze-inactive">{text}</span>' if styled else text
        self._hidden.append(text)
        return f"<b>{text}</b>" if answered else f"[{deletion.hint or '...'}]"

    def _only_hidden(self, text: str) -> str:
        start = len(self._hidden)
        self._reveal(_parse_cloze(text), answered=True)
        hidden = self._hidden[start:]
        return ", ".join(hidden if len(set(hidden)) > 1 else hidden[:1])

    def _markdown(self, side: str) -> str:
        return self._prose.convert(_as_html(side))


def _as_html(side: str) -> str:
    side = re.sub(r"\[sound:([^][]+)\]", r'<audio src="\1"></audio>', side)
    return _LATEX.sub(_as_mathjax, side)


def _as_mathjax(found: re.Match[str]) -> str:
    kind, body = found[1].lower(), found[2]
    if kind == "$":
        return rf"\({body}\)"
    if kind == "latex":
        # This is LaTeX's text mode, in which formulas have delimiters of their own.
        body = re.sub(r"\\(?:begin|end)\{(?:displaymath|equation\*?)\}", "$$", body)
        body = re.sub(r"\$\$([^$]+)\$\$", r"\\[\1\\]", body)
        body = re.sub(r"(?<!\\)\$([^$]+)\$", r"\\(\1\\)", body)
        if re.search(r"(?<!\\)\\[([]", body) or not re.search(r"[\\^_]", body):
            return body
    return rf"\[{body}\]"
