"""Read a vector, a matrix or a set, as people type them and as NumPy and MATLAB print them."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from drillbook.maths.numeric.chains import (
    disagreement,
    exactness,
    most_exact,
    read_complex_chain,
    read_number,
)
from drillbook.maths.numeric.numbers import NumberReading, read_entry
from drillbook.maths.syntax import words
from drillbook.maths.syntax.answers import MAX_LINKS, Link, read_answer
from drillbook.maths.syntax.notation import plain
from drillbook.maths.syntax.parser import check_length
from drillbook.maths.syntax.questions import Question, question, terms
from drillbook.maths.syntax.statements import statement
from drillbook.maths.syntax.tree import MAX_TEXT, MathsError

MAX_TYPED_ENTRIES = 2_500
MAX_WORKED_LENGTH = 4_000  # characters in the entries that are not plain numerals

_DECIMAL = r"-?[0-9]{1,20}+(?:\.[0-9]{1,20}+)?+(?:e[-+]?[0-9]{1,2}+)?+"
_DECIMALS = rf"({_DECIMAL}(?:, {_DECIMAL}){{1,400}}+)"
_PLAIN_LIST = re.compile(rf"\[{_DECIMALS}\]|\({_DECIMALS}\)|{_DECIMALS}")
_ENVIRONMENT = re.compile(
    r"\\begin\s*\{(?:[pbB]?matrix|smallmatrix|array\s*\}\s*\{[lcr| ]*)\}(.*?)\\end\s*\{\w+\}", re.S
)
_CONSTRUCTOR = re.compile(r"(?:(?:np|numpy|torch)\.)?(?:[aA]rray|[mM]atrix|tensor|c|set)\s*(?=\()")
_DTYPE = re.compile(
    r",\s*+(?:dtype|device|grad_fn|requires_grad)\s*+=\s*+[\w.<>':]++|,\s*+shape=\([0-9, ]*+\)"
    r"|(?:np\.)?(?:float|int|complex)(?:32|64|128)(?=\()"
)
_ROW_END = re.compile(r"\\\\(?:\[[0-9.]+[a-z]{2}\])?")
_ANGLED = re.compile(r"(?:<|dot\()(.*)[>)]", re.S)  # `plain` spells ⟨a, b⟩ as a dot product
_SIZE_LINE = re.compile(r"[0-9]{1,3}·[0-9]{1,3}(?: double| single)? *+\n")
_COLUMNS = re.compile(r"Columns? [0-9]++(?: (?:through|and|to) [0-9]++)?:?")
_CONJUNCTION = re.compile(r",? (?:and|or) ")
# A number before or after the brackets, as in `1/2*[1, 3]` and `[1, 3]/2`.
_SCALED = re.compile(r"([^][,;\n]{0,40}?) *+[*·]? *+(\[.*\]) *+([*·/][^][,;\n]{1,40})?", re.S)
_TRANSPOSE = re.compile(r"(?<=[])}])\s?(?:\.?'|\.T|\^\s?T|\^\s?\{\s?T\s?\})$")
_COMMON_FACTOR = re.compile(r"(1\.0e[-+][0-9]{2,3}) \*[ \t]*\n")
# A space separates entries unless an operator binds across it: `1 -2` is two, `1 - 2` is one.
_GAP = re.compile(r"(?<![-+*/^·\s])\s++(?![*/^·%]|[-+]\s)")
_FUNCTION_END = re.compile(r"(?:\\frac|[A-Za-z]{2}[0-9]*)$(?<!pi)")
_BRACKET = re.compile(r"[][(){}]")
_LINK_SIGN = re.compile("[=≈≃≅≡~<>]")
_BETWEEN_ENTRIES = re.compile(r",? (?:and|or) |[,;\n]|\. (?=[A-Z])")
_WORDED = re.compile(r"[=≈≃≅≡~<>:]|[^\W\d_]{2}|[A-DF-Z] ")
_OWN_NAME = re.compile(r":|^\s*+[^\W\d][\w' ]*? [-+]?[0-9.]|[0-9%] ++\(?[^\W\d_]{2}")
_LIST = re.compile(r"[\[(][^][(),]*+,[^][()]*[0-9][^][()]*+[])]|\[[-0-9. ]++\]")
_INDEX = re.compile(r"^\s*+[0-9]++: ")
_SUCCESSION = re.compile(
    r"(?<=[0-9%]),? ?(?:->|→|\\to\b|\\rightarrow\b|(?:and )?then\b|vs\b\.?|&) ?"
)
_BEFORE_LABEL = re.compile(r"(?<=[0-9%]) ++(?=[^\W\d]\w*+ ?[=:])")  # the gap in `TP=2 FP=1`
_SPACED_LABELS = re.compile(r"(?:[^\W\d]\w*+ ?[=:] ?[-+]?[0-9./]++%?(?: ++|$)){2,}+")
_PADDED = re.compile(r"(\.[0-9]*+) ++(?=[-+][0-9]++\.[0-9]*+j)")  # NumPy prints `1. +2.5j`
_SPACED_ANGLE = re.compile(r" ?(∠) ?")
_NUMBERED = re.compile(r"\s*+([^\W\d_]++|(?=[0-9]++:))[_(\[ ]?([0-9]{1,3})[)\]]?\s*+[=:]")
_AXIS = re.compile(r"\s*+([xyz])\s*+=")
_PLUS_OR_MINUS = re.compile(r"\+ ?/ ?-|\+-(?=[^,;\n]{1,100}+\Z)")  # but `1+-2i, 3` lists two
_AUGMENTED = re.compile(r"^([^|\n]*[0-9]) ++\| ++([^|\n]*+)$", re.M)
_VECTOR = re.compile(r"<([^<>]*,[^<>]*)>|dot\(([^()]*,[^()]*)\)|\[([^][,]*;[^][,]*)\]")
_COLUMN_MARK = re.compile(r"(?<=[])])\s?(?:'|\.T|\^\s?T|\^\s?\{\s?T\s?\})")
_END = r"([-+]?[0-9.]++%?)"
_LEVEL = re.compile(r"^[0-9.]++ ?% ?(?:CI|(?:confidence )?interval)\b ?(?:[:=]|is\b)?\s*+", re.I)
_INTERVAL = re.compile(
    rf"(?:from )?{_END} to {_END}|{_END} *+<=? *+[^\W\d]\w*+ *+<=? *+{_END}"
    rf"|{_END} *+(?:±|\+ ?/ ?-) *+([0-9.]++%?)"
)


class ArrayReading(NamedTuple):
    value: NDArray[Any]
    read_as: str
    entries: tuple[NumberReading, ...]  # row by row


CellReader = Callable[[str], NumberReading]


def read_array(
    text: str,
    complex_entries: bool = False,
    is_set: bool = False,
    asked: str = "",
    vector: bool = False,
) -> ArrayReading:
    """One row gives a vector, unless it stands in double brackets. Several give a matrix.

    `asked` is the question's wording. Where it wants a `vector`, all lists but one are working.
    """
    check_length(text, MAX_TEXT)
    if not text.strip():
        raise MathsError("Type the entries, as in `[1, 2, 3]`.")
    if not complex_entries and (usual := _PLAIN_LIST.fullmatch(text)):  # nothing to rewrite
        return _reading([usual[usual.lastindex or 0].split(", ")], True, read_entry)
    text = _ENVIRONMENT.sub(_from_environment, text, count=MAX_LINKS)
    text = _DTYPE.sub("", plain(text).replace("\r", "\n")).strip().rstrip(".;").removesuffix(",")
    text = _AUGMENTED.sub(r"\1 \2", text) if "|" in text else text
    text = _PLUS_OR_MINUS.sub("±", text) if is_set else _as_ends(_LEVEL.sub("", text))
    text = _as_rows(_side_by_side(text))
    if is_set and "±" in text:
        text = ", ".join(
            each for cell in _split(_unwrapped(text), ",") for each in _both_signs(cell)
        )
    read: CellReader = _read_cell
    if complex_entries:
        read, text = _read_complex_cell, _PADDED.sub(r"\1", _SPACED_ANGLE.sub(r"\1", text))
    if _SPACED_LABELS.fullmatch(text):
        text = _BEFORE_LABEL.sub(", ", text)
    if not re.search(r"[][(){}=]|[0-9], ?-?[0-9]", text):
        text = _SUCCESSION.sub(", ", text)
    whole = partial(read_answer, read=partial(_read_bare, read=read), asked=asked, listed=True)
    pieces = _split(text, _BETWEEN_ENTRIES) if _WORDED.search(text) else []
    pieces = [piece for piece in pieces if piece.strip()]
    if len(pieces) > 2 and re.fullmatch(r"\s*+(?:so|which|as)\b[^0-9]*+", pieces[-1]):
        words.check_aside(pieces.pop(), concludes=True)
    labelled = [piece for piece in pieces if statement(piece).links or _OWN_NAME.search(piece)]
    by_entry = partial(_read_labelled, pieces, read, is_set, question(asked))
    ways: list[Callable[[], ArrayReading]] = [lambda: _most_exact(whole(text))]
    if not labelled:
        ways.insert(0, partial(_read_bare, text, read))
    elif len(pieces) > 1 and not (vector and any(map(_LIST.search, pieces))):
        ways.insert(len(labelled) < len(pieces), by_entry)
    for way in ways[:-1]:
        with suppress(MathsError):
            return way()
    return ways[-1]()


def _as_ends(text: str) -> str:
    """An interval as its two ends: `1 to 5`, `1 < mu < 5` or `3 ± 2`."""
    if not (match := _INTERVAL.fullmatch(text)):
        return text
    first, second = filter(None, match.groups())
    return f"{first} - {second}, {first} + {second}" if match[5] else f"{first}, {second}"


def _as_rows(text: str) -> str:
    """Several vectors that are written as columns or in angle brackets, as `(1, 0), (0, 1)`."""
    if len(text) > MAX_WORKED_LENGTH:
        return text
    rows, bracketed = _VECTOR.subn(lambda m: f"({m[m.lastindex or 0].replace(';', ',')})", text)
    rows, marked = _COLUMN_MARK.subn("", rows)
    # MATLAB's `[[1; 2], [3; 4]]` is a matrix with those columns.
    listed = "," in text and not re.match(r"\[\s*[\[(]", text) and not _LINK_SIGN.search(rows)
    return rows if listed and max(bracketed, marked) > 1 else text


def _both_signs(cell: str) -> list[str]:
    """`1 ± 2i` is two members of a set."""
    if cell.count("±") > 1:
        raise MathsError("Use `±` once in an entry, or list the entries one by one.")
    return list(dict.fromkeys(cell.replace("±", sign) for sign in "+-"))


def _in_asked_order(pieces: list[str], asked: Question) -> list[str]:
    """Entries that all have the question's own names go by those, as `FP = 1, TP = 2` does."""
    names = list(asked.names or terms(asked.text))
    initials = {name[:1]: name for name in asked.names}
    spelt = initials if len(initials) == len(asked.names) else {}  # `L` for "left"
    labels = [{spelt.get(term, term) for term in terms(piece)} & set(names) for piece in pieces]
    uses = Counter(name for label in labels for name in label)
    own = [[name for name in label if uses[name] == 1] for label in labels]
    if any(len(each) != 1 or names.count(min(each)) > 1 for each in own):
        return pieces
    places = (names.index(min(each)) for each in own)
    return [piece for _, piece in sorted(zip(places, pieces, strict=True))]


def _read_labelled(
    pieces: list[str], read: CellReader, is_set: bool, asked: Question
) -> ArrayReading:
    """Entries that have their own labels or chains, as in `b = 0.05, w = -1/40 = -0.025`."""
    numbered = [match for piece in pieces if (match := _NUMBERED.match(piece))]
    if len(numbered) == len(pieces) and len({match[1] for match in numbered}) == 1:
        pieces = [match.string for match in sorted(numbered, key=lambda match: int(match[2]))]
    axes = [match[1] for piece in pieces if (match := _AXIS.match(piece))]
    if not is_set and len(set(axes)) == len(pieces) and axes != sorted(axes):
        raise MathsError(
            "Entries count by their order, whatever their names. Put `x`, `y` and `z` in that "
            "order, or give the values without names, in the order that is asked for."
        )
    pieces = _in_asked_order(pieces, asked)
    with suppress(MathsError):  # `v1 = (1, 0), v2 = (0, 1)` are the rows of a matrix
        rows = [_cells(_TRANSPOSE.sub("", statement(piece).sides[-1]))[0] for piece in pieces]
        listed = all(len(each) == 1 and len(each[0]) == len(rows[0][0]) > 1 for each in rows)
        if listed and all(statement(piece).links and ":" not in piece for piece in pieces):
            return _reading([each[0] for each in rows], False, read)
    return _reading([pieces], True, read)


def _most_exact(links: list[Link[ArrayReading]]) -> ArrayReading:
    """Of a chain such as `[1, 2]/3 = [0.333, 0.667]`, whose links must agree entry by entry."""
    if len(links) == 1:
        return links[0].value
    if len({link.value.value.squeeze().shape for link in links}) > 1:
        raise MathsError("The two sides of `=` have different shapes. Give one of them.")
    for entries in zip(*(link.value.entries for link in links), strict=True):
        pairs = zip(entries, links, strict=True)
        if why := disagreement([Link(entry, of.text, "", of.rounded) for entry, of in pairs]):
            raise MathsError(why)
    arrays = (link.value for link in links)
    return max(arrays, key=lambda array: sorted(map(exactness, array.entries), reverse=True))


def _read_bare(text: str, read: CellReader) -> ArrayReading:
    text, transposed = _TRANSPOSE.subn("", text)
    if size := _SIZE_LINE.match(text):
        text = text[size.end() :].lstrip()
    before, text, after = _without_factor(text)
    rows, flat = _cells(_CONJUNCTION.sub(", ", text))
    if len({len(row) for row in rows}) > 1:
        raise MathsError("The rows have different lengths. Write decimals with a point.")
    if before or after:
        rows = [[f"{before}({cell}){after}" for cell in row] for row in rows]
    if transposed and not flat:
        rows = [list(column) for column in zip(*rows, strict=True)]
    return _reading(rows, flat, read)


def _from_environment(match: re.Match[str]) -> str:
    return "[" + _ROW_END.sub(";", match[1].replace("\n", " ")).replace("&", ",") + "]"


def _without_factor(text: str) -> tuple[str, str, str]:
    """What multiplies every entry from the left, the array, and what does so from the right."""
    if factor := _COMMON_FACTOR.match(text):
        return "", text[factor.end() :], f"*{factor[1]}"
    scaled = _SCALED.fullmatch(text) or _tuple_with_factor(text)
    if scaled and _groups(scaled[2]) == [(0, len(scaled[2]))] and _is_factor(scaled[1]):
        before = {"": "", "-": "-"}.get(scaled[1], f"({scaled[1]})*")
        return before, scaled[2], scaled[3] or ""
    return "", text, ""


def _tuple_with_factor(text: str) -> tuple[str, str, str, str] | None:
    """`1/sqrt(5) (1, 2)` and `(1, 2)/sqrt(5)`, in the places where `_SCALED` has its groups."""
    listed = [(start, end) for start, end in _groups(text) if "," in text[start:end]]
    if len(listed) != 1 or re.search("[][,;\n]", _masked(text)):
        return None
    ((start, end),) = listed
    before, after = text[:start].rstrip(" *·"), text[end:].strip()
    if re.fullmatch(r"-?|.*[0-9)}]", before) and (not after or after[0] in "*·/"):
        return (text, before, text[start:end], after) if before or after else None
    return None


def _is_factor(text: str) -> bool:
    """Not so the `(` of `([1, 2])`, nor the `1 +` of `1 + [1, 2]`."""
    return text.count("(") == text.count(")") and not re.search(r".[-+]", _masked(text.strip()))


def _side_by_side(text: str) -> str:
    """MATLAB prints a wide array in blocks, each headed `Columns 1 through 6`."""
    head, *blocks = _COLUMNS.split(text)
    if not blocks or head.strip()[-1:] not in ("", "=", "*"):
        return text
    rows = [[line for line in block.splitlines() if line.strip()] for block in blocks]
    return head + "\n".join(" ".join(pieces) for pieces in zip_longest(*rows, fillvalue=""))


def _cells(text: str) -> tuple[list[list[str]], bool]:
    """The text of each entry by rows, and whether they form a vector."""
    if constructor := _CONSTRUCTOR.match(text):
        text = _unwrapped(text[constructor.end() :])
    elif angled := _ANGLED.fullmatch(text):
        text = angled[1]
    text = _unwrapped(text)
    if ";" in text:  # LaTeX puts brackets of its own round a `matrix` or an `array`
        text = _unwrapped(text)
    if text in ("", "∅", r"\emptyset", r"\varnothing"):
        return [], True
    if (groups := _bracketed_rows(text)) is not None:
        return [_entries(group) for group in groups], False
    # NumPy wraps a long vector over several lines, and a list may break after a comma.
    lines = [line for line in _split(text, r"[;\n]") if line.strip()]
    rows = [_entries(line) for line in lines]
    ragged = len({len(row) for row in rows}) > 1
    if ";" not in text and (ragged or any(line.rstrip().endswith(",") for line in lines)):
        if "\t" not in text and all(len(row) == len(rows[0]) > 3 for row in rows[:-1]):
            return [[cell for row in rows for cell in row]], True
        if all(line.rstrip().endswith(",") for line in lines[:-1]):
            return [[cell for row in rows for cell in row]], True
    return rows, len(rows) == 1


def _unwrapped(text: str) -> str:
    """The text inside one pair of brackets that encloses all of it."""
    text = text.strip()
    return text[1:-1].strip() if _groups(text) == [(0, len(text))] else text


def _groups(text: str) -> list[tuple[int, int]]:
    """Where each outermost pair of brackets starts and ends."""
    spans, opened = [], []
    for match in _BRACKET.finditer(text):
        if match[0] in "([{":
            opened.append(match.start())
        elif not opened or text[opened[-1]] + match[0] not in ("()", "[]", "{}"):
            raise MathsError("The brackets do not match.")
        elif (start := opened.pop()) >= 0 and not opened:
            spans.append((start, match.end()))
    if opened:
        raise MathsError(f"A `{text[opened[-1]]}` is opened but never closed.")
    return spans


def _bracketed_rows(text: str) -> list[str] | None:
    """The rows of `[1, 2], [3, 4]`; None if the brackets only group, as in `(1+2), (3)`."""
    spans = _groups(text)
    if not spans or _masked(text).strip("#,; \t\n"):
        return None
    rows = [text[start + 1 : end - 1] for start, end in spans]
    return rows if text[0] == "[" or len(_entries(rows[0])) > 1 else None


def _masked(text: str) -> str:
    """The text with every bracketed stretch blanked out, so that its commas are not seen."""
    pieces, position = [], 0
    for start, end in _groups(text):
        pieces += [text[position:start], "#" * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


def _split(text: str, separator: str | re.Pattern[str]) -> list[str]:
    cuts = [match.span() for match in re.finditer(separator, _masked(text))]
    starts = [0, *(end for _, end in cuts)]
    ends = [*(start for start, _ in cuts), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True)]


def _entries(row: str) -> list[str]:
    row = row.strip().removesuffix(",")
    if "\t" in row and ",\t" not in row:  # pasted cells: a comma in one is a decimal comma
        return [re.sub(r"^([-+]?\d+),(\d{1,2}|\d{4,})$", r"\1.\2", c) for c in row.split("\t") if c]
    if len(cells := _split(row, ",")) > 1:
        if not all(cell.strip() for cell in cells):
            raise MathsError("An entry is missing between two commas.")
        return cells
    cells = []
    for cell in _split(row, _GAP):
        if cells and _FUNCTION_END.search(cells[-1][-12:]):
            cells[-1] += " " + cell
        elif cell:
            cells.append(cell)
    return cells


def _read_cell(text: str) -> NumberReading:
    try:
        return read_entry(text)
    except MathsError:
        if not re.search(r"[=≈:]|[^\W\d]", text):
            raise
    return read_number(_INDEX.sub("", text))  # it has a label, a lead-in or a noun of its own


def _read_complex_cell(text: str) -> NumberReading:
    return most_exact(read_complex_chain(text.strip()))


def _reading(cells: list[list[str]], flat: bool, read: CellReader) -> ArrayReading:
    if sum(map(len, cells)) > MAX_TYPED_ENTRIES:
        raise MathsError(f"An answer may have at most {MAX_TYPED_ENTRIES:,} entries.")
    worked = sum(len(cell) for row in cells for cell in row if cell.strip("0123456789.eE+- \n"))
    if worked > MAX_WORKED_LENGTH:
        raise MathsError("There is too much to work out here. Give the entries as decimals.")
    rows = [[read(cell) for cell in row] for row in cells]
    value = np.array([[entry.number for entry in row] for row in rows]) + 0.0
    entries = tuple(entry for row in rows for entry in row)
    if flat:
        listed = r",\ ".join(entry.read_as for entry in entries)
        return ArrayReading(value.ravel(), rf"\left[{listed}\right]", entries)
    body = r" \\ ".join(" & ".join(entry.read_as for entry in row) for row in rows)
    return ArrayReading(value, rf"\begin{{bmatrix}}{body}\end{{bmatrix}}", entries)
