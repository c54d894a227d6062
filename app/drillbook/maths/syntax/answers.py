"""Find the one value or formula in a box, whatever label, lead-in, noun or remark it comes with.

Only what cannot change the value is skipped. Anything else is refused, whatever the key is.
"""

import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from drillbook.maths.syntax import words
from drillbook.maths.syntax.conclusions import AnswerBox, conclusion
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.questions import Question, direction, question
from drillbook.maths.syntax.statements import (
    EQUALITIES,
    NO_NAMES,
    Side,
    masked,
    presents,
    side,
    statement,
)
from drillbook.maths.syntax.tree import MathsError, quoted
from drillbook.maths.syntax.vocabulary import Vocabulary

T = TypeVar("T")

MAX_LINKS = 12
_LONGEST_NOUN = 100  # characters

_DRESSED = re.compile(r"[^-+*/^0-9.,;()\[\]\s%]|^\*\*|//|[.,;]\s*$")
_NAME = re.compile(r"(?<![A-Za-z_\\])(?<![0-9.](?=[eE][-+]?[0-9]))[^\W\d_]\w*+")
_DERIVATIVE = re.compile(
    r"-? ?(?:[d∂](?:\^\{?2\}?)? ?\w++ ?/ ?[d∂] ?\w++(?:\^\{?2\}?)?"
    r"|\\frac ?\{ ?[d∂] ?\w++ ?\} ?\{ ?[d∂] ?\w++ ?\})"
)
_PLAIN_LABEL = re.compile(r"([^\W\d_]\w*+) ?(?:'++|\^?\*|\^\{ ?\* ?\})?(?: ?[(\[]\0*+[)\]])?")
_LINEAR = re.compile(r"(?!1 ?- ?\0$)[-+0-9. *·(]*+\0[-+0-9. *·/)]*+")  # with NUL for its unknown
_USUAL_UNKNOWNS = frozenset("xyztn")
_NUMERAL = re.compile(r"[-+]?[0-9.](?:[0-9.' /]|,(?! ))*+")
_SIGN_WORD = re.compile(r"(?:^|\s)(?:minus|negative)$", re.I)
_SCALE = re.compile(
    r"(?:(?P<percent>per ?cent|pct|percentage points?)"
    rf"|(?i:{'|'.join(words.SCALES.keys() - {'k'})})|k)\b"
)
# After a numeral, a unit may be one letter or follow without a space: `45 m`, `9.8m/s^2`, `30°`.
_UNIT_START = re.compile(r"(?<=[0-9)\]}%.])\s*+(?=([^\W\d_]++|[°€£¥]))")
_NOUN = re.compile(
    r"(?:[^\W\d_]++[23]?|[\u0300-\u036f°€£¥.,'()\s]|[-/·*](?=[\s(]*+[^\W\d_])"
    r"|\^ ?[{(]?-?[1-4][})]?(?![0-9]))++"
)
_BARE_E = re.compile(r"(?<![\w.])e(?!\w| ?\^| ?\*\*)")  # which may stand for an error
_TIMES = re.compile(r"(?<=[0-9)]) x (?=[0-9.])")
_OUT_OF = re.compile(r"(?<![\w.])([0-9]++) (?:(?:out )?of (?:the )?|in )([0-9]++)(?![.0-9%])")
_OPERATOR_FIRST = re.compile(r"[-+] |[*/^]")
_COUNT = re.compile(
    r"^(?:(?:the answer|it|there) (?:is|are) )?(?:(?:only|just|exactly|precisely|about|still) )?"
    rf"(?:({'|'.join(words.COUNTS)})"
    r"|none|nothing|no change|no(?= \w+s$))(?=$|[.,;:]| [-(a-z])(?! ?(?:point|and|over|out|in)\b)",
    re.I,
)
_NAMED_TERM = re.compile(r"(?<=[0-9%]) \(([^\W\d][^()0-9=^]*+)(?:\^\{?2\}?)?\)(?= ?[-+*/=≈])")
_ORNAMENT = re.compile(r"^\*\*|\*\*$|[?✓✔]$|,? I think$")
_OPERATORS = {"plus": "+", "minus": "-", "times": "*", "over": "/", "divided by": "/"}
_SPELT = re.compile(rf"(?<=[0-9)] )({'|'.join(_OPERATORS)})(?= [0-9])")
_FACTOR = re.compile(r"(?<=[0-9]) ?[x·](?=$| (?!times)[a-z]{2})")  # `6.05x`, for "6.05 times"
# The word that tells which way a change goes, in "falls by 3", "down 3" and "a rise of about 3".
_SHIFT = re.compile(r"(?!above|below)\b(\w++)(?: by| of)?(?: about| roughly| around)?$")
_POINT = r"-? ?[0-9][0-9./]{0,12}+"
_EXCLUSIONS = re.compile(
    r"(?:[,;] ?(?:for |if )?| for | if | \()"
    rf"(?P<points>\w{{1,12}}+ ?!= ?{_POINT}"
    rf"(?:(?:, ?| and )(?:\w{{1,12}}+ ?!= ?)?{_POINT}){{0,5}})\)?$"
)


class Link(NamedTuple, Generic[T]):
    """A side of the answer that could be read. `rounded` is set if `≈` or `about` leads to it."""

    value: T
    text: str
    noun: str = ""  # a unit, or what is counted: `m/s`, `trees`
    rounded: bool = False


def read_answer(
    text: str,
    read: Callable[[str], T],
    vocabulary: Vocabulary = NO_NAMES,
    asked: str = "",
    listed: bool = False,
) -> list[Link[T]]:
    """The links of an answer that `read` can read, in order: at least one.

    `read` raises MathsError for what is not a value. The caller checks that the links agree.
    `asked` is the question's wording, and `listed` says that the value is a list.
    """
    if not _DRESSED.search(text):
        return [Link(read(text), text)]
    box = AnswerBox(vocabulary, question(asked), listed)
    text = _ORNAMENT.sub("", text.strip())
    if vocabulary.variables:
        text = _without_exclusions(plain(text).strip(), vocabulary)
    else:
        text = _in_numerals(plain(_TIMES.sub(" × ", text)).strip(), box.question)
    sides, links = statement(conclusion(text, box))
    if len(sides) > MAX_LINKS:
        raise MathsError(f"An answer may have at most {MAX_LINKS} parts between equals signs.")
    if "!=" in links:
        raise MathsError("Say what the answer is, rather than what it is not.")
    found: dict[int, Link[T]] = {}
    for place, written in enumerate(sides):
        last = place == len(sides) - 1
        if not last and _holds_error(written, sides[place + 1 :]):
            continue
        if not (last or place) and (not written or is_name(written, vocabulary)):
            if " " in masked(written):
                words.refuse(written, words.NEGATIONS)
            continue
        try:
            lead_in, maths, noun = _undressed(written, box)
            rounded = links[place - 1 : place] == ("≈",) or bool(lead_in)
            found[place] = Link(read(maths), maths, noun, rounded)
        except MathsError:
            if last:
                words.refuse(masked(written), words.ALTERNATIVES)
                if not (place - 1 in found and _is_gloss(written, vocabulary)):
                    raise
            if not (_unknown_names(written, vocabulary) or (listed and written.count("[") > 1)):
                raise
            _check_label(sides, place, box)
    unequal = [place for place, link in enumerate(links) if link not in EQUALITIES]
    if unequal and (len(unequal) > 1 or min(found) <= unequal[0] < max(found)):
        raise MathsError("Give one value, rather than a range or a comparison.")
    return list(found.values())


def _in_numerals(text: str, wording: Question) -> str:
    """With numerals for `three` and `none`, for `4 out of 5 = 0.8`, and for `6.05x`."""
    if count := _COUNT.match(text):
        text = f"{words.COUNTS.index((count[1] or 'zero').lower())}{text[count.end() :]}"
    text = _NAMED_TERM.sub(_without_name, text)
    text = _SPELT.sub(lambda match: _OPERATORS[match[1]], text)
    if re.search(r"[=≈]|, (?:or )?[0-9]|^[0-9]++ in [0-9]++$", text):
        text = _OUT_OF.sub(r"\1/\2", text)
    if wording.is_ratio or re.fullmatch(r"(?:about )?[0-9]++\.[0-9]++ ?[x·]", text):
        text = _FACTOR.sub(" times", text)
    return text


def _without_name(term: re.Match[str]) -> str:
    """In `2 (bias^2) + 3 (noise)` the brackets name the terms, as `(pi)` and `(million)` do not."""
    found = words.LETTERS.findall(term[1].lower())
    if not all(words.is_word(word, NO_NAMES) or word in words.FILLER for word in found):
        return term[0]
    words.check_aside(term[1])
    words.refuse(term[1], words.ALTERNATIVES | words.NUMBERS)
    return ""


def _is_gloss(text: str, vocabulary: Vocabulary) -> bool:
    """Whether the last side only says what the value is: `0.4 = p`, `0.7 = bias^2 + noise`."""
    if is_name(text, vocabulary):
        return True
    numbers = re.search(r"(?<![\w^{])[0-9]", text)
    changing = not (words.ARITHMETIC | words.NUMBERS).isdisjoint(text.lower().split())
    return not (vocabulary.variables or numbers or changing)


def is_name(text: str, vocabulary: Vocabulary) -> bool:
    """Whether this names a quantity, as `p`, `w*`, `Z'(a)`, `P(both right)` and `dL/dw` do."""
    if _DERIVATIVE.fullmatch(text):
        return True
    match = _PLAIN_LABEL.fullmatch(masked(text))
    if not match:
        return False
    name = match[1]
    if name in vocabulary.names:  # but `p(1-p)` is a product
        rest = text[len(name) :]
        return name not in ("e", "pi") and not re.search(r"[-+/0-9]", rest)
    return (not vocabulary.first_piece(name) and name != "sigma") or "(" not in text or "'" in text


def _holds_error(text: str, later: tuple[str, ...]) -> bool:
    """Whether `e` is an error rather than Euler's number: `e = 0.35`, `e/(1-e) = 7/13`."""
    if text == "e":
        return not later[-1].startswith("2.7")
    filled_in = len(later) > 1 and _BARE_E.search(text) and not _BARE_E.search(later[0])
    return bool(filled_in or re.search(rf"\b1 ?- ?{_BARE_E.pattern}", text))


def _without_exclusions(text: str, vocabulary: Vocabulary) -> str:
    """`(x-4)/x, x != -4` without the points that it leaves out, which do not count anyway."""
    match = _EXCLUSIONS.search(text) if "!=" in text else None
    if not match or not set(_NAME.findall(match["points"])) - {"and"} <= vocabulary.variables:
        return text
    before = text[: match.start()]
    return text if re.search(r"\b(?:if|for|when|else)\b", before) else before


def _undressed(text: str, box: AnswerBox) -> Side:
    """A side with `minus`, `million`, `percent` and `falls by` worked into its maths."""
    vocabulary, wording = box.vocabulary, box.question
    lead_in, maths, noun = box.side(text)
    if not vocabulary.variables:
        maths, noun = _unit_apart(f"{maths} {noun}".rstrip())
    if not maths or not (noun == "" or _NOUN.fullmatch(noun)):
        return Side("", text, "")
    numeral = _NUMERAL.fullmatch(maths)
    if numeral and (sign := _SIGN_WORD.search(lead_in)):
        lead_in, maths = lead_in[: sign.start()], f"-{maths}"
    if numeral and (scale := _SCALE.match(noun)):
        if scale["percent"] or not wording.counts_in(scale[0]):
            maths += "%" if scale["percent"] else f"*10^{words.SCALES[scale[0].lower()]}"
        noun = noun[scale.end() :].strip()
    words.check_lead_in(lead_in)
    words.check_noun(noun)
    if _is_misspelt_name(noun, vocabulary) or not _introduces(lead_in, maths, vocabulary):
        return Side("", text, "")
    return Side(lead_in, _signed(lead_in, maths, noun, wording), noun)


def _introduces(lead_in: str, maths: str, vocabulary: Vocabulary) -> bool:
    """Whether a lead-in can be skipped. In `x rate + 1`, it is a part of the formula."""
    if presents(lead_in):
        return True
    if _OPERATOR_FIRST.match(maths) or not vocabulary.variables.isdisjoint(_NAME.findall(lead_in)):
        return False
    if lead_in.lower().rpartition(" ")[2] in words.QUANTITIES:
        return True
    # A word before a bracket may be an unknown function.
    return not (vocabulary.variables or re.fullmatch(r"\([^,]*+", maths))


def _signed(lead_in: str, maths: str, noun: str, wording: Question) -> str:
    """`falls by 3` is 3 if a fall is asked for, and -3 if a change is."""
    shift = _SHIFT.search(lead_in)
    way = direction(lead_in if lead_in.endswith(" by") else shift[1] if shift else "")
    if not (way or re.search(r"\b(?:or|times|per)\b", noun)):
        way = direction(noun) if wording.direction else 0
    if not way or (way > 0 and not wording.direction):
        return maths
    if not wording.direction or maths.startswith("-"):
        raise MathsError("Give the number alone, with a minus sign if it is negative.")
    if way == wording.direction:
        return maths
    return f"-{maths}" if _NUMERAL.fullmatch(maths) else f"-({maths})"


def _unit_apart(text: str) -> tuple[str, str]:
    for match in _UNIT_START.finditer(masked(text), max(len(text) - _LONGEST_NOUN, 0)):
        word, noun = match[1], text[match.end() :]
        if word in words.UNIT_FUNCTIONS or not NO_NAMES.first_piece(word):
            letter = (
                word.isalpha() and (len(word) == 1 or word in words.GREEK_NAMES) and word.isascii()
            )
            unit = (
                word in words.UNIT_LETTERS
                or noun.partition(" ")[0] == "k"
                or noun.startswith("mu ")
            )
            if (unit or not letter) and _NOUN.fullmatch(noun):
                return text[: match.start()], noun
    return text, ""


def _is_misspelt_name(noun: str, vocabulary: Vocabulary) -> bool:
    """`times y` is a factor rather than a noun, and after a formula so are `lamda` and `xyz`."""
    found = words.LETTERS.findall(noun)
    if not (found and vocabulary.variables):
        return bool(re.search(r"\s[i-knp-rt-z]$", noun))
    short = len(found[0]) < 4 and found[0] not in words.COMMON
    names = any(not words.is_word(word, vocabulary) for word in found)
    return short or names or words.may_be_factor(noun, vocabulary)


def _unknown_names(text: str, vocabulary: Vocabulary) -> set[str]:
    bare = text.strip() in vocabulary.functions or _DERIVATIVE.fullmatch(text)
    names = {name for name in _NAME.findall(text) if bare or not vocabulary.first_piece(name)}
    return names | set(re.findall("[∂∇]", text))


def _check_label(sides: tuple[str, ...], place: int, box: AnswerBox) -> None:
    """A side with unknown names is a label, unless it is an equation still to be solved."""
    text, outside, vocabulary = sides[place], masked(sides[place]), box.vocabulary
    words.refuse(outside, words.ALTERNATIVES | (words.NEGATIONS if place else frozenset()))
    if place and (re.search(r"[;\n]|,|\band\b", outside) or text.endswith(f" {sides[0]}")):
        raise MathsError(words.ONE_ANSWER)
    text = side(text, vocabulary).maths
    if (place and is_name(sides[0], vocabulary)) or is_name(text, vocabulary):
        return
    letters = _unknown_names(text, vocabulary)
    if (
        not letters
        or re.search("[,∂∇]", text)
        or any(len(n) > 1 for n in letters - words.GREEK_NAMES)
    ):
        return
    name, worked = min(letters), len(sides) - place > 2  # a formula, its numbers, and their value
    if len(letters) > 1:
        unsolved = letters <= _USUAL_UNKNOWNS and text[0].isdigit() and not worked
    elif name == "x" or box.question.symbol == name.lower():
        unsolved = not re.search(r"[A-Z]'* ?[(\[]", text)
    else:
        linear = _LINEAR.fullmatch(re.sub(rf"(?<![A-Za-z]){name}\b", "\0", text))
        power = name in _USUAL_UNKNOWNS and re.fullmatch(r"\w ?\^ ?\{?[0-9]\}?|\|\w\|", text)
        unsolved = bool(linear or power) and not (worked or box.listed)
    if unsolved:
        raise MathsError(
            f"Solve this for {quoted(name)}. If that is not asked, give the answer alone."
        )
