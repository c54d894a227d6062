"""LaTeX to MathML that needs no inline style and can wrap on a narrow screen."""

import re
from html import escape, unescape

from math_core import LatexError, LatexToMathML

from drillbook.markup.cache import HtmlCache
from drillbook.markup.latex import rewritten

MAX_LATEX = 10_000
MAX_COMMANDS = 1_000
"""Commands, groups and scripts in one formula. A few thousand, nested, crash the converter."""
BREAK = "<wbr>"

_RENDERED = HtmlCache(2_000_000)
_CONVERTER = LatexToMathML(fancy_error=False, allow_unreliable_rendering=True)
# A macro that doubles its argument fills the memory long before the converter's own limit.
_DEFINITION = re.compile(r"\\(?:[a-zA-Z]*[cC]ommand|[gex]?def|let)(?![a-zA-Z])")
# math-core prints the optional gap of `\\[4pt]` as if it were maths.
_ROW_GAP = re.compile(r"(?<=\\\\)\[-?[\d.]+\s*(?:pt|em|ex|mm|cm)\]")
# After `\ ` it takes a sign for a binary minus, as in `1,\ -2`; after `\;` it does not.
_SPACE_BEFORE_SIGN = re.compile(r"(?<=,)\\ (?=\s*[-+])")
_STYLE = re.compile(r' style="([^"]*)"')
_STYLE_CLASSES = {
    "text-align: right": "right",
    "text-align: left": "left",
    "padding-right: 0": "flush-right",
    "padding-left: 0": "flush-left",
    "padding-left:1em": "indent",
    "border-top": "rule-top",
    "border-bottom": "rule-bottom",
    "border-left": "rule-left",
    "border-right": "rule-right",
    "color:": "coloured",
}
_TAG = re.compile(r"<(/?)[^>]*?(/?)>")
_RELATION = re.compile(r"<mo>(?:[=≈≤≥≠⇒⟹⇔⟺→∝]|&lt;|&gt;)</mo>")
_OPERATOR = re.compile(r'<mo>[+−]</mo>|<mo(?: [^>]*)?>[,;]</mo>|<mspace width="[12]em"/>')
_SHORT = 14
"""A run of this many symbols is never broken."""


def render_latex(latex: str, display: bool = False) -> str:
    """MathML for a formula; where it is not valid, its source as text."""
    key = (latex, "display" if display else "")
    return _RENDERED.get(key, lambda: BREAK.join(_pieces(latex, display)))


def _pieces(latex: str, display: bool) -> list[str]:
    """The formula as `<math>` elements between which a line may break.

    Browsers never wrap inside one, and a long formula would run off a phone's screen.
    """
    try:
        mathml = _convert(latex, display)
    except LatexError as error:
        return [f'<code class="bad-maths" title="{escape(str(error))}">{escape(latex)}</code>']
    inner = _STYLE.sub(_style_as_classes, mathml[mathml.index(">") + 1 : -len("</math>")])
    opening = '<math displaystyle="true">' if display else "<math>"
    return [f"{opening}{run}</math>" for run in _runs(inner)]


def latex_problem(latex: str) -> str | None:
    """Why a formula cannot be shown, if it cannot."""
    try:
        _convert(latex, display=True)
    except LatexError as error:
        reason = re.sub(r"^\d+: ", "", str(error))
        source = " ".join(latex.split())
        return f"The maths ${source[:60]}{'…' * (len(source) > 60)}$ is not valid. {reason}"
    return None


def _convert(latex: str, display: bool) -> str:
    if len(latex) > MAX_LATEX:
        raise LatexError(f"A formula has at most {MAX_LATEX:,} characters.")
    if sum(map(latex.count, "\\{^_")) > MAX_COMMANDS:
        raise LatexError(f"A formula has at most {MAX_COMMANDS:,} commands and groups.")
    if _DEFINITION.search(latex):
        raise LatexError("A formula cannot define commands: write them out.")
    latex = _SPACE_BEFORE_SIGN.sub(r"\\;", _ROW_GAP.sub("", latex))
    try:
        return _CONVERTER.convert_with_local_state(latex, displaystyle=display)
    except LatexError:
        return _CONVERTER.convert_with_local_state(rewritten(latex), displaystyle=display)


def _style_as_classes(style: re.Match[str]) -> str:
    names = " ".join(name for rule, name in _STYLE_CLASSES.items() if rule in style[1])
    return f' class="{names}"' if names else ""


def _children(mathml: str) -> list[str]:
    children, depth, start = [], 0, 0
    for tag in _TAG.finditer(mathml):
        if not tag[2]:
            depth += -1 if tag[1] else 1
        if depth == 0:
            children.append(mathml[start : tag.end()])
            start = tag.end()
    return children


def _symbols(mathml: str) -> int:
    return len(unescape(_TAG.sub("", mathml)))


def _runs(mathml: str) -> list[str]:
    """Cut after outermost relations and, in a long run, operators, as TeX does."""
    if _symbols(mathml) <= _SHORT:
        return [mathml]
    runs, length = [""], 0
    for child in _children(mathml):
        runs[-1] += child
        length += _symbols(child)
        if (length > 4 and _RELATION.fullmatch(child)) or (
            length > _SHORT // 2 and _OPERATOR.fullmatch(child)
        ):
            runs.append("")
            length = 0
    return [run for run in runs if run]
