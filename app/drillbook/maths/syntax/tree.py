"""The syntax tree that every formula becomes, its limits, and the error for what goes wrong."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from drillbook.errors import BadInput

MAX_TYPED = 2_000  # characters in a learner's formula or number
MAX_TEXT = 50_000  # characters in an array or an author's formula
MAX_NESTING = 40  # brackets inside brackets
MAX_DEPTH = 150  # operations that wait on one another; keeps recursion off Python's limit


class MathsError(BadInput):
    """A formula cannot be read or evaluated. The message is Markdown, in the user's words."""


class Node(NamedTuple):
    """An operation and its operands. `text` holds a numeral, a name or a string."""

    op: str
    args: tuple["Node", ...] = ()
    text: str = ""


def number(numeral: object) -> Node:
    return Node("number", (), str(numeral))


def call(function: str, *args: Node) -> Node:
    return Node("call", args, function)


def operation(op: str, *args: Node) -> Node:
    return Node(op, args)


def walk(tree: Node) -> Iterator[Node]:
    """Every node, parents before their operands."""
    stack = [tree]
    while stack:
        node = stack.pop()
        yield node
        stack += node.args


def texts(tree: Node, op: str) -> frozenset[str]:
    """The names (`"name"`), functions (`"call"`) or numerals (`"number"`) in a tree."""
    return frozenset(node.text for node in walk(tree) if node.op == op)


def replaced(tree: Node, names: Mapping[str, Node]) -> Node:
    """The tree with formulas in place of these names."""
    if not tree.args:
        return names.get(tree.text, tree) if tree.op == "name" else tree
    return Node(tree.op, tuple(replaced(arg, names) for arg in tree.args), tree.text)


def check_size(tree: Node, max_nodes: int) -> None:
    """Refuse a tree that is too deep to recurse on, or has too many nodes."""
    level = [tree]
    for _ in range(MAX_DEPTH):
        max_nodes -= len(level)
        level = [arg for node in level for arg in node.args]
        if not level:
            return
        if len(level) > max_nodes:
            break
    raise MathsError("This formula has too many operations. Write it more briefly.")


def quoted(text: str) -> str:
    """A piece of the user's text as a Markdown code span, which keeps it text."""
    printable = "".join(c if c.isprintable() and c != "`" else "?" for c in text[:40])
    return f"`{printable}…`" if len(text) > 40 else f"`{printable or ' '}`"
