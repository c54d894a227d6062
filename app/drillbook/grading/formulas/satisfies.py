"""`satisfies` for formulas: each comparison must hold on the whole domain."""

from collections.abc import Iterator

from drillbook.errors import BadInput
from drillbook.grading.properties import RESPONSE, is_true
from drillbook.maths.algebra.binding import author_tree
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import compare
from drillbook.maths.algebra.jumps import jumps
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.shapes import entrywise
from drillbook.maths.algebra.terms import MathsTerm, numeral
from drillbook.maths.syntax.tree import Node, call, texts

_RESPONSE = Node("name", (), RESPONSE)


def property_tree(that: str, space: Space) -> Node:
    """With `response(0)` written as `subs(response, x, 0)`."""

    def written_out(node: Node) -> Node:
        args = tuple(map(written_out, node.args))
        if node.op != "call" or node.text != RESPONSE:
            return node._replace(args=args)
        if not 0 < len(args) <= len(space.domains):
            raise BadInput(f"`{RESPONSE}(…)` takes a value for each variable, in their order.")
        pairs = zip(space.domains, args, strict=False)
        return call("subs", _RESPONSE, *(n for x, at in pairs for n in (Node("name", (), x), at)))

    return written_out(author_tree(that, space, frozenset()))


def has_property(that: str, response: MathsTerm, space: Space, budget: Budget) -> bool:
    """Raises BadInput if it cannot be worked out."""

    def lowered(node: Node) -> MathsTerm:
        return lower(node, space, author=True, bound={RESPONSE: response})

    def test(node: Node) -> bool:
        if node.op != "compare" or node.text not in ("==", "!=", "<", "<=", ">", ">="):
            raise BadInput("A property of a formula compares two formulas.")
        left, right = map(lowered, node.args)
        # `|cos(t)|` solves y'' = -y between its corners, but has no second derivative at them.
        if any(jumps(space, lowered(of), name) for of, name in _differentiated(node)):
            return node.text == "!="
        if node.text not in ("==", "!="):
            return _everywhere(node.text, left, right, space, budget)
        about = [RESPONSE in texts(side, "name") for side in node.args]
        if about[0]:  # a side without the response says where both must have a value
            left, right = right, left
        if left.shape != right.shape and left.shape and right.shape:
            raise BadInput("Its two sides have different shapes.")
        where = left
        if right.free and not response.shape:  # `ln(x)` has no slope where it has no value
            right = entrywise("+", right, entrywise("*", numeral(0), response))
            where = entrywise("+", left, right) if all(about) else left
        same = compare(space, left, right, budget, where).kind in ("same", "hole")
        return same == (node.text == "==")

    return is_true(author_tree(that, space, frozenset()), test)


def _differentiated(node: Node) -> Iterator[tuple[Node, str]]:
    """Each formula of the response whose slope is asked everywhere, with the variable."""
    called = node.text if node.op == "call" else ""
    if called == "diff" and RESPONSE in texts(node, "name"):
        yield node.args[0], node.args[1].text
    if called != "subs":
        for arg in node.args:
            yield from _differentiated(arg)


def _everywhere(sign: str, left: MathsTerm, right: MathsTerm, space: Space, budget: Budget) -> bool:
    from drillbook.maths.conditions.counterexamples import ALWAYS, difference
    from drillbook.maths.conditions.logic import comparison

    if space.arrays or space.imaginary:
        raise BadInput(f"`{sign}` needs real numbers as variables.")
    return difference(space, ALWAYS, comparison(sign, left, right), budget) is None
