"""Works a figure out for one variant. Slow to import, and most courses have no figures."""

from collections.abc import Callable
from typing import Any

import numpy as np
from pydantic import ValidationError

from drillbook.content.schema import figures
from drillbook.content.variants.formatting import is_list, show
from drillbook.engine.trees import Trees
from drillbook.errors import BadInput
from drillbook.markup import Plot
from drillbook.markup.diagrams import (
    MAX_EDGES,
    MAX_NODES,
    MAX_TREE_NODES,
    GraphDiagram,
    Tree,
    TreeBranch,
)

Fill = Callable[[str], str]
Evaluate = Callable[[str], Any]


def figure_markdown(figure: figures.Figure, fill: Fill, value: Evaluate) -> str:
    title = fill(figure.title)
    try:
        if figure.graph:
            return _graph(title, figure.graph, value).markdown()
        if figure.tree:
            return Tree(title=title, root=_branch(figure.tree, fill)).markdown()
        if figure.fitted_tree:
            return Tree(title=title, root=_fitted(figure.fitted_tree, value)).markdown()
        return _plot(title, figure, fill, value).markdown()
    except ValidationError as error:
        first = error.errors()[0]
        place = f"`{first['loc'][0]}`: " if figure.graph and first["loc"] else ""
        raise BadInput(place + first["msg"].removeprefix("Value error, ")) from None
    except ValueError as error:
        raise BadInput(str(error)) from None


def _plot(title: str, figure: figures.Figure, fill: Fill, value: Evaluate) -> Plot:
    return Plot.model_validate(
        {
            "title": title,
            "x": {"label": fill(figure.x.label), "log": figure.x.log},
            "y": {"label": fill(figure.y.label), "log": figure.y.log},
            "series": [
                {
                    "type": series.type,
                    "label": fill(series.label),
                    "x": np.atleast_1d(value(series.x)).tolist(),
                    "y": np.atleast_1d(value(series.y)).tolist(),
                }
                for series in figure.series
            ],
        }
    )


def _entries(listed: Any, key: str, most: int) -> list[Any]:
    if not is_list(listed) or len(listed) > most:
        raise BadInput(f"`{key}` must be a list of at most {most} entries.")
    return list(listed.tolist() if isinstance(listed, np.ndarray) else listed)


def _graph(title: str, graph: figures.Graph, value: Evaluate) -> GraphDiagram:
    names = [show(name) for name in _entries(value(graph.nodes), "nodes", MAX_NODES)]
    if graph.matrix:
        edges = _adjacent(np.asarray(value(graph.matrix)), len(names), graph.directed)
    else:
        edges = [_edge(edge, names) for edge in _entries(value(graph.edges), "edges", MAX_EDGES)]
    places = _entries(value(graph.positions), "positions", MAX_NODES) if graph.positions else []
    return GraphDiagram(
        title=title, nodes=names, edges=edges, directed=graph.directed, positions=places
    )


def _edge(edge: Any, names: list[str]) -> tuple[int, int, str]:
    if not is_list(edge) or len(edge) not in (2, 3):
        raise BadInput("Each edge must be `[from, to]` or `[from, to, label]`.")
    start, end, *label = map(show, edge)
    for name in (start, end):
        if name not in names:
            raise BadInput(f"An edge names `{name}`, which is not under `nodes`.")
    return names.index(start), names.index(end), "".join(label)


def _adjacent(matrix: Any, count: int, directed: bool) -> list[tuple[int, int, str]]:
    if matrix.shape != (count, count) or matrix.dtype.kind not in "bif":
        raise BadInput("`matrix` needs a row and a column of numbers for each node.")
    if not (directed or np.allclose(matrix, matrix.T, atol=0)):
        raise BadInput("`matrix` is not symmetric. Make it so, or add `directed: true`.")
    weighted = not np.isin(matrix, (0, 1)).all()
    pairs = np.argwhere(matrix if directed else np.triu(matrix)).tolist()
    return [(a, b, show(matrix[a, b]) if weighted else "") for a, b in pairs]


def _branch(branch: figures.Branch, fill: Fill) -> TreeBranch:
    below = [_branch(each, fill) for each in branch.branches]
    return TreeBranch(text=fill(branch.text), label=fill(branch.label), branches=below)


def _fitted(fitted: figures.FittedTree, value: Evaluate) -> TreeBranch:
    tree = value(fitted.model)
    if not isinstance(tree, Trees) or tree.roots != 1:
        raise BadInput("`model` must be one tree, as `grow_tree` gives.")
    if len(tree.feature) > MAX_TREE_NODES:
        raise BadInput(f"A tree may have {MAX_TREE_NODES} nodes. Lower its `max_depth`.")
    names = value(fitted.features) if fitted.features else [f"x{n}" for n in range(tree.columns)]
    if not is_list(names) or len(names) != tree.columns:
        raise BadInput(f"`features` needs a name for each of the {tree.columns} columns.")

    def branch(node: int, label: str) -> TreeBranch:
        if tree.feature[node] < 0:
            return TreeBranch(text=show(tree.value[node]), label=label)
        test = f"{show(names[tree.feature[node]])} ≤\N{NO-BREAK SPACE}{show(tree.threshold[node])}"
        left = tree.left[node]
        return TreeBranch(
            text=test, label=label, branches=[branch(left, "yes"), branch(left + 1, "no")]
        )

    return branch(0, "")
