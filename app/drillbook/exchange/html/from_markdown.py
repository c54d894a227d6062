"""An item's Markdown as the HTML that Moodle and Canvas show, with `\\( \\)` maths."""

import html
import re
from collections.abc import Callable, Sequence
from urllib.parse import quote, unquote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict

from drillbook import markup

_OPTIONS = MarkdownIt("zero").options


class _ExportRenderer(RendererHTML):
    def math_inline(self, tokens: Sequence[Token], i: int, *_: object) -> str:
        return rf"\({html.escape(tokens[i].content.strip(), quote=False)}\)"

    def math_inline_double(self, tokens: Sequence[Token], i: int, *_: object) -> str:
        return rf"\[{html.escape(tokens[i].content.strip(), quote=False)}\]"

    def math_block(self, tokens: Sequence[Token], i: int, *_: object) -> str:
        return f"<p>{self.math_inline_double(tokens, i)}</p>\n"

    def text(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        # Two dollars, or a backslash before a bracket, would start a formula there.
        text = super().text(tokens, idx, options, env)
        return re.sub(r"\$(?=\$)|\\(?=[([])", r"<span>\g<0></span>", text)

    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        figure = markup.read_figure(tokens[idx])
        if figure is None:
            return super().fence(tokens, idx, options, env)
        if isinstance(figure, markup.Plot):
            env["note"]("a plot is exported as a table of its data")
            text = _plot_tables(figure)
        else:
            env["note"]("a graph or a tree is exported as a list")
            text = (f"**{figure.title}**\n\n" if figure.title else "") + figure.in_words()
        return self.render(markup.parse(text), options, env)


def _plot_tables(plot: markup.Plot) -> str:
    blocks = [f"**{plot.title}**"] if plot.title else []
    for xs in dict.fromkeys(tuple(series.x) for series in plot.series):
        group = [series for series in plot.series if tuple(series.x) == xs]
        names = [": ".join(filter(None, (plot.y.label, series.label))) or "y" for series in group]
        rows = [
            [plot.x.label or "x", *names],
            ["---"] * (len(group) + 1),
            *zip(xs, *(series.y for series in group), strict=True),
        ]
        blocks.append("\n".join(f"| {' | '.join(map(_cell, row))} |" for row in rows))
    return "\n\n".join(blocks)


def _cell(value: object) -> str:
    return f"{value:.6g}" if isinstance(value, float) else str(value).replace("|", r"\|")


class Html:
    """Renders texts, and points their links to course files under `base`."""

    def __init__(
        self, base: str, read_file: Callable[[str], bytes | None], note: Callable[[str], None]
    ) -> None:
        self._base = base
        self._read_file = read_file
        self.note = note

    def __call__(self, markdown: str) -> tuple[str, dict[str, bytes]]:
        """The HTML, and the files that it needs by name."""
        files = {}

        def relink(found: re.Match[str]) -> str:
            name = unquote(html.unescape(found[1]))
            if (data := self._read_file(name)) is None:
                self.note(f"the file files/{name} is missing")
            else:
                files[name] = data
            return f'{self._base}/{quote(name)}"'

        text = (
            _ExportRenderer().render(markup.parse(markdown), _OPTIONS, {"note": self.note}).strip()
        )
        return re.sub(r'(?:(?<= src=")|(?<= href="))(?:\./)?files/([^"]*)"', relink, text), files

    def plain(self, markdown: str) -> str:
        """The text alone, for a dropdown list."""
        return " ".join(html.unescape(re.sub(r"<[^<>]*>", "", self(markdown)[0])).split())


def add(parent: Element, tag: str, text: object = None, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    if text is not None:
        element.text = re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f]", "", str(text))
    return element


def document(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"
