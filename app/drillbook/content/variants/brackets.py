"""Brackets for a number that is inserted into a formula, so that the formula means what it says.

With a = -3, `<<a>>^2` must show (-3)², and `x - <<a>>` must show x - (-3).
"""

import re

_SPACE = re.compile(r"(?:\s|~|(?<!\\)\\[,;:! ])+")
_SEPARATORS = """
    le leq leqslant ge geq geqslant ne neq lt gt ll gg approx sim simeq equiv propto in notin mid
    to mapsto gets leftarrow rightarrow Rightarrow Leftrightarrow implies iff colon coloneqq
    quad qquad land lor wedge vee vert lvert Vert lVert langle lfloor lceil lbrace lbrack
    displaystyle textstyle hline
"""
# What a term can begin after: an opening bracket, a relation, a separator, or words.
_BEGINNING = re.compile(
    r"(?:^|[$(\[{|=<>≤≥≠≈∈→,;:&]|\\\\|\\left\.|\\text\w*\{[^{}]*\}|\\begin(?:\{[^{}]*\})+"
    rf"|\\(?:{'|'.join(_SEPARATORS.split())}))$"
)
_ENDING = re.compile(r"$|[-+$)\]}|=≠≈,;:&.]|\\(?:\\|right|end|text|q?quad|approx|neq?|r?vert)")
_TAKES_ONE_TOKEN = re.compile(r"(?:[_^]|\\sqrt)$")
# A group, such as `\mathbf{…}`, changes only the look of what it holds.
_GROUP = re.compile(r"(?:\\(?:math\w+|boldsymbol|bm)|(?<![\w^}\]]))\{$")
# A coefficient comes before its variable, so in `2x <<b>>` the sign of b is the operator.
_VARIABLE_AND_SPACE = re.compile(r"(?<![A-Za-z\\])[A-Za-z](?:_\w|_\{\w+\})?(?:\^\d)? +$")
_POSTFIX = ("^", "!", "²", "³")
# In a sentence `!` is no factorial, and `**` before anything but a digit closes bold type.
_POWER_IN_TEXT = re.compile(r"[²³]| ?\^|\*\*\d")
_DIVIDES = ("/", r"\div")
_CONTEXT = 60


def bracketed(number: str, before: str, after: str) -> str:
    """`number` as it must be written between the two pieces of LaTeX."""
    is_term = _VARIABLE_AND_SPACE.search(before[-_CONTEXT:])
    before, after = _SPACE.sub("", before[-_CONTEXT:]), _SPACE.sub("", after[:_CONTEXT])
    if _TAKES_ONE_TOKEN.search(before):
        return f"{{{number}}}" if len(number) > 1 else number
    if after.startswith("}") and (group := _GROUP.search(before)):
        before, after = before[: group.start()], after[1:]
    raised = after.startswith(_POSTFIX)
    negative = number.startswith("-") and (raised or not (is_term or _BEGINNING.search(before)))
    product = r"\times" in number and (raised or before.endswith(_DIVIDES))
    if r"\frac" in number and (negative or raised):
        return rf"\left({number}\right)"
    if number.startswith(r"\frac") and before[-1:].isdigit():
        return rf"\left({number}\right)"  # or it would read as a mixed number
    return f"({number})" if negative or product or _splits(number, before, after) else number


def bracketed_in_text(number: str, after: str) -> str:
    """Outside LaTeX only a power changes what a negative number means."""
    return f"({number})" if number.startswith("-") and _POWER_IN_TEXT.match(after) else number


def _splits(number: str, before: str, after: str) -> bool:
    """Whether what stands around a complex number would take only a piece of it."""
    if not number.endswith("i") or number == "i":
        return False
    if " + " in number or " - " in number:
        alone = _BEGINNING.search(before) or before.endswith("+")
        return not (alone and _ENDING.match(after))
    return after.startswith(_POSTFIX) or before.endswith(_DIVIDES)
