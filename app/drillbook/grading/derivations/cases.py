"""A derivation by cases: `if y = 1: …`, `if y = 0: …`, and a result that covers both."""

from drillbook.grading.derivations.working import Case, Chain, Formula, Working
from drillbook.maths.algebra.domains import BINARY
from drillbook.maths.algebra.terms import MathsTerm, substitute, whole_value


def check_cases_in_use(working: Working) -> None:
    """Make side calculations of cases that the result sums up. Other cases stay unchecked."""
    result = working.result()
    if not (result and result.readings and working.last) or working.last.aside:
        return
    cases: dict[Case, list[Chain]] = {}
    for chain in working.chains:
        if chain.case and any(formula.readings for formula in chain.formulas):
            cases.setdefault(chain.case, []).append(chain)
    used = [case for case in cases if _arrives(working, case, cases[case][-1], result.first.term)]
    used = [case for case in used if _covers(working, case.variable, used)]
    chains = [(case, chain) for case in used for chain in cases[case]]
    worked = sum(bool(f.readings) for _, chain in chains for f in chain.formulas) > len(used)
    if len(used) > 1 and worked:  # with one formula each, they only restate the result
        for case, chain in chains:
            chain.aside = False
            chain.formulas = [_within(case, formula) for formula in chain.formulas]


def _covers(working: Working, variable: str, cases: list[Case]) -> bool:
    """Whether the cases give a variable all its values. Any fewer are only spot checks."""
    values = {whole_value(case.value) for case in cases if case.variable == variable}
    return working.space.domains[variable] == BINARY and values == {0, 1}


def _arrives(working: Working, case: Case, chain: Chain, result: MathsTerm) -> bool:
    readings = _within(case, chain.formulas[-1]).readings
    return any(working.agree(each.term, substitute(result, *case)) for each in readings)


def _within(case: Case, formula: Formula) -> Formula:
    readings = (each._replace(term=substitute(each.term, *case)) for each in formula.readings)
    return formula._replace(readings=tuple(readings))
