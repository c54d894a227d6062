"""Canvas's numerical and formula questions."""

import math
import re
from dataclasses import replace
from xml.etree.ElementTree import Element

from drillbook.exchange.bank import answers, formulas
from drillbook.exchange.bank.answers import numeral
from drillbook.exchange.bank.question import Spec
from drillbook.exchange.containers import text_at
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.qti.rules import ResponseRule, ResponseRules
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

# The share of a margin given up so that an end which Canvas excludes is outside it.
_OPEN_END = 1e-6


def numerical(rules: ResponseRules, prose: Prose) -> Spec:
    tested = [rule for rule in rules if rule.tests()]
    # A rule that only shows feedback must not come before one that gives marks.
    tested.sort(key=lambda rule: rule.credit is None)
    bands = [band for rule in tested for band in _bands(rule, rules.full_marks)]
    return answers.number(bands, prose)


def _bands(rule: ResponseRule, full_marks: float) -> list[Alternative]:
    credit = (rule.credit or 0) / full_marks
    limits = {test.tag: (test.text or "").strip() for test in rule.tests()}
    low, high = (limits.get(f"var{side}te") or limits.get(f"var{side}t") for side in "gl")
    exact = [Alternative(str(numeral(value)), credit, rule.feedback) for value in rule.values()]
    if not low and not high:
        return exact
    if not low or not high:
        raise CannotCarry("it accepts a range with only one end")
    whole = answers.between(low, high, credit, rule.feedback)
    bands = [whole]
    if "vargt" in limits or "varlt" in limits:
        ends = [limits[tag] for tag in ("vargte", "varlte") if tag in limits]
        bands = [replace(whole, atol=whole.atol * (1 - _OPEN_END))]
        bands += [
            Alternative(end, credit, rule.feedback, atol=whole.atol * _OPEN_END) for end in ends
        ]
    middle = numeral(whole.value)
    return [a for a in exact if not math.isclose(numeral(a.value), middle, rel_tol=1e-12)] + bands


def formula(calculated: Element, prose: Prose) -> tuple[dict[str, str], Spec]:
    """The parameters and the answer. After this, `prose` turns `[x]` into a placeholder."""
    sets = calculated.findall("var_sets/var_set")
    if not sets:
        raise CannotCarry("it has no generated solutions; generate them in Canvas")
    names = formulas.parameter_names(var.get("name", "") for var in sets[0].iterfind("var"))
    rows = [{var.get("name"): var.text or "" for var in found.iterfind("var")} for found in sets]
    columns = {new: [_number(row.get(old, "")) for row in rows] for old, new in names.items()}
    stored = [_number(text_at(found, "answer")) for found in sets]
    written = {old: formulas.in_full(new, columns[new]) for old, new in names.items()}
    prose.rewrite = lambda text: re.sub(
        r"\[([^][]+)\]|`(\w+)`",
        lambda var: (
            prose.placeholder(written[name]) if (name := var[1] or var[2]) in names else var[0]
        ),
        text,
    )
    value = _expression(calculated, names)
    results = [
        formulas.evaluate(value, {name: column[n] for name, column in columns.items()})
        for n in range(len(sets) if value else 0)
    ]
    agrees = value and all(
        isinstance(result, int | float) and math.isclose(result, expected, rel_tol=1e-12)
        for result, expected in zip(results, stored, strict=True)
    )
    if not agrees:
        # Canvas grades against the solutions that it stored, not against the formula.
        prose.note("the answers are Canvas's stored solutions, in place of its formula")
        value = formulas.parameter_names([*names.values(), "solution_"])["solution_"]
        columns[value] = stored
    spec = answers.number([_with_margin(value, calculated)], prose)
    return formulas.table_parameters(columns), spec


def _number(text: str) -> float:
    return numeral(text.replace("*10^", "e").replace(",", ""))


def _expression(calculated: Element, names: dict[str, str]) -> str:
    """The last formula, rounded as Canvas rounds it; empty if it cannot be translated."""
    listing = calculated.find("formulas")
    if listing is None:
        return ""
    meanings, value = dict(names), ""
    for line in listing.iterfind("formula"):
        name, _, source = (line.text or "").rpartition("=")
        source = re.sub(r"\b[A-Za-z_]\w*", lambda word: meanings.get(word[0], word[0]), source)
        try:
            value = formulas.translate(source.replace("^", "**"), formulas.CANVAS)
        except CannotCarry:
            return ""
        meanings[name.strip()] = f"({value})"
    return value and f"round({value}, {int(numeral(listing.get('decimal_places') or '0'))})"


def _with_margin(value: str, calculated: Element) -> Alternative:
    margin = text_at(calculated, "answer_tolerance", "0")
    size = numeral(margin.removesuffix("%"))
    percent = calculated.find("answer_tolerance[@margin_type='percent']") is not None
    if percent or margin.endswith("%"):
        return Alternative(value, rtol=size / 100)
    return Alternative(value, atol=size)
