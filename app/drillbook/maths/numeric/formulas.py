"""Evaluate a tree on concrete values. It is compiled once into nested closures."""

import cmath
import difflib
import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

import numpy as np

from drillbook.errors import BadInput
from drillbook.maths.numeric import operators
from drillbook.maths.numeric.operators import Value, plain_value, truth
from drillbook.maths.numeric.solvers import SOLVERS, time_limit
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import MathsError, Node, quoted, texts
from drillbook.maths.syntax.vocabulary import CONSTANTS, Vocabulary

_AUTHOR = Vocabulary(author=True)


@dataclass(frozen=True, slots=True)
class Scope:
    """What a formula's names and calls refer to. The two do not clash."""

    values: Mapping[str, Value]
    functions: Mapping[str, Callable[..., Value]]


Code = Callable[[Scope], Any]


class CompiledFormula:
    """A compiled formula. With `exact`, its numerals are fractions.

    `names` includes constants such as `e`, since a value in the scope may shadow one. `bound` are
    the variables of its integrals and roots.
    """

    __slots__ = ("_code", "bound", "calls", "names")

    def __init__(self, tree: Node, *, exact: bool = False) -> None:
        self.names = texts(tree, "name")
        self.calls = texts(tree, "call")
        self.bound: frozenset[str] = frozenset()
        code = _Compiler(exact).compile(tree)
        if not self.calls.isdisjoint(SOLVERS):
            free = _free_names(tree)
            self.names, self.bound = free, self.names - free
        if not self.calls.isdisjoint((*SOLVERS, "roots")):
            code = time_limit()(code)
        # No warnings: `where` may discard what is not finite, and the result is checked anyway.
        self._code: Code = np.errstate(all="ignore")(code) if tree.args else code

    def evaluate(self, scope: Scope) -> Value:
        try:
            value: Value = self._code(scope)
        except ZeroDivisionError:
            raise MathsError("This divides by zero.") from None
        except OverflowError:
            raise MathsError(operators.TOO_LARGE) from None
        except (TypeError, ValueError, IndexError) as error:
            raise MathsError(f"This cannot be worked out: {_reason(error)}") from None
        if not _is_finite(value):
            raise MathsError("This does not come to a finite number.")
        return value


@lru_cache(maxsize=8192)
def formula(text: str) -> CompiledFormula:
    """An author's expression."""
    return CompiledFormula(parse(text, _AUTHOR))


def _binds(node: Node) -> bool:
    """Whether it is written as `integral(formula, variable, start, end)`."""
    op, args, text = node
    positional = len(args) == 4 and all(arg.op != "keyword" for arg in args)
    return op == "call" and text in SOLVERS and positional and args[1].op == "name"


def _free_names(node: Node) -> frozenset[str]:
    if node.op == "name":
        return frozenset({node.text})
    inner = [_free_names(arg) for arg in node.args]
    if _binds(node):
        return (inner[0] - inner[1]) | ((inner[2] | inner[3]) - {"inf"})
    return frozenset().union(*inner)


def _is_finite(value: Any) -> bool:
    if type(value) is float:
        return math.isfinite(value)
    if type(value) is complex:
        return cmath.isfinite(value)
    if isinstance(value, np.ndarray) and value.dtype.kind in "fc":
        return bool(np.isfinite(value).all())
    return True


def _reason(error: Exception) -> str:
    return str(error).rpartition("() ")[2].rstrip(".") + "."


def _unknown(kind: str, name: str, known: Iterable[str]) -> MathsError:
    close = difflib.get_close_matches(name, list(known), 1)
    remedy = f" Did you mean `{close[0]}`?" if close else ""
    return MathsError(f"There is no {kind} called {quoted(name)}.{remedy}")


class _Compiler:
    def __init__(self, exact: bool) -> None:
        self.exact = exact

    def compile(self, node: Node) -> Code:
        op, args, text = node
        if op == "number":
            return _constant(self._number(text))
        if op == "call":
            return self._call(node)
        codes = [self.compile(arg) for arg in args]
        if op in operators.BINARY:
            binary, left, right = operators.BINARY[op], *codes
            return lambda scope: binary(left(scope), right(scope))
        if op in operators.UNARY:
            unary, operand = operators.UNARY[op], *codes
            return lambda scope: unary(operand(scope))
        if op == "list" and self.exact and len(codes) == 1:
            return codes[0]  # learners use square brackets for grouping
        return _SPECIAL[op](text, *codes)

    def _number(self, numeral: str) -> Any:
        if len(numeral) > 1_000:
            raise MathsError(operators.TOO_LARGE)
        if self.exact:
            return Fraction(numeral)
        return int(numeral) if numeral.isdigit() else float(numeral)

    def _call(self, node: Node) -> Code:
        _, args, name = node
        positional = [self.compile(arg) for arg in args if arg.op != "keyword"]
        named = [(arg.text, self.compile(arg.args[0])) for arg in args if arg.op == "keyword"]

        def run(scope: Scope) -> Any:
            function = scope.functions.get(name)
            if function is None:
                if _binds(node):
                    return _solve(name, args[1].text, positional, scope)
                if name in SOLVERS:
                    raise MathsError(f"Write `{name}(formula, variable, start, end)`.")
                if name in scope.values:
                    raise MathsError(f"`{name}` is not a function. For a product, write `{name}*`.")
                raise _unknown("function", name, scope.functions)
            values = [code(scope) for code in positional]
            options = {keyword: code(scope) for keyword, code in named}
            try:
                return plain_value(function(*values, **options))
            except (ZeroDivisionError, OverflowError):
                raise
            except (BadInput, ArithmeticError, TypeError, ValueError, LookupError) as error:
                raise MathsError(f"In `{name}`: {_reason(error)}") from None
            except AttributeError:
                raise MathsError(f"In `{name}`: an argument is of the wrong kind.") from None

        return run


def _solve(name: str, variable: str, codes: list[Code], scope: Scope) -> float:
    body, _, *ends = codes
    with_infinity = Scope({"inf": math.inf, **scope.values}, scope.functions)
    start, end = (float(code(with_infinity)) for code in ends)
    values = dict(scope.values)
    inside = Scope(values, scope.functions)

    def curve(x: float) -> Any:
        values[variable] = x
        return body(inside)

    return SOLVERS[name](curve, start, end)


def _constant(value: Any) -> Code:
    return lambda scope: value


def _name(name: str) -> Code:
    def run(scope: Scope) -> Any:
        try:
            return scope.values[name]
        except KeyError:
            if name in CONSTANTS:
                return CONSTANTS[name]
            if name in operators.IMAGINARY:
                return operators.IMAGINARY[name]
            raise _unknown("value", name, scope.values) from None

    return run


def _field(name: str, owner: Code) -> Code:
    def run(scope: Scope) -> Any:
        value = owner(scope)
        fields = getattr(value, "_fields", ())
        if name not in fields:
            listed = f" The fields are {', '.join(fields)}." if fields else ""
            raise MathsError(f"There is no field called {quoted(name)}.{listed}")
        return plain_value(getattr(value, name))

    return run


def _compare(signs: str, first: Code, *others: Code) -> Code:
    tests = [operators.COMPARISONS[sign] for sign in signs.split(",")]

    def run(scope: Scope) -> Any:
        left, result = first(scope), True
        for test, other in zip(tests, others, strict=True):
            right = other(scope)
            holds = test(left, right)
            result = holds if result is True else operators.BINARY["&"](result, holds)
            if result is False:
                break
            left = right
        return plain_value(result)

    return run


def _connective(sign: str, settled_by: bool) -> Callable[..., Code]:
    """`and` and `or` stop early on one truth value, and work entry by entry on arrays."""

    def compile_(_: str, first: Code, second: Code) -> Code:
        def run(scope: Scope) -> Any:
            left = first(scope)
            if isinstance(left, np.ndarray):
                return operators.BINARY[sign](left, second(scope))
            return left if bool(left) is settled_by else second(scope)

        return run

    return compile_


def _conditional(_: str, condition: Code, value: Code, otherwise: Code) -> Code:
    return lambda scope: value(scope) if truth(condition(scope)) else otherwise(scope)


def _gathering(combine: Callable[[list[Any]], Any]) -> Callable[..., Code]:
    return lambda _, *codes: lambda scope: combine([code(scope) for code in codes])


def _slice(bounds: list[Any]) -> slice:
    return slice(*(None if bound is None else operators.whole(bound) for bound in bounds))


_SPECIAL: dict[str, Callable[..., Code]] = {
    "name": _name,
    "string": _constant,
    "none": lambda _: _constant(None),
    "field": _field,
    "compare": _compare,
    "and": _connective("&", False),
    "or": _connective("|", True),
    "if": _conditional,
    "list": _gathering(operators.make_list),
    "index": _gathering(lambda values: operators.index(*values)),
    "slice": _gathering(_slice),
}
