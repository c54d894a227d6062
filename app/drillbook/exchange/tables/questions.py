"""A spreadsheet of questions and answers, as delimited text."""

import math
import re
from collections import defaultdict
from functools import partial

from drillbook.errors import BadInput
from drillbook.exchange.bank import answers
from drillbook.exchange.bank.question import Bank, BankEntry, BankPart, BankQuestion, Spec
from drillbook.exchange.html import latex
from drillbook.exchange.html.prose import Prose
from drillbook.exchange.names import excerpt
from drillbook.exchange.report import CannotCarry
from drillbook.exchange.tables.numbers import Amount, Notation
from drillbook.exchange.tables.rows import Row, find_header, likely_separator, split_rows
from drillbook.grading.export import Alternative

MAX_TYPED_WORDS = 4
_COLUMNS = {
    "question": r"questions?|question ?(text|stem)|prompt|stem|front|term",
    "answer": r"answers?|(correct|right)( ?(answer|option|choice))?(s| ?\d+)?|(answer ?)?key"
    r"|back|definition",
    "option": r"((opt|option|choice|answer) ?)?[a-j]|(opt|option|choice|answer) ?\d+",
    "options": r"(answer )?(options|choices)",
    "wrong": r"(wrong|incorrect|distractor)( ?answer)? ?\d*",
    "accept": r"(also ?accept|alternative)( ?answer)? ?\d*",
    "id": r"(question ?)?id",
    "title": r"(question ?)?(title|name)",
    "topic": r"topic|category|deck|subject|chapter",
    "tags": r"tags?",
    "type": r"(question ?)?type",
    "tolerance": r"tolerance|margin",
    "unit": r"units?",
    "solution": r"solution|explanation|feedback|rationale",
    "hint": r"hint ?\d*",
}
_TYPES = {
    "number": "number|numeric|numerical",
    "text": "text|short answer",
    "recall": "recall|essay",
}
_ERROR = re.compile(r"#(N/A|NAME\?|(DIV/0|NULL|NUM|REF|VALUE|ERROR)!)")

Cells = dict[str, list[str]]


def has_header(text: str) -> bool:
    return _find_header(text) is not None


def read(text: str, *, workbook: bool = False) -> Bank:
    bank = Bank("Workbook" if workbook else "CSV")
    if header := _find_header(text):
        separator, (start, names) = header
        rows = [row for row in split_rows(text, separator) if row[0] > start and row[1] != names]
        roles = _roles(names)
        if roles.count("question") > 1:
            raise BadInput(f"line {start}: more than one column could be the question; rename one")
        unused = [name for name, role in zip(names, roles, strict=True) if name and not role]
        bank.notes += [f"the column {name!r} is not used" for name in unused]
    else:
        separator = likely_separator(text)
        rows = split_rows(text, separator)
        roles = ["question", "answer"]
        filled = [sum(map(bool, cells)) for _, cells in rows]
        if 2 * filled.count(2) <= len(rows):
            raise BadInput(
                'it is not in a format that can be imported. A spreadsheet needs a "question"'
                ' and an "answer" column, or just two columns'
            )
        bank.notes.append('no row names the columns, so each is read as "question, answer"')
    table = []
    for line, values in rows:
        cells: Cells = defaultdict(list)
        for role, value in zip(roles, values + [""] * len(roles), strict=False):
            cells[role].append(value)
        cells["beyond"] = [value for value in values[len(roles) :] if value]
        if listed := _first(cells, "options"):
            cells["option"] = [option.strip() for option in _listed(listed)]
        table.append((line, cells))
    first = 0 if any(_names_position_zero(cells) for _, cells in table) else 1
    if not first:
        bank.notes.append("an answer is position 0, so options are counted from 0")
    numeric = ("answer", "accept", "tolerance", "option", "wrong")
    notation = Notation(
        (c for _, cells in table for role in numeric for c in cells[role]), separator, workbook
    )
    for line, cells in table:
        name = f"{excerpt(_first(cells, 'title') or _first(cells, 'question'))} (line {line})"
        reader = partial(_question, cells, first, notation)
        bank.entries.append(BankEntry(name.strip(), Prose(delimiters=latex.MATHJAX), reader))
    return bank


def _roles(headings: list[str]) -> list[str]:
    names = [_name(heading) for heading in headings]
    roles = [next((r for r, n in _COLUMNS.items() if re.fullmatch(n, name)), "") for name in names]
    if "a" not in names:
        return roles
    # Beside options under letters, "Answer 1" and "Answer 2" name the right ones.
    pairs = zip(names, roles, strict=True)
    return ["answer" if re.fullmatch(r"answer ?\d+", name) else role for name, role in pairs]


def _name(heading: str) -> str:
    """A heading's words, without the remark that templates put in brackets or after a dash."""
    words = re.split(r"\(|\s[-–]\s", heading.lower().replace("#", " number"))[0]
    return " ".join(re.findall(r"[^\W_]+", words))


def _listed(cell: str) -> list[str]:
    return cell.split(next((mark for mark in "\n|;" if mark in cell), ","))


def _names_position_zero(cells: Cells) -> bool:
    return _first(cells, "answer") == "0" and any(cells["option"]) and "0" not in cells["option"]


def _find_header(text: str) -> tuple[str, Row] | None:
    return find_header(text, lambda names: {"question", "answer"} <= set(_roles(names)))


def _first(cells: Cells, role: str) -> str:
    return next(filter(None, cells[role]), "")


def _question(cells: Cells, first: int, notation: Notation, prose: Prose) -> BankQuestion:
    if cells["beyond"]:
        raise CannotCarry("the row has more cells than there are columns; is a comma unquoted?")
    for needed in ("question", "answer"):
        if not _first(cells, needed):
            raise CannotCarry(f"the row has no {needed}")
        if _ERROR.fullmatch(_first(cells, needed)):
            raise CannotCarry(f"its {needed} is the spreadsheet's error {_first(cells, needed)}")
    spec = _answer(cells, first, notation, prose)
    return BankQuestion(
        prompt=prose.convert(_first(cells, "question"), "plain"),
        parts=[BankPart(spec)],
        title=_first(cells, "title"),
        topic=_first(cells, "topic"),
        kind="recall" if spec["type"] == "rubric" else "exercise",
        solution=prose.convert("\n\n".join(filter(None, cells["solution"])), "plain"),
        hints=[prose.convert(hint, "plain") for hint in cells["hint"] if hint],
        tags=[tag.strip() for tag in re.split("[,;]", ",".join(cells["tags"])) if tag.strip()],
        label=re.sub(r"^(\d+)\.0$", r"\1", _first(cells, "id")),  # as pandas writes a whole number
    )


def _answer(cells: Cells, first: int, notation: Notation, prose: Prose) -> Spec:
    answer, asked = _first(cells, "answer"), _first(cells, "type").lower()
    kind = next((kind for kind, names in _TYPES.items() if re.fullmatch(names, asked)), "")
    if _first(cells, "option"):
        named = (_right_options(a, cells["option"], first, prose) for a in cells["answer"] if a)
        return _choice(cells["option"], set().union(*named), prose)
    if _first(cells, "wrong"):
        return _choice([answer, *cells["wrong"]], {0}, prose, shuffle=True)
    accepted = [value for value in (*cells["answer"], *cells["accept"]) if value]
    if not kind and answer.lower() in ("true", "false"):
        return answers.true_false(answer.lower() == "true", prose)
    numeric = kind == "number" or _first(cells, "tolerance") or _first(cells, "unit")
    amounts = [Amount.of(value) for value in accepted]
    if numeric or (not kind and all(amount.is_number for amount in amounts)):
        return _number(amounts, cells, notation, prose)
    typable = len(answer.split()) <= MAX_TYPED_WORDS and not re.search(r"\n|\\[([]", answer)
    if kind == "text" or (not kind and typable):
        # No other system graded these, so they get the usual lenience for typed words.
        return answers.text([Alternative(value) for value in accepted], prose) | {"exact": None}
    return answers.essay(prose.convert("\n\n".join(accepted), "plain"), prose)


def _number(amounts: list[Amount], cells: Cells, notation: Notation, prose: Prose) -> Spec:
    units = {amount.unit for amount in amounts} - {""}
    if len(units) > 1:
        raise CannotCarry("its answers have different units")
    bands = [_band(amount, _first(cells, "tolerance"), notation, prose) for amount in amounts]
    spec = answers.number(bands, prose, _first(cells, "unit") or "".join(units))
    if not any("/" in amount.numeral for amount in amounts):
        return spec
    # The form must not refuse any answer that the table lists or tolerates.
    reduced = all(map(_in_lowest_terms, amounts)) and not _first(cells, "tolerance")
    return spec | {"form": "lowest-terms" if reduced else None}


def _in_lowest_terms(amount: Amount) -> bool:
    parts = re.fullmatch(r"-?([0-9]{1,6})/([0-9]{1,6})", amount.numeral)
    return bool(parts and math.gcd(int(parts[1]), int(parts[2])) == 1 < int(parts[2]))


def _band(amount: Amount, tolerance: str, notation: Notation, prose: Prose) -> Alternative:
    value = notation.read(amount.numeral, prose)
    if tolerance:
        margin = Amount.of(tolerance.lstrip("± "))
        size = notation.read(margin.numeral, prose)
        if margin.unit == "%":
            return Alternative(repr(value), rtol=size / 100)
        return Alternative(repr(value), atol=size)
    # A count, a year or a price must be exact; a measurement needs three significant digits.
    whole = value.is_integer() and "e" not in amount.numeral.lower()
    return Alternative(repr(value), rtol=0 if whole or amount.unit not in ("", "%") else 0.005)


def _right_options(answer: str, options: list[str], first: int, prose: Prose) -> set[int]:
    """The options that an answer names: by their text, or by letters or positions."""
    by_text = {n for n, option in enumerate(options) if option == answer} or {
        n for n, option in enumerate(options) if option.casefold() == answer.casefold()
    }
    marks = re.split(r"\s*[,;&]\s*|\s+and\s+|\s+", re.sub(r"option |choice ", "", answer.lower()))
    marks = [mark.strip("().") for mark in marks]
    labels = {
        label: n
        for n, option in enumerate(options)
        for label in (chr(ord("a") + n), str(n + first))
        if option
    }
    by_label = {labels[mark] for mark in marks} if set(marks) <= labels.keys() else set()
    if by_text and by_label and by_text != by_label:
        raise CannotCarry(
            f"the answer {answer!r} is one option's text and another's position;"
            ' write it as "option B"'
        )
    if not by_text and not by_label:
        raise CannotCarry(f"the answer {answer!r} is none of its options")
    if not by_text and first and marks[0].isdecimal():
        prose.note("its answer is a position, counted from 1")
    return by_text or by_label


def _choice(texts: list[str], right: set[int], prose: Prose, *, shuffle: bool = False) -> Spec:
    options = [
        Alternative(prose.convert(text, "plain"), float(n in right))
        for n, text in enumerate(texts)
        if text
    ]
    if len(right) == 1:
        return answers.choice(options, prose, shuffle=shuffle)
    return answers.choice(answers.equal_shares(options), prose, multiple=True, shuffle=shuffle)
