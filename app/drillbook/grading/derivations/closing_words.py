"""Find a result that the words after a derivation's last formula put in its place.

"But the weights are normalised, so the sum is 1" states one. A special case, a bound, a reason
or a property of the result does not: "it is 0 when r = 0", "so the maximum is 1/2".
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from drillbook.grading.derivations.working import Formula, Working
from drillbook.grading.formulas.typed import read
from drillbook.maths.syntax import words
from drillbook.maths.syntax.statements import ARROW, masked, prose, side, split_outside
from drillbook.maths.syntax.tree import MathsError

_MAX_CLAUSES = 40  # the last are read, since they have the last word

_CONTRAST = r"but|however|yet|wait|oops|sorry|correction"
_JOINS = r"so|hence|thus|therefore|which means|and|then"
_BREAK = re.compile(rf"{ARROW}|\b(?:{_CONTRAST}|{_JOINS})\b|[;,:#]|//|\.(?![0-9])", re.I)
_RESTARTS = re.compile(rf"{_CONTRAST}|[.\n]", re.I)
_ABBREVIATION = re.compile(r"\b([ie])\.([eg])\.?", re.I)
_CHECK = re.compile(r"\b(?:check\w*|sanity|verify|test|example|eg|case|suppose|try)\b", re.I)
_CONDITION = re.compile(
    r"\b(?:when(?:ever)?|if|unless|once|after(?! all)|before|(?<!go )with(?:out)?"
    r"|there(?! is|'s)|(?:at|for)(?! all\b| any\b| every\b| [-0-9./]++(?: anyway)?$)"
    r"|as \w++ *+(?:tends|grows|goes|approaches|$))\b",
    re.I,
)
_REASON = re.compile(r"\b(?:since|because|as|where|using|given|assuming|recall that|by)\b", re.I)
_EMPHASIS = (
    r"\b(?:always|just|really|still|simply|exactly|actually|only|also|now|again|anyway|instead"
    r"|overall|for (?:all|any|every) \w++|obviously|clearly|basically|effectively"
    r"|about|after all|in fact|of course"
    r"|in (?:the end|practice|reality|total)|equal to|back to|i think|i guess)\b"
)
_VERB = re.compile(
    r"\b(?:is|equals?|(?:must|should|will|to) (?:be|equal)|becomes?|(?:stay|remain)s?(?: at)?"
    r"|(?:sum|add|come|reduce|simplifie)s?(?: up| out)? to|get|gives|leaves|say|go with"
    r"|actually|maybe|perhaps|rather|mean|make (?:it|that)|or)\b|'s\b|(?<![<>!])=",
    re.I,
)
_SPELT = {"a half": "1/2", "one half": "1/2", "half": "1/2", "nothing": "0"} | {
    word: str(count) for count, word in enumerate(words.COUNTS)
}
# Subjects that are told of a result, and are not the result.
_PROPERTY = re.compile(
    r"\b(?:its|their|each|both|of (?:it|this|that)|max|min|maxim\w+|minim(?:um|a)|peak|limit|bound"
    r"|floor|ceiling|largest|smallest|highest|lowest|greatest|least|most|worst|second|curvature"
    r"|share|factor|coefficient|exponent|power|degree|numerator|denominator|bracket|terms?|roots?"
    r"|rest|others?|old|original|complement|difference|ratio)\b",
    re.I,
)
_OF_AN_EQUATION = re.compile(
    r"\b(?:loss|costs?|objective|derivative|gradient|slope|sides?)\b", re.I
)


def rival_result(working: Working, result: Formula) -> str | None:
    """The words after `result` that give another value as the answer, if any do."""
    line, *below = working.typed[result.line - 1 :]
    closing = [line.rpartition(result.text)[2] if result.text in line else "", *below]
    for opening, clause in _assertions(working, closing):
        verbs = [verb.span() for verb in _VERB.finditer(masked(clause))]
        for start, end in [(0, 0), *verbs] if opening in ("so", "hence") else verbs:
            value = _value(working, clause[end:])
            if not value or working.same(value, result) or working.holds_unknown(value):
                continue
            if _is_the_answer(working, clause[:start]):
                return clause
    return None


def _assertions(working: Working, lines: list[str]) -> Iterator[tuple[str, str]]:
    """The clauses that no condition limits, each with its opening word and without its reason."""
    pieces = [piece for line in lines for piece in ("\n", *_clauses(working, line))]
    pieces = pieces[-2 * _MAX_CLAUSES :]
    checking = limited = reasoning = False
    for opening, clause in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        checking &= not re.fullmatch(_CONTRAST, opening, re.I)
        if _RESTARTS.fullmatch(opening):
            limited = False
        reasoning &= opening.lower() == "and"
        checking |= bool(_CHECK.search(clause)) or _fixes_a_variable(working, clause)
        limited |= bool(_CONDITION.search(clause))
        stated, *reason = _REASON.split(clause, 1)
        if stated and not (checking or limited or reasoning):
            yield opening.lower(), stated.strip()
        reasoning |= bool(reason)


def _clauses(working: Working, line: str) -> list[str]:
    """Clauses, with the breaks between them. A remark in brackets is read like any other."""
    line = _ABBREVIATION.sub(r"\1\2", line)
    bracket = re.search(r"(?<!\S)[(\[](\0++)[)\]][ .]*+$", masked(line))
    if bracket and prose(inside := line[slice(*bracket.span(1))], working.space.vocabulary):
        line = f"{line[: bracket.start()]}, {inside}"
    return split_outside(line, _BREAK)


def _fixes_a_variable(working: Working, clause: str) -> bool:
    names = set(re.findall(r"(\w++) ?(?:[=<>]|is [0-9])", clause)) - {working.unknown}
    return not names.isdisjoint(working.space.names)


def _value(working: Working, text: str) -> Formula | None:
    """The formula or number that is all of a text, emphasis aside."""
    text = " ".join(re.sub(_EMPHASIS, "", text, flags=re.I).split()).rstrip("!?")
    text = _SPELT.get(text.lower(), text)
    if text and side(text, working.space.vocabulary).maths == text:
        with suppress(MathsError):
            return Formula(0, text, read(text, working.space))
    return None


def _is_the_answer(working: Working, subject: str) -> bool:
    """Whether a subject may be what the question asks for. Words are, unless plainly not."""
    if _PROPERTY.search(subject) or (working.unknown and _OF_AN_EQUATION.search(subject)):
        return False
    last = "".join(subject.split()[-1:])
    if re.fullmatch(r"I(?:'\w+)?|[A-Za-z']{2,}|", last) and last not in working.space.names:
        return last not in words.NEGATIONS and not re.match(r"(?i)an? \w", subject)
    named = {working.unknown, *(chain.label for chain in working.chains if chain.main)}
    return side(subject.strip(), working.space.vocabulary).maths in named
