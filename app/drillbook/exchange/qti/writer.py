"""Writes a QTI 1.2 package for Canvas: a quiz for each topic, drawing one variant of each item."""

import io
import math
import re
import zipfile
from dataclasses import replace
from decimal import Decimal
from xml.etree.ElementTree import Element

from drillbook.exchange.fixed_variant import (
    FixedVariant,
    for_dropdowns,
    order_as_match,
    with_unit_in_text,
)
from drillbook.exchange.html.from_markdown import Html, add, document
from drillbook.exchange.names import digest
from drillbook.grading.base import paragraphs
from drillbook.grading.export import Alternative, Box

_TYPES = {
    "number": "numerical_question",
    "text": "short_answer_question",
    "choice": "multiple_choice_question",
    "multiple": "multiple_answers_question",
    "match": "matching_question",
    "essay": "essay_question",
}
_RESPONSE = "response1"


def _ident(*names: str) -> str:
    return "i" + digest(*names, length=32)


def _metadata(parent: Element, **entries: object) -> None:
    holder = add(parent, "qtimetadata")
    for label, entry in entries.items():
        pair = add(holder, "qtimetadatafield")
        add(pair, "fieldlabel", label)
        add(pair, "fieldentry", entry)


class QtiWriter:
    FILES = "$IMS-CC-FILEBASE$"

    def __init__(self) -> None:
        self._quizzes: dict[str, Element] = {}
        self._sections: dict[str, Element] = {}
        self._files: dict[str, bytes] = {}
        self.questions = 0

    def refusal(self, box: Box) -> str:
        """Why Canvas could not grade this box, if it could not."""
        wild = any(re.search(r"(?<!\\)\*", a.value) for a in box.answers if a.credit)
        if box.kind == "text" and (box.strict or wild):
            return "Canvas matches typed words without wildcards, and ignores letter case"
        return ""

    def add(self, fixed: FixedVariant, html: Html) -> None:
        if fixed.hints:
            html.note("Canvas has no hints")
        if sum(len(part.boxes) for part in fixed.parts) > 1:
            html.note("each part, and each entry of an array, becomes a question of its own")
        for part in fixed.parts:
            for n, box in enumerate(part.boxes):
                if box.kind == "order":
                    html.note("a partly right order earns a different share of the mark")
                    box = order_as_match(box)
                if box.kind == "match":
                    box = for_dropdowns(box, html)
                box = with_unit_in_text(box, html)
                points = f"{part.weight / len(part.boxes):.4g}"
                group = self._group(fixed.topic, replace(fixed, number=0).name(part, n), points)
                name = fixed.name(part, n)
                item = add(group, "item", ident=_ident(fixed.topic, name), title=name)
                kind = _TYPES[box.kind]
                _metadata(add(item, "itemmetadata"), question_type=kind, points_possible=points)
                _ItemWriter(item, html, self._files).write(
                    fixed.prompt_for(part, box), box, fixed.solution
                )
                self.questions += 1

    def _group(self, topic: str, name: str, points: str) -> Element:
        """The question group that holds the variants of one question."""
        if topic not in self._quizzes:
            root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
            quiz = add(root, "assessment", ident=_ident(topic), title=topic)
            self._quizzes[topic] = root
            self._sections[_ident(topic)] = add(quiz, "section", ident="root_section")
        ident = _ident(topic, name)
        if ident not in self._sections:
            title = name.replace(" v0", "")
            group = add(self._sections[_ident(topic)], "section", ident=ident, title=title)
            selection = add(add(group, "selection_ordering"), "selection")
            add(selection, "selection_number", 1)
            add(add(selection, "selection_extension"), "points_per_item", points)
            self._sections[ident] = group
        return self._sections[ident]

    def finish(self) -> bytes:
        quizzes = {
            f"{_ident(topic)}/{_ident(topic)}.xml": document(root)
            for topic, root in self._quizzes.items()
        }
        files = {f"web_resources/{name}": data for name, data in self._files.items()}
        manifest = Element(
            "manifest",
            identifier=_ident("manifest", *quizzes),
            xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
        )
        about = add(manifest, "metadata")
        add(about, "schema", "IMS Content")
        add(about, "schemaversion", "1.1.3")
        add(manifest, "organizations")
        resources = add(manifest, "resources")
        for path in quizzes:
            quiz = add(resources, "resource", identifier=path.split("/")[0], type="imsqti_xmlv1p2")
            add(quiz, "file", href=path)
        for path in files:
            file = add(resources, "resource", identifier=_ident(path), type="webcontent", href=path)
            add(file, "file", href=path)
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for path, data in {"imsmanifest.xml": document(manifest), **quizzes, **files}.items():
                archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
        return buffer.getvalue()


class _ItemWriter:
    """Writes the inside of one `<item>`."""

    def __init__(self, item: Element, html: Html, files: dict[str, bytes]) -> None:
        self._item = item
        self._html = html
        self._files = files
        self._presentation = add(item, "presentation")
        self._rules = add(item, "resprocessing")
        outcomes = add(self._rules, "outcomes")
        add(outcomes, "decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")

    def write(self, prompt: str, box: Box, solution: str) -> None:
        self._material(self._presentation, prompt)
        self._for_any_other("general_fb", paragraphs(box.model, solution))
        self._feedback("correct_fb", box.right)
        if box.kind != "multiple" and any(0 < answer.credit < 1 for answer in box.answers):
            self._html.note("Canvas gives no partial credit for a single answer")
        wrong = box.wrong
        if box.kind == "match":
            self._matching(box)
        elif box.kind in ("choice", "multiple"):
            self._choice(box)
        else:
            wrong = paragraphs(*self._typed(box), wrong)
        self._for_any_other("general_incorrect_fb", wrong)

    def _material(self, parent: Element, markdown: str) -> None:
        text, files = self._html(markdown)
        self._files.update(files)
        add(add(parent, "material"), "mattext", text, texttype="text/html")

    def _feedback(self, ident: str, markdown: str) -> None:
        if markdown:
            self._material(add(add(self._item, "itemfeedback", ident=ident), "flow_mat"), markdown)

    def _rule(self, *feedback: str, score: float | None = None, action: str = "Set") -> Element:
        """A new rule's condition, to be filled in."""
        final = score is not None and action == "Set"
        rule = add(self._rules, "respcondition", **{"continue": "No" if final else "Yes"})
        condition = add(rule, "conditionvar")
        if score is not None:
            add(rule, "setvar", f"{score:.4g}", action=action, varname="SCORE")
        for ident in feedback:
            if self._item.find(f"itemfeedback[@ident='{ident}']") is not None:
                add(rule, "displayfeedback", feedbacktype="Response", linkrefid=ident)
        return condition

    def _for_any_other(self, ident: str, markdown: str) -> None:
        if markdown:
            self._feedback(ident, markdown)
            add(self._rule(ident), "other")

    def _typed(self, box: Box) -> list[str]:
        """Write a box and its right answers; return the feedback on its traps.

        Canvas takes every answer that such a question lists to be right, so traps cannot be listed.
        """
        response = add(self._presentation, "response_str", ident=_RESPONSE, rcardinality="Single")
        fib = add(
            response, "render_fib", **({"fibtype": "Decimal"} if box.kind == "number" else {})
        )
        add(fib, "response_label", ident="answer1")
        right = [answer for answer in box.answers if answer.credit == 1]
        if box.kind == "number":
            for answer in right:
                self._number(answer)
        else:
            condition = self._rule("correct_fb", score=100) if right else self._rule()
            for answer in right:
                add(condition, "varequal", answer.value.replace(r"\*", "*"), respident=_RESPONSE)
            if not right:
                add(condition, "other")
        written = (lambda text: f"{float(text):.6g}") if box.kind == "number" else "`{}`".format
        traps = [answer for answer in box.answers if answer.credit < 1 and answer.feedback]
        return [f"If you answered {written(trap.value)}: {trap.feedback}" for trap in traps]

    def _number(self, answer: Alternative) -> None:
        either = add(self._rule("correct_fb", score=100), "or")
        add(either, "varequal", answer.value, respident=_RESPONSE)
        within = add(either, "and")
        value = Decimal(answer.value)
        margin = Decimal(repr(answer.atol))
        add(within, "vargte", value - margin, respident=_RESPONSE)
        add(within, "varlte", value + margin, respident=_RESPONSE)

    def _choice(self, box: Box) -> None:
        several = box.kind == "multiple"
        count = "Multiple" if several else "Single"
        response = add(self._presentation, "response_lid", ident=_RESPONSE, rcardinality=count)
        listing = add(response, "render_choice")
        options = dict(enumerate(box.answers, 1))
        for n, option in options.items():
            self._material(add(listing, "response_label", ident=str(n)), option.value)
            if option.feedback:
                self._feedback(f"{n}_fb", option.feedback)
                add(self._rule(f"{n}_fb"), "varequal", n, respident=_RESPONSE)
        if not several:
            for n in (n for n, option in options.items() if option.credit == 1):
                add(self._rule("correct_fb", score=100), "varequal", n, respident=_RESPONSE)
            return
        every = add(self._rule("correct_fb", score=100), "and")
        for n, option in options.items():
            add(
                every if option.credit > 0 else add(every, "not"),
                "varequal",
                n,
                respident=_RESPONSE,
            )
        share = 1 / sum(option.credit > 0 for option in box.answers)
        if not all(math.isclose(abs(option.credit), share) for option in box.answers):
            self._html.note("a partly right selection earns a different share of the mark")

    def _matching(self, box: Box) -> None:
        rights = sorted({right for _, right in box.pairs})
        pairs = [pair for pair in box.pairs if pair[0]]
        for n, (left, right) in enumerate(pairs, 1):
            response = add(self._presentation, "response_lid", ident=f"response_{n}")
            self._material(response, left)
            listing = add(response, "render_choice")
            for place, text in enumerate(rights, 101):
                label = add(listing, "response_label", ident=str(place))
                add(add(label, "material"), "mattext", self._html.plain(text))
            condition = self._rule(score=100 / len(pairs), action="Add")
            add(condition, "varequal", 101 + rights.index(right), respident=f"response_{n}")
