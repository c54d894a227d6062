"""Tell a learner how a formula is wrong: values for which it fails, and the slip behind it."""

from collections.abc import Mapping

import numpy as np

from drillbook.grading.traps import usual_slip
from drillbook.maths.algebra.domains import Space
from drillbook.maths.algebra.equivalence import Outcome
from drillbook.maths.algebra.points import TAME, sample
from drillbook.maths.algebra.terms import MathsTerm, subterms
from drillbook.maths.syntax.latex import name_latex, numeral_latex


def at_point(outcome: Outcome, space: Space) -> str:
    """Opens a sentence with the values of the variables, as in "At $x = 2$, "."""
    names = [name for name in space.domains if name in outcome.point]
    values = [f"${name_latex(name)} = {_array_latex(outcome.point[name])}$" for name in names]
    return f"At {', '.join(values)}, " if values else "Here "


def both_values(outcome: Outcome, given: str, expected: str, shaped: bool) -> str:
    """Says what two formulas come to, with just enough digits to tell them apart."""
    if outcome.given is None and outcome.kind == "different":  # as complex values are
        return f"{given} differs from {expected}."
    if outcome.given is None or outcome.expected is None:
        return f"{given} is not defined."
    for digits in (4, 6, 10, 16, 25, 40):
        ours, theirs = outcome.given.digits(digits), outcome.expected.digits(digits)
        if ours != theirs:
            entry = f" in entry {outcome.entry + 1}" if shaped else ""
            return (
                f"{given} gives ${_latex(ours)}${entry}, but {expected} gives ${_latex(theirs)}$."
            )
    gap = (outcome.given - outcome.expected).digits(3)
    return f"{given} differs from {expected} by ${_latex(gap)}$."


def slip(space: Space, expected: MathsTerm, given: MathsTerm) -> str:
    """A wrong sign, factor, base or constant that accounts for the whole difference, or ""."""
    floats = sample(space, space.sizings()[0])
    with np.errstate(all="ignore"):
        right, wrong = floats.runs(expected)[:, 0, :TAME], floats.runs(given)[:, 0, :TAME]
        ratios = wrong / right
        if space.imaginary:
            return _complex_slip(right, wrong)
        usable = np.isfinite(ratios) | ((right == 0) & (wrong != 0))
        if np.count_nonzero(usable) < 4:
            return ""
        if (ratio := _constant(ratios[usable])) is not None:
            return _factor(ratio, floats.sizes, bool(expected.free))
        if (gap := _constant((wrong - right)[usable])) and expected.free:
            return f"That is off by a constant: it is always {abs(gap):.4g} too {_WAY[gap > 0]}."
        for name in sorted((expected.free | given.free) - space.arrays):
            for power in (1, -1):
                if _constant((ratios * floats.points[name][:TAME] ** power)[usable], 1.0):
                    return _stray(name)
        decimals = any("." in part.text for part in subterms(given))
        return _ROUNDED if decimals and np.abs(ratios[usable] - 1).max() < 0.01 else ""


_WAY = {True: "large", False: "small"}
_ROUNDED = "That is close, but a formula must be exact: keep fractions and constants unrounded."


def _complex_slip(right: np.ndarray, wrong: np.ndarray) -> str:
    if np.allclose(wrong, -right, 1e-9, 0):
        return usual_slip(-1.0, 1e-9)
    conjugate = np.allclose(wrong, right.conj(), 1e-9, 0)
    return "Check the sign of the imaginary part." if conjugate else ""


def _factor(ratio: float, sizes: Mapping[str, int], varies: bool) -> str:
    for name, size in sizes.items():
        if abs(ratio * size - 1) < 1e-9 or abs(ratio / size - 1) < 1e-9:
            return _stray(name)
    return _ROUNDED if abs(ratio - 1) < 0.01 else usual_slip(ratio, 1e-9, any_factor=varies)


def _stray(name: str) -> str:
    return f"That is off by a factor of ${name_latex(name)}$."


def _constant(values: np.ndarray, wanted: float | None = None) -> float | None:
    first = float(values[0]) if wanted is None else wanted
    return first if np.abs(values - first).max() <= 1e-9 * abs(first) else None


def _latex(numeral: str) -> str:
    return ("-" if numeral.startswith("-") else "") + numeral_latex(numeral.lstrip("-"))


def _array_latex(value: np.ndarray) -> str:
    if not value.ndim:
        return _latex(f"{float(value) + 0.0:.13g}")
    entries = [[_latex(f"{x:.4g}") for x in row] for row in np.atleast_2d(value).tolist()]
    if value.ndim == 1:
        return rf"\left[{', '.join(entries[0])}\right]"
    rows = r" \\ ".join(" & ".join(row) for row in entries)
    return rf"\begin{{bmatrix}}{rows}\end{{bmatrix}}"
