"""Moodle's embedded answers, such as `{2:NUMERICAL:=5:0.1#Good~%50%6}`."""

import html
import re
from dataclasses import replace

from drillbook.exchange.bank import answers
from drillbook.exchange.bank.question import BankPart, Spec, gap_marker, gap_parts
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

_GAP = re.compile(r"\{(\d*):([A-Z_]+):((?:\\\}|(?!\{\d*:[A-Z_]+:)[^}])*+)\}")
_CREDIT = re.compile(r"\s*(?:=|%(-?\d+(?:[.,]\d*)?)%)")
# A hash after an ampersand belongs to a character entity.
_FEEDBACK = re.compile(r"(?<![\\&])(?<!&amp;)#")
# Moodle decodes a blank's entities before it reads it, but only those that end in a semicolon.
_ENTITY = re.compile(r"&#?\w+;")


def read(source: str, format: str, prose: Prose) -> tuple[str, list[BankPart]]:
    """The prompt with its blanks marked, and a part for each."""
    count = len(_GAP.findall(source))
    gaps: list[tuple[Spec, float]] = []

    def take(gap: re.Match[str]) -> str:
        gaps.append((_answer(gap[2], gap[3], count > 1, prose), int(gap[1] or 1)))
        return prose.protect(gap_marker(len(gaps), count))

    prompt = prose.prompt(_GAP.sub(take, source), format)
    return prompt, gap_parts(gaps)


def _answer(kind: str, body: str, with_others: bool, prose: Prose) -> Spec:
    written = [raw for raw in re.split(r"(?<!\\)~", body) if raw.strip()]
    listed = [_alternative(raw, prose) for raw in written]
    # Moodle floors a selection of several options at 0, and no other kind of blank.
    multiple = kind.startswith(("MULTIRESPONSE", "MR"))
    if with_others and not multiple and any(answer.credit < 0 for answer in listed):
        raise CannotCarry("a negative mark in one blank takes from the others; remove it")
    if kind in ("NUMERICAL", "NM"):
        return answers.number([answers.with_margin(answer) for answer in listed], prose)
    if kind in ("SHORTANSWER", "SA", "MW", "SHORTANSWER_C", "SAC", "MWC"):
        return answers.text(listed, prose, case=kind.endswith("C"), wildcards=True)
    shape = re.fullmatch(r"(?:MULTICHOICE|MC|MULTIRESPONSE|MR)_?[VH]?(S?)", kind)
    if not shape:
        raise CannotCarry(f"embedded answers of the type {kind} are not supported")
    options = [replace(answer, value=prose.convert(answer.value)) for answer in listed]
    if multiple:
        options = _share_credit(options, written)
    return answers.choice(options, prose, multiple=multiple, shuffle=bool(shape[1]))


def _alternative(raw: str, prose: Prose) -> Alternative:
    credit = 0.0
    if mark := _CREDIT.match(raw):
        raw, credit = raw[mark.end() :], answers.numeral(mark[1] or "100") / 100
    value, feedback = (
        re.sub(r"\\([}#~])", r"\1", _ENTITY.sub(lambda e: html.unescape(e[0]), text)).strip()
        for text in [*_FEEDBACK.split(raw, 1), ""][:2]
    )
    return Alternative(value, credit, prose.convert(feedback))


def _share_credit(options: list[Alternative], written: list[str]) -> list[Alternative]:
    """Right options share the mark. A wrong one costs a share, unless any has a percentage.

    To Moodle, `%0%` is no percentage.
    """
    if not any(mark and mark[1] not in (None, "0") for mark in map(_CREDIT.match, written)):
        return answers.equal_shares(options)
    total = sum(option.credit for option in options if option.credit > 0)
    return [replace(o, credit=o.credit / total) if o.credit > 0 else o for o in options]
