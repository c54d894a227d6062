"""Find the line of working that the reference needs before its result.

It is the author's own if the item has one, or else a step from the start. Failing both, it is the
result with an identity worked in: true and accepted, though it explains nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice, product

from drillbook.errors import BadInput
from drillbook.grading.derivations.like_terms import quotient, spread
from drillbook.grading.derivations.line_checks import LineCheck, claims
from drillbook.grading.derivations.restatements import worked_out
from drillbook.grading.derivations.rules import DerivationRules
from drillbook.grading.derivations.working import Working
from drillbook.grading.formulas.typed import read
from drillbook.maths.algebra.binding import author_term
from drillbook.maths.algebra.budget import Budget
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.outlines import (
    ONE,
    ZERO,
    as_tree,
    factors,
    negated,
    product_of,
    sum_of,
    terms,
    unpadded,
)
from drillbook.maths.algebra.polynomials import Ratio, TooLong, over_one_denominator, ratio
from drillbook.maths.algebra.printing import to_text, to_tree
from drillbook.maths.algebra.terms import MathsTerm, substitute
from drillbook.maths.syntax.delimiters import maths_spans
from drillbook.maths.syntax.tree import Node, call, number, operation, replaced, texts, walk

_MAX_FORMULAS = 40
_MAX_LEAVES = 6
_MAX_LENGTH = 400  # characters in one of them
_IDENTITIES = (  # each comes to the `{0}` in it
    "((({0} + 1)^2 - ({0} - 1)^2)/4)",
    "({0}*sin(1)^2 + {0}*cos(1)^2)",
    "({0} + cosh(4)^2 - sinh(4)^2 - 1)",
)
_BASES = {"log": Node("name", (), "e"), "log2": number(2), "log10": number(10)}


def formulas_in(markdown: str) -> list[str]:
    """What stands between dollar signs, cut at each wide space."""
    spans = (" ".join(span[0].strip("$").split()) for span in maths_spans(markdown))
    pieces = (piece.strip(" .,") for span in spans for piece in span.split(r"\qquad"))
    return list(islice((each for each in pieces if 2 < len(each) < _MAX_LENGTH), _MAX_FORMULAS))


def last_line(result: str, unknown: str | None) -> str:
    return f"{unknown} = {result}" if unknown else result


@lru_cache(maxsize=1024)
def with_working(result: str, rules: DerivationRules, value: str, written: tuple[str, ...]) -> str:
    """A response that ends on `result`. `written` has the formulas of the item's texts."""
    space, last = rules.final.space, last_line(result, rules.unknown)
    answer = author_term(value, space)
    own = _true_lines([*written, last_line(value, rules.unknown)], result, rules, answer)
    for line in chain(own, _from_start(rules), _with_identities(result, value, rules)):
        with suppress(BadInput):
            working = rules.read(f"{line}\n{last}")
            if all(each.main and each.readable == each.formulas for each in working.chains):
                rules.result(working)
                check = LineCheck(space, answer, rules.unknown, Budget())
                if not check.first_fault(claims(working, None)):
                    return f"{line}\n{last}"
    return last


def _true_lines(
    formulas: Sequence[str], result: str, rules: DerivationRules, answer: MathsTerm
) -> Iterator[str]:
    """Those that a quick test finds true, so that few have to be read as working."""
    space, unknown = rules.final.space, rules.unknown
    quick = Working(space, unknown)
    lines = formulas if unknown else (side for each in formulas for side in each.split("="))
    for line in dict.fromkeys(map(str.strip, lines)):
        with suppress(BadInput):
            if line == last_line(result, unknown) or (unknown and "=" not in line):
                continue
            sides = [read(side, space, unspaced=True) for side in line.split("=")[-2:]]
            found = [[each.term for each in readings] for readings in sides]
            if unknown:
                found = [[substitute(each, unknown, answer) for each in side] for side in found]
            if any(quick.agree(*pair) for pair in product(*[*found, [answer]][:2])):
                yield line


def _with_identities(result: str, value: str, rules: DerivationRules) -> Iterator[str]:
    """The last line, with an identity in place of a name or number in it, and of the unknown."""
    tree, unknown = read(result, rules.final.space)[0].tree, rules.unknown
    leaves = sorted({node for node in walk(tree) if not node.args or node.text == "eye"})
    left = f"{_IDENTITIES[1].format(unknown)} = " if unknown else ""  # which keeps it linear
    for identity in _IDENTITIES:
        for leaf in leaves[:_MAX_LEAVES]:
            text = identity.format("I" if leaf.args else leaf.text)
            yield left + to_text(_with(tree, leaf, Node("name", (), text)))
    yield left + _IDENTITIES[-1].format(f"({value})")  # a result of `0` may have lost its shape


def _from_start(rules: DerivationRules) -> Iterator[str]:
    start, space = rules.first_step, rules.final.space
    if not start:
        return
    with suppress(TooLong, BadInput):
        if space.arrays:  # an outline does not keep the order of their products
            yield " = ".join(to_text(to_tree(author_term(side, space))) for side in rules.start)
            return
        whole = worked_out(start, space)
        steps: Iterator[Sequence[Node]]
        if rules.unknown:
            steps = _rearranged(start, whole, rules.unknown)
        else:
            steps = ((each,) for each in _rewritten(start[0], whole, space))
        for step in steps:
            yield " = ".join(to_text(as_tree(side)) for side in step)


def _rewritten(start: Node, whole: Node, space: Space) -> Iterator[Node]:
    if start.op == "call" and start.text == "diff":
        function, variable = start.args
        yield _differentiated(function, variable)
        inner = (each for each in walk(function) if variable.text in texts(each, "name"))
        for part in (each for each in inner if each.args and each.op != "over"):
            # The chain rule: the outer function is differentiated with the variable for `part`.
            outer = call("diff", _with(function, part, variable), variable)
            slope = replaced(worked_out((outer,), space), {variable.text: part})
            yield product_of([slope, call("diff", part, variable)])
    yield whole
    yield _multiplied_out(whole)


def _with(tree: Node, old: Node, new: Node) -> Node:
    args = tuple(_with(arg, old, new) for arg in tree.args)
    return new if tree == old else tree._replace(args=args)


def _differentiated(function: Node, variable: Node) -> Node:
    """The sum or the product rule, with the derivatives of the pieces yet to be taken."""
    found = []
    for term in terms(function):
        pieces = factors(term)
        for place, piece in enumerate(pieces):
            if variable.text in texts(piece, "name"):
                slope = call("diff", product_of([piece]), variable)
                each = product_of([slope, *pieces[:place], *pieces[place + 1 :]])
                found.append(negated(each) if term.op == "neg" else each)
    return sum_of(found)


def _multiplied_out(formula: Node, *, cleared: bool = False) -> Node:
    """Over one denominator, which `cleared` drops, and with nothing collected. Raises TooLong."""
    parts = over_one_denominator(spread(formula))
    top = sum_of(quotient(Ratio(part.top)) for part in parts)
    below = factors(quotient(Ratio(ratio(ONE).top, () if cleared else parts[0].bottom)))
    return product_of([top, *(each for each in below if each != ONE)])


def _rearranged(start: Sequence[Node], whole: Node, unknown: str) -> Iterator[tuple[Node, Node]]:
    """The equation as the unknown is unwrapped; and with its fractions cleared."""
    left, right = sorted(start, key=lambda side: unknown not in texts(side, "name"))
    if "diff" in texts(left, "call") or unknown in texts(right, "name"):
        left, right = whole, ZERO
        yield left, right
    while moved := _unwrapped(left, right, unknown):
        left, right = moved
        yield moved
    yield _multiplied_out(unpadded(sum_of([left, negated(right)])), cleared=True), ZERO


def _unwrapped(left: Node, right: Node, unknown: str) -> tuple[Node, Node] | None:
    """The equation with the outermost operation on its left side undone, if that can be done."""
    held = [each for each in left.args if unknown in texts(each, "name")]
    free = [each for each in left.args if each not in held]
    if left.op == "neg":
        return negated(left), negated(right)
    if left.op == "sum" and free:
        return sum_of(held), sum_of(each for each in (right, *map(negated, free)) if each != ZERO)
    if left.op == "product" and (free or len(held) == 1):
        flipped = (each.args[0] if each.op == "over" else operation("over", each) for each in free)
        if free:
            return product_of(held), product_of([right, *flipped])
        return held[0].args[0], operation("/", ONE, right)
    if left.op == "call" and left.text in _BASES and len(left.args) == 1:
        return left.args[0], operation("^", _BASES[left.text], right)
    if left.op == "call" and left.text == "exp":
        return left.args[0], call("log", right)
    return None
