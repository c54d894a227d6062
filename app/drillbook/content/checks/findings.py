"""A problem that a check found, before it is matched to a line of the file."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from drillbook.content.loading.documents import Document, parse
from drillbook.content.schema.fields import Where
from drillbook.errors import Problem

_DIGITS = re.compile(r"\d+")


class Finding(NamedTuple):
    where: Where
    message: str
    severity: Literal["error", "warning"] = "error"
    seed: int | None = None
    """That of a variant which shows it."""


def located(findings: Iterable[Finding], document: Document) -> list[Problem]:
    """The findings as problems, in the order of their lines."""
    if not (findings := list(findings)):
        return []
    tree = parse(document)
    problems = [
        tree.problem(where, message if seed is None else f"{message} (seed {seed})", severity)
        for where, message, severity, seed in findings
    ]
    return sorted(problems, key=lambda problem: problem.line)


def first_of_each(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Leaves out what later variants repeat with other numbers."""
    seen = set()
    for finding in findings:
        if (kind := (finding.where, pattern(finding.message)[:25])) not in seen:
            seen.add(kind)
            yield finding


def pattern(text: str) -> str:
    """The text with all its numbers made alike."""
    return _DIGITS.sub("0", text)
