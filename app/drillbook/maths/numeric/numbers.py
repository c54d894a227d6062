"""Read one numeral or calculation, however its digits are grouped and its decimals marked."""

import math
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from drillbook.maths.numeric.formulas import CompiledFormula, Scope
from drillbook.maths.numeric.functions import ARRAY_FUNCTIONS
from drillbook.maths.numeric.operators import SCALARS, TOO_LARGE
from drillbook.maths.syntax.latex import numeral_latex, to_latex
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.parser import check_length, parse_readings
from drillbook.maths.syntax.tree import MAX_TYPED, MathsError, Node, quoted, walk
from drillbook.maths.syntax.vocabulary import Vocabulary

_NO_NAMES = Vocabulary()
_ALSO_TYPED: dict[str, Callable[..., Any]] = {
    "logit": lambda p: math.log(p / (1 - p)),
    "relu": lambda x: max(x, 0),
}
_SCOPE = Scope({}, {**ARRAY_FUNCTIONS, **_ALSO_TYPED})

_PLAIN = re.compile(r"\s*+([-+]?)((?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d{1,3})?)\s*+(%?)\s*", re.A)
_WRAPPED = re.compile(r"(?:(?:np\.)?(?:float|int)(?:32|64)|array|tensor)\((.*)\)")
_RAISED_POINT = re.compile(r"^(-?0)·(?=[0-9]+$)")  # `0·62`, which nobody means as a product
_LOOSE_EXPONENT = re.compile(r"(-?[0-9.]++) ([eE][-+][0-9]{1,3})")
_LOG_OF_DECIMAL = re.compile(r"(ln ?\([0-9]++),(?=[0-9]{1,2}\)|[0-9]{4,}\))")  # `ln` takes no base
_LOG_WITH_COMMA = re.compile(r"log ?\(([1-9][0-9]{0,9}),([0-9]{1,9})\)")
_TIMES = re.compile(r"(?<=[0-9}])(?<!^0)\s*[xX]\s*(?=[0-9])")  # but `0x10` is no product
# A numerator of three digits could be a group of thousands, as in `12 500/625`.
_MIXED = re.compile(
    r"(-?) ?([1-9][0-9]{0,8})"
    r"(?: ([1-9][0-9]?)/([0-9]{1,9})| ?\\frac ?\{([1-9][0-9]?)\}\{([0-9]{1,9})\})"
)
_SEPARATED = re.compile(r"[0-9]++(?:[ ,.'_][0-9]++)++")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ ,.'_])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_DECIMAL = re.compile(r"[0-9]+[.,][0-9]+|[0-9]+[.,](?:[0-9]{3} )+[0-9]{1,3}")


class NumberReading(NamedTuple):
    value: float
    exact: Fraction | None  # None if it is no fraction
    digits: int | None  # a numeral's significant digits; None for a calculation
    read_as: str
    percent: bool = False  # whether the whole of it is a percentage
    noun: str = ""  # the unit, or what is counted, as typed after it
    other: "NumberReading | None" = None  # the second reading of `1/2 pi` or `sin 2pi`
    place: int | None = None  # the power of ten of a numeral's last digit: -2 for 1.50
    tree: Node | None = None  # None for the plainest numerals, which are not parsed
    imag: float = 0.0  # the imaginary part, beside the real `value`
    angle: float | None = None  # of a complex number in polar form that may be rounded
    mixed: bool = False  # as `2 1/2` is, whose `tree` is that of `5/2`

    @property
    def number(self) -> Any:
        """The value as a float, or as a complex number if it has an imaginary part."""
        return complex(self.value, self.imag) if self.imag else self.value


def read_bare(text: str, whole: bool = False) -> NumberReading:
    """A numeral or a calculation with no words around it. With `whole`, `2,970` is thousands."""
    if match := _PLAIN.fullmatch(text):
        return _numeral(*match.groups())
    text = plain(text).replace("{,}", ",").strip()
    if match := _WRAPPED.fullmatch(text):
        text = match[1]
    _refuse_unclear(text)
    if mixed := _mixed_number(text):
        return mixed
    text = _LOG_OF_DECIMAL.sub(r"\1.", _RAISED_POINT.sub(r"\1.", _TIMES.sub("·", text)))
    try:
        return read_entry(text)
    except MathsError:
        pointed = _SEPARATED.sub(lambda match: _with_point(match[0], whole), text)
        if pointed == text:
            raise
    return read_entry(pointed)


def _mixed_number(text: str) -> NumberReading | None:
    """Only on its own: inside a calculation, `2\\frac{1}{2}` may be a product."""
    if not (match := _MIXED.fullmatch(text)):
        return None
    sign, *numerals = match.groups()
    whole, top, bottom = map(int, filter(None, numerals))
    if top >= bottom:
        return None
    reading = read_entry(f"{sign}{whole * bottom + top}/{bottom}")
    return reading._replace(read_as=rf"{sign}{whole}\frac{{{top}}}{{{bottom}}}", mixed=True)


def _refuse_unclear(text: str) -> None:
    if match := _LOOSE_EXPONENT.fullmatch(text):
        raise _two_ways(text, match[1] + match[2], f"{match[1]}*{match[2]}")
    if match := _LOG_WITH_COMMA.search(text):
        raise _two_ways(match[0], f"log({match[1]}.{match[2]})", f"log_{match[2]}({match[1]})")


def _two_ways(text: str, one: str, other: str) -> MathsError:
    return MathsError(
        f"{quoted(text)} can be read two ways: {quoted(one)} or {quoted(other)}. "
        "Type the one you mean."
    )


def read_entry(text: str) -> NumberReading:
    """One number, where a comma or a space can only separate."""
    check_length(text, MAX_TYPED)
    if match := _PLAIN.fullmatch(text):
        return _numeral(*match.groups())
    if not text.strip():
        raise MathsError("Type a number.")
    tree, *others = parse_readings(text, _NO_NAMES)
    reading = _worked_out(tree)
    for other in others:
        with suppress(MathsError):
            return reading._replace(other=_worked_out(other))
    return reading


def _worked_out(tree: Node) -> NumberReading:
    value = _value(tree)
    exact = None if isinstance(value, float) else value
    if not -sys.float_info.max <= value <= sys.float_info.max:
        raise MathsError(TOO_LARGE)
    digits, place = numeral_of(tree) or (None, None)
    return NumberReading(
        float(value), exact, digits, to_latex(tree), _is_percentage(tree), place=place, tree=tree
    )


def _is_percentage(node: Node) -> bool:
    """True of `-5%` and `5% + 2%`, but not of `5% * 80`."""
    return node.op == "%" or (node.op in ("neg", "+", "-") and all(map(_is_percentage, node.args)))


def _value(tree: Node) -> Fraction | float:
    """In fractions where they suffice. Floats overflow and cancel, so the rest is done finely."""
    if any(node.op == "T" and node.args[0].op == "number" for node in walk(tree)):
        raise MathsError("An apostrophe can only group thousands.")
    minima = (node.args for node in walk(tree) if node.op == "call" and node.text == "min")
    if any(len(args) == 1 and args[0].op == "number" for args in minima):  # as in `3 min 20`
        raise MathsError("Give a time as one number, in one unit.")
    try:
        # Only the fine arithmetic knows sums and cases.
        finely = any(node.op in ("sum over", "if") for node in walk(tree))
        value: Any = math.inf if finely else CompiledFormula(tree, exact=True).evaluate(_SCOPE)
    except MathsError as error:
        if str(error) != TOO_LARGE:
            raise
        value = math.inf
    if type(value) not in SCALARS:
        raise MathsError("Give one number, not a list.")
    if not isinstance(value, float):
        return Fraction(value)
    # Importing mpmath is slow, and most answers never need it.
    from drillbook.maths.algebra.constants import fine_value

    return fine_value(tree, value)


def _numeral(sign: str, numeral: str, percent: str) -> NumberReading:
    exact = Fraction(Decimal(sign + numeral))
    value = float(sign + numeral)
    if not math.isfinite(value):
        raise MathsError(TOO_LARGE)
    read_as = sign.strip("+") + numeral_latex(numeral)
    digits, place = _digits(numeral), _place(numeral)
    if percent:
        share = exact / 100
        return NumberReading(float(share), share, digits, read_as + r"\%", True, place=place - 2)
    return NumberReading(value, exact, digits, read_as, place=place)


def _place(numeral: str) -> int:
    mantissa, _, exponent = numeral.lower().partition("e")
    return int(exponent or 0) - len(mantissa.partition(".")[2])


def _digits(numeral: str) -> int:
    """Zeros that end a whole number only hold places: 12000 has two digits, and 12.0 has three."""
    mantissa = numeral.lower().partition("e")[0]
    digits = mantissa.replace(".", "") if "." in mantissa else mantissa.rstrip("0")
    return max(len(digits.lstrip("0")), 1)


def numeral_of(node: Node) -> tuple[int, int] | None:
    """The digits and last place of a numeral with a sign, a percent sign or a power of ten."""
    if node.op == "number":
        return _digits(node.text), _place(node.text)
    shift = {"neg": 0, "%": -2}.get(node.op)
    if node.op in ("*", "·") and node.args[1].op in ("^", "**"):
        base, exponent = node.args[1].args
        size = exponent.args[0] if exponent.op == "neg" else exponent
        if base.text == "10" and size.op == "number" and size.text.isdigit():
            shift = int(size.text[:6]) * (1 if size is exponent else -1)
    inner = None if shift is None else numeral_of(node.args[0])
    return inner and (inner[0], inner[1] + (shift or 0))


def _with_point(run: str, whole: bool) -> str:
    """A numeral with a decimal comma or grouped thousands, if only one reading is well formed."""
    decimal = run.replace(",", ".").replace(" ", "") if _DECIMAL.fullmatch(run) else None
    groups = _GROUPED.fullmatch(run)
    if groups is None or decimal == run:
        return decimal or run
    grouped = groups[1].replace(groups[2], "") + (f".{groups[3]}" if groups[3] else "")
    if decimal and not whole:
        raise _two_ways(run, grouped, decimal)
    return grouped
