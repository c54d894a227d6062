"""Outlines: normalised syntax trees, which ignore order, brackets and spelling.

A `sum` and a `product` hold their operands flat and sorted. `neg` marks what is subtracted, and
`over` what is divided by. Factors that hold arrays keep their order, in one `ordered` factor.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache, partial, reduce

from drillbook.maths.syntax.tree import Node, call, number, operation, texts, walk
from drillbook.maths.syntax.vocabulary import SPELLINGS

ZERO, ONE = number(0), number(1)
INVERSES = {("exp", "log"), ("log", "exp"), ("inv", "inv")}

_PRODUCTS = ("*", "·", "beside", "@", "/")
_E, _TRANSPOSE = Node("name", (), "e"), Node("name", (), "T")


def outline(tree: Node, arrays: frozenset[str] = frozenset()) -> Node:
    op, args, text = tree
    if not args:
        return tree
    if op in _PRODUCTS:
        return _product(list(written_factors(tree, arrays)), arrays)
    args = tuple([outline(arg, arrays) for arg in args])
    if op == "list" and len(args) == 1:
        return args[0]
    if op in ("+", "-"):
        return sum_of([args[0], args[1] if op == "+" else negated(args[1])])
    if op == "neg":
        return negated(args[0])
    if op in ("^", "**"):
        if args[0] == _E:
            return call("exp", args[1])
        return operation("T", args[0]) if args[1] == _TRANSPOSE else Node("^", args)
    return Node(op, args, "diff" if text == "grad" else SPELLINGS.get(text, text))


def as_tree(node: Node) -> Node:
    """An outline as a formula that can be evaluated and printed."""
    if node.op == "sum":
        first, *rest = sorted(node.args, key=lambda term: term.op == "neg")
        tree = as_tree(first)
        for term in rest:
            sign, size = ("-", term.args[0]) if term.op == "neg" else ("+", term)
            tree = operation(sign, tree, as_tree(size))
        return tree
    if node.op == "product":
        ordered = sorted(node.args, key=lambda factor: factor.op != "number")
        above = [as_tree(each) for each in ordered if each.op != "over"]
        below = [as_tree(each.args[0]) for each in ordered if each.op == "over"]
        top, bottom = (reduce(partial(operation, "*"), side or [ONE]) for side in (above, below))
        return operation("/", top, bottom) if below else top
    return Node(node.op, tuple(map(as_tree, node.args)), node.text)


def length(tree: Node) -> int:
    """How many numbers, names and functions a tree or an outline has."""
    return sum(map(length, tree.args), tree.op == "call") if tree.args else 1


def negated(node: Node) -> Node:
    if node.op == "sum":
        return sum_of(map(negated, node.args))
    return node.args[0] if node.op == "neg" else operation("neg", node)


def terms(node: Node) -> tuple[Node, ...]:
    return node.args if node.op == "sum" else (node,)


def factors(node: Node) -> tuple[Node, ...]:
    """The factors of a term, without its sign."""
    node = node.args[0] if node.op == "neg" else node
    return node.args if node.op == "product" else (node,)


def sum_of(parts: Iterable[Node]) -> Node:
    flat = sorted([term for part in parts for term in terms(part)])
    return Node("sum", tuple(flat)) if len(flat) > 1 else flat[0] if flat else ZERO


def product_of(parts: Iterable[Node]) -> Node:
    flat: list[Node] = []
    negative = False
    for part in parts:
        flat += factors(part)
        negative ^= part.op == "neg"
    flat.sort()
    alone = len(flat) == 1 and flat[0].op != "over"
    node = flat[0] if alone else Node("product", tuple(flat)) if flat else ONE
    return negated(node) if negative else node


def numeral_value(text: str) -> int | Fraction:
    return int(text) if text.isdigit() else Fraction(text)


def coefficient(term: Node) -> tuple[Fraction, tuple[Node, ...]]:
    """A term's sign and numerals as one number, and its other factors."""
    above: int | Fraction = -1 if term.op == "neg" else 1
    below: int | Fraction = 1
    rest = []
    for factor in factors(term):
        inner = factor.args[0] if factor.op == "over" else factor
        if inner.op == "number" and (numeral := numeral_value(inner.text)):
            above, below = (above * numeral, below) if inner is factor else (above, below * numeral)
        else:
            rest.append(factor)
    return Fraction(above, below), tuple(rest)


def written_factors(tree: Node, arrays: frozenset[str] = frozenset()) -> Iterator[Node]:
    """The outlines of a product's factors, in the order in which they were written."""
    if tree.op not in _PRODUCTS:
        yield outline(tree, arrays)
        return
    left, right = tree.args
    found = written_factors(right, arrays)
    found = map(_inverted, found) if tree.op == "/" else found
    # The 1 of `1/n` and of `-1/n` is no factor.
    if tree.op == "/" and left == negated(ONE):
        yield negated(next(found))
    elif not (tree.op == "/" and left == ONE):
        yield from written_factors(left, arrays)
    yield from found


def _inverted(node: Node) -> Node:
    flipped = [
        each.args[0] if each.op == "over" else operation("over", each) for each in factors(node)
    ]
    inverse = product_of(flipped)
    return negated(inverse) if node.op == "neg" else inverse


def _product(parts: list[Node], arrays: frozenset[str]) -> Node:
    ordered = (
        [part for part in parts if not arrays.isdisjoint(texts(part, "name"))] if arrays else []
    )
    if len(ordered) < 2:
        return product_of(parts)
    return product_of(
        [*(part for part in parts if part not in ordered), Node("ordered", tuple(ordered))]
    )


@lru_cache(maxsize=1024)
def unpadded(node: Node) -> Node:
    """An outline without what undoes itself: `+ 0`, `* 1`, `+ k - k`, `* k / k`, `ln(exp(…))`."""
    op, args, text = node
    if op == "number":
        value = Fraction(text)
        return (
            _unpadded_product([number(value.numerator), _inverted(number(value.denominator))])
            if len(text) < 20 and "e" not in text.lower()
            else node
        )
    args = tuple(map(unpadded, args))
    if op == "sum":
        counts = Counter(term for arg in args for term in terms(arg) if factors(term) != (ZERO,))
        return sum_of((counts - Counter(map(negated, counts.elements()))).elements())
    if op == "neg":
        return negated(args[0])
    if op == "over":
        return _inverted(args[0])
    if op == "product":
        return _unpadded_product(args)
    if op == "^" and args[1] in (ZERO, ONE, negated(ONE)):
        return ONE if args[1] == ZERO else args[0] if args[1] == ONE else _inverted(args[0])
    if op == "call" and text == "logit" and len(args) == 1:
        return call("log", product_of([args[0], _inverted(sum_of([ONE, negated(args[0])]))]))
    if op == "call" and args and args[0].op == "call" and (text, args[0].text) in INVERSES:
        return args[0].args[0] if args[0].args else node
    return Node(op, args, text)


def _unpadded_product(parts: Iterable[Node]) -> Node:
    whole = product_of(parts)
    counts = Counter(each for each in factors(whole) if each not in (ONE, operation("over", ONE)))
    if ZERO in counts:
        return ZERO
    kept = product_of(
        (counts - Counter(factors(_inverted(each))[0] for each in counts.elements())).elements()
    )
    return negated(kept) if whole.op == "neg" else kept


def contains(whole: Node, part: Node) -> bool:
    """Whether one outline stands in another, perhaps among further terms or factors."""
    part = part.args[0] if part.op == "neg" else part
    if part.op not in ("sum", "product"):
        return part in walk(whole)
    wanted = [Counter(part.args), *([Counter(negated(part).args)] if part.op == "sum" else [])]
    held = (Counter(node.args) for node in walk(whole) if node.op == part.op)
    return any(each <= operands for operands in held for each in wanted)
