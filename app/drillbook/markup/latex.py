"""Common LaTeX that math-core lacks, rewritten in the commands that it has."""

import re
from collections.abc import Callable

_TOKEN = re.compile(r"\\[a-zA-Z]+\*?|\\.|[{}]", re.S)
_ENVIRONMENT = re.compile(r"\\(begin|end)\s*\{([a-zA-Z]+)\*?\}(?:(?<=at\}|t\*\})\s*\{\d+\})?")
_ENVIRONMENTS = {
    **dict.fromkeys(("split", "alignat", "alignedat", "flalign", "eqnarray"), "aligned"),
    "displaymath": "gathered",
    "smallmatrix": "matrix",
}
# `eqnarray` gives the relation a column of its own, which `aligned` has not.
_RELATION_COLUMN = re.compile(r"(?<!\\)&\s*([=<>]|\\[a-z]+|)\s*&")
_NUMBERED = re.compile(r"\\begin\s*\{(?:equation|align|gather|multline)\*?\}")
_SIZES = "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge"
_RENAMED = {
    **dict.fromkeys((*_SIZES.split(), "hfill", "strut", "smash"), " "),
    **dict.fromkeys(("dotsc", "dotso"), r"\ldots"),
    **dict.fromkeys(("dotsb", "dotsm", "dotsi"), r"\cdots"),
    "cr": r"\\",
    "euro": r"\text{€}",
    "hspace*": r"\hspace",
    "pmb": r"\boldsymbol",
}


def _text(inside: str) -> str:
    """Text, with the formulas inside it moved out."""
    pieces = re.split(r"(?<!\\)\$|\\[()]", inside)
    return "".join(piece if n % 2 else rf"\text{{{piece}}}" for n, piece in enumerate(pieces))


_WITH_ARGUMENT: dict[str, Callable[[str], str]] = {
    **dict.fromkeys(("text", "mbox", "hbox", "textnormal"), _text),
    **dict.fromkeys(("label", "require", "vspace", "vspace*"), lambda _: " "),
    "substack": lambda rows: rf"{{\begin{{subarray}}{{c}}{rows}\end{{subarray}}}}",
    "displaylines": lambda rows: rf"\begin{{gathered}}{rows}\end{{gathered}}",
    "matrix": lambda rows: rf"\begin{{matrix}}{rows}\end{{matrix}}",
    "tag": lambda label: r"\qquad" + _text(f"({label})"),
    "tag*": lambda label: r"\qquad" + _text(label),
}


def rewritten(latex: str) -> str:
    """The same formula, but for sizes of type and vertical space, which are dropped."""
    if "{eqnarray" in latex:
        latex = _RELATION_COLUMN.sub(r"&\1 ", latex)
    latex = _ENVIRONMENT.sub(_environment, latex)
    # In these environments math-core places a tag itself, instead of the line's number.
    own_tags = bool(_NUMBERED.search(latex))
    done, end = [""], 0
    groups: list[str] = []
    """For each open brace, the command whose argument it starts, or nothing."""
    for token in _TOKEN.finditer(latex):
        if token.start() < end:
            continue
        done[-1] += latex[end : token.start()]
        text, name, end = token[0], token[0][1:], token.end()
        takes_argument = name in _WITH_ARGUMENT and not (own_tags and name.startswith("tag"))
        if takes_argument and latex[end:].lstrip().startswith("{"):
            end = latex.index("{", end) + 1
            groups.append(name)
            done.append("")
        elif text == "{":
            groups.append("")
            done[-1] += text
        elif text == "}" and groups and (command := groups.pop()):
            argument = done.pop()
            done[-1] += _WITH_ARGUMENT[command](argument)
        else:
            done[-1] += _RENAMED.get(name, text)
    return latex if groups else done[0] + latex[end:]


def _environment(found: re.Match[str]) -> str:
    known = _ENVIRONMENTS.get(found[2])
    return rf"\{found[1]}{{{known}}}" if known else found[0]
