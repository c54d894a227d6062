"""Whether a result is made from the side calculations above it."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial, reduce
from itertools import combinations

import numpy as np

from drillbook.grading.derivations.like_terms import collected, has_like_terms
from drillbook.grading.derivations.restatements import Step, dresses, is_final, is_nested
from drillbook.grading.derivations.standard_steps import is_derivative
from drillbook.grading.derivations.working import Chain, Formula, Working, is_constant
from drillbook.maths.algebra.outlines import (
    contains,
    length,
    outline,
    unpadded,
)
from drillbook.maths.algebra.points import GENERIC
from drillbook.maths.algebra.terms import MathsTerm, elementwise, substitute
from drillbook.maths.syntax.tree import MathsError, Node, texts, walk

_MAX_COMBINED = 8  # side calculations that are tried in pairs
_DERIVATIVE = re.compile(r"[d∂].*/ ?[d∂] ?(\w+)")


def uses_side_calculations(
    working: Working, start: Step, ends: Sequence[Step], result: MathsTerm
) -> bool:
    """Whether the result is made from side calculations that say more than it and the start do."""
    known = [side for step in (start, *ends) for side in step if length(side) > 1]
    sides = [chain for chain in working.chains if chain.readable and not chain.main]
    pieces = [each for each in sides if start or not _is_share(working, each, result)]
    values = [
        (
            chain.readable[-1].first.term,
            _is_new(working, chain, known, result) or _is_link(chain, sides),
        )
        for chain in pieces
    ]
    values = [each for each in values if each[0].free and not working.agree(each[0], result)]
    values = values[-_MAX_COMBINED:]
    if working.unknown:
        new = any(each for _, each in values)
        return new and _meet_at_result(working, [term for term, _ in values], result)
    if not start and _builds_on_names(working, sides):
        return True
    # A derivative is found term by term, or factor by factor, so its own pieces are its working.
    in_pieces = is_derivative(start) or bool(result.shape)
    values = [each for each in values if each[0].shape == result.shape]
    with np.errstate(all="ignore"):
        return _combine_to(working, values, result, in_pieces=in_pieces)


def _is_share(working: Working, chain: Chain, result: MathsTerm) -> bool:
    """Whether a mere letter is given a share of the result, with no word or working: `A = r`."""
    bare = len(chain.label) == 1 and not (chain.remarked or working.unknown)
    return bare and _only_scales(working, chain, result)


def _is_new(working: Working, chain: Chain, known: list[Node], result: MathsTerm) -> bool:
    return not _only_scales(working, chain, result) and _says_more(chain.readable, known)


def _only_scales(working: Working, chain: Chain, result: MathsTerm) -> bool:
    """As `dl/dF = 2p - 2y` does the result `2(y - p)`."""
    first, *rest = (formula.first for formula in chain.readable)
    written = outline(first.tree)
    plain = not (rest or is_nested(written)) and is_final((written,), None)
    return plain and working.proportional(first.term, result)


def _is_link(chain: Chain, sides: list[Chain]) -> bool:
    """Whether this is a link of the chain rule: `dp/du`, where the learner has said what `u` is."""
    derivative = _DERIVATIVE.fullmatch(chain.label)
    return bool(derivative and any(other.label == derivative[1] for other in sides))


def _says_more(formulas: list[Formula], known: list[Node]) -> bool:
    """Whether any of these is neither a piece of a known formula nor one dressed up."""
    written = [outline(formula.first.tree) for formula in formulas]
    split = has_like_terms(written[:1]) or len(written) == 1
    if split and any(_is_piece(collected(written[0]), collected(other)) for other in known):
        return False
    substantial = length(written[-1]) > 1 or any(node.op == "sum" for node in walk(written[0]))
    if substantial and length(written[0]) > length(written[-1]):  # it simplifies something
        return not any(dresses(written[0], other) for other in known)
    return any(
        not any(_is_piece(each, other) or dresses(each, other) for other in known)
        for each in written
    )


def _is_piece(part: Node, whole: Node) -> bool:
    return contains(whole, part) or contains(whole, unpadded(part))


def _builds_on_names(working: Working, sides: list[Chain]) -> bool:
    """Whether the chain sets out a rule in the learner's names, as `B^2 + V + s` does.

    `A + B` and `A/B` only cut the result in two, so a named sum must be raised to a power.
    """
    named = {chain.label: outline(chain.readable[-1].first.tree) for chain in sides}
    names = {label for label, value in named.items() if length(value) > 1}
    sums = {Node("name", (), label) for label in names if named[label].op == "sum"}
    written = (f.first.written for chain in working.chains if chain.main for f in chain.readable)
    return any(
        outline(tree).op == "sum"
        and len(names.intersection(texts(tree, "name"))) > 1
        and any(node.op == "^" and node.args[0] in sums for node in walk(tree))
        for tree in written
    )


def _meet_at_result(working: Working, values: list[MathsTerm], result: MathsTerm) -> bool:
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


def _combine_to(
    working: Working, values: list[tuple[MathsTerm, bool]], result: MathsTerm, *, in_pieces: bool
) -> bool:
    """Whether the result is one of the usual combinations of values, times a simple factor."""
    found = [(working.sampled(term), new) for term, new in values]
    made = [each for v, new in found if new for each in (v, 1 - v, v**2)]
    for (a, one_is_new), (b, other_is_new) in combinations(found, 2):
        if one_is_new or other_is_new or in_pieces:
            made += [a + b, a - b, a * b, a / b, b / a, a - 2 * b, b - 2 * a]
        made += [a / (a + b), b / (a + b)]  # a share of two counts, as precision is
    several = len(found) > 1 and (in_pieces or result.op not in ("+", "-"))
    if several or any(new for _, new in found):
        total = sum(v for v, _ in found)
        made += [total, 1 - total]
    if several and in_pieces:
        made.append(math.prod(v for v, _ in found))
    names = () if result.shape else result.free - working.space.arrays
    variables = [working.floats.points[name][:GENERIC] for name in names]
    scales = [1, *(variable**power for variable in variables for power in (1, -1, 2, -2))]
    wanted = working.sampled(result)
    ratios = (wanted / (each * scale) for each in made for scale in scales)
    return any(is_constant(each) and not np.isinf(each).any() for each in ratios)
