"""Cut typed working into lines, and each line into clauses, each with at most one statement."""

import re
from typing import Literal, NamedTuple

from drillbook.maths.syntax.notation import plain, with_cases_listed
from drillbook.maths.syntax.statements import (
    ARROW,
    LIMIT,
    masked,
    side,
    split_outside,
    statement,
    without_remark,
)
from drillbook.maths.syntax.tree import MathsError
from drillbook.maths.syntax.vocabulary import Vocabulary

_MATRIX = re.compile(r"\\begin\s*\{[pb]?matrix\}(.*?)\\end\s*\{[pb]?matrix\}", re.S)
_LAYOUT = re.compile(
    r"\\(?:begin|end)\s*\{(?:align|aligned|gather|gathered|equation|eqnarray|split)\*?\}|&"
    r"|(?<=\\\\)\[[0-9.]+[a-z]{2}\]"
)
_END_MARK = re.compile(r"[∎□■✓✔]|\bQ\.?E\.?D\b|(?: {2}|\t|\.\.\. ?)\([0-9*]\) *+\r?$", re.M)
_TEXT_REMARK = re.compile(r"\\q?quad\s*+(?=\\text\s*+\{[^{}]*+\}\s*+(?:\\\\|$))", re.M)
_BULLET = re.compile(
    r"(?:[·*>] |- (?=[A-Za-z]{3,}+[ :])|(?:step|line) ?[0-9]{1,2}[.:)]?\s)\s*", re.I
)
_NUMBERED = re.compile(r"([0-9]{1,2})(?:[):]|\. )|\(([0-9]{1,2})\) ")

_FOLLOWS = "so|then|hence|thus|therefore|gives|giving|yields|becomes|we|which|iff|that is|i\\.e\\.?"
_CONDITIONS = r"if|for|when|case|check|verify|e\.g\.?"
_ASIDES = "since|because|where|assuming|provided|note|recall"
_MEANS = "as|with|using|by|after"  # these start an aside only after some maths
_BREAK = re.compile(
    rf"{ARROW}|;|:(?!=)|,(?![0-9])|(?<![0-9]),|\.\s"
    rf"|(?<![\w\\])(?i:{_FOLLOWS}|{_CONDITIONS}|{_ASIDES})(?![\w(\[])"
    rf"|(?<![\w\\])(?i:{_MEANS}|and|but|while|or)(?![\w(\[]| ?[:=])"
)
_MAX_BREAKS = 60  # prose is read again at each, so the work grows with their square
_OPERATION = re.compile(r" \((?:[+*·/:]|- )[^()]*+\)$")  # done to both sides, as in `(+ 2x)`
_IF = re.compile(r" (?:if|when)\b")

Role = Literal["first", "follows", "further", "alternative", "aside", "condition"]


class Clause(NamedTuple):
    """`role` is how the words or signs before it, `opening`, tie it to the rest of its line."""

    opening: str
    text: str
    role: Role


def lines(text: str) -> list[str]:
    """The lines that are not blank, in plain spelling and without their numbers or bullets.

    A LaTeX matrix becomes a list.
    """
    text = _END_MARK.sub("", text)
    if "\\" in text or "&" in text:
        text = _MATRIX.sub(_listed, with_cases_listed(text), count=20)
        text = _TEXT_REMARK.sub(" # ", _LAYOUT.sub("", text))
    stripped = (line.strip() for line in plain(text).splitlines())
    kept = _unnumbered([line for line in stripped if line.strip("=.,; ")])
    return [line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in kept]


def _unnumbered(numbered: list[str]) -> list[str]:
    """`2.` and `(2)` could be factors, so they go only if they count up from 1."""
    matches = list(map(_NUMBERED.match, numbered))
    numbers = [int(match[1] or match[2]) for match in matches if match]
    if len(numbers) < 2 or numbers != list(range(1, len(numbers) + 1)):
        return numbered
    return [line[m.end() if m else 0 :].strip() for line, m in zip(numbered, matches, strict=True)]


def _listed(match: re.Match[str]) -> str:
    rows = [" ".join(row.split()).split("&") for row in match[1].split("\\\\") if row.strip()]
    if all(len(row) == 1 for row in rows):
        return f"([{', '.join(row[0] for row in rows)}])"
    if len(rows) == 1:
        return f"([{', '.join(rows[0])}].T)"
    return f"([{', '.join('[' + ', '.join(row) + ']' for row in rows)}])"


def clauses(line: str, vocabulary: Vocabulary) -> tuple[list[Clause], str]:
    """The clauses of a line, and the remark that ends it."""
    line, remark = without_remark(line, vocabulary)
    arrows = list(re.finditer(ARROW, masked(line))) if LIMIT.match(f". {remark}", 1) else []
    if arrows:  # it leads to a limit, which is not equal to what came before
        line, remark = line[: arrows[-1].start()], f"{line[arrows[-1].start() :]} {remark}"
    if operation := _OPERATION.search(line):
        line, remark = line[: operation.start()], f"{operation[0]} {remark}"
    # In "the costs are equal if a = b", what follows `if` is the claim itself.
    if (found := _IF.search(masked(line))) and is_prose(line[: found.start()], vocabulary):
        line = f"{line[: found.start()]},{line[found.end() :]}"
    pieces = ["", *split_outside(line, _BREAK)]
    if len(pieces) > 2 * _MAX_BREAKS:
        raise MathsError("A line has too many parts. Write it more briefly, or over several lines.")
    found_clauses: list[Clause] = []
    for opening, text in zip(pieces[::2], pieces[1::2], strict=True):
        last = found_clauses[-1] if found_clauses else None
        if last and opening[0].isalpha() and last.text and is_prose(last.text, vocabulary):
            found_clauses[-1] = last._replace(text=f"{last.text} {opening} {text.strip()}".strip())
        elif last and not last.text:  # two breaks in a row, as in ", so"
            role = _role(opening, starts_line=len(found_clauses) == 1)
            role = last.role if role == "further" or last.role in ("aside", "condition") else role
            found_clauses[-1] = Clause(f"{last.opening} {opening}".strip(), text.strip(), role)
        else:
            role = _role(opening, starts_line=False) if last else "first"
            found_clauses.append(Clause(opening.strip(), text.strip(), role))
    return found_clauses, remark


def is_prose(text: str, vocabulary: Vocabulary) -> bool:
    return (
        not statement(text).links and "=" not in masked(text) and not side(text, vocabulary).maths
    )


def _role(opening: str, *, starts_line: bool) -> Role:
    word = opening.strip().lower()
    if re.fullmatch(_CONDITIONS, word):
        return "condition"
    if re.fullmatch(_ASIDES, word) or (re.fullmatch(_MEANS, word) and not starts_line):
        return "aside"
    if word == "or":
        return "alternative"
    return "follows" if re.fullmatch(f"{ARROW}|{_FOLLOWS}|:", word) else "further"
