"""Collect and cancel an author's formula, so that it can stand as the model answer.

SymPy takes long to import, so this module is imported only for a formula that needs it.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import reduce
from typing import Any

import sympy

from drillbook.maths.algebra.evaluation import ARITHMETIC
from drillbook.maths.algebra.outlines import outline
from drillbook.maths.algebra.polynomials import TooLong, ratio
from drillbook.maths.syntax.tree import Node, number, operation, texts, walk

_MAX_NODES = 120  # factorising a larger formula could take seconds
_MAX_DEGREE = 24
_MAX_SYMBOLS = 6
_MAX_TERMS = 40
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    **{op: ARITHMETIC[op] for op in ("+", "-", "/", "neg")},
    **dict.fromkeys(["*", "·", "beside"], ARITHMETIC["*"]),
}


def tidied(tree: Node, arrays: frozenset[str]) -> Iterator[Node]:
    """The same function with like terms collected, and then also factorised, if that is cheap."""
    if sum(1 for _ in walk(tree)) > _MAX_NODES or _degree(tree) > _MAX_DEGREE:
        return
    symbols = _Symbols(arrays)
    collected = symbols.expression(tree)
    if collected.has(sympy.zoo, sympy.nan):
        return
    yield symbols.tree(collected)
    if len(symbols.trees) <= _MAX_SYMBOLS and _expands_briefly(tree):
        yield symbols.tree(sympy.factor(collected))


def in_form(tree: Node, form: str, variable: str | None) -> Iterator[Node]:
    """The same function in one of the forms of polynomials and their ratios, if that is cheap."""
    if sum(1 for _ in walk(tree)) > _MAX_NODES or _degree(tree) > _MAX_DEGREE:
        return
    symbols = _Symbols(frozenset())
    x = symbols.expression(Node("name", (), variable or ""))
    whole = symbols.expression(tree)
    if whole.has(sympy.zoo, sympy.nan) or len(symbols.trees) > _MAX_SYMBOLS:
        return
    if not _expands_briefly(tree):
        return
    if form == "expanded":
        yield symbols.tree(sympy.expand(whole))
    elif form == "completed-square":
        if whole.is_polynomial(x) and sympy.degree(whole, x) == 2:
            a, b, c = sympy.Poly(whole, x).all_coeffs()
            shift = sympy.Dummy()  # keeps SymPy from multiplying the bracket by anything
            square = (a * shift**2 + sympy.expand(c - b**2 / (4 * a))).subs(shift, x + b / (2 * a))
            yield symbols.tree(square)
    elif form == "partial-fractions":
        # SymPy solves a system in all the other symbols, which takes seconds beyond this.
        if sympy.degree(sympy.denom(sympy.together(whole)), x) * len(symbols.trees) <= 8:
            yield symbols.tree(sympy.apart(whole, x))
    else:
        yield symbols.tree(sympy.factor(whole))


def _expands_briefly(tree: Node) -> bool:
    try:
        top = ratio(outline(tree)).top
    except TooLong:
        return False
    return len(top) <= _MAX_TERMS and all(abs(v.numerator) + v.denominator < 1e30 for _, v in top)


def _power(tree: Node) -> int | None:
    exponent = tree.args[1] if tree.op in ("^", "**") else Node("")
    return int(exponent.text) if exponent.op == "number" and exponent.text.isdigit() else None


def _degree(tree: Node) -> int:
    degrees = [_degree(arg) for arg in tree.args] or [1]
    return (
        max(degrees) * (_power(tree) or 1)
        if tree.op not in ("*", "·", "beside", "/")
        else sum(degrees)
    )


class _Symbols:
    """SymPy sees only arithmetic on numbers. Each other part of a tree is one symbol to it."""

    def __init__(self, arrays: frozenset[str]) -> None:
        self.arrays = arrays
        self.trees: list[Node] = []

    def expression(self, tree: Node) -> Any:
        op, args, text = tree
        if op == "number":
            return sympy.Rational(*Fraction(text).as_integer_ratio())
        with_arrays = sum(not self.arrays.isdisjoint(texts(arg, "name")) for arg in args)
        if op in _ARITHMETIC and (with_arrays < 2 or op in ("+", "-")):
            return _ARITHMETIC[op](*map(self.expression, args))
        if (power := _power(tree)) is not None and not with_arrays:
            return self.expression(args[0]) ** power
        tree = Node(op, tuple(next(tidied(arg, self.arrays), arg) for arg in args), text)
        if tree not in self.trees:
            self.trees.append(tree)
        return sympy.Symbol(f"x{self.trees.index(tree)}")

    def tree(self, of: Any) -> Node:
        if of.is_Symbol:
            return self.trees[int(of.name[1:])]
        if of.is_Add:
            # `1 - x` rather than `-x + 1`; but a polynomial keeps its falling powers.
            terms = of.as_ordered_terms()
            if terms[0].as_coeff_Mul()[0] < 0 and (len(terms) == 2 or len(of.free_symbols) > 1):
                terms.sort(key=lambda term: bool(term.as_coeff_Mul()[0] < 0))
            return reduce(self._plus, terms[1:], self.tree(terms[0]))
        value, rest = of.as_coeff_mul()
        if value < 0:
            return operation("neg", self._fraction(-value, rest))
        return self._fraction(value, rest)

    def _plus(self, total: Node, term: Any) -> Node:
        tree = self.tree(term)
        return (
            operation("-", total, *tree.args) if tree.op == "neg" else operation("+", total, tree)
        )

    def _fraction(self, value: Any, factors: tuple[Any, ...]) -> Node:
        sides = [[number(each)] if each != 1 else [] for each in (value.p, value.q)]
        for base, power in (factor.as_base_exp() for factor in factors):
            tree = self.tree(base)
            sides[bool(power < 0)].append(
                tree if abs(power) == 1 else operation("^", tree, number(abs(power)))
            )
        top, bottom = (reduce(lambda a, b: operation("*", a, b), s or [number(1)]) for s in sides)
        return operation("/", top, bottom) if sides[1] else top
