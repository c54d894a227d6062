"""One QTI 1.2 item, by the question types of Canvas."""

import html
import re
from xml.etree.ElementTree import Element

from drillbook.exchange.bank import answers
from drillbook.exchange.bank.question import BankPart, BankQuestion, Spec, gap_marker, gap_parts
from drillbook.exchange.containers import text_at
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.qti import numbers
from drillbook.exchange.qti.rules import ResponseRules
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

_NO_ANSWER = {
    "text_only_question": "it is only text, with no answer to grade",
    "file_upload_question": "it is a file upload, with no answer to grade",
}
_POSITIONAL = re.compile(r"(?i:\babove\b|^true$)|\b[A-E] (and|or) [A-E]\b")
_BLANKS = ("fill_in_multiple_blanks_question", "multiple_dropdowns_question")
_TEXTS = ("mattext", "matemtext", "mat_formattedtext", "matimage")
_PROFILES = {"cc.essay.v0p1": "essay_question"}


def metadata(element: Element) -> dict[str, str]:
    fields = [
        *element.iterfind("qtimetadata/qtimetadatafield"),
        *element.iterfind("itemmetadata/qtimetadata/qtimetadatafield"),
    ]
    return {text_at(field, "fieldlabel"): text_at(field, "fieldentry") for field in fields}


def title(item: Element) -> str:
    """Empty if it is only Canvas's default."""
    named = item.get("title", "").strip()
    return "" if named == "Question" else named


def read(item: Element, topic: str, stimulus: Element | None, prose: Prose) -> BankQuestion:
    """`stimulus` is the passage, if any, that New Quizzes show beside the question."""
    kind = _kind(item)
    if kind in _NO_ANSWER:
        raise CannotCarry(_NO_ANSWER[kind])
    presentation = item.find("presentation")
    if presentation is None:
        raise CannotCarry("it has no question text")
    params: dict[str, str] = {}
    calculated = item.find("itemproc_extension/calculated")
    if calculated is not None:
        params, spec = numbers.formula(calculated, prose)
    source = _ItemReader(item, prose)
    rules = source.rules
    if calculated is not None:
        parts = [BankPart(spec)]
    elif kind in _BLANKS:
        parts = source.blanks(typed=kind.startswith("fill"))
    else:
        parts = [BankPart(source.answer(kind))]
    solution = [rules.general, *source.remarks]
    if len(parts) == 1:
        answers.add_feedback(parts[0].answer, rules.right, rules.wrong)
    elif rules.right or rules.wrong:
        prose.note("the feedback for a right and for a wrong answer is shown with the solution")
        solution += [rules.right and f"If right: {rules.right}"]
        solution += [rules.wrong and f"If wrong: {rules.wrong}"]
    # The text inside a blank or a pair is its name; inside another response, it is the question's.
    whole = kind not in (*_BLANKS, "matching_question")
    ident = item.get("ident", "")
    # Canvas's own are hashes; other exporters count from 1 in every file.
    unique = re.search(r"[0-9a-f]{16}|^[0-9a-f-]{36}$", ident)
    return BankQuestion(
        prompt="\n\n".join(
            source.text(t, whole, asked=True) for t in (stimulus, presentation) if t is not None
        ),
        parts=parts,
        title=title(item),
        topic=topic,
        solution="\n\n".join(filter(None, solution)),
        params=params,
        guid=ident if unique else "",
    )


def _kind(item: Element) -> str:
    """Canvas's name for the type, worked out from the item's shape where it is not given."""
    fields = metadata(item)
    if named := fields.get("question_type") or _PROFILES.get(fields.get("cc_profile", "")):
        return named
    responses = [found for found in item.iter() if found.tag.startswith("response_")]
    responses = [found for found in responses if found.tag not in ("response_label", "response_na")]
    if not responses:
        return "text_only_question"
    if len(responses) > 1:
        raise CannotCarry("it has several responses, and does not say what type of question it is")
    response = responses[0]
    if response.find("render_choice") is not None:
        several = {"multiple": "multiple_answers_question", "ordered": "ordering_question"}
        return several.get(response.get("rcardinality", "").lower(), "multiple_choice_question")
    box = response.find("render_fib")
    if box is None:
        return response.tag
    if response.tag == "response_num" or box.get("fibtype", "String") != "String":
        return "numerical_question"
    tested = any(test.tag.startswith("var") for test in item.iter())
    return "short_answer_question" if tested else "essay_question"


def _materials(holder: Element, whole: bool) -> list[list[Element]]:
    """An element's runs of texts and images. Only if `whole` are its responses looked into."""
    runs: list[list[Element]] = [[]]
    for child in holder:
        if child.tag in _TEXTS:
            runs[-1].append(child)
        elif child.tag != "response_label" and (whole or not child.tag.startswith("response_")):
            runs += [*_materials(child, whole), []]
    return runs


class _ItemReader:
    def __init__(self, item: Element, prose: Prose) -> None:
        self._prose = prose
        self._item = item
        self._fields = metadata(item)
        self._case = self._fields.get("case_sensitive") == "true"
        self._lists = list(item.iter("response_lid"))
        self.rules = ResponseRules(item, self.text)
        self.remarks: list[str] = []
        """Feedback that has no place in the answer, and goes with the solution."""

    def text(self, holder: Element, whole: bool = False, *, asked: bool = False) -> str:
        paragraphs = []
        for run in _materials(holder, whole):
            texts = [text for piece in run if (text := self._material(piece, asked))]
            inline = any(piece.tag == "matemtext" for piece in run)
            paragraphs += [" ".join(texts)] if inline else texts
        return "\n\n".join(paragraphs)

    def _material(self, piece: Element, asked: bool) -> str:
        if piece.tag == "matimage":
            return self._prose.link(piece.get("uri", ""), "", image=True)
        rich = "html" in piece.get("texttype", piece.get("type", "")).lower()
        convert = self._prose.prompt if asked else self._prose.convert
        text = convert("".join(piece.itertext()), "html" if rich else "plain")
        return f"*{text}*" if text and piece.tag == "matemtext" else text

    def answer(self, kind: str) -> Spec:
        if kind == "essay_question":
            return answers.essay(self.rules.general, self._prose)
        if kind == "numerical_question":
            return numbers.numerical(self.rules, self._prose)
        if kind == "short_answer_question":
            return self._short_answer()
        if self._lists:
            if kind in ("multiple_choice_question", "true_false_question"):
                return self._choose(self._lists[0], self._options(self._lists[0]))
            if kind == "multiple_answers_question":
                return self._multiple_answers(self._lists[0])
            if kind == "matching_question":
                return self._matching()
            if kind == "ordering_question":
                return self._ordering(self._lists[0])
        raise CannotCarry(f"the question type {kind!r} is not supported")

    def blanks(self, *, typed: bool) -> list[BankPart]:
        """A part for each `[name]`. After this, `prose` turns the names into marked blanks."""
        stem = self._item.findtext("presentation//mattext", "")
        idents = ((found.get("ident", ""), found) for found in self._lists)
        names = {f"[{ident.removeprefix('response_')}]": found for ident, found in idents}
        ordered = sorted(names, key=lambda name: stem.find(name) % (len(stem) + 1))
        gaps: list[tuple[Spec, float]] = [(self._blank(names[n], typed), 1) for n in ordered]
        markers = {name: gap_marker(n, len(ordered)) for n, name in enumerate(ordered, 1)}
        self._prose.rewrite = lambda text: re.sub(
            r"\[[^][]+\]",
            lambda name: self._prose.protect(markers[name[0]]) if name[0] in markers else name[0],
            text,
        )
        return gap_parts(gaps)

    def _blank(self, response: Element, typed: bool) -> Spec:
        options, labels = self._options(response), list(response.iter("response_label"))
        # New Quizzes say on each blank how it is answered and matched.
        about = labels[0].attrib if labels else {}
        if not typed or about.get("answer_type") in ("dropdown", "wordbank"):
            options = [Alternative(o.value, o.credit > 0, o.feedback) for o in options]
            return self._choose(response, options)
        how = about.get("scoring_algorithm", "TextEquivalence")
        contains = how == "TextContainsAnswer"
        if not contains and how not in ("TextInChoices", "TextEquivalence", "Equivalence"):
            raise CannotCarry(f"a blank is matched by {how}, which has no counterpart here")
        phrases = [_phrase(label).strip() for label in labels]
        if contains:
            phrases = ["*" + phrase.replace("*", r"\*") + "*" for phrase in phrases]
        # Every listed phrase is right, though the export credits only the first.
        listed = [
            Alternative(p, 1, option.feedback) for p, option in zip(phrases, options, strict=True)
        ]
        return answers.text(listed, self._prose, case=self._case, wildcards=contains)

    def _options(self, response: Element) -> list[Alternative]:
        ident, rules = response.get("ident", ""), self.rules
        labels = [(label.get("ident", ""), label) for label in response.iter("response_label")]
        return [
            Alternative(self.text(label), rules.credit(ident, value), rules.feedback(ident, value))
            for value, label in labels
        ]

    def _choose(
        self, response: Element, options: list[Alternative], multiple: bool = False
    ) -> Spec:
        shuffle = response.find("render_choice[@shuffle='Yes']") is not None
        # Options that speak of each other only make sense in their order.
        if any(_POSITIONAL.search(option.value) for option in options):
            shuffle = False
        return answers.choice(options, self._prose, multiple=multiple, shuffle=shuffle)

    def _multiple_answers(self, response: Element) -> Spec:
        options = self._options(response)
        if any(rule.adds for rule in self.rules):
            return self._choose(response, options, multiple=True)
        spec = self._choose(response, answers.equal_shares(options), multiple=True)
        # The rule in the file is all or nothing, but Canvas gives shares unless it is told not to.
        canvas = "question_type" in self._fields
        strict = not canvas or self._fields.get("scoring_algorithm") == "AllOrNothing"
        return answers.all_or_nothing(spec) if strict else spec

    def _short_answer(self) -> Spec:
        phrases, case = [], self._case
        for rule in sorted(self.rules, key=lambda rule: rule.credit is None):
            for test in rule.tests():
                if test.tag != "varequal":
                    raise CannotCarry(f"its answer is matched by <{test.tag}>, not as a phrase")
                value = (test.text or "").strip()
                feedback = self.rules.feedback(test.get("respident", ""), value)
                phrases.append(
                    Alternative(value, (rule.credit or 0) / self.rules.full_marks, feedback)
                )
                case = case or test.get("case") == "Yes"
        return answers.text(phrases, self._prose, case=case)

    def _matching(self) -> Spec:
        if self._fields.get("scoring_algorithm") == "DeepEquals":
            raise CannotCarry("it is all or nothing, and here each right pair earns its share")
        pairs, offered = [], []
        for response in self._lists:
            left, options = self.text(response), self._options(response)
            right = [option.value for option in options if option.credit > 0]
            if len(right) != 1:
                raise CannotCarry(f"{left!r} does not have exactly one right match")
            pairs.append((left, right[0]))
            offered += [option.value for option in options]
            for rule in self.rules:
                ident = response.get("ident")
                if rule.feedback and (rule.tests(ident) or rule.tests(ident, negated=True)):
                    self.remarks.append(f"{left}: {rule.feedback}")
                    self._prose.note("the feedback on each pair is shown with the solution")
        return answers.match(pairs, offered)

    def _ordering(self, response: Element) -> Spec:
        steps = {label.get("ident"): self.text(label) for label in response.iter("response_label")}
        right = next((rule for rule in self.rules if rule.credit), None)
        if not right or sorted(right.values()) != sorted(map(str, steps)):
            raise CannotCarry("its right order is not given")
        ordered = [steps[ident] for ident in right.values()]
        return {"type": "order", "steps": ordered, "partial": False, "feedback": right.feedback}


def _phrase(label: Element) -> str:
    text = label.find("material/mattext")
    if text is None:
        return ""
    rich = "html" in text.get("texttype", "")
    return html.unescape(re.sub(r"<[^<>]*>", "", text.text or "")) if rich else text.text or ""
