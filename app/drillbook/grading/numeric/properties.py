"""`satisfies` for numbers and arrays, where `==` allows for the tolerance and for rounding."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from time import thread_time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drillbook.errors import BadInput, TooLarge
from drillbook.grading.base import Context
from drillbook.grading.numeric.complex_values import Number
from drillbook.grading.properties import RESPONSE, Property, first_unmet, is_true, tree_of
from drillbook.grading.tolerance import NEAR, RTOL
from drillbook.maths import ARRAY_FUNCTIONS, CompiledFormula, NumberReading, Scope
from drillbook.maths.numeric import operators
from drillbook.maths.numeric.complex_numbers import complex_scope, with_principal_powers
from drillbook.maths.numeric.numbers import read_entry
from drillbook.maths.syntax.tree import Node, call, texts

MAX_STORED = 10_000  # numbers in one parameter that a property uses
MAX_SECONDS = 0.5  # of processor time for one response; a sound item needs a thousandth

_NOISE = 1e-13  # float64's error after a few hundred operations, as a share
_STEP = 1e-7  # by which an entry is moved to find a slope, as a share
_COMPARE = "~"  # a function that no author can name

Stored = int | Number


class NumericProperty(Property):
    """With the values of the parameters that it names, since a key grades without its item."""

    values: dict[str, Stored | list[Stored] | list[list[Stored]]] = {}


def resolve_properties(
    properties: Iterable[Property], context: Context
) -> tuple[NumericProperty, ...]:
    return tuple(
        NumericProperty(**each.filled(context).model_dump(), values=_values(each.that, context))
        for each in properties
    )


def _values(that: str, context: Context) -> dict[str, Any]:
    tree, values = tree_of(that), {}
    if RESPONSE not in texts(tree, "name"):
        raise BadInput(f"`{that}` must say something of `{RESPONSE}`.")
    if slow := texts(tree, "call") - ARRAY_FUNCTIONS.keys():
        raise BadInput(f"`satisfies` cannot call `{min(slow)}`. Work that out under `params`.")
    for name in sorted(texts(tree, "name") & context.scope.values.keys() - {RESPONSE}):
        value = context.scope.values[name]
        if not isinstance(value, int | float | complex | np.ndarray) or np.ndim(value) > 2:
            raise BadInput(f"In `satisfies`, `{name}` must be a number, a vector or a matrix.")
        if np.size(value) > MAX_STORED or not np.isfinite(np.asarray(value, complex)).all():
            raise BadInput(f"In `satisfies`, `{name}` may hold {MAX_STORED:,} finite numbers.")
        values[name] = (value + 0).tolist() if isinstance(value, np.ndarray) else value + 0
    return values


def own_names(satisfies: Sequence[Property], imaginary: bool = False) -> list[str]:
    return [RESPONSE] * bool(satisfies) + [*operators.IMAGINARY] * imaginary


def as_typed(value: complex) -> NumberReading:
    """An author's number as if a learner had typed it, so that 1.414 may stand for a root."""
    if value.imag:
        return NumberReading(value.real, None, None, str(value), imag=value.imag)
    return read_entry(repr(value.real).removesuffix(".0"))


def rounding_of(readings: Sequence[NumberReading]) -> list[float]:
    """How far each entry may be from what it stands for: a decimal of three digits is rounded."""
    return [
        0.5 * 10.0**each.place
        if each.place is not None and each.place < 0 and (each.digits or 0) >= 3
        else RTOL * abs(each.number) * (bool(each.imag) and "." in each.read_as)
        for each in readings
    ]


class PropertyTrial:
    """One response, to be tried against properties. `rtol` and `atol` are None by default."""

    def __init__(
        self,
        response: Any,
        rounding: Sequence[float] = (),
        rtol: float | None = None,
        atol: float | None = None,
        principal: bool = False,
    ) -> None:
        self.response, self.rounding, self.principal = response, rounding, principal
        self.rtol, self.atol = rtol, atol
        self.end = thread_time() + MAX_SECONDS

    def unmet(self, properties: Iterable[NumericProperty]) -> NumericProperty | None:
        return first_unmet(properties, self.holds)

    def holds(self, wanted: NumericProperty) -> bool:
        values = {n: np.array(v) if isinstance(v, list) else v for n, v in wanted.values.items()}
        return is_true(tree_of(wanted.that), partial(self._test, values))

    def _test(self, values: dict[str, Any], node: Node) -> bool:
        """Arrays are equal if all their entries are, and differ if any does."""
        result = np.asarray(self._value(node, values, self.response))
        if result.dtype.kind != "b":
            raise BadInput("A property must be true or false.")
        return bool(result.any() if (node.op, node.text) == ("compare", "!=") else result.all())

    def _value(self, node: Node, values: dict[str, Any], response: Any) -> Any:
        if thread_time() > self.end:
            raise TooLarge("It takes too long.")
        compiled, comparisons = _compiled(node, self.principal)

        def compare(place: int) -> Any:
            return self._compare(comparisons[place], values, response)

        scope = Scope({**values, RESPONSE: response}, {**ARRAY_FUNCTIONS, _COMPARE: compare})
        return compiled.evaluate(complex_scope(scope) if self.principal else scope)

    def _compare(self, node: Node, values: dict[str, Any], response: Any) -> Any:
        sides = [self._value(side, values, response) for side in node.args]
        result: Any = True
        for place, sign in enumerate(node.text.split(",")):
            left, right = sides[place : place + 2]
            holds: Any
            if sign in ("in", "not in"):
                found: Any = _is_same(left, right).any()
                holds = found if sign == "in" else not found
            elif sign in ("==", "!="):
                equal = self._equal(node.args[place : place + 2], left, right, values, response)
                holds = equal if sign == "==" else ~equal
            else:
                strict, same = operators.COMPARISONS[sign](left, right), _is_same(left, right)
                holds = strict | same if "=" in sign else strict & ~same
            result = result & holds
        return result

    def _equal(
        self, sides: Sequence[Node], left: Any, right: Any, values: dict[str, Any], response: Any
    ) -> NDArray[np.bool_]:
        equal = _is_same(left, right)
        if equal.all() or type(response) is int:
            return equal
        left, right = operators.numbers(left), operators.numbers(right)
        gap, size = np.abs(left - right), np.maximum(np.abs(left), np.abs(right))
        if self.rtol is not None or self.atol is not None:
            equal = equal | (gap <= (self.atol or 0) + (self.rtol or 0) * size)
        elif any(self.rounding):  # nothing but exact numbers needs no allowance
            equal = equal | (gap <= RTOL * size)
        if equal.all():
            return equal
        # Rounding may explain a small gap, but not where a side is far from what is asked.
        fixed = [RESPONSE not in texts(side, "name") for side in sides]
        to_zero = (fixed[0] and not left.any()) or (fixed[1] and not right.any())
        possible = to_zero | (gap <= NEAR * size.max())
        if not (possible & ~equal).any():
            return equal
        reach = self._reach(Node("-", tuple(sides)), values, response)
        return np.asarray(equal | (possible & (gap <= reach)))

    def _reach(self, difference: Node, values: dict[str, Any], response: Any) -> Any:
        """How far the rounding of the response's entries can move a difference."""
        entries, reach = np.asarray(response) * 1.0, 0.0
        at_rest = self._value(difference, values, response)
        by_default = self.rtol is None and self.atol is None
        for place, entry in enumerate(entries.flat):
            if not (step := _STEP * abs(entry)):
                continue
            doubt = _NOISE * abs(entry)
            doubt += self.rounding[place] if by_default and self.rounding else 0.0
            moved = np.zeros(entries.shape)
            moved.flat[place] = step
            try:
                up, down = (
                    self._value(difference, values, operators.plain_value(entries + by))
                    for by in (moved, -moved)
                )
            except TooLarge:
                raise
            except BadInput:  # such as a function of whole numbers
                continue
            # The least of the three is the slope where there is one, and 0 at a step.
            changes = np.abs([up - at_rest, at_rest - down, (up - down) / 2])
            reach = reach + changes.min(axis=0) * doubt / step
        return reach


def _is_same(left: Any, right: Any) -> NDArray[np.bool_]:
    """Equal but for float64's own error. Whole numbers must be the same."""
    if type(left) is int and type(right) is int:
        return np.asarray(left == right)
    if type(left) is float and type(right) in (int, float):
        return np.asarray(math.isclose(left, right, rel_tol=_NOISE))
    operators.check_broadcast(left, right)
    left, right = operators.numbers(left), operators.numbers(right)
    return np.asarray(np.abs(left - right) <= _NOISE * np.maximum(np.abs(left), np.abs(right)))


@lru_cache(maxsize=1024)
def _compiled(tree: Node, principal: bool) -> tuple[CompiledFormula, list[Node]]:
    """The formula with a call in place of each comparison, and those comparisons."""
    comparisons: list[Node] = []

    def without_comparisons(node: Node) -> Node:
        if node.op != "compare":
            return node._replace(args=tuple(map(without_comparisons, node.args)))
        comparisons.append(node)
        return call(_COMPARE, Node("number", (), str(len(comparisons) - 1)))

    rest = without_comparisons(tree)
    return CompiledFormula(with_principal_powers(rest) if principal else rest), comparisons
