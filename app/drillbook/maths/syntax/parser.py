"""Text to syntax tree."""

from contextlib import suppress

from drillbook.maths.syntax import readings
from drillbook.maths.syntax.tokens import MathsToken, tokenise
from drillbook.maths.syntax.tree import MAX_TEXT, MAX_TYPED, MathsError, Node
from drillbook.maths.syntax.vocabulary import Vocabulary

_LEAVES = {"NUMBER": "number", "NAME": "name", "STRING": "string"}
_MAX_TWO_WAYS = 300  # tokens; finding other readings takes time as the square of their number


def parse(text: str, vocabulary: Vocabulary) -> Node:
    """Read a formula that has one reading."""
    return _tree(_tokens(text, vocabulary))


def parse_readings(text: str, vocabulary: Vocabulary, *, unspaced: bool = False) -> list[Node]:
    """Each way that a learner's formula may be meant, the likeliest first: at most four.

    `1/2 x`, `sin 2x` and, if `a` is a variable, `asin(x)` have two. With `unspaced`, so has `1/2x`.
    """
    variants = [_tokens(text, vocabulary)]
    if len(variants[0]) > _MAX_TWO_WAYS:
        return [_tree(variants[0])]
    if any(
        token.type in ("CALL", "FUNCTION", "DERIVATIVE") or token.text in ("e", "pi")
        for token in variants[0]
    ):
        with suppress(MathsError):
            loose = readings.with_long_arguments(_tokens(text, vocabulary, loosely=True))
            variants += [loose] if loose != variants[0] else []
    trees: dict[Node, None] = {}
    errors = []
    for tokens in variants:
        for wide in (False, True):
            settled = readings.with_slashes_settled(tokens, wide=wide, unspaced=unspaced)
            try:
                trees[_tree(settled)] = None
            except MathsError as error:
                errors.append(error)
            if len(settled) == len(tokens):
                break
        if not trees:  # another reading must not rescue `1/2x`
            raise errors[0]
    return list(trees)


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise MathsError(f"This is longer than the limit of {limit:,} characters.")


def _tokens(text: str, vocabulary: Vocabulary, *, loosely: bool = False) -> list[MathsToken]:
    check_length(text, MAX_TEXT if vocabulary.author else MAX_TYPED)
    tokens = tokenise(text, vocabulary, loosely=loosely)
    if not tokens:
        raise MathsError("There is nothing to read.")
    return tokens if vocabulary.author else readings.with_sums_closed(tokens)


def _tree(tokens: list[MathsToken]) -> Node:
    if len(tokens) == 1 and tokens[0].type in _LEAVES:
        return Node(_LEAVES[tokens[0].type], (), tokens[0].text)
    # Importing lark and building its tables is slow, and plain numerals never need it.
    from drillbook.maths.syntax import builder

    return builder.build(tokens)
