"""Draws a graph as SVG, at a size that fits a phone. Points are complex numbers, with y down."""

import cmath
import math
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from html import escape
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from drillbook.markup.diagrams import GraphDiagram

_WIDTH = 270  # between the outermost centres, where the nodes leave room
_SHRINKS_FROM = 440  # a wider drawing scrolls on a phone, since its text would be too small
_RADIUS = 16
_LETTER = 8.4  # the width of an average character
_ALONG = np.linspace(0, 1, 81)

Points = NDArray[np.complex128]


class _Box(NamedTuple):
    centre: complex
    half_width: float

    def distance(self, points: Points) -> NDArray[np.float64]:
        """From the outline, which has round ends; negative inside."""
        offset = points - self.centre
        beyond = np.maximum(np.abs(offset.real) - (self.half_width - _RADIUS), 0)
        return np.asarray(np.hypot(beyond, offset.imag) - _RADIUS)


def graph_figure(graph: GraphDiagram, caption: str, in_words: str) -> str:
    """The drawing with its text alternative. `caption` and `in_words` are HTML."""
    boxes = _boxes(graph)
    curves = list(_curves(graph, boxes))
    labels = list(_labels(graph, curves, boxes))
    extents = [box.centre + s * complex(box.half_width, _RADIUS) for box in boxes for s in (-1, 1)]
    extents += [at + s * complex(_half(text), 9) for at, text in labels for s in (-1, 1)]
    points = np.concatenate([extents, *curves])
    left, top = points.real.min() - 4, points.imag.min() - 4
    width, height = np.ptp(points.real) + 8, np.ptp(points.imag) + 8
    kind = "A directed graph" if graph.directed else "A graph"
    return "".join(
        (
            f'<figure class="diagram graph{" fits" * bool(width <= _SHRINKS_FROM)}">',
            f"<figcaption>{caption}</figcaption>" if caption else "",
            f'<div class="scroll"><svg role="img" aria-label="{kind}. Its nodes and edges follow." '
            f'viewBox="{left:.0f} {top:.0f} {width:.0f} {height:.0f}" '
            f'width="{width:.0f}" height="{height:.0f}">',
            *(_edge(curve, graph.directed) for curve in curves),
            *map(_node, boxes, graph.nodes),
            *(_label(at, text) for at, text in labels),
            f"</svg></div><details><summary>Nodes and edges</summary>{in_words}</details>",
            "</figure>\n",
        )
    )


def _half(text: str) -> float:
    return len(text) * _LETTER / 2 + 3


def _boxes(graph: GraphDiagram) -> list[_Box]:
    halves = [max(_RADIUS, _half(name) + 5) for name in graph.nodes]
    if graph.positions:
        places = np.array([complex(x, -y) for x, y in graph.positions])
        places *= _WIDTH / (max(np.ptp(places.real), np.ptp(places.imag)) or 1)
    else:
        places = np.array(_layers(graph, max(halves)) or _circle(len(halves)))
    # Spread out until no two nodes touch, within reason.
    needs = (
        min(
            (halves[a] + halves[b] + 8) / max(abs((places[a] - places[b]).real), 1e-9),
            (2 * _RADIUS + 8) / max(abs((places[a] - places[b]).imag), 1e-9),
        )
        for a, b in combinations(range(len(halves)), 2)
    )
    places *= min(max([1, *needs]), 5)
    return [_Box(complex(place), half) for place, half in zip(places, halves, strict=True)]


def _circle(count: int) -> list[complex]:
    """Clockwise from the left."""
    radius = min(_WIDTH / 2, 45 + 18 * count)
    return [cmath.rect(radius, math.pi + math.tau * place / count) for place in range(count)]


def _layers(graph: GraphDiagram, half_width: float) -> list[complex]:
    """Rows with every arrow pointing down; none unless the graph is directed, without a cycle."""
    nodes = range(len(graph.nodes))
    parents = {node: [a for a, b, _ in graph.edges if b == node] for node in nodes}
    depths: dict[int, int] = {}
    try:
        for node in TopologicalSorter(parents).static_order():
            depths[node] = max((depths[parent] + 1 for parent in parents[node]), default=0)
    except CycleError:
        return []
    if not (graph.directed and graph.edges):
        return []
    widest = max(Counter(depths.values()).values())
    step = max(2 * half_width + 10, min(150, _WIDTH / max(widest - 1, 1)))
    places: dict[int, complex] = {}
    for depth in range(max(depths.values()) + 1):
        # Under the middle of its parents, a node's edges cross fewest others.
        row = sorted(
            (sum(places[p].real for p in parents[node]) / (len(parents[node]) or 1), node)
            for node in nodes
            if depths[node] == depth
        )
        for column, (_, node) in enumerate(row):
            places[node] = complex((column - (len(row) - 1) / 2) * step, depth * 95)
    return [places[node] for node in nodes]


def _curves(graph: GraphDiagram, boxes: list[_Box]) -> Iterator[Points]:
    """Each edge, from outline to outline: straight, unless a node or a twin is in its way."""
    middle = sum(box.centre for box in boxes) / len(boxes)
    twins = Counter(frozenset(edge[:2]) for edge in graph.edges)
    used: set[tuple[frozenset[int], int]] = set()
    for a, b, _ in graph.edges:
        pair, (start, end) = frozenset((a, b)), (boxes[a], boxes[b])
        if a == b:
            size = next(size for size in range(len(graph.edges)) if (pair, size) not in used)
            used.add((pair, size))
            out = cmath.rect(1, cmath.phase(start.centre - middle or -1j))
            reach = (start.half_width - _RADIUS) * abs(out.real) + 46 + 22 * size
            swing = reach * np.sin(np.pi * _ALONG) + 16j * np.sin(math.tau * _ALONG)
            curve = start.centre + out * swing
        else:
            chord = end.centre - start.centre
            side = cmath.rect(1, cmath.phase(chord * (1j if a < b else -1j)))
            others = [box for place, box in enumerate(boxes) if place not in pair]
            bends = [0] * (twins[pair] == 1) + [s * n for n in range(18, 150, 22) for s in (1, -1)]
            options = {
                bend: start.centre + chord * _ALONG + side * bend * 4 * _ALONG * (1 - _ALONG)
                for bend in [bend for bend in bends if (pair, bend) not in used] or bends
            }
            bend = max(options, key=lambda bend: min(_clearance(options[bend], others), 8))
            used.add((pair, bend))
            curve = options[bend]
        outside = (start.distance(curve) > 0) & (end.distance(curve) > 0)
        first, last = np.flatnonzero(outside)[[0, -1]] if outside.any() else (1, len(curve) - 2)
        yield curve[first - 1 : last + 2 - (graph.directed and last > first)]


def _clearance(points: Points, boxes: list[_Box]) -> float:
    return min((float(box.distance(points).min()) for box in boxes), default=math.inf)


def _labels(
    graph: GraphDiagram, curves: list[Points], boxes: list[_Box]
) -> Iterator[tuple[complex, str]]:
    """Each on its own edge, near the middle, but clear of crossings, nodes and other labels."""
    taken = list(boxes)
    for place, (curve, (*_, text)) in enumerate(zip(curves, graph.edges, strict=True)):
        if not text:
            continue
        shares = np.linspace(0.15, 0.85, 15)
        spots = curve[(shares * (len(curve) - 1)).round().astype(int)]
        room = np.min([box.distance(spots) for box in taken], axis=0)
        if others := curves[:place] + curves[place + 1 :]:
            room = np.minimum(room, np.abs(spots[:, None] - np.concatenate(others)).min(axis=1))
        at = complex(spots[np.argmax(np.minimum(room, _half(text) + 10) - 4 * abs(shares - 0.5))])
        taken.append(_Box(at, max(_half(text), _RADIUS)))
        yield at, text


def _points(points: Points) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


def _edge(curve: Points, directed: bool) -> str:
    line = f'<polyline points="{_points(np.append(curve[:-1:3], curve[-1]))}"/>'
    if not directed:
        return line
    heading = cmath.rect(1, cmath.phase(curve[-1] - curve[max(len(curve) - 4, 0)]))
    head = curve[-1] + heading * np.array([1, -10 + 4.5j, -10 - 4.5j])
    return f'{line}<path d="M{_points(head)}z"/>'


def _boxed(kind: str, at: complex, half: complex, text: str) -> str:
    corner = at - half
    return (
        f'<rect class="{kind}" x="{corner.real:.1f}" y="{corner.imag:.1f}" rx="{half.imag:g}" '
        f'width="{2 * half.real:.1f}" height="{2 * half.imag:g}"/>'
        f'<text x="{at.real:.1f}" y="{at.imag + 5:.1f}">{escape(text)}</text>'
    )


def _node(box: _Box, name: str) -> str:
    return _boxed("node", box.centre, complex(box.half_width, _RADIUS), name)


def _label(at: complex, text: str) -> str:
    return _boxed("edge", at, complex(_half(text), 9), text)
