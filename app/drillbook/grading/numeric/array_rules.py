"""Which entries of an array are close enough, and what credit they add up to."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from drillbook.grading.base import StrictModel
from drillbook.grading.numeric.entries import Floats
from drillbook.grading.numeric.precision import Precision, precision_of
from drillbook.grading.options.pairing import pair_off
from drillbook.grading.tolerance import ATOL, RTOL, allowance, default_atol, is_rounding

RANGE_SHARE = 0.02
"""The default tolerance is at most this share of the entries' range, to tell them apart."""

Tolerance = float | list[float] | list[list[float]]


class ArrayComparison(NamedTuple):
    marks: list[bool]
    score: float


class ArrayRules(StrictModel):
    """How an array is compared with a target: the reference, or a trap."""

    rtol: Tolerance | None = None  # None: the default, which follows the entries
    atol: Tolerance | None = None
    zero: float = ATOL  # the default room around an entry of 0
    discounts_repeats: bool = False  # keys from before this rule was made go without it
    ordered: bool = True
    decimals: int | None = None
    significant: int | None = None

    @property
    def precision(self) -> Precision | None:
        return precision_of(self.decimals, self.significant)

    @property
    def by_default(self) -> bool:
        return self.rtol in (None, RTOL) and self.atol in (None, ATOL)

    def widths(self, target: Floats) -> Floats:
        """Each entry's allowance comes from its own size, not from the largest entry's."""
        target = np.abs(target) if np.iscomplexobj(target) else target
        values, rtol = target.ravel().tolist(), RTOL if self.rtol is None else self.rtol
        if self.atol is None:
            atols = [default_atol(value, self.zero) for value in values]
        else:
            atols = _spread(self.atol, target)
        widths = list(map(allowance, values, _spread(rtol, target), atols))
        if self.rtol is None and values and not math.isclose(max(values), min(values)):
            most = RANGE_SHARE * (max(values) - min(values))
            widths = [min(width, most) for width in widths]
        return np.array(widths).reshape(target.shape)

    def _close(self, given: Floats, target: Floats, digits: Floats | None) -> NDArray[np.bool_]:
        if (np.iscomplexobj(given) or np.iscomplexobj(target)) and self.by_default:
            real = self._close(given.real, target.real, digits)
            return real & self._close(given.imag, target.imag, digits)
        with np.errstate(over="ignore"):
            gaps = np.abs(given - target)
        close: NDArray[np.bool_] = gaps <= self.widths(target)
        if precision := self.precision:
            steps = [10.0 ** precision.place(abs(value)) for value in target.flat]
            near = ~close & (gaps <= 2 * np.reshape(steps, target.shape))
            pairs = (each[near].tolist() for each in np.broadcast_arrays(given, target))
            close[near] = list(map(precision.accepts, *pairs))
            return close
        near = ~close & (gaps <= 0.051 * np.abs(target))  # as far as two digits can be off
        if (self.rtol is None or digits is not None) and near.any():
            fewest = np.where(digits <= 2, 2, 3) if digits is not None else 3
            arrays = np.broadcast_arrays(given, target, fewest)
            close[near] = [
                any(is_rounding(entry, count, value) for count in range(least, 10))
                for entry, value, least in zip(*(a[near].tolist() for a in arrays), strict=True)
            ]
        return close

    def compare(
        self, given: Floats, target: Floats, digits: Sequence[int | None] | None = None
    ) -> ArrayComparison:
        """Mark `given` against `target`. With `digits`, entries rounded to two pass as well."""
        counts = None
        if digits is not None and self.by_default:
            counts = np.array(digits, dtype=float).reshape(given.shape)
        if not self.ordered:
            return self._compare_sets(given, target, counts)
        close = self._close(given, target, counts).ravel()
        marks = close.tolist()
        score = sum(marks) / len(marks)
        if 0 < score < 1:
            score *= min(
                (float(close[rest].mean()) for rest in self._unrepeated(target)), default=1
            )
        return ArrayComparison(marks, score)

    def _unrepeated(self, target: Floats) -> list[NDArray[np.bool_]]:
        """For each value that fills half of an array or more, the places of the other entries.

        Credit is scaled by the share of those that are right, so guessing that value earns none.
        """
        written = [f"{value + 0.0:.9g}" for value in target.flat] if self.discounts_repeats else []
        return [
            np.array(written) != value
            for value, count in Counter(written).items()
            if max(2, target.size / 2) <= count < target.size
        ]

    def _compare_sets(
        self, given: Floats, target: Floats, digits: Floats | None
    ) -> ArrayComparison:
        """The members of a set are a vector's entries, or a matrix's rows."""
        if not (given.size and target.size):
            return ArrayComparison([False] * given.size, float(given.size == target.size))
        member = target.shape[1:]
        if given.shape[-1:] != member if member else given.size != max(given.shape, default=1):
            return ArrayComparison([False] * given.size, 0.0)
        given = given.reshape(-1, 1, *member)
        close = self._close(given, target, None if digits is None else digits.reshape(given.shape))
        fits = np.atleast_2d(close.all(axis=2)) if member else close
        placed = pair_off([np.flatnonzero(row).tolist() for row in fits])
        marks = [row in placed for row in range(len(given)) for _ in range(target[0].size)]
        # Each member beyond the set's size cancels a right one, so listing everything fails.
        surplus = max(0, len(given) - len(target))
        shares = (
            len(pair_off([np.flatnonzero(row & others).tolist() for row in fits])) / others.sum()
            for others in ([] if member else self._unrepeated(target))
        )
        score = max(0, len(placed) - surplus) / len(target) * min(shares, default=1)
        return ArrayComparison(marks, float(score))

    def same(
        self,
        given: Floats,
        target: Any,
        digits: Sequence[int | None] | None = None,
    ) -> bool:
        wanted = np.array(target)
        return given.size == wanted.size and self.compare(given, wanted, digits).score == 1


def _spread(tolerance: Tolerance, target: Floats) -> list[float]:
    if isinstance(tolerance, float):
        return [tolerance] * target.size
    return list(np.broadcast_to(tolerance, target.shape).ravel().tolist())
