"""Tell steps of working from restatements and padding."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from drillbook.grading.derivations.like_terms import collected, expanded, has_like_terms
from drillbook.grading.derivations.restatements import (
    Step,
    alone,
    collects_start,
    is_bare_derivative,
    is_far_fetched,
    is_final,
    isolates,
    looks_like_start,
    restates,
    restates_result,
    step_of,
    worked_out,
    works_on,
)
from drillbook.grading.derivations.side_calculations import uses_side_calculations
from drillbook.grading.derivations.standard_steps import (
    applies_rule,
    is_derivative,
    is_scaled_result,
    is_tidied_derivative,
    leaves_numerals,
)
from drillbook.grading.derivations.working import Formula, Working
from drillbook.maths.algebra.terms import MathsTerm, substitute
from drillbook.maths.syntax.tree import Node, call, number, operation, replaced, texts
from drillbook.maths.syntax.vocabulary import SPELLINGS

MAX_STEPS = 2  # that earn credit in a derivation that goes wrong or stops short


class _Line(NamedTuple):
    number: int
    step: Step
    sides: Sequence[Formula]


def has_working(working: Working, start: Step, result: Formula) -> bool:
    """Whether some line is neither the start nor the result dressed up.

    This goes by the shape of a line. Were a true line to count where a slip in it does not, the
    request for working would tell the two apart.
    """
    unknown = working.unknown
    trees = [reading.tree for reading in result.readings]
    if working.space.definitions:
        trees += [_without_sigmoid(replaced(tree, working.space.meanings)) for tree in trees]
    ends = [step_of(*alone(unknown), tree) for tree in trees]
    stated = set_up = False  # the lines so far hold the result; or the learner's own start
    for _, step, sides in _steps(working, result.first.term):
        if is_far_fetched(step, start, ends[0], unknown):
            continue
        if unknown is None and applies_rule(working, sides[0], start, result, stated=stated):
            return True
        if start and looks_like_start(step, start, unknown):
            continue
        if is_bare_derivative(step, working.space):
            set_up = True
            continue
        if working.space.definitions and any("sigmoid" in texts(each, "call") for each in step):
            step = step_of(*(_without_sigmoid(side.first.tree) for side in sides))
        if set_up and step in ends[len(result.readings) :]:  # the derivative, before it is named
            return True
        stated |= step in ends
        if step in ends or is_scaled_result(step, start, ends):
            continue
        if not _fits(working, sides, result):
            return True
        if _is_step(working, step, start, ends, set_up=set_up):
            return True
    by_cases = any(chain.case and not chain.aside for chain in working.chains)
    return by_cases or uses_side_calculations(working, start, ends, result.first.term)


def _is_step(
    working: Working, step: Step, start: Step, ends: Sequence[Step], *, set_up: bool
) -> bool:
    """Whether a line still says more than the start and the result, once its dressing is off."""
    unknown, space = working.unknown, working.space
    # With no start to work from, moving the result's brackets is no step, except among matrices.
    started = bool(start or space.arrays)
    whole, forms = worked_out(start, space), [step]
    tidy = leaves_numerals(step, start, ends[0]) if start else bool(unknown or space.arrays)
    untidy = has_like_terms(step) or not tidy
    if untidy and not (start and collects_start(step, start, whole, ends)):
        forms.append(tuple(map(collected, step)))
        others = [] if started else [tuple(map(expanded, end)) for end in ends]
        ends = list(dict.fromkeys([*ends, *(tuple(map(collected, end)) for end in ends), *others]))
        if forms[-1] in ends:
            return False
    if start and looks_like_start(forms[-1], start, unknown):
        return False
    if start and all(works_on(form, start, unknown, ends) for form in forms):
        return True
    if unknown and not (set_up or space.arrays) and isolates(forms[-1], unknown, start):
        return False
    if is_derivative(start) and is_tidied_derivative(step[0], whole, ends[0][0]):
        return False
    return not any(
        restates_result(*pair, unknown, started=started) for pair in product(forms, ends)
    )


def _without_sigmoid(tree: Node) -> Node:
    """So that a defined name is recognised, however its definition is spelt."""
    args = tuple(map(_without_sigmoid, tree.args))
    if tree.op == "call" and SPELLINGS.get(tree.text, tree.text) == "sigmoid" and len(args) == 1:
        odds = call("exp", operation("neg", args[0]))
        return operation("/", number(1), operation("+", number(1), odds))
    return Node(tree.op, args, tree.text)


def sound_steps(working: Working, start: Step, answer: Node, value: MathsTerm, before: int) -> int:
    """How many lines above line `before`, all known to be true, get further, up to the limit."""
    steps = [each for each in _steps(working, value) if each.number < before]
    end = step_of(*alone(working.unknown), answer)
    return len(_advancing(working, steps, start, end))


def may_earn_credit(working: Working, start: Step) -> bool:
    """Whether any line would get further, were it true."""
    return bool(_advancing(working, list(_steps(working, None)), start, ()))


def _advancing(working: Working, steps: list[_Line], start: Step, end: Step) -> set[int]:
    """The lines that say something new. With no start, the first line stands for one."""
    unknown, whole = working.unknown, worked_out(start, working.space)
    seen = [start] if start else []
    lines: set[int] = set()
    begun = finished = False
    for line, step, _ in steps:
        if is_far_fetched(step, start, end, unknown):
            continue
        new = bool(seen) and not any(restates(step, earlier, unknown) for earlier in seen)
        if new or not seen:
            seen.append(step)
        dressed = end and (restates(step, end, unknown) or is_scaled_result(step, start, [end]))
        if end and has_like_terms(step) and not collects_start(step, start, whole, [end]):
            dressed = dressed or list(map(collected, step)) == list(map(collected, end))
        # The answer alone earns nothing, and writing it another way earns nothing more.
        early = start and (
            works_on(step, start, unknown, [end] if end else []) or restates(step, start, unknown)
        )
        if (dressed or is_final(step, unknown)) and not early:
            new, finished = new and begun and not finished, True
        else:
            new, begun = new and not finished, True
        if new:
            lines.add(line)
        if len(lines) == MAX_STEPS:
            break
    return lines


def _fits(working: Working, sides: Sequence[Formula], result: Formula) -> bool:
    """Whether a line is true of the learner's own result. If not, it is no restatement of it."""
    unknown = working.unknown
    if unknown is None:
        if "sqrt" in texts(sides[0].first.tree, "call") and not result.first.term.shape:
            # `sqrt(a)^2` is false where `a` is negative, and the learner should be told so.
            with np.errstate(all="ignore"):
                ours, theirs = (np.isnan(working.sampled(f.first.term)) for f in (*sides, result))
            if (ours & ~theirs).any():
                return False
        return working.same(sides[0], result)
    if result.first.term.shape != working.space.domains[unknown].shape:
        return False
    return any(
        working.agree(*(substitute(each.term, unknown, value.term) for each in (left, right)))
        for left, right, value in product(sides[0].readings, sides[1].readings, result.readings)
    )


def _steps(working: Working, value: MathsTerm | None) -> Iterator[_Line]:
    """The equations; or the main chain, with the side calculations that come to any `value`."""
    if working.unknown:
        for equation in working.equations():
            yield _Line(equation.line, step_of(*(side.first.tree for side in equation)), equation)
        return
    found = [
        formula
        for chain in working.chains
        for formula in chain.readable
        if chain.main or not value or any(working.agree(r.term, value) for r in formula.readings)
    ]
    for formula in sorted(found, key=lambda formula: formula.line):
        true = (each for each in formula.readings if value and working.agree(each.term, value))
        yield _Line(formula.line, step_of(next(true, formula.first).tree), [formula])
