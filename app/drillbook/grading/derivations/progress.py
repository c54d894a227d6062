"""Tell steps of working from restatements and padding."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial, reduce
from itertools import combinations, product
from typing import Any, NamedTuple

import numpy as np

from drillbook.grading.derivations.working import Formula, Working
from drillbook.grading.formulas.forms.simplified import left_to_do
from drillbook.maths.algebra.outlines import (
    coefficient,
    contains,
    factors,
    length,
    negated,
    outline,
    product_of,
    sum_of,
    terms,
    unpadded,
)
from drillbook.maths.algebra.points import GENERIC
from drillbook.maths.algebra.polynomials import TooLong, like_terms, multiplied, ratio, whole_power
from drillbook.maths.algebra.terms import Term, elementwise, substitute
from drillbook.maths.syntax.tree import MathsError, Node, replaced, texts, walk

Step = tuple[Node, ...]
"""The outline of a formula, or those of the two sides of an equation."""

MAX_STEPS = 2  # that earn credit in a derivation that goes wrong or stops short
_MAX_COMBINED = 8  # side calculations that are tried in pairs


class _Line(NamedTuple):
    number: int
    step: Step
    sides: Sequence[Formula]


def step_of(*trees: Node) -> Step:
    return tuple(map(outline, trees))


def has_working(working: Working, start: Step, result: Formula) -> bool:
    """Whether some line is neither the start nor the result dressed up. It need not be true."""
    unknown = working.unknown
    trees = [reading.tree for reading in result.readings]
    trees += [replaced(tree, working.space.meanings) for tree in trees if working.space.definitions]
    # With no start to work from, moving the result's brackets is no step, except among matrices.
    started = bool(start or working.space.arrays)
    ends = [step_of(*_alone(unknown), tree) for tree in trees]
    for _, step, sides in _steps(working, result.first.term):
        if start and _applies_rule(sides[0], step, start):
            return True
        if step in ends or (start and restates(step, start, unknown)):
            continue
        if (start and _works_on(step, start, unknown)) or not _fits(working, sides, result):
            return True
        if not any(_restates_result(step, end, unknown, started=started) for end in ends):
            return True
    return _uses_side_calculations(working, [start, *ends], result.first.term)


def sound_steps(working: Working, start: Step, answer: Node, value: Term, before: int) -> int:
    """How many lines above line `before`, all known to be true, get further, up to the limit."""
    steps = [each for each in _steps(working, value) if each.number < before]
    end = step_of(*_alone(working.unknown), answer)
    return len(_advancing(steps, start, end, working.unknown))


def may_earn_credit(working: Working, start: Step) -> bool:
    """Whether any line would get further, were it true."""
    return bool(_advancing(list(_steps(working, None)), start, (), working.unknown))


def _advancing(steps: list[_Line], start: Step, end: Step, unknown: str | None) -> set[int]:
    """The lines that say something new. With no start, the first line stands for one."""
    seen = [start] if start else []
    lines: set[int] = set()
    begun = finished = False
    for line, step, _ in steps:
        new = bool(seen) and not any(restates(step, earlier, unknown) for earlier in seen)
        if new or not seen:
            seen.append(step)
        dressed = end and restates(step, end, unknown)
        # The answer alone earns nothing, and writing it another way earns nothing more.
        early = start and (_works_on(step, start, unknown) or restates(step, start, unknown))
        if (dressed or _is_final(step, unknown)) and not early:
            new, finished = new and begun and not finished, True
        else:
            new, begun = new and not finished, True
        if new:
            lines.add(line)
        if len(lines) == MAX_STEPS:
            break
    return lines


def _applies_rule(formula: Formula, step: Step, start: Step) -> bool:
    """Two steps that look like padding: a common denominator, and `u'v + uv'` in own names."""
    if len(start) > 1:
        return False
    if "diff" in texts(start[0], "call"):
        reading = formula.first
        return len(texts(reading.written, "name") - texts(reading.tree, "name")) > 1
    ours, theirs = (
        {frozenset(f for f in factors(term) if f.op == "over") for term in terms(each[0])}
        for each in (step, start)
    )
    return step[0].op == "sum" and len(ours) == 1 < len(theirs)


def _fits(working: Working, sides: Sequence[Formula], result: Formula) -> bool:
    """Whether a line is true of the learner's own result. If not, it is no restatement of it."""
    unknown = working.unknown
    if unknown is None:
        return working.same(sides[0], result)
    if result.first.term.shape != working.space.domains[unknown].shape:
        return False
    return any(
        working.agree(*(substitute(each.term, unknown, value.term) for each in (left, right)))
        for left, right, value in product(sides[0].readings, sides[1].readings, result.readings)
    )


def _alone(unknown: str | None) -> list[Node]:
    return [Node("name", (), unknown)] if unknown else []


def _steps(working: Working, value: Term | None) -> Iterator[_Line]:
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


def restates(step: Step, earlier: Step, unknown: str | None) -> bool:
    """Whether a step is an earlier one, reordered, padded, or with the same done to both sides."""
    if unknown is None:
        return _dresses(step[0], earlier[0]) and not _drops_padding(step[0], earlier[0])
    same = _stripped(step) == _stripped(earlier) or _moved(step) == _moved(earlier)
    return same and _effort(step, unknown) >= _effort(earlier, unknown)


def _dresses(formula: Node, other: Node) -> bool:
    bare, other_bare = unpadded(formula), unpadded(other)
    return (
        bare == other_bare
        or (length(other) > 1 and contains(formula, other))
        or (length(other_bare) > 1 and contains(bare, other_bare))
    )


def _drops_padding(formula: Node, earlier: Node) -> bool:
    """Cancelling what an earlier line really held is a step."""
    return (
        length(formula) < length(earlier)
        and unpadded(earlier) != earlier
        and length(formula) == length(unpadded(formula))
    )


def _restates_result(step: Step, end: Step, unknown: str | None, *, started: bool) -> bool:
    if unknown:
        holds_it = length(end[1]) > 1 and any(_dresses(side, end[1]) for side in step)
        moved = _moved(step) == _moved(end) and length(end[1]) > 1
        if holds_it or moved or _stripped(step) == _stripped(end) or _is_final(step, unknown):
            return True
        return not started and end[0] in step and any(_rewrites(side, end[1]) for side in step)
    return _dresses(step[0], end[0]) or (
        not started and any(_rewrites(each, end[0]) for each in (step[0], unpadded(step[0])))
    )


def _rewrites(one: Node, other: Node) -> bool:
    """Whether they differ only in brackets and in how factors are written.

    `2 - 2r` and `(4 - 4r)/2` rewrite `2(1 - r)`, but `(1 - r) + (1 - r)` leads to it.
    """
    if _powers(one) == _powers(other):
        return True
    ours, theirs = (
        {
            min(node.args[0], negated(node.args[0]))
            for node in walk(each)
            if node.op == "^" and node.args[0].op == "sum"
        }
        for each in (one, other)
    )
    with suppress(TooLong):
        collects = any(
            like_terms(node) for node in walk(one) if node.op == "sum" and texts(node, "name")
        )
        return ours == theirs and ratio(one) == ratio(other) and not collects
    return False


def _powers(node: Node) -> tuple[Fraction, Counter[Node], Counter[Node]]:
    """A product's coefficient, and how often each other factor is left above and below the line."""
    value, rest = coefficient(node)
    counts: Counter[Node] = Counter()
    for factor in rest:
        inverted = factor.op == "over"
        base, power = whole_power(factor.args[0] if inverted else factor)
        counts[base] += -power if inverted else power
    return value, +counts, -counts


def _works_on(step: Step, start: Step, unknown: str | None) -> bool:
    """Whether a step is plainly made from the start, though it may look like a padded result.

    `x^2 + 2x + 1 - x^2` is, from `(x+1)^2 - x^2`; so is `3x = 3`, from `3x + 4 = 7`.
    """
    if unknown:
        return _moved(step) == _moved(start) and not _is_final(step, unknown)
    with suppress(TooLong):
        ours, theirs = (multiplied(ratio(each[0]).bottom) for each in (step, start))
        if len(theirs) > 1 and ours == theirs:
            return True
        wanted = like_terms(start[0])
        return bool(wanted) and len(like_terms(step[0]) & wanted) >= min(len(wanted), 2)
    return False


def _is_final(step: Step, unknown: str | None) -> bool:
    """Whether a step could be handed in as the result, once any padding is taken off."""
    sides = set(_stripped(step)) if unknown else {unpadded(step[0])}
    if unknown and Node("name", (), unknown) not in step:
        return False
    sides -= set(_alone(unknown))
    used = {node.text for side in sides for node in walk(side)}
    return not (used & {unknown, "diff"} or any(map(left_to_do, sides)))


def _effort(equation: Step, unknown: str) -> int:
    """The length of the sides that hold the unknown. Progress makes it less."""
    return sum(length(unpadded(side)) for side in equation if unknown in texts(side, "name"))


@lru_cache(maxsize=256)
def _stripped(equation: Step) -> frozenset[Node]:
    """The two sides, without the terms, factors and functions that both have."""
    left, right = map(unpadded, equation)
    while left != right:
        before = left, right
        ours, theirs = Counter(terms(left)), Counter(terms(right))
        left, right = sum_of((ours - theirs).elements()), sum_of((theirs - ours).elements())
        if left.op == right.op == "neg":
            left, right = negated(left), negated(right)
        ours, theirs = Counter(factors(left)), Counter(factors(right))
        if ours & theirs and "neg" not in (left.op, right.op):
            left, right = (product_of(rest.elements()) for rest in (ours - theirs, theirs - ours))
        wrapped = left.op in ("call", "^") and (left.op, left.text) == (right.op, right.text)
        if wrapped and left.args and right.args and left.args[1:] == right.args[1:]:
            left, right = left.args[0], right.args[0]
        if (left, right) == before:
            break
    return frozenset((left, right))


@lru_cache(maxsize=256)
def _moved(equation: Step) -> frozenset[tuple[tuple[Node, ...], Fraction]]:
    """An equation with its terms on one side, numerals worked out, and scaled to begin with 1."""
    left, *right = sorted(_stripped(equation))
    totals: dict[tuple[Node, ...], Fraction] = {}
    parts = [*terms(left), *(negated(term) for side in right for term in terms(side))]
    for place, (value, rest) in enumerate(map(coefficient, parts)):
        if rest != (Node("number", (), "0"),):
            # Like terms stay apart, since collecting them is a step.
            key = rest if not (rest and rest in totals) else (*rest, Node("", (), str(place)))
            totals[key] = totals.get(key, Fraction(0)) + value
    kept = sorted(each for each in totals.items() if each[1])
    return frozenset((rest, value / kept[0][1]) for rest, value in kept)


def _uses_side_calculations(working: Working, ends: Sequence[Step], result: Term) -> bool:
    """Whether the result is made from side calculations that say more than it and the start do."""
    known = [side for step in ends for side in step if length(side) > 1]
    sides = [chain.readable for chain in working.chains if chain.readable and not chain.main]
    values = [(formulas[-1].first.term, _says_more(formulas, known)) for formulas in sides]
    values = [each for each in values if each[0].free and not working.agree(each[0], result)]
    values = values[-_MAX_COMBINED:]
    if working.unknown:
        new = any(each for _, each in values)
        return new and _meet_at_result(working, [term for term, _ in values], result)
    if result.shape:
        return False
    with np.errstate(all="ignore"):
        return _combine_to(working, [each for each in values if not each[0].shape], result)


def _says_more(formulas: list[Formula], known: list[Node]) -> bool:
    """Whether any of these is neither a piece of a known formula nor one dressed up."""
    written = [outline(formula.first.tree) for formula in formulas]
    if len(written) > 1 and length(written[0]) > length(written[-1]) > 1:  # it simplifies something
        return not any(_dresses(written[0], other) for other in known)
    return any(
        not any(contains(other, unpadded(each)) or _dresses(each, other) for other in known)
        for each in written
    )


def _meet_at_result(working: Working, values: list[Term], result: Term) -> bool:
    """Whether the result makes a derivative zero, or two costs equal."""
    unknown = working.unknown or ""
    held = [term for term in values if unknown in term.free and term.size > 1]
    with suppress(MathsError):
        if result.shape != working.space.domains[unknown].shape:
            return False
        if len({term.shape for term in held}) == 1 < len(held):
            held.append(reduce(partial(elementwise, "+"), held))
        solved = [(term, substitute(term, unknown, result)) for term in held]
        if any(working.vanishes(at) and not working.vanishes(term) for term, at in solved):
            return True
        return any(
            working.agree(one[1], other[1]) and not working.agree(one[0], other[0])
            for one, other in combinations(solved, 2)
        )
    return False


def _combine_to(working: Working, values: list[tuple[Term, bool]], result: Term) -> bool:
    """Whether the result is one of the usual combinations of values, times a simple factor."""

    def sampled(term: Term) -> Any:
        return working.floats.runs(term)[0, 0, :GENERIC]

    found = [(sampled(term), new) for term, new in values]
    made = [each for v, new in found if new for each in (v, 1 - v, v**2)]
    for (a, one_is_new), (b, other_is_new) in combinations(found, 2):
        made += [a + b, a - b, a * b, a / b, b / a] if one_is_new or other_is_new else []
    if any(new for _, new in found) or (len(found) > 1 and result.op not in ("+", "-")):
        total = sum(v for v, _ in found)
        made += [total, 1 - total]
    variables = [
        working.floats.points[name][:GENERIC] for name in result.free - working.space.arrays
    ]
    scales = [1, *(variable**power for variable in variables for power in (1, -1, 2, -2))]
    wanted = sampled(result)
    for ratios in (wanted / (each * scale) for each in made for scale in scales):
        ratios = ratios[np.isfinite(ratios)]
        if len(ratios) > 2 and np.ptp(ratios) < 1e-9 * abs(ratios[0]):
            return True
    return False
