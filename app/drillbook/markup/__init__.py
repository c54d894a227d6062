"""Markdown with maths and plots, rendered to HTML that is safe to show."""

from drillbook.markup.markdown import parse, problems, read_figure, render, render_inline
from drillbook.markup.mathml import render_latex
from drillbook.markup.plot import Axis, Plot, Series

__all__ = [
    "Axis",
    "Plot",
    "Series",
    "parse",
    "problems",
    "read_figure",
    "render",
    "render_inline",
    "render_latex",
]
