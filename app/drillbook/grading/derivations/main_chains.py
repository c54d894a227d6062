"""Once all lines are read, tell the derivation itself from side calculations."""

from collections.abc import Sequence

from drillbook.grading.derivations.working import Chain, Working
from drillbook.maths.algebra.outlines import contains, outline
from drillbook.maths.algebra.terms import MathsTerm
from drillbook.maths.syntax.tree import texts


def mark_main_chains(working: Working, start: Sequence[MathsTerm]) -> None:
    """So far, the main chains are those that began as a formula with no name."""
    if working.unknown:
        equations = {id(equation.left) for equation in working.equations()}
        for chain in working.chains:
            chain.main = any(id(formula) in equations for formula in chain.formulas)
        return
    for chain in working.chains:
        # `p^3 (all three)` is a side calculation if `p^3 + 3p^2(1-p)` follows.
        if chain.main and chain.remarked and _is_part_of_another(working, chain):
            chain.main = False
        if chain.main:
            break
    if working.last:
        working.last.main = True
    known = [*start, *(f.first.term for c in working.chains if c.main for f in c.readable)]
    begun = False
    for chain in working.chains:
        # A named formula on its own is true of its name, even if a wrong result equals it.
        if len(chain.readable) > 1 or not chain.label:
            terms = [formula.first.term for formula in chain.readable]
            chain.main |= any(working.agree(one, other) for one in terms for other in known)
        if begun and not chain.main and _is_stray(working, chain):
            chain.main = True
        begun |= chain.main


def _is_stray(working: Working, chain: Chain) -> bool:
    """Amid the derivation, an identity with no name and no use must be a step of it."""
    if chain.label or chain.remarked or not chain.readable:
        return False
    readings = [formula.first for formula in chain.readable]
    if any(each.written != each.tree or "diff" in texts(each.tree, "call") for each in readings):
        return False  # it is about a name of the learner's own, or recalls a derivative
    return not _is_part_of_another(working, chain)


def _is_part_of_another(working: Working, chain: Chain) -> bool:
    others = [formula for each in working.chains if each is not chain for formula in each.readable]
    parts = [(part, outline(part.first.tree)) for part in chain.readable]
    return any(
        contains(written, part_outline) and not working.same(whole, part)
        for whole in others
        for written in [outline(whole.first.tree)]
        for part, part_outline in parts
    )
