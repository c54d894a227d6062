"""A QTI item's response processing: which responses earn what, and the feedback they get."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from drillbook.exchange.bank.answers import numeral

_GENERAL, _RIGHT, _WRONG = "general_fb", "correct_fb", "general_incorrect_fb"


@dataclass(frozen=True, slots=True)
class ResponseRule:
    """One `<respcondition>`. `credit` is None where it only shows feedback."""

    condition: Element
    credit: float | None
    adds: bool
    feedback: str

    def tests(self, response: str | None = None, *, negated: bool = False) -> list[Element]:
        """Its comparisons of one response, or of any, that are (or are not) under a `<not>`."""
        return [
            test
            for test, inverted in _comparisons(self.condition, False)
            if inverted == negated and response in (None, test.get("respident"))
        ]

    def values(self, response: str | None = None, *, negated: bool = False) -> list[str]:
        tests = self.tests(response, negated=negated)
        return [(test.text or "").strip() for test in tests if test.tag == "varequal"]


def _comparisons(node: Element, negated: bool) -> Iterator[tuple[Element, bool]]:
    for child in node:
        if child.tag.startswith("var"):
            yield child, negated
        else:
            yield from _comparisons(child, negated != (child.tag == "not"))


class ResponseRules:
    def __init__(self, item: Element, convert: Callable[[Element], str]) -> None:
        texts = {found.get("ident", ""): convert(found) for found in item.iterfind("itemfeedback")}
        self.general, self.right, self.wrong = (
            texts.pop(k, "") for k in (_GENERAL, _RIGHT, _WRONG)
        )
        self._rules = [
            _rule(found, texts) for found in item.iterfind("resprocessing/respcondition")
        ]
        # Other exporters name their feedback freely, so what no response test reaches is kept too.
        loose = [r.feedback for r in self._rules if not r.tests() and not r.tests(negated=True)]
        linked = {link.get("linkrefid") for link in item.iter("displayfeedback")}
        loose += [text for ident, text in texts.items() if ident not in linked]
        self.general = "\n\n".join(filter(None, [self.general, *loose]))
        self.full_marks = self._full_marks(item)

    def _full_marks(self, item: Element) -> float:
        """What the best response scores. The declared maximum is often 100 whatever the rules."""
        credits = [rule.credit for rule in self._rules if rule.credit and rule.credit > 0]
        several = item.find(".//response_lid[@rcardinality='Multiple']") is not None
        adding = several and any(rule.adds for rule in self._rules)
        return (sum(credits) if adding else max(credits, default=0)) or 1

    def __iter__(self) -> Iterator[ResponseRule]:
        return iter(self._rules)

    def credit(self, response: str, value: str) -> float:
        """The share of the marks for giving this value."""
        for rule in self._rules:
            if rule.credit and value in rule.values(response):
                return rule.credit / self.full_marks
        return 0

    def feedback(self, response: str, value: str) -> str:
        """What is shown for this value, or for any but some other value."""

        def shows(rule: ResponseRule) -> bool:
            excepted = [] if rule.tests() else rule.values(response, negated=True)
            return value in rule.values(response) or bool(excepted and value not in excepted)

        found = (rule.feedback for rule in self._rules if rule.feedback and shows(rule))
        return "\n\n".join(dict.fromkeys(found))


def _rule(source: Element, texts: dict[str, str]) -> ResponseRule:
    condition, score = source.find("conditionvar"), source.find("setvar")
    linked_texts = (
        texts.get(link.get("linkrefid", "")) for link in source.iterfind("displayfeedback")
    )
    action = "" if score is None else score.get("action", "Set")
    credit = None if score is None else numeral(score.text or "0")
    return ResponseRule(
        condition=Element("conditionvar") if condition is None else condition,
        credit=-credit if credit and action == "Subtract" else credit,
        adds=action == "Add",
        feedback="\n\n".join(filter(None, linked_texts)),
    )
