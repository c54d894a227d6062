"""Text to syntax tree."""

from drillbook.maths.syntax.tokens import Token, tokenise
from drillbook.maths.syntax.tree import MAX_TEXT, MAX_TYPED, MathsError, Node
from drillbook.maths.syntax.vocabulary import Vocabulary

_LEAVES = {"NUMBER": "number", "NAME": "name", "STRING": "string"}
_PRODUCT = frozenset({"NUMBER", "NAME", "POW", "POSTFIX"})
_FACTORS = _PRODUCT | {"FUNCTION", "CALL", "FRACTION"}
_TERM = _FACTORS | {"MUL", "DIV"}


def parse(text: str, vocabulary: Vocabulary, *, loosely: bool = False) -> Node:
    """Read a formula. `loosely` reads `sin 2x` as `sin(2x)`, and `asin x` as `a sin x`."""
    check_length(text, MAX_TEXT if vocabulary.author else MAX_TYPED)
    tokens = tokenise(text, vocabulary, loosely=loosely)
    if not tokens:
        raise MathsError("There is nothing to read.")
    if len(tokens) == 1 and tokens[0].type in _LEAVES:
        return Node(_LEAVES[tokens[0].type], (), tokens[0].text)
    # Importing lark and building its tables is slow, and plain numerals never need it.
    from drillbook.maths.syntax import builder

    return builder.build(_bracket_runs(tokens) if loosely else tokens)


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise MathsError(f"This is longer than the limit of {limit:,} characters.")


def _bracket_runs(tokens: list[Token]) -> list[Token]:
    """Put brackets round the whole product that follows a bare function or a power of e."""
    tokens = list(tokens)
    for place in reversed(range(len(tokens))):
        token = tokens[place]
        power_of_e = token.type == "POW" and place > 0 and tokens[place - 1].text == "e"
        if token.type == "FUNCTION" or power_of_e:
            _bracket(tokens, place + 1, _end_of_run(tokens, place + 1, _PRODUCT))
        elif token.type == "DERIVATIVE":
            _other_derivative(tokens, place)
    return tokens


def _other_derivative(tokens: list[Token], place: int) -> None:
    """`d/dx (u) v` as the derivative of `u` alone, and `d/dx u/v` as that of the quotient."""
    product, term = (_end_of_run(tokens, place + 1, within) for within in (_FACTORS, _TERM))
    if term > product:
        _bracket(tokens, place + 1, term)
    elif place + 1 < len(tokens) and tokens[place + 1].type in ("_OPEN", "_LIST"):
        _bracket(tokens, place, _end_of_run(tokens, place + 1, frozenset()))


def _bracket(tokens: list[Token], start: int, end: int) -> None:
    tokens[start:end] = [Token("_OPEN", "("), *tokens[start:end], Token("_CLOSE", ")")]


def _end_of_run(tokens: list[Token], start: int, within: frozenset[str]) -> int:
    depth = 0
    for place in range(start, len(tokens)):
        kind = tokens[place].type
        if kind in ("_OPEN", "_LIST", "_INDEX", "_BARS"):
            if not (depth or within) and place > start:
                return place
            depth += 1
        elif depth:
            depth -= kind in ("_CLOSE", "_END_LIST", "END_BARS")
        elif place > start and kind not in within and tokens[place - 1].type != "POW":
            return place
    return len(tokens)
