"""Insert the brackets that ambiguous input such as `1/2 x` leaves out, once for each reading."""

from drillbook.maths.syntax.tokens import ENDS_OPERAND, MathsToken

_OPENERS = frozenset({"_OPEN", "_LIST", "_INDEX", "_BARS"})
_CLOSERS = frozenset({"_CLOSE", "_END_LIST", "END_BARS"})
_PRODUCT = frozenset({"NUMBER", "NAME", "POW", "POSTFIX"})
_FACTORS = _PRODUCT | {"FUNCTION", "CALL", "FRACTION", "SUM"}
_TERM = _FACTORS | {"MUL", "DIV"}
_STARTS_OPERAND = (_FACTORS - {"POW", "POSTFIX"}) | (_OPENERS - {"_INDEX"})


def with_sums_closed(tokens: list[MathsToken]) -> list[MathsToken]:
    """A sign of summation takes the whole term after it."""
    tokens = list(tokens)
    for place in reversed(range(len(tokens))):
        if tokens[place].type == "SUM":
            _bracket(tokens, place + 1, _end_of_run(tokens, place + 1, _TERM))
    return tokens


def with_slashes_settled(
    tokens: list[MathsToken], *, wide: bool, unspaced: bool
) -> list[MathsToken]:
    """`1/2 x` as `(1/2) x`, or if `wide` as `1/(2 x)`. `unspaced` does the same for `1/2x`."""
    tokens = list(tokens)
    for place in reversed(range(len(tokens))):
        if tokens[place].type == "DIV" and (factor := _next_factor(tokens, place + 1)):
            if not (unspaced or tokens[factor].spaced):
                continue
            if wide:
                _bracket(tokens, place + 1, _end_of_run(tokens, place + 1, _FACTORS))
            else:
                tokens.insert(factor, MathsToken("MUL", "beside"))
    return tokens


def _next_factor(tokens: list[MathsToken], start: int) -> int | None:
    """Where a second factor starts, in the product that starts here."""
    depth = 0
    for place in range(start, _end_of_run(tokens, start, _FACTORS)):
        kind = tokens[place].type
        if not depth and kind in _STARTS_OPERAND and tokens[place - 1].type in ENDS_OPERAND:
            return place
        if not depth and kind == "FRACTION":  # its two arguments would look like factors
            break
        depth += (kind in _OPENERS) - (kind in _CLOSERS)
    return None


def with_long_arguments(tokens: list[MathsToken]) -> list[MathsToken]:
    """`sin 2x` as `sin(2x)`, and `e^-2x` as `e^(-2x)`."""
    tokens = list(tokens)
    for place in reversed(range(len(tokens) - 1)):
        token = tokens[place]
        if token.type == "FUNCTION" and tokens[place + 1].type != "_BARS":
            _bracket(tokens, place + 1, _end_of_run(tokens, place + 1, _PRODUCT))
        elif token.type == "POW" and place > 0 and tokens[place - 1].text == "e":
            _long_exponent(tokens, place + 1)
        elif token.type == "DERIVATIVE":
            _other_derivative(tokens, place)
    return tokens


def _long_exponent(tokens: list[MathsToken], start: int) -> None:
    """A space ends an exponent, but for that which plain spelling puts round a Greek letter."""
    first = end = start + (tokens[start].type == "MINUS")
    while end < len(tokens) and tokens[end].type in ("NUMBER", "NAME") and tokens[end].text != "e":
        named = any(
            each.type == "NAME" and len(each.text) > 1 for each in tokens[end - 1 : end + 1]
        )
        if end > first and tokens[end].spaced and not named:
            break
        end += 1
    if end > first + 1:
        raised = end < len(tokens) and tokens[end].type == "POW"
        _bracket(tokens, start, _end_of_run(tokens, end, frozenset({"POW"})) if raised else end)


def _other_derivative(tokens: list[MathsToken], place: int) -> None:
    """`d/dx (u) v` as the derivative of `u` alone, and `d/dx u/v` as that of the quotient."""
    product, term = (_end_of_run(tokens, place + 1, within) for within in (_FACTORS, _TERM))
    if term > product:
        _bracket(tokens, place + 1, term)
    elif tokens[place + 1].type in ("_OPEN", "_LIST"):
        _bracket(tokens, place, _end_of_run(tokens, place + 1, frozenset()))


def _bracket(tokens: list[MathsToken], start: int, end: int) -> None:
    tokens[start:end] = [MathsToken("_OPEN", "("), *tokens[start:end], MathsToken("_CLOSE", ")")]


def _end_of_run(tokens: list[MathsToken], start: int, within: frozenset[str]) -> int:
    """The end of the tokens of these types from `start`. Brackets count as one such token."""
    depth = 0
    for place in range(start, len(tokens)):
        kind = tokens[place].type
        if kind in _OPENERS:
            if not (depth or within) and place > start:
                return place
            depth += 1
        elif depth:
            depth -= kind in _CLOSERS
        elif place > start and kind not in within and tokens[place - 1].type != "POW":
            return place
    return len(tokens)
