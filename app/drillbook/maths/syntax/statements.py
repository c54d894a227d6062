"""Separate the maths of a line from what is written around it, for every type of box.

    so the loss  =  dL/dp * dp/dz  ≈  0.37   nats   (by the chain rule)
    lead-in, label  link              link   noun   remark

Text here is in plain spelling. Nothing is parsed or evaluated: each box does that in its own way.
"""

import re
from typing import NamedTuple

from drillbook.maths.syntax import words
from drillbook.maths.syntax.vocabulary import Vocabulary

EQUALITIES = frozenset({"=", "≈"})
ARROW = r"<?==?>|<?--?>|[⇒⇔⟹⟺→∴]|\\(?:to|rightarrow)\b"
LIMIT = re.compile(rf"(?<=\S) as \w++ *+(?:{ARROW}|tends|grows|goes|approaches)")

BRACKET = re.compile(r"[][(){}]")
_ANGLED = re.compile(r"(?<![\w)|])(?<![\w)|] )<[^<>=,]*+,[^<>=]*+>(?!=)")  # the vector `<1, 2>`
_LINK = re.compile(r"=/=|[!/]=|<>|[<>]=?|~=|=~|:=|==?|[≈≃≅≡~]")
_LINKS = (
    dict.fromkeys(["==", ":=", "≡"], "=")
    | dict.fromkeys(["~=", "=~", "~", "≃", "≅"], "≈")
    | dict.fromkeys(["=/=", "/=", "<>"], "!=")
)
_CASES = re.compile(
    r"(?<=[^\s,])[ ,]++(?:if\b|(?:for|when)\b(?=.*\b(?:for|when|if|else|otherwise)\b))"
)
_WORD = re.compile(r"(?<![\w\\.'])[^\W\d_](?:[^\W\d_]|[\u0300-\u036f]|'(?=[st]\b))*+(?![\w(\[])")
_MARKED_REMARK = re.compile(
    r"#|\s(?://|<--?\s(?=[A-Za-z])|--\s(?=[A-Za-z]{3})|\|\|?\s*+(?=[*·/:]))|←"
)
_BRACKETED_END = re.compile(r"(?<=\s)[(\[]\0*+[)\]]$")
_BOXED = re.compile(r" *+\{\0*+\}[ .]*+")  # what is left of `\boxed{x = 3}`
_DASHED = re.compile(r"\s-\s++(?=[A-Za-z]++(?:\s++[A-Za-z]|$))")
_PRECISION = re.compile(
    r"(?<![ ,])[ ,]++\(?(?:(?:correct |rounded )?to )?[0-9] ?"
    r"(?:s\.? ?f|d\.? ?p|sig\w*+\.? ?(?:fig|dig)\w*+"
    r"|decimals?(?: places?)?|places|digits)\.?\)?$"
)
_SENTENCE = re.compile(r"(?:[^\W\d_](?:[^\W\d_]|'|-(?=[^\W\d_]{2}))*+\.? ++)+(?=[-+]?\.?[0-9(\[])")
_HYPHENED = re.compile(r"(?<=[0-9])-(?=[a-z]{3,}+ [a-z]{3})")  # as in "the 2-leaf tree"
NO_NAMES = Vocabulary()
_OPERAND_END = re.compile(r"[\w)\]}|!%'.]$")


class Statement(NamedTuple):
    """Sides joined by links. The first side is empty in `= 2p`, which carries on from above."""

    sides: tuple[str, ...]
    links: tuple[str, ...]  # `=`, `≈`, `!=`, `<`, `<=`, `>` or `>=`


class Side(NamedTuple):
    """`about 33 trees` as `about`, `33` and `trees`. Words alone are all lead-in."""

    lead_in: str
    maths: str
    noun: str


def masked(text: str) -> str:
    """The text with NUL for all that stands inside brackets, so that a search skips it."""
    pieces, depth, start = [], 0, 0
    for match in BRACKET.finditer(text):
        opens = match[0] in "([{"
        if opens and not depth:
            pieces.append(text[start : match.end()])
            start = match.end()
        elif not opens and depth == 1:
            pieces.append("\0" * (match.start() - start))
            start = match.start()
        depth = max(depth + (1 if opens else -1), 0)
    pieces.append("\0" * (len(text) - start) if depth else text[start:])
    return _ANGLED.sub(lambda match: "(" + "\0" * (len(match[0]) - 2) + ")", "".join(pieces))


def split_outside(text: str, separator: re.Pattern[str]) -> list[str]:
    """Like `re.split` with one group round the separator, but never inside brackets or cases."""
    outside = masked(text)
    cases = _CASES.search(outside)
    pieces, start = [], 0
    for match in separator.finditer(outside, 0, cases.start() if cases else len(text)):
        pieces += [text[start : match.start()], match[0]]
        start = match.end()
    return [*pieces, text[start:]]


def statement(text: str) -> Statement:
    pieces = split_outside(text, _LINK)
    sides = tuple(side.strip() for side in pieces[::2])
    links = tuple(_LINKS.get(link, link) for link in pieces[1::2])
    if links and not sides[-1] and links[-1] in EQUALITIES:  # the next line has the other side
        return Statement(sides[:-1], links[:-1])
    return Statement(sides, links)


def prose(text: str, vocabulary: Vocabulary) -> list[re.Match[str]]:
    """The words of prose that stand outside brackets."""
    found: list[re.Match[str]] = []
    for match in reversed(list(_WORD.finditer(masked(text)))):
        # `by` may be the product of `b` and `y`, but not in "by symmetry".
        leads = found and text[match.end() : found[-1].start()] == " "
        common = leads and match[0] in words.COMMON and match[0] not in vocabulary.names
        if common or words.is_word(match[0], vocabulary):
            found.append(match)
    return found[::-1]


def without_remark(text: str, vocabulary: Vocabulary) -> tuple[str, str]:
    """A line, and the remark that ends it: after `#`, `//` or a dash, or as words in brackets."""
    outside = masked(text)
    if _BOXED.fullmatch(outside) and statement(text.strip(" .")[1:-1]).links:
        return without_remark(text.strip(" .")[1:-1], vocabulary)
    end = len(text)
    if marked := _MARKED_REMARK.search(outside):
        end = marked.start()
    if limit := LIMIT.search(outside, 0, end):
        end = limit.start()
    end = len(text[:end].rstrip(" \t.,;"))
    if precision := _PRECISION.search(text, 0, end):
        end = precision.start()
    bracketed = _BRACKETED_END.search(outside, 0, end)
    if bracketed and _is_remark(
        text[: bracketed.start()], text[bracketed.start() + 1 : end - 1], vocabulary
    ):
        end = bracketed.start()
    for dash in _DASHED.finditer(outside, 0, end):
        found = prose(text[dash.end() : end], vocabulary)
        word = found[0][0] if found and not found[0].start() else ""
        # "- by symmetry" and "- expanding" are remarks, but "- missed weight" subtracts.
        if word in words.COMMON or word.endswith("ing") or words.OPERATION.match(word):
            end = dash.start()
            break
    return text[:end].rstrip(" \t.,;").strip(), text[end:].strip(" \t.,;")


def _is_remark(before: str, inside: str, vocabulary: Vocabulary) -> bool:
    """`(expanding)` is one. `(1 - cost)`, and a bracket after an operator, are not."""
    found = prose(inside, vocabulary)
    if not found or not _OPERAND_END.search(before.rstrip()):
        return False
    if words.CASE_WORDS & {match[0] for match in found if match.start()}:
        return False
    if any(len(match[0]) > 3 for match in found) and len(found) > 1:
        return True
    first = found[0]
    return not first.start() and not re.match(r"\s*[-+*/^]", inside[first.end() :])


def side(text: str, vocabulary: Vocabulary) -> Side:
    """Split off the words before and after the maths. Words in its midst stay in it."""
    outside = masked(text)
    found = prose(text, vocabulary)
    start = 0
    for match in found:
        if re.search(r"[^\w\s,.:'\u0300-\u036f]|(?<![^\W\d])\d", outside[start : match.start()]):
            break
        if match[0] in words.CASE_WORDS and match.start():
            break
        start = match.end()
    start += (
        len(text[start:]) - len(re.sub(r"^(?:[\s,:]|\.(?!\d))+", "", text[start:])) if start else 0
    )
    end = len(text)
    if not _CASES.search(outside, start):
        later = next((match for match in found if match.start() > start), None)
        before = text[start : later.start()] if later else ""
        if later and before[-1].isspace() and _OPERAND_END.search(before.rstrip(" \t,")):
            end = later.start()
    return Side(
        text[:start].strip(" \t,:."), text[start:end].strip().rstrip(","), text[end:].strip()
    )


def side_of_number(text: str) -> Side:
    """`side` where no variable is expected, so that any word may lead in: "I'd say a 5% risk"."""
    sentence = _SENTENCE.match(text)
    start = sentence.end() if sentence and not _is_maths(sentence[0].split()[-1]) else 0
    lead_in, maths, noun = side(_HYPHENED.sub(" ", text[start:]), NO_NAMES)
    return Side(f"{text[:start]} {lead_in}".strip(), maths, noun)


def _is_maths(word: str) -> bool:
    """Whether a word before a number may be a function or a factor of it: `ln`, `lg`, `x`."""
    if word in ("minimum", "maximum", "mean", "sum", "choose"):  # no use with one number
        return False
    short = len(word) < 3 and word.lower() not in words.COMMON | words.FILLER | {"up"}
    known = NO_NAMES.first_piece(word) or word in words.GREEK_NAMES
    return bool(known) or (short and not word.isupper())


def presents(lead_in: str) -> bool:
    """Whether these words announce a value, as `we get` does and `divide by` does not."""
    lower = lead_in.lower()
    last = lower.rpartition(" ")[2]
    if not lower or last in words.PRESENTING:
        return True
    return bool(words.PRESENTING_PHRASE.search(lower) or words.OPERATION.search(lower))
