"""Answer specs built from the lists of credited answers that every quiz system keeps."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from decimal import Decimal

from drillbook.exchange.bank.question import Spec
from drillbook.exchange.html.prose import Prose, literal
from drillbook.exchange.report import CannotCarry
from drillbook.grading.export import Alternative
from drillbook.grading.types.text import fold_case

ANYTHING = "*"
SELF_MARKED = "My answer says what the model answer says."
NO_NEGATIVE_MARKS = "a wrong answer scores 0, not a negative mark"
MAX_ANSWERS = 250
_FULL = 0.999


def numeral(text: str) -> float:
    """A number as quiz systems write it, which may be with a decimal comma."""
    try:
        value = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise CannotCarry(f"{text.strip()!r} is not a number")
    return value


def between(low: str, high: str, credit: float = 1, feedback: str = "") -> Alternative:
    """A range as its middle and a margin, computed in decimal so that both ends stay exact."""
    start, end = (Decimal(repr(numeral(text))) for text in (low, high))
    return Alternative(str((start + end) / 2), credit, feedback, atol=float(abs(end - start) / 2))


def with_margin(answer: Alternative) -> Alternative:
    """A number written `VALUE:MARGIN`, as in GIFT and embedded answers."""
    value, _, margin = answer.value.partition(":")
    if value != ANYTHING:
        numeral(value)
    return replace(answer, value=value, atol=numeral(margin or "0"))


def choice(
    options: Iterable[Alternative], prose: Prose, *, multiple: bool = False, shuffle: bool = True
) -> Spec:
    kept: dict[str, Alternative] = {}
    for option in options:
        twin = kept.get(option.value)
        if not option.value and option.credit <= 0:
            prose.note("an empty option was left out")
        elif twin is None:
            kept[option.value] = option
        elif twin.credit == option.credit and not (multiple and option.credit > 0):
            prose.note("an option that repeats another was left out")
        else:
            raise CannotCarry("two options read the same but are credited separately")
    credits = [option.credit for option in kept.values()]
    if len(credits) < 2:
        raise CannotCarry("it has fewer than two options")
    best = sum(credit for credit in credits if credit > 0) if multiple else max(credits)
    _need_full_credit(best if not multiple else best + 0.01)
    if not multiple and min(credits) < 0:
        prose.note(NO_NEGATIVE_MARKS)
    # Thirds are stored as 33.33333%, and three of them must still make full marks.
    scale = best if multiple and abs(best - 1) < 0.011 else 1
    rows = []
    for option in kept.values():
        right = option.credit > 0 if multiple else option.credit >= _FULL
        row: Spec = {"text": option.value or "(blank)", "correct": right or None}
        if multiple:
            row["score"] = _round_up(option.credit / scale) if right else option.credit
        elif 0 < option.credit < _FULL:
            row["score"] = option.credit
        rows.append(row | {"feedback": option.feedback})
    return {
        "type": "choice",
        "multiple": multiple or None,
        "shuffle": None if shuffle else False,
        "options": rows,
    }


def all_or_nothing(selection: Spec) -> Spec:
    """The same choice of several options, with no credit for anything but the right selection."""
    return selection | {"options": [option | {"score": 0} for option in selection["options"]]}


def equal_shares(options: Sequence[Alternative]) -> list[Alternative]:
    """The right options share the mark, and each wrong one costs as much as a right one earns."""
    share = 1 / (sum(option.credit > 0 for option in options) or 1)
    return [replace(option, credit=share if option.credit > 0 else -share) for option in options]


def true_false(truth: bool, prose: Prose, if_true: str = "", if_false: str = "") -> Spec:
    options = [Alternative("True", truth, if_true), Alternative("False", not truth, if_false)]
    return choice(options, prose, shuffle=False)


def number(
    answers: Sequence[Alternative], prose: Prose, unit: str = "", ask_unit: bool = False
) -> Spec:
    """Numbers tried in order, the first match winning; a value may be a formula."""
    _check_listed(answers, prose)
    answers, otherwise = _split_catch_all(answers)
    # No finite number is outside this margin.
    answers = [replace(a, value="0", atol=1e308) if a.value == ANYTHING else a for a in answers]
    right, others = _reference(answers)
    for before in answers[: answers.index(right)]:
        if _bands_overlap(before, right):
            raise CannotCarry("an answer with less credit comes first and overlaps the right one")
    return {
        "type": "number",
        **_band(right),
        "form": "plain",  # or "What is 17*23?" would be its own answer
        "unit": literal(unit),
        **({"ask_unit": True} if ask_unit else {}),
        "traps": [_band(other) | _outcome(other) for other in others],
        "feedback": right.feedback,
        "feedback_wrong": otherwise,
    }


def text(
    answers: Sequence[Alternative], prose: Prose, *, case: bool = False, wildcards: bool = False
) -> Spec:
    """Phrases tried in order, the first match winning."""
    _check_listed(answers, prose)
    fold = str if case else fold_case
    unique: dict[str, Alternative] = {}
    for answer in answers:
        if phrase := literal(answer.value):
            unique.setdefault(fold(phrase), replace(answer, value=phrase))
    answers, otherwise = list(unique.values()), ""
    if wildcards:
        answers, otherwise = _split_catch_all(answers)
    right, others = _reference(answers)

    def shadowed(answer: Alternative) -> bool:
        before = (a for a in answers[: answers.index(answer)] if a.credit < _FULL)
        return wildcards and any(
            _phrases_overlap(fold(a.value), fold(answer.value)) for a in before
        )

    if shadowed(right):
        raise CannotCarry("an answer with less credit comes first and overlaps the right one")
    alike = [
        a for a in others if a.credit >= _FULL and a.feedback == right.feedback and not shadowed(a)
    ]
    return {
        "type": "text",
        "accept": [answer.value for answer in (right, *alike)],
        "exact": True,
        "case_sensitive": case or None,
        "wildcards": (wildcards and any("*" in answer.value for answer in answers)) or None,
        "traps": [{"value": a.value} | _outcome(a) for a in others if a not in alike],
        "feedback": right.feedback,
        "feedback_wrong": otherwise,
    }


def match(pairs: Sequence[tuple[str, str]], decoys: Iterable[str] = ()) -> Spec:
    if not pairs:
        raise CannotCarry("it has no pairs to match")
    rights = {right for _, right in pairs}
    return {
        "type": "match",
        "pairs": [
            {"left": left or "(blank)", "right": right or "(blank)"} for left, right in pairs
        ],
        "decoys": [decoy for decoy in dict.fromkeys(decoys) if decoy and decoy not in rights],
    }


def essay(model: str, prose: Prose) -> Spec:
    if not model:
        prose.note("an essay came without a model answer; add one, and the points to mark")
    point = SELF_MARKED if model else "The answer is complete and correct."
    return {"type": "rubric", "points": [point], "model": model}


def add_feedback(spec: Spec, right: str, wrong: str) -> Spec:
    """The same spec with the question's own feedback after that of its answers."""
    for key, addition in (("feedback", right), ("feedback_wrong", wrong)):
        spec[key] = "\n\n".join(filter(None, (spec.get(key), addition)))
    return spec


def _check_listed(answers: Sequence[Alternative], prose: Prose) -> None:
    if len(answers) > MAX_ANSWERS:
        raise CannotCarry(f"it lists more than {MAX_ANSWERS} answers")
    if any(answer.credit < 0 for answer in answers):
        prose.note(NO_NEGATIVE_MARKS)


def _need_full_credit(best: float) -> None:
    if best <= 0.01:
        raise CannotCarry("it has no right answer")
    if best < _FULL:
        raise CannotCarry(f"it has no right answer: the best one earns only {best:.0%}")


def _round_up(share: float) -> float:
    return math.ceil(round(share * 1e10, 2)) / 1e10


def _split_catch_all(answers: Sequence[Alternative]) -> tuple[Sequence[Alternative], str]:
    """The answers that can be reached, and the feedback for every other response."""
    for n, answer in enumerate(answers):
        if answer.value == ANYTHING:
            return (answers[: n + 1], "") if answer.credit > 0 else (answers[:n], answer.feedback)
    return answers, ""


def _reference(answers: Sequence[Alternative]) -> tuple[Alternative, list[Alternative]]:
    _need_full_credit(max((answer.credit for answer in answers), default=0))
    right = next(answer for answer in answers if answer.credit >= _FULL)
    return right, [answer for answer in answers if answer is not right]


def _outcome(answer: Alternative) -> Spec:
    credit = 1 if answer.credit >= _FULL else max(answer.credit, 0)
    return {"score": credit, "feedback": answer.feedback}


def _constant(value: str) -> float | None:
    try:
        return numeral(value)
    except CannotCarry:
        return None


def _band(answer: Alternative) -> Spec:
    value = _constant(answer.value)
    return {
        "value": answer.value if value is None else value,
        "rtol": abs(answer.rtol),
        "atol": abs(answer.atol),
    }


def _bands_overlap(one: Alternative, other: Alternative) -> bool:
    first, second = _constant(one.value), _constant(other.value)
    if first is None or second is None:
        return one.value == other.value
    reach = one.atol + other.atol + abs(first) * one.rtol + abs(second) * other.rtol
    return abs(first - second) <= reach


def _phrases_overlap(one: str, other: str) -> bool:
    """Whether some response matches both patterns."""
    first, second = (
        re.split(r"(?<!\\)\*", pattern) for pattern in sorted((one, other), key=_stars)
    )
    if len(second) == 1:
        return one == other
    if len(first) > 1:
        heads, tails = (
            sorted((first[0], second[0]), key=len),
            sorted((first[-1], second[-1]), key=len),
        )
        return heads[1].startswith(heads[0]) and tails[1].endswith(tails[0])
    rest = first[0]
    if not rest.startswith(second[0]):
        return False
    for piece in filter(None, second[:-1]):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return rest.endswith(second[-1])


def _stars(pattern: str) -> int:
    return pattern.count("*") - pattern.count(r"\*")
