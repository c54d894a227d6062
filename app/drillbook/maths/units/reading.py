"""Read a unit as people type it: `m/s^2`, `m s⁻²`, `kgm/s`, `metres per second squared`."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from drillbook.maths.syntax import words
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.statements import statement, without_remark
from drillbook.maths.syntax.tree import MathsError
from drillbook.maths.syntax.vocabulary import Vocabulary
from drillbook.maths.units.names import JOINED, SYMBOLS, Named, named

MAX_LENGTH = 80  # characters
MAX_POWER = 9
_MAX_READINGS = 8

Factors = tuple[tuple[Named, float], ...]


class Unit(NamedTuple):
    """Named units, each to its power. A `difference` of temperatures has no zero point."""

    factors: Factors
    difference: bool = False

    @property
    def latex(self) -> str:
        powers = (
            rf"\text{{{unit.symbol}}}" + (f"^{{{power:g}}}" if power != 1 else "")
            for unit, power in self.factors
        )
        return r"\,".join(powers)


# Compiled when first used, so that a course without units does not pay for them.
_RESPELT = {
    r"\^ ?\{? ?⊙ ?\}?|\\degree|\\deg\b|˚|^o(?= ?[CF]\b)": "°",
    r"\\celsius": "°C",
    r"(?:\bmu\b|\\micro|\bmicro[- ])\s*": "µ",
    r"(?:\b([kKMGmµ])\s*)?(?:\bOmega\b|\\ohm)": r"\1Ω",
    "A\u030a|\\\\AA": "Å",
    r"(?i:°|deg(?:rees?)?)[ _.]?(?i:C(?:elsius|entigrade)?)\b": "°C",
    r"(?i:(?:°|deg(?:rees?)?)[ _.]?F(?:ahrenheit)?)\b": "°F",
    r"(?i:(?:°|deg(?:rees?)?)[ _.]?K(?:elvin)?)\b": "K",
    r"\b([CF])°": r"°\1",
    r"\b(mm|in) Hg": r"\1Hg",
    r"(?i:\b(light|electron|kilo|mega|milli)[- ](?=[a-z]{3}))": r"\1",
    r"\bmps\b": "m/s",
    r"(?i:\bnautical miles?)": "nmi",
    r"(?i:\bpounds?[- ]force)": "lbf",
    r"\\frac\s*\{((?:[^{}]|\{[^{}]*\})*)\}\s*\{((?:[^{}]|\{[^{}]*\})*)\}": r"(\1)/(\2)",
    r"(?i:\b(?:square|sq)\.? (\w+))": r"\1^2",
    r"(?i:\b(?:cubic|cu)\.? (\w+))": r"\1^3",
    r"(?i: squared\b)": "^2",
    r"(?i: cubed\b)": "^3",
    r"(?i:\bper\b|(?<=\w) an?(?= (?:second|minute|hour|day|week|month|year)))": "/",
}
_DIFFERENCE = re.compile(r"[dD]elta[ _]*")
_TOKEN = re.compile(
    r"\s*+(?:(?P<name>°[CFR]|°|(?:[^\W\d_]|°(?=[CF]))++)(?P<attached>-[1-9]|[234](?![0-9.]))?"
    r"|(?:\^|\*\*)\s*+[{(]?\s*+(?P<power>[-+]? ?[0-9]++(?:\.5|/2(?=\s*+[})]))?)"
    r"(?P<closed>\s*+[})])?"
    r"|(?P<sign>[*·./()\[\]{}]|-(?=[^\W\d_])|1(?=\s*+[/)])))"
)
# Written alone, these symbols have a second everyday meaning.
_ALSO_MEANT = {"C": ["°C"], "F": ["°F"]}
_SCALES = "|".join(words.SCALES.keys() - {"k"})
_AFTER_NUMBER = re.compile(
    rf"(?:[0-9)\]}}]\.?|(?<![A-Za-z])pi\b)(?: *+(?:[ij](?![^\W\d_])|(?:{_SCALES})\b))?"
    r"(?=\s*+(?:[^\W\d_]|[°˚/(\[{\\*·]|\^ ?\{? ?⊙)|\s++1\s*+/)"
)
_DESCRIPTION = re.compile(
    r",? (?:of [^\W\d_]{3,}\w*|(?:to the |due )?(?:north|south|east|west|left|right|up|down)"
    r"(?:wards?)?|long|high|tall|wide|deep|thick|away|apart|old|later|in total|approx\w*)$"
)


class _NoUnit(Exception):
    """The text is not a unit."""


@lru_cache(maxsize=1024)
def readings(text: str) -> tuple[Unit, ...]:
    """Each way that a unit may be meant, the standard one first; none if it is no unit.

    `ms^-1` is per millisecond by the standard, and metres per second in most exercise books.
    Raises MathsError for a power beyond any physical unit's.
    """
    text = " ".join(plain(text).split()) if len(text) <= 4 * MAX_LENGTH else ""
    if len(text) > MAX_LENGTH:
        return ()
    for pattern, spelling in _RESPELT.items():
        text = re.sub(pattern, spelling, text)
    text, marked = _DIFFERENCE.subn("", text.strip(" ."))
    try:
        tokens = _tokens(text)[::-1]
        found = _quotient(tokens)
    except _NoUnit:
        return ()
    if tokens or not found[0]:
        return ()
    if any(abs(power) > MAX_POWER for factors in found for _, power in factors):
        raise MathsError(f"The power of a unit may be at most {MAX_POWER}.")
    found += [((SYMBOLS[other], 1),) for other in _ALSO_MEANT.get(text, ())]
    return tuple(Unit(factors, bool(marked)) for factors in dict.fromkeys(found))


def split_unit(text: str) -> tuple[str, str]:
    """An answer without the unit that it ends in, and that unit; "" if it has none."""
    whole = plain(text).strip().rstrip(".,; ")
    for ending, remark in dict.fromkeys([(whole, ""), without_remark(whole, Vocabulary())]):
        ending = _DESCRIPTION.sub("", ending)
        start = max(len(ending) - MAX_LENGTH, len(ending) - len(statement(ending).sides[-1]) - 1, 0)
        for match in _AFTER_NUMBER.finditer(ending, start):
            number, unit = ending[: match.end()], ending[match.end() :].strip().lstrip("*· ")
            # The degrees of `5∠30° V` belong to the number.
            if (angle := re.search("∠|angle|cis", number)) and (sign := _DEGREES.match(unit)):
                number, unit = number + sign[0], unit[sign.end() :].strip()
            if not (angle and unit.startswith("rad")) and readings(unit):
                return f"{number} {remark}".rstrip(), unit
    return text, ""


_DEGREES = re.compile(r"°|deg(?:rees?)?\b|\^ ?\{? ?⊙ ?\}?")

Token = str | float  # a name or a sign; a power


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    position = 0
    while position < len(text):
        match = _TOKEN.match(text, position)
        if match is None:
            raise _NoUnit
        position = match.end()
        if match["power"]:
            top, _, bottom = match["power"].replace(" ", "").partition("/")
            tokens.append(float(top) / float(bottom or 1))
            if match["closed"] and not re.search("[{(]", match[0]):
                tokens.append(")")
        elif match["name"]:
            tokens += [match["name"], *([float(match["attached"])] if match["attached"] else [])]
        else:
            sign = match["sign"]
            tokens.append("(" if sign in "[{" else ")" if sign in "]}" else sign)
    return tokens


def _quotient(tokens: list[Token]) -> list[Factors]:
    """Takes tokens off the end of the list. In `J/kg K`, the K may be below the line, or above."""
    found: list[Factors] = [()]
    below = False
    while tokens and tokens[-1] != ")":
        sign = tokens.pop() if tokens[-1] in ("/", "*", "·", ".", "-") else ""
        below = below or sign == "/"
        ways = _powered(tokens, below)
        inverses = [_raised(way, -1) for way in ways]
        ways = inverses if sign == "/" else inverses + ways if below and sign else ways
        ways = inverses if below and not sign else ways
        found = [one + other for one, other in product(found, ways)][:_MAX_READINGS]
    return found


def _powered(tokens: list[Token], below: bool) -> list[Factors]:
    """One name or bracket, with its power."""
    token = tokens.pop() if tokens else None
    if not isinstance(token, str):
        raise _NoUnit
    inside: list[Factors] = [()]
    if token == "(":
        inside = _quotient(tokens)
        if not tokens:
            raise _NoUnit
        tokens.pop()
    power = float(tokens.pop()) if tokens and isinstance(tokens[-1], float) else 1.0
    if token in ("(", "1"):
        return [_raised(way, power) for way in inside]
    whole = named(token)
    ways = [[whole]] if whole else []
    if (not whole or power < 0 or below) and len(joined := _joined(token)) > 1:
        ways.append(joined)
    if not ways:
        raise _NoUnit
    # A pound is a mass, and to engineers a force as well.
    force = SYMBOLS["lbf"]
    ways += [[force if each.name == "pound" else each for each in way] for way in ways]
    # Of joined symbols, only the last takes the power.
    factors = ((*((each, 1.0) for each in way[:-1]), (way[-1], power)) for way in ways)
    return list(dict.fromkeys(factors))


def _joined(word: str, most: int = 4) -> list[Named]:
    """The symbols that a word is made of, if it is."""
    for symbol in JOINED if most else ():
        if word == symbol and most < 4:
            return [SYMBOLS[symbol]]
        if word.startswith(symbol) and (rest := _joined(word[len(symbol) :], most - 1)):
            return [SYMBOLS[symbol], *rest]
    return []


def _raised(factors: Factors, power: float) -> Factors:
    return tuple((unit, own * power) for unit, own in factors)
