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

from drillbook.exchange.bank.answers import ANYTHING
from drillbook.exchange.fixed_variant import (
    FixedVariant,
    for_dropdowns,
    order_as_match,
    with_unit_in_text,
)
from drillbook.exchange.html.from_markdown import Html, add, document
from drillbook.exchange.moodle.ordering import ALL_OR_NOTHING, GRADING_TYPES
from drillbook.exchange.moodle.units import SHARE_OF_MARK, TYPED
from drillbook.grading.base import paragraphs
from drillbook.grading.export import Alternative, Box
from drillbook.maths.syntax.notation import plain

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

    def refusal(self, box: Box) -> str:
        """Why Moodle could not grade this box, if it could not."""
        total = sum(_listed(answer.credit) for answer in box.answers if answer.credit > 0)
        uneven = box.kind == "multiple" and not math.isclose(total, 1)
        return "Moodle needs the right options' credits to add up to 100%" if uneven else ""

    def add(self, fixed: FixedVariant, html: Html) -> None:
        if fixed.topic != self._topic:
            self._topic = fixed.topic
            category = add(add(self._root, "question", type="category"), "category")
            add(category, "text", "$course$/top/" + fixed.topic.replace("/", "//"))
        boxes = [box for part in fixed.parts for box in part.boxes]
        if len(boxes) > 1 and all(box.kind in _GAPS for box in boxes):
            self._embedded(fixed, html)
            return
        if len(boxes) > 1:
            html.note("each part becomes a question of its own")
        for part in fixed.parts:
            for n, box in enumerate(part.boxes):
                if box.kind == "order":
                    decoys = not all(step.credit for step in box.answers)
                    if decoys or not (box.strict or box.credit):
                        html.note("a partly right order earns a different share of the mark")
                    box = order_as_match(box) if decoys else box
                if box.kind == "match":
                    box = for_dropdowns(box, html)
                prompt = html(fixed.prompt_for(part, box))
                question = self._question(
                    _TYPES[box.kind], fixed.name(part, n), prompt, fixed, html
                )
                add(question, "defaultgrade", f"{part.weight / len(part.boxes):.7g}")
                _answers(question, box, html)

    def finish(self) -> bytes:
        return document(self._root)

    def _question(
        self,
        kind: str,
        name: str,
        prompt: tuple[str, dict[str, bytes]],
        fixed: FixedVariant,
        html: Html,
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

    def _embedded(self, fixed: FixedVariant, html: Html) -> None:
        files: dict[str, bytes] = {}

        def rich(markdown: str) -> str:
            text, its_files = html(markdown)
            files.update(its_files)
            return text

        shares = {
            part.id: Fraction(part.weight).limit_denominator(100) / len(part.boxes)
            for part in fixed.parts
            if part.boxes
        }
        scale = math.lcm(*(share.denominator for share in shares.values()))
        blocks = [_beside_gaps(rich(fixed.prompt))]
        for part in fixed.parts:
            blocks += [
                _beside_gaps(rich(part.prompt)),
                "" if part.boxes else "<p>(Not asked here.)</p>",
            ]
            for box in (with_unit_in_text(each, html) for each in part.boxes):
                listed = "~".join(
                    f"%{100 * answer.credit:.7g}%{_in_gap(_gap_value(box, answer, rich))}"
                    + (f"#{_in_gap(_unwrapped(rich(answer.feedback)))}" if answer.feedback else "")
                    for answer in _with_remarks(box)
                )
                kind = _GAPS[box.kind] + ("_C" if box.strict else "")
                gap = f"{{{shares[part.id] * scale}:{kind}:{listed}}}"
                blocks.append(f"<p>{box.label} {gap} {escape(html.plain(box.unit))}</p>")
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


def _with_remarks(box: Box) -> list[Alternative]:
    """The answers, each also carrying the feedback for being right or wrong."""
    full = 1e-9 if box.kind == "multiple" else 1
    answers = [
        replace(a, feedback=paragraphs(a.feedback, box.right if a.credit >= full else box.wrong))
        for a in box.answers
    ]
    typed = box.kind in ("number", "text")
    return [*answers, Alternative(ANYTHING, 0, box.wrong)] if typed and box.wrong else answers


def _gap_value(box: Box, answer: Alternative, rich: Callable[[str], str]) -> str:
    if box.kind == "number":
        return answer.value if answer.value == ANYTHING else f"{answer.value}:{answer.atol!r}"
    return answer.value if box.kind == "text" else _unwrapped(rich(answer.value))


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


def _answers(question: Element, box: Box, html: Html) -> None:
    if box.kind == "essay":
        add(question, "responseformat", "editor")
        add(question, "responsefieldlines", 10)
        _rich(question, "graderinfo", html(box.model))
        return
    typed = box.kind in ("number", "text")
    if box.kind == "text":
        add(question, "usecase", int(box.strict))
    if not typed:
        _rich(question, "correctfeedback", html(box.right))
        _rich(question, "partiallycorrectfeedback", html(box.wrong))
        _rich(question, "incorrectfeedback", html(box.wrong))
        add(question, "shuffleanswers", int(box.kind == "match"))
    for left, right in box.pairs:
        text = escape(html.plain(right), quote=False)
        add(add(_rich(question, "subquestion", html(left)), "answer"), "text", text)
    if box.kind == "order":
        add(question, "selecttype", "ALL")
        partial = GRADING_TYPES[box.credit or "longest"]
        add(question, "gradingtype", ALL_OR_NOTHING if box.strict else partial)
        for place, step in enumerate(box.answers, 1):
            _rich(question, "answer", html(step.value)).set("fraction", str(place))
        return
    if box.kind in ("choice", "multiple"):
        add(question, "single", "true" if box.kind == "choice" else "false")
    for answer in _with_remarks(box) if typed else box.answers:
        element = _rich(question, "answer", (answer.value, {}) if typed else html(answer.value))
        element.set("fraction", f"{100 * _listed(answer.credit):.7g}")
        if not math.isclose(_listed(answer.credit), answer.credit, abs_tol=1e-6):
            html.note("a credit was rounded to the nearest that Moodle allows")
        _rich(element, "feedback", html(answer.feedback))
        if box.kind == "number":
            add(element, "tolerance", repr(answer.atol))
    if box.ask_unit:
        _graded_unit(question, box.unit, html)


def _graded_unit(question: Element, unit: str, html: Html) -> None:
    name = " ".join(plain(unit).split()).replace(" ^", "^") if "$" in unit else unit
    html.note(f"Moodle takes the unit only as {name}, and converts no other")
    row = add(add(question, "units"), "unit")
    add(row, "multiplier", 1)
    add(row, "unit_name", name)
    add(question, "showunits", TYPED)
    add(question, "unitgradingtype", SHARE_OF_MARK)
    add(question, "unitpenalty", 1)
