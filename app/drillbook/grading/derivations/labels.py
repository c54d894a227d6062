"""Read a link that uses the labels of side calculations, as `2(p-y) dp/dz` does."""

import re
from collections.abc import Mapping
from contextlib import suppress

from drillbook.grading.derivations.working import Formula, Working
from drillbook.grading.formulas.typed import read
from drillbook.maths.syntax.tree import MAX_TYPED, MathsError, Node

_MAX_LINKS = 4  # that are tried, as each is read afresh


def fill_in_labels(working: Working, names: Mapping[str, Node]) -> None:
    """Only a link that then comes to the result is kept: a guess at a label must cost nothing."""
    result, last = working.result(), working.last
    if working.unknown or not (result and result.readings and last):
        return
    meanings = {
        chain.label: chain.readable[-1].text
        for chain in working.chains
        if chain is not last and chain.readable and re.search("[(/]", chain.label)
    }
    unread = [place for place, formula in enumerate(last.formulas) if not formula.readings]
    for place in unread[-_MAX_LINKS:] if meanings else []:
        link = last.formulas[place]
        with suppress(MathsError):
            filled = Formula(
                link.line, link.text, read(_filled(link.text, meanings), working.space, names)
            )
            if working.same(filled, result):
                last.formulas[place] = filled
                row = working.rows[link.line - 1]
                row[:] = [filled if part is link else part for part in row]


def _filled(text: str, meanings: Mapping[str, str]) -> str:
    labels = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    filled = re.sub(rf"(?<![A-Za-z_])(?:{labels})(?!\w)", lambda m: f"({meanings[m[0]]})", text)
    return filled if len(filled) <= MAX_TYPED else text
