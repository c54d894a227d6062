"""Markdown to HTML. Raw HTML stays text, and no image comes from another host."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pydantic import ValidationError

from drillbook.markup.cache import HtmlCache
from drillbook.markup.diagrams import DIAGRAMS, GraphDiagram, Tree
from drillbook.markup.graph_svg import graph_figure
from drillbook.markup.mathml import BREAK, latex_problem, render_latex
from drillbook.markup.plot import Plot
from drillbook.markup.sanitise import clean
from drillbook.markup.svg import figure
from drillbook.markup.tree_html import tree_figure

_PUNCTUATION = re.compile(r"[.,;:?!)]+")
_COMMAND = re.compile(r"\\[a-zA-Z]{2}")
_EMPTY_HEAD = re.compile(r"<thead>\n<tr>\n(?:<th[^>]*></th>\n)+</tr>\n</thead>\n")
_RENDERED = HtmlCache(8_000_000)


def render(markdown: str, files_url: str = "") -> str:
    """Safe HTML for a text. Links and images to `files/NAME` point to `files_url/NAME`."""
    return _RENDERED.get((markdown, files_url), lambda: _render(markdown, files_url))


def _render(markdown: str, files_url: str) -> str:
    return clean(_EMPTY_HEAD.sub("", _PARSER.render(markdown, {"files_url": files_url})))


@lru_cache(maxsize=2048)
def render_inline(markdown: str, files_url: str = "") -> str:
    """Safe HTML for a phrase, with no paragraph around it."""
    return clean(_PARSER.renderInline(markdown, {"files_url": files_url}))


def parse(markdown: str) -> list[Token]:
    """markdown-it's tokens, for those who render a text in another way."""
    return _PARSER.parse(markdown)


def problems(markdown: str) -> list[str]:
    """What would not show properly: maths or plots that are not valid."""
    if "$" not in markdown and "plot" not in markdown:
        return []
    return list(dict.fromkeys(_problems(parse(markdown))))


def _problems(tokens: Sequence[Token], source: str = "") -> Iterator[str]:
    for token in tokens:
        if token.type.startswith("math_") and (problem := latex_problem(token.content)):
            yield problem
        elif token.type == "text" and "\\$" not in source and _bare_latex(token.content):
            yield (
                f"The maths in “{token.content.strip()[:60]}” would show as plain text. "
                "Pair each $ with another, and put no space just inside them."
            )
        elif token.type == "fence":
            try:
                drawn = read_figure(token)
            except ValidationError as error:
                yield _plot_problem(error)
            else:
                for text in drawn.texts() if drawn else ():
                    yield from problems(text)
        yield from _problems(token.children or (), token.content)


def _bare_latex(text: str) -> bool:
    return "$" in text and _COMMAND.search(text) is not None


def read_figure(fence: Token) -> Plot | GraphDiagram | Tree | None:
    """The figure in a fenced block, if it is not ordinary code. May raise ValidationError."""
    info = fence.info.strip()
    kind = Plot if info == "plot" else DIAGRAMS.get(info)
    return kind.model_validate_json(fence.content) if kind else None


def _plot_problem(error: ValidationError) -> str:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"][:3]))
    reason = first["msg"].removeprefix("Value error, ")
    return f"The plot cannot be drawn: {place}{': ' * bool(place)}{reason}."


def _course_file(address: str, env: EnvType) -> str | None:
    """Where a course's own file is served, if the address names one."""
    name = address.removeprefix("./")
    if not name.startswith("files/") or ".." in re.split(r"[/\\]", unquote(name)):
        return None
    base = env.get("files_url", "").rstrip("/") or "files"
    return f"{base}/{name.removeprefix('files/')}"


class _PageRenderer(RendererHTML):
    """markdown-it calls the method that is named after each token's type."""

    def math_inline(self, tokens: Sequence[Token], i: int, _: OptionsDict, env: EnvType) -> str:
        runs = render_latex(tokens[i].content).split(BREAK)
        # A browser would start a line with the full stop that follows a formula.
        after = tokens[i + 1] if i + 1 < len(tokens) else tokens[i]
        if after.type == "text" and (mark := _PUNCTUATION.match(after.content)):
            after.content = after.content[mark.end() :]
            runs[-1] = f'<span class="nowrap">{runs[-1]}{mark[0]}</span>'
        return BREAK.join(runs)

    def math_block(self, tokens: Sequence[Token], i: int, _: OptionsDict, env: EnvType) -> str:
        return f'<span class="display scroll">{render_latex(tokens[i].content, True)}</span>'

    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        try:
            drawn = read_figure(tokens[idx])
        except ValidationError as error:
            return f'<p class="notice error">{escape(_plot_problem(error))}</p>\n'
        inline = _PARSER.renderInline
        if isinstance(drawn, GraphDiagram):
            return graph_figure(drawn, inline(drawn.title), _PARSER.render(drawn.in_words()))
        if isinstance(drawn, Tree):
            return tree_figure(drawn, inline)
        return figure(drawn, inline) if drawn else super().fence(tokens, idx, options, env)

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        image = tokens[idx]
        address = str(image.attrs["src"])
        if served := _course_file(address, env):
            image.attrs["src"] = served
            return super().image(tokens, idx, options, env)
        return f'<a href="{escape(address)}">{escape(image.content or "Image")}</a>'

    def link_open(self, tokens: Sequence[Token], i: int, options: OptionsDict, env: EnvType) -> str:
        if served := _course_file(str(tokens[i].attrs["href"]), env):
            tokens[i].attrs["href"] = served
        return self.renderToken(tokens, i, options, env)

    def table_open(self, *_: object) -> str:
        return '<div class="scroll"><table>\n'

    def table_close(self, *_: object) -> str:
        return "</table></div>\n"

    def td_open(self, tokens: Sequence[Token], i: int, _: OptionsDict, env: EnvType) -> str:
        alignment = str(tokens[i].attrs.get("style", "")).removeprefix("text-align:")
        return f'<{tokens[i].tag} class="{alignment}">' if alignment else f"<{tokens[i].tag}>"

    th_open = td_open


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}, renderer_cls=_PageRenderer)
    parser.enable(["table", "strikethrough"])
    # With no space just inside the dollars and no digit just outside, "$5 and $10" is text.
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_space=False,
        allow_digits=False,
        allow_blank_lines=False,
        double_inline=True,
    )
    # The plugin has registered its own rules over ours.
    parser.add_render_rule("math_inline", _PageRenderer.math_inline)
    parser.add_render_rule("math_inline_double", _PageRenderer.math_block)
    parser.add_render_rule("math_block", _PageRenderer.math_block)
    return parser


_PARSER = _parser()
