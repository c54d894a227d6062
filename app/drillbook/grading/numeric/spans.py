"""`up_to`: whether rows lie in the space that others span, as far as their digits can tell."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from drillbook.grading.numeric.entries import Entries
from drillbook.grading.tolerance import RTOL

Rows = NDArray[Any]

_NOISE = 1e-9  # of a row's largest entry
_ROUNDS = 40


def slack_of(entries: Entries, fewest: int = 3) -> NDArray[np.float64]:
    """How far each entry may be from what it stands for, if `fewest` digits can be a rounding.

    Whole numbers and fractions are exact, so `100, 101` is no multiple of `1, 1`.
    """
    if not entries.readings:
        return np.zeros(entries.values.shape)
    decimals = any("." in each.read_as or each.angle for each in entries.readings)
    slack = []
    for each in entries.readings:
        share = RTOL if each.imag else RTOL / 2
        rounded = each.place is not None and (each.digits or 0) >= fewest and each.number
        # Two whole numbers in a row cannot both be roundings of one number.
        half = 0.499 * 10.0 ** (each.place or 0) if rounded and (decimals or fewest > 2) else 0.0
        slack.append(max(half, share * abs(each.number) * decimals))
    return np.reshape(slack, entries.values.shape)


def _scaled(rows: Rows) -> tuple[Rows, Rows]:
    """Each row over its largest entry's size, and those sizes."""
    sizes = np.abs(rows).max(axis=1, keepdims=True)
    sizes = np.where(sizes > 1e-300, sizes, np.inf)
    return rows / sizes, sizes


def are_independent(rows: Rows, slack: Rows | float = 0.0) -> bool:
    """Whether the rows stay independent, whatever their rounding hides."""
    scaled, sizes = _scaled(rows)
    doubt = np.linalg.norm(np.where(rows.real % 1 == 0, 0, slack) / sizes) + _NOISE
    return len(rows) <= rows.shape[1] and bool(np.linalg.svd(scaled, compute_uv=False)[-1] > doubt)


def basis_among(rows: Rows) -> Rows:
    """The rows that are independent of those before them."""
    kept: list[int] = []
    for place in range(len(rows)):
        if are_independent(rows[[*kept, place]]):
            kept.append(place)
    return rows[kept]


def in_span(rows: Rows, slack: Rows, basis: Rows) -> list[bool]:
    """For each row, whether some combination of the basis is within the slack of every entry."""
    scaled, sizes = _scaled(rows)
    space = np.linalg.qr(_scaled(basis)[0].T)[0]
    return [_fits(row, room, space) for row, room in zip(scaled, slack / sizes, strict=True)]


def _fits(row: Rows, slack: Rows, space: Rows) -> bool:
    """Lawson's iteration: least squares, weighted ever more towards the worst entries."""
    room = slack + _NOISE * np.maximum(np.abs(row), 1e-3)
    columns, wanted = space / room[:, None], row / room
    weights = np.full(len(row), 1 / len(row))
    for _ in range(_ROUNDS):
        root = np.sqrt(weights)
        mix = np.linalg.lstsq(columns * root[:, None], wanted * root, rcond=1e-15)[0]
        misses = np.abs(columns @ mix - wanted)
        if misses.max() <= 1:
            return True
        if weights @ misses**2 > 1:  # no combination has a worst miss below this mean
            return False
        weights = weights * misses + 1e-12
        weights /= weights.sum()
    return False
