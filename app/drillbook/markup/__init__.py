"""Markdown with maths and plots, rendered to HTML that is safe to show."""

from drillbook.markup.markdown import parse, problems, read_figure, render, render_inline
from drillbook.markup.mathml import render_latex
from drillbook.markup.plot import Plot, PlotAxis, PlotSeries

__all__ = [
    "Plot",
    "PlotAxis",
    "PlotSeries",
    "parse",
    "problems",
    "read_figure",
    "render",
    "render_inline",
    "render_latex",
]
