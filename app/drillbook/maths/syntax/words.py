"""The English that stands around typed maths: which words may be skipped, and which may not."""

import difflib
import re

from drillbook.maths.syntax.notation import GREEK
from drillbook.maths.syntax.vocabulary import Vocabulary


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A lead-in is skipped only if it ends in one of these: an unknown word may be a function, as `lg`.
PRESENTING = _words(
    """is are was be equals equal gives give giving get gets got getting yields becomes leaves
    leaving need needs have has obtain find about approx approximately roughly around circa ca
    nearly almost exactly just only simply so then thus hence therefore finally now answer ans
    result final least most than above below over under it's its that's think say let set define
    write put call denote altogether overall"""
)
PRESENTING_PHRASE = re.compile(
    r"\b(?:(?:simplif|reduc|expand|lead|com|cancel|equal|round|sum|add|collaps|factor|tend)\w*"
    r"(?: up| out| down)? (?:to|as|into)|(?:left|up|start\w*|begin\w*) (?:with|from)"
    r"|with (?:probability|chance)|(?:split|cut|threshold|peak)s? at"
    r"|(?:would|should|will) (?:take|use)|(?:choose|pick|expect|predict)s?)$"
)
OPERATION = re.compile(
    r"\b(?:expand|simplif|rearrang|factori|factorin|collect|gather|cancel|tidy|solving|combin"
    r"|exponentiat)\w*(?: (?:out|up|terms))?$"
)
_INSTRUCTION = re.compile(
    r"\b(?:multipl|divid|add|subtract|tak|factor(?!s\b)|cancel|substitut|us[ei]|appl|rais|mov|pull"
    r"|differentiat|integrat|expand|plug|replac|times\b|common\b)|\bby$"
)
SCALES = {"thousand": 3, "k": 3, "million": 6, "billion": 9, "bn": 9, "trillion": 12}
# In a box for one value, these may stand straight before it, as in "recall 2/5".
QUANTITIES = _words(
    """recall precision accuracy error gain cost loss threshold variance bias probability chance
    score weight total rate ratio impurity entropy slope value"""
)
ALTERNATIVES = _words("or maybe perhaps either alternatively possibly unless versus vs")
NEGATIONS = _words("not no never isn't isnt aren't cannot can't neither nor except wrong")
# Words that would change a value if they were skipped.
ARITHMETIC = _words(
    """minus negative neg plus twice double doubled triple tripled half halves halved third thirds
    quarter quarters fourths fifth fifths sixths sevenths eighths ninths tenth tenths hundredth
    hundredths thousandth thousandths millionth millionths billionths squared cubed root factorial
    inverse inverted reciprocal transposed negated divided multiplied choose dozen dozens hundred
    hundreds thousands millions billions trillions quadrillion mil mill mio mn mln bil lakh lakhs
    crore crores grand mille permille ppm ppb bps percent pct recurring repeating"""
) | (SCALES.keys() - {"k"})
NUMBERS = _words("zero one two three four five six seven eight nine ten twenty infinity inf nan")
# Words too short to be told from joined variables by their look.
COMMON = _words(
    """so we be is it to of in on by if or and the are as at let set get use now for per via add
    all one two not its has was but can put say see new out way too"""
)
# After a number, any other single letter is more likely a variable than a unit.
UNIT_LETTERS = _words("m s g h l L N J W V A K C F H T Omega")
UNIT_FUNCTIONS = _words("min sec max")
CASE_WORDS = _words("if else otherwise")

_FUNCTIONS = _words("square cube power log ln logarithm exponential less complement opposite over")
_GREEK = frozenset(GREEK.values())
_FIRST_WORD = re.compile(r"([^\W\d_]+)\s*([-+*/^])?")
_VOWEL = re.compile("[aeiouy]|[^\x00-\x7f]")


def is_word(word: str, vocabulary: Vocabulary) -> bool:
    """Whether letters are prose, rather than a name, a function or a product of them."""
    lower = word.lower()
    if word in vocabulary.names or word in _GREEK or len(word) < 2:
        return False
    if vocabulary.first_piece(word):
        return False
    if lower in COMMON or lower in PRESENTING or lower in ALTERNATIVES or lower in NEGATIONS:
        return True
    return len(word) > 2 and word[1:].islower() and _VOWEL.search(lower) is not None


def may_be_factor(noun: str, vocabulary: Vocabulary) -> bool:
    """Whether the words after a formula may be more of it: `squared`, `lamda`, `cost + 1`."""
    match = _FIRST_WORD.match(noun)
    if not match or match[1] in COMMON or match[1].endswith("ing"):
        return noun.startswith("to the")
    known = [*vocabulary.names, *vocabulary.functions, *_GREEK]
    return (
        match[1].lower() in ARITHMETIC | NUMBERS | {"times", "over"}
        or bool(match[2])
        or bool(difflib.get_close_matches(match[1], known, 1, 0.85))
    )


def describes(lead_in: str) -> bool:
    """Whether words only describe the name after them: "threshold" does, "log of" does not."""
    found = lead_in.lower().split()
    return found[-1:] != ["of"] and (ARITHMETIC | NEGATIONS).isdisjoint(found)


def mentions(lead_in: str) -> bool:
    """Whether words speak of the formula after them, and neither deny it nor use it."""
    lower = lead_in.lower()
    changed = not (ARITHMETIC | NEGATIONS | ALTERNATIVES | _FUNCTIONS).isdisjoint(lower.split())
    return bool(lower) and not changed and not _INSTRUCTION.search(lower)


def is_gloss(text: str) -> bool:
    """Whether words after `=` only say what the formula is called, as "the residual" does."""
    found = text.lower().split()
    if not ARITHMETIC.isdisjoint(found) and not {"answer", "result"}.isdisjoint(found):
        return False
    return len(found) > 1 and (ALTERNATIVES | NEGATIONS | NUMBERS).isdisjoint(found)


def has_subject(lead_in: str) -> bool:
    """Whether a lead-in says what its formula is: "the weight becomes" does, "this gives" not."""
    found = lead_in.lower().split()
    if not found or OPERATION.search(found[0]) or found[0].endswith("ing"):
        return False
    rest = PRESENTING_PHRASE.sub("", " ".join(found)).split()
    return not (PRESENTING | COMMON | {"this", "that", "which", "i"}).issuperset(rest)
