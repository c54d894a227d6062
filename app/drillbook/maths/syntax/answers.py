"""Find the one value or formula in a box, whatever label, lead-in, noun or remark it comes with.

Only what cannot change the value is skipped. Anything else is refused, whatever the key is.
"""

import re
from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from drillbook.maths.syntax import words
from drillbook.maths.syntax.notation import GREEK, plain
from drillbook.maths.syntax.statements import (
    ARROW,
    EQUALITIES,
    Side,
    masked,
    presents,
    side,
    split_outside,
    statement,
    without_remark,
)
from drillbook.maths.syntax.tree import MathsError, quoted
from drillbook.maths.syntax.vocabulary import Vocabulary

T = TypeVar("T")

NO_NAMES = Vocabulary()
MAX_LINKS = 12
_LONGEST_NOUN = 100  # characters

_GREEK = frozenset(GREEK.values())
_DRESSED = re.compile(r"[^-+*/^0-9.,;()\[\]\s%]|//|[.,;]\s*$")
_CONCLUSION = re.compile(rf"{ARROW}|\b(?:so|hence|thus|therefore|giving)\b")
_REASON = re.compile(r"\b(?:since|because|where|assuming|provided)\b|, (?:the|which) ")
_COLON = re.compile(r":(?!=)")
_LETTERS = re.compile(r"[^\W\d_]++(?:'t)?")
_NAME = re.compile(r"(?<![A-Za-z_\\])(?<![0-9.](?=[eE][-+]?[0-9]))[^\W\d_]\w*+")
_DERIVATIVE = re.compile(
    r"-? ?(?:[d∂](?:\^\{?2\}?)? ?\w++ ?/ ?[d∂] ?\w++(?:\^\{?2\}?)?"
    r"|\\frac ?\{ ?[d∂] ?\w++ ?\} ?\{ ?[d∂] ?\w++ ?\})"
)
_PLAIN_LABEL = re.compile(r"([^\W\d_]\w*+) ?(?:'++|\^?\*|\^\{ ?\* ?\})?(?: ?[(\[]\0*+[)\]])?")
_SQUARE_OR_SIZE = re.compile(r"(?![xyznt] ?\^)\w++ ?\^ ?\{?2\}?|\|\|[^|]++\|\|.*|\|(?!x)\w++\|")
# `ln(1/beta)` and `r/(1-r)` name a quantity by its formula, unlike `ln(x)` and `2r`.
_LOG_OF_RATIO = re.compile(r"(?:(?:1/2|\(1/2\)|0?\.5)[ *·]*+)?(?:ln|log_?2?) ?\([^/]*+/.*\)")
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
_CLASS = re.compile(r"(?:(?<= for class)|(?<= in class)|(?<= so class)) [-+]?[0-9]\.?$")
_OUT_OF = re.compile(r"^[0-9]++ (?:out )?of (?:the )?[0-9]")
_OPERATOR_FIRST = re.compile(r"[-+] |[*/^]")
_PRODUCT_SIGNS = re.compile(r"[\s()*·×]")
_POINT = r"-? ?[0-9][0-9./]{0,12}+"
_EXCLUSIONS = re.compile(
    r"(?:[,;] ?(?:for |if )?| for | if | \()"
    rf"(?P<points>\w{{1,12}}+ ?!= ?{_POINT}"
    rf"(?:(?:, ?| and )(?:\w{{1,12}}+ ?!= ?)?{_POINT}){{0,5}})\)?$"
)
_ALTERNATIVES = "Give one answer, without alternatives."


class Link(NamedTuple, Generic[T]):
    """A side of the answer that could be read. `rounded` is set if `≈` or `about` leads to it."""

    value: T
    text: str
    noun: str = ""  # a unit, or what is counted: `m/s`, `trees`
    rounded: bool = False


def read_answer(
    text: str, read: Callable[[str], T], vocabulary: Vocabulary = NO_NAMES
) -> list[Link[T]]:
    """The links of an answer that `read` can read, in order: at least one.

    `read` raises MathsError for what is not a value. The caller checks that the links agree.
    """
    if not _DRESSED.search(text):
        return [Link(read(text), text)]
    text = _CLASS.sub("", plain(text if vocabulary.variables else _TIMES.sub(" × ", text)).strip())
    if _OUT_OF.search(text):
        raise MathsError("Give one number: either the count, or a fraction such as `3/5`.")
    sides, links = statement(_conclusion(text, vocabulary))
    if len(sides) > MAX_LINKS:
        raise MathsError(f"An answer may have at most {MAX_LINKS} parts between equals signs.")
    if "!=" in links:
        raise MathsError("Say what the answer is, rather than what it is not.")
    found: dict[int, Link[T]] = {}
    for place, written in enumerate(sides):
        last = place == len(sides) - 1
        if not last and _is_filled_in(written, sides[place + 1], vocabulary):
            continue
        if not last and _holds_error(written, sides, vocabulary):
            continue
        if not (last or place) and (not written or is_name(written, vocabulary)):
            _refuse_changing(written if " " in masked(written) else "", words.NEGATIONS)
            continue
        try:
            lead_in, maths, noun = _undressed(written, vocabulary)
            rounded = links[place - 1 : place] == ("≈",) or bool(lead_in)
            found[place] = Link(read(maths), maths, noun, rounded)
        except MathsError:
            _refuse_changing(masked(written) if last else "", words.ALTERNATIVES)
            if last and not (len(found) == place == 1 and is_name(written, vocabulary)):
                raise
            if not _unknown_names(written, vocabulary):
                raise
            _check_label(sides, place, vocabulary)
    unequal = [place for place, link in enumerate(links) if link not in EQUALITIES]
    if unequal and (len(unequal) > 1 or min(found) <= unequal[0] < max(found)):
        raise MathsError("Give one value, rather than a range or a comparison.")
    return list(found.values())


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


def _holds_error(text: str, sides: tuple[str, ...], vocabulary: Vocabulary) -> bool:
    """Whether `e` is an error rather than Euler's number: `e = 0.35`, `beta = e/(1-e) = 7/13`."""
    if text == sides[0]:
        return text == "e" and not sides[-1].startswith("2.7")
    return is_name(sides[0], vocabulary) and bool(re.search(rf"\b1 ?- ?{_BARE_E.pattern}", text))


def _is_filled_in(formula: str, following: str, vocabulary: Vocabulary) -> bool:
    """Whether the next side puts numbers for a formula's letters, as in `1 - r = 1 - 0.35`."""
    letters = _unknown_names(formula, vocabulary) | set(_BARE_E.findall(formula))
    pieces = re.split(r"([^\W\d_]\w*+)", formula)
    if not letters or len(letters) > 1 or not re.search(r"[-+*/^(0-9]", formula):
        return False
    if not letters <= set(pieces):
        return False
    # Signs of multiplication and brackets come and go as numbers are put in.
    before, *after = (
        _PRODUCT_SIGNS.sub("", piece)
        for piece in "".join("\0" if piece in letters else piece for piece in pieces).split("\0")
    )
    stripped = _PRODUCT_SIGNS.sub("", following)
    pattern = re.escape(before) + "(-?[0-9.]{1,12})" + "(?:\\1)".join(map(re.escape, after))
    has_operation = _PRODUCT_SIGNS.search(following.strip()) or re.search(".[-+/^]", following)
    return bool(has_operation and re.fullmatch(pattern, stripped))


def _conclusion(text: str, vocabulary: Vocabulary) -> str:
    """The statement that gives the answer: without remarks, a heading, or working before `so`."""
    text, remark = without_remark(text, vocabulary)
    text, *reason = split_outside(_without_exclusions(text, vocabulary), _REASON)
    _refuse_changing(remark + "".join(reason), words.ALTERNATIVES)
    if not re.search("[0-9=]", remark):
        _refuse_changing(remark, words.ARITHMETIC)
    *before, text = split_outside(text, _CONCLUSION)
    if before and before[0].strip() and not side(text, vocabulary).maths and "=" not in text:
        # In "-40, so replacing is cheaper", only words follow.
        _refuse_changing(text, words.ALTERNATIVES | words.ARITHMETIC | words.NUMBERS | {"wrong"})
        *before, text, _ = before
    if before and re.fullmatch(r"[^A-Za-z=]*[0-9][^A-Za-z=]*", before[0]):
        raise MathsError("Give one answer, with `=` between the steps that lead to it.")
    heading, *rest = split_outside(text, _COLON)
    if len(rest) == 2 and _LETTERS.match(heading.strip()) and not heading.startswith("Column"):
        before, text = [*before, heading], rest[1]
        _refuse_changing(heading, words.NEGATIONS)
    _refuse_changing(" ".join(before), words.ALTERNATIVES)
    return text.strip().lstrip(",").rstrip(" .,;")


def _without_exclusions(text: str, vocabulary: Vocabulary) -> str:
    """`(x-4)/x, x != -4` without the points that it leaves out, which do not count anyway."""
    match = _EXCLUSIONS.search(text) if "!=" in text else None
    if not match or not set(_NAME.findall(match["points"])) - {"and"} <= vocabulary.variables:
        return text
    before = text[: match.start()]
    return text if re.search(r"\b(?:if|for|when|else)\b", before) else before


def _undressed(text: str, vocabulary: Vocabulary) -> Side:
    """A side with `minus`, `million` and `percent` worked into its maths."""
    lead_in, maths, noun = side(text, vocabulary)
    if not vocabulary.variables:
        maths, noun = _unit_apart(f"{maths} {noun}".rstrip())
    if not maths or not (noun == "" or _NOUN.fullmatch(noun)):
        return Side("", text, "")
    numeral = _NUMERAL.fullmatch(maths)
    if numeral and (sign := _SIGN_WORD.search(lead_in)):
        lead_in, maths = lead_in[: sign.start()], f"-{maths}"
    if numeral and (scale := _SCALE.match(noun)):
        maths += "%" if scale["percent"] else f"*10^{words.SCALES[scale[0].lower()]}"
        noun = noun[scale.end() :].strip()
    changing = words.ALTERNATIVES | words.NEGATIONS | words.ARITHMETIC
    _refuse_changing(lead_in, changing)
    _refuse_changing(
        re.sub(r"(?<=\w) (?:squared|cubed)\b", "", noun), changing | words.NUMBERS | {"pi", "e"}
    )
    named = lead_in.lower().rpartition(" ")[2] in words.QUANTITIES
    # In `x rate + 1` the word is a term of the formula, and does not name it.
    if _OPERATOR_FIRST.match(maths) or not vocabulary.variables.isdisjoint(_NAME.findall(lead_in)):
        named = False
    if not (presents(lead_in) or named) or _is_misspelt_name(noun, vocabulary):
        return Side("", text, "")
    return Side(lead_in, maths, noun)


def _unit_apart(text: str) -> tuple[str, str]:
    for match in _UNIT_START.finditer(masked(text), max(len(text) - _LONGEST_NOUN, 0)):
        word, noun = match[1], text[match.end() :]
        if word in words.UNIT_FUNCTIONS or not NO_NAMES.first_piece(word):
            letter = word.isalpha() and (len(word) == 1 or word in _GREEK) and word.isascii()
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
    found = _LETTERS.findall(noun)
    if not (found and vocabulary.variables):
        return bool(re.search(r"\s[i-knp-rt-z]$", noun))
    short = len(found[0]) < 4 and found[0] not in words.COMMON
    names = any(not words.is_word(word, vocabulary) for word in found)
    return short or names or words.may_be_factor(noun, vocabulary)


def _refuse_changing(text: str, changing: frozenset[str]) -> None:
    for word in _LETTERS.findall(text):
        if word.lower() in changing:
            if word.lower() in words.ALTERNATIVES:
                raise MathsError(_ALTERNATIVES)
            raise MathsError(f"{quoted(word)} changes the answer. Write that in symbols.")


def _unknown_names(text: str, vocabulary: Vocabulary) -> set[str]:
    bare = text.strip() in vocabulary.functions or _DERIVATIVE.fullmatch(text)
    names = {name for name in _NAME.findall(text) if bare or not vocabulary.first_piece(name)}
    return names | set(re.findall("[∂∇]", text))


def _is_formula_in(text: str, letter: str) -> bool:
    """Whether this is a ratio in one letter, or its logarithm, rather than something to solve."""
    parts = split_outside(text, re.compile("/"))[::2]
    ratio = len(parts) == 2 and all(letter in _NAME.findall(part) for part in parts)
    return letter not in _USUAL_UNKNOWNS and (ratio or bool(_LOG_OF_RATIO.fullmatch(text)))


def _check_label(sides: tuple[str, ...], place: int, vocabulary: Vocabulary) -> None:
    """Refuse a side with unknown names unless it is a label, or a formula in symbols."""
    text, outside = sides[place], masked(sides[place])
    _refuse_changing(outside, words.ALTERNATIVES | words.NEGATIONS)
    if place and (re.search(r"[;\n]|,|\band\b", outside) or text.endswith(f" {sides[0]}")):
        raise MathsError(_ALTERNATIVES)
    if place and is_name(sides[0], vocabulary):
        return
    text = side(text, vocabulary).maths
    if is_name(text, vocabulary) or _SQUARE_OR_SIZE.fullmatch(text) or re.search("[,∂∇]", text):
        return
    unknown = _unknown_names(text, vocabulary)
    letters = {name for name in unknown if len(name) == 1 or name in _GREEK}
    applied = any(re.search(rf"{name}'* ?[(\[]", text) for name in letters if name.isupper())
    # `w/beta/(1-r) = w/r` works out a formula in the variables, with a constant of the question.
    ours, theirs = (set(_NAME.findall(each)) & vocabulary.variables for each in (text, sides[-1]))
    if letters <= _GREEK and len(ours) > 1 and ours == theirs:
        return
    if ours and ours <= theirs and text.rpartition("/")[2].strip() in letters - _USUAL_UNKNOWNS:
        return  # `w/Z = w/(2r)`
    if len(letters) == 1 and _is_formula_in(text, min(letters)):
        return
    if len(letters) > 1 and len(sides) - place > 2:  # a formula, its numbers, and their value
        return
    if letters and letters == unknown and not applied and (len(letters) == 1 or text[0].isdigit()):
        name = quoted(min(letters))
        raise MathsError(f"Solve this for {name}. If that is not asked, give the answer alone.")
