"""Turn a syntax tree into a term: check its shapes, and define each function by simpler ones."""

import math
from collections.abc import Callable, Mapping
from functools import cache, reduce

from drillbook.maths.algebra import indexing, shapes
from drillbook.maths.algebra.calculus import derivative
from drillbook.maths.algebra.domains import Domain, Space
from drillbook.maths.algebra.shapes import entrywise
from drillbook.maths.algebra.terms import (
    PRIMITIVES,
    Form,
    MathsTerm,
    numeral,
    substitute,
    term,
    whole_value,
)
from drillbook.maths.syntax.parser import parse
from drillbook.maths.syntax.tree import MathsError, Node, quoted
from drillbook.maths.syntax.vocabulary import SPELLINGS, Vocabulary

ROUGH_DIGITS = 13  # an author's numeral this long was rounded by a computer

_RECIPROCALS = {"sec": "cos", "csc": "sin", "cot": "tan", "sech": "cosh", "csch": "sinh"}
# By name and number of arguments, which are called x, y and z.
_DEFINITIONS = (
    {(name, 1): f"1/{other}(x)" for name, other in _RECIPROCALS.items()}
    | {(f"a{name}", 1): f"a{other}(1/x)" for name, other in _RECIPROCALS.items()}
    | {
        ("tan", 1): "sin(x)/cos(x)",
        ("cot", 1): "cos(x)/sin(x)",
        ("sinh", 1): "(exp(x) - exp(-x))/2",
        ("cosh", 1): "(exp(x) + exp(-x))/2",
        ("tanh", 1): "1 - 2/(exp(2x) + 1)",
        ("coth", 1): "1/tanh(x)",
        ("asin", 1): "2 atan(x/(1 + sqrt(1 - x**2)))",
        ("acos", 1): "pi/2 - asin(x)",
        ("asinh", 1): "log(x + sqrt(x**2 + 1))",
        ("acosh", 1): "log(x + sqrt(x - 1)*sqrt(x + 1))",
        ("atanh", 1): "log((1 + x)/(1 - x))/2",
        ("acoth", 1): "atanh(1/x)",
        ("sigmoid", 1): "1/(1 + exp(-x))",
        ("logit", 1): "log(x/(1 - x))",
        ("relu", 1): "max(x, 0)",
        ("expm1", 1): "exp(x) - 1",
        ("log1p", 1): "log(1 + x)",
        ("log2", 1): "log(x)/log(2)",
        ("log10", 1): "log(x)/log(10)",
        ("log", 2): "log(x)/log(y)",
        ("cbrt", 1): "root(x, 3)",
        ("square", 1): "x**2",
        ("power", 2): "x**y",
        ("ceil", 1): "-floor(-x)",
        ("maximum", 2): "max(x, y)",
        ("minimum", 2): "min(x, y)",
        ("clip", 3): "min(max(x, y), z)",
        ("where", 3): "x*y + (1 - x)*z",
        ("comb", 2): "x!/(y!*(x - y)!)",
        ("dot", 2): "x@y",
        ("solve", 2): "inv(x)@y",
        ("trace", 1): "sum(diag(x))",
        ("transpose", 1): "x.T",
        # Not functions that can be typed, but steps on the way to them.
        ("odd root", 2): "sign(x)*abs(x)**(1/y)",
        ("even root", 2): "x**(1/y)",
        ("length", 1): "sqrt(sum(x**2))",
        ("p-norm", 2): "sum(abs(x)**y)**(1/y)",
        ("and", 2): "x*y",
        ("or", 2): "max(x, y)",
        (">", 2): "max(0, sign(x - y))",
        ("<", 2): "max(0, sign(y - x))",
        (">=", 2): "1 - max(0, sign(y - x))",
        ("<=", 2): "1 - max(0, sign(x - y))",
        ("!=", 2): "abs(sign(x - y))",
        ("==", 2): "1 - abs(sign(x - y))",
    }
)
_ARRAY_FUNCTIONS: dict[tuple[str, int], Callable[..., MathsTerm]] = {
    ("inv", 1): shapes.inverse,
    ("outer", 2): shapes.outer,
}
_KEYWORDS = {"sum": "axis", "mean": "axis", "max": "axis", "min": "axis", "norm": "ord"}
_NO_VALUE = entrywise("log", entrywise("neg", numeral(1)))
_TRANSPOSE = Node("name", (), "T")


def lower(
    tree: Node, space: Space, *, author: bool = False, bound: Mapping[str, MathsTerm] | None = None
) -> MathsTerm:
    """`bound` has further names, each with the term that it stands for."""
    return _Lowering(space, bound or {}, author).term(tree)


def variable(name: str, domain: Domain) -> MathsTerm:
    form: Form = "" if domain.low < 0 else "unit" if domain.high <= 1 else "positive"
    return term("name", (), name, domain.shape, form)


@cache
def _definition(name: str, count: int) -> Node:
    return parse(_DEFINITIONS[name, count], Vocabulary("xyz", author=True))


class _Lowering:
    def __init__(
        self,
        space: Space,
        bound: Mapping[str, MathsTerm | None],
        author: bool,
        indices: frozenset[str] = frozenset(),
    ) -> None:
        self.space, self.bound, self.author, self.indices = space, bound, author, indices

    def term(self, node: Node) -> MathsTerm:
        op, args, text = node
        if op == "name":
            return self._name(text)
        if op == "number":
            return self._number(text)
        if op in ("+", "-", "*", "/"):
            return entrywise(op, self.term(args[0]), self.term(args[1]))
        if op in ("^", "**"):
            return self._power(op, *args)
        if op == "sum over" or (text in ("sum", "mean") and len(args) == 1 and self._loose(node)):
            return self._indexed_sum(node)
        if op == "call":
            return self._call(SPELLINGS.get(text, text), args)
        return self._operation(op, text, [self.term(arg) for arg in args])

    def _operation(self, op: str, text: str, terms: list[MathsTerm]) -> MathsTerm:
        match op:
            case "neg":
                return entrywise("neg", *terms)
            case "beside":
                return shapes.side_by_side(*terms)
            case "@" | "·":
                return shapes.matrix_product(*terms)
            case "T" if terms[0].shape or terms[0].form == "identity":
                return shapes.transpose(*terms)
            case "T" if self.space.arrays:
                return terms[0]
            case "T":
                raise MathsError("Only a vector or a matrix can be transposed.")
            case "%":
                return entrywise("/", terms[0], numeral(100))
            case "list" if terms:
                return shapes.stack(terms)
            case "index":
                return reduce(shapes.pick, terms)
            case "if" | "and" | "or" | "compare":
                return self._logic(op, text, terms)
        raise MathsError(f"{quoted(text or op)} cannot be used in this formula.")

    def _logic(self, op: str, text: str, terms: list[MathsTerm]) -> MathsTerm:
        """A condition is 1 or 0. Where no case holds, there is no value."""
        if op == "if":
            terms = [*terms, _NO_VALUE][:3]
            if any(each.shape or each.form == "identity" for each in terms):
                return self._defined("where", terms)
            return term("if", tuple(terms), "", (), "")
        signs = text.split(",") if op == "compare" else [op]
        if any((sign, 2) not in _DEFINITIONS for sign in signs):
            raise MathsError(f"{quoted(text)} cannot be used in this formula.")
        tests = (self._defined(sign, terms[place : place + 2]) for place, sign in enumerate(signs))
        return reduce(lambda one, other: entrywise("*", one, other), tests)

    def _loose(self, node: Node) -> list[str]:
        """The indices in a formula that no sum runs over yet."""
        return sorted(indexing.free_indices(node) - self.indices) if self.space.arrays else []

    def _indexed_sum(self, node: Node) -> MathsTerm:
        body, *bounds = node.args
        index = node.text if node.op == "sum over" else ""
        if index and index not in indexing.free_indices(body):
            return self.term(indexing.written_out(node))
        if not index and len(loose := self._loose(body)) != 1:
            raise MathsError("Say which index this sum runs over, as in `sum_i`.")
        index = index or loose[0]
        if index in self.indices or len(self.indices) == indexing.MAX_NESTED_SUMS:
            raise MathsError("At most two sums may be nested, each with its own index.")
        inside = _Lowering(self.space, self.bound, self.author, self.indices | {index}).term(body)
        total = indexing.summed(inside, index, [each.text for each in bounds])
        if node.text == "mean":
            return entrywise("/", total, shapes.size_of(total.text.split()[1]))
        return total

    def _number(self, text: str) -> MathsTerm:
        if len(text) < ROUGH_DIGITS:
            return numeral(text)
        if len(text) > 400:
            raise MathsError("A number may have at most 400 digits.")
        digits = text.lower().partition("e")[0].replace(".", "").strip("0")
        rough = self.author and len(digits) >= ROUGH_DIGITS and not text.isdigit()
        return term("rough" if rough else "number", (), text, (), "")

    def _name(self, name: str) -> MathsTerm:
        if name in self.bound:
            if (known := self.bound[name]) is None:
                raise MathsError(f"{quoted(name)} is defined in terms of itself.")
            return known
        space = self.space
        if name.endswith("]"):
            array, _, indices = name[:-1].partition("[")
            return indexing.entry(self._name(array), array, indices, self.indices)
        if name in space.domains:
            return variable(name, space.domains[name])
        if name in space.definitions:
            return _Lowering(space, {**self.bound, name: None}, True).term(space.meanings[name])
        if name in ("e", "pi"):
            return term("constant", (), name, (), "")
        if name in space.imaginary:
            return term("constant", (), "i", (), "")
        if name == "I" and space.arrays:
            return shapes.IDENTITY
        raise space.vocabulary.unknown(name)

    def _power(self, op: str, base_node: Node, exponent_node: Node) -> MathsTerm:
        base = self.term(base_node)
        flips = exponent_node == _TRANSPOSE or exponent_node == ("neg", (_TRANSPOSE,), "")
        if flips and (len(base.shape) == 2 or "T" not in self.space.names or base.shape):
            flipped = self._operation("T", "", [base])
            return shapes.inverse(flipped) if exponent_node.op == "neg" else flipped
        exponent = self.term(exponent_node)
        if base.op == "constant" and base.text == "e":
            return entrywise("exp", exponent)
        return shapes.power(base, exponent) if op == "^" else entrywise("^", base, exponent)

    def _call(self, name: str, args: tuple[Node, ...]) -> MathsTerm:
        if name in ("diff", "grad"):
            return self._derivative(name, args)
        if name == "subs":
            return self._substituted(args)
        if name in ("eye", "ones") and len(args) == 1:
            size = self._dimension(args[0])
            return shapes.eye(size) if name == "eye" else shapes.ones((size,))
        option = None
        if args and args[-1].op == "keyword" and args[-1].text == _KEYWORDS.get(name):
            args, option = args[:-1], self.term(args[-1].args[0])
        terms = [self.term(arg) for arg in args]
        if name in PRIMITIVES and len(terms) == 1:
            return entrywise(name, terms[0])
        if name in ("max", "min") and len(terms) > 1 and option is None:
            return _extreme(name, terms, lambda all_: reduce(_larger, all_))
        if name in _KEYWORDS and len(terms) + bool(option) in (1, 2) and terms:
            return self._reduction(name, terms[0], terms[1] if len(terms) > 1 else option)
        return self._other_call(name, terms)

    def _other_call(self, name: str, terms: list[MathsTerm]) -> MathsTerm:
        signature = (name, len(terms))
        if signature == ("comb", 2) and 0 < (count := whole_value(terms[1]) or 0) <= 10:
            # Unlike the factorials, this is also right where there are too few to choose from.
            factors = (entrywise("-", terms[0], numeral(taken)) for taken in range(count))
            product = reduce(lambda one, other: entrywise("*", one, other), factors)
            return entrywise("/", product, numeral(math.factorial(count)))
        if self.space.imaginary and signature in (("root", 2), ("cbrt", 1)):
            return self._defined("even root", [*terms, numeral(3)])
        if signature in _DEFINITIONS:
            return self._defined(name, terms)
        if signature in _ARRAY_FUNCTIONS:
            return _ARRAY_FUNCTIONS[signature](*terms)
        if signature == ("root", 2):
            odd = (whole_value(terms[1]) or 0) % 2
            return self._defined("odd root" if odd else "even root", terms)
        if signature == ("len", 1) and terms[0].shape:
            return shapes.size_of(terms[0].shape[0])
        if signature == ("diag", 1) and terms[0].shape:
            return _diagonal(terms[0])
        if name in self.space.vocabulary.functions:
            raise MathsError(f"`{name}` cannot take these arguments.")
        raise MathsError(f"{quoted(name)} cannot be applied to a variable.")

    def _defined(self, name: str, terms: list[MathsTerm]) -> MathsTerm:
        bound = dict(zip("xyz", terms, strict=False))
        return _Lowering(_NO_VARIABLES, bound, False).term(_definition(name, len(terms)))

    def _reduction(self, name: str, of: MathsTerm, option: MathsTerm | None) -> MathsTerm:
        if name == "norm":
            return self._norm(of, option)
        axis = whole_value(option) if option else None
        if option and (axis is None or not of.shape):
            raise MathsError(f"`{name}` takes one array, and perhaps an axis.")
        if name in ("max", "min"):
            return _extreme(name, [of], lambda all_: shapes.reduction("largest", all_[0], axis))
        total = shapes.reduction("sum", of, axis)
        if name == "mean":
            for size in of.shape if axis is None else [of.shape[axis]]:
                total = entrywise("/", total, shapes.size_of(size))
        return total

    def _norm(self, of: MathsTerm, order: MathsTerm | None) -> MathsTerm:
        if not of.shape:
            return entrywise("abs", of)
        if order and len(of.shape) == 2:
            raise MathsError("A matrix has only its Frobenius norm here: write `norm(A)`.")
        if order is None or whole_value(order) == 2:
            return self._defined("length", [of])
        if whole_value(order) == 1:
            return shapes.reduction("sum", entrywise("abs", of))
        return self._defined("p-norm", [of, order])

    def _dimension(self, node: Node) -> str:
        size = self.term(node)
        if (size.op == "name" and size.text in self.space.dimensions) or (
            2 <= (whole_value(size) or 0) <= 10
        ):
            return size.text.lstrip("0")
        raise MathsError("A size must be a dimension's name, or a whole number from 2 to 10.")

    def _substituted(self, args: tuple[Node, ...]) -> MathsTerm:
        result, *rest = [self.term(arg) for arg in args] or [_NO_VALUE]
        if not rest or len(rest) % 2 or any(each.op != "name" for each in rest[::2]):
            raise MathsError("Write `subs(f, x, a)`, where `x` is one of the variables.")
        # By way of spare names, so that `subs(f, x, y, y, x)` swaps the two.
        pairs = list(zip(rest[::2], rest[1::2], strict=True))
        for name, value in pairs:
            if name.shape != value.shape:
                raise MathsError(f"{quoted(name.text)} is {shapes.describe(name.shape)}.")
            result = substitute(
                result, name.text, term("name", (), f"{name.text}'", name.shape, "")
            )
        for name, value in pairs:
            result = substitute(result, f"{name.text}'", value)
        return result

    def _derivative(self, name: str, args: tuple[Node, ...]) -> MathsTerm:
        terms = [self.term(arg) for arg in args]
        if len(terms) < 2 or any(each.op != "name" for each in terms[1:]):
            raise MathsError(f"Write `{name}(f, x)`, where `x` is one of the variables.")
        return reduce(derivative, terms[1:], terms[0])


_NO_VARIABLES = Space((("x", "vector(n)"),), ())


def _larger(left: MathsTerm, right: MathsTerm) -> MathsTerm:
    return entrywise("max", left, right)


def _extreme(
    name: str, terms: list[MathsTerm], largest: Callable[[list[MathsTerm]], MathsTerm]
) -> MathsTerm:
    if name == "max":
        return largest(terms)
    return entrywise("neg", largest([entrywise("neg", each) for each in terms]))


def _diagonal(of: MathsTerm) -> MathsTerm:
    if len(of.shape) == 1:
        return entrywise("*", shapes.eye(of.shape[0]), of)
    return shapes.reduction("sum", entrywise("*", shapes.eye(of.shape[0]), shapes.square(of)), 0)
