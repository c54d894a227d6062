"""Compare lines by how they are written: which restate another, and which work on the start."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from drillbook.grading.derivations.like_terms import collected, come_from
from drillbook.grading.formulas.forms.simplified import left_to_do
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.lowering import lower
from drillbook.maths.algebra.outlines import (
    ZERO,
    as_tree,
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
from drillbook.maths.algebra.polynomials import TooLong, like_terms, multiplied, ratio, whole_power
from drillbook.maths.algebra.printing import to_tree
from drillbook.maths.syntax.tree import MathsError, Node, replaced, texts, walk

_HUGE_POWER = 12  # beyond it, powers are no longer worked out to compare lines

Step = tuple[Node, ...]
"""The outline of a formula, or those of the two sides of an equation."""


def step_of(*trees: Node) -> Step:
    return tuple(map(outline, trees))


def alone(unknown: str | None) -> list[Node]:
    return [Node("name", (), unknown)] if unknown else []


def restates(step: Step, earlier: Step, unknown: str | None) -> bool:
    """Whether a step is an earlier one, reordered, padded, or with the same done to both sides."""
    if unknown is None:
        return dresses(step[0], earlier[0]) and not _drops_padding(step[0], earlier[0])
    same = _stripped(step) == _stripped(earlier) or _moved(step) == _moved(earlier)
    return same and _effort(step, unknown) >= _effort(earlier, unknown)


def looks_like_start(step: Step, start: Step, unknown: str | None) -> bool:
    """Whether a step restates the start, or would but for a slip in its signs or numbers."""
    if unknown is None:
        return restates(step, start, None)
    ours, theirs = ([s for s in each if unknown in texts(s, "name")] for each in (step, start))
    same = _stripped(step) == _stripped(start) or _kinds(step) == _kinds(start) or ours == theirs
    return same and _effort(step, unknown) >= _effort(start, unknown)


@lru_cache(maxsize=256)
def worked_out(start: Step, space: Space) -> Node:
    """The start as one formula, with its derivatives taken, and an equation's sides subtracted."""
    sides = list(start)
    for place, side in enumerate(start):
        if "diff" in texts(side, "call") and not space.arrays:
            with suppress(MathsError):
                sides[place] = outline(to_tree(lower(as_tree(side), space, author=True)))
    return sum_of(
        side for side in (*sides[:1], *map(negated, sides[1:])) if factors(side) != (ZERO,)
    )


def is_bare_derivative(step: Step, space: Space) -> bool:
    """Whether a line only says what to differentiate, as `-d/dF (…)/n` and `d/dw (…) = 0` do."""
    sides = [side for side in map(collected, step) if side != ZERO]
    found = factors(sides[0]) if len(sides) == 1 else ()
    slope = next((each for each in found if (each.op, each.text) == ("call", "diff")), None)
    others = (replaced(each, space.meanings) for each in found if each is not slope)
    return slope is not None and all(slope.args[-1].text not in texts(o, "name") for o in others)


def is_far_fetched(step: Step, start: Step, end: Step, unknown: str | None) -> bool:
    """Whether a line has what no route from the start to the result would need.

    That is a huge number or power; or, from a linear equation, one that is not linear.
    """
    if any(map(_is_huge, step)) and not any(map(_is_huge, (*start, *end))):
        return True
    if not (unknown and start):
        return False
    below = (node for side in start for node in walk(side) if node.op == "over")
    before, after = (all(_is_linear(side, unknown) for side in each) for each in (start, step))
    return before and not after and all(unknown not in texts(each, "name") for each in below)


def _is_huge(formula: Node) -> bool:
    powers = (node.args[1] for node in walk(formula) if node.op == "^")
    exponents = (abs(value) for value, rest in map(coefficient, powers) if not rest)
    numerals = (Fraction(text) for text in texts(formula, "number"))
    return any(each > _HUGE_POWER for each in exponents) or any(
        max(each.as_integer_ratio()) > 10**_HUGE_POWER for each in numerals
    )


def _is_linear(side: Node, unknown: str) -> bool:
    """A ratio of linear parts counts too, since `a(1-p) = bp` is often solved by its odds."""
    held = [each for each in side.args if unknown in texts(each, "name")]
    once = len({each.op == "over" for each in held}) == len(held)  # above the line, and below
    plain = side.op in ("sum", "neg", "T", "over") or (side.op == "product" and once)
    return not held or (plain and all(_is_linear(each, unknown) for each in held))


def collects_start(step: Step, start: Step, whole: Node, ends: Sequence[Step]) -> bool:
    """Whether what a line has to collect is the start's: its terms, or one of its brackets."""
    if come_from(step, whole):
        return True
    brackets = {
        node for side in start for arg in side.args for node in walk(arg) if node.op == "sum"
    }
    return len(step) == 1 and any(
        contains(step[0], bracket) and not any(contains(end[0], bracket) for end in ends)
        for bracket in brackets
    )


def isolates(equation: Step, unknown: str, start: Step) -> bool:
    """Whether an equation is a result with one thing done to both sides, as `(a+b)p = a` is.

    It is a step to undo a function that the start has, as in `e^a = …`, or to choose a root.
    """
    sides = _stripped(equation)
    holding = [part for side in sides for part in factors(side) if unknown in texts(part, "name")]
    if len(holding) != 1:
        return False
    if holding[0] in sides and ZERO not in sides:  # a term has been moved, as in `1 - p = …`
        held = [factors(term) for term in terms(holding[0]) if unknown in texts(term, "name")]
        if held == [tuple(alone(unknown))]:
            return True
    called = {"abs"}.union(*(texts(side, "call") for side in start))
    if called & texts(holding[0], "call"):
        return False
    return all(len(node.args) < 2 or node.op == "product" for node in walk(holding[0]))


def _kinds(equation: Step) -> Counter[tuple[Node, ...]]:
    """The terms of an equation, without signs and numerals. All plain numbers count as one."""
    parts = (term for side in _stripped(equation) for term in terms(side) if term != ZERO)
    kinds = Counter(coefficient(term)[1] for term in parts)
    return Counter({kind: count if kind else 1 for kind, count in kinds.items()})


def dresses(formula: Node, other: Node) -> bool:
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


def restates_result(step: Step, end: Step, unknown: str | None, *, started: bool) -> bool:
    if unknown:
        holds_it = _holds_result(step, end)
        moved = _moved(step) == _moved(end) and length(end[1]) > 1
        moved = moved and started  # else `3w - c + 2b = 0` sets the problem up
        if holds_it or moved or _stripped(step) == _stripped(end) or is_final(step, unknown):
            return True
        return not started and end[0] in step and any(_rewrites(side, end[1]) for side in step)
    return (
        dresses(step[0], end[0])
        or _unsigned(step[0]) == _unsigned(end[0])
        or _is_another_form(step, end)
        or (_powers(step[0]) == _powers(end[0]) and _numerals(step[0]) <= max(_numerals(end[0]), 1))
        or (not started and any(_rewrites(each, end[0]) for each in (step[0], unpadded(step[0]))))
    )


def _numerals(product: Node) -> int:
    """A rule leaves several to multiply, as in `2(p-y) * 3p(1-p)`."""
    return sum(each.op == "number" for each in factors(product))


def _is_another_form(step: Step, end: Step) -> bool:
    """Whether a finished formula is the result with a numeral, or one factor, multiplied out.

    A sum of larger terms is not: `2x e^x + x^2 e^x` is the product rule, before it is factored.
    """
    (one,), (other,) = step, end
    sums = [each.op == "sum" for each in (one, other)]
    brackets = [[part.op for part in coefficient(each)[1]] == ["sum"] for each in (one, other)]
    if all(sums) or (any(sums) and not all(brackets)) or not is_final(step, None):
        return False
    if is_nested(one):
        return False
    with suppress(TooLong):
        ours, theirs = ratio(one), ratio(other)
        crossed = {multiplied([(a.top, 1), *b.bottom]) for a, b in ((ours, theirs), (theirs, ours))}
        return len(crossed) == 1 and not _collects(one)
    return False


def is_nested(formula: Node) -> bool:
    """Whether it has a bracket that takes work to factor: a long one, or one that holds another."""
    inner = [node.args for node in walk(formula) if node.op == "sum"]
    nested = any(part.op == "sum" for args in inner for arg in args for part in walk(arg))
    return nested or any(len(args) > 2 for args in inner)


def _collects(formula: Node) -> bool:
    """Raises TooLong."""
    sums = (node for node in walk(formula) if node.op == "sum" and texts(node, "name"))
    return any(map(like_terms, sums))


def _holds_result(equation: Step, end: Step) -> bool:
    return length(end[1]) > 1 and any(dresses(side, end[1]) for side in equation)


def _unsigned(node: Node) -> list[Node]:
    """The factors of a formula, alike for `-5(y - p)` and `5(p - y)`."""
    return sorted(min(each, negated(each)) if each.op == "sum" else each for each in factors(node))


def is_one_step(start: Step, answer: Node, unknown: str | None) -> bool:
    """Whether nothing natural can be written between the start and the answer."""
    if unknown:
        holding = [side for side in start if unknown in texts(side, "name")]
        return len(holding) == 1 and _operations_on(holding[0], unknown) < 2
    (first,), end = start, outline(answer)
    if first.op == "call" and first.text == "diff":
        return _operations_on(first.args[0], first.args[-1].text) < 2
    brackets = [[node for node in walk(each) if node.op == "sum"] for each in (first, end)]
    return list(map(len, brackets)) == [1, 1] and _rewrites(first, end)


def _operations_on(node: Node, name: str) -> int:
    return sum(bool(each.args) and name in texts(each, "name") for each in walk(node))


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
        a, b = ratio(one), ratio(other)
        # Cancelling `M` from each term is a step, unlike a bracket that was multiplied in.
        same = a.top == b.top or len(a.top) > len(b.top)
        crossed = multiplied([(a.top, 1), *b.bottom]) == multiplied([(b.top, 1), *a.bottom])
        return same and crossed and not (ours - theirs and is_nested(one)) and not _collects(one)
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


def works_on(step: Step, start: Step, unknown: str | None, ends: Sequence[Step]) -> bool:
    """Whether a step is plainly made from the start, though it may look like a padded result.

    `x^2 + 2x + 1 - x^2` is, from `(x+1)^2 - x^2`; so is `3x = 3`, from `3x + 4 = 7`,
    as is any equation that holds the unknown in the same kinds of term.
    """
    if unknown:
        if is_final(step, unknown) or any(_holds_result(step, end) for end in ends):
            return False
        return _kinds_holding(step, unknown) == _kinds_holding(start, unknown)
    if not left_to_do(step[0]):
        return False
    with suppress(TooLong):
        ours, theirs = (multiplied(ratio(each[0]).bottom) for each in (step, start))
        if len(theirs) > 1 and ours == theirs:
            return True
        wanted = like_terms(start[0])
        return bool(wanted) and len(like_terms(step[0]) & wanted) >= min(len(wanted), 2)
    return False


def _kinds_holding(equation: Step, unknown: str) -> set[tuple[Node, ...]]:
    parts = (term for side in equation for term in terms(unpadded(side)))
    return {coefficient(term)[1] for term in parts if unknown in texts(term, "name")}


def is_final(step: Step, unknown: str | None) -> bool:
    """Whether a step could be handed in as the result, once any padding is taken off."""
    sides = set(_stripped(step)) if unknown else {unpadded(step[0])}
    if unknown and Node("name", (), unknown) not in step:
        return False
    sides -= set(alone(unknown))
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
