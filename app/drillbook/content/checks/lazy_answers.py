"""Checks that copying from the prompt, or answering all zeros, does not earn credit."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from drillbook.content.checks.findings import Finding
from drillbook.content.schema.item import Item
from drillbook.content.variants.program import CompiledPart, program_of
from drillbook.content.variants.variant import Variant
from drillbook.content.variants.visible_text import numerals
from drillbook.grading import Key, Response
from drillbook.grading.properties import RESPONSE

MOSTLY = 0.75
"""A way of answering is reported if it earns credit in this share of the variants tried."""
FAIR_SHARE = 0.5
"""Credit up to this is let be: one weight of a lasso is meant to be 0, and earns its entry."""

_TRIED = 20  # variants
_MAX_COPIED = 40  # formulas and numbers of one prompt
_TABLE_OR_BLOCK = re.compile(r"^```.*?^```|^[ \t]*\|[^\n]*", re.DOTALL | re.MULTILINE)
_MARKED = re.compile(r"(?<!\\)\$++([^$]++)\$++|`([^`\n]++)`")
_BARE = re.compile(r"\[[-\d\s.,;\[\]]*\]|[-(]*+\d[\d.()]*+(?: ?[-+−*×·/÷^]++ ?[-(]*+\d[\d.()]*+)++")
_RELATION = re.compile(r"[=≈]|\\approx\b|\\q?quad\b")
_NUMERAL = re.compile(r"-?[\d.,]+(?:\\?%)?")


def free_credit(item: Item, variants: Sequence[Variant]) -> Iterator[Finding]:
    """Parts on which that pays, in most variants and not just now and then."""
    yield from _answer_in_prompt(item, variants)
    variants = variants[:_TRIED]
    prompts = [_prompt(variant) for variant in variants]
    formulas = [_formulas(prompt) for prompt in prompts]
    for index, part in enumerate(program_of(item).questions):
        keys = [variant.parts[index].key for variant in variants]
        if keys[0].zeros() is None:
            continue
        seed = variants[0].seed if item.params else None
        if not _asks_for_zero(part) and _pays(keys, [key.zeros() for key in keys]):
            message = "Answering with zeros earns credit. Draw so that the answer is seldom 0."
            yield Finding((*part.where, "answer"), message, "warning", seed)
        copied = formulas
        many_are_right = RESPONSE in part.spec.own_names()
        if many_are_right or not _is_one_number(keys[0]):
            copied = [[*one, *numerals(text)] for one, text in zip(formulas, prompts, strict=True)]
        for place, text in enumerate(copied[0][:_MAX_COPIED]):
            typed = [each[place] if place < len(each) else "" for each in copied]
            if _pays(keys, typed) and not _is_labelled(keys, typed):
                remedy = "add a property" if many_are_right else "ask for a `form`"
                message = (
                    f"Typing back `{text[:80]}` from the prompt earns credit. "
                    f"Take it out, or {remedy}."
                )
                yield Finding((*part.where, "prompt"), message, "warning", seed)
                break


def _prompt(variant: Variant) -> str:
    """Without tables and blocks, whose many numbers would hold any answer by chance."""
    return _TABLE_OR_BLOCK.sub("", "\n".join([variant.prompt, *(p.prompt for p in variant.parts)]))


def _formulas(prompt: str) -> list[str]:
    """The maths and code in a prompt, each side of it, and the sums and lists in its plain text."""
    marked = [maths or code for maths, code in _MARKED.findall(prompt)]
    sides = [side for text in marked for side in _RELATION.split(text)]
    sides += [text for text in marked if "=" in text]  # an equation may be a condition
    found = (text.strip(" \n&.,") for text in [*sides, *_BARE.findall(_MARKED.sub(" ", prompt))])
    return [text for text in found if text and not _NUMERAL.fullmatch(text)]


def _pays(keys: Sequence[Key], responses: Sequence[Response]) -> bool:
    misses = 0
    for key, response in zip(keys, responses, strict=True):
        misses += key.grade(response, final=True).score <= FAIR_SHARE
        if misses > (1 - MOSTLY) * len(keys):
            return False
    return True


def _is_labelled(keys: Sequence[Key], typed: Sequence[str]) -> bool:
    """Whether an equation earns only what its last side does, which is judged on its own."""
    return "=" in typed[0] and _pays(keys, [each.rpartition("=")[2] for each in typed])


def _asks_for_zero(part: CompiledPart) -> bool:
    """Whether the point of a question is that, against a known mistake, the answer is 0."""
    return getattr(part.spec, "value", "") == "0" and bool(part.spec.mistakes())


def _is_one_number(key: Key) -> bool:
    return isinstance(key.expected(), int | float)


def _answer_in_prompt(item: Item, variants: Sequence[Variant]) -> Iterator[Finding]:
    """A number that is the answer in every variant, and not just now and then."""
    program = program_of(item)
    given = {step.name for step in program.steps if step.drawn}
    for index, question in enumerate(program.questions):
        if not _is_one_number(variants[0].parts[index].key):
            continue
        if getattr(question.spec, "value", "") in given and question.spec.misconceptions():
            continue  # asks whether a given number changes, as a misconception would have it
        keys = [variant.parts[index].key for variant in variants]
        places: set[int] | None = None
        for key, prompt in zip(keys, map(_prompt, variants), strict=True):
            written = numerals(prompt)
            if places is None:
                varies = len({other.expected() for other in keys}) > 2
                places = {n for n in range(len(written)) if varies or _is_telling(written, n)}
            places = {n for n in places if n < len(written) and _passes(key, written[n])}
            if not places:
                break
        else:
            where = (*question.where, "prompt")
            message = (
                f"The answer, {written[min(places or [0])]}, stands in the prompt. Take it out."
            )
            yield Finding(where, message, "warning", variants[-1].seed if item.params else None)


def _is_telling(written: list[str], place: int) -> bool:
    """A fixed answer can match a short number by chance, or be one of several on offer."""
    digits = len(written[place].replace(".", "").strip("-0"))
    return (digits >= 2 and len(set(written)) == 1) or (digits >= 3 and "." in written[place])


def _passes(key: Key, numeral: str) -> bool:
    expected: Any = key.expected()
    near = abs(float(numeral) - expected) <= 0.005 * abs(expected)
    return near and key.grade(numeral).status == "correct"
