"""Draws a tree as nested lists, which a screen reader follows and the stylesheet joins by lines."""

from drillbook.markup.diagrams import Tree, TreeBranch
from drillbook.markup.svg import Inline

# Characters that fit side by side. A wider tree is shown as an outline, which only grows down.
_ON_A_PHONE, _ON_A_PAGE = 40, 76


def tree_figure(tree: Tree, inline: Inline) -> str:
    width = _width(tree.root)
    fit = " narrow" if width <= _ON_A_PHONE else " medium" if width <= _ON_A_PAGE else ""
    caption = f"<figcaption>{inline(tree.title)}</figcaption>" if tree.title else ""
    lists = f'<div class="outline"><ul>{_entry(tree.root, inline)}</ul></div>'
    return f'<figure class="diagram tree{fit}">{caption}{lists}</figure>\n'


def _width(node: TreeBranch) -> int:
    """In characters, with each text wrapped at its spaces. A box's edges take about three."""
    longest = max(map(len, f"{node.text} {node.label}".split()), default=0)
    return max(longest + 3, sum(map(_width, node.branches)))


def _entry(node: TreeBranch, inline: Inline) -> str:
    label = f'<span class="edge">{inline(node.label)}</span> ' if node.label else ""
    below = "".join(_entry(branch, inline) for branch in node.branches)
    box = f'<span class="node{"" if below else " leaf"}">{inline(node.text)}</span>'
    return f"<li>{label}{box}{f'<ul>{below}</ul>' if below else ''}</li>"
