"""Read inequalities, equations, intervals and sets as one tree of comparisons.

`and` and `or` take any number of operands. With none, they are what always and never holds.
"""

import re
from collections.abc import Callable, Iterable
from itertools import product

from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.statements import masked
from drillbook.maths.syntax.tree import MAX_NESTING, MathsError, Node, operation, quoted, texts

MAX_COMPARISONS = 60
ALWAYS, NEVER = Node("and"), Node("or")

_END = r"(?![A-Za-z])"
_SPELLINGS = [
    (re.compile(pattern), word)
    for pattern, word in {
        r"≠|=/=|<>|\\not ?=": "!=",
        r"≤|⩽|≦|=<": "<=",
        r"≥|⩾|≧|=>": ">=",
        rf"∉|\\notin{_END}|\\not ?\\in{_END}": " not in ",
        rf"[∈∊]|\\in{_END}": " in ",
        rf"∨|\\(?:lor|vee){_END}|\bO[Rr]\b|(?<= )\|\|(?= )": " or ",
        r"(?<=[0-9a-z]) [U∪] (?=[^(\[{<>]{1,20}[<>])": " or ",  # `x < 1 U x > 2`
        rf"∧|\\(?:land|wedge){_END}|\b(?:AND|And|but)\b|&&?": " and ",
        rf"¬|\\(?:lnot|neg){_END}|\b(?:NOT|Not)\b": " not ",
        rf"⋃|\\cup{_END}|\bunion\b": "∪",
        rf"⋂|\\cap{_END}|\bintersect(?:ion)?\b": "∩",
        rf"\\(?:setminus|backslash){_END}": "∖",
        rf"[∅Ø]|\\(?:emptyset|varnothing){_END}": "{}",
        r"\\R\b": "ℝ",
        r"\+/?-": "±",
        rf"-/\+|\\mp{_END}": "∓",
        r"(?i)\b(?:infinity|infty|oo)\b(?<!\\infty)|\bInf\b": "inf",
        r"(?:(?<=[R)\]}ℝ])|(?<=[R)\]}ℝ] ))\\(?= |[(\[]|\{[^{}]*[^\\]\})": "∖",
    }.items()
]
_LEAD_IN = re.compile(r"(?i)^(?:(?:so|hence|thus|therefore|either|when|if|for|answer:?|∴) )+")
_OUTWARD = re.compile(r"(^|[∪∩U]|\bin|\bor) ?([\][])([^][,;]+[,;][^][,;]+)([\][])")
_UNION = re.compile(r"∪|(?<=[)\]}]) ?[Uu] ?(?=[(\[{])")
_EXCEPT = re.compile(r"∖|\bexcept\b|(?<=[R)\]]) ?- ?(?=\{)")
_RELATION = re.compile(r"[<>!=]=|[<>=]")
_LOGIC = re.compile(r"[<>=]|\b(?:and|or|not|in)\b")
_OR, _AND, _IN = (re.compile(rf"(?<![A-Za-z])(?:{w}){_END}") for w in ("or", "and", "(?:not )?in"))
_COMMA, _SEMICOLON, _INTERSECTION = re.compile(","), re.compile("[;\n]"), re.compile("∩")
_SEPARATOR = re.compile("[,;]")
_EVERYTHING = re.compile(
    r"R|(?i:true|always|(?:all |any |every |the )?(?:reals?)(?: numbers?| values| \w)?"
    r"|(?:all|any|every)(?: \w| numbers| values)?)"
)
_NOTHING = re.compile(
    r"(?i)false|never|none|dne|(?:the )?empty(?: set)?|no (?:real )?(?:solutions?|roots?|values?)"
)
_SET_BUILDER = re.compile(r"\{ ?(\w+|\([\w, ]+\))( in [^|:]+?)? ?(?:[|:]|such that) ?(.+)\}")
_INFINITY = re.compile(r"([-+]?) ?inf")
_MAX_SIGNS = 3  # of ±, in one comparison


def read_condition(
    text: str,
    variables: Iterable[str],
    read_side: Callable[[str], Node],
    can_hold: Callable[[Node], bool],
) -> Node:
    """A comma means `and`, unless what it joins cannot hold together, as `x = 1, x = 2` cannot."""
    for pattern, word in _SPELLINGS:
        text = pattern.sub(word, text)
    text = re.sub(r"[^\S\n]+", " ", plain(text)).strip().rstrip(" .,;")
    text = _OUTWARD.sub(_inward, _LEAD_IN.sub("", text)).strip()
    return _ConditionReader(tuple(variables), read_side, can_hold).condition(text)


def _inward(match: re.Match[str]) -> str:
    """`]0, 1[` as `(0, 1)`."""
    return f"{match[1]} {match[2].replace(']', '(')}{match[3]}{match[4].replace('[', ')')}"


def _split(text: str, separator: re.Pattern[str]) -> list[str]:
    """The pieces between separators that stand outside all brackets."""
    found = list(separator.finditer(_outside(text)))
    starts, ends = [0, *(m.end() for m in found)], [*(m.start() for m in found), len(text)]
    return [text[start:end].strip() for start, end in zip(starts, ends, strict=True)]


def _outside(text: str) -> str:
    """`masked`, which must not take the middle of `x < 1, x > 2` for a vector."""
    return masked(text.replace("<", "\1")).replace("\1", "<")


def _bracketed(text: str) -> bool:
    return re.fullmatch(r"[(\[{]\0*[)\]}]", _outside(text)) is not None


def _joined(op: str, parts: Iterable[Node]) -> Node:
    flat = tuple(each for part in parts for each in (part.args if part.op == op else [part]))
    return flat[0] if len(flat) == 1 else Node(op, flat)


class _ConditionReader:
    def __init__(
        self,
        variables: tuple[str, ...],
        read_side: Callable[[str], Node],
        can_hold: Callable[[Node], bool],
    ) -> None:
        self.variables, self.read_side, self.can_hold = variables, read_side, can_hold
        self.comparisons = self.depth = 0
        self.subject: tuple[str, str] | None = None  # `x =`, for the 2 of `x = 1 or 2`

    def condition(self, text: str) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise MathsError(f"Brackets are nested more than {MAX_NESTING} deep.")
        try:
            return self._either(re.sub(r", ?(?=(?:or|and)\b)", " ", text))
        finally:
            self.depth -= 1

    def _either(self, text: str) -> Node:
        for separator in (_OR, _SEMICOLON, _COMMA, _AND):
            if len(pieces := _split(text, separator)) == 1:
                continue
            parts = [self.condition(piece) for piece in pieces]
            if self.subject and not any(map(_LOGIC.search, pieces[1:])):  # a list of values
                return _joined("and" if self.subject[1] == "!=" else "or", parts)
            both = separator is _AND or (
                separator is not _OR and self.can_hold(Node("and", (*parts,)))
            )
            return _joined("and" if both else "or", parts)
        return self._statement(text)

    def _statement(self, text: str) -> Node:
        if not text:
            raise MathsError("Something is missing beside `and`, `or` or a comma.")
        if re.match(rf"not{_END}", text):
            return operation("not", self.condition(text[3:].strip()))
        if len(pieces := _split(text, _IN)) == 2:
            self.subject = None
            member = self._member(pieces[0], pieces[1])
            return operation("not", member) if re.search(r"\bnot in", _outside(text)) else member
        if _RELATION.search(_outside(text)):
            return self._chain(text)
        if _bracketed(text) and _LOGIC.search(text) and not _SET_BUILDER.fullmatch(text):
            return self.condition(text[1:-1].strip())
        if self._is_set(text):
            self.subject = None
            return self._member(self._all_variables(), text)
        subject = self.subject or (self._all_variables(), "==")
        if len(self.variables) == 1 or self.subject:
            found = self._compared(*subject, text)
            sides = (each.args[1] for each in (found.args if found.op != "compare" else [found]))
            if all(texts(side, "name").isdisjoint(self.variables) for side in sides):
                self.subject = subject
                return found
        raise MathsError(
            f"{quoted(text)} is not a condition. Write an equation, an inequality or an interval."
        )

    def _all_variables(self) -> str:
        return f"({', '.join(self.variables)})" if len(self.variables) > 1 else self.variables[0]

    def _is_set(self, text: str) -> bool:
        if text in self.variables:
            return False
        if _EVERYTHING.fullmatch(text) or _NOTHING.fullmatch(text):
            return True
        if any(each.search(_outside(text)) for each in (_UNION, _INTERSECTION, _EXCEPT)):
            return True
        return _bracketed(text) and (text[0] == "{" or len(_split(text[1:-1], _SEPARATOR)) > 1)

    def _chain(self, text: str) -> Node:
        sides = _split(text, _RELATION)
        signs = ["==" if sign == "=" else sign for sign in _RELATION.findall(_outside(text))]
        if not all(sides):
            raise MathsError("Something is missing beside a sign of comparison.")
        self.subject = None
        numbered = re.fullmatch(r"(.+?)_? ?(?:[0-9]|\{? ?1 ?[,/] ?2 ?\}?)", sides[0])
        if numbered and sides[0] not in self.variables and numbered[1] in self.variables:
            sides[0] = numbered[1]  # `x_1 = 2` names one solution
        if signs == ["=="] and self._is_set(sides[1]):
            label = re.fullmatch("[A-Z]", sides[0]) and sides[0] not in self.variables
            return self._member(self._all_variables() if label else sides[0], sides[1])
        if signs in (["=="], ["!="]):
            self.subject = (sides[0], signs[0])
        links = zip(sides, signs, sides[1:], strict=False)
        return _joined("and", [self._compared(*link) for link in links])

    def _compared(self, left: str, sign: str, right: str) -> Node:
        for end, smaller in ((left, "<"), (right, ">")):
            if infinite := _INFINITY.fullmatch(end):
                if sign[0] not in "<>":
                    raise MathsError("Infinity can only be the end of an interval.")
                return ALWAYS if (infinite[1] == "-") == (sign[0] == smaller) else NEVER
        choices = _each_sign(f"{left}\0{right}")
        if len(choices) > 1 and sign not in ("==", "!="):
            raise MathsError("`±` cannot stand in an inequality. Write each case out.")
        self.comparisons += len(choices)
        if self.comparisons > MAX_COMPARISONS:
            raise MathsError(f"A condition may have at most {MAX_COMPARISONS} comparisons.")
        pairs = (tuple(map(self.read_side, each.split("\0", 1))) for each in choices)
        return _joined("and" if sign == "!=" else "or", [Node("compare", p, sign) for p in pairs])

    def _member(self, element: str, of: str) -> Node:
        if len(pieces := _split(of, _UNION)) > 1:
            return _joined("or", [self._member(element, each) for each in pieces])
        if len(pieces := _split(of, _INTERSECTION)) > 1:
            return _joined("and", [self._member(element, each) for each in pieces])
        if len(pieces := _split(of, _EXCEPT)) > 1:
            gone = [operation("not", self._listed_or_set(element, each)) for each in pieces[1:]]
            return _joined("and", [self._member(element, pieces[0]), *gone])
        if _EVERYTHING.fullmatch(of) or _NOTHING.fullmatch(of):
            return NEVER if _NOTHING.fullmatch(of) else ALWAYS
        if not _bracketed(of):
            raise MathsError(f"{quoted(of)} is not a set. Write `[a, b)` or `{{a, b}}`.")
        if len(of) - len(of.lstrip("([{ ")) > MAX_NESTING:
            raise MathsError(f"Brackets are nested more than {MAX_NESTING} deep.")
        if builder := _SET_BUILDER.fullmatch(of):
            within = [self._member(builder[1], builder[2][4:].strip())] if builder[2] else []
            return _joined("and", [*within, self.condition(builder[3].strip())])
        entries = _split(of[1:-1], _SEPARATOR)
        if of[0] + of[-1] == "{}":
            return _joined("or", [self._equal(element, each) for each in entries if each])
        if len(entries) == 1:
            return self._member(element, entries[0])
        if len(self._coordinates(element)) > 1:
            return self._equal(element, of)
        if len(entries) > 2 or "{" in (of[0], of[-1].replace("}", "{")):
            raise MathsError("An interval has two ends. Write a set of values as `{a, b, c}`.")
        low = self._compared(entries[0], "<=" if of[0] == "[" else "<", element)
        high = self._compared(element, "<=" if of[-1] == "]" else "<", entries[1])
        return _joined("and", [low, high])

    def _listed_or_set(self, element: str, text: str) -> Node:
        if self._is_set(text):
            return self._member(element, text)
        return self.condition(text) if _LOGIC.search(text) else self._equal(element, text)

    def _coordinates(self, text: str) -> list[str]:
        inside = _split(text[1:-1], _SEPARATOR) if _bracketed(text) else []
        return inside if len(inside) > 1 else [text]

    def _equal(self, element: str, value: str) -> Node:
        names, values = self._coordinates(element), self._coordinates(value)
        if len(names) != len(values) or (len(values) > 1 and value[0] + value[-1] != "()"):
            raise MathsError(
                f"{quoted(value)} cannot be a value of {quoted(element)}. "
                f"Say which variable is meant, as in `{self.variables[0]} in [0, 1]`."
            )
        pairs = zip(names, values, strict=True)
        return _joined("and", [self._compared(name, "==", each) for name, each in pairs])


def _each_sign(text: str) -> list[str]:
    """Each `±` is a choice of its own, unless a `∓` ties them together."""
    if "∓" in text:
        return [text.replace("±", one).replace("∓", other) for one, other in ("+-", "-+")]
    first, *rest = text.split("±")
    if len(rest) > _MAX_SIGNS:
        raise MathsError(f"One comparison may have at most {_MAX_SIGNS} of `±`.")
    choices = product("+-", repeat=len(rest))
    return [first + "".join(map(str.__add__, signs, rest)) for signs in choices]
