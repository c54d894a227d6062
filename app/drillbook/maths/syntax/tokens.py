"""Cut text into the grammar's tokens, settling all that depends on context.

That is: which bar opens and which closes, whether a bracket calls, indexes or groups, and where
joined letters split. The grammar itself can then be LALR.
"""

import re
from typing import NamedTuple

from drillbook.maths.syntax import sums
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.shorthands import POSITIVE_PART, spelt_out
from drillbook.maths.syntax.tree import MAX_NESTING, MathsError, Node, number, operation, quoted
from drillbook.maths.syntax.vocabulary import TRIGONOMETRIC, Vocabulary

NUMERAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"


class MathsToken(NamedTuple):
    """`scripts` are written on a function (its base or index, its power) or a sum (its bounds)."""

    type: str
    text: str
    scripts: tuple[Node | None, Node | None] = (None, None)
    spaced: bool = False  # a space stands before it


_PIECE = re.compile(
    rf"\s*+(?:(?P<number>{NUMERAL})"
    r"|(?:(?:j?np|numpy|math|torch|scipy|sympy|sp)\.(?:linalg\.|special\.)?)?(?P<word>[A-Za-z_]\w*)"
    r"|\.(?P<field>[A-Za-z]\w*)|\\(?P<command>[A-Za-z]+)"
    r"|(?P<symbol>\*\*|//|[<>=!]=|\.[*/^]|\S))",
    re.ASCII,
)
_STRINGS = re.compile(r"""("[^"]*"|(?<![\w)\]}])'[^']*')""")
_BASE = re.compile(r"_\s*(?:([0-9]+)|([A-Za-z])|[{(]\s*([0-9.]+|[A-Za-z]+)\s*[})])")
_ROOT_INDEX = re.compile(r"\s*\[\s*(?:([0-9]+)|([A-Za-z]))\s*\](?=\s*[{(\w])")
_POWER = re.compile(r"\s*\^\s*(?:(-?[0-9]+)|[{(]\s*(-?\s*[0-9]+)\s*[})])")
_NORM_ORDER = re.compile(r"_\s*(1|2|F|inf)")
_OPENING = re.compile(r"\s*[({\[]")
_ROUND_OPENING = re.compile(r"\s*\(")
_OPERAND = re.compile(r"\s*(?!(?:if|else|and|or|in|not)\b)[\w.(\[{\\]")
_SINGLE = re.compile(r"\s*(?:([0-9])|([A-Za-z])(?=[0-9]))")
_ASSIGNED = re.compile(r"\s*=(?!=)")
_DERIVATIVE = re.compile(
    r"\s*(?:\\frac\s*\{\s*[d∂]\s*\}\s*\{\s*[d∂]\s*(\w+)\s*\}|[d∂]\s*/\s*[d∂]\s*(\w+)|∇_(\w+))"
)

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_LEARNER_SYMBOLS = {
    symbol: MathsToken(kind, op)
    for kind, spellings in {
        "ADD": {"+": "+"},
        "MINUS": {"-": "-"},
        "MUL": {"*": "*", "@": "@", "·": "·", "⊙": "*", ".*": "*"},
        "DIV": {"/": "/", "./": "/"},
        "POW": {"^": "^", "**": "**", ".^": "**"},
        "POSTFIX": {"!": "!", "'": "T", "%": "%", POSITIVE_PART: "relu"},
        "_COMMA": {",": ","},
    }.items()
    for symbol, op in spellings.items()
}
_BARE_SIGNS = frozenset({"+", "-", "*", "/", "^", "**"})
_CASE_SYMBOLS = _LEARNER_SYMBOLS | {
    op: MathsToken("COMPARE", op) for op in ("<", ">", "<=", ">=", "==", "!=")
}
_AUTHOR_SYMBOLS = (
    _CASE_SYMBOLS
    | {"//": MathsToken("MUL", "//"), "&": MathsToken("AND", "&"), "~": MathsToken("MINUS", "~")}
    | {":": MathsToken("COLON", ":")}
)
_KEYWORDS = {"if": "_IF", "else": "_ELSE", "and": "AND", "or": "OR", "not": "_NOT", "in": "COMPARE"}
_SIGNS = frozenset({"ADD", "MINUS", "MUL", "DIV", "COMPARE"})
_CASE_KEYWORDS = {"if": "_CASE", "else": "_ELSE", "and": "AND", "or": "OR"}
ENDS_OPERAND = frozenset(
    {"NUMBER", "NAME", "STRING", "FIELD", "POSTFIX", "_CLOSE", "_END_LIST", "END_BARS"}
)


def tokenise(text: str, vocabulary: Vocabulary, *, loosely: bool = False) -> list[MathsToken]:
    """`loosely` reads `asin` as `a sin` where `a` is a variable."""
    scanner = _Scanner(vocabulary, loosely)
    # Quoted strings are cut out first, so that their characters stay as they are.
    for place, part in enumerate(_STRINGS.split(text) if vocabulary.author else [text]):
        if place % 2:
            scanner.tokens.append(MathsToken("STRING", part[1:-1]))
        else:
            scanner.scan(plain(part))
    if scanner.open:
        raise MathsError(f"A `{scanner.open[-1][0]}` is opened but never closed.")
    return scanner.tokens


class _Scanner:
    """Each `_read` method takes one piece, and returns where the next one starts."""

    def __init__(self, vocabulary: Vocabulary, loosely: bool) -> None:
        self.vocabulary, self.loosely = vocabulary, loosely
        self.symbols = _AUTHOR_SYMBOLS if vocabulary.author else _LEARNER_SYMBOLS
        self.tokens: list[MathsToken] = []
        self.open: list[tuple[str, str, int]] = []  # bracket, its closing token, its place
        self.indexable = -1  # the number of tokens just after an array's name or index
        self.text = ""

    def scan(self, text: str) -> None:
        summed = False
        if not self.vocabulary.author:
            text = spelt_out(text, has_c="C" in self.vocabulary.names)
            text, self.vocabulary = sums.with_indices(text, self.vocabulary)
            self.symbols = _CASE_SYMBOLS if " if " in text else _LEARNER_SYMBOLS
            summed = bool(self.vocabulary.indices)
        self.text = text
        position = 0
        derivatives = "d" in text or not text.isascii()
        while match := _PIECE.match(text, position):
            kind, count = match.lastgroup or "", len(self.tokens)
            if (sign := match[0]) in _BARE_SIGNS:  # a third of all pieces, and no context matters
                self.tokens.append(_LEARNER_SYMBOLS[sign])
                position = match.end()
                continue
            spaced = text[position].isspace() and self.last in ENDS_OPERAND
            position = (
                (derivatives and self._read_derivative(position))
                or (summed and self._read_sum(match.end() - len(match[0].lstrip())))
                or _READERS[kind](self, match[kind], match.end())
            )
            if spaced and len(self.tokens) > count and self.tokens[count].type not in _SIGNS:
                self.tokens[count] = self.tokens[count]._replace(spaced=True)

    @property
    def last(self) -> str:
        return self.tokens[-1].type if self.tokens else ""

    def _read_number(self, numeral: str, end: int) -> int:
        if self.last == "NUMBER":
            pair = quoted(f"{self.tokens[-1].text} {numeral}")
            raise MathsError(f"Two numbers stand side by side in {pair}. Put a sign between them.")
        if numeral[0] == "." and self.text[: end - len(numeral)][-1:].isalpha():
            raise MathsError(f"Put `*` or a `0` before {quoted(numeral)}, to say which you mean.")
        if len(numeral) > 5 and len(numeral.lower().partition("e")[2].lstrip("+-0")) > 3:
            raise MathsError(f"The exponent of {quoted(numeral)} has more than three digits.")
        self.tokens.append(MathsToken("NUMBER", numeral))
        return end

    def _read_word(self, word: str, end: int) -> int:
        vocabulary, start = self.vocabulary, end - len(word)
        if self.open and word.isalpha() and _ASSIGNED.match(self.text, end):
            self.tokens.append(MathsToken("KEYWORD", word))
            return self.text.index("=", end) + 1
        if self.symbols is _CASE_SYMBOLS and word in _CASE_KEYWORDS:
            self.tokens.append(MathsToken(_CASE_KEYWORDS[word], word))
            return end
        if (self.loosely or word in vocabulary.functions) and (name := self._factor(word, end)):
            return self._name(vocabulary.names[name], start + len(name))
        if word in vocabulary.names:
            return self._name(vocabulary.names[word], end)
        if vocabulary.author:
            if word in _KEYWORDS:
                return self._keyword(word, end)
            if word in vocabulary.functions and (
                _BASE.match(self.text, end) or self._takes_operand(end)
            ):
                return self._function(word, end)
        if word[0] == "T" and self._in_exponent() and self._transposes(word):
            return self._name("T", start + 1)
        piece = vocabulary.first_piece(word)
        if vocabulary.author and not (piece and self._author_splits(word, piece, end)):
            return self._undeclared(word, end)
        if piece is None:
            return self._sigma_or_identity(word, end)
        if piece in vocabulary.names:
            return self._name(vocabulary.names[piece], start + len(piece))
        if piece in ("log2", "log10") and not self._takes_operand(start + len(piece)):
            piece = "log"
        return self._function(piece, start + len(piece))

    def _factor(self, word: str, end: int) -> str | None:
        """The variable that starts a word such as `max` or `asin`, if that may be a product."""
        vocabulary = self.vocabulary
        if vocabulary.author or word in vocabulary.variables or word[0] not in vocabulary.variables:
            return None
        is_call = self._takes_operand(end) or self.text.startswith(("^", "-", "|"), end)
        rest = word[1:]
        fits = vocabulary.first_piece(rest) if self.loosely else not is_call
        return word[0] if fits and (self.loosely or vocabulary.is_product(rest)) else None

    def _in_exponent(self) -> bool:
        before = (each.type for each in self.tokens[:-4:-1] if each.type not in ("_OPEN", "MINUS"))
        return next(before, "") == "POW"

    def _transposes(self, word: str) -> bool:
        """Whether `word`, after a power sign, is the T of a transpose and then further names."""
        vocabulary = self.vocabulary
        if vocabulary.author and not vocabulary.arrays:
            return False
        return word == "T" or vocabulary.first_piece(word[1:]) is not None

    def _author_splits(self, word: str, piece: str, end: int) -> bool:
        """An author's word may be a parameter, so it splits only into a question's variables."""
        if piece == "log" and word[3:4] == "_":
            return word[4:].isdigit() and self._takes_operand(end)
        return piece != word and len(self.vocabulary.names) > 2

    def _undeclared(self, word: str, end: int) -> int:
        if _ROUND_OPENING.match(self.text, end):
            self.tokens.append(MathsToken("CALL", word))
            return end
        return self._name(word, end)

    def _sigma_or_identity(self, word: str, end: int) -> int:
        """Two symbols that mean something on paper when no variable has their name."""
        if word == "sigma" and _OPENING.match(self.text, end):
            return self._function("sigmoid", end)
        names = self.vocabulary.names
        if word.startswith("I_") and "I" in names and word[2:] in names:
            self.tokens += [MathsToken("CALL", "eye"), MathsToken("_OPEN", "(")]
            self.tokens += [MathsToken("NAME", names[word[2:]]), MathsToken("_CLOSE", ")")]
            return end
        raise self.vocabulary.unknown(word)

    def _keyword(self, word: str, end: int) -> int:
        if word == "in" and self.last == "_NOT":
            self.tokens[-1] = MathsToken("COMPARE", "not in")
        else:
            self.tokens.append(MathsToken(_KEYWORDS[word], word))
        return end

    def _name(self, name: str, end: int) -> int:
        self.tokens.append(MathsToken("NAME", name))
        if name in self.vocabulary.arrays:
            self.indexable = len(self.tokens)
        return end

    def _takes_operand(self, position: int) -> bool:
        if self.vocabulary.author and self.text.startswith(("[", "."), position):
            return self.text.endswith("\\sqrt", 0, position)
        return _OPERAND.match(self.text, position) is not None

    def _function(self, spelling: str, end: int) -> int:
        name = self.vocabulary.functions[spelling]
        base = power = None
        pattern = _BASE if name == "log" else _ROOT_INDEX if name == "sqrt" else None
        if pattern and (match := pattern.match(self.text, end)):
            base, end = self._script(match), match.end()
        if match := _POWER.match(self.text, end):
            power, end = self._script(match), match.end()
            if power == operation("neg", number(1)):
                if name not in TRIGONOMETRIC:
                    raise MathsError(f"`{spelling}^-1` can be read two ways. Write it out.")
                name, power = f"a{name}", None
        elif self.vocabulary.author and base is None:
            name = spelling  # an installed function may have the same name
        kind = "CALL" if _OPENING.match(self.text, end) else "FUNCTION"
        self.tokens.append(MathsToken(kind, name, (base, power)))
        return end

    def _script(self, match: re.Match[str]) -> Node:
        text = match[match.lastindex or 0].replace(" ", "")
        if text.startswith("-"):
            return operation("neg", number(text[1:]))
        if re.fullmatch(NUMERAL, text):
            return number(text)
        if text not in self.vocabulary.names and not self.vocabulary.author:
            raise self.vocabulary.unknown(text)
        return Node("name", (), self.vocabulary.names.get(text, text))

    def _read_field(self, field: str, end: int) -> int:
        if field == "T" or (field[0] == "T" and not self.vocabulary.author):
            self.tokens.append(MathsToken("POSTFIX", "T"))
            return end - len(field) + 1
        if field in self.vocabulary.functions and _ROUND_OPENING.match(self.text, end):
            self.tokens.append(MathsToken("METHOD", self.vocabulary.functions[field]))
        elif self.vocabulary.author:
            self.tokens.append(MathsToken("FIELD", field))
        else:
            raise MathsError(f"{quoted('.' + field)} cannot be read. Write a product with `*`.")
        return end

    def _read_command(self, command: str, end: int) -> int:
        if command in ("frac", "binom"):
            self.tokens.append(MathsToken("FRACTION", command))
            return self._short_arguments(end)
        if command == "sum":  # unlike `sum(x)^2`, the sign takes the power in `\sum (x)^2` too
            self.tokens.append(MathsToken("FUNCTION", command))
            return end
        if command in self.vocabulary.functions:
            return self._function(command, end)
        if command in self.vocabulary.names:
            return self._name(self.vocabulary.names[command], end)
        raise MathsError(f"The LaTeX command {quoted(chr(92) + command)} cannot be used here.")

    def _short_arguments(self, position: int) -> int:
        r"""In `\frac12` and `\frac1n`, each digit or letter is a whole argument."""
        for _ in range(2):
            if match := _SINGLE.match(self.text, position):
                self.tokens.append(MathsToken("_OPEN", "{"))
                _READERS["number" if match[1] else "word"](self, match[0].strip(), match.end())
                self.tokens.append(MathsToken("_CLOSE", "}"))
                position = match.end()
        return position

    def _read_sum(self, position: int) -> int:
        head = sums.head_at(self.text, position, self.vocabulary)
        if head is None:
            return 0
        low, high = (
            (number(end) if end.isdigit() else Node("name", (), end)) if end else None
            for end in (head.low or ("1" if head.high else ""), head.high)
        )
        self.tokens.append(MathsToken("SUM", head.letter, (low, high)))
        return head.end

    def _read_derivative(self, position: int) -> int:
        match = _DERIVATIVE.match(self.text, position)
        variable = match and self.vocabulary.names.get(match[match.lastindex or 0])
        if not match or not variable:
            return 0
        self.tokens.append(MathsToken("DERIVATIVE", variable))
        return match.end()

    def _read_symbol(self, symbol: str, end: int) -> int:
        if symbol in _CLOSERS:
            self._open(symbol)
        elif symbol in ")]}":
            self._close(symbol)
        elif symbol == "|":
            return self._bar(end)
        elif symbol == "%" and self.vocabulary.author and not self._is_percent(end):
            self.tokens.append(MathsToken("MUL", "mod"))
        elif symbol in self.symbols:
            self.tokens.append(self.symbols[symbol])
        else:
            raise MathsError(f"{quoted(symbol)} cannot be used here.")
        return end

    def _is_percent(self, end: int) -> bool:
        """For authors `%` is also the remainder: `50% - 2` is a percentage, `7 % -2` is not."""
        spaced = self.text[end - 2 : end - 1] == " " and self.text[end:].lstrip().startswith("-")
        return self.last == "NUMBER" and not (spaced or _OPERAND.match(self.text, end))

    def _open(self, bracket: str) -> None:
        kind, closing = "_OPEN", "_CLOSE"
        if bracket == "[" and self.last != "CALL":
            author = self.vocabulary.author
            indexes = len(self.tokens) == self.indexable or (author and self.last in ENDS_OPERAND)
            kind, closing = "_INDEX" if indexes else "_LIST", "_END_LIST"
        self._push(bracket, MathsToken(kind, bracket), closing)

    def _push(self, bracket: str, token: MathsToken, closing: str) -> None:
        if len(self.open) == MAX_NESTING:
            raise MathsError(f"Brackets are nested more than {MAX_NESTING} deep.")
        self.open.append((bracket, closing, len(self.tokens)))
        self.tokens.append(token)

    def _close(self, bracket: str) -> None:
        if not self.open:
            raise MathsError(f"A `{bracket}` closes a bracket that was never opened.")
        opening, closing, place = self.open.pop()
        if _CLOSERS.get(opening) != bracket:
            raise MathsError(f"A `{opening}` is closed by a `{bracket}`.")
        self.tokens.append(MathsToken(closing, bracket))
        if self.tokens[place].type == "_INDEX":
            self.indexable = len(self.tokens)

    def _bar(self, end: int) -> int:
        after_operand = self.last in ENDS_OPERAND
        if after_operand and self.open and self.open[-1][0] == "|":
            self.open.pop()
            order = _NORM_ORDER.match(self.text, end)
            self.tokens.append(MathsToken("END_BARS", order[1] if order else "|"))
            return order.end() if order else end
        if after_operand and self.vocabulary.author and self.last != "NUMBER":
            self.tokens.append(MathsToken("OR", "|"))
        else:
            self._push("|", MathsToken("_BARS", "|"), "END_BARS")
        return end


_READERS = {
    "number": _Scanner._read_number,
    "word": _Scanner._read_word,
    "field": _Scanner._read_field,
    "command": _Scanner._read_command,
    "symbol": _Scanner._read_symbol,
}
