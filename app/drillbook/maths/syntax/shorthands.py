"""Rewrite the notation of a few words, such as cases and `n choose k`, as the grammar has it."""

import re

POSITIVE_PART = "₊"

_POSITIVE_PART = re.compile(r"_(?:\+|\{ ?\+ ?\})|\^\{ ?\+ ?\}|(?<=[)\]])\^\+(?! ?[\w(])")
_CHOOSE = re.compile(
    r"[({]([^(){}]{1,40}?)(?: choose |\\choose\b)([^(){}]{1,40})[)}]|\b(\w++) choose (\w++)"
    r"|(?<![\w.^])([0-9]++|n) ?C ?([0-9]++|[kr])\b(?!\()"
)
_BINOMIAL = re.compile(r"(?<![A-Za-z_])C(?=\((?:[^(),]|\([^()]*+\))++,)")
_CONDITION = re.compile(r"[\s,]*+\b(?:if|for|when)\b")
_OTHERWISE = r"\b(?:else|otherwise)\b"
_LAST_OTHERWISE = re.compile(rf"[ ,]*+{_OTHERWISE}[ .]*+(?=[)\]}}]|$)")
_NEXT_CASE = re.compile(rf"[,;\n]\s*+(?:and )?(?:{_OTHERWISE}[ ,:]*+)?")
_EQUALS = re.compile(r"(?<![<>=!])=(?!=)")


def spelt_out(text: str, *, has_c: bool) -> str:
    """`text` is in plain spelling. `has_c` says that `C` is a variable."""
    text = _POSITIVE_PART.sub(POSITIVE_PART, text)
    if "choose" in text or ("C" in text and not has_c):
        text = _CHOOSE.sub(lambda m: f" comb({', '.join(filter(None, m.groups()))}) ", text)
        text = text if has_c else _BINOMIAL.sub(" comb", text)
    if "if" in text or "for" in text or "when" in text:
        text = _cases(text)
    return text


def _cases(text: str) -> str:
    """Cases as the list `(a if c, b if d, e)`, whose last entry need have no condition."""
    text, count = _CONDITION.subn(" if ", re.sub(r"\s++", _one_space, text))
    if not count:
        return text
    text = _NEXT_CASE.sub(", ", _LAST_OTHERWISE.sub("", text))
    return f"({_EQUALS.sub('==', text).replace('otherwise', 'else')})"


def _one_space(match: re.Match[str]) -> str:
    return "\n" if "\n" in match[0] else " "
