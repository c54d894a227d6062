"""Values of a parameter with which an item is harder."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_MAX_VALUES = 10
"""A number that takes more is cut into quarters."""
_MIN_ANSWERS = 8
_STANDARD_ERRORS = 3.0
"""Strict, since every band of every parameter is tested."""


class ParameterBand(NamedTuple):
    values: str
    answers: int
    score: float
    harder: bool


def harder_values(values: Sequence[float | str], scores: Sequence[float]) -> list[ParameterBand]:
    """The mean score in each band of values, if any lies well below the rest. Otherwise nothing."""
    score = np.asarray(scores, dtype=float)
    bands = []
    for label, rows in _bands(values):
        inside, outside = score[rows], score[~rows]
        harder = False
        if min(len(inside), len(outside)) >= _MIN_ANSWERS:
            error = score.std() * math.sqrt(1 / len(inside) + 1 / len(outside))
            harder = bool(outside.mean() - inside.mean() > _STANDARD_ERRORS * error + 1e-9)
        bands.append(ParameterBand(label, len(inside), float(inside.mean()), harder))
    return bands if any(band.harder for band in bands) else []


def _bands(values: Sequence[float | str]) -> list[tuple[str, np.ndarray]]:
    column = np.asarray(values)
    distinct = np.unique(column)
    if len(distinct) <= _MAX_VALUES:
        return [(_written(value), column == value) for value in distinct.tolist()]
    if column.dtype.kind not in "if":
        return []
    quarter = np.searchsorted(np.quantile(column, [0.25, 0.5, 0.75]), column)
    bands = []
    for rows in (quarter == index for index in np.unique(quarter)):
        ends = dict.fromkeys(_written(end.item()) for end in (min(column[rows]), max(column[rows])))
        bands.append((" to ".join(ends), rows))
    return bands


def _written(value: float | str) -> str:
    return f"{value:.4g}" if isinstance(value, float) else str(value)
