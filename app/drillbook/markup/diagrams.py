"""Graphs of nodes and edges, and trees. Like plots, they travel in Markdown as blocks of JSON."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from drillbook.markup.plot import Frozen

MAX_NODES = 20
MAX_EDGES = 60
MAX_LABEL = 24
MAX_TREE_NODES = 63
MAX_TREE_DEPTH = 8

_Label = Annotated[str, Field(max_length=MAX_LABEL)]
_Place = Annotated[float, Field(allow_inf_nan=False, ge=-1e9, le=1e9)]


class _Diagram(Frozen):
    title: str = ""
    fence: ClassVar[str]

    def markdown(self) -> str:
        """The fenced block that `render` draws."""
        return f"```{self.fence}\n{self.model_dump_json(exclude_defaults=True)}\n```"


class GraphDiagram(_Diagram):
    """An edge is two places in `nodes`, and a label. Names and labels are plain text."""

    nodes: list[_Label] = Field(min_length=1, max_length=MAX_NODES)
    edges: list[tuple[int, int, _Label]] = Field(default=[], max_length=MAX_EDGES)
    directed: bool = False
    positions: list[tuple[_Place, _Place]] = []

    fence: ClassVar[str] = "plot-graph"

    @model_validator(mode="after")
    def _is_a_graph(self) -> Self:
        if len(set(self.nodes)) < len(self.nodes):
            raise ValueError("two nodes have the same name")
        if any(not 0 <= end < len(self.nodes) for edge in self.edges for end in edge[:2]):
            raise ValueError("an edge ends at no node")
        if self.positions and {len(self.positions), len(set(self.positions))} != {len(self.nodes)}:
            raise ValueError("`positions` needs a different [x, y] for each node")
        return self

    def texts(self) -> list[str]:
        """Those that are Markdown."""
        return [self.title]

    def in_words(self) -> str:
        """All that the drawing shows, as Markdown."""
        names = [_literal(name) for name in self.nodes]
        joint = "From {} to {}" if self.directed else "Between {} and {}"
        edges = (
            f"- {joint.format(names[a], names[b])}{': ' * bool(label)}{_literal(label)}"
            for a, b, label in self.edges
        )
        return f"Nodes: {', '.join(names)}. Edges:{' none.' * (not self.edges)}\n\n" + "\n".join(
            edges
        )


class TreeBranch(Frozen):
    """A node of a tree, and the label of the edge that leads to it. Both are Markdown."""

    text: str
    label: str = ""
    branches: list["TreeBranch"] = []

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "TreeBranch"]]:
        yield depth, self
        for branch in self.branches:
            yield from branch.walk(depth + 1)


class Tree(_Diagram):
    root: TreeBranch

    fence: ClassVar[str] = "plot-tree"

    @model_validator(mode="after")
    def _is_legible(self) -> Self:
        depths = [depth for depth, _ in self.root.walk()]
        if len(depths) > MAX_TREE_NODES or max(depths) > MAX_TREE_DEPTH:
            raise ValueError(
                f"a tree may have {MAX_TREE_NODES} nodes, on {MAX_TREE_DEPTH + 1} levels"
            )
        return self

    def texts(self) -> list[str]:
        """Those that are Markdown."""
        return [self.title, *(text for _, n in self.root.walk() for text in (n.label, n.text))]

    def in_words(self) -> str:
        """All that the drawing shows, as a nested list in Markdown."""
        lines = []
        for depth, node in self.root.walk():
            text = " ".join(": ".join(filter(None, (node.label.strip(), node.text))).split())
            # A text such as `> 5` or `1. Ask` must not start a block of its own.
            text = re.sub(r"^(\d*)([>#]|[-+*.)](?= |$))", r"\1\\\2", text)
            lines.append(f"{'  ' * depth}- {text}")
        return "\n".join(lines)


DIAGRAMS: dict[str, type[GraphDiagram | Tree]] = {
    GraphDiagram.fence: GraphDiagram,
    Tree.fence: Tree,
}


def _literal(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>&$~|]", r"\\\g<0>", " ".join(text.split()))
