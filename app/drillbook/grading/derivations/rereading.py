"""Tries other readings of the formulas on the way to a result, once all lines are known."""

import re
from collections.abc import Mapping
from contextlib import suppress

from drillbook.grading.derivations.working import Chain, Formula, Working
from drillbook.grading.formulas.typed import read
from drillbook.maths.syntax.tree import MAX_TYPED, MathsError, Node

_MAX_LINKS = 4  # that are tried, as each is read afresh
_RAISED_LOG = re.compile(
    r"(ln|log) ?(\([^()]*+\) ?\^ ?(?:[0-9]++|[A-Za-z]|\([^()]*+\)|\{[^{}]*+\}))"
)


def read_powers_inside_logs(working: Working, names: Mapping[str, Node]) -> None:
    """On the way, `ln (1-p)^3` may mean `ln((1-p)^3)`. A result has to say so."""
    result = working.result()
    for chain in working.chains:
        for place, link in enumerate(chain.formulas):
            inside = _RAISED_LOG.sub(r"\1(\2)", link.text)
            if link.readings and link is not result and inside != link.text:
                with suppress(MathsError):
                    readings = link.readings + read(inside, working.space, names)
                    _replace(working, chain, place, link._replace(readings=readings))


def _replace(working: Working, chain: Chain, place: int, new: Formula) -> None:
    old, chain.formulas[place] = chain.formulas[place], new
    row = working.rows[old.line - 1]
    row[:] = [new if part is old else part for part in row]


def fill_in_labels(working: Working, names: Mapping[str, Node]) -> None:
    """Read links that use the labels of side calculations, as `2(p-y) dp/dz` does.

    Only one that then comes to the result is kept: a guess at a label must cost nothing.
    """
    result, last = working.result(), working.last
    if working.unknown or not (result and result.readings and last):
        return
    meanings = {
        chain.label: chain.readable[-1].text
        for chain in working.chains
        if chain is not last and chain.readable and re.search("[(/]", chain.label)
    }
    unread = [
        (chain, place)
        for chain in working.chains
        for place, formula in enumerate(chain.formulas)
        if not (formula.readings or chain.aside)
    ]
    for chain, place in unread[-_MAX_LINKS:] if meanings else []:
        link = chain.formulas[place]
        with suppress(MathsError):
            filled = Formula(
                link.line, link.text, read(_filled(link.text, meanings), working.space, names)
            )
            if working.same(filled, result):
                _replace(working, chain, place, filled)


def _filled(text: str, meanings: Mapping[str, str]) -> str:
    labels = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    filled = re.sub(rf"(?<![A-Za-z_])(?:{labels})(?!\w)", lambda m: f"({meanings[m[0]]})", text)
    return filled if len(filled) <= MAX_TYPED else text
