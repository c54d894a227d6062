"""Arrays that are right up to their sign or scale, or as a basis of one space."""

import numpy as np

from drillbook.grading.numeric.array_rules import ArrayRules
from drillbook.grading.numeric.entries import Entries, Floats
from drillbook.grading.numeric.spans import are_independent, in_span, slack_of
from drillbook.grading.views import UpTo

_WRONG_WAY = "That does not point in the right direction."


def difference(
    up_to: UpTo, rules: ArrayRules, entries: Entries, target: Floats, fewest: int = 3
) -> str | None:
    """Why the entries do not stand for the target, in a teacher's words; None if they do.

    Numerals with `fewest` digits may be rounded.
    """
    given = entries.values
    if up_to == "sign":
        digits = entries.digits if fewest < 3 else None
        if rules.same(given, target, digits) or rules.same(-given, target, digits):
            return None
    if not given.any():
        return "That is all zeros, so it has no direction."
    slack = _slack(rules, entries, target, fewest)
    if up_to == "span":
        return _as_basis(np.atleast_2d(given), np.atleast_2d(slack), target)
    flat = (array.reshape(1, -1) for array in (given, slack, target))
    if not (target.any() and in_span(*flat)[0]):
        return _WRONG_WAY
    return "The direction is right, but the length is not." if up_to == "sign" else None


def _slack(rules: ArrayRules, entries: Entries, target: Floats, fewest: int) -> Floats:
    sizes = np.abs(entries.values)
    if rules.by_default:
        return slack_of(entries, fewest)
    # An `atol` is in the target's units, so it is scaled as the response is.
    scale = sizes.max() / (np.abs(target).max() or 1)
    slack = sizes * np.asarray(rules.rtol or 0) + scale * np.asarray(rules.atol or 0)
    if asked := rules.precision:
        halves = [
            0.5 * 10.0 ** asked.place(size) * bool(size or asked.decimals) for size in sizes.flat
        ]
        # Or any direction would pass, once it was scaled down to the last place.
        slack = np.maximum(slack, np.minimum(np.reshape(halves, sizes.shape), 0.01 * sizes.max()))
    return np.asarray(slack)


def _as_basis(rows: Floats, slack: Floats, basis: Floats) -> str | None:
    inside = in_span(rows, slack, basis)
    if not all(inside):
        which = f"Vector {inside.index(False) + 1}" if len(rows) > 1 else "That vector"
        return f"{which} does not lie in the space."
    if len(rows) > len(basis) or not are_independent(rows, slack):
        return "These vectors lie in the space, but they are not independent, so they are no basis."
    if len(rows) < len(basis):
        return "That spans only part of the space: a basis needs more vectors."
    return None
