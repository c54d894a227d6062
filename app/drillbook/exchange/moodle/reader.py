"""Moodle XML, as the question bank exports it."""

import base64
import html
import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from drillbook.exchange.bank import answers
from drillbook.exchange.bank.answers import numeral
from drillbook.exchange.bank.question import (
    Bank,
    BankEntry,
    BankPart,
    BankQuestion,
    Spec,
    gap_marker,
    gap_parts,
)
from drillbook.exchange.containers import text_at
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.moodle import cloze
from drillbook.exchange.moodle.calculated import Wildcards
from drillbook.exchange.moodle.ordering import ordering
from drillbook.exchange.moodle.units import read_unit
from drillbook.exchange.names import excerpt
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

_FORMATS = {"html": "html", "markdown": "markdown", "plain_text": "plain"}


def category_topic(path: str) -> str:
    """A category's path without Moodle's own levels; `//` is a slash within a name."""
    names = [name.replace("//", "/").strip() for name in re.findall(r"(?://|[^/])+", path)]
    own = [name for name in names if name and not re.fullmatch(r"\$\w+\$|top", name)]
    if len(own) > 1 and own[0].startswith("Default for "):
        del own[0]
    return " / ".join(own)


def read_moodle_xml(root: Element) -> Bank:
    bank = Bank("Moodle XML")
    topic = ""
    for number, element in enumerate(root.iterfind("question"), 1):
        if element.get("type") == "category":
            topic = category_topic(
                text_at(element, "category/text") or text_at(element, "category")
            )
            continue
        name = _title(element) or excerpt(text_at(element, "questiontext/text")) or f"No. {number}"
        bank.entries.append(BankEntry(name, Prose(), partial(_question, element, topic)))
    return bank


def _title(element: Element) -> str:
    return html.unescape(text_at(element, "name/text"))


def _flag(element: Element, tag: str, default: bool) -> bool:
    return text_at(element, tag, str(default)).lower() in ("1", "true")


def _embedded_file(holders: list[Element], target: str) -> bytes | None:
    path = unquote(target.removeprefix("@@PLUGINFILE@@").partition("?")[0]).lstrip("/")
    for holder in holders:
        for file in holder.iter("file"):
            if (file.get("path", "/") + file.get("name", "")).lstrip("/") == path:
                return base64.b64decode(file.text or "")
    return None


class _QuestionXml:
    """One `<question>` and the conversion of its texts."""

    def __init__(self, element: Element, prose: Prose) -> None:
        self.element = element
        self.prose = prose
        stem = element.find("questiontext")
        self.format = "auto" if stem is None else _FORMATS.get(stem.get("format", ""), "auto")

    def text(self, holder: Element | None, source: str | None = None) -> str:
        if holder is None:
            return ""
        # Each text has a file area of its own, and two may hold different files of one name.
        self.prose.find_file = partial(_embedded_file, [holder, self.element])
        named = holder.get("format")
        format = _FORMATS.get(named, "auto") if named else self.format
        convert = self.prose.prompt if holder.tag == "questiontext" else self.prose.convert
        return convert(text_at(holder, "text") if source is None else source, format)

    def at(self, path: str) -> str:
        return self.text(self.element.find(path))

    def answers(self) -> list[tuple[Element, Alternative]]:
        """Each `<answer>`, and its raw text, credit and converted feedback."""
        listed = []
        for answer in self.element.iterfind("answer"):
            credit = numeral(answer.get("fraction") or text_at(answer, "fraction", "0")) / 100
            feedback = self.text(answer.find("feedback"))
            listed.append((answer, Alternative(text_at(answer, "text"), credit, feedback)))
        return listed


def _question(element: Element, topic: str, prose: Prose) -> BankQuestion:
    if _flag(element, "hidden", False):
        raise CannotCarry("it is hidden in Moodle: deleted while in use, or a draft")
    kind = element.get("type", "")
    source = _QuestionXml(element, prose)
    params: dict[str, str] = {}
    stem = text_at(element, "questiontext/text")
    if kind in ("cloze", "multianswer"):
        prose.find_file = partial(_embedded_file, [element])
        prompt, parts = cloze.read(stem, source.format, prose)
    elif kind in ("gapselect", "ddwtos"):
        prompt, parts = _missing_words(source, stem)
    else:
        if kind in ("calculated", "calculatedsimple", "calculatedmulti"):
            wildcards = Wildcards(element, prose)
            params = wildcards.params
            spec = (_calculated_choice if "multi" in kind else _calculated)(source, wildcards)
        elif kind in _ANSWERS:
            spec = _ANSWERS[kind](source)
        elif kind == "description":
            raise CannotCarry("it is a description, with no answer to grade")
        else:
            raise CannotCarry(f"Moodle's question type {kind!r} is not supported")
        prompt, parts = source.at("questiontext"), [BankPart(spec)]
    _combined_feedback(source, parts)
    if image := text_at(element, "image_base64"):
        prose.find_file = lambda _: base64.b64decode(image)
        prompt += "\n\n" + prose.link(text_at(element, "image"), "", image=True)
    return BankQuestion(
        prompt=prompt,
        parts=parts,
        title=_title(element),
        topic=topic,
        solution=source.at("generalfeedback"),
        hints=[hint for hint in map(source.text, element.iterfind("hint")) if hint],
        tags=[text_at(tag, "text") for tag in element.iterfind("tags/tag")],
        params=params,
        label=text_at(element, "idnumber"),
    )


def _combined_feedback(source: _QuestionXml, parts: list[BankPart]) -> None:
    right, partly, wrong = (
        # Moodle's stock sentences say only what the grade says.
        re.sub(r"^Your answer is (partially |in)?correct\.$", "", source.at(f"{when}feedback"))
        for when in ("correct", "partiallycorrect", "incorrect")
    )
    if len(parts) == 1:
        answers.add_feedback(parts[0].answer, right, wrong)
    elif right or wrong:
        source.prose.note("the feedback on the question as a whole was left out")
    if partly and partly != wrong:
        source.prose.note("the feedback for a partly right answer was left out")


def _choose(source: _QuestionXml, options: list[Alternative]) -> Spec:
    multiple = not _flag(source.element, "single", True)
    shuffle = _flag(source.element, "shuffleanswers", True)
    return answers.choice(options, source.prose, multiple=multiple, shuffle=shuffle)


def _options(source: _QuestionXml) -> list[Alternative]:
    return [replace(answer, value=source.text(at)) for at, answer in source.answers()]


def _choice(source: _QuestionXml) -> Spec:
    return _choose(source, _options(source))


def _choice_set(source: _QuestionXml) -> Spec:
    shuffle = _flag(source.element, "shuffleanswers", True)
    options = answers.equal_shares(_options(source))
    return answers.all_or_nothing(
        answers.choice(options, source.prose, multiple=True, shuffle=shuffle)
    )


def _true_false(source: _QuestionXml) -> Spec:
    listed = [answer for _, answer in source.answers()]
    if len(listed) != 2 or sum(answer.credit == 1 for answer in listed) != 1:
        raise CannotCarry("it does not have one right and one wrong answer")
    true, false = listed[::-1] if listed[0].value.lower() == "false" else listed
    return answers.true_false(true.credit == 1, source.prose, true.feedback, false.feedback)


def _short_answer(source: _QuestionXml) -> Spec:
    phrases = [answer for _, answer in source.answers()]
    case = _flag(source.element, "usecase", False)
    return answers.text(phrases, source.prose, case=case, wildcards=True)


def _numerical(source: _QuestionXml) -> Spec:
    bands = [
        answers.with_margin(replace(answer, value=f"{answer.value}:{text_at(at, 'tolerance')}"))
        for at, answer in source.answers()
    ]
    return answers.number(bands, source.prose, *read_unit(source.element, source.prose.note))


def _calculated(source: _QuestionXml, wildcards: Wildcards) -> Spec:
    listed = source.answers()
    if not wildcards.params and not any(answer.credit == 1 for _, answer in listed):
        raise CannotCarry("it has no data set and no right answer")
    bands = [band for at, a in listed for band in wildcards.bands(at, a.credit, a.feedback)]
    return answers.number(bands, source.prose, *read_unit(source.element, source.prose.note))


def _calculated_choice(source: _QuestionXml, wildcards: Wildcards) -> Spec:
    options = []
    spellings: dict[tuple[str, ...], str] = {}
    for element, answer in source.answers():
        text = source.text(element, wildcards.option(element))
        # Two formulas that agree on every row are one option, written twice.
        options.append(
            replace(answer, value=spellings.setdefault(wildcards.on_every_row(text), text))
        )
    return _choose(source, options)


def _matching(source: _QuestionXml) -> Spec:
    pairs = [
        (source.text(sub), source.prose.convert(text_at(sub, "answer/text"), "auto"))
        for sub in source.element.iterfind("subquestion")
    ]
    return answers.match([pair for pair in pairs if pair[0]], [right for _, right in pairs])


def _ordering(source: _QuestionXml) -> Spec:
    element, steps = source.element, _options(source)
    if any(step.feedback for step in steps):
        source.prose.note("the feedback on each step was left out")
    grading, selection = text_at(element, "gradingtype"), text_at(element, "selecttype")
    count = int(numeral(text_at(element, "selectcount", "0")))
    return ordering([step.value for step in steps], grading, selection, count, source.prose)


def _essay(source: _QuestionXml) -> Spec:
    if text_at(source.element, "responseformat") == "noinline":
        raise CannotCarry("it is a file upload, with no answer to grade")
    if text_at(source.element, "attachments", "0") != "0":
        source.prose.note("the essay is answered in text alone, without attachments")
    if source.at("responsetemplate"):
        source.prose.note("the essay's response template was left out")
    return answers.essay(source.at("graderinfo") or source.at("generalfeedback"), source.prose)


def _missing_words(source: _QuestionXml, stem: str) -> tuple[str, list[BankPart]]:
    """`[[2]]` is a gap whose answer is the second choice, offered with the rest of its group."""
    prose = source.prose
    words = [
        (source.text(word), text_at(word, "group", "1"))
        for word in source.element
        if word.tag in ("selectoption", "dragbox")
    ]
    shuffle = _flag(source.element, "shuffleanswers", True)
    gap = re.compile(r"\[\[(\d+)\]\]")
    count = len(gap.findall(stem))
    gaps: list[tuple[Spec, float]] = []

    def take(found: re.Match[str]) -> str:
        if not 0 < int(found[1]) <= len(words):
            raise CannotCarry(f"the gap {found[0]} has no choice of that number")
        right, group = words[int(found[1]) - 1]
        offered = dict.fromkeys(word for word, its_group in words if its_group == group)
        options = [Alternative(word, word == right) for word in offered]
        if len(options) == 1:
            # As in Moodle, the only way to miss such a gap is to leave it empty.
            options.append(Alternative("(leave empty)", 0))
        gaps.append((answers.choice(options, prose, shuffle=shuffle), 1))
        return prose.protect(gap_marker(len(gaps), count))

    prompt = source.text(source.element.find("questiontext"), gap.sub(take, stem))
    return prompt, gap_parts(gaps)


_ANSWERS: dict[str, Callable[[_QuestionXml], Spec]] = {
    "multichoice": _choice,
    "multichoiceset": _choice_set,
    "truefalse": _true_false,
    "shortanswer": _short_answer,
    "numerical": _numerical,
    "matching": _matching,
    "match": _matching,
    "ordering": _ordering,
    "essay": _essay,
}
