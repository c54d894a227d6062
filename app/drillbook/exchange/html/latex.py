"""Maths as other systems delimit it, and MathML, turned into Markdown's dollars."""

import html
import re

from bs4 import Tag

from drillbook.exchange.report import CannotCarry

# No formula may hold its own opener, which keeps a text full of openers linear to scan.
_BRACKETS = r"\\\((?P<inline>(?:(?!\\\().)+?)\\\)|\\\[(?P<display>(?:(?!(?<!\\)\\\[).)+?)\\\]"
MATHJAX = re.compile(_BRACKETS, re.S)
LMS = re.compile(
    _BRACKETS + r"|\$\$(?P<display2>.+?)\$\$|\[tex\](?P<inline2>(?:(?!\[tex\]).)+?)\[/tex\]", re.S
)

_LAYOUTS = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
    "msup": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "munder": r"\underset{{{1}}}{{{0}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "munderover": r"\overset{{{2}}}{{\underset{{{1}}}{{{0}}}}}",
}
_ROWS = {
    "msqrt": (r"\sqrt{", " ", "}"),
    "mtable": (r"\begin{matrix}", r" \\ ", r"\end{matrix}"),
    "mtr": ("", " & ", ""),
    **dict.fromkeys(("math", "mrow", "mstyle", "mtd", "mspace", "mpadded"), ("", " ", "")),
}


def from_html(source: str) -> str:
    """A formula's LaTeX, without the tags and entities that an editor put into it."""
    source = re.sub(r"<br\s*/?>|</?(?:div|p)>", "\n", source)
    source = re.sub(r"</?(?:span|b|i|u|em|strong|font)(?:\s+\w+=[^<>]*)?>", "", source)
    return html.unescape(source)


def one_line(latex: str) -> str:
    """The same formula without comments, line ends or bare dollars."""
    if "\n" in latex:
        latex = re.sub(r"(?<!\\)%.*\n", " ", latex)
    if re.search(r"\\(?:text|[mh]box)\s*\{[^{}$]*\$", latex):
        latex = re.sub(r"(?<!\\)\$([^$]+)\$", r"\\(\1\\)", latex)
    latex = re.sub(r"(?<!\\)\$", r"\\$", " ".join(latex.split()))
    # A closing control space has just lost its space, and would escape the closing dollar.
    return latex + " {}" if re.search(r"(?<!\\)\\$", latex) else latex


def from_mathml(node: Tag) -> str:
    if node.name == "math" and (tex := node.find("annotation", encoding=re.compile("(?i)tex"))):
        return tex.get_text()
    if node.name in ("mi", "mn", "mo", "mtext"):
        text = re.sub(r"[{}%#&_$]", r"\\\g<0>", node.get_text().strip())
        word = node.name == "mtext" or (node.name == "mi" and len(text) > 1)
        return rf"\text{{{text}}}" if word else text
    children = [child for child in node.children if isinstance(child, Tag)]
    if node.name == "semantics" and children:
        return from_mathml(children[0])
    inner = [from_mathml(child) for child in children]
    if node.name == "mfenced":
        ends = (str(node.get("open", "(")), str(node.get("close", ")")))
        left, right = ("\\" + end if end in ("{", "}") else end or "." for end in ends)
        return rf"\left{left} {', '.join(inner)} \right{right}"
    if node.name in _ROWS:
        start, between, end = _ROWS[node.name]
        return start + between.join(inner) + end
    try:
        return _LAYOUTS[node.name].format(*inner)
    except (KeyError, IndexError):
        raise CannotCarry(f"its MathML has a <{node.name}> that cannot be converted") from None
