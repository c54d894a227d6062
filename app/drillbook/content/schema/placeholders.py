"""Text with `<<placeholders>>`, split once into its literal pieces and its expressions."""

import re
from typing import NamedTuple

from drillbook.content.schema.fields import ItemFault
from drillbook.content.variants.formatting import Setting
from drillbook.errors import BadInput
from drillbook.maths import CompiledFormula, formula
from drillbook.maths.syntax.delimiters import maths_spans

# A doubled backslash is LaTeX's line break, and escapes nothing.
_TOKEN = re.compile(r"\\\\|\\<<|<<(?!<)((?:(?!<<|\n\s*\n).)+?)>>", re.DOTALL)
_FORMAT = re.compile(r": ?(formula|fraction|[+]?#?0?\d?,?(?:\.\d{1,2})?[defg%]?)$")


class Placeholder(NamedTuple):
    source: str
    formula: CompiledFormula
    spec: str
    setting: Setting
    written: str


Pieces = tuple[str | Placeholder, ...]


def split(text: str) -> Pieces:
    """The pieces of a text. Raises a Fault if a placeholder cannot be read."""
    masked = _TOKEN.sub(lambda token: "x" * len(token[0]), text)
    in_maths = bytearray(len(text))
    for span in maths_spans(masked):
        in_maths[span.start() : span.end()] = b"\1" * len(span[0])
    pieces: list[str | Placeholder] = []
    done = 0
    for token in _TOKEN.finditer(text):
        if token[0] == "\\\\":
            continue
        start, end = token.span()
        pieces.append(text[done:start])
        done = end
        if token[1] is None:
            pieces.append("<<")
        elif in_maths[start]:
            pieces.append(_placeholder(token[1], "maths"))
        else:
            alone = _blank(text[max(start - 80, 0) : start][::-1]) and _blank(text[end : end + 80])
            pieces.append(_placeholder(token[1], "line" if alone else "inline"))
    pieces.append(text[done:])
    return tuple(piece for piece in pieces if piece)


def _blank(text: str) -> bool:
    """Whether the first line of the text is empty."""
    return not text.partition("\n")[0].strip()


def _placeholder(inside: str, setting: Setting) -> Placeholder:
    source, written = inside.strip().replace("\n", " "), f"<<{inside}>>"
    if spec := _FORMAT.search(source):
        source = source[: spec.start()].rstrip()
    try:
        return Placeholder(source, formula(source), spec[1] if spec else "", setting, written)
    except BadInput as error:
        message = f"`{written[:100]}` cannot be read: {error} For a literal `<<`, write `\\<<`."
        raise ItemFault((), message, written) from None
