"""Feedback on a wrong array that matches no trap."""

import numpy as np

from drillbook.grading.numeric.array_rules import ArrayRules
from drillbook.grading.numeric.entries import Floats
from drillbook.grading.tolerance import CLOSE, NEAR, RTOL
from drillbook.grading.traps import usual_slip


def array_slip(rules: ArrayRules, given: Floats, reference: Floats) -> str:
    if not rules.ordered:
        return ""
    if given.ndim == 2 and given.T.shape == given.shape and rules.same(given.T, reference):
        return "That is the transpose: rows and columns are swapped."
    if np.iscomplexobj(given) or np.iscomplexobj(reference):
        conjugate = rules.same(given.conj(), reference)
        return "That is the conjugate: the imaginary parts have the wrong sign." * conjugate
    with np.errstate(all="ignore"):
        if np.allclose(np.sort(given, None), np.sort(reference, None), RTOL, rules.zero):
            in_place = np.allclose(given, reference, RTOL, rules.zero)
            return "" if in_place else "The entries are right, but not in the right places."
        largest = np.abs(reference).argmax()
        ratio = float(given.flat[largest] / reference.flat[largest])
        if not np.allclose(given, ratio * reference, 2 * RTOL, rules.zero):
            return ""
    telling = len(set(reference.flat) - {0}) > 1 and abs(ratio - 1) > NEAR
    return usual_slip(ratio, RTOL, any_factor=telling)


def rounding_slip(rules: ArrayRules, given: Floats, reference: Floats, marks: list[bool]) -> str:
    """A word on rounding, if every wrong entry is close to one that is right."""
    wrong, reference = ~np.array(marks, dtype=bool), reference.ravel()
    labels = not (rules.ordered or (np.append(given, reference).real % 1).any())  # as rows' numbers
    if given.size != reference.size or labels:
        return ""
    with np.errstate(over="ignore"):
        near = np.abs(given.reshape(-1, 1) - reference) <= NEAR * np.abs(reference)
    close = np.asarray(near.diagonal() if rules.ordered else near.any(axis=1))
    return CLOSE if close[wrong].all() else ""


def tally(rules: ArrayRules, marks: list[bool], score: float) -> str:
    if rules.ordered:
        discounted = score < sum(marks) / len(marks) - 1e-9
        why = " One value fills half of the answer or more, so the others count most."
        return f"Right entries: {sum(marks)} of {len(marks)}.{why if discounted else ''}"
    return "Something is missing." if all(marks) else "Not all of those belong."
