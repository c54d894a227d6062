"""How hard each item is, and whether it tells strong learners from weak ones.

Each learner counts once for an item, with their mean score on it: those who miss it are asked
again, and would otherwise outweigh the rest. A learner's strength is measured on the other items,
as their mean lead over the class on each, since not everyone meets the same ones.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Groups = NDArray[np.intp]

MIN_LEARNERS = 6
"""With fewer, neither a correlation nor a strongest third is given."""
_MIN_STRONG = 3
_NEGLIGIBLE = 1e-18
"""A sum of squares that is only rounding error."""


class AnswerColumns(NamedTuple):
    """Columns of equal length."""

    learner: NDArray[np.int64]
    item: NDArray[np.int64]
    score: Floats
    seconds: Floats


class Third(NamedTuple):
    learners: int
    score: float


class ItemStatistics(NamedTuple):
    answers: int
    learners: int
    score: float
    seconds: float
    """The median."""
    ranked: int
    """The learners who also answered other items. The remaining fields rest on them."""
    discrimination: float | None
    """Pearson's correlation between strength and the score on this item."""
    thirds: list[Third]
    """The weakest, the middle and the strongest."""

    @property
    def missed_by_the_strong(self) -> bool:
        """A hard item is missed by the weak above all. One with a wrong key spares nobody."""
        if not self.thirds or self.thirds[-1].learners < _MIN_STRONG:
            return False
        weak, strong = self.thirds[0].score, self.thirds[-1].score
        # Without a true correlation, its standard error is about 1 / sqrt(n).
        backwards = (self.discrimination or 0) * math.sqrt(self.ranked) < -2.5
        return strong < 0.2 or strong < min(weak, 0.5) or backwards


def item_statistics(answers: AnswerColumns) -> dict[int, ItemStatistics]:
    if not len(answers.item):
        return {}
    items, item_of = np.unique(answers.item, return_inverse=True)
    learners, learner_of = np.unique(answers.learner, return_inverse=True)
    pairs, pair_of = np.unique(item_of * len(learners) + learner_of, return_inverse=True)
    item, learner = np.divmod(pairs, len(learners))
    score = _means(pair_of, answers.score)
    lead = score - _means(item, score)[item]
    others = np.bincount(learner)[learner] - 1
    strength = (np.bincount(learner, lead)[learner] - lead) / np.maximum(others, 1)

    counts, size = np.bincount(item_of), len(items)
    times, start = answers.seconds[np.lexsort((answers.seconds, item_of))], counts.cumsum() - counts
    medians = (times[start + (counts - 1) // 2] + times[start + counts // 2]) / 2
    known = others > 0
    ranked = (item[known], strength[known], score[known], size)
    columns = (counts, np.bincount(item), _means(item, score), medians)
    rows = zip(*(column.tolist() for column in columns), *_ranking(*ranked), strict=True)
    return dict(zip(items.tolist(), map(ItemStatistics._make, rows), strict=True))


def _means(group: Groups, values: Floats, size: int = 0) -> Floats:
    sums, counts = np.bincount(group, values, size), np.bincount(group, minlength=size)
    return np.asarray(sums / np.maximum(counts, 1), np.float64)


def _ranking(
    item: Groups, strength: Floats, score: Floats, size: int
) -> tuple[list[int], list[float | None], list[list[Third]]]:
    """For each of so many items: its learners, their correlation, and their thirds."""
    counts = np.bincount(item, minlength=size)
    x, y = (values - _means(item, values, size)[item] for values in (strength, score))
    xx, xy, yy = (np.bincount(item, product, size) for product in (x * x, x * y, y * y))
    enough = (counts >= MIN_LEARNERS) & (xx > _NEGLIGIBLE)
    correlations = [
        xy[i].item() / math.sqrt(xx[i] * yy[i]) if varies else None
        for i, varies in enumerate(enough & (yy > _NEGLIGIBLE))
    ]

    order = np.lexsort((strength, item))
    rank, count = (
        np.arange(len(item)) - (counts.cumsum() - counts)[item[order]],
        counts[item[order]],
    )
    third = 3 * item[order] + (rank >= count // 3) + (rank >= count - count // 3)
    sizes = np.bincount(third, minlength=3 * size).reshape(size, 3).tolist()
    means = _means(third, score[order], 3 * size).reshape(size, 3).tolist()
    thirds = [list(map(Third, sizes[i], means[i])) if enough[i] else [] for i in range(size)]
    return counts.tolist(), correlations, thirds
