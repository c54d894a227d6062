"""The forms that a number may be asked in. Each is judged from the response alone."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any

from drillbook.errors import BadInput
from drillbook.grading.formulas.forms.simplified import left_to_do
from drillbook.grading.views import NumberForm
from drillbook.maths import ARRAY_FUNCTIONS, NumberReading, Scope
from drillbook.maths.algebra.outlines import coefficient, factors, outline
from drillbook.maths.numeric.complex_numbers import complex_formula, complex_scope
from drillbook.maths.syntax.tree import Node, call, quoted, texts, walk

EXACT = frozenset({"lowest-terms", "simplified", "single-fraction", "factored", "expanded"})
"""In these forms, a response without a decimal point claims to be the very number."""

_MAX_NODES = 60
_MAX_FACTOR = 10**10  # whose divisors are found by trial in a few milliseconds
_MAX_DENOMINATOR = 10**6
_SCOPE = complex_scope(Scope({"deg": math.pi / 180}, ARRAY_FUNCTIONS))
_WORK_OUT = "Simplify this: part of it can still be worked out."
_PRIMES = "Write this as a product of primes, such as `2^2 * 3`."


def form_problem(form: NumberForm, reading: NumberReading) -> str | None:
    """Why a number is not in this form, in a teacher's words."""
    if reading.tree and sum(1 for _ in walk(reading.tree)) > _MAX_NODES:
        return "Simplify this: it is far longer than it need be."
    return _CHECKS[form](reading)


def _plain(reading: NumberReading) -> str | None:
    if reading.digits is not None:
        return None
    example = "`3 - 0.5i`" if reading.imag else "`12` or `0.375`"
    return f"Work this out, and give one numeral, such as {example}."


def _scientific(reading: NumberReading) -> str | None:
    if reading.digits and re.match(r"-?[1-9](?:\.[0-9]*)? \\(?:times|cdot) 10\^", reading.read_as):
        return None
    return "Use scientific notation, with one digit before the point, such as `1.5 * 10^3`."


def _lowest_terms(reading: NumberReading) -> str | None:
    if is_decimal(reading):
        return "Give a fraction in its lowest terms, such as `3/4`, rather than a decimal."
    return _simplified(reading)


def _single_fraction(reading: NumberReading) -> str | None:
    tree = reading.tree and _unsigned(reading.tree)
    whole = tree.args if tree and tree.op == "/" else [tree] if tree else []
    parts = [node for side in whole for node in walk(side)]
    in_pieces = reading.mixed or any(node.op == "/" or _is_rational_sum(node) for node in parts)
    if is_decimal(reading) or in_pieces:
        return "Write this as one fraction, such as `3/4`."
    return _WORK_OUT if any(map(_unfinished, parts)) else None


def _is_rational_sum(node: Node) -> bool:
    return node.op in ("+", "-") and not (texts(node, "call") or texts(node, "name"))


def _expanded(reading: NumberReading) -> str | None:
    products = (node for node in walk(_outline(reading)) if node.op in ("product", "^"))
    if any(part.op == "sum" for node in products for part in node.args):
        return "Multiply out the brackets."
    return _simplified(reading)


def _factored(reading: NumberReading) -> str | None:
    signs = sum(node.op == "neg" for node in walk(reading.tree)) if reading.tree else 0
    powers = [each.args[1] for each in walk(_outline(reading)) if each.op == "^"]
    if reading.mixed or signs - sum(power.op == "neg" for power in powers) > 1:
        return _PRIMES
    for factor in factors(_outline(reading)):
        factor = factor.args[0] if factor.op == "over" else factor
        base, *power = factor.args if factor.op == "^" else (factor,)
        if not all(map(_is_whole, [base, *map(_unsigned, power)])):
            return _PRIMES
        if int(base.text) > _MAX_FACTOR:
            return f"A factor may be at most {_MAX_FACTOR:,}."
        if len(primes := list(_primes(int(base.text)))) > 1:
            return f"{quoted(base.text)} can be factorised further."
        if not primes and reading.tree and _unsigned(reading.tree) != base:
            return _PRIMES
    return None


def _simplified(reading: NumberReading) -> str | None:
    if reading.tree is None or (reading.digits and not reading.imag):
        return None
    for node in walk(reading.tree):
        if found := _in_fraction(node) or _in_root(node) or _in_product(node):
            return found
    if any(map(_unfinished, walk(reading.tree))):
        return _WORK_OUT
    return left_to_do(_outline(reading))


def is_decimal(reading: NumberReading) -> bool:
    """Whether it is written with a point, a percent sign or as `1e-3`."""
    numerals = texts(reading.tree, "number") if reading.tree else [reading.read_as.lstrip("-")]
    return "%" in reading.read_as or not all(
        each.partition("\\ ")[0].isdigit() for each in numerals
    )


def _outline(reading: NumberReading) -> Node:
    numeral = reading.read_as.lstrip("-").partition("\\ ")[0]
    return outline(reading.tree or Node("number", (), numeral))


def _unsigned(node: Node) -> Node:
    return node.args[0] if node.op == "neg" else node


def _is_whole(node: Node) -> bool:
    return node.op == "number" and node.text.isdigit()


def _value(node: Node) -> complex:
    try:
        value: Any = complex_formula(node).evaluate(_SCOPE)
        return complex(value)
    except (BadInput, TypeError, OverflowError):
        return math.nan


def as_fraction(value: complex, largest: int = _MAX_DENOMINATOR) -> Fraction | None:
    """The fraction that a float stands for, if its denominator is no larger than this."""
    if not math.isfinite(abs(value)) or abs(value.imag) > 1e-15 * max(1, abs(value.real)):
        return None
    near = Fraction(value.real).limit_denominator(largest)
    return near if math.isclose(near, value.real, rel_tol=2e-15, abs_tol=1e-300) else None


def _unfinished(node: Node) -> bool:
    """Whether a calculation comes to a number that could be written outright, as `2^3` does."""
    if node.op in ("number", "name", "%", "list") or (
        node.op == "neg" and node.args[0].op != "neg"
    ):
        return False
    if node.op == "/" and all(_unsigned(each).op == "number" for each in node.args):
        return False
    if not (texts(node, "call") or texts(node, "name") or _has_root(node)):
        return True
    value = _value(node)
    known = node.op == "call" and node.text in ("sin", "cos", "tan", "sec", "csc", "cot")
    return abs(value) < 1e-15 or as_fraction(value * value if known else value, 1000) is not None


def _in_fraction(node: Node) -> str | None:
    if node.op != "/":
        return None
    top, bottom = node.args
    if bottom.op == "neg":
        return "Put the minus sign in front of the fraction, or cancel it."
    if "/" in (_unsigned(top).op, bottom.op):
        return "Write this without a fraction inside a fraction."
    if texts(bottom, "name") & {"i", "j"}:
        return "Write this without `i` below the line."
    if bottom.op == "number" and _unsigned(top).op == "number":
        if not (_is_whole(_unsigned(top)) and _is_whole(bottom)):
            return "Write the fraction with whole numbers above and below the line."
        if int(bottom.text) == 1 or math.gcd(int(_unsigned(top).text), int(bottom.text)) > 1:
            return "That fraction is not in its lowest terms: it can be cancelled."
    return None


def _has_root(node: Node) -> bool:
    return any(_root(each) for each in walk(node))


def _root(node: Node) -> tuple[Node, int] | None:
    """What a root is taken of, and its degree."""
    if node.op == "call" and node.text in ("sqrt", "cbrt") and node.args:
        return node.args[0], 2 if node.text == "sqrt" else 3
    if node.op == "call" and node.text == "root" and _is_whole(node.args[-1]):
        return node.args[0], int(node.args[-1].text)
    if node.op in ("^", "**") and node.args[0].op == "number":
        power = as_fraction(_value(node.args[1]), 100)
        return (node.args[0], power.denominator) if power and power.denominator > 1 else None
    return None


def _in_root(node: Node) -> str | None:
    inside, degree = _root(node) or (node, 0)
    if degree == 2 and inside.op == "neg":
        return "Write the root of a negative number with `i`."
    for each in (inside.args if inside.op == "/" else [_unsigned(inside)]) if degree else ():
        whole = re.fullmatch(r"([0-9]+)(?:\.0*)?", each.text) if each.op == "number" else None
        if whole and int(whole[1]) <= _MAX_FACTOR:
            primes = list(_primes(int(whole[1])))
            if any(primes.count(prime) >= degree for prime in primes):
                return f"The root of {each.text} can be simplified: take a factor out of it."
    return None


def _in_product(node: Node) -> str | None:
    """Roots, or brackets with roots or `i` in them, that are still to be multiplied together."""
    if node.op not in ("*", "·", "beside", "/", "^", "**"):
        return None
    whole = outline(node)
    if whole.op == "^":
        return _WORK_OUT if _is_surd(whole.args[0]) and _is_whole(whole.args[1]) else None
    share, rest = coefficient(whole)
    bare = [each.args[0] if each.op == "over" else each for each in rest]
    surds = [each for each in bare if _is_surd(each) and each.op != "name"]
    if len(surds) > 1 or (
        len(surds) < sum(map(_is_surd, bare)) and any(s.op == "sum" for s in surds)
    ):
        return "Simplify this: its factors can be multiplied together."
    for each in rest:
        root = _root(each.args[0]) if each.op == "over" else None
        if root and _is_whole(root[0]) and math.gcd(share.numerator, int(root[0].text)) > 1:
            return "Simplify this: the root below the line cancels with the number above it."
    return None


def _is_surd(node: Node) -> bool:
    if node.op == "call" and node.text != "sqrt":
        return False
    return (
        node == call("sqrt", *node.args)
        or node.text in ("i", "j")
        or (node.op in ("sum", "product", "neg") and any(map(_is_surd, node.args)))
    )


def _primes(whole: int) -> Iterator[int]:
    """The prime factors, with repeats."""
    divisor = 2
    while divisor * divisor <= whole:
        while whole % divisor == 0:
            yield divisor
            whole //= divisor
        divisor += 1 if divisor == 2 else 2
    if whole > 1:
        yield whole


def spellings(form: NumberForm, value: complex) -> Iterator[str]:
    """Ways to write a value exactly, of which one may be in this form."""
    if form == "scientific":
        digits, _, power = f"{value.real:.11e}".partition("e")
        yield f"{digits.rstrip('0').rstrip('.')} * 10^{int(power)}"
    elif form == "factored" and (share := as_fraction(value)) and share.numerator < _MAX_FACTOR:
        top, bottom = (_factorised(abs(n)) for n in share.as_integer_ratio())
        yield "-" * (share < 0) + top + (f" / ({bottom})" if share.denominator > 1 else "")
    elif form in EXACT:
        real, imag = _exactly(value.real, ""), _exactly(value.imag, "i")
        if real and imag:
            both = f"{real} + {imag}".replace("+ -", "- ")
            yield real if not value.imag else both if value.real else imag


def _factorised(whole: int) -> str:
    primes = list(_primes(whole))
    powers = (f"{p}^{primes.count(p)}".removesuffix("^1") for p in dict.fromkeys(primes))
    return " * ".join(powers) or "1"


def _exactly(value: float, times: str) -> str | None:
    """A fraction, or a fraction of pi or of a square root, `times` something."""
    share, factor = as_fraction(value), ""
    if share is None and (share := as_fraction(value / math.pi, 1000)):
        factor = "pi"
    if share is None and (square := as_fraction(value * value, 10_000)):
        inside = square.numerator * square.denominator
        primes = list(_primes(inside)) if inside <= _MAX_FACTOR else [inside]
        inside = math.prod(prime for prime in set(primes) if primes.count(prime) % 2)
        share, factor = as_fraction(value / math.sqrt(inside), 10_000), f"sqrt({inside})"
    if share is None:
        return None
    size, rest = abs(share.numerator), " ".join(filter(None, (factor, times)))
    top = rest if size == 1 and rest else f"{size} {rest}".rstrip()
    return "-" * (share < 0) + top + (f"/{share.denominator}" if share.denominator > 1 else "")


_CHECKS: dict[str, Callable[[NumberReading], str | None]] = {
    "plain": _plain,
    "scientific": _scientific,
    "lowest-terms": _lowest_terms,
    "simplified": _simplified,
    "single-fraction": _single_fraction,
    "expanded": _expanded,
    "factored": _factored,
}
