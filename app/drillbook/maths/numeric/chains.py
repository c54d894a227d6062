"""Read a one-number box: one value, or a chain of links that agree, as `4/42 ≈ 0.095` does."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial

from drillbook.maths.numeric.complex_reading import VOCABULARY, in_symbols, read_complex
from drillbook.maths.numeric.numbers import NumberReading, read_bare
from drillbook.maths.syntax.answers import Link, read_answer
from drillbook.maths.syntax.parser import check_length
from drillbook.maths.syntax.tree import MAX_TYPED, MathsError, quoted

_CURRENCY = re.compile(r"(?:[€£¥]|\\\$)(?=\s?[-0-9.])")
_RESTATED = re.compile(
    r"(?P<label>(?:.*[=≈] *+|[A-Za-z ]++(?<= ))?)(?P<one>[-+−]?[0-9.]++(?:/[0-9]++| ?%)?)"
    r"(?: ++\((?:(?P<sign>[=≈~]) *+|or )?(?P<gloss>.+)\)|,? or (?:about )?(?P<other>\S+?))\.?"
)
_DECIMALS = re.compile(r"\.([0-9]+)")
_ROUNDED_INPUTS = 0.01
"""How far a calculation with rounded numbers in it may be from the exact one, as a share."""


def read_number(text: str) -> NumberReading:
    """The most exact link."""
    return most_exact(read_chain(text))


@lru_cache(maxsize=256)  # a response is read to grade it, and again to show it
def read_chain(text: str, whole: bool = False, asked: str = "") -> tuple[NumberReading, ...]:
    """The links that can be read, in order. Raises MathsError unless they agree."""
    check_length(text, MAX_TYPED)
    text = _as_chain(_CURRENCY.sub("", text))
    links = read_answer(text, partial(read_bare, whole=whole), asked=asked)
    if len(links) == 1 and not links[0].noun:
        return (links[0].value,)
    # Links in different units cannot be compared, so the last unit is the one that counts.
    noun = links[-1].noun
    links = [link for link in links if link.noun in ("", noun)]
    percent = links[-1].value.percent
    if disagreement(links):
        # In `46/125 * 100 = 36.8%`, the other links count in percentage points.
        in_points = [link._replace(value=_as_percentage(link.value)) for link in links]
        if not percent or disagreement(in_points):
            raise MathsError(disagreement(links))
        links = in_points
    return tuple(link.value._replace(noun=noun, percent=percent) for link in links)


def _as_chain(text: str) -> str:
    """A value said twice, as in `0.4 (2/5)` and `2/5 or 40%`, is no product and no hedge."""
    if not (match := _RESTATED.fullmatch(text.strip())):
        return text
    one, sign, other = match["one"], match["sign"], match["gloss"] or match["other"]
    if sign:
        return f"{match['label']}{one} {sign} {other}"
    with suppress(MathsError):
        first, second = read_bare(one), read_bare(other)
        # `0.5 (1 - 0.5)` is a product, and `0.44 or 0.444` are two guesses.
        product = re.search(rf"- ?{re.escape(one)}$", other)
        alike = first.digits and second.digits and first.percent == second.percent
        if not (product or alike) and math.isclose(first.value, second.value, rel_tol=0.02):
            return f"{match['label']}{one} ≈ {other}"
    return text


@lru_cache(maxsize=256)
def read_complex_chain(text: str) -> tuple[NumberReading, ...]:
    """`read_chain`, where `i` and `j` are the imaginary unit."""
    links = read_answer(in_symbols(text), read_complex, VOCABULARY)
    if why := disagreement(links):
        raise MathsError(why)
    return tuple(link.value._replace(noun=links[-1].noun) for link in links)


def most_exact(readings: Sequence[NumberReading]) -> NumberReading:
    """The first calculation, one without decimals if any; else the numeral with most digits."""
    return max(readings, key=exactness)


def exactness(reading: NumberReading) -> tuple[int, int]:
    if reading.digits is None:
        return 1, "." not in reading.read_as
    return 0, reading.digits


def disagreement(links: Sequence[Link[NumberReading]]) -> str | None:
    """Why these links are not one number. It gives no value, so the box is no calculator."""
    best = max(links, key=lambda link: exactness(link.value))
    values = [reading.number for reading in (best.value, best.value.other) if reading]
    rounded = any(link.rounded for link in links)
    for link in links:
        if link is not best and not any(_shows(link.value, value, rounded) for value in values):
            return (
                f"{quoted(best.text)} and {quoted(link.text)} are not equal, to the digits shown. "
                "Give only the one that you mean."
            )
    return None


def _as_percentage(reading: NumberReading) -> NumberReading:
    if reading.percent:
        return reading
    exact = None if reading.exact is None else reading.exact / 100
    read_as = rf"\left({reading.read_as}\right)\%"
    place = None if reading.place is None else reading.place - 2
    return NumberReading(reading.value / 100, exact, reading.digits, read_as, True, place=place)


def _shows(link: NumberReading, value: float, rounded: bool) -> bool:
    """Whether a link is `value`, as far as its digits go."""
    gap: float = abs(link.number - value) - 1e-12 * abs(value)
    decimals = [len(digits) for digits in _DECIMALS.findall(link.read_as)]
    if link.digits is None or link.imag or value.imag:
        if not (decimals or rounded or link.angle):
            return gap <= 0 or bool(link.other and _shows(link.other, value, rounded))
        return gap <= _ROUNDED_INPUTS * abs(value) + sum(0.5 * 0.1**n for n in decimals if n > 1)
    if link.value == 0:
        return gap <= (0.5 * 0.1 ** decimals[0] if decimals else 1e-12)
    unit = 10.0 ** (math.floor(math.log10(abs(link.value))) - link.digits + 1)
    if link.digits < 3 and not (rounded or decimals or "times" in link.read_as):
        unit = min(unit, 0.01 if r"\%" in link.read_as else 1)  # `7 + 7 = 10` is no rounding
    cut_short = link.digits >= 3 and abs(link.value) < abs(value)  # as in `2/3 = 0.666`
    return gap <= (0.999 * unit if cut_short else unit / 2)
