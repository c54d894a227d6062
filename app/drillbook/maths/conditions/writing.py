"""Write a condition as text that can be typed, or as LaTeX."""

from collections.abc import Callable, Mapping

from drillbook.maths.algebra.printing import to_text
from drillbook.maths.syntax.latex import RELATIONS, to_latex
from drillbook.maths.syntax.tree import Node


def condition_text(tree: Node) -> str:
    return _written(tree, to_text, {"==": "="}, str)


def condition_latex(tree: Node) -> str:
    return _written(tree, to_latex, RELATIONS, lambda words: rf"\text{{{words}}}")


def _written(
    tree: Node, side: Callable[[Node], str], signs: Mapping[str, str], words: Callable[[str], str]
) -> str:
    op, args, sign = tree
    if op == "compare":
        return f"{side(args[0])} {signs.get(sign, sign)} {side(args[1])}"
    if not args:
        return words("always" if op == "and" else "no solution")
    if _is_range(tree):
        rest = f"{signs.get(args[1].text, args[1].text)} {side(args[1].args[1])}"
        return f"{_written(args[0], side, signs, words)} {rest}"
    parts = [_written(arg, side, signs, words) for arg in args]
    if op == "not":
        return f"{words('not ')}({parts[0]})"
    bare = [arg.op == "compare" or _is_range(arg) for arg in args]
    return words(f" {op} ").join(p if b else f"({p})" for p, b in zip(parts, bare, strict=True))


def _is_range(tree: Node) -> bool:
    """Whether this is `a < x and x < b`, which is written as one chain."""
    if tree.op != "and" or [each.op for each in tree.args] != ["compare"] * 2:
        return False
    low, high = tree.args
    return low.args[1] == high.args[0] and low.text[0] == high.text[0] and low.text[0] in "<>"
