"""Terms: formulas reduced to a few operations with one meaning each, and a known shape.

Operations are `+ - * / ^ neg max`, the `PRIMITIVES`, and for arrays `@ T outer sum largest inv
stack pick eye ones`. `if` chooses one of two numbers. `sum over` runs an index through a
dimension, and `entry` picks by that index. Leaves are `number`, `rough` (a number known to about
11 digits), `constant` and `name`. Elementwise operations broadcast as in NumPy.
"""

import zlib
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from drillbook.maths.syntax.tree import MAX_DEPTH, MathsError

MAX_TERM_SIZE = 3_000
PRIMITIVES = frozenset(
    {"exp", "log", "sqrt", "sin", "cos", "atan", "abs", "sign", "floor", "factorial"}
)

Shape = tuple[str, ...]
# On paper a vector may lie as a row, and `I` is a matrix of whatever size fits; the term then
# holds only the factor in front of it. A variable notes what its domain guarantees.
Form = Literal["", "row", "identity", "positive", "unit"]


class MathsTerm:
    """Build these with `term`, which shares equal ones so that each is evaluated once.

    A formula can change character only where one of its `edges` changes sign (a kink, a jump,
    the end of a function's domain) or one of its `poles` is zero.
    """

    __slots__ = (
        *("args", "depth", "edges", "form", "free", "op", "poles", "positive", "salt", "shape"),
        *("size", "text"),
    )

    def __init__(self, op: str, args: "tuple[MathsTerm, ...]", text: str, shape: Shape, form: Form):
        self.op, self.args, self.text, self.shape, self.form = op, args, text, shape, form
        free: frozenset[str] = frozenset((text,)) if op == "name" else _NO_NAMES
        edges: tuple[MathsTerm, ...] = ()
        poles: tuple[MathsTerm, ...] = ()
        size, depth, salt = 1, 0, zlib.crc32((op + text).encode())
        for arg in args:
            size += arg.size
            salt = (salt * 31 + arg.salt) % 1_000_003
            if arg.depth > depth:
                depth = arg.depth
            free = free | arg.free if free else arg.free
            edges += arg.edges
            poles += arg.poles
        if size > MAX_TERM_SIZE or depth > MAX_DEPTH:
            raise MathsError("This formula has too many operations. Write it more briefly.")
        self.size: int = size
        self.depth: int = depth + 1
        self.salt: int = salt  # a stable hash of the structure
        self.free: frozenset[str] = free
        self.positive: bool = _is_positive(op, args, text, form)
        if free and op in _GUARDED:
            edge, pole = _guards(self)
            edges += _deciding(edge) if edge else ()
            poles += _deciding(pole) if pole else ()
        if op == "atan":  # it turns a pole into a jump
            edges += poles
        self.edges: tuple[MathsTerm, ...] = tuple(dict.fromkeys(edges)) if edges else ()
        self.poles: tuple[MathsTerm, ...] = tuple(dict.fromkeys(poles)) if poles else ()


_NO_NAMES: frozenset[str] = frozenset()
_GUARDED = frozenset({"log", "sqrt", "abs", "sign", "floor", "factorial", "max", "/", "^"})


@lru_cache(maxsize=4096)
def term(op: str, args: tuple[MathsTerm, ...], text: str, shape: Shape, form: Form) -> MathsTerm:
    return MathsTerm(op, args, text, shape, form)


def numeral(text: object) -> MathsTerm:
    return term("number", (), str(text), (), "")


def elementwise(op: str, *args: MathsTerm) -> MathsTerm:
    """An operation on operands whose shapes are known to broadcast."""
    return term(op, args, "", max((arg.shape for arg in args), key=len), "")


def with_form(of: MathsTerm, form: Form) -> MathsTerm:
    return term(of.op, of.args, of.text, of.shape, form)


def whole_value(of: MathsTerm) -> int | None:
    """The value of a small whole numeral, with or without a minus sign."""
    if of.op == "neg" and (value := whole_value(of.args[0])) is not None:
        return -value
    return int(of.text) if of.op == "number" and of.text.isdigit() and len(of.text) < 10 else None


def substitute(into: MathsTerm, name: str, value: MathsTerm) -> MathsTerm:
    if name not in into.free:
        return into
    if into.op == "name":
        return value
    args = tuple(substitute(arg, name, value) for arg in into.args)
    return term(into.op, args, into.text, into.shape, into.form)


def subterms(*roots: MathsTerm) -> list[MathsTerm]:
    found = dict.fromkeys(roots)
    waiting = list(roots)
    while waiting:
        fresh = [arg for arg in waiting.pop().args if arg not in found]
        found |= dict.fromkeys(fresh)
        waiting += fresh
    return list(found)


@lru_cache(maxsize=4096)
def intended(value: float) -> Fraction | None:
    """The short decimal or simple fraction that a float stands for, if there is one."""
    if value == (short := float(digits := f"{value:.10g}")):
        return Fraction(digits)
    for candidate in (Fraction(value).limit_denominator(10_000), Fraction(digits)):
        if abs(float(candidate) - value) <= 5e-16 * abs(short):
            return candidate
    return None


def _is_positive(op: str, args: tuple[MathsTerm, ...], text: str, form: Form) -> bool:
    """True only if that is plain from the structure, wherever the term is defined."""
    if op in ("+", "*", "/", "@", "outer", "sum", "stack", "pick", "T", "sqrt", "abs", "atan"):
        return args[0].positive and args[-1].positive and all(arg.positive for arg in args[1:-1])
    if op == "name":
        return form in ("positive", "unit")
    if op in ("number", "rough"):
        return float(text) > 0
    if op == "^":
        return args[0].positive
    if op == "-":
        return args[0].text == "1" and args[0].op == "number" and _is_below_one(args[1])
    return op in ("exp", "constant", "factorial", "ones")


def _is_below_one(of: MathsTerm) -> bool:
    if of.op == "/":
        top, bottom = of.args
        summands = [(arg.op, arg.text, arg.salt) for arg in bottom.args]
        return bottom.op == "+" and bottom.positive and (top.op, top.text, top.salt) in summands
    return of.form == "unit"


def _deciding(of: MathsTerm) -> tuple[MathsTerm, ...]:
    """What decides a term's sign, in its simplest form. Nothing, if that sign is fixed."""
    if of.positive or not of.free:
        return ()
    if of.op == "neg" or (of.op == "^" and whole_value(of.args[1])):
        return _deciding(of.args[0])
    return () if of.op == "-" and _is_positive("-", of.args[::-1], "", "") else (of,)


def _guards(of: MathsTerm) -> tuple[MathsTerm | None, MathsTerm | None]:
    """The edge and the pole that an operation itself adds."""
    first, last = of.args[0], of.args[-1]
    if of.op == "/":
        return None, last
    if of.op == "max":
        return elementwise("-", first, last), None
    if of.op == "floor":  # it jumps where this sine is zero
        return elementwise("sin", elementwise("*", term("constant", (), "pi", (), ""), first)), None
    if of.op == "factorial":
        return elementwise("+", first, numeral(1)), None
    if of.op == "^" and (power := whole_value(last)) is not None:
        return None, first if power < 0 else None
    return first, None
