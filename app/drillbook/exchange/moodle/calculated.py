"""The wildcards, data sets and tolerances of Moodle's calculated questions."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from drillbook.exchange.bank import formulas
from drillbook.exchange.bank.answers import ANYTHING, numeral
from drillbook.exchange.containers import text_at
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative

_FLOAT_NOISE = 1e-13
_WILDCARD = re.compile(r"\{([^{}]+)\}")
_FORMULA = re.compile(r"\{=((?:[^{}]|\{[^{}]+\})+)\}")


class Wildcards:
    """A question's data sets. Once this is made, `prose` turns wildcards into placeholders."""

    def __init__(self, question: Element, prose: Prose) -> None:
        sets = {
            text_at(definition, "name/text"): definition
            for definition in question.iterfind("dataset_definitions/dataset_definition")
        }
        self._names = formulas.parameter_names(sets)
        self._prose = prose
        self._columns = {self._names[name]: _values(found) for name, found in sets.items()}
        if all(self._columns.values()):
            self.params = formulas.table_parameters(self._columns)
        else:
            prose.note("its data set has no values, so they are drawn from its ranges")
            self.params = {self._names[name]: _draw(found) for name, found in sets.items()}
        prose.rewrite = self.mark

    def mark(self, text: str, number_format: str = ".14g") -> str:
        """The text with a placeholder for each `{=formula}` and `{wildcard}`."""
        placeholder, columns = self._prose.placeholder, self._columns
        names = {old: formulas.in_full(new, columns[new]) for old, new in self._names.items()}
        text = _FORMULA.sub(
            lambda found: placeholder(f"{self._expression(found[1])}:{number_format}"), text
        )
        return _WILDCARD.sub(lambda w: placeholder(names[w[1]]) if w[1] in names else w[0], text)

    def bands(self, answer: Element, credit: float, feedback: str) -> Iterator[Alternative]:
        """The numbers that one answer accepts."""
        source = text_at(answer, "text")
        value = source if source == ANYTHING else self._expression(source)
        margin = abs(numeral(text_at(answer, "tolerance", "0")))
        kind = text_at(answer, "tolerancetype", "1")
        if kind == "2":
            yield Alternative(
                value, credit, feedback, atol=margin, rtol=0 if margin else _FLOAT_NOISE
            )
        elif kind == "3":
            # From value / (1 + margin) to value * (1 + margin): further above than below.
            yield Alternative(value, credit, feedback, rtol=margin / (1 + margin))
            upper = f"({value}) * {1 + margin / 2!r}"
            yield Alternative(upper, credit, feedback, rtol=margin / (2 + margin))
        else:
            yield Alternative(value, credit, feedback, rtol=margin or _FLOAT_NOISE)

    def option(self, answer: Element) -> str:
        """A calculated option's source, with its formulas rounded as the answer asks."""
        digits = int(numeral(text_at(answer, "correctanswerlength", "2")))
        style = "f" if text_at(answer, "correctanswerformat", "1") == "1" else "g"
        return self.mark(text_at(answer, "text"), f".{digits}{style}")

    def on_every_row(self, markdown: str) -> tuple[str, ...]:
        """The text as it is shown for each row of the data set."""

        def on_row(row: tuple[float, ...]) -> str:
            def wildcard(found: re.Match[str]) -> str:
                value = formulas.evaluate(found[1], dict(zip(self._columns, row, strict=True)))
                return format(value, found[2] or "") if isinstance(value, int | float) else found[0]

            return re.sub(r"<<([^<>:]+)(?::(\.\d{1,2}[fg]))?>>", wildcard, markdown)

        return tuple(map(on_row, zip(*self._columns.values(), strict=False))) or (markdown,)

    def _expression(self, source: str) -> str:
        def named(found: re.Match[str]) -> str:
            if found[1] not in self._names:
                raise CannotCarry(f"it has no data set for the wildcard {found[0]}")
            return f"({self._names[found[1]]})"

        source = re.sub(r"</?\w[^<>]*>|&nbsp;", " ", source)
        return formulas.translate(_WILDCARD.sub(named, source), formulas.MOODLE)


def _values(definition: Element) -> list[float]:
    items = sorted(
        (numeral(text_at(item, "number", "0")), numeral(text_at(item, "value")))
        for item in definition.iterfind("dataset_items/dataset_item")
    )
    count = int(numeral(text_at(definition, "itemcount", "0"))) or len(items)
    return [value for _, value in items[:count]]


def _draw(definition: Element) -> str:
    low, high, decimals = (
        numeral(text_at(definition, f"{tag}/text")) for tag in ("minimum", "maximum", "decimals")
    )
    if text_at(definition, "distribution/text") == "loguniform":
        return f"round(exp(uniform(log({low!r}), log({high!r}))), {int(decimals)})"
    return f"round(uniform({low!r}, {high!r}), {int(decimals)})"
