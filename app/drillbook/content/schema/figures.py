"""An item's figures as their author writes them: plots, graphs and trees."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from drillbook.content.schema.fields import Expression, FileModel, Where


class Axis(FileModel):
    label: str = ""
    log: bool = False


def _labelled(given: object) -> object:
    return {"label": given} if isinstance(given, str) else given


class Series(FileModel):
    type: Literal["line", "points", "bars"] = "line"
    label: str = ""
    x: Expression
    y: Expression


_Axis = Annotated[Axis, BeforeValidator(_labelled, json_schema_input_type=Axis | str)]


class Graph(FileModel):
    nodes: Expression
    """A list of names."""
    edges: Expression = ""
    """A list of `[from, to]` or `[from, to, label]`."""
    matrix: Expression = ""
    """In place of `edges`: an adjacency matrix, with 0 for no edge."""
    directed: bool = False
    positions: Expression = ""
    """An `[x, y]` for each node."""

    @model_validator(mode="after")
    def _has_edges(self) -> Self:
        if bool(self.edges) == bool(self.matrix):
            raise ValueError("A graph needs `edges` or `matrix`, and not both.")
        return self


class Branch(FileModel):
    text: str
    label: str = ""
    """On the edge that leads here."""
    branches: list["Branch"] = []

    def texts(self) -> Iterator[str]:
        yield from (self.text, self.label)
        for branch in self.branches:
            yield from branch.texts()


class FittedTree(FileModel):
    model: Expression
    """What `grow_tree` or `prune_tree` gave."""
    features: Expression = ""
    """A name for each column."""


class Figure(FileModel):
    """A plot, graph or tree, shown wherever `<<its_name>>` stands on a line of its own."""

    title: str = ""
    x: _Axis = Axis()
    y: _Axis = Axis()
    series: list[Series] = Field(default=[], max_length=8)
    graph: Graph | None = None
    tree: Branch | None = None
    fitted_tree: FittedTree | None = None

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if sum(map(bool, (self.series, self.graph, self.tree, self.fitted_tree))) != 1:
            raise ValueError("A figure needs one of `series`, `graph`, `tree` and `fitted_tree`.")
        if not self.series and (self.x != Axis() or self.y != Axis()):
            raise ValueError("Only a figure with `series` has the axes `x` and `y`.")
        return self

    def expressions(self) -> Iterator[tuple[Where, str]]:
        for position, series in enumerate(self.series):
            yield ("series", position, "x"), series.x
            yield ("series", position, "y"), series.y
        for kind, section in (("graph", self.graph), ("fitted_tree", self.fitted_tree)):
            for key, source in section or ():
                if source and isinstance(source, str):
                    yield (kind, key), source

    def texts(self) -> Iterator[str]:
        """Those that may hold placeholders."""
        yield from (self.title, self.x.label, self.y.label)
        yield from (series.label for series in self.series)
        yield from self.tree.texts() if self.tree else ()
