"""Make up a line of working that leads to the answer, for a reference that earns full marks."""

from collections.abc import Iterator

from drillbook.maths.algebra.printing import to_text
from drillbook.maths.syntax.tree import Node, number, operation, walk

_MAX_TRIES = 4


def steps_towards(answer: Node, unknown: str | None, variables: frozenset[str]) -> Iterator[str]:
    """True lines that may stand before the answer, the most natural first."""
    lead = f"{unknown} = " if unknown else ""
    if unknown and answer.op == "/":
        cleared = operation("*", answer.args[1], Node("name", (), unknown))
        yield f"{to_text(cleared)} = {to_text(answer.args[0])}"
    # Any formula can be reached by collecting like terms: x is 3x - 2x.
    leaves = [node for node in walk(answer) if node.op == "name" and node.text in variables]
    leaves += [
        node for node in walk(answer) if node.op in ("number", "name") and node not in leaves
    ]
    # If the answer is 2x itself, 3x - 2x holds it and reads as padding, so try 5x - 4x too.
    for multiples in ((3, 2), (5, 4)):
        for leaf in leaves[:_MAX_TRIES]:
            yield lead + to_text(_uncollected(answer, leaf, multiples))


def _uncollected(tree: Node, leaf: Node, multiples: tuple[int, int]) -> Node:
    if tree is leaf:
        return operation("-", *(operation("*", number(times), leaf) for times in multiples))
    return Node(tree.op, tuple(_uncollected(arg, leaf, multiples) for arg in tree.args), tree.text)
