"""What a question's own wording says about its answer. The wording is no secret: the key is."""

import re
from functools import lru_cache
from typing import NamedTuple

from drillbook.maths.syntax import words
from drillbook.maths.syntax.notation import plain

MAX_ASKED = 400  # characters

_NOT_PROSE = re.compile(r"```.*?```|<<.*?>>|^ *\|[^\n]*|\*\*", re.S | re.M)
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?![a-z])|\n\s*\n")
_SCALE = re.compile(r"\b(?:thousand|million|billion)")
_OPENING = re.compile(
    r"\b(?:what|which|how (?:many|much)|give|find|list|compute|calculate|determine)\b", re.I
)
_COMMAND = re.compile(r"(?:^|, )(?:solve|find|determine|compute|calculate)\b", re.I)
# "Solve … for x" and "What is the value of x?" both come to "find x".
_SOUGHT = re.compile(
    r"\b(?:solve\b[^.?]*? for|(?:what is the|find the|what|which) value of) (?=\w++(?![\w(']))",
    re.I,
)
_SUBJECT_END = re.compile(
    r"[,:?=]|\. |\b(?:of|at|in|on|for|from|to|with|by|after|before|if|when|that|as|do|does|did"
    r"|would|will|should|can|has|have|whose)\b"
)
_FORMULA = re.compile(r"\$[^$]*+\$")
_SYMBOL = re.compile(r"\$\\?\w++\$")
_NAMES = re.compile(r"[\[(]([^][()]+,[^][()]+)[])]")
_TERM = re.compile(r"[^\W\d_]\w*+(?:'s)?")
_FALLS = re.compile(
    r"\b(?:f[ae]ll(?:s|en)?|drop(?:s|ped)?|decreas\w+|reduc\w+|shrinks?|down|below|lower|less)\b",
    re.I,
)
_RISES = re.compile(r"\b(?:ris(?:es?|en)|rose|increas\w+|gr[eo]ws?|up|above|higher|more)\b", re.I)


class Question(NamedTuple):
    text: str = ""
    subject: tuple[str, ...] = ()  # `total` and `cost`, in "What is the total cost at t = 0.2?"
    names: tuple[str, ...] = ()  # of the entries, in "Give [TP, FP]"

    @property
    def symbol(self) -> str:
        """The symbol that is asked for, in lower case, if one is."""
        return next(filter(is_symbol, self.subject[-1:]), "")

    @property
    def is_choice(self) -> bool:
        return bool(re.search(r"(?:^|, |\b[Aa]t )[Ww]hich\b", self.text))

    @property
    def is_ratio(self) -> bool:
        return bool(re.search(r"\b(?:divided|times|factor|ratio)\b", self.text))

    @property
    def direction(self) -> int:
        """The sign of a rise: -1 where a fall is asked for, and 0 if the wording does not tell."""
        if not re.search(r"\b(?:how much|change)\b", self.text, re.I):
            return direction(" ".join(self.subject))
        return direction(self.text.partition("?")[0]) or int("change" in self.text)

    def counts_in(self, scale: str) -> bool:
        """Whether the answer is itself in thousands, say, as in "after x thousand cycles"."""
        before = "|".join(["in", "how many", *filter(is_symbol, self.subject)])
        return scale in words.SCALES and bool(
            re.search(rf"\b(?:{before}) {scale}", self.text, re.I)
        )

    def mentions(self, label: str) -> bool:
        """Whether the question has one of a label's words."""
        return not {term for term in terms(label) if not is_symbol(term)}.isdisjoint(
            terms(self.text)
        )

    def excludes(self, label: str) -> bool:
        """Whether a label plainly names something else than is asked for: `q`, or `1 - p`."""
        given, asked = terms(label), "".join(self.subject[-1:])
        if len(given) != 1:
            return False
        if given == [asked]:
            return bool(re.fullmatch(r"1 ?- ?\w++", label.strip()))
        if len(asked) == len(label.strip()) == 1:  # though anything unknown may be called `x`
            return not self.fit(label) and (given != ["x"] or "x" in terms(self.text))
        return {*given, asked} <= words.DISTINCT and given[0] not in self.subject

    def fit(self, label: str) -> int:
        """2 if a label names what is asked for, 1 if it may do so, and else 0."""
        given = terms(label)
        if {"answer", "ans", "result"} & set(given):
            return 2
        initials = "".join(term[0] for term in self.subject)
        if len(given) == 1 and len(given[0]) > 1 and initials.endswith(given[0]):
            return 2
        shared = [term for term in self.subject if any(_is_short(each, term) for each in given)]
        worded = [term for term in self.subject if not is_symbol(term)]
        if not {*self.subject[-1:], *worded[-1:]} & set(shared):
            return 0
        alone = len(shared) == len(given) and not re.search(r"[-+*/^(]", label)
        in_full = set(worded) <= set(shared) and not any(map(is_symbol, set(given) - set(shared)))
        return 2 if alone and (in_full or is_symbol(shared[-1])) else 1


def direction(text: str) -> int:
    """1 for words of rising, -1 for those of falling, and 0 for both or neither."""
    return bool(_RISES.search(text)) - bool(_FALLS.search(text))


def is_symbol(term: str) -> bool:
    return len(term) == 1 or term in words.GREEK_NAMES


def terms(text: str) -> list[str]:
    """The words and symbols that carry meaning, in one spelling."""
    found = _TERM.findall(text.replace("_", ""))
    return [each.lower() for each in found if each.lower() not in words.FILLER or each == "A"]


def _is_short(given: str, term: str) -> bool:
    """Whether `given` is a term, or short for it as `p` and `prob` are for "probability"."""
    if is_symbol(term) or given in words.GREEK_NAMES:
        return given == term
    return term.startswith(given.removesuffix("s") or given) and "'" not in term


@lru_cache(maxsize=4096)
def asked_in(prompts: tuple[str, ...]) -> str:
    """The sentences that ask for the answer, from a part's prompt and then its item's."""
    prose = (_NOT_PROSE.sub("", prompt) for prompt in prompts)
    by_prompt = [[" ".join(each.split()) for each in _SENTENCE_END.split(text)] for text in prose]
    for sentences in by_prompt:
        asking = [n for n, each in enumerate(sentences) if "?" in each or _OPENING.match(each)]
        asking = asking or [n for n, each in enumerate(sentences) if _COMMAND.search(each)]
        if asking:
            start = max(asking, key=lambda n: ("?" in sentences[n], n))
            scales = [each for each in sentences[:start] if _SCALE.search(each)]
            return " ".join([*sentences[start : start + 2], *scales]).strip()[:MAX_ASKED]
    return ""


@lru_cache(maxsize=1024)
def question(asked: str) -> Question:
    asked = asked[:MAX_ASKED]
    text = " ".join(plain(asked).split())
    # A formula ends the subject, though a single symbol is part of it.
    worded = plain(_FORMULA.sub(lambda m: m[0] if _SYMBOL.fullmatch(m[0]) else ",", asked))
    worded = _SOUGHT.sub("find ", " ".join(worded.split()))
    opening = _OPENING.search(worded)
    subject = _SUBJECT_END.split(worded[opening.end() :])[0] if opening else ""
    listed = _NAMES.search(text)
    names = ("".join(terms(name)) for name in listed[1].split(",")) if listed else ()
    return Question(text, tuple(terms(subject)), tuple(names))
