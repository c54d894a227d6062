"""The English that stands around typed maths: which words may be skipped, and which may not."""

import difflib
import re

from drillbook.maths.syntax.notation import GREEK
from drillbook.maths.syntax.tree import MathsError, quoted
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
# These name the value straight after them, as in "recall 2/5".
QUANTITIES = _words(
    """recall precision accuracy error gain cost loss threshold variance bias probability chance
    score weight total rate ratio impurity entropy slope value gini mse rmse"""
)
# No two of these are names for one thing, as "error" and "loss" may be.
DISTINCT = _words("recall precision accuracy specificity bias variance entropy threshold")
ALTERNATIVES = _words("or maybe perhaps either alternatively possibly unless versus vs")
NEGATIONS = _words("not no never isn't isnt aren't cannot can't neither nor except wrong")
# Words that would change a value if they were skipped.
ARITHMETIC = _words(
    """minus negative neg plus twice double doubles doubled triple tripled half halves halved
    third thirds quarter quarters fourths fifth fifths sixths sevenths eighths ninths tenth
    tenths hundredth hundredths thousandth thousandths millionth millionths billionths
    squared cubed root factorial subtracted reversed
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

FUNCTIONS = _words(
    """square cube power log ln logarithm exponential less complement opposite over sine cosine
    tangent exponent erf times sigmoid"""
)
# Words that neither name a quantity nor change one.
FILLER = _words(
    """a an the it its it's this that that's these those them they their i we you my our your is
    are was were be of in to by so then but and about approx approximately roughly around nearly
    almost exactly just only still now all again get gets there here s d ll"""
)
COUNTS = re.findall(r"\w+", "zero one two three four five six seven eight nine ten eleven twelve")
ONE_ANSWER = "Give one answer, without alternatives."
DOUBT = re.compile(r"\b(?:might|could|may)\b(?: also)?")

_ACTIONS = _words("add subtract multiply divide complement invert negate normalise normalize")
_OR_MORE = r"or (?:more|above|higher|greater|so)\b"
_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibly|alternatively|unless|actually|wait|oops|sorry|if not)\b"
    rf"|{DOUBT.pattern} be\b"
    rf"|(?:^\W*+|\b(?=or *+\S*[0-9]))(?!{_OR_MORE})or\b",
    re.I,
)
_OPERATOR = re.compile(r"\W*+(plus|minus|times|over|divided|multiplied|to the power)\b")
_HARMLESS = re.compile(rf"(?<=\w) (?:squared|cubed)\b|^squared (?=\w)|\b{_OR_MORE}")
LETTERS = re.compile(r"[^\W\d_]++(?:'t)?")
GREEK_NAMES = frozenset(GREEK.values())
_FIRST_WORD = re.compile(r"([^\W\d_]+)\s*([-+*/^])?")
_VOWEL = re.compile("[aeiouy]|[^\x00-\x7f]")


def is_word(word: str, vocabulary: Vocabulary) -> bool:
    """Whether letters are prose, rather than a name, a function or a product of them."""
    lower = word.lower()
    if word in vocabulary.names or word in GREEK_NAMES or len(word) < 2:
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
    known = [*vocabulary.names, *vocabulary.functions, *GREEK_NAMES]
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
    changed = not (ARITHMETIC | NEGATIONS | ALTERNATIVES | FUNCTIONS).isdisjoint(lower.split())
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


def refuse(text: str, changing: frozenset[str]) -> None:
    """Raises MathsError if one of these words is in a text that was to be skipped."""
    for word in LETTERS.findall(text):
        if word.lower() in changing:
            if word.lower() in ALTERNATIVES:
                raise MathsError(ONE_ANSWER)
            raise MathsError(f"{quoted(word)} changes the answer. Write that in symbols.")


def _meant(text: str) -> list[str]:
    return [word for word in LETTERS.findall(text.lower()) if word not in FILLER]


def check_lead_in(lead_in: str) -> None:
    """Refuse words that act on the value after them: "half of" does, "squared bias" does not."""
    refuse(lead_in, ALTERNATIVES)
    if ending := re.search(r"\b(?:but|(?:e|two|ten) to the)$", lead_in):
        refuse(ending[0], frozenset({"but", "to"}))
    if not re.search(r"\b(?:is|are) wrong$|\bnot at all$", lead_in):
        refuse("".join(_meant(lead_in)[-1:]), ARITHMETIC - {"choose"} | NEGATIONS | FUNCTIONS)


def check_subject(subject: str) -> None:
    """Refuse what stands before `is` if it names only a function of the answer: "half of it"."""
    if _HEDGE.search(subject):
        raise MathsError(ONE_ANSWER)
    if (ARITHMETIC | NEGATIONS | FUNCTIONS).issuperset(_meant(subject)):
        refuse(subject, ARITHMETIC | NEGATIONS)


def check_noun(noun: str) -> None:
    """Refuse words that act on the value before them: "thirds" does, "metres squared" does not."""
    noun = _HARMLESS.sub("", noun)
    refuse(noun, ALTERNATIVES | ARITHMETIC | {"pi", "e"})
    refuse("".join(_meant(noun.removeprefix("times"))[:1]), NUMBERS | NEGATIONS - {"never"})
    if re.match(r"times (?:smaller|less|lower|fewer)|over |to the power|(?:by|per) [A-Z]$", noun):
        raise MathsError(f"{quoted(noun)} changes the answer. Write that in symbols.")


def check_aside(text: str, concludes: bool = False) -> None:
    """Refuse a remark that offers another answer, or changes this one. So may what `concludes`."""
    if _HEDGE.search(text):
        raise MathsError(ONE_ANSWER)
    if (operator := _OPERATOR.match(text)) and (concludes or "=" in text):
        raise MathsError(f"{quoted(operator[1])} changes the answer. Write that in symbols.")
    if re.search("[0-9=]", text) and not concludes:
        return
    meant = _meant(text)
    changing = ARITHMETIC | NEGATIONS | (NUMBERS if concludes else frozenset())
    # "Half the rows" has an object of its own, where "half of that" has the answer.
    if changing.issuperset(meant) or meant[0] in SCALES:
        refuse(text, changing if concludes else changing - {"not"})
    if concludes:
        refuse(text, _ACTIONS | {"divided", "multiplied", "times"})
        refuse("".join(meant[-1:]), ARITHMETIC - {"half", "negative"})
