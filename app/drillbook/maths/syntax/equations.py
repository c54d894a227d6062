"""Cut typed working into lines, and each line into the formulas between its equals signs."""

import re

from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.tree import MathsError

_MATRIX = re.compile(r"\\begin\s*\{[pb]?matrix\}(.*?)\\end\s*\{[pb]?matrix\}", re.S)
_LAYOUT = re.compile(
    r"\\(?:begin|end)\s*\{(?:align|aligned|gather|gathered|equation|eqnarray|split)\*?\}|&"
    r"|(?<=\\\\)\[[0-9.]+[a-z]{2}\]"
)
_REMARK = re.compile(r"#.*|[∎□✓]|\\q?quad\s*+\\text\s*+\{[^{}]*+\}")
_NUMBERED = re.compile(
    r"(?:step|line) ?([0-9]{1,2})[.:)]|([0-9]{1,2})(?:[):]|\. )|\(([0-9]{1,2})\) ", re.I
)
_CONNECTIVE = re.compile(r"^(?:so|then|thus|hence|therefore)[ ,:]+(?=[\w(\\])", re.I)
_ARROW = re.compile(r"<?==?>|<?->|[⇒⇔⟹⟺→∴]|\\(?:to|rightarrow)\b")
_SIGN = re.compile(r"[][(){}]|==?|[<>]")
_LABEL = re.compile(r"[\w\s(),|'^*{}/∂∇\\=:;[\]]+")


def lines(text: str) -> list[str]:
    """The lines that are not blank, in plain spelling and without their numbers or remarks.

    A LaTeX matrix becomes a list.
    """
    text = _REMARK.sub("", text)
    if "\\" in text or "&" in text:
        text = _LAYOUT.sub("", _MATRIX.sub(_listed, text, count=20))
    stripped = (line.strip().rstrip(".,;") for line in plain(text).splitlines())
    kept = _unnumbered([line for line in stripped if line.strip("= ")])
    return [_CONNECTIVE.sub("", line) for line in kept if line.strip("= ")]


def _unnumbered(numbered: list[str]) -> list[str]:
    """`2.` and `(2)` could be factors, so they go only if all the lines count up from 1."""
    bare = []
    for place, line in enumerate(numbered, 1):
        match = _NUMBERED.match(line)
        if not match or int(match[match.lastindex or 0]) != place:
            return numbered
        bare.append(line[match.end() :].strip())
    return bare if len(bare) > 1 else numbered


def _listed(match: re.Match[str]) -> str:
    rows = [" ".join(row.split()).split("&") for row in match[1].split("\\\\") if row.strip()]
    if all(len(row) == 1 for row in rows):
        return f"([{', '.join(row[0] for row in rows)}])"
    if len(rows) == 1:
        return f"([{', '.join(rows[0])}].T)"
    return f"([{', '.join('[' + ', '.join(row) + ']' for row in rows)}])"


def statements(line: str) -> list[str]:
    """The parts of a line between arrows such as `=>`."""
    return [part for part in _ARROW.split(line) if part.strip("= ")]


def sides(statement: str) -> list[str]:
    """The formulas between equals signs. One inside brackets belongs to its formula."""
    found, depth, start = [], 0, 0
    for match in _SIGN.finditer(statement) if "=" in statement else ():
        sign = match[0]
        depth += (sign in "([{") - (sign in ")]}")
        if depth == 0 and sign in "<>":
            raise MathsError("Inequalities cannot be checked. Work with the boundary, using `=`.")
        if depth == 0 and sign[0] == "=":
            found.append(statement[start : match.start()])
            start = match.end()
    return [side.strip() for side in (*found, statement[start:]) if side.strip()]


def may_be_label(side: str) -> bool:
    """Whether this could be a name for what follows, such as `f'(x)` or `dL/dw`."""
    return len(side) < 60 and not side[0].isdigit() and _LABEL.fullmatch(side) is not None
