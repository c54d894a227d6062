"""Read a complex number: `3 - 4i`, `3 + j4`, `2e^(iπ/4)`, `5∠30°`, `5 cis(π/6)`."""

import math
import re
from typing import Any

from drillbook.maths.numeric.complex_numbers import complex_scope, with_principal_powers
from drillbook.maths.numeric.formulas import CompiledFormula, Scope
from drillbook.maths.numeric.functions import ARRAY_FUNCTIONS
from drillbook.maths.numeric.numbers import NumberReading, numeral_of, read_bare
from drillbook.maths.syntax.latex import to_latex
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.parser import check_length, parse_readings
from drillbook.maths.syntax.tree import MAX_TYPED, MathsError, Node, call, operation, texts, walk
from drillbook.maths.syntax.vocabulary import Vocabulary

_DEGREE = "deg"
VOCABULARY = Vocabulary(["i", "j"]).with_names({"I": "i", _DEGREE: _DEGREE})
_SCOPE = complex_scope(Scope({_DEGREE: math.pi / 180}, ARRAY_FUNCTIONS))

_NUMERAL = r"[0-9]*\.?[0-9]++"
_DEGREE_SIGN = r"\s*+(?:[°˚]|\^ ?\{ ?⊙ ?\}|\^ ?⊙|\\?deg(?:rees?)?\b)"
_IN_DEGREES = re.compile(rf"(?<![0-9.])({_NUMERAL}){_DEGREE_SIGN}")
_ANGLE = re.compile(r"(.*?)[\s*·]*+(?:∠|\\?angle|cis|<(?=.*deg))(.+?)(?: ?rad(?:ians?)?)?", re.S)
_UNIT_FIRST = re.compile(rf"(?<![A-Za-z])([ij]) ?({_NUMERAL})")  # the engineer's `j4`
_COMPLEX_ONLY = re.compile(r"(?:np\.)?complex(?:64|128)(?=\()")


def in_symbols(text: str) -> str:
    """Polar notation and degrees as an ordinary formula."""
    check_length(text, MAX_TYPED)
    text = _IN_DEGREES.sub(rf"(\1 {_DEGREE})", _COMPLEX_ONLY.sub("", plain(text)))
    text = re.sub(rf"(?<=\)){_DEGREE_SIGN}(?!\))", f" {_DEGREE}", text)
    return "=".join(map(_without_angle_sign, _UNIT_FIRST.sub(r"\1 (\2)", text).split("=")))


def _without_angle_sign(side: str) -> str:
    polar = _ANGLE.fullmatch(side.strip()) if re.search("∠|angle|cis|<", side) else None
    if polar is None:
        return side
    size = polar[1].strip()
    if re.search(r"[0-9a-z)] ?[-+]", re.sub(r"\(.*\)|(?<=[0-9])e[-+]", "0", size)):
        raise MathsError("Give one complex number: a size and an angle, as in `5∠30°`.")
    # A bare angle is in degrees to engineers. Only `cis`, a function, takes a decimal as radians.
    bare = re.fullmatch(rf"[-+( ]*+({_NUMERAL})[ )]*+", polar[2])
    if bare and float(bare[1]) and "rad" not in side and not ("cis" in side and "." in bare[1]):
        raise MathsError("Say what the angle is in: `30°` or `30 deg`, or `0.524 rad`.")
    return f"{size}{' *' if size.strip('-') else ''} e^(i ({polar[2]}))"


def read_complex(text: str) -> NumberReading:
    """One number with no words around it, after `in_symbols`."""
    if re.fullmatch(r"[-+0-9.,eE% ]*", text):
        return read_bare(text)
    tree, *others = parse_readings(text, VOCABULARY)
    reading = _worked_out(tree)
    return reading._replace(other=_worked_out(others[0])) if others else reading


def _value(tree: Node) -> complex:
    value: Any = CompiledFormula(_grouped(with_principal_powers(tree))).evaluate(_SCOPE)
    if not isinstance(value, int | float | complex):
        raise MathsError("Give one number, not a list.")
    if abs(value.real) > 1e300 or abs(value.imag) > 1e300:
        raise MathsError("A number in this is too large to work with.")
    return complex(value)


def _grouped(node: Node) -> Node:
    """Square brackets round one thing only group it."""
    if node.op in ("sum over", "if"):
        raise MathsError("Work this out, and give one complex number.")
    if node.op == "list" and len(node.args) == 1:
        return _grouped(node.args[0])
    return node._replace(args=tuple(map(_grouped, node.args)))


def _worked_out(tree: Node) -> NumberReading:
    value = _value(tree)
    # What is left of `cos(pi/2)` is no part of the number.
    real, imag = (0.0 if abs(x) < 1e-14 * abs(value) else x for x in (value.real, value.imag))
    written = [numeral_of(node) for node in _parts(tree)]
    numerals = [each for each in written if each]
    return NumberReading(
        real,
        None,
        min(digits for digits, _ in numerals) if all(written) else None,
        to_latex(tree).replace(r"\,\mathrm{deg}", r"^{\circ}"),
        tree=tree,
        imag=imag,
        angle=_rounded_angle(tree),
    )


def _parts(node: Node) -> list[Node]:
    """What stands for the real and the imaginary part, if the number is written as their sum."""
    terms = node.args if node.op in ("+", "-") else (node,)
    parts = [_coefficient(term) for term in terms]
    apart = len(terms) == 1 or sum(bool(texts(term, "name")) for term in terms) == 1
    return parts if apart else [node]


def _coefficient(term: Node) -> Node:
    if term.op == "neg":
        return _coefficient(term.args[0])
    if term.op == "name" and term.text in "ij":
        return Node("number", (), "1")
    if term.op in ("*", "·", "beside"):
        rest = [each for each in term.args if each.op != "name" or each.text not in "ij"]
        rest = [each for each in rest if each not in (operation("neg", _I), operation("neg", _J))]
        return rest[0] if len(rest) == 1 else term
    return term


_I, _J = Node("name", (), "i"), Node("name", (), "j")


def written_parts(reading: NumberReading) -> list[tuple[int, int]]:
    """The digits and the last place of each numeral that gives a part of a number."""
    if reading.tree is None:
        return [] if reading.digits is None else [(reading.digits, reading.place or 0)]
    found = [numeral_of(node) for node in _parts(reading.tree)]
    return [each for each in found if each] if all(found) else []


def _rounded_angle(tree: Node) -> float | None:
    """The angle of a number in polar form, in radians, if it has a numeral that may be rounded."""
    if not (_DEGREE in texts(tree, "name") or any("." in each for each in texts(tree, "number"))):
        return None
    for node in walk(tree):
        if node.op in ("^", "**") and node.args[0].text == "e":
            node = call("exp", node.args[1])
        if node.op == "call" and node.text in ("exp", "cos") and node.args:
            inside = _value(node.args[0])
            if angle := inside.imag if node.text == "exp" else inside.real:
                return angle
    return None
