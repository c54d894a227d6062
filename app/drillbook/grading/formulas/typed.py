"""A learner's formula: each way to read it, and what may not stand in a final answer."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from drillbook.errors import BadInput
from drillbook.maths.algebra import shapes
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.terms import MAX_TERM_SIZE, MathsTerm, whole_value
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.parser import parse_readings
from drillbook.maths.syntax.tree import MathsError, Node, check_size, quoted, replaced, texts, walk
from drillbook.maths.syntax.vocabulary import CALCULUS, SPELLINGS

# Forbidding a function forbids what is only another way to write it.
_FAMILIES = (
    {"log", "log2", "log10", "log1p"},
    {"exp", "expm1"},
    {"max", "maximum"},
    {"min", "minimum"},
)
_MADE_OF = {"logit": "log", "relu": "max", "comb": "factorial"}


class Typed(NamedTuple):
    """One reading of a formula. `tree` has the learner's own names replaced by their formulas."""

    written: Node
    tree: Node
    term: MathsTerm


Readings = tuple[Typed, ...]
"""The likeliest first. A formula is right if any of them is."""


def read(
    text: str, space: Space, names: Mapping[str, Node] | None = None, *, unspaced: bool = False
) -> Readings:
    """`names` are those that the learner has defined. `unspaced` reads `1/2x` as `1/2 x`."""
    return _read(text, space, tuple(names.items()) if names else (), unspaced)


@lru_cache(maxsize=1024)  # a formula is read to preview it, to grade it, and to show it
def _read(text: str, space: Space, own: tuple[tuple[str, Node], ...], unspaced: bool) -> Readings:
    names = dict(own)
    vocabulary = space.vocabulary.with_names({n: n for n in names}) if names else space.vocabulary
    readings, errors = [], []
    for written in parse_readings(text, vocabulary, unspaced=unspaced):
        try:
            tree = replaced(written, names) if names else written
            if names:
                check_size(tree, MAX_TERM_SIZE)
            readings.append(Typed(written, tree, lower(tree, space)))
        except MathsError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    return tuple(readings)


def readings_latex(readings: Readings) -> str:
    return r" \quad\text{or}\quad ".join(to_latex(each.written) for each in readings)


def check_allowed(tree: Node, forbid: Sequence[str]) -> None:
    """Refuse what may stand in the working, but not in the answer."""
    called = texts(tree, "call")
    if called & CALCULUS:
        raise BadInput("Work the derivative out: the answer itself may not hold `diff` or `grad`.")
    if not forbid:
        return
    used = {node.text.partition("[")[0] for node in walk(tree) if node.op == "name"} | called
    used |= {_MADE_OF[name] for name in called & _MADE_OF.keys()}
    for name in forbid:
        canonical = name if name in used else SPELLINGS.get(name, name)
        if used & next((each for each in _FAMILIES if canonical in each), {canonical}):
            raise BadInput(f"Write the answer without {quoted(name)}.")


def shaped_like(given: MathsTerm, expected: MathsTerm) -> MathsTerm:
    """`given`, if it has the shape that is asked for. On paper, `0` and `I` fit any size."""
    if expected.shape and whole_value(given) == 0:
        return shapes.entrywise("*", given, shapes.ones(expected.shape))
    given = shapes.fitted(given, expected.shape)
    if given.shape != expected.shape:
        hint = " `*` multiplies entry by entry, and `@` as matrices." if given.shape else ""
        raise BadInput(
            f"This is {shapes.describe(given.shape)}, where "
            f"{shapes.describe(expected.shape)} is needed.{hint}"
        )
    return given
