"""Adding up one learner's cells."""

from typing import NamedTuple

from drillbook.contracts.gradebook import Category, Cell, Column


class Totals(NamedTuple):
    total: float | None
    subtotals: list[float | None]
    dropped: list[str]


def add_up(categories: list[Category], columns: list[Column], cells: list[Cell]) -> Totals:
    """A category's score is its share of points. Those with nothing that counts are left out."""
    counted = [(column, cell) for column, cell in zip(columns, cells, strict=True) if cell.counts]
    if not categories:
        return Totals(_share([cell for _, cell in counted]), [], [])
    subtotals: list[float | None] = []
    dropped: list[str] = []
    earned = weights = 0.0
    for category in categories:
        own = [pair for pair in counted if pair[0].category == category.name]
        if category.drop_lowest:
            # Of equal scores, dropping the one worth most points helps the learner most.
            own.sort(key=lambda pair: (round(pair[1].score or 0, 9), -pair[1].out_of))
        drops = min(category.drop_lowest, max(len(own) - 1, 0))
        dropped += [column.id for column, _ in own[:drops]]
        subtotals.append(score := _share([cell for _, cell in own[drops:]]))
        if score is not None:
            earned += category.weight * score
            weights += category.weight
    return Totals(earned / weights if weights else None, subtotals, dropped)


def _share(cells: list[Cell]) -> float | None:
    if not cells:
        return None
    return sum(cell.points or 0 for cell in cells) / sum(cell.out_of for cell in cells)
