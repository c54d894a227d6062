"""`single-fraction`: one fraction bar, with no fraction above or below it.

It need not be in lowest terms. A formula whose denominator has cancelled away passes too.
"""

from drillbook.grading.formulas.forms.written import arithmetic, as_quoted, unsigned, whole_exponent
from drillbook.maths.algebra.domains import Space
from drillbook.maths.syntax.tree import Node


def problem(tree: Node, space: Space) -> str | None:
    whole = unsigned(tree)
    for node in arithmetic(whole):
        if (whole_exponent(node) or 0) < 0:
            return (
                f"Write this as a single fraction, without the negative power in {as_quoted(node)}."
            )
        decimal = node.op == "number" and not node.text.isdigit() and whole.op != "/"
        if decimal or (node.op == "/" and node is not whole):
            if whole.op == "/":
                return (
                    f"Write this as a single fraction: {as_quoted(node)} is a fraction inside it."
                )
            return "Write this as a single fraction, with everything over one denominator."
    return None
