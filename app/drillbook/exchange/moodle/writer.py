"""Writes Moodle XML. An item of several boxes becomes one question with embedded answers."""

import base64
import math
import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from html import escape
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from drillbook.exchange.answers import ANYTHING, Answer
from drillbook.exchange.fixed import Fixed, for_dropdowns, order_as_match
from drillbook.exchange.html.from_markdown import Html, add, document
from drillbook.exchange.moodle.ordering import ALL_OR_NOTHING, GRADING_TYPES
from drillbook.grading.base import paragraphs
from drillbook.grading.export import Box

# Moodle refuses a whole file if one answer's credit is not among these.
_CREDITS = (
    1,
    0.9,
    5 / 6,
    0.8,
    0.75,
    0.7,
    2 / 3,
    0.6,
    0.4,
    0.3,
    0.05,
    0,
    *(1 / n for n in range(2, 11)),
)
_GAPS = {
    "number": "NUMERICAL",
    "text": "SHORTANSWER",
    "choice": "MULTICHOICE_V",
    "multiple": "MULTIRESPONSE",
}
_TYPES = {
    "number": "numerical",
    "text": "shortanswer",
    "choice": "multichoice",
    "multiple": "multichoice",
    "match": "matching",
    "order": "ordering",
    "essay": "essay",
}


class MoodleWriter:
    FILES = "@@PLUGINFILE@@"

    def __init__(self) -> None:
        self._root = Element("quiz")
        self._topic = ""
        self.questions = 0

    def refusal(self, field: Box) -> str:
        """Why Moodle could not grade this field, if it could not."""
        total = sum(_listed(answer.credit) for answer in field.answers if answer.credit > 0)
        uneven = field.kind == "multiple" and not math.isclose(total, 1)
        return "Moodle needs the right options' credits to add up to 100%" if uneven else ""

    def add(self, fixed: Fixed, html: Html) -> None:
        if fixed.topic != self._topic:
            self._topic = fixed.topic
            category = add(add(self._root, "question", type="category"), "category")
            add(category, "text", "$course$/top/" + fixed.topic.replace("/", "//"))
        fields = [field for part in fixed.parts for field in part.fields]
        if len(fields) > 1 and all(field.kind in _GAPS for field in fields):
            self._embedded(fixed, html)
            return
        if len(fields) > 1:
            html.note("each part becomes a question of its own")
        for part in fixed.parts:
            for n, field in enumerate(part.fields):
                if field.kind == "order":
                    decoys = not all(step.credit for step in field.answers)
                    if decoys or not (field.strict or field.credit):
                        html.note("a partly right order earns a different share of the mark")
                    field = order_as_match(field) if decoys else field
                if field.kind == "match":
                    field = for_dropdowns(field, html)
                prompt = html(fixed.alone(part, field))
                question = self._question(
                    _TYPES[field.kind], fixed.name(part, n), prompt, fixed, html
                )
                add(question, "defaultgrade", f"{part.weight / len(part.fields):.7g}")
                _answers(question, field, html)

    def finish(self) -> bytes:
        return document(self._root)

    def _question(
        self, kind: str, name: str, prompt: tuple[str, dict[str, bytes]], fixed: Fixed, html: Html
    ) -> Element:
        self.questions += 1
        question = add(self._root, "question", type=kind)
        add(add(question, "name"), "text", name)
        _rich(question, "questiontext", prompt)
        _rich(question, "generalfeedback", html(fixed.solution))
        for hint in fixed.hints:
            _rich(question, "hint", html(hint))
        tags = add(question, "tags")
        for tag in dict.fromkeys([fixed.item, *fixed.tags]):
            add(add(tags, "tag"), "text", tag)
        return question

    def _embedded(self, fixed: Fixed, html: Html) -> None:
        files: dict[str, bytes] = {}

        def rich(markdown: str) -> str:
            text, its_files = html(markdown)
            files.update(its_files)
            return text

        shares = {
            part.id: Fraction(part.weight).limit_denominator(100) / len(part.fields)
            for part in fixed.parts
            if part.fields
        }
        scale = math.lcm(*(share.denominator for share in shares.values()))
        blocks = [_beside_gaps(rich(fixed.prompt))]
        for part in fixed.parts:
            blocks += [
                _beside_gaps(rich(part.prompt)),
                "" if part.fields else "<p>(Not asked here.)</p>",
            ]
            for field in part.fields:
                listed = "~".join(
                    f"%{100 * answer.credit:.7g}%{_in_gap(_gap_value(field, answer, rich))}"
                    + (f"#{_in_gap(_unwrapped(rich(answer.feedback)))}" if answer.feedback else "")
                    for answer in _with_remarks(field)
                )
                kind = _GAPS[field.kind] + ("_C" if field.strict else "")
                gap = f"{{{shares[part.id] * scale}:{kind}:{listed}}}"
                blocks.append(f"<p>{field.label} {gap} {escape(html.plain(field.unit))}</p>")
        self._question("cloze", fixed.name(), ("\n".join(filter(None, blocks)), files), fixed, html)


def _listed(credit: float) -> float:
    return math.copysign(min(_CREDITS, key=lambda listed: abs(listed - abs(credit))), credit)


def _rich(parent: Element, tag: str, text: tuple[str, dict[str, bytes]]) -> Element:
    holder = add(parent, tag, format="html")
    add(holder, "text", text[0])
    for name, data in text[1].items():
        path = PurePosixPath("/", name)
        folder = f"{path.parent}/".replace("//", "/")
        add(
            holder,
            "file",
            base64.b64encode(data).decode(),
            name=path.name,
            path=folder,
            encoding="base64",
        )
    return holder


def _with_remarks(field: Box) -> list[Answer]:
    """The answers, each also carrying the feedback for being right or wrong."""
    full = 1e-9 if field.kind == "multiple" else 1
    answers = [
        replace(
            a, feedback=paragraphs(a.feedback, field.right if a.credit >= full else field.wrong)
        )
        for a in field.answers
    ]
    typed = field.kind in ("number", "text")
    return [*answers, Answer(ANYTHING, 0, field.wrong)] if typed and field.wrong else answers


def _gap_value(field: Box, answer: Answer, rich: Callable[[str], str]) -> str:
    if field.kind == "number":
        return answer.value if answer.value == ANYTHING else f"{answer.value}:{answer.atol!r}"
    return answer.value if field.kind == "text" else _unwrapped(rich(answer.value))


def _unwrapped(html: str) -> str:
    """Without the paragraph around a text of just one."""
    return re.sub(r"(?s)^<p>((?:(?!<p>).)*)</p>$", r"\1", html)


def _in_gap(text: str) -> str:
    r"""Text that Moodle reads back as it is, and that can neither end its gap nor prolong it.

    Moodle decodes the entities once, and then takes the backslash from `\}` and `\#`.
    """
    text = re.sub(r"\\(?=[}#])", r"\\\\", text)
    return re.sub(r"[}~#\n&\\<>]", lambda found: f"&#{ord(found[0])};", text)


def _beside_gaps(html: str) -> str:
    """Text in which Moodle finds no gap, nor the `{#1}` that marks a gap's place."""
    return re.sub(r"\{(?=\d*:[A-Z_]+:|#\d)", "&#123;", html)


def _answers(question: Element, field: Box, html: Html) -> None:
    if field.kind == "essay":
        add(question, "responseformat", "editor")
        add(question, "responsefieldlines", 10)
        _rich(question, "graderinfo", html(field.model))
        return
    typed = field.kind in ("number", "text")
    if field.kind == "text":
        add(question, "usecase", int(field.strict))
    if not typed:
        _rich(question, "correctfeedback", html(field.right))
        _rich(question, "partiallycorrectfeedback", html(field.wrong))
        _rich(question, "incorrectfeedback", html(field.wrong))
        add(question, "shuffleanswers", int(field.kind == "match"))
    for left, right in field.pairs:
        text = escape(html.plain(right), quote=False)
        add(add(_rich(question, "subquestion", html(left)), "answer"), "text", text)
    if field.kind == "order":
        add(question, "selecttype", "ALL")
        partial = GRADING_TYPES[field.credit or "longest"]
        add(question, "gradingtype", ALL_OR_NOTHING if field.strict else partial)
        for place, step in enumerate(field.answers, 1):
            _rich(question, "answer", html(step.value)).set("fraction", str(place))
        return
    if field.kind in ("choice", "multiple"):
        add(question, "single", "true" if field.kind == "choice" else "false")
    for answer in _with_remarks(field) if typed else field.answers:
        element = _rich(question, "answer", (answer.value, {}) if typed else html(answer.value))
        element.set("fraction", f"{100 * _listed(answer.credit):.7g}")
        if not math.isclose(_listed(answer.credit), answer.credit, abs_tol=1e-6):
            html.note("a credit was rounded to the nearest that Moodle allows")
        _rich(element, "feedback", html(answer.feedback))
        if field.kind == "number":
            add(element, "tolerance", repr(answer.atol))
