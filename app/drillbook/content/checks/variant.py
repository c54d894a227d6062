"""Checks on a single variant: its text renders, and its keys grade their own samples correctly."""

import ast
from collections.abc import Iterator

from drillbook.content.checks.findings import Finding, pattern
from drillbook.content.schema.fields import Where
from drillbook.content.schema.item import Item
from drillbook.content.variants.program import program_of, strings
from drillbook.content.variants.variant import Variant
from drillbook.grading import Key

MAX_STORED = 1_000_000
"""Characters that a variant can take in the database without a warning."""

_MARKDOWN_FIELDS = {"text", "feedback", "right", "wrong", "model", "unit"}


def rendering(text: str, where: Where) -> Iterator[Finding]:
    """Maths and plots in this Markdown that would not show."""
    from drillbook import markup  # slow to import, and needed by nothing else that loads items

    for problem in markup.problems(text):
        yield Finding(where, problem)


class VariantChecks:
    """Checks an item's variants in turn, and skips whatever an earlier one already proved."""

    def __init__(self, item: Item) -> None:
        self.item = item
        self.questions = program_of(item).questions
        self.patterns: set[str] = set()
        self.keys: set[str] = set()

    def findings(self, variant: Variant) -> Iterator[Finding]:
        for where, text in self.texts(variant):
            if "$" in text and (alike := _outline(text)) not in self.patterns:
                self.patterns.add(alike)
                yield from rendering(text, where)
        for question, part in zip(self.questions, variant.parts, strict=True):
            if (stored := part.key.model_dump_json()) not in self.keys:
                self.keys.add(stored)
                where = (*question.where, "answer")
                yield from _samples(part.key, where)
                yield from (Finding(where, text) for text in part.key.errors())
                prompt = None if variant.data else f"{part.prompt}\n{variant.prompt}"
                yield from (Finding(where, text, "warning") for text in part.key.warnings(prompt))

    def texts(self, variant: Variant) -> Iterator[tuple[Where, str]]:
        yield ("prompt",), variant.prompt
        yield ("solution",), variant.solution
        yield from strings(variant.hints, ("hints",))
        for question, part in zip(self.questions, variant.parts, strict=True):
            yield (*question.where, "prompt"), part.prompt
            for place, text in strings(part.key):
                if place[-1] in _MARKDOWN_FIELDS:
                    yield (*question.where, "answer"), text


def storage(variant: Variant) -> Iterator[Finding]:
    """Every attempt keeps its variant."""
    if (size := len(variant.json())) > MAX_STORED:
        message = (
            f"A variant takes {size / 1e6:.1f} MB, which is too large to store with every "
            "attempt. Use less data, or keep less of it in parameters."
        )
        yield Finding(("params",), message, "warning", variant.seed)


def starter_code(variant: Variant) -> Iterator[Finding]:
    """A lab's Python blocks become the cells of its notebook. They are parsed, and never run."""
    from drillbook.markup.code_blocks import blocks  # slow to import

    prompts = variant.prompt, *(part.prompt for part in variant.parts)
    for code in (text for prompt in prompts for kind, text in blocks(prompt) if kind == "python"):
        try:  # a line that begins with % or ! is Jupyter's own
            ast.parse("\n".join(line for line in code.split("\n") if line[:1] not in "%!"))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = (getattr(error, "text", None) or code).strip()[:60]
            message = (
                f"The starter code is not valid Python at `{line}`, so its notebook would fail."
            )
            yield Finding(("prompt",), message, "warning")


def _outline(text: str) -> str:
    """What decides whether a text renders: neither the size nor the sign of its numbers."""
    return pattern(text).replace("0.0", "0").replace("-0", "0")


def _samples(key: Key, where: Where) -> Iterator[Finding]:
    for response, status, misconception in key.samples():
        grade = key.grade(response)
        given = f"`{str(response)[:80]}`"
        if grade.status != status:
            why = f" {grade.feedback}" if grade.feedback else ""
            what = "The reference" if status == "correct" else "The response"
            yield Finding(where, f"{what} {given} is graded {grade.status}, not {status}.{why}")
        elif misconception and grade.misconception != misconception:
            yield Finding(
                where,
                f"The trap for `{misconception}` gives {given}, which is put down to "
                f"`{grade.misconception or 'nothing'}`. Add a condition that keeps them apart.",
            )
