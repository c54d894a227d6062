"""Draws a plot as a figure: SVG, a legend, and the data as a table.

Places are percentages and there is no outer `viewBox`, so the plot stretches to any width while
its text and markers keep their size. Colours and dashes come from the classes `s0` to `s7`.
"""

from collections.abc import Callable, Iterator
from html import escape
from itertools import pairwise

from drillbook.markup.plot import Plot, PlotSeries
from drillbook.markup.scale import Scale, linear, logarithmic, numeral

_MARKERS = (
    None,  # A circle, which has an element of its own.
    "M-3.2-3.2h6.4v6.4h-6.4z",
    "M0-4.6l4.4 7.8h-8.8z",
    "M0-4.8l4.4 4.8L0 4.8-4.4 0z",
    "M0 4.6l4.4-7.8h-8.8z",
    "M-1.4-4.5h2.8v3.1h3.1v2.8h-3.1v3.1h-2.8v-3.1h-3.1v-2.8h3.1z",
    "M4.6 0l-7.8 4.4v-8.8z",
    "M-4.6 0l7.8 4.4v-8.8z",
)
_MARKED_LINE = 16
"""A line of up to this many points has a marker on each."""
_NARROW = 42
"""About this many characters fit under a plot on a phone."""

Inline = Callable[[str], str]


def figure(plot: Plot, inline: Inline) -> str:
    """The plot as HTML; `inline` renders its labels, which are Markdown."""
    names = list(dict.fromkeys(x for s in plot.series for x in s.x if isinstance(x, str)))
    across, up = _x_scale(plot, names), _y_scale(plot)
    label = plot.title or " against ".join(filter(None, (plot.y.label, plot.x.label))) or "Plot"
    wide = " wide-ticks" * any(len(numeral(tick)) > 4 for tick in up.ticks)
    return "".join(
        (
            f'<figure class="plot{wide}">',
            f"<figcaption>{inline(plot.title)}</figcaption>" if plot.title else "",
            _legend(plot, inline),
            f'<div class="y-label">{inline(plot.y.label)}{" (log scale)" * plot.y.log}</div>',
            f'<svg class="canvas" role="img" aria-label="{escape(label)}. The data follow.">',
            *_axes(across, up),
            *_marks(plot, names, across, up),
            "</svg>",
            _categories(names),
            f'<div class="x-label">{inline(plot.x.label)}{" (log scale)" * plot.x.log}</div>',
            f"<details><summary>Data</summary>{_tables(plot, inline)}</details></figure>\n",
        )
    )


def _xs(series: PlotSeries, names: list[str]) -> list[float]:
    index = {name: float(i) for i, name in enumerate(names)}
    return [index[x] if isinstance(x, str) else x for x in series.x]


def _x_scale(plot: Plot, names: list[str]) -> Scale:
    if names:
        return Scale(-0.5, len(names) - 0.5, ())
    values = sorted({x for series in plot.series for x in _xs(series, names)})
    bars = any(series.type == "bars" for series in plot.series)
    if plot.x.log:
        return logarithmic([values[0] / 2, values[-1] * 2] if bars else values)
    return linear(values, margin=0.6 / max(len(values) - 1, 1) if bars else 0.03)


def _y_scale(plot: Plot) -> Scale:
    values = [y for series in plot.series for y in series.y]
    bars = any(series.type == "bars" for series in plot.series)
    if plot.y.log:
        return logarithmic([*values, min(values) / 2] if bars else values)
    return linear([*values, 0] if bars else values, margin=0)


def _percent(share: float) -> str:
    return f"{round(100 * share, 2) + 0.0:g}"


def _axes(across: Scale, up: Scale) -> Iterator[str]:
    for tick in up.ticks:
        y = _percent(1 - up.place(tick))
        yield f'<line class="grid" x2="100%" y1="{y}%" y2="{y}%"/>'
        yield f'<text class="y-tick" dx="-8" dy="4" y="{y}%">{numeral(tick)}</text>'
    for tick in across.ticks:
        x = _percent(across.place(tick))
        yield f'<line class="grid" y2="100%" x1="{x}%" x2="{x}%"/>'
        yield f'<text class="x-tick" dy="18" x="{x}%" y="100%">{numeral(tick)}</text>'
    yield '<line class="axis" x2="100%" y1="100%" y2="100%"/>'


def _marks(plot: Plot, names: list[str], across: Scale, up: Scale) -> Iterator[str]:
    bars = [i for i, series in enumerate(plot.series) if series.type == "bars"]
    slots = sorted({across.place(x) for i in bars for x in _xs(plot.series[i], names)})
    # Mirroring the outermost bars in the frame keeps them inside it.
    spaced = [-slots[0], *slots, 2 - slots[-1]] if slots else []
    slot = 0.75 * min([0.4, *(b - a for a, b in pairwise(spaced))])
    floor = 1.0 if up.log else 1 - up.place(0)
    # Bars go first, so that they hide no line.
    for i, series in sorted(enumerate(plot.series), key=lambda pair: pair[0] not in bars):
        points = [
            (across.place(x), 1 - up.place(y))
            for x, y in zip(_xs(series, names), series.y, strict=True)
        ]
        yield f'<g class="s{i} {series.type}">'
        if series.type == "bars":
            width = slot / len(bars)
            shift = bars.index(i) * width - slot / 2
            for x, y in points:
                yield (
                    f'<rect x="{_percent(x + shift)}%" y="{_percent(min(y, floor))}%" '
                    f'width="{_percent(width * 0.94)}%" height="{_percent(abs(floor - y))}%"/>'
                )
        elif series.type == "line":
            path = " ".join(f"{_percent(x)},{_percent(y)}" for x, y in points)
            yield '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
            yield f'<polyline points="{path}"/></svg>'
        if series.type == "points" or (series.type == "line" and len(points) <= _MARKED_LINE):
            yield from (_marker(i, x, y) for x, y in points)
        yield "</g>"


def _marker(index: int, x: float, y: float) -> str:
    if shape := _MARKERS[index]:
        return f'<svg x="{_percent(x)}%" y="{_percent(y)}%"><path d="{shape}"/></svg>'
    return f'<circle cx="{_percent(x)}%" cy="{_percent(y)}%" r="3.5"/>'


def _legend(plot: Plot, inline: Inline) -> str:
    if len(plot.series) == 1 and plot.series[0].label in ("", plot.y.label):
        return ""
    entries = []
    for i, series in enumerate(plot.series):
        if series.type == "bars":
            key = '<rect x="14" y="1" width="14" height="10"/>'
        else:
            key = '<polyline points="0,6 30,6"/>' * (series.type == "line")
            if series.type == "points" or len(series.y) <= _MARKED_LINE:
                key += _marker(i, 0.5, 0.5)
        if series.label:
            svg = f'<svg class="s{i} {series.type}" width="30" height="12" aria-hidden="true">'
            entries.append(f"<li>{svg}{key}</svg>{inline(series.label)}</li>")
    return f'<ul class="legend">{"".join(entries)}</ul>' if entries else ""


def _categories(names: list[str]) -> str:
    if not names:
        return ""
    longest = max((len(word) for name in names for word in name.split()), default=0)
    needed = len(names) * (longest + 1)
    crowding = " very-crowded" if needed > 2 * _NARROW else " crowded" * (needed > _NARROW)
    labels = "".join(f"<div><span>{escape(name)}</span></div>" for name in names)
    return f'<div class="categories{crowding}" aria-hidden="true">{labels}</div>'


def _tables(plot: Plot, inline: Inline) -> str:
    """One table for each group of series that share their x values."""
    groups: dict[tuple[float | str, ...], list[PlotSeries]] = {}
    for series in plot.series:
        groups.setdefault(tuple(series.x), []).append(series)
    tables = []
    for xs, group in groups.items():
        heads = [plot.x.label or "x", *(s.label or plot.y.label or "y" for s in group)]
        head = "".join(f"<th>{inline(text)}</th>" for text in heads)
        rows = "".join(
            "<tr>" + "".join(f"<td>{_cell(value)}</td>" for value in row) + "</tr>"
            for row in zip(xs, *(series.y for series in group), strict=True)
        )
        tables.append(f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>")
    return f'<div class="scroll">{"".join(tables)}</div>'


def _cell(value: float | str) -> str:
    return escape(value) if isinstance(value, str) else numeral(value)
